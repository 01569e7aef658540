"""Where the embedded servers keep their files. Settings import this, so it only ever reads."""

import hashlib
import os
import re
import stat
from pathlib import Path

import platformdirs

DATABASE_NAME = "aroundu"
DATABASE_USER = "aroundu"
SECRET_KEY_FILE = "secret-key"

# A socket's whole path must fit in about 100 bytes. This leaves room for our own part of it.
_FIT_FOR_SOCKETS = re.compile(r"[A-Za-z0-9_./-]{1,70}")


def data_dir() -> Path:
    chosen = os.environ.get("AROUNDU_DATA_DIR") or platformdirs.user_data_dir("aroundu")
    return Path(chosen).expanduser().resolve()


def socket_dir(data: Path) -> Path:
    """Inside the data folder, unless that path is too long or too odd for sockets and URLs."""
    if _FIT_FOR_SOCKETS.fullmatch(str(data)):
        return data / "run"
    # Not TMPDIR: it differs between shells, and every command must find the same folder.
    return Path("/tmp", f"aroundu-{os.geteuid()}-{hashlib.sha256(bytes(data)).hexdigest()[:16]}")


def postgres_socket(data: Path) -> Path:
    return socket_dir(data) / "pg" / ".s.PGSQL.5432"


def redis_socket(data: Path) -> Path:
    return socket_dir(data) / "redis.sock"


def database_url(data: Path) -> str:
    host = postgres_socket(data).parent
    return f"postgresql://{DATABASE_USER}@/{DATABASE_NAME}?host={host}&port=5432"


def redis_url(data: Path) -> str:
    return f"unix://{redis_socket(data)}?db=0"


def is_own_folder(path: Path) -> bool:
    """False for a link or another user's folder: anyone can make a name in /tmp."""
    try:
        found = path.lstat()
    except OSError:
        return False
    return stat.S_ISDIR(found.st_mode) and found.st_uid == os.geteuid()


def local_defaults() -> dict[str, str]:
    """The settings that `aroundu up` has made in the data folder, whichever exist."""
    data = data_dir()
    found = {}
    if is_own_folder(socket_dir(data)):
        if postgres_socket(data).exists():
            found["DATABASE_URL"] = database_url(data)
        if redis_socket(data).exists():
            found["REDIS_URL"] = redis_url(data)
    if os.access(data / SECRET_KEY_FILE, os.R_OK):
        found["SECRET_KEY"] = (data / SECRET_KEY_FILE).read_text().strip()
    return found
