"""Times the admin's home page on a site that was just upgraded: `python -m benchmarks.overview`.

All of the site's jobs fall in the weeks shown, and no worker runs.
"""

import argparse
import re
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from benchmarks.feed import report
from benchmarks.feed.site import POSTGRES_SETTINGS
from benchmarks.servers import own_servers
from benchmarks.upgrade import upgrade
from tests.support.tour import PASSWORD
from tests.upgrade.visitors import Admin

OPENINGS = 20
_EVER_POSTED = "SELECT count(*) FROM job_events WHERE action = 'POSTED'"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.overview", description=__doc__)
    parser.add_argument("--jobs", type=int, nargs="+", default=[10_000, 1_000_000])
    parser.add_argument("--data", type=Path, help="keep the databases here, for another run")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        rows = [measure((options.data or Path(scratch)) / str(n), n) for n in options.jobs]
    header = ["Jobs shown", "First opening", "Later ones", "`migrate`, with its count"]
    report.table("Milliseconds", header, rows)


def measure(folder: Path, jobs: int) -> list[object]:
    if not (folder / "upgraded").exists():
        upgrade(folder, jobs)
    env = {
        "ALLOWED_HOSTS": "127.0.0.1,localhost",
        "HTTPS_ONLY": "false",
        "STAFF_TWO_FACTOR": "false",
    }
    with own_servers(env, folder=folder / "upgraded", postgres_settings=POSTGRES_SETTINGS) as site:
        with site.postgres.connect() as connection:
            connection.execute("DELETE FROM figures_snapshot")
            connection.execute("DELETE FROM authenticators")  # An earlier benchmark's.
            [(stored,)] = connection.execute(_EVER_POSTED)
        migrating = milliseconds(lambda: site.stack.run("migrate", timeout=600).check_returncode())
        admin = Admin(site.stack.web())
        # Unlike `log_in`, this does not open the home page.
        admin.submit("login/", username="staff@example.com", password=PASSWORD)
        first, *later = [milliseconds(lambda: admin.page("")) for _ in range(OPENINGS + 1)]
        shown = jobs_shown(admin.page(""))
    if shown != stored:
        raise SystemExit(f"The page shows {shown:,} of {stored:,} jobs.")
    return [f"{shown:,}", first, median(later), migrating]


def jobs_shown(page: str) -> int:
    """The sum of the first table's first column."""
    cells = re.findall(r"</th><td>([\d,]+)</td>", page.partition("</tbody>")[0])
    return sum(int(cell.replace(",", "")) for cell in cells)


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


if __name__ == "__main__":
    main()
