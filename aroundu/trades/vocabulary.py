"""Which trade a word means: the shipped words with staff's edits, in each process's memory.

Authentication reads the version along with the caller, so a request sees every earlier edit at no
extra round trip.
"""

import threading
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from aroundu.core.postgres import sql
from aroundu.trades import shipped
from aroundu.trades.keys import STEMMERS, key_of, may_be_form, stem_of, words_of
from aroundu.trades.models import Edit
from aroundu.trades.shipped import FALLBACK_LANGUAGE, LANGUAGES, Wording

# A shorter word is too often one slip from some trade's: "garden" from the French "gardien".
SHORTEST_GUESSED = 7

VERSION = "(SELECT number FROM vocabulary_version)"
# Edits wait for the transaction that has read this, so what it derives from them stays right.
HELD_VERSION = "(SELECT number FROM vocabulary_version FOR KEY SHARE)"
_EDITS = f"""
    SELECT {VERSION},
           (SELECT json_object_agg(slug, edits) FROM trades WHERE edits <> '{{}}'),
           ARRAY(SELECT slug FROM trades WHERE is_hidden),
           (SELECT json_object_agg(name, trade_choice) FROM skills WHERE trade_choice <> '')
"""


class Vocabulary:
    """It never changes. Its indexes are built when first needed."""

    def __init__(
        self,
        version: int = 0,
        edits: Mapping[str, Mapping[str, Edit]] | None = None,
        hidden: list[str] | None = None,
        choices: Mapping[str, str] | None = None,
    ) -> None:
        self.version = version
        self._edits = edits or {}
        self._hidden = set(hidden or [])
        self._choices = choices or {}
        self.trade_of = lru_cache(maxsize=10_000)(self._trade_of)
        self.trade_of_skill = lru_cache(maxsize=10_000)(self._trade_of_skill)

    @cached_property
    def slugs(self) -> frozenset[str]:
        """Of the trades that are not hidden."""
        return frozenset({*shipped.slugs(), *self._edits} - self._hidden)

    def _trade_of_skill(self, name: str) -> str | None:
        if choice := self._choices.get(name):
            return choice if choice in self.slugs else None
        return self.trade_of(name)

    def trade_with(self, word: str) -> str | None:
        """The trade that has this very word, and not only a form of it."""
        return self._by_key.get(key_of(word))

    def trade_near(self, word: str) -> str | None:
        """The only trade that has a word one slip from this one, after its first letter."""
        if len(key := key_of(word)) < SHORTEST_GUESSED:
            return None
        listed = self._by_initial.get(key[0], [])
        near = process.extract(key, listed, scorer=OSA.distance, score_cutoff=1, limit=None)
        found = {self._by_key[other] for other, _, _ in near}
        return found.pop() if len(found) == 1 else None

    def trades_starting(self, text: str) -> set[str]:
        """Those that have a word, or a phrase with a word, that starts with the text."""
        start = " " + " ".join(words_of(text))
        return {slug for slug, words in self._all_words.items() if start in words}

    def label(self, slug: str, language: str) -> str:
        own = self.wording(slug, language).label
        return own or self.wording(slug, FALLBACK_LANGUAGE).label or slug

    def wording(self, slug: str, language: str) -> Wording:
        return edited(slug, language, self._edits.get(slug, {}).get(language, {}))

    def _trade_of(self, text: str) -> str | None:
        """The trade that has this word or phrase, or the only one that has a form of it."""
        if slug := self.trade_with(text):
            return slug
        key = key_of(text)
        found = {
            self._by_key[listed]
            for language in STEMMERS
            for listed in self._by_stem.get((language, stem_of(text, language)), ())
            if may_be_form(key, of=listed)
        }
        return found.pop() if len(found) == 1 else None

    @cached_property
    def _by_key(self) -> dict[str, str]:
        trades = {key_of(word): slug for slug, _, word in self._entries()}
        # If an upgrade ships a word that staff gave to another trade, theirs keeps it.
        for slug in sorted(self.slugs & self._edits.keys()):
            for edit in self._edits[slug].values():
                own = [edit.get("label", ""), *edit.get("added", [])]
                trades |= dict.fromkeys(map(key_of, own), slug)
        trades.pop("", None)
        return trades

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        keys: dict[str, list[str]] = {}
        for key in self._by_key:
            keys.setdefault(key[0], []).append(key)
        return keys

    @cached_property
    def _by_stem(self) -> dict[tuple[str, str | None], set[str]]:
        keys: dict[tuple[str, str | None], set[str]] = {}
        for _, language, word in self._entries():
            if stem := stem_of(word, language):
                keys.setdefault((language, stem), set()).add(key_of(word))
        return keys

    @cached_property
    def _all_words(self) -> dict[str, str]:
        words: dict[str, list[str]] = {slug: [] for slug in self.slugs}
        for slug, _, word in self._entries():
            words[slug].append(" " + " ".join(words_of(word)))
        return {slug: ",".join(each) for slug, each in words.items()}

    def _entries(self) -> Iterator[tuple[str, str, str]]:
        for slug in sorted(self.slugs):
            for language in LANGUAGES:
                label, words = self.wording(slug, language)
                yield from ((slug, language, word) for word in (label, *words))


def edited(slug: str, language: str, edit: Edit) -> Wording:
    as_shipped = shipped.wordings(language).get(slug, Wording())
    if not edit:
        return as_shipped
    added = edit.get("added", [])
    replaced = set(map(key_of, [*edit.get("removed", []), *added]))
    kept = [word for word in as_shipped.words if key_of(word) not in replaced]
    return Wording(edit.get("label", as_shipped.label), (*kept, *added))


_latest = Vocabulary()
_loading = threading.Lock()


def current() -> Vocabulary:
    """For an authenticated request. Other callers need `refreshed`."""
    return _latest


def refreshed() -> Vocabulary:
    return at(sql.prepared(f"SELECT {VERSION}")[0][0])


def held() -> Vocabulary:
    """Nobody can edit it until this transaction ends."""
    return at(sql.planned(f"SELECT {HELD_VERSION}")[0][0])


def raise_version() -> None:
    """By itself, it does not wait for those who hold the vocabulary."""
    sql.planned("UPDATE vocabulary_version SET number = version_after(number)")


def at(version: int) -> Vocabulary:
    """Takes the version that the caller has just read."""
    global _latest
    if (known := _latest).version == version:
        return known
    # One thread at a time, or an earlier reading could replace a later one.
    with _loading:
        if _latest.version != version:
            _latest = stored()
        return _latest


def stored() -> Vocabulary:
    """As this transaction sees it. Other threads are not given it, as it may be rolled back."""
    return Vocabulary(*sql.planned(_EDITS)[0])
