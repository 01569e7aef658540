import os
import signal
import subprocess
import sys
from importlib.metadata import version

import httpx
import pytest

from aroundu import cli
from aroundu.local import processes
from tests.support.stack import AROUNDU, CHECKOUT, wait_until


@pytest.fixture
def aroundu(monkeypatch, capsys, tmp_path):
    """Runs a command that must exit, and gives its exit status and all that it said."""
    monkeypatch.setattr(os, "environ", {**os.environ, "AROUNDU_DATA_DIR": str(tmp_path)})

    def run(*arguments, without=None):
        os.environ.pop(without, None)
        monkeypatch.setattr(sys, "argv", ["aroundu", *arguments])
        with pytest.raises(SystemExit) as stopped:
            cli.main()
        return stopped.value.code, "".join(capsys.readouterr())

    return run


def test_help_lists_the_commands(aroundu):
    status, said = aroundu()
    assert status == 0
    assert {"up", "web", "sockets", "worker", "beat", "import_jobs"} <= set(said.split())


def test_the_version_is_the_packages(aroundu):
    assert aroundu("--version") == (0, f"aroundu {version('aroundu')}\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("up --port 70000", "'70000' is not a number from 1 to 65535"),
        ("web --workers 0", "'0' is not a number from 1 to 256"),
        ("web --host nowhere", "'nowhere' is not an IP address"),
        ("worker --queue other", "invalid choice: 'other'"),
    ],
)
def test_a_bad_option_is_named(aroundu, arguments, cause):
    status, said = aroundu(*arguments.split())
    assert status == 2
    assert cause in said


@pytest.mark.parametrize(
    ("command", "setting"),
    [
        *((command, "SECRET_KEY") for command in ["web", "sockets", "worker", "beat"]),
        ("web", "ALLOWED_HOSTS"),
        ("migrate", "DATABASE_URL"),
        ("shell", "REDIS_URL"),
    ],
)
def test_nothing_starts_without_a_required_setting(aroundu, command, setting):
    message, _ = aroundu(command, without=setting)
    assert message.startswith(f"aroundu: {setting} is not set")


@pytest.mark.parametrize("command", ["up", "migrate"])
@pytest.mark.parametrize("setting", ["DATABASE_URL", "REDIS_URL", "CACHE_URL", "CELERY_BROKER_URL"])
def test_a_url_of_another_kind_is_named(aroundu, command, setting):
    os.environ[setting] = "sqlite:///db.sqlite3"
    message, _ = aroundu(command)
    assert message.startswith(f"aroundu: {setting} must begin with")


def test_a_command_whose_reader_has_left_ends_without_a_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        done = subprocess.run(
            [*AROUNDU, "version"], cwd=CHECKOUT, stdout=pipe, stderr=subprocess.PIPE, text=True
        )
    assert (done.returncode, done.stderr) == (128 + signal.SIGPIPE, "")


def test_a_command_names_a_database_that_is_missing_or_unmigrated(stack, postgres_server):
    for database, cause in [("absent", '"absent" does not exist'), ("postgres", "aroundu migrate")]:
        url = postgres_server.url.replace("/aroundu?", f"/{database}?")
        done = stack.run("geo_index", "check", env={"DATABASE_URL": url})
        assert done.returncode == 2
        assert cause in done.stderr.splitlines()[-1]
        assert "Traceback" not in done.stderr


def test_web_starts_with_both_servers_down_and_leaves_no_worker_when_killed(
    stack, redis_server, postgres_server
):
    redis_server.kill()
    postgres_server.kill()
    web = stack.web("--workers", "2")
    assert httpx.get(f"{web.url}/healthz", trust_env=False, timeout=30).status_code == 200

    family = processes.family(web.pid)
    web.stop(signal.SIGKILL)
    try:
        wait_until(lambda: not any(map(processes.is_alive, family)))
    finally:
        processes.kill(family)
