from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from aroundu.core.files import BadFile, ReadOptions, Table, flags
from enrichment.catalog.columns import VENUE_COLUMNS
from enrichment.evaluation import BadCases, Outcome, Part, Score, Withheld, evaluate, read_cases
from enrichment.evaluation.cases import LABELLED_COLUMNS, read_labelled_places
from enrichment.evaluation.trial_catalog import read_venues

BAD_FILE_EXIT_CODE = 2


class Command(BaseCommand):
    help = (
        "Measures the matcher's precision and recall on labelled cases, for the site of their "
        "expected links. "
        "Exits 1 below a minimum, and 2 for a bad file."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            type=Path,
            help='JSON Lines, each with "place", "results" and "expected"; '
            "with --venues, any file as for resolve_places that has a column expected",
        )
        parser.add_argument(
            "--venues",
            type=Path,
            help="a file as for import_venues. Each place is searched for in it, "
            'and needs no "results". The stored catalog is neither read nor changed',
        )
        flags.add_to(parser)
        for flag, metavar in (("column", "NAME=THEIRS"), ("default", "NAME=VALUE")):
            parser.add_argument(
                f"--venues-{flag}",
                action="append",
                metavar=metavar,
                help=f"--{flag} for the venues",
            )
        parser.add_argument(
            "--withhold",
            action="append",
            choices=[field.value for field in Withheld],
            default=[],
            help="score as if the files lacked this; may be repeated",
        )
        parser.add_argument(
            "--part",
            choices=[part.value for part in Part],
            default=Part.ALL.value,
            help="held-out is a third of the cases, chosen by a hash of the name, "
            "or with --venues of the placeId",
        )
        parser.add_argument("--show-errors", action="store_true", help="explain each wrong answer")
        parser.add_argument("--min-precision", type=_share, default=0.0, metavar="0..1")
        parser.add_argument("--min-recall", type=_share, default=0.0, metavar="0..1")

    def handle(self, *args: Any, **options: Any) -> None:
        score = self._score(options)
        if options["show_errors"]:
            for outcome in score.errors:
                self._explain(outcome)
        right = score.right_links
        self._say(f"Cases: {score.cases} ({options['part']})")
        self._say(f"Precision: {_shown(score.precision)} ({right} of {score.given_links} given)")
        self._say(f"Recall: {_shown(score.recall)} ({right} of {score.expected_links} expected)")
        shortfalls = [
            f"The {name} is {_shown(value)}, and must be at least {options[f'min_{name}']}."
            for name, value in (("precision", score.precision), ("recall", score.recall))
            if (value or 0) < options[f"min_{name}"]
        ]
        if shortfalls:
            raise CommandError(" ".join(shortfalls))

    def _score(self, options: dict[str, Any]) -> Score:
        path, skip = options["file"], options["skip_bad_rows"]
        score = partial(
            evaluate, part=Part(options["part"]), withheld=list(map(Withheld, options["withhold"]))
        )
        if options["venues"] is None:
            if options["column"] or options["default"]:
                raise CommandError("--column and --default are for a file of places: add --venues.")
            with self._reading(path) as skipped:
                return score(cases=read_cases(path, skipped=skipped if skip else None))
        with self._reading(path) as skipped:
            places = Table(path, LABELLED_COLUMNS, flags.read_options(options, LABELLED_COLUMNS))
            cases = read_labelled_places(places)
            skipped += places.problems.skipped()
        venue_options = ReadOptions(
            file_names=flags.by_column("--venues-column", options["venues_column"], VENUE_COLUMNS),
            defaults=flags.by_column("--venues-default", options["venues_default"], VENUE_COLUMNS),
            skip_bad_rows=skip,
            flag_prefix="--venues-",
        )
        with self._reading(options["venues"]) as skipped:
            venues = Table(options["venues"], VENUE_COLUMNS, venue_options)
            listed = read_venues(venues)
            skipped += venues.problems.skipped()
        with self._reading(path):
            return score(cases=cases, venues=listed)

    @contextmanager
    def _reading(self, path: Path) -> Iterator[list[str]]:
        """Names the file in an error, and prints the notes on rows that were skipped."""
        skipped: list[str] = []
        try:
            yield skipped
        except (BadCases, BadFile) as error:
            message = f"Cannot use {path}. {error}"
            raise CommandError(message, returncode=BAD_FILE_EXIT_CODE) from None
        if skipped:
            self._say("\n".join([f"Not used from {path}:", *skipped]))

    def _explain(self, outcome: Outcome) -> None:
        case, verdict = outcome.case, outcome.verdict
        problem = "wrong link" if verdict.url else "missed link"
        self._say(f"Line {case.line}: {problem} for {case.place.name!r} in {case.place.city!r}")
        self._say(f"  expected: {case.expected or 'no link'}")
        self._say(f"  answered: {verdict.url or 'no link'} ({verdict.reason})")
        for candidate in verdict.candidates:
            self._say(f"    {candidate.score:.2f} {candidate.title!r}: {candidate.reason}")

    def _say(self, line: str) -> None:
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        self.stdout.write(line.encode(encoding, "backslashreplace").decode(encoding))


def _shown(share: float | None) -> str:
    return "undefined" if share is None else f"{share:.3f}"


def _share(text: str) -> float:
    try:
        if 0 <= (share := float(text)) <= 1:
            return share
    except ValueError:
        pass
    raise ArgumentTypeError("give a number from 0 to 1, such as 0.98")
