"""Sentences for users, in the language that is active.

None is active in the admin, in commands and in tasks. They get the English of the source.
"""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from babel.numbers import format_decimal
from django.utils.functional import lazy

from aroundu.core import brand
from aroundu.core.languages.loading import SOURCE, Language, best_for, load, offered, or_default
from aroundu.core.languages.po import PLACEHOLDER

__all__ = ["offered", "or_default"]

# An `Accept-Language` header, or one code. It is parsed only if a sentence is needed.
_wanted: ContextVar[str | None] = ContextVar("wanted_languages", default=None)

_AGAINST = {"ltr": {"R", "AL"}, "rtl": {"L"}}


def t(sentence: str, /, **values: object) -> str:
    """A whole sentence, with `{name}` for each value. `{site}` needs none."""
    language = active()
    return _filled(language.sentence(sentence) if language else sentence, values)


def tn(one: str, many: str, count: int, /, **values: object) -> str:
    """A sentence whose form depends on `{count}`."""
    language = active()
    form = language.plural(one, many, count) if language else one if count == 1 else many
    return _filled(form, {"count": number(count), **values})


# For a sentence that is written before its reader is known, such as a class's attribute.
t_lazy = lazy(t, str)
tn_lazy = lazy(tn, str)


def for_staff(text: str) -> str:
    """Marks a refusal that only the admin or a command can meet. It stays in English."""
    return text


def in_default(sentence: object) -> str:
    """A lazy sentence in the site's default language, for text that is stored for any reader."""
    with using(""):
        return str(sentence)


def current() -> str:
    return best_for(_wanted.get() or "")


def active() -> Language | None:
    return None if _wanted.get() is None else load(current())


@contextmanager
def using(code: str | None) -> Iterator[None]:
    """A code that is blank or not offered means the default, and None the source's English."""
    previous = _wanted.set(code)
    try:
        yield
    finally:
        _wanted.reset(previous)


def number(value: float) -> str:
    language = active()
    return format_decimal(value, locale=language.locale if language else SOURCE)


def isolated(text: str) -> str:
    """Keeps text that runs the other way from reordering the words around it."""
    language = active()
    if language and _AGAINST[language.direction] & set(map(unicodedata.bidirectional, text)):
        return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text


def _filled(sentence: str, values: dict[str, object]) -> str:
    """A placeholder with no value stays, as DRF fills in those of a field's messages."""
    if "{site}" in sentence:
        values = {"site": brand.current().name, **values}
    return PLACEHOLDER.sub(
        lambda found: isolated(str(values[found[1]])) if found[1] in values else found[0], sentence
    )
