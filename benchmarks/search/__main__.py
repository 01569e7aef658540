"""How well and how quickly `search` finds jobs: `python -m benchmarks.search`."""

import argparse
import shutil
import tempfile
from pathlib import Path

from benchmarks.search import recall, speed, writes


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.search", description=__doc__)
    parser.add_argument("--data", type=Path, help="keep the databases here, for another run")
    parts = parser.add_subparsers(dest="part", required=True)
    part = parts.add_parser("recall", help=recall.__doc__)
    part.add_argument("file", type=Path, nargs="?", help="for import_jobs; else five languages")
    part.add_argument("--searches", type=int, default=400, help="of each kind")
    part.add_argument("--list", action="store_true", help="each everyday word's results")
    part = parts.add_parser("speed", help=speed.__doc__)
    part.add_argument("--jobs", type=int, default=1_000_000)
    part.add_argument("--searches", type=int, default=100, help="of each kind; 0 only loads")
    part.add_argument("--meilisearch", default="meilisearch", help="the program")
    part = parts.add_parser("writes", help=writes.__doc__)
    part.add_argument("commit")
    part.add_argument("--jobs", type=int, default=20_000, help="imported in each round")
    part.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        data = options.data or Path(scratch)
        if options.part == "recall":
            recall.run(data / "recall", options.file, options.searches, listing=options.list)
        elif options.part == "writes":
            writes.run(data / "writes", options.commit, options.jobs, options.rounds)
        elif program := shutil.which(options.meilisearch):
            speed.run(
                data / str(options.jobs),
                options.jobs,
                options.searches,
                str(Path(program).resolve()),
            )
        else:
            parser.error("Meilisearch is not on PATH. Name the program with --meilisearch.")


if __name__ == "__main__":
    main()
