"""Programs that only some tests need: found, or else fetched into the cache without root."""

import fcntl
import re
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from aroundu.local import programs

DEBIAN_KEYS = "/usr/share/keyrings/debian-archive-keyring.gpg"


class Missing(Exception):
    pass


def valkey():
    name = "valkey-server"
    return programs.locate(name, suits=programs.version_of, package=name, series="9")


def pgbouncer():
    """conda-forge has none, so this unpacks the system's package. Installing would start it."""
    if found := shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin"):
        return Path(found)
    return _unpacked("pgbouncer")


def recent_pgbouncer():
    """One that keeps prepared statements: the usual one if it does, or else Debian 13's."""
    usual = pgbouncer()
    return usual if keeps_statements(usual) else _unpacked("pgbouncer", debian_release="trixie")


def keeps_statements(pgbouncer):
    """From 1.24 on, it keeps clients' prepared statements unless told not to."""
    said = subprocess.check_output([pgbouncer, "--version"], text=True)
    return tuple(map(int, said.split()[1].split(".")[:2])) >= (1, 24)


def _unpacked(package, debian_release=None):
    prefix = programs.cache_dir() / "-".join(filter(None, [package, debian_release]))
    prefix.mkdir(parents=True, exist_ok=True)
    with (prefix / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / "run").exists():
            try:
                _unpack(package, prefix, debian_release)
            except (OSError, subprocess.CalledProcessError) as error:
                raise Missing(
                    f"Put a recent `{package}` on PATH. Fetching failed: {error}"
                ) from error
    return prefix / "run"


def _unpack(package, prefix, debian_release):
    """With the libraries that this machine lacks, and a script `run` that starts it."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "lists/partial").mkdir(parents=True)
        options = ["-o", f"Dir::State::Lists={scratch}/lists", "-o", f"Dir::Cache={scratch}"]

        def apt(*arguments):
            command = ["apt-get", *options, *arguments]
            return subprocess.check_output(
                command, cwd=scratch, text=True, stderr=subprocess.DEVNULL
            )

        if debian_release:
            mirrors = apt("indextargets", "--no-release-info", "--format", "$(REPO_URI)").split()
            options += _as_a_bare_system_of(debian_release, mirrors, Path(scratch))
        apt("update")
        plan = apt("install", "--simulate", "--no-install-recommends", package)
        apt("download", package, *re.findall(r"^Inst (lib\S+|zlib\S+)", plan, re.MULTILINE))
        for archive in Path(scratch).glob("*.deb"):
            subprocess.check_call(["dpkg", "--extract", archive, prefix])
    libraries = shlex.quote(":".join({str(each.parent) for each in prefix.rglob("lib*.so*")}))
    # Another release's C library works only with its own loader.
    command = [*sorted(prefix.glob("usr/lib/*/ld-linux*"))[:1], prefix / "usr/sbin" / package]
    program = shlex.join(map(str, command))
    (prefix / "run").write_text(f'#!/bin/sh\nLD_LIBRARY_PATH={libraries} exec {program} "$@"\n')
    (prefix / "run").chmod(0o755)


def _as_a_bare_system_of(release, mirrors, folder):
    """Options for apt: only that release, from this machine's mirror, and nothing installed."""
    mirror = next((each for each in mirrors if each.endswith("/debian/")), None)
    if not mirror:
        raise OSError("apt has no Debian mirror.")
    (folder / "sources.list").write_text(f"deb [signed-by={DEBIAN_KEYS}] {mirror} {release} main\n")
    (folder / "status").touch()
    return [
        *("-o", f"Dir::Etc::SourceList={folder}/sources.list", "-o", "Dir::Etc::SourceParts=-"),
        *("-o", f"Dir::State::Status={folder}/status"),
    ]
