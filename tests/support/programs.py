"""Programs that only some tests need: found, or else fetched into the cache without root."""

import fcntl
import re
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from aroundu.local import programs


class Missing(Exception):
    pass


def valkey():
    name = "valkey-server"
    return programs.locate(name, suits=programs.version_of, package=name, series="9")


def pgbouncer():
    """conda-forge has none, so this unpacks the system's package. Installing would start it."""
    if found := shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin"):
        return Path(found)
    prefix = programs.cache_dir() / "pgbouncer"
    prefix.mkdir(parents=True, exist_ok=True)
    with (prefix / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / "run").exists():
            try:
                unpack("pgbouncer", prefix)
            except (OSError, subprocess.CalledProcessError) as error:
                raise Missing(f"Put `pgbouncer` on PATH. Fetching it failed: {error}") from error
    return prefix / "run"


def unpack(package, prefix):
    """With the libraries that this machine lacks, and a script `run` that starts it."""
    with tempfile.TemporaryDirectory() as scratch:

        def apt(*arguments):
            options = ["-o", f"Dir::State::Lists={scratch}", "-o", f"Dir::Cache={scratch}"]
            command = ["apt-get", *options, *arguments]
            return subprocess.check_output(
                command, cwd=scratch, text=True, stderr=subprocess.DEVNULL
            )

        Path(scratch, "partial").mkdir()
        apt("update")
        plan = apt("install", "--simulate", "--no-install-recommends", package)
        apt("download", package, *re.findall(r"^Inst (lib\S+)", plan, re.MULTILINE))
        for archive in Path(scratch).glob("*.deb"):
            subprocess.check_call(["dpkg", "--extract", archive, prefix])
    libraries = shlex.quote(":".join({str(each.parent) for each in prefix.rglob("lib*.so*")}))
    program = shlex.quote(str(prefix / "usr/sbin" / package))
    (prefix / "run").write_text(f'#!/bin/sh\nLD_LIBRARY_PATH={libraries} exec {program} "$@"\n')
    (prefix / "run").chmod(0o755)
