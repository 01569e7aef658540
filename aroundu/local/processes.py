"""Stopping processes for certain."""

import signal
import time
from collections.abc import Iterable
from contextlib import suppress

import psutil


def is_alive(process: psutil.Process) -> bool:
    """A zombie counts as dead: in a container there may be nobody to collect it."""
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def family(pid: int) -> list[psutil.Process]:
    """A process and then its descendants."""
    try:
        process = psutil.Process(pid)
        return [process, *process.children(recursive=True)]
    except psutil.NoSuchProcess:
        return []


def send(processes: Iterable[psutil.Process], signal_number: int) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(signal_number)


def wait_for_exit(processes: list[psutil.Process], timeout: float) -> None:
    deadline = time.monotonic() + timeout
    while any(map(is_alive, processes)) and time.monotonic() < deadline:
        time.sleep(0.01)


def kill(processes: list[psutil.Process]) -> None:
    send(processes, signal.SIGKILL)
    wait_for_exit(processes, 10)


def stop(pid: int, *, signal_number: int = signal.SIGTERM, grace: float) -> None:
    """Ask a process to stop, then kill whatever is left of it and its descendants."""
    processes = family(pid)
    send(processes[:1], signal_number)
    send(processes, signal.SIGCONT)
    wait_for_exit(processes[:1], grace)
    kill(processes)
