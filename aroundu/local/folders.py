"""Making the data folder's private parts, and holding it for one process at a time."""

import fcntl
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from aroundu.local import discovery
from aroundu.local.errors import StartupError


def make_data_dir(data: Path) -> None:
    """A folder that already exists is the user's own, and keeps its permissions."""
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        problem = "it is a file" if data.is_file() else error.strerror
        raise StartupError(
            f"Cannot make the data folder {data}: {problem}. Set AROUNDU_DATA_DIR to another."
        ) from error
    if not os.access(data, os.W_OK | os.X_OK):
        raise StartupError(
            f"Cannot write to the data folder {data}. Set AROUNDU_DATA_DIR to another."
        )


def make_private(folder: Path) -> Path:
    if not os.path.lexists(folder):
        folder.mkdir(mode=0o700)
    if not discovery.is_own_folder(folder):
        raise StartupError(
            f"{folder} is not a folder that this user owns. Run as its owner, "
            "or set AROUNDU_DATA_DIR to another folder."
        )
    folder.chmod(0o700)
    return folder


def ensure_secret_key(data: Path) -> str:
    path = data / discovery.SECRET_KEY_FILE
    if not path.exists() or not path.read_text().strip():
        draft = path.with_suffix(".new")
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_urlsafe(48) + "\n")
        draft.replace(path)
    return path.read_text().strip()


@contextmanager
def claim(data: Path, *, holder: str) -> Iterator[None]:
    """The kernel drops the lock however its holder dies, so it is never stale."""
    with (data / "up.lock").open("a+") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            lock.seek(0)
            raise StartupError(
                f"Another copy of `aroundu up` is already running on {data} ({lock.read()}). "
                "Stop it, or give this one its own AROUNDU_DATA_DIR and --port."
            ) from None
        lock.truncate(0)
        lock.write(holder)
        lock.flush()
        yield
