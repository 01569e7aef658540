"""A Redis primary and a replica on loopback, watched by three Sentinels."""

import os
import signal
import subprocess
from contextlib import ExitStack, suppress

import redis

from tests.support.servers import BreakableRedis
from tests.support.stack import free_port, wait_until

SERVICE = "aroundu"
HOST = "127.0.0.1"
SENTINEL = """
port {port}
bind 127.0.0.1
sentinel monitor {service} 127.0.0.1 {primary} 2
sentinel down-after-milliseconds {service} 1000
sentinel failover-timeout {service} 3000
"""


class Node(BreakableRedis):
    def __init__(self, data, password, settings):
        self.port = free_port()
        own = {"port": str(self.port), "bind": HOST, "repl-diskless-sync-delay": "0"}
        logins = {"requirepass": password, "masterauth": password}
        # Loading a replica's copy from the socket leaves no file for a restart to find.
        super().__init__(data, {**own, **logins, "repl-diskless-load": "swapdb", **settings})
        self.url += f"&password={password}"

    def replication(self):
        with self.connect() as client:
            return client.info("replication")

    def follow(self, primary):
        with self.connect() as client:
            client.replicaof(HOST, primary.port)


class Sentinels(ExitStack):
    """Its nodes have a password, and its Sentinels none."""

    password = "sample"

    def __init__(self, folder, settings=None):
        super().__init__()
        self.folder = folder
        self.nodes = [Node(folder / name, self.password, settings or {}) for name in "ab"]
        self.ports = [free_port() for _ in range(3)]
        hosts = ",".join(f"{HOST}:{port}" for port in self.ports)
        self.url = f"sentinel://:{self.password}@{hosts}/{SERVICE}/0"
        self.watchers = []

    def __enter__(self):
        with ExitStack() as started:
            first, second = map(started.enter_context, self.nodes)
            second.follow(first)
            wait_until(lambda: second.replication()["master_link_status"] == "up")
            for port in self.ports:
                self.watchers.append(watcher := self._watch(port))
                started.callback(watcher.wait)
                started.callback(watcher.kill)
            self.settle()
            self.push(started.pop_all())
        return self

    @property
    def primary(self):
        with redis.Redis(HOST, self.ports[-1]) as sentinel:
            port = sentinel.sentinel_master(SERVICE)["port"]
        return next(node for node in self.nodes if node.port == port)

    @property
    def replica(self):
        primary = self.primary
        return next(node for node in self.nodes if node is not primary)

    def connect(self):
        return self.primary.connect()

    def settle(self):
        """Wait until another failover is possible."""
        wait_until(self._is_settled, what="the Sentinels to agree")

    def cut_off_the_replica(self):
        """It hears of no more writes, and may still be promoted for the next ten seconds."""
        with self.replica.connect() as client:
            client.config_set("masterauth", "wrong")
        with self.connect() as client:
            client.client_kill_filter(_type="replica")

    def fail_over(self, *, kill):
        """Returns once the replica is the primary. The old one is killed, or else demoted."""
        old, new = self.primary, self.replica
        if kill:
            old.kill()
        else:
            wait_until(self._ask_for_a_failover, what="a replica that can be promoted")
        wait_until(lambda: self.primary is new, what="the failover")
        with new.connect() as client:
            client.config_set("masterauth", self.password)
        old.start()
        # The Sentinels would do this themselves, after ten seconds or so.
        old.follow(new)
        with old.connect() as client:
            client.client_kill_filter(_type="pubsub")

    def freeze_a_sentinel(self):
        os.kill(self.watchers[0].pid, signal.SIGSTOP)

    def _ask_for_a_failover(self):
        with suppress(redis.ResponseError), redis.Redis(HOST, self.ports[-1]) as sentinel:
            return sentinel.sentinel_failover(SERVICE)

    def _watch(self, port):
        path = self.folder / f"sentinel-{port}.conf"
        text = SENTINEL.format(port=port, service=SERVICE, primary=self.nodes[0].port)
        path.write_text(f"{text}sentinel auth-pass {SERVICE} {self.password}\n")
        command = [self.nodes[0].program, path, "--sentinel", "--logfile", path.with_suffix(".log")]
        return subprocess.Popen(command, cwd=self.folder, stdin=subprocess.DEVNULL)

    def _is_settled(self):
        with suppress(redis.RedisError):
            for port in self.ports:
                with redis.Redis(HOST, port, retry=None) as sentinel:
                    state = sentinel.sentinel_master(SERVICE)
                    flags = [each["flags"] for each in sentinel.sentinel_slaves(SERVICE)]
                if (state["flags"], state["num-other-sentinels"], flags) != (
                    "master",
                    2,
                    ["slave"],
                ):
                    return False
            return self.replica.replication().get("master_link_status") == "up"
        return False
