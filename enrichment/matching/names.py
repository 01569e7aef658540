"""Comparing a place's name with a venue's."""

from dataclasses import dataclass
from enum import IntEnum

from enrichment.matching.alignment import (
    Comparison,
    alike,
    missing_words,
    same_phrase,
    same_word,
    shared_words,
    sounds_alike,
)
from enrichment.matching.listings import Listing
from enrichment.matching.locality import Locality
from enrichment.matching.readings import Reading, distinctive, readings_of
from enrichment.matching.types import Place
from enrichment.matching.vocabulary import DRINKING_PLACES, LABEL_WORDS, PREMISES_OF_WORD, STYLES
from enrichment.matching.words import LATIN, Word, Words, phrase, words_of

MAX_ADDRESS_WORDS = 12


class NameFit(IntEnum):
    OTHER = 0
    # They share a word, as neighbours may.
    FAINT = 1
    # One name is the other plus words of its own: a branch, or another business.
    PARTIAL = 2
    # The names differ only in words such as "restaurant", or in a tagline.
    CLOSE = 3
    SAME = 4


@dataclass(frozen=True)
class NameMatch:
    fit: NameFit
    # The fit holds only if words that are merely alike count as the same.
    is_respelt: bool = False
    # How many words they share, besides everyday ones.
    words: int = 0
    # The place's name includes the venue's branch label, or its street.
    names_the_branch: bool = False
    # The venue's branch label, or what of it nothing about the place accounts for.
    unknown_branch: frozenset[Word] = frozenset()
    # The place's address accounts for it.
    has_label_in_address: bool = False
    # The names call it two things, as "Otter Bar" and "Trattoria Otter", or hang on one letter.
    is_doubtful: bool = False
    # Letter for letter, and not only as another spelling.
    is_literal: bool = False
    # The place's name starts with all of the venue's, which is two words or more.
    is_our_start: bool = False
    # What tells the place from others, and the venue lacks.
    our_unknown: Words = ()

    @property
    def strength(self) -> tuple[float, bool, bool]:
        return self.fit - 1.5 * self.is_respelt, self.names_the_branch, self.is_literal


def compare_name(
    place: Place, ours: list[Reading], listing: Listing, locality: Locality
) -> NameMatch:
    theirs = list(readings_of(listing.parts, locality))
    # A slug may keep a former name, so it stands in only for a title in another script.
    if not any(word.script == LATIN for word in listing.parts[0]):
        theirs += readings_of((listing.slug, *listing.parts[1:]), locality)
    our_address = tuple(w for w in words_of(place.address) if w not in words_of(place.city))
    # Where a branch label may be found again: the slug, and the snippet's end with its address.
    their_address = listing.slug[len(listing.parts[0]) :]
    their_address += words_of(listing.snippet)[-MAX_ADDRESS_WORDS:]
    matches = (
        _compare(one, other, our_address, their_address, same)
        for one in ours
        for other in theirs
        for same in _comparisons(one.head, other.head)
    )
    found = (match for match in matches if match.fit is not NameFit.OTHER)
    return max(found, key=lambda match: match.strength, default=NameMatch(NameFit.OTHER))


def _comparisons(one: Words, other: Words) -> list[Comparison]:
    """The ways to compare words that could make a difference."""
    loosely = shared_words(one, other, sounds_alike)
    if not loosely[0]:
        return [same_word] if same_phrase(one, other) else []
    return [same_word] if shared_words(one, other) == loosely else [same_word, sounds_alike]


def _compare(
    ours: Reading, theirs: Reading, our_address: Words, their_address: Words, same: Comparison
) -> NameMatch:
    our_words, their_words = ours.head + ours.rest, theirs.head + theirs.rest
    our_extra = missing_words(missing_words(ours.head, theirs.head, same), theirs.rest, alike)
    their_extra = missing_words(missing_words(theirs.head, ours.head, same), ours.rest, alike)
    fit = _compare_heads(ours, theirs, our_extra, their_extra, same)
    if fit is NameFit.OTHER:
        return NameMatch(fit)
    if fit is NameFit.SAME:
        our_extra = their_extra = ()
    # Words that one name lacks may be a branch, which the other side's address accounts for.
    our_label = _branch_words(our_extra + _unmatched(ours.rest, their_words))
    their_label = _branch_words(their_extra + _unmatched(theirs.rest, our_words))
    if not _branch_words(theirs.rest):  # "Avenue Mall" is a label all the same.
        their_label += _unmatched(distinctive(theirs.rest), our_words)
    our_unknown = missing_words(our_label, their_address, alike)
    their_unknown = missing_words(their_label, our_address, alike)
    # A label on each side suggests two branches. In "Cafe - Otter" the label is the name.
    is_another = our_unknown and (their_unknown or not distinctive(ours.head))
    if is_another or {*our_unknown, *their_unknown} & {*our_extra, *their_extra}:
        fit = min(fit, NameFit.PARTIAL)
    elif our_unknown:
        fit = min(fit, NameFit.CLOSE)
    labels = missing_words(_branch_words(theirs.rest), theirs.head)
    # Once the branch agrees, more words in the place's name are a landmark.
    is_named = shared_words(labels, our_words, alike)[0] or (our_label and not our_unknown)
    shared = distinctive(tuple(word for word in ours.head if word not in our_extra))
    if fit is NameFit.CLOSE and shared and all(map(_is_initial, shared)):
        fit = NameFit.PARTIAL
    sorts = [
        {PREMISES_OF_WORD.get(w.text) for w in name} - {None} for name in (our_words, their_words)
    ]
    is_slight = len(phrase(shared)) == 1 and shared[0] not in theirs.head
    return NameMatch(
        fit,
        is_respelt=same is sounds_alike,
        words=len(shared),
        names_the_branch=bool(is_named) and not their_unknown,
        unknown_branch=frozenset(their_unknown),
        has_label_in_address=bool(their_label) and not their_unknown,
        is_doubtful=(all(sorts) and sorts[0].isdisjoint(sorts[1])) or is_slight,
        is_literal=phrase(ours.head) == phrase(theirs.head),
        is_our_start=fit is NameFit.PARTIAL
        and len(their_words) > 1
        and same_phrase(our_words[: len(their_words)], their_words),
        our_unknown=our_unknown,
    )


def _unmatched(label: Words, name: Words) -> Words:
    """Initials are left out, as sources often do."""
    missing = missing_words(label, name, alike)
    return tuple(word for word in missing if len(label) == 1 or not _is_initial(word))


def _is_initial(word: Word) -> bool:
    return word.script == LATIN and len(word.text) == 1


def _branch_words(words: Words) -> Words:
    return tuple(word for word in distinctive(words) if word.text not in LABEL_WORDS)


def _compare_heads(
    ours: Reading, theirs: Reading, our_extra: Words, their_extra: Words, same: Comparison
) -> NameFit:
    """The best fit that the names allow, if their extra words turn out to be a branch's."""
    if _halves_disagree(ours, theirs):
        return NameFit.OTHER
    if same_phrase(ours.head, theirs.head):
        return NameFit.SAME
    our_shared, their_shared = shared_words(ours.head, theirs.head, same)
    our_own, their_own = distinctive(our_extra), distinctive(their_extra)
    if not (distinctive(our_shared) and distinctive(their_shared)):
        # Everyday words alone identify a business only as the whole start of the other name.
        if _starts_with(ours.head, theirs.head):
            return NameFit.PARTIAL
        adds_a_filler = not (our_extra and their_extra) and not (our_own or their_own)
        is_faint = our_shared and adds_a_filler and not _has_style(our_extra + their_extra)
        return NameFit.FAINT if is_faint else NameFit.OTHER
    kinds = [{word.kind for word in extra if word.kind} for extra in (our_extra, their_extra)]
    if all(kinds):
        # A pizzeria may be listed as a cafe or bar, but not as a sushi place.
        is_one_trade = any(each <= DRINKING_PLACES for each in kinds) and not (
            our_own and their_own
        )
        return NameFit.FAINT if is_one_trade else NameFit.OTHER
    # A branch adds words after the name. "Badger Forum" is not a branch of "Forum".
    leads = distinctive(ours.head)[0] in our_own or distinctive(theirs.head)[0] in their_own
    ours_adds, theirs_adds = our_own or ours.other_half, their_own or theirs.other_half
    each_has_own = ours_adds and theirs_adds and (our_own or their_own)
    swaps_words = our_extra and their_extra and len(our_extra + their_extra) > 2
    if leads and (each_has_own or swaps_words):
        return NameFit.OTHER
    swaps_a_style = (our_own and _has_style(their_extra)) or (their_own and _has_style(our_extra))
    if leads or each_has_own or swaps_a_style:
        return NameFit.PARTIAL if min(len(our_shared), len(their_shared)) > 1 else NameFit.FAINT
    if _has_style(our_extra) and _has_style(their_extra):
        return NameFit.PARTIAL
    return NameFit.CLOSE if our_extra or their_extra else NameFit.SAME


def _has_style(words: Words) -> bool:
    return any(word.kind or word.text in STYLES for word in words)


def _halves_disagree(ours: Reading, theirs: Reading) -> bool:
    """Two businesses in one mall may share the half of their names that is the mall."""
    if not (ours.other_half and theirs.other_half):
        return False
    return not shared_words(ours.other_half, theirs.head + theirs.other_half)[0]


def _starts_with(one: Words, other: Words) -> bool:
    size = min(len(one), len(other))
    return size > 1 and same_phrase(one[:size], other[:size])
