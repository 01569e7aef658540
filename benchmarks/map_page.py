"""Requests and markers for each pan of the page's map: `python -m benchmarks.map_page`."""

import argparse
import json
import tempfile
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.feed import report
from benchmarks.feed.site import Site
from tests.webclient.chromium import launch

BERLIN = "52.52,13.405"
ZOOMS = {"The world": 2, "Europe": 4, "A country": 7, "A city": 11, "Streets": 15, "A street": 17}
PANS = 4
SETTLE_MS = 600
MAP = "**/worker/map?*"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.map_page", description=__doc__)
    parser.add_argument("--jobs", type=int, default=1_000_000)
    parser.add_argument("--data", type=Path, help="keep the databases here, for another run")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as scratch,
        Site((options.data or Path(scratch)) / str(options.jobs), options.jobs) as site,
    ):
        if not site.is_filled:
            site.fill()
        url, rows = site.stack.sockets().url, []
        tokens = json.dumps(json.dumps({"access": site.worker_tokens[0], "refresh": "unused"}))
        with launch() as browser:
            for view, zoom in ZOOMS.items():
                page = browser.new_page(viewport={"width": 1280, "height": 800})
                page.add_init_script(f"sessionStorage['aroundu:tokens'] = {tokens}")
                with page.expect_response(MAP):
                    page.goto(f"{url}/#/?view={BERLIN},{zoom}")
                page.wait_for_timeout(SETTLE_MS)
                rows.append([view, *map(max, zip(*_pans(page), strict=True))])
                page.close()
    report.table(f"The most in {PANS} pans", ["View", "Requests", "Markers"], rows)
    report.at_most(1, max(row[1] for row in rows), "Requests for a pan")
    report.at_most(300, max(row[2] for row in rows), "Markers")


def _pans(page: Page) -> list[tuple[int, int]]:
    asked: list[str] = []
    page.on("request", lambda request: asked.append(request.url))
    counts = []
    for _ in range(PANS):
        asked.clear()
        with page.expect_response(MAP):
            page.mouse.move(1100, 600)
            page.mouse.down()
            page.mouse.move(1040, 570, steps=4)
            page.mouse.up()
        page.wait_for_timeout(SETTLE_MS)
        requests = sum("/worker/map" in url for url in asked)
        counts.append((requests, page.locator(".cluster, .price-tag").count()))
    return counts


if __name__ == "__main__":
    main()
