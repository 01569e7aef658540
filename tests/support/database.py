"""Putting a database back as `migrate` left it, quickly, between tests that really commit."""

import psycopg

TABLES = """
    SELECT table_name, string_agg(quote_ident(column_name), ', ')
    FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
    WHERE table_schema = 'public' AND table_type = 'BASE TABLE' AND is_generated = 'NEVER'
    GROUP BY table_name
"""


class Baseline:
    """Remembers the rows that a database holds now. Sequences are left to run on."""

    def __init__(self, server):
        self.server = server
        # Kept open, as a new session takes longer to learn the tables than to empty them.
        self.connection = server.connect()
        # As a replica, the session fires no triggers and checks no foreign keys.
        self.statements = ["SET session_replication_role = replica", "SET lock_timeout = '20s'"]
        with server.connect() as connection:
            tables = connection.execute(TABLES).fetchall()
            connection.execute("CREATE SCHEMA baseline")
            for table, columns in tables:
                self.statements.append(f'DELETE FROM "{table}"')
                if connection.execute(f'SELECT FROM "{table}" LIMIT 1').rowcount:
                    copy = f'baseline."{table}"'
                    connection.execute(f'CREATE TABLE {copy} AS SELECT {columns} FROM "{table}"')
                    self.statements.append(f'INSERT INTO "{table}" ({columns}) TABLE {copy}')

    def restore(self):
        try:
            self._restore()
        except psycopg.OperationalError:  # The test restarted the server.
            self.connection = self.server.connect()
            self._restore()

    def _restore(self):
        # A transaction that a failed test left open would hold its locks for ever.
        self.connection.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE state LIKE 'idle in transaction%'"
        )
        self.connection.execute(";".join(self.statements))
