"""Comparing a place's street address with whatever a snippet says."""

from enum import IntEnum

from rapidfuzz import fuzz
from rapidfuzz.distance import Prefix

from enrichment.matching.alignment import alike, missing_words, shared_words
from enrichment.matching.atlas import Atlas
from enrichment.matching.listings import Listing
from enrichment.matching.streets import Street, blocks_in, streets_in
from enrichment.matching.transliteration import READABLE_SCRIPTS
from enrichment.matching.words import (
    DIGITS,
    LATIN,
    Words,
    consonants_of,
    joined,
    phrase,
    sound_of,
    words_of,
)

# Two records of one building often differ by a door or two.
MAX_HOUSE_NUMBER_GAP = 4
# How alike two spellings of one street sound, out of 100.
MIN_STREET_LIKENESS = 84
# How many first consonants a street keeps in any language: Moskauer, Moscow, Maskavas.
MIN_TRANSLATED_STEM = 3


class AddressFit(IntEnum):
    OTHER = 0
    # Only the street agrees, or only the house number.
    HALF = 1
    UNKNOWN = 2
    SAME_STREET = 3
    SAME = 4


def compare_address(address: str, listing: Listing, atlas: Atlas) -> AddressFit:
    if not address:
        return AddressFit.UNKNOWN
    block, blocks = blocks_in(address), blocks_in(listing.snippet)
    if block and blocks and listing.page.country == "jpn":
        return AddressFit.SAME if block & blocks else AddressFit.OTHER
    if _is_repeated(words_of(address), listing.snippet):
        return AddressFit.SAME
    streets = streets_in(address, atlas)
    ours = [street for street in streets if street.is_certain or street.numbers] or [*streets[:1]]
    # A name with a number in it, repeated in the snippet, looks like an address.
    theirs = [s for s in streets_in(listing.snippet, atlas) if not _is_name(s, listing.parts[0])]
    fit = _best_fit(ours, theirs)
    if fit not in (AddressFit.UNKNOWN, AddressFit.OTHER):
        return fit
    # A branch on a corner or in a mall may be named after the street that the place gives.
    labels = [street for part in listing.parts[1:] for street in streets_in(phrase(part), atlas)]
    by_label = _best_fit(ours, labels)
    return fit if by_label is AddressFit.UNKNOWN else by_label


def _is_repeated(address: Words, snippet: str) -> bool:
    """Settles the forms that are not parsed, such as plus codes and numbered quarters."""
    has_both = {word.script == DIGITS for word in address} == {True, False}
    return has_both and any(words_of(line) == address for line in snippet.split("·"))


def _is_name(street: Street, name: Words) -> bool:
    return {w.text for w in name} >= {*(w.text for w in street.name), *map(str, street.numbers)}


def _best_fit(ours: list[Street], theirs: list[Street]) -> AddressFit:
    fits = {_fit(one, other) for one in ours for other in theirs}
    return max(fits - {AddressFit.UNKNOWN}, default=AddressFit.UNKNOWN)


def _fit(one: Street, other: Street) -> AddressFit:
    gap = min((abs(a - b) for a in one.numbers for b in other.numbers), default=None)
    if _same_street(one, other, same_number=gap == 0):
        if gap is None:
            is_only_a_street = not missing_words(other.name, one.name, alike)
            is_street = other.is_certain or is_only_a_street
            return AddressFit.SAME_STREET if is_street else AddressFit.UNKNOWN
        if gap <= MAX_HOUSE_NUMBER_GAP:
            return AddressFit.SAME_STREET if gap else AddressFit.SAME
        return AddressFit.HALF if other.is_certain else AddressFit.UNKNOWN
    scripts = {one.name[0].script, other.name[0].script}
    readable = LATIN in scripts and scripts - {LATIN} <= READABLE_SCRIPTS
    # Across scripts the name may be translated, so an equal number leaves the question open.
    comparable = len(scripts) == 1 or (gap != 0 and (readable or gap is not None))
    is_certain = other.is_certain and (one.is_certain or bool(one.numbers))
    if not (comparable and is_certain):
        return AddressFit.UNKNOWN
    return AddressFit.HALF if gap == 0 else AddressFit.OTHER


def _same_street(one: Street, other: Street, *, same_number: bool) -> bool:
    """One name holds the other: first names and titles are often left out."""
    if one.types and other.types and one.types.isdisjoint(other.types):
        return False
    ones, others = shared_words(one.name, other.name, alike)
    if ones == one.name or others == other.name:
        return True
    # At one house number, the surname is enough, or the start of it.
    stem = Prefix.similarity(*(consonants_of(street.name[-1].text) for street in (one, other)))
    has_surname = one.name[-1] in ones or other.name[-1] in others or stem >= MIN_TRANSLATED_STEM
    sounds = [sound_of(joined(street.name).text) for street in (one, other)]
    return (same_number and has_surname) or fuzz.ratio(sounds[0], sounds[1]) >= MIN_STREET_LIKENESS
