"""Lets every process count into one folder, where a scrape adds the files up.

This is the library's multiprocess mode, except that it would name a process's files after its pid.
Pids collide between containers, and each restart or command would leave more files. So a process
locks the lowest free slot instead, and counts on from where that slot's last holder stopped: totals
never fall, and the files stay as few as the processes that ever ran at once.

`values.ValueClass`, which takes that name, is the undocumented part.
"""

import fcntl
import itertools
import os
import struct
from collections.abc import Iterable
from pathlib import Path

from prometheus_client import values
from prometheus_client.core import Metric
from prometheus_client.multiprocess import MultiProcessCollector


class Slot:
    """Called, gives this process's number. The kernel frees it however the process ends."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.number: int | None = None
        os.register_at_fork(after_in_child=self._leave_to_parent)

    def __call__(self) -> int:
        if self.number is None:
            self.number = next(number for number in itertools.count() if self._take(number))
        return self.number

    def _take(self, number: int) -> bool:
        path = self.folder / f"{number}.lock"
        if path.exists() and not os.access(path, os.W_OK):
            return False  # Another user's, as after a command that root ran.
        lock = os.open(path, os.O_WRONLY | os.O_CREAT, 0o644)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(lock)
            return False
        self.lock = lock
        for file in self.folder.glob(f"*_{number}.db"):
            if not _is_whole(file):
                file.unlink()
        return True

    def _leave_to_parent(self) -> None:
        if self.number is not None:
            os.close(self.lock)
            self.number = None


def share(folder: Path) -> None:
    """A folder that cannot be written leaves each process to count by itself."""
    slot = Slot(folder)
    try:
        # The parent is usually the data folder, which must be private whoever makes it.
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(exist_ok=True)
        slot()
    except OSError:
        values.ValueClass = values.MutexValue
    else:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)
        values.ValueClass = values.MultiProcessValue(slot)


def are_shared() -> bool:
    return values.ValueClass is not values.MutexValue


def totals(folder: Path) -> Iterable[Metric]:
    return MultiProcessCollector.merge([file for file in folder.glob("*.db") if _is_whole(file)])


def _is_whole(file: Path) -> bool:
    """A power cut can leave half a file, which must stop neither a process nor a scrape."""
    try:
        MultiProcessCollector.merge([file], accumulate=False)
    except (OSError, RuntimeError, ValueError, struct.error):
        return False
    return True
