"""Defaults that depend on the process, read from the real command with nothing set."""

import pytest

from tests.support.factories import ClientFactory

_NAME_USERS_AFTER_THE_TIMEOUT = """
    CREATE FUNCTION tell_timeout() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN NEW.name = current_setting('statement_timeout'); RETURN NEW; END $$;
    CREATE TRIGGER tell_timeout BEFORE UPDATE ON users FOR EACH ROW EXECUTE FUNCTION tell_timeout()
"""


@pytest.fixture
def timeout_of(postgres_server):
    def ask(server):
        user = ClientFactory()
        server.call(user, "PATCH", "/me", {"name": "Sample"}).raise_for_status()
        user.refresh_from_db()
        return user.name

    with postgres_server.connect() as database:
        database.execute(_NAME_USERS_AFTER_THE_TIMEOUT)
        yield ask
        database.execute("DROP FUNCTION tell_timeout CASCADE")


@pytest.mark.parametrize("server", ["web", "sockets"], indirect=True)
def test_a_requests_statements_have_ten_seconds(server, timeout_of):
    assert timeout_of(server) == "10s"


def test_a_commands_statements_have_no_limit(stack):
    code = "from aroundu.core.postgres import sql; print(sql.planned('SHOW statement_timeout'))"
    assert stack.run("shell", "-v0", "-c", code).stdout == "[('0',)]\n"
