"""Unknown fields are ignored, but one that was meant to hide a job would leave a home in view."""

import re
from collections.abc import Collection
from difflib import SequenceMatcher
from typing import Any

from aroundu.core.errors import Invalid
from aroundu.core.languages import t
from jobs.hiring import locations

FLAG = "hideExactLocation"
_WORDS_FOR_HIDING = {
    *("hide", "hides", "hidden", "hiding", "exact", "approximate", "blur", "fuzzy", "mask"),
    *("obscure", "private", "privacy", "public", "secret", "visible", "visibility"),
}


def refuse_lookalikes(body: Any, *, known: Collection[str]) -> None:
    """Looks among the body's own fields, and those of its locations."""
    if not isinstance(body, dict):
        return
    unknown = {name: name for name in body if name not in known}
    for field in locations.NAMES:
        if isinstance(location := body.get(field), dict):
            unknown |= {f"{field}.{name}": name for name in location}
    for attr, name in unknown.items():
        if _seems_to_hide(name[:50]):
            detail = t(
                "There is no such field. To hide where the job is, send {flag}: true. "
                'To keep it for invited workers, send visibility: "PRIVATE".',
                flag=FLAG,
            )
            raise Invalid("unknown_field", detail, attr[:60])


def _seems_to_hide(name: str) -> bool:
    words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)]
    is_misspelt = any(
        SequenceMatcher(None, "".join(words), field.lower()).ratio() >= 0.75
        for field in (FLAG, "visibility")
    )
    return is_misspelt or not _WORDS_FOR_HIDING.isdisjoint(words)
