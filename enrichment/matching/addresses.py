"""Comparing a place's street address with whatever a snippet says."""

from enum import IntEnum

from anyascii import anyascii
from rapidfuzz.distance import OSA, Prefix

from enrichment.matching.alignment import missing_words, same_word, shared_words
from enrichment.matching.gazetteer import Atlas
from enrichment.matching.listings import Listing
from enrichment.matching.streets import Street, blocks_in, streets_in
from enrichment.matching.transliteration import READABLE_SCRIPTS
from enrichment.matching.words import DIGITS, LATIN, Word, Words, phrase, words_of

# Two records of one building often differ by a door or two.
MAX_HOUSE_NUMBER_GAP = 4
MIN_STEM_LENGTH = 4
MAX_ENDING_LENGTH = 2


class AddressFit(IntEnum):
    OTHER = 0
    UNKNOWN = 1
    SAME_STREET = 2
    SAME = 3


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
    if fit is not AddressFit.UNKNOWN:
        return fit
    labels = [street for part in listing.parts[1:] for street in streets_in(phrase(part), atlas)]
    return _best_fit(ours, labels)


def same_street_word(one: Word, other: Word) -> bool:
    """Looser than for names: street names are inflected, and often misspelt."""
    if same_word(one, other):
        return True
    texts = [one.text, other.text]
    if one.script != other.script:
        texts = [anyascii(text).lower() for text in texts]
    shortest, longest = sorted(map(len, texts))
    stem = Prefix.similarity(*texts)
    if stem >= MIN_STEM_LENGTH and longest - stem <= MAX_ENDING_LENGTH:
        return True
    if shortest <= MIN_STEM_LENGTH:
        return False
    is_derived = stem > MIN_STEM_LENGTH and shortest - stem <= 1
    return is_derived or OSA.distance(*texts, score_cutoff=1) <= 1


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
    if _same_street(one, other):
        if gap is None:
            is_only_a_street = not missing_words(other.name, one.name, same_street_word)
            is_street = other.is_certain or is_only_a_street
            return AddressFit.SAME_STREET if is_street else AddressFit.UNKNOWN
        if gap <= MAX_HOUSE_NUMBER_GAP:
            return AddressFit.SAME_STREET if gap else AddressFit.SAME
        return AddressFit.OTHER if other.is_certain else AddressFit.UNKNOWN
    scripts = {one.name[0].script, other.name[0].script}
    readable = LATIN in scripts and scripts - {LATIN} <= READABLE_SCRIPTS
    # Across scripts the name may be translated, so an equal number leaves the question open.
    comparable = len(scripts) == 1 or (gap != 0 and (readable or gap is not None))
    is_certain = other.is_certain and (one.is_certain or bool(one.numbers))
    return AddressFit.OTHER if comparable and is_certain else AddressFit.UNKNOWN


def _same_street(one: Street, other: Street) -> bool:
    """One name holds the other: first names and titles are often left out."""
    if one.types and other.types and one.types.isdisjoint(other.types):
        return False
    ones, others = shared_words(one.name, other.name, same_street_word)
    return ones == one.name or others == other.name
