"""What each typed word needs of a job. The feed, the map and saved searches all follow this.

A need is met by a skill, or by a few strings that the job's text may hold. So checking it takes
time in proportion to that text, which the function searched_part bounds.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from aroundu.trades.vocabulary import Vocabulary
from jobs.words.forms import Stem, stems_of
from jobs.words.site_words import SiteWords
from jobs.words.small import ENGLISH_SIGNS, FILLER, SMALL_WORDS
from jobs.words.typed import Word, can_join, words_in

LONGEST_PHRASE = 4
MOST_JOINED = 3
MOST_FORMS = 40
# "Along" is not "a long", nor "inform" "in form".
_NO_FIRST_HALVES = ("a", "an", "the", "for", "to", "in", "at")


class Term(NamedTuple):
    """A typed word that must match, and what it means by itself and with its neighbours."""

    word: Word
    trades: frozenset[str]
    joined: tuple[str, ...]  # "wifi", if "wi fi" was typed.
    stems: tuple[Stem, ...]
    splits: tuple[tuple[str, str], ...]

    @property
    def may_slip(self) -> bool:
        return self.word.may_slip and not self.trades


class Text(NamedTuple):
    """A job's row of feed_texts."""

    words: str
    runs: str
    skill_ids: Sequence[int] = ()


class Need(NamedTuple):
    """Any one of these meets it. Strings are sought in the word's column of feed_texts."""

    word: Word
    wholes: tuple[str, ...]
    foreign_forms: tuple[str, ...]  # Whole too, but not in an English text.
    parts: tuple[str, ...]
    skill_ids: frozenset[int] = frozenset()
    # These two are guesses.
    slips: tuple[str, ...] = ()
    guessed_skill_ids: frozenset[int] = frozenset()

    def is_surely_met(self, text: Text) -> bool:
        held = text.runs if self.word.is_run else text.words
        return (
            any(string in held for string in (*self.parts, *self.wholes))
            or not self.skill_ids.isdisjoint(text.skill_ids)
            or (
                any(form in held for form in self.foreign_forms)
                and not any(sign in held for sign in ENGLISH_SIGNS)
            )
        )


@lru_cache(maxsize=4096)
def terms_in(search: str, trades: Vocabulary) -> tuple[Term, ...]:
    words = words_in(search)
    phrases = [
        (phrase, trades.trade_of(" ".join(word.letters for word in phrase)))
        for phrase in _phrases(words)
    ]
    needed = [word for word in words if word.letters not in SMALL_WORDS] or words
    needed = [word for word in needed if word.letters not in FILLER] or needed
    return tuple(
        Term(
            word,
            frozenset(trade for phrase, trade in phrases if trade and word in phrase),
            tuple(
                "".join(each.letters for each in phrase)
                for phrase, _ in phrases
                if word in phrase and _may_be_one_word(phrase)
            ),
            stems_of(word.letters),
            _splits(word),
        )
        for word in needed
    )


def need_of(term: Term, site: SiteWords) -> Need:
    spellings = term.word.spellings
    wholes = [*(each.letters for each in spellings), *term.joined]
    wholes += [f"{a}  {b}" for a, b in term.splits if a in site.words and b in site.words]
    forms, foreign_forms = _forms(term, site)
    need = Need(
        term.word,
        wholes=tuple(f" {each} " for each in dict.fromkeys([*wholes, *forms])),
        foreign_forms=tuple(f" {each} " for each in foreign_forms if each not in wholes),
        parts=(*(each.as_part for each in spellings), *(f" {each}" for each in term.joined)),
    )
    skill_ids = {each for trade in term.trades for each in site.skills_by_trade.get(trade, ())}
    for kept_id, name in site.old_names:
        if need.is_surely_met(Text(words := f" {'  '.join(name)} ", words)):
            skill_ids.add(kept_id)
    return need._replace(skill_ids=frozenset(skill_ids))


def surely_matches(search: str, text: Text, site: SiteWords, trades: Vocabulary) -> bool:
    terms = terms_in(search, trades)
    return bool(terms) and all(need_of(term, site).is_surely_met(text) for term in terms)


def _phrases(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    for length in range(1, LONGEST_PHRASE + 1):
        yield from (words[start : start + length] for start in range(len(words) - length + 1))


def _splits(word: Word) -> tuple[tuple[str, str], ...]:
    are_initials = len(word.letters) == 2  # As in "A/C", whose "a" is no article.
    return tuple(pair for pair in word.splits() if are_initials or pair[0] not in _NO_FIRST_HALVES)


def _may_be_one_word(phrase: Sequence[Word]) -> bool:
    letters = [word.letters for word in phrase]
    is_spaced = not any(word.is_run for word in phrase)
    return is_spaced and 1 < len(phrase) <= MOST_JOINED and all(map(can_join, letters, letters[1:]))


def _forms(term: Term, site: SiteWords) -> tuple[list[str], list[str]]:
    """The shortest of those in use: the forms that hold in any text, and the foreign ones."""
    is_foreign: dict[str, bool] = {}
    for stem in term.stems:
        for form in stem.forms_among(site.starting(stem.starts)):
            is_foreign[form] = stem.is_foreign and is_foreign.get(form, True)
    forms = sorted(is_foreign, key=lambda form: (len(form), form))[:MOST_FORMS]
    return [f for f in forms if not is_foreign[f]], [f for f in forms if is_foreign[f]]
