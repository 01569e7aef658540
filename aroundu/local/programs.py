"""Finding a server's programs where they are installed, or installing them from conda-forge."""

import asyncio
import fcntl
import glob
import os
import pwd
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import platformdirs

from aroundu.local.errors import StartupError

Version = tuple[int, int]


def cache_dir() -> Path:
    if chosen := os.environ.get("AROUNDU_CACHE_DIR"):
        return Path(chosen).expanduser().resolve()
    # Root's home is closed to the unprivileged user who runs PostgreSQL.
    if os.geteuid() == 0:
        return Path("/var/cache/aroundu")
    return platformdirs.user_cache_path("aroundu")


def run_as(account: pwd.struct_passwd | None) -> dict[str, Any]:
    """Arguments for `subprocess` that run a program as `account`, or as ourselves."""
    if account is None:
        return {}
    return {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": [], "cwd": "/"}


def version_of(program: Path, account: pwd.struct_passwd | None = None) -> Version | None:
    """None if the program is missing or that account cannot run it."""
    try:
        answer = subprocess.run(
            [program, "--version"], capture_output=True, text=True, timeout=30, **run_as(account)
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    found = re.search(r"(?:\) |v=)(\d+)(?:\.(\d+))?", answer.stdout)
    return (int(found[1]), int(found[2] or 0)) if found else None


def locate(
    name: str,
    *,
    suits: Callable[[Path], bool],
    package: str,
    series: str,
    usual_folders: tuple[str, ...] = (),
) -> Path:
    """The first `name` that suits: on PATH, in a usual folder, or from conda-forge's `package`."""
    prefix = cache_dir() / f"{package}-{series}"
    folders = os.get_exec_path()
    for pattern in usual_folders:
        folders += sorted(glob.glob(pattern), reverse=True)
    for folder in folders:
        if (found := shutil.which(name, path=folder)) and suits(Path(found).absolute()):
            return Path(found).absolute()

    program = prefix / "bin" / name
    try:
        _install_once(f"{package} {series}.*", prefix)
    except Exception as error:  # rattler's errors share no base class
        raise StartupError(
            f"No suitable {name} is installed, and installing {package} {series} from conda-forge "
            f"into {prefix} failed: {error}\nInstall it with your system's package manager, "
            "or set DATABASE_URL and REDIS_URL to servers of your own."
        ) from error
    if not suits(program):
        raise StartupError(
            f"Cannot run {program}. Delete {prefix} to install it again, "
            "or set AROUNDU_CACHE_DIR to a folder that every user can read."
        )
    return program


def _install_once(spec: str, prefix: Path) -> None:
    complete = prefix / ".complete"
    if complete.exists():
        return
    umask = os.umask(0o022)
    try:
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with (prefix.parent / "install.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not complete.exists():
                print(f"Downloading {spec} from conda-forge into {prefix} ...", file=sys.stderr)
                shutil.rmtree(prefix, ignore_errors=True)
                asyncio.run(_install(spec, prefix))
                complete.touch()
    finally:
        os.umask(umask)


async def _install(spec: str, prefix: Path) -> None:
    import rattler  # Large, and needed once in a machine's life.

    downloads = prefix.parent / "downloads"
    records = await rattler.solve(
        ["conda-forge"],
        [spec],
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads / "packages", show_progress=False)
