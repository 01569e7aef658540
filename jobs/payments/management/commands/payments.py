from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from aroundu.core.errors import Refusal
from jobs.payments import reconciling, sdk
from jobs.payments.trial import Trial


class Command(BaseCommand):
    help = "Compare the ledger with Stripe, or try the main scenarios with a test key."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        reconcile = actions.add_parser(
            "reconcile", help="list differences; exit 1 if there are any"
        )
        reconcile.add_argument("--days", type=_days, help="only those first asked for in DAYS")
        reconcile.add_argument(
            "--mend", action="store_true", help="have the workers enter what the ledger lacks"
        )
        trial = actions.add_parser("try", help="move test money, with you on Stripe's pages")
        trial.add_argument("--currency", default="EUR", help="EUR by default")
        trial.add_argument("--account", default="", help="a worker's, from an earlier try")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if not sdk.is_configured():
            raise CommandError("STRIPE_SECRET_KEY is not set.", returncode=2)
        try:
            if action == "try":
                Trial(options["currency"].strip().upper(), self._say).run(options["account"])
                self._say("Every scenario passed. Webhooks were not tried.")
            else:
                self._reconcile(options["days"], options["mend"])
        except Refusal as refusal:
            raise CommandError(refusal.detail) from None
        except sdk.Failure as failure:
            raise CommandError(f"Stripe: {failure}", returncode=2) from None

    def _reconcile(self, days: int | None, mend: bool) -> None:
        objects, differences = reconciling.compare(days=days, now=timezone.now())
        for reference, stripe_id, in_ledger, at_stripe in differences:
            self._say(f"{reference} {stripe_id}: {in_ledger} in the ledger, {at_stripe} at Stripe")
        self._say(f"Compared {objects:,} of Stripe's objects. Differences: {len(differences):,}.")
        if differences and mend:
            reconciling.mend(differences)
            raise CommandError("Each is being mended, or will be an incident in the admin.")
        if differences:
            raise CommandError("The ledger differs. Run it again with --mend.")

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _days(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 3650):
        raise ArgumentTypeError(f"{text!r} is not a number of days from 1 to 3650")
    return int(text)
