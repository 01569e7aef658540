from argparse import ArgumentParser
from datetime import datetime
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db.models import Q
from django.utils import timezone

from aroundu.accounts.services.users import active_client
from aroundu.core import clock
from aroundu.core.admin.site import is_id
from aroundu.core.errors import Refusal
from jobs.integrations.keys import issuing
from jobs.integrations.models import ApiKey


class Command(BaseCommand):
    help = "Create, list or revoke the keys with which other systems call the API."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        create = actions.add_parser("create", help="print a new key, once, as the last line")
        create.add_argument("--name", required=True, help="the system that will use it")
        owner = create.add_mutually_exclusive_group(required=True)
        owner.add_argument("--client", metavar="EMAIL", help="it acts as this client")
        owner.add_argument("--operator", action="store_true", help="it reads every event")
        actions.add_parser("list", help="show every key, without its secret")
        revoke = actions.add_parser("revoke", help="end a key at once")
        revoke.add_argument("key", help="its id or name, as `list` shows them, or the key itself")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        try:
            if action == "create":
                self._create(options["name"], options["client"])
            elif action == "revoke":
                self._revoke(options["key"].strip())
            else:
                self._list()
        except Refusal as refusal:
            raise CommandError(refusal.detail) from None

    def _create(self, name: str, email: str | None) -> None:
        client = None if email is None else active_client(email)
        key, secret = issuing.create(name=name, client=client)
        self.stdout.write(f"Key {key.pk}, for {client or 'an operator'}. It is shown only now:")
        self.stdout.write(secret)

    def _list(self) -> None:
        self.stdout.write("id\tstarts with\tname\towner\tcreated\tlast used\trevoked")
        for key in ApiKey.objects.select_related("client").order_by("pk"):
            times = map(_time, (key.created_at, key.last_used_at, key.revoked_at))
            cells = [key.pk, key.prefix, key.name, key.client or "operator", *times]
            self.stdout.write("\t".join(map(str, cells)))

    def _revoke(self, given: str) -> None:
        named = Q(name=given, revoked_at=None) | Q(prefix=given) | Q(digest=issuing.digest(given))
        wanted = Q(pk=given) if is_id(given) else named
        keys = list(ApiKey.objects.filter(wanted)) if given.isprintable() else []
        if len(keys) != 1:
            problem = f"{len(keys)} keys have that name" if keys else "There is no such key"
            raise CommandError(f"{problem}. Give an id from `aroundu api_key list`.")
        issuing.revoke(key=keys[0], now=timezone.now())
        self.stdout.write(f"Key {keys[0].pk} is revoked.")


def _time(moment: datetime | None) -> str:
    return clock.iso(moment) if moment else "-"
