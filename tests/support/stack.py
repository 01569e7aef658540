"""Real `aroundu` processes for tests and benchmarks. Nothing here needs pytest."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx

from aroundu.local import processes

AROUNDU = [sys.executable, "-m", "aroundu"]
CHECKOUT = Path(__file__).parents[2]
# Below those that the kernel hands out, any of which could be taken while a server starts.
PORTS = range(20_000, 32_768)

_claims = []


def free_port():
    """Holding the UDP port of the same number keeps other test processes from choosing it."""
    for port in PORTS:
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as claim:
            claim.bind(("127.0.0.1", port))
            with socket.socket() as probe:
                probe.bind(("127.0.0.1", port))
            _claims.append(claim.dup())
            return port
    raise OSError(f"No port in {PORTS} is free.")


def wait_until(condition, *, timeout=60, what=None):
    """Poll until `condition()` gives something true, and return that."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout} s for {what or condition}")
        time.sleep(0.05)
    return result


class Process:
    def __init__(self, command, *, env, log_path, port=None, ready_text=None):
        self.command, self.env, self.log_path = [str(part) for part in command], env, log_path
        self.port, self.ready_text = port, ready_text
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def ws_url(self):
        return f"ws://127.0.0.1:{self.port}/ws"

    @property
    def pid(self):
        return self.popen.pid

    def start(self):
        """Also starts it again after `kill()` or `stop()`, on the same port, with a new log."""
        self.log_path.write_text("")
        with self.log_path.open("ab") as log:
            self.popen = subprocess.Popen(
                self.command,
                env=self.env,
                cwd=CHECKOUT,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self

    def log(self):
        return self.log_path.read_text(errors="replace")

    def is_running(self):
        return self.popen.poll() is None

    def wait_ready(self, timeout=120):
        try:
            wait_until(lambda: not self.is_running() or self._is_ready(), timeout=timeout)
        except TimeoutError:
            raise TimeoutError(f"{self.command} is not ready:\n{self.log()}") from None
        if not self.is_running():
            raise RuntimeError(f"{self.command} exited with {self.popen.returncode}:\n{self.log()}")
        return self

    def kill(self):
        """As `kill -9` does, to the process and all of its descendants."""
        if self.is_running():
            processes.send(processes.family(self.pid), signal.SIGSTOP)
            processes.kill(processes.family(self.pid))
        self.popen.wait()

    def stop(self, signal_number=signal.SIGTERM, timeout=60):
        """Ask it to stop, and return its exit code."""
        self.popen.send_signal(signal_number)
        return self.popen.wait(timeout)

    def _is_ready(self):
        if self.ready_text:
            return self.ready_text in self.log()
        with suppress(httpx.TransportError):
            answer = httpx.get(f"{self.url}/healthz", timeout=5, trust_env=False, verify=False)
            return answer.is_success
        return False


class Stack:
    """Starts processes with this process's environment plus `env`, and ends them all on exit.

    Each method returns once its process is ready. To start several side by side, pass
    `wait=False` and then call `wait_ready()`.
    """

    def __init__(self, log_dir, env=None):
        self.log_dir = Path(log_dir)
        self.log_dir.mkdir(parents=True, exist_ok=True)
        self.env = {**os.environ, "PYTHONUNBUFFERED": "1", **(env or {})}
        self.processes = []

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for process in reversed(self.processes):
            process.kill()

    def web(self, *arguments, **options):
        return self._server("web", ["--workers", "1", *arguments], **options)

    def sockets(self, *arguments, **options):
        """Serves HTTP as well as WebSocket."""
        return self._server("sockets", arguments, **options)

    def worker(self, queue="default", *arguments, **options):
        command = [*AROUNDU, "worker", "--queue", queue, *arguments]
        return self.spawn(f"worker-{queue}", command, ready_text="Worker ready", **options)

    def beat(self, **options):
        return self.spawn("beat", [*AROUNDU, "beat"], ready_text="Beat ready", **options)

    def run(self, *arguments, env=None, timeout=120):
        """Run one `aroundu` command to its end."""
        return subprocess.run(
            [*AROUNDU, *map(str, arguments)],
            env=self._environment(env),
            cwd=CHECKOUT,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=timeout,
        )

    def spawn(self, name, command, *, env=None, port=None, ready_text=None, wait=True):
        """Any program: ready once it logs `ready_text`, or else answers /healthz on `port`."""
        process = Process(
            command,
            env=self._environment(env),
            log_path=self.log_dir / f"{len(self.processes)}-{name}.log",
            port=port,
            ready_text=ready_text,
        )
        self.processes.append(process)
        return process.wait_ready() if wait else process

    def wait_ready(self):
        for process in self.processes:
            process.wait_ready()

    def logs(self):
        return "\n".join(f"--- {each.log_path.name}\n{each.log()}" for each in self.processes)

    def _server(self, name, arguments, *, port=None, **options):
        port = port or free_port()
        return self.spawn(name, [*AROUNDU, name, "--port", port, *arguments], port=port, **options)

    def _environment(self, changes):
        """A value of None unsets the variable."""
        merged = {**self.env, **(changes or {})}
        return {name: str(value) for name, value in merged.items() if value is not None}
