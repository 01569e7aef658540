"""Comparing users' text in any case. SQL has the same `fold_case`, whatever the locale."""

import unicodedata
from typing import Any

from django.db import models

_DOTTED_I = "i\N{COMBINING DOT ABOVE}"


def fold_case(text: str) -> str:
    """What is equal for texts that differ only in case. It keeps accents, and is not for showing.

    I is the capital of both i and the Turkish dotless i, so these and İ are one letter here.
    """
    folded = unicodedata.normalize("NFKC", text).casefold()
    return unicodedata.normalize("NFKC", folded.replace("ı", "i").replace(_DOTTED_I, "i"))


def lower_case(text: str) -> str:
    """Lower case as it is written, with ß and the Greek final ς."""
    text = unicodedata.normalize("NFC", text)
    if "İ" in text or "ı" in text:
        text = text.replace("I", "ı")
    return unicodedata.normalize("NFC", text.lower().replace(_DOTTED_I, "i"))


@models.CharField.register_lookup
@models.TextField.register_lookup
class ContainsInAnyCase(models.Lookup):
    """In place of `icontains`, which knows only the letters of the database's locale."""

    lookup_name = "contains_in_any_case"

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        text, text_params = self.process_lhs(compiler, connection)
        part, part_params = self.process_rhs(compiler, connection)
        return f"strpos(fold_case({text}), fold_case({part})) > 0", (*text_params, *part_params)


def in_any_case(*fields: str) -> list[str]:
    """For an admin's `search_fields`."""
    return [f"{field}__{ContainsInAnyCase.lookup_name}" for field in fields]
