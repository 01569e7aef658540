"""`aroundu up`, for real. The tests share one data folder, as the runs of one user would."""

import os
import re
import shutil
import signal
import socket
from contextlib import suppress

import httpx
import psutil
import pytest

from aroundu.local import discovery, processes, supervisor
from aroundu.local.postgres import Postgres
from tests.support.stack import AROUNDU, Stack, free_port, wait_until

UNSET = dict.fromkeys(
    ["DATABASE_URL", "REDIS_URL", "SECRET_KEY", "ALLOWED_HOSTS", "DJANGO_SETTINGS_MODULE"]
)


class Installation:
    def __init__(self, stack, data):
        self.stack, self.data, self.port = stack, data, free_port()
        self.up = None
        self.seen = []

    def running(self, *options):
        if not (self.up and self.up.is_running()):
            command = [*AROUNDU, "up", "--port", self.port, *options]
            self.up = self.stack.spawn("up", command, port=self.port, ready_text="Ctrl+C")
        self.seen += processes.family(self.up.pid)
        return self.up

    def child(self, word):
        for child in psutil.Process(self.up.pid).children():
            with suppress(psutil.NoSuchProcess):
                if word in " ".join([child.name(), *child.cmdline()[2:]]):
                    return child
        return None

    def call(self, path, **options):
        method = "POST" if "json" in options else "GET"
        return httpx.request(method, self.up.url + path, trust_env=False, timeout=30, **options)

    def is_ready(self):
        with suppress(httpx.TransportError):
            return self.call("/readyz").is_success
        return False


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    data = tmp_path_factory.mktemp("up") / "my data"
    with Stack(data.parent / "logs", {**UNSET, "AROUNDU_DATA_DIR": data}) as stack:
        installed = Installation(stack, data)
        yield installed
    supervisor.kill_orphans(str(data))
    processes.kill(installed.seen)
    shutil.rmtree(discovery.socket_dir(data), ignore_errors=True)


def test_up_serves_the_whole_product_and_says_little(installation):
    up = installation.running()
    for path in ["/readyz", "/api/docs", "/admin/login/", "/static/admin/css/base.css"]:
        assert installation.call(path).status_code == 200, path
    assert f"AroundU is running at {up.url}" in up.log()
    assert not re.search(r"^\[", up.log(), re.MULTILINE), up.log()


def test_mail_is_printed_with_links_to_its_own_port(installation):
    up = installation.running()
    account = {"email": "new@example.com", "password": "a long sample password", "role": "CLIENT"}
    installation.call("/api/v1/auth/register", json=account | {"name": "Sample Client"})
    wait_until(lambda: f"{up.url}/#/verify?token=" in up.log(), what="the mail")


def test_other_commands_find_its_servers(installation):
    installation.running()
    result = installation.stack.run("geo_index", "check")
    assert result.returncode == 0, result.stderr


def test_a_second_copy_is_told_about_the_first(installation):
    up = installation.running()
    second = installation.stack.run("up", "--port", free_port())
    assert second.returncode == 1
    assert "already running" in second.stderr
    assert f"process {up.pid}, at {up.url}" in second.stderr
    assert installation.is_ready()


def test_a_taken_port_is_named_before_anything_starts(installation, tmp_path):
    # Granian's own way of binding would join this listener without complaint.
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as taken:
        port = taken.getsockname()[1]
        result = installation.stack.run("up", "--port", port, env={"AROUNDU_DATA_DIR": tmp_path})
    assert result.returncode == 1
    assert f"Port {port} is already in use" in result.stderr
    assert not (tmp_path / "postgres").exists()


def test_whatever_dies_is_started_again(installation):
    installation.running()
    victims = {word: installation.child(word) for word in ["sockets", "wolt", "redis", "postgres"]}
    web_worker = victims["sockets"].children()
    processes.kill(list(victims.values()))
    for word, victim in victims.items():
        wait_until(lambda w=word, v=victim: installation.child(w) not in (None, v), what=word)
    wait_until(installation.is_ready)
    assert web_worker
    assert not any(map(processes.is_alive, web_worker))


@pytest.mark.parametrize("killed", ["itself", "everything"])
def test_up_starts_cleanly_after_a_kill_with_its_data_and_logins(installation, killed):
    up = installation.running()
    login = {"email": f"{killed}@example.com", "password": "a long sample password"}
    account = {**login, "name": "Sample Worker", "role": "WORKER"}
    assert installation.call("/api/v1/auth/register", json=account).status_code == 201
    token = installation.call("/api/v1/auth/token", json=login).json()["access"]
    before = processes.family(up.pid)

    if killed == "itself":
        up.stop(signal.SIGKILL)
    else:
        up.kill()
    installation.running()

    me = installation.call("/api/v1/me", headers={"Authorization": f"Bearer {token}"})
    assert me.json()["email"] == login["email"]
    assert not any(map(processes.is_alive, before))


def test_an_interrupt_stops_all_that_it_started(installation):
    up = installation.running()
    assert up.stop(signal.SIGINT) == 0
    assert not any(map(processes.is_alive, installation.seen))
    assert not (Postgres(installation.data).folder / "postmaster.pid").exists()

    result = installation.stack.run("geo_index", "check")
    assert result.returncode == 1
    assert "`aroundu up` is not running" in result.stderr


def test_given_servers_are_used_and_outlive_it(stack, tmp_path, redis_server, postgres_server):
    port = free_port()
    command = [*AROUNDU, "up", "--port", port]
    up = stack.spawn("up", command, env={"AROUNDU_DATA_DIR": tmp_path / "data"}, port=port)
    # The workers are still starting, and can crowd the first check past its deadline.
    wait_until(lambda: httpx.get(f"{up.url}/readyz", trust_env=False, timeout=30).is_success)
    started = processes.family(up.pid)

    assert up.stop(signal.SIGTERM) == 0
    assert not any(map(processes.is_alive, started))
    assert not {"postgres", "redis", "secret-key"} & set(os.listdir(tmp_path / "data"))
    assert redis_server.is_running()
    assert postgres_server.is_running()


def test_only_the_demo_can_be_browsed_with_no_login(installation):
    installation.running()
    assert installation.call("/api/v1/worker/feed").status_code == 401
    installation.up.stop()
    installation.running("--demo")
    assert installation.call("/api/v1/worker/feed").json()["count"] > 100
