from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import transaction
from django.db.models import Func

from aroundu.accounts import email_addresses
from aroundu.accounts.models import User
from aroundu.accounts.services import passwords
from aroundu.core.postgres.batches import in_batches

BATCH = 1000


class Command(BaseCommand):
    help = "End every token, socket and admin session of one user, or of everyone."

    def add_arguments(self, parser: ArgumentParser) -> None:
        who = parser.add_mutually_exclusive_group(required=True)
        who.add_argument("email", nargs="?", help="The user to sign out.")
        who.add_argument("--all", action="store_true", dest="everyone", help="Sign everyone out.")

    def handle(self, *args: Any, email: str | None, everyone: bool, **options: Any) -> None:
        users = (
            User.objects.all()
            if everyone
            else User.objects.filter(email=email_addresses.stored(str(email)))
        )
        if not everyone and not users.exists():
            raise CommandError(f"No user has the email {email}.")
        raised = Func("token_version", function="version_after")
        # Each batch commits, so that no request waits long for its user's row.
        count = sum(batch.update(token_version=raised) for batch in in_batches(users, BATCH))
        # Signing everyone out follows a restore, and casts no doubt on what their logins set up.
        if not everyone:
            with transaction.atomic():
                for switch_off in passwords.on_sign_out:
                    switch_off(user=users.get())
        self.stdout.write(f"Users signed out: {count}")
