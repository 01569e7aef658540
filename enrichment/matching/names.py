"""Comparing a place's name with a venue's."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from enrichment.matching.addresses import same_street_word
from enrichment.matching.alignment import missing_words, same_phrase, shared_words
from enrichment.matching.listings import Listing, parts_of
from enrichment.matching.locality import Locality
from enrichment.matching.types import Place
from enrichment.matching.vocabulary import LEGAL_BEGINNINGS, LEGAL_ENDINGS, STREET_WORDS, STYLES
from enrichment.matching.words import DIGITS, LATIN, Words, words_of

MAX_ADDRESS_WORDS = 12


class NameFit(IntEnum):
    OTHER = 0
    # One name is the other plus words of its own: a branch, or another business.
    PARTIAL = 1
    # The names differ only in words such as "restaurant", or in a tagline.
    CLOSE = 2
    SAME = 3


@dataclass(frozen=True, order=True)
class NameMatch:
    fit: NameFit
    # The place's name includes the venue's branch label.
    names_the_branch: bool = False
    # The venue has a branch label that nothing about the place accounts for.
    has_unknown_branch: bool = False


@dataclass(frozen=True)
class _Name:
    """One reading of a name: the business itself, and all that comes with it."""

    head: Words
    rest: Words
    # Where the name is in two scripts and `head` is one of them, what else the other says.
    other_half: Words = ()


Readings = tuple[_Name, ...]


def read_name(place: Place, locality: Locality) -> Readings:
    return tuple(_readings(parts_of(place.name), locality))


def compare_name(place: Place, ours: Readings, listing: Listing, locality: Locality) -> NameMatch:
    theirs = list(_readings(listing.parts, locality))
    # A slug may keep a former name, so it stands in only for a title in another script.
    if not any(word.script == LATIN for word in listing.parts[0]):
        theirs += _readings((listing.slug, *listing.parts[1:]), locality)
    our_address = words_of(place.address)
    matches = (_compare(one, other, our_address, listing) for one in ours for other in theirs)
    return max(matches, default=NameMatch(NameFit.OTHER))


def _readings(parts: tuple[Words, ...], locality: Locality) -> Iterator[_Name]:
    """The name as written and, if it is in two scripts, each of them alone."""
    if not parts:
        return
    first, *labels = parts
    if (plain := _without_legal_form(first)) != first and _distinctive(plain):
        yield from _readings((plain, *labels), locality)
    rest = tuple(word for label in labels for word in locality.without_town(label))
    heads: list[tuple[Words, Words]] = [(first, ())]
    if any(word.script == LATIN for word in first) and (foreign := _foreign(first)):
        halves = ((_latin(first), foreign), (foreign, _latin(first)))
        heads += [pair for pair in halves if _distinctive(pair[0])]
    if labels and bool(_foreign(first)) != bool(_foreign(labels[0])):
        heads.append((labels[0], first))
    if labels and not _distinctive(first):
        heads.append((first + labels[0], ()))
    for whole, other_half in heads:
        head = _shortened(whole, locality.without_town(whole))
        others = tuple(word for word in first + rest if word not in whole)
        # The same name in a second script adds nothing.
        others = missing_words(others, head)
        unmatched_half = _distinctive(missing_words(other_half, head))
        yield _Name(head, others, unmatched_half)
        if (closed_up := locality.without_inner_town(head)) != head:
            yield _Name(closed_up, others, unmatched_half)
        if (short := _shortened(head, locality.without_district(head))) != head:
            yield _Name(short, head[len(short) :] + others, unmatched_half)


def _without_legal_form(name: Words) -> Words:
    texts = tuple(word.text for word in name)
    for form in LEGAL_ENDINGS:
        if texts[-len(form) :] == form:
            return name[: -len(form)]
    return name[1:] if texts and texts[0] in LEGAL_BEGINNINGS else name


def _latin(words: Words) -> Words:
    return tuple(word for word in words if word.script in (LATIN, DIGITS))


def _foreign(words: Words) -> Words:
    has_letters = any(word.script not in (LATIN, DIGITS) for word in words)
    return tuple(word for word in words if word.script != LATIN) if has_letters else ()


def _shortened(head: Words, short: Words) -> Words:
    """Drop a town from "Olive Oven Riga", but not from "Cafe Riga"."""
    return short if len(short) > 1 or _distinctive(short) else head


def _distinctive(words: Words) -> Words:
    return tuple(word for word in words if not word.is_generic)


def _compare(ours: _Name, theirs: _Name, our_address: Words, listing: Listing) -> NameMatch:
    fit = _compare_heads(ours, theirs, our_address)
    if fit is NameFit.OTHER:
        return NameMatch(fit)
    our_words, their_words = ours.head + ours.rest, theirs.head + theirs.rest
    labels = _branch_words(theirs.rest)
    unknown_branch = missing_words(labels, our_words + our_address, same_street_word)
    our_label = missing_words(
        _branch_words(ours.rest), their_words + listing.slug, same_street_word
    )
    if our_label and missing_words(our_label, _closing_words(listing), same_street_word):
        # A label on each side suggests two branches. In "Cafe - Otter" the label is the name.
        is_doubtful = unknown_branch or not _distinctive(ours.head)
        fit = min(fit, NameFit.PARTIAL if is_doubtful else NameFit.CLOSE)
    names_the_branch = bool(labels) and not missing_words(labels, our_words)
    return NameMatch(fit, names_the_branch, bool(unknown_branch))


def _closing_words(listing: Listing) -> Words:
    """The end of the snippet, where an address would be."""
    return words_of(listing.snippet)[-MAX_ADDRESS_WORDS:]


def _branch_words(words: Words) -> Words:
    return tuple(word for word in _distinctive(words) if word.text not in STREET_WORDS)


def _compare_heads(ours: _Name, theirs: _Name, our_address: Words) -> NameFit:
    if _halves_disagree(ours, theirs):
        return NameFit.OTHER
    if same_phrase(ours.head, theirs.head):
        return NameFit.SAME
    our_shared, their_shared = shared_words(ours.head, theirs.head)
    if not (_distinctive(our_shared) and _distinctive(their_shared)):
        # Everyday words alone identify a business only as the whole start of the other name.
        return NameFit.PARTIAL if _starts_with(ours.head, theirs.head) else NameFit.OTHER
    our_extra = missing_words(ours.head, theirs.head + theirs.rest)
    their_extra = missing_words(theirs.head, ours.head + ours.rest)
    if any(word.kind for word in our_extra) and any(word.kind for word in their_extra):
        return NameFit.OTHER
    our_own, their_own = _distinctive(our_extra), _distinctive(their_extra)
    if (our_own or ours.other_half) and (their_own or theirs.other_half) and (our_own or their_own):
        return NameFit.OTHER
    # A branch adds words after the name. "Badger Forum" is not a branch of "Forum".
    if _distinctive(ours.head)[0] in our_own or _distinctive(theirs.head)[0] in their_own:
        return NameFit.OTHER
    if our_own or missing_words(_branch_words(their_own), our_address, same_street_word):
        return NameFit.PARTIAL
    if _has_style(our_extra) and _has_style(their_extra):
        return NameFit.PARTIAL
    return NameFit.CLOSE if our_extra or their_extra else NameFit.SAME


def _has_style(words: Words) -> bool:
    return any(word.kind or word.text in STYLES for word in words)


def _halves_disagree(ours: _Name, theirs: _Name) -> bool:
    """Two businesses in one mall may share the half of their names that is the mall."""
    if not (ours.other_half and theirs.other_half):
        return False
    return not shared_words(ours.other_half, theirs.head + theirs.other_half)[0]


def _starts_with(one: Words, other: Words) -> bool:
    size = min(len(one), len(other))
    return size > 1 and same_phrase(one[:size], other[:size])
