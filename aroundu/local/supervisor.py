"""Keeping processes alive, and leaving none behind."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FrameType
from typing import IO, NoReturn, Protocol

import psutil

from aroundu.core.backoff import backoff
from aroundu.local import processes
from aroundu.local.errors import StartupError

# In a child's environment. Its value says whose child it is, and outlives that parent.
OWNER_VARIABLE = "AROUNDU_SUPERVISED_BY"
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 15.0
STEADY_AFTER = 30


class Service(Protocol):
    name: str

    def start(self) -> None: ...
    def is_running(self) -> bool: ...


def aroundu_command(*arguments: str) -> list[str]:
    """This same program. -P keeps a `config` or `jobs` in the working folder from hiding ours."""
    checkout_script = Path(__file__).parents[2] / "manage.py"
    entry = [str(checkout_script)] if checkout_script.exists() else ["-P", "-m", "aroundu"]
    return [sys.executable, *entry, *arguments]


class Child:
    """An `aroundu` command in a process group of its own. `on_line` takes what it prints."""

    def __init__(
        self,
        name: str,
        arguments: Sequence[str],
        *,
        owner: str,
        env: Mapping[str, str],
        on_line: Callable[[str, str], None] | None = None,
    ) -> None:
        self.name = name
        self.command = aroundu_command(*arguments)
        self.env = {**env, OWNER_VARIABLE: owner, "PYTHONUNBUFFERED": "1"}
        self.on_line = on_line
        self.process: subprocess.Popen[str] | None = None
        self._reader: threading.Thread | None = None

    def start(self) -> None:
        self.kill()
        self.process = subprocess.Popen(
            self.command,
            env=self.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE if self.on_line else None,
            stderr=subprocess.STDOUT if self.on_line else None,
            text=True,
            errors="replace",
            start_new_session=True,
        )
        if self.on_line:
            arguments = (self.process.stdout, self.on_line)
            self._reader = threading.Thread(target=self._relay, args=arguments, daemon=True)
            self._reader.start()

    def is_running(self) -> bool:
        if self.process and self.process.returncode is None and self.process.poll() is not None:
            self._kill_group(self.process)
        return self.process is not None and self.process.returncode is None

    def run(self) -> int:
        """Run it to its end, and return its exit code."""
        try:
            self.start()
            assert self.process
            return self.process.wait()
        finally:
            self.kill()

    def kill(self) -> None:
        if self.process is None:
            return
        if self.is_running():
            self._kill_group(self.process)
        self.process.wait()
        if self.process.stdin:
            self.process.stdin.close()
        if self._reader:
            self._reader.join(2)
        self.process = None

    @staticmethod
    def _kill_group(leader: subprocess.Popen[str]) -> None:
        """A web server's workers would outlive their master, and go on holding the port."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader.pid, signal.SIGKILL)

    def _relay(self, output: IO[str], on_line: Callable[[str, str], None]) -> None:
        with output:
            for line in output:
                on_line(self.name, line.rstrip("\n"))


@contextmanager
def running(children: Sequence[Child], *, grace: float) -> Iterator[None]:
    """Start the children. At the end, they have `grace` seconds between them to finish."""
    try:
        for child in children:
            child.start()
        yield
    finally:
        for child in children:
            if child.process and child.is_running():
                child.process.terminate()
        deadline = time.monotonic() + grace
        while any(child.is_running() for child in children) and time.monotonic() < deadline:
            time.sleep(0.05)
        for child in children:
            child.kill()


def keep_alive(services: Sequence[Service], say: Callable[[str], None]) -> NoReturn:
    """Start again whatever dies, after a pause that grows while it keeps dying."""
    started = dict.fromkeys(services, time.monotonic())
    failures = dict.fromkeys(services, 0)
    due: dict[Service, float] = {}
    while True:
        time.sleep(0.1)
        for service in services:
            now = time.monotonic()
            if service.is_running():
                continue
            if service not in due:
                steady = now - started[service] > STEADY_AFTER
                failures[service] = 0 if steady else failures[service] + 1
                pause = backoff(failures[service], first=FIRST_PAUSE, longest=LONGEST_PAUSE)
                due[service] = now + pause
                say(f"{service.name} stopped; starting it again in {pause:g} s.")
            elif now >= due[service]:
                del due[service]
                started[service] = now
                try:
                    service.start()
                except (StartupError, OSError) as error:
                    say(str(error))


class _Stop(BaseException):
    pass


@contextmanager
def until_signalled() -> Iterator[None]:
    """SIGINT, SIGTERM or SIGHUP leaves the block. A second one cannot cut the clean-up short."""
    numbers = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)

    def stop(number: int, frame: FrameType | None) -> None:
        for each in numbers:
            signal.signal(each, signal.SIG_IGN)
        raise _Stop

    for number in numbers:
        signal.signal(number, stop)
    with suppress(_Stop):
        yield


def stop_with_supervisor() -> None:
    """In a child: standard input closes when the supervisor dies, even by `kill -9`."""

    def watch() -> None:
        os.read(0, 1)
        os.kill(os.getpid(), signal.SIGTERM)

    if OWNER_VARIABLE in os.environ:
        threading.Thread(target=watch, daemon=True).start()


def kill_orphans(owner: str) -> None:
    """Call this only while holding the owner's lock, which proves that their parent is gone."""
    processes.kill(
        [
            process
            for process in psutil.process_iter(["environ", "uids"])
            if (process.info["environ"] or {}).get(OWNER_VARIABLE) == owner
            and process.info["uids"].real == os.getuid()
        ]
    )
