"""Reading one gettext `.po` file, and refusing one that could go wrong later."""

import gettext
import re
from collections.abc import Iterable
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po
from django.core.exceptions import ImproperlyConfigured

PLACEHOLDER = re.compile(r"\{([A-Za-z_]\w*)\}", re.ASCII)
# Babel takes the first and the last character of a text for its quotes, whatever they are.
_LINE = re.compile(r'(#.*|(msg(ctxt|id|id_plural|str|str\[\d\]) +)?"([^"\\]|\\[\\"nrt])*")?')
# Babel refuses some forms of these that translators' tools write. A file's name is its language.
_UNUSED = re.compile(r'#~\|.*|#-.*|"(POT-Creation-Date|PO-Revision-Date|Language):.*\\n"')

# The form that each count from 0 to 199 takes. Larger counts go by their last two digits.
Plurals = tuple[int, ...]


class BrokenCatalog(ImproperlyConfigured):
    def __init__(self, path: Path, line: int, problem: str) -> None:
        super().__init__(f"{path}, line {line}: {problem}")


def read(path: Path, locale: Locale) -> Catalog:
    lines = _lines(path)
    try:
        catalog = read_po(lines, locale, ignore_obsolete=True, abort_invalid=True)
        plurals = plurals_of(catalog)
    except PoFileError as error:
        raise BrokenCatalog(path, error.lineno + 1, str(error).rpartition(" on ")[0]) from None
    except (ValueError, ArithmeticError, RecursionError) as error:
        line = next((n for n, text in enumerate(lines, 1) if "Plural-Forms" in text), 1)
        raise BrokenCatalog(path, line, f"the header is wrong: {error}") from None
    _require_all_read(path, lines, catalog)
    for message in translated(catalog):
        if problem := problem_with(message, plurals):
            raise BrokenCatalog(path, message.lineno or 1, problem)
    return catalog


def _lines(path: Path) -> list[str]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BrokenCatalog(path, line, "save the file as UTF-8.") from None
    except OSError as error:
        raise ImproperlyConfigured(f"{path} cannot be read: {error.strerror}.") from None
    for number, text in enumerate(lines, 1):
        if not _LINE.fullmatch(text.strip()):
            problem = (
                "expected msgid or msgstr, and text in straight quotes, "
                'with \\" for a quote and \\\\ for a backslash.'
            )
            raise BrokenCatalog(path, number, problem)
    return ["" if _UNUSED.fullmatch(text.strip()) else text for text in lines]


def _require_all_read(path: Path, lines: list[str], catalog: Catalog) -> None:
    """Babel silently drops a second entry for a sentence, and a msgstr that has no msgid."""
    starts, previous = {message.lineno for message in catalog}, ""
    for number, line in enumerate(map(str.strip, lines), 1):
        keyword = line.partition(" ")[0]
        if keyword == "msgid" and previous and number not in starts:
            raise BrokenCatalog(path, number, "this msgid is in the file already.")
        if keyword == "msgstr" and previous != "msgid":
            raise BrokenCatalog(path, number, "this msgstr follows no msgid.")
        previous = keyword if keyword.startswith("msg") else previous


def plurals_of(catalog: Catalog) -> Plurals:
    rule = gettext.c2py(catalog.plural_expr)
    plurals = tuple(rule(count) for count in range(200))
    if not set(plurals) <= set(range(catalog.num_plurals)):
        raise ValueError("its plural rule gives more forms than nplurals")
    return plurals


def forms(text: str | Iterable[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def key_of(message: Message) -> str:
    """The English sentence or its singular, after any context, as gettext joins them."""
    english = forms(message.id)[0]
    return f"{message.context}\x04{english}" if message.context else english


def translated(catalog: Catalog) -> list[Message]:
    return [each for each in catalog if each.id and not each.fuzzy and any(forms(each.string))]


def placeholders(*texts: str) -> set[str]:
    return {name for text in texts for name in PLACEHOLDER.findall(text)}


def has_stray_brace(text: str) -> bool:
    """Such as `{name.attribute}`, which a library that calls `format` would follow."""
    return bool({"{", "}"} & set(PLACEHOLDER.sub("", text)))


def problem_with(message: Message, plurals: Plurals) -> str | None:
    needed = placeholders(*forms(message.id))
    for index, form in enumerate(forms(message.string)):
        if not form.strip():
            return f"msgstr[{index}] is empty." if message.pluralizable else "msgstr is blank."
        if has_stray_brace(form):
            return "braces may hold only a name, such as {count}."
        found = placeholders(form)
        # "A day" needs no number, but a form that also serves 21 does.
        if message.pluralizable and (plurals.count(index) <= 1 or "count" not in needed):
            found = found - {"count"} | needed & {"count"}
        if found != needed:
            return f"the translation has {_listed(found)}, but needs {_listed(needed)}."
    return None


def _listed(names: set[str]) -> str:
    return " ".join(f"{{{name}}}" for name in sorted(names)) or "no placeholder"
