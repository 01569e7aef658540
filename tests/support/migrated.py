"""A cluster with every migration applied, kept between runs: a copy is much quicker to make."""

import fcntl
import hashlib
import re
import shutil
import sys
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from django.apps import apps
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from aroundu.local import programs
from tests.support.stack import CHECKOUT

OWN_IMPORT = re.compile(r"^\s*(?:from|import) ((?:aroundu|jobs|enrichment)[\w.]*)", re.MULTILINE)
KEEP_SECONDS = 3600


def start(postgres):
    """Starts the server that Django is set to use, as `migrate` would leave it."""
    shelf = programs.cache_dir() / "test-clusters"
    shelf.mkdir(parents=True, exist_ok=True)
    kept = shelf / _digest(postgres)
    with kept.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if kept.exists():
            kept.touch()
            shutil.copytree(kept, postgres.folder)
        else:
            _drop_unused(shelf)
            _migrate(postgres)
            draft = shelf / f"{kept.name}.{postgres.data.name}"
            shutil.copytree(postgres.folder, draft).rename(kept)
    postgres.start()
    # What this installs, such as the schedules, comes from code that the digest leaves out.
    emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)


def _migrate(postgres):
    with postgres:
        executor = MigrationExecutor(connection)
        executor.migrate(executor.loader.graph.leaf_nodes())
        connection.close()
        connection.close_pool()


def _drop_unused(shelf):
    for path in shelf.iterdir():
        with suppress(FileNotFoundError):  # Another run may be dropping it too.
            if path.stat().st_mtime < time.time() - KEEP_SECONDS:
                shutil.rmtree(path) if path.is_dir() else path.unlink()


def _digest(postgres):
    """Of the migrations, the SQL beside them, our modules that they import, and the programs."""
    paths = {CHECKOUT / "constraints.txt", Path(__file__), postgres.bin_dir / "pg_ctl"}
    for app in apps.get_app_configs():
        for path in Path(app.path).glob("migrations/**/*"):
            if path.is_file() and path.suffix != ".pyc":
                paths.add(path)
            if path.suffix == ".py":
                paths |= {Path(find_spec(m).origin) for m in OWN_IMPORT.findall(path.read_text())}
    contents = sorted(path.name.encode() + path.read_bytes() for path in paths)
    return hashlib.sha256(b"".join([sys.version.encode(), *contents])).hexdigest()[:20]
