"""Sentences for users, in the language that is active."""

from django.utils import translation
from django.utils.functional import lazy


def t(sentence: str, /, **values: object) -> str:
    """A whole sentence, with `{name}` for each value."""
    return translation.gettext(sentence).format(**values)


def tn(one: str, many: str, count: int, /, **values: object) -> str:
    """A sentence whose form depends on `{count}`."""
    return translation.ngettext(one, many, count).format(count=count, **values)


# For a sentence that is written before its reader is known, such as a class's attribute.
t_lazy = lazy(t, str)
