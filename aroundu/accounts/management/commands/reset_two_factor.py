from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from aroundu.accounts import email_addresses
from aroundu.accounts.models import User
from aroundu.accounts.services import two_factor


class Command(BaseCommand):
    help = "Forget a member of staff's authenticator app and recovery codes, and sign them out."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email", help="Whose to reset.")

    def handle(self, *args: Any, email: str, **options: Any) -> None:
        user = User.objects.filter(email=email_addresses.stored(email)).first()
        if user is None:
            raise CommandError(f"No user has the email {email}.")
        if two_factor.authenticator_of(user) is None:
            self.stdout.write(f"{user.email} has set up no app, so there is nothing to reset.")
            return
        two_factor.reset(user=user)
        self.stdout.write(f"{user.email} is signed out, and sets up an app at their next login.")
