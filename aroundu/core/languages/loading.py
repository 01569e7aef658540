"""The languages offered, each with its shipped sentences and the operator's on top."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.signals import setting_changed
from django.dispatch import receiver
from django.utils.translation.trans_real import parse_accept_lang_header

from aroundu.core.languages import po

SHIPPED = Path(__file__).with_name("catalogs")
SOURCE = "en"


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    locale: Locale
    plurals: po.Plurals
    # By `po.key_of`.
    sentences: dict[str, str | tuple[str, ...]]

    @property
    def direction(self) -> str:
        return self.locale.text_direction

    def sentence(self, english: str) -> str:
        return po.forms(self.sentences.get(english, english))[0]

    def plural(self, one: str, many: str, count: int) -> str:
        forms = po.forms(self.sentences.get(one))
        form = self.plurals[abs(count) if abs(count) < 100 else 100 + abs(count) % 100]
        if form < len(forms):
            return forms[form]
        return one if count == 1 else many


def locale_of(code: str) -> Locale:
    try:
        return Locale.parse(code.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise ImproperlyConfigured(
            f"{code!r} is not the code of a language, such as sv or pt-BR."
        ) from None


def code_of(name: str) -> str:
    """`pt_br` is `pt-BR`."""
    return str(locale_of(name)).replace("_", "-")


@cache
def own_files() -> dict[str, Path]:
    """The operator's catalogs."""
    if not settings.WORDING_DIR:
        return {}
    folder = Path(settings.WORDING_DIR)
    if not folder.is_dir():
        raise ImproperlyConfigured(f"WORDING_DIR is {str(folder)!r}, which is not a folder.")
    # As Notepad saves it, while Windows hides the ending.
    for path in folder.glob("[!.]*.po.txt"):
        raise ImproperlyConfigured(f"{path} must end in .po.")
    files: dict[str, Path] = {}
    for path in sorted(folder.glob("[!.]*.[pP][oO]")):
        try:
            code = code_of(path.stem)
        except ImproperlyConfigured as error:
            raise ImproperlyConfigured(f"{path} must be named by its language: {error}") from None
        if files.setdefault(code, path) != path:
            raise ImproperlyConfigured(f"{files[code]} and {path} are one language. Keep one.")
    return files


def shipped_file(code: str) -> Path | None:
    """`de-AT` starts from `de`."""
    path = SHIPPED / f"{code.partition('-')[0]}.po"
    return path if path.exists() else None


@cache
def offered() -> tuple[str, ...]:
    """The first is the default."""
    at_hand = [SOURCE, *sorted(path.stem for path in SHIPPED.glob("*.po")), *own_files()]
    try:
        codes = tuple(dict.fromkeys(map(code_of, settings.OFFERED_LANGUAGES or at_hand)))
    except ImproperlyConfigured as error:
        raise ImproperlyConfigured(f"LANGUAGES: {error}") from None
    for code in codes:
        if not shipped_file(code) and code not in own_files():
            raise ImproperlyConfigured(
                f"LANGUAGES has {code}, but WORDING_DIR has no {code}.po. "
                f"Run `aroundu languages start {code}` before you add it to LANGUAGES."
            )
    return codes


def or_default(code: str) -> str:
    """A stored code may be blank, or of a language that is no longer offered."""
    return code if code in offered() else offered()[0]


def wanted_tags(accept_language: str) -> list[str]:
    return [tag for tag, weight in parse_accept_lang_header(accept_language) if weight]


@lru_cache(maxsize=256)
def best_for(accept_language: str) -> str:
    for tag in wanted_tags(accept_language):
        base = tag.partition("-")[0]
        kin = [code for code in offered() if code.partition("-")[0] == base]
        if kin:
            return min(kin, key=lambda code: (code.lower() != tag, code != base))
    return offered()[0]


@cache
def load(code: str) -> Language:
    locale, shipped = locale_of(code), shipped_file(code)
    # The English catalog only lists the sentences.
    paths = [None if locale.language == SOURCE else shipped, own_files().get(code)]
    plurals, sentences = po.plurals_of(Catalog(locale)), dict[str, Any]()
    for path in filter(None, paths):
        catalog = po.read(path, locale)
        messages = po.translated(catalog)
        if path != shipped:
            _require_plurals_of_source(path, messages)
        if not sentences:
            plurals = po.plurals_of(catalog)
        elif po.plurals_of(catalog) != plurals:
            for message in (each for each in messages if each.pluralizable):
                problem = f"a plural needs the Plural-Forms header of {shipped}."
                raise po.BrokenCatalog(path, message.lineno or 1, problem)
        sentences |= {po.key_of(each): each.string for each in messages}
    return Language(code, locale, plurals, sentences)


@cache
def source_catalog() -> Catalog:
    """It lists every sentence."""
    return po.read(SHIPPED / f"{SOURCE}.po", locale_of(SOURCE))


def _require_plurals_of_source(path: Path, messages: list[Message]) -> None:
    """Or every count but one would silently get the English."""
    for message in messages:
        source = source_catalog().get(po.forms(message.id)[0], message.context)
        if source and source.pluralizable != message.pluralizable:
            needs = "needs msgid_plural, and a msgstr[N] for each form"
            problem = f"this sentence {needs if source.pluralizable else 'has no plural'}."
            raise po.BrokenCatalog(path, message.lineno or 1, problem)


def check() -> None:
    """At start-up. A shipped catalog is read only when it is first needed."""
    if settings.OFFERED_LANGUAGES or settings.WORDING_DIR:
        offered()
        for code in own_files():
            load(code)


@receiver(setting_changed)
def _forget(setting: str, **_: Any) -> None:
    if setting in ("OFFERED_LANGUAGES", "WORDING_DIR"):
        for cached in (own_files, offered, best_for, load):
            cached.cache_clear()
