"""Counts what programs send to PostgreSQL, BEGIN and COMMIT included, from the server's log."""

import re
from collections import Counter
from contextlib import contextmanager

from tests.support.stack import wait_until

LOGGING = {"log_statement": "all", "log_line_prefix": "<%a> "}
STATEMENT = re.compile(r"^<(.*?)> LOG:  (?:statement|execute [^:]*):\s+(.*)", re.MULTILINE)


class StatementLog:
    """A process names itself by `PGAPPNAME` in its environment."""

    def __init__(self, file):
        self.file, self.last = file, []

    def since_last_call(self):
        """How many statements each program has sent. `last` keeps their first lines."""
        self.last = STATEMENT.findall(self.file.read())
        return Counter(program for program, _ in self.last)


@contextmanager
def statement_log(postgres):
    with postgres.connect() as connection, postgres.log_path.open(errors="replace") as file:

        def apply(changes, expected):
            for change in changes:
                connection.execute(f"ALTER SYSTEM {change}")
            connection.execute("SELECT pg_reload_conf()")
            wait_until(lambda: connection.execute("SHOW log_statement").fetchone() == (expected,))

        apply([f"SET {name} = '{value}'" for name, value in LOGGING.items()], "all")
        try:
            file.seek(0, 2)
            yield StatementLog(file)
        finally:
            apply([f"RESET {name}" for name in LOGGING], "none")
