from contextlib import suppress
from typing import Any

from django.core.management.commands import check
from django.db import DatabaseError

from enrichment.backends import catalog


class Command(check.Command):
    def handle(self, *app_labels: Any, **options: Any) -> None:
        """An empty catalog is no system check: every command runs those, many with no database."""
        super().handle(*app_labels, **options)
        with suppress(DatabaseError):
            if notice := catalog.empty_notice():
                self.stdout.write(notice, self.style.WARNING)
