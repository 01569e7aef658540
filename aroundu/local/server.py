"""What the embedded servers share: a child process, its log, and waiting for it."""

import signal
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Self

import psutil

from aroundu.local import discovery, folders, processes
from aroundu.local.errors import StartupError

START_TIMEOUT = 300
STOP_TIMEOUT = 30
LOG_LIMIT = 10 * 2**20


class EmbeddedServer(ABC):
    """One server on a data folder. The caller sees to it that nobody else uses that folder."""

    name: str
    url: str
    socket: Path
    stop_signal: int = signal.SIGTERM

    def __init__(self, data: Path, settings: Mapping[str, str] | None = None) -> None:
        self.data = data.resolve()
        self.settings = dict(settings or {})
        self.log_path = self.data / "logs" / f"{self.name.lower()}.log"
        self.process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    @abstractmethod
    def _launch(self, log: IO[bytes]) -> subprocess.Popen[bytes]: ...

    @abstractmethod
    def _answers(self) -> bool: ...

    @abstractmethod
    def _orphans(self) -> list[psutil.Process]:
        """Servers that provably run on this data folder, left by a parent that was killed."""

    def is_running(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def start(self) -> None:
        if self.is_running():
            return
        folders.make_data_dir(self.data)
        folders.make_private(self.log_path.parent)
        folders.make_private(discovery.socket_dir(self.data))
        for orphan in self._orphans():
            processes.stop(orphan.pid, signal_number=self.stop_signal, grace=STOP_TIMEOUT)
        if self.log_path.exists() and self.log_path.stat().st_size > LOG_LIMIT:
            self.log_path.replace(self.log_path.with_suffix(".old.log"))
        try:
            with self.log_path.open("ab") as log:
                log_start = log.tell()
                self.process = self._launch(log)
            self._wait_until_ready(log_start)
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        if self.process is None:
            return
        if self.is_running():
            processes.stop(self.process.pid, signal_number=self.stop_signal, grace=STOP_TIMEOUT)
        self.process.wait()
        self.process = None
        self.socket.unlink(missing_ok=True)

    def _wait_until_ready(self, log_start: int) -> None:
        deadline = time.monotonic() + START_TIMEOUT
        while not self._answers():
            if not self.is_running() or time.monotonic() > deadline:
                said = self.log_path.read_bytes()[log_start:].decode(errors="replace")
                last_lines = "\n".join(said.splitlines()[-10:])
                raise StartupError(f"{self.name} did not start. {self.log_path}:\n{last_lines}")
            time.sleep(0.02)
