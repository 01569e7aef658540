"""docker-compose.yml's commands and the proxy's configuration, run as plain processes.

Only addresses and paths are changed, from the containers' to this machine's.
"""

import os
import re
import socket

import yaml

from aroundu.local import programs
from tests.support.stack import AROUNDU, CHECKOUT, free_port

PUBLIC_HOST = "aroundu.example.com"
PROXY_ADDRESS = "172.28.0.2"


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def read_services(dot_env):
    def fill(found):
        name, operator, otherwise = found.groups()
        return dot_env[name] if operator == "?" else dot_env.get(name, otherwise)

    text = (CHECKOUT / "docker-compose.yml").read_text()
    return yaml.safe_load(re.sub(r"\$\{(\w+):([?-])([^}]*)\}", fill, text))["services"]


class Compose:
    def __init__(self, stack, folder, **settings):
        self.stack, self.folder = stack, folder
        self.dot_env = {
            "SECRET_KEY": os.environ["SECRET_KEY"],
            "ALLOWED_HOSTS": f"{PUBLIC_HOST},127.0.0.1",
            "POSTGRES_PASSWORD": "unused",
            "WEB_WORKERS": "1",
            **settings,
        }
        self.services = read_services(self.dot_env)

    def environment(self, name):
        given = {**self.dot_env, **self.services[name]["environment"]}
        return {
            **given,
            "DATABASE_URL": os.environ["DATABASE_URL"],
            "REDIS_URL": os.environ["REDIS_URL"],
            "METRICS_DIR": self.folder / "metrics",
            "STORAGE_URL": given["STORAGE_URL"].replace("/var/lib/aroundu", str(self.folder)),
            "TRUSTED_PROXIES": given["TRUSTED_PROXIES"].replace(PROXY_ADDRESS, "127.0.0.1"),
        }

    def run(self, name):
        return self.stack.run(*self.services[name]["command"][1:], env=self.environment(name))

    def start(self, name):
        """Each call starts one more copy of the service, and does not wait for it."""
        program, *arguments = self.services[name]["command"]
        assert program == "aroundu"
        port = free_port()
        alive_file = self.folder / f"alive-{len(self.stack.processes)}"
        here = {"0.0.0.0": "127.0.0.1", "8000": port, "/tmp/alive": alive_file}
        process = self.stack.spawn(
            name,
            [*AROUNDU, *(here.get(argument, argument) for argument in arguments)],
            env=self.environment(name),
            port=port,
            ready_text=None if "--port" in arguments else " ready",
            wait=False,
        )
        process.alive_file = alive_file
        return process

    def start_proxy(self, *, wait=True, **upstreams):
        port = free_port()
        changes = {
            "/tmp/": f"{self.folder}/",
            "listen 8080;": f"listen 127.0.0.1:{port};",
            "resolver 127.0.0.11 valid=5s;": "",
            "worker_processes auto;": "worker_processes 1;",
        }
        for name, servers in upstreams.items():
            lines = " ".join(f"server 127.0.0.1:{server.port};" for server in servers)
            changes[f"server {name}:8000 resolve;"] = lines
        text = (CHECKOUT / "deploy" / "nginx.conf").read_text()
        for theirs, ours in changes.items():
            assert theirs in text
            text = text.replace(theirs, ours)
        (self.folder / "nginx.conf").write_text(text)

        nginx = programs.locate(
            "nginx",
            suits=lambda program: program.exists(),
            package="nginx",
            series="1",
            usual_folders=("/usr/sbin",),
        )
        # As root, its workers would otherwise become a user who cannot enter the test's folder.
        directives = "daemon off;" + (" user root;" if os.geteuid() == 0 else "")
        command = [nginx, "-e", "stderr", "-c", self.folder / "nginx.conf", "-g", directives]
        return self.stack.spawn("proxy", command, port=port, wait=wait)
