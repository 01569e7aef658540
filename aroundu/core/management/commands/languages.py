from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import BaseCommand, CommandError, CommandParser

from aroundu.core.languages import extraction, loading, po, writing


class Command(BaseCommand):
    help = "Start a language, list the sentences that one lacks, or update the shipped catalogs."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        start = actions.add_parser("start", help="Write CODE.po, or add new sentences to it.")
        start.add_argument("code", help="Such as sv or pt-BR.")
        missing = actions.add_parser("missing", help="List what is not translated. Fails if any.")
        missing.add_argument("codes", nargs="*", help="By default, every language offered.")
        actions.add_parser("update", help="For developers: read the sentences from the source.")

    def handle(self, *, action: str, **options: Any) -> None:
        try:
            if action == "start":
                self.start(loading.code_of(options["code"]))
            elif action == "missing":
                self.missing([*map(loading.code_of, options["codes"] or loading.offered())])
            else:
                self.update()
        except (ImproperlyConfigured, extraction.NotLiteral, ValueError, OSError) as error:
            raise CommandError(error) from None

    def start(self, code: str) -> None:
        if not settings.WORDING_DIR:
            raise CommandError("Set WORDING_DIR to the folder that is to hold your languages.")
        path = loading.own_files().get(code, Path(settings.WORDING_DIR) / f"{code}.po")
        path.write_text(writing.start(code), encoding="utf-8")
        self.stdout.write(f"Wrote {path}. Fill it in, and then restart every process.")

    def missing(self, codes: list[str]) -> None:
        messages, total = list(loading.source_catalog()), 0
        for code in codes:
            for message in writing.missing(code, messages):
                total += 1
                self.stdout.write(f"{code} lacks: {po.forms(message.id)[0]}")
            for message in writing.unused(code, messages):
                where = f"{loading.own_files()[code]}, line {message.lineno}"
                self.stdout.write(f"{where}: the product has no {po.forms(message.id)[0]!r}")
        if total:
            raise CommandError(f"Translations missing: {total:,}.")
        self.stdout.write("Every sentence is translated.")

    def update(self) -> None:
        messages = writing.messages_of(extraction.uses())
        writing.update_shipped(messages)
        self.stdout.write(f"The catalogs list {len(messages):,} sentences.")
