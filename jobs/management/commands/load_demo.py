import shlex
from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from aroundu.accounts.tokens import issue_access
from aroundu.core import clock
from aroundu.core.errors import Conflict
from jobs.demo import accounts, city, load_demo

TOKEN_LIFETIME = timedelta(days=1)

GUIDE = """\
{open_jobs} sample jobs are open in {city} ({added_jobs} added now).

  Client  {client}  {public_password}
  Worker  {worker}  {public_password}
  Staff   {staff}   {staff_password}

Sign in on the map at {url}/, in the API browser at {url}/api/docs, or as staff at {url}/admin/"""
SUSPENDED = "\n{} is suspended, and cannot sign in until staff reinstate it."
FEED = """
The jobs nearest to the sample worker (the token lasts a day):

  curl -sS -H 'Authorization: Bearer {token}' {feed_url}"""


class Command(BaseCommand):
    help = "Load sample accounts, jobs and places once, and print how to use them."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--base-url", default="http://127.0.0.1:8000", help="where the server answers"
        )

    def handle(self, *args: Any, base_url: str, **options: Any) -> None:
        if not base_url.startswith(("http://", "https://")):
            raise CommandError("--base-url must begin with http:// or https://.")
        try:
            demo = load_demo(now=clock.now_in_milliseconds())
        except Conflict as refusal:
            raise CommandError(refusal.detail) from None
        url = base_url.rstrip("/")
        guide = GUIDE.format(
            open_jobs=demo.open_jobs,
            added_jobs=demo.added_jobs,
            city=city.CITY,
            public_password=accounts.PUBLIC_PASSWORD,
            staff_password=accounts.staff_password(),
            url=url,
            **demo.users._asdict(),
        )
        self.stdout.write(guide)
        for user in demo.users:
            if not user.is_active:
                self.stdout.write(SUSPENDED.format(user))
        if demo.users.worker.is_active:
            token = issue_access(demo.users.worker, TOKEN_LIFETIME)
            feed_url = shlex.quote(f"{url}/api/v1/worker/feed?radius=5")
            self.stdout.write(FEED.format(token=token, feed_url=feed_url))
