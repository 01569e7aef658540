"""Times the upgrade of a large site from release 0.2: `python -m benchmarks.upgrade`."""

import argparse
import shutil
import subprocess
import tempfile
from pathlib import Path

from benchmarks.feed.site import Site, environment_of
from tests.support.tour import PASSWORD

RELEASE = "0ea45e2"
JOBS_FOR_EACH_HIRE, HIRES_FOR_EACH_BUSY_ONE = 10, 10

_BUSY_USERS = f"""
from django.contrib.auth.hashers import make_password
from aroundu.accounts.models import User

for who, role in [("busy-client", "CLIENT"), ("busy-worker", "WORKER"), ("staff", "CLIENT")]:
    User.objects.create(
        email=f"{{who}}@example.com", name="Sample User", role=role, is_staff=who == "staff",
        is_superuser=who == "staff", password=make_password("{PASSWORD}"))
"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.upgrade", description=__doc__)
    parser.add_argument("--jobs", type=int, default=1_000_000, help="and a tenth as many hires")
    parser.add_argument("--data", type=Path, help="keep the databases here, for another run")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        upgrade(options.data or Path(scratch), options.jobs)


def released_site(data: Path, jobs: int, commit: str = RELEASE) -> Site:
    return Site(data / "earlier", jobs, environment_of(commit, data / "source"))


def upgrade(data: Path, jobs: int, commit: str = RELEASE) -> None:
    """Leaves the release's site in `data / "earlier"`, and a migrated copy in `"upgraded"`."""
    with (earlier := released_site(data, jobs, commit)):
        if not earlier.is_filled:
            earlier.fill()
        if not earlier.sql("SELECT FROM bids LIMIT 1"):
            _add_hires(earlier, jobs // JOBS_FOR_EACH_HIRE)
    shutil.rmtree(data / "upgraded", ignore_errors=True)
    # Unlike shutil, it keeps the files' owner, which PostgreSQL insists on.
    subprocess.run(["cp", "-a", data / "earlier", data / "upgraded"], check=True)
    with Site(data / "upgraded", jobs, earlier.env) as site:
        for name in earlier.env:
            del site.stack.env[name]
        seconds = site.measure("migrate").seconds
        print(f"Migrating {jobs:,} open jobs and their past took {seconds:.0f} s.", flush=True)
        site.sql("VACUUM ANALYZE")


def _add_hires(site: Site, hires: int) -> None:
    site.shell(_BUSY_USERS)
    script = (Path(__file__).parent / "past_hires.sql").read_text()
    site.sql(script.format(hires=hires, busy=hires // HIRES_FOR_EACH_BUSY_ONE))
    site.sql("VACUUM ANALYZE")


if __name__ == "__main__":
    main()
