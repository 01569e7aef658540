import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from aroundu.local import discovery, folders, processes, programs
from aroundu.local.errors import StartupError
from aroundu.local.postgres import Postgres
from aroundu.local.redis import Redis
from tests.support.servers import NO_DURABILITY, BreakablePostgres

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    """Running servers whose folder is long, spaced, not ASCII, and inside a private home."""
    home = tmp_path_factory.mktemp("home")
    home.chmod(0o700)
    data = home / "my data & more, 100% שלי" / ("long-" * 20)
    with BreakablePostgres(data, NO_DURABILITY) as postgres, Redis(data) as redis:
        yield home, postgres, redis
    shutil.rmtree(discovery.socket_dir(data))


def ask(postgres, query):
    with postgres.connect() as connection:
        return connection.execute(query).fetchone()


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_postgres_knows_the_letters_of_every_script(awkward):
    _, postgres, _ = awkward
    assert ask(postgres, "SELECT lower('ÉÇЖ'), 'שלום' ~ '^[[:alnum:]]+$'") == ("éçж", True)


def test_redis_never_evicts(awkward):
    _, _, redis = awkward
    assert redis.connect().config_get("maxmemory-policy") == {"maxmemory-policy": "noeviction"}


def test_extra_settings_reach_the_server(awkward):
    _, postgres, _ = awkward
    assert ask(postgres, "SHOW fsync") == ("off",)


def test_the_servers_are_for_this_user_alone(awkward):
    home, postgres, redis = awkward
    assert mode(home) == mode(discovery.socket_dir(postgres.data)) == 0o700
    assert ask(postgres, "SHOW listen_addresses") == ("",)
    assert psutil.Process(redis.process.pid).net_connections("inet") == []
    assert psutil.Process(postgres.process.pid).uids().real != 0


def test_a_relative_data_folder_leads_to_the_same_servers(awkward, monkeypatch):
    home, postgres, redis = awkward
    monkeypatch.chdir(home)
    monkeypatch.setenv("AROUNDU_DATA_DIR", str(postgres.data.relative_to(home)))
    assert discovery.local_defaults() == {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}


def test_postgres_keeps_its_data_through_a_kill(awkward):
    _, postgres, _ = awkward
    with postgres.connect() as connection:
        connection.execute("CREATE TABLE kept AS SELECT 7 AS n")
    postgres.kill()
    postgres.start()
    assert ask(postgres, "TABLE kept") == (7,)


def test_a_start_replaces_its_own_folders_orphans_and_no_other_server(awkward, redis_server):
    _, *orphans = awkward
    for orphan in orphans:
        with type(orphan)(orphan.data) as successor:
            assert successor.is_running()
            assert not orphan.is_running()
        orphan.start()
    assert redis_server.is_running()


def test_a_stale_process_id_gets_no_bystander_killed(awkward):
    _, postgres, _ = awkward
    postgres.kill()
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        pid_file = postgres.folder / "postmaster.pid"
        pid_file.write_text(f"{bystander.pid}\n" + pid_file.read_text().split("\n", 1)[1])
        postgres.start()
        assert processes.is_alive(psutil.Process(bystander.pid))
        bystander.communicate(b"\n")


def test_a_server_that_cannot_start_says_why(tmp_path):
    redis = Redis(tmp_path, {"no-such-setting": "1"})
    with pytest.raises(StartupError, match=r"(?s)Redis did not start.*no-such-setting"):
        redis.start()
    shutil.rmtree(discovery.socket_dir(redis.data))


def test_a_data_folder_stays_with_the_major_version_that_made_it(tmp_path, monkeypatch):
    def offline(spec, prefix):
        raise OSError("the network is down")

    monkeypatch.setattr(programs, "_install_once", offline)
    (tmp_path / "postgres").mkdir()
    (tmp_path / "postgres" / "PG_VERSION").write_text("99\n")
    with pytest.raises(StartupError, match=r"postgresql 99 from conda-forge.*the network is down"):
        Postgres(tmp_path).bin_dir  # noqa: B018


def test_looking_for_servers_finds_and_makes_nothing_in_a_new_place(tmp_path, monkeypatch):
    monkeypatch.setenv("AROUNDU_DATA_DIR", str(tmp_path / "new"))
    assert discovery.local_defaults() == {}
    assert os.listdir(tmp_path) == []


def test_a_socket_folder_that_is_a_link_is_neither_believed_nor_used(tmp_path, monkeypatch):
    data, planted = tmp_path / "data", tmp_path / "planted"
    planted.mkdir()
    (planted / "redis.sock").touch()
    (tmp_path / "link").symlink_to(planted)
    monkeypatch.setenv("AROUNDU_DATA_DIR", str(data))
    monkeypatch.setattr(discovery, "socket_dir", lambda data: tmp_path / "link")
    assert discovery.local_defaults() == {}
    with pytest.raises(StartupError, match="not a folder that this user owns"):
        Redis(data).start()


def test_the_secret_key_is_made_once_and_kept_private(tmp_path):
    key = folders.ensure_secret_key(tmp_path)
    assert len(key) >= 50
    assert folders.ensure_secret_key(tmp_path) == key
    assert mode(tmp_path / discovery.SECRET_KEY_FILE) == 0o600


def test_a_data_folder_that_is_a_file_is_named():
    with pytest.raises(StartupError, match="it is a file"):
        folders.make_data_dir(Path(__file__))
