"""Finding the words of one text in another, whatever their order, spacing or script."""

from collections.abc import Callable, Iterator

from anyascii import anyascii
from rapidfuzz.distance import OSA, Prefix

from enrichment.matching.effort import spend
from enrichment.matching.transliteration import reads_as
from enrichment.matching.vocabulary import LONG_FORM
from enrichment.matching.words import DIGITS, LATIN, Word, Words, joined, sound_of

# In shorter words one letter makes another name: Zip and Sip, Mario and Maria.
MIN_LENGTH_TO_RESPELL = 4
MIN_LENGTH_FOR_A_TYPO = 8
MAX_WORDS_JOINED = 3
MIN_STEM_LENGTH = 4
MAX_ENDING_LENGTH = 2

Comparison = Callable[[Word, Word], bool]


def same_word(one: Word, other: Word) -> bool:
    if one.kind and other.kind:
        return one.kind == other.kind
    return _same_spelling(one, other) or _is_typo(one, other)


def sounds_alike(one: Word, other: Word) -> bool:
    """One word as two people romanised or misspelt it, or else two similar words."""
    if same_word(one, other):
        return True
    shortest, longest = sorted((len(one.text), len(other.text)))
    if shortest < MIN_LENGTH_TO_RESPELL or DIGITS in (one.script, other.script):
        return False
    if shortest > MIN_LENGTH_TO_RESPELL and OSA.distance(one.text, other.text) <= 1:
        return True
    slips_allowed = int(longest >= MIN_LENGTH_FOR_A_TYPO)
    return OSA.distance(sound_of(one.text), sound_of(other.text)) <= slips_allowed


def alike(one: Word, other: Word) -> bool:
    """Looser still, for the names of streets and districts, which are inflected."""
    texts = [one.text, other.text]
    if one.script != other.script:
        texts = [anyascii(text).lower() for text in texts]
    shortest, longest = sorted(map(len, texts))
    stem = Prefix.similarity(*texts)
    is_inflected = stem >= MIN_STEM_LENGTH and longest - stem <= MAX_ENDING_LENGTH
    is_derived = stem > MIN_STEM_LENGTH and shortest - stem <= 1
    return is_inflected or is_derived or sounds_alike(one, other)


def shared_words(one: Words, other: Words, same: Comparison = same_word) -> tuple[Words, Words]:
    """The words of each side that the other side has too."""
    if not one or not other:
        return (), ()
    spend(len(one) * len(other))
    pairs = [(word, twin) for word in one for twin in other if same(word, twin)]
    ones, others = {word for word, _ in pairs}, {twin for _, twin in pairs}
    for word, run in _compounds(one, other):
        ones.add(word)
        others.update(run)
    for word, run in _compounds(other, one):
        others.add(word)
        ones.update(run)
    return tuple(w for w in one if w in ones), tuple(w for w in other if w in others)


def missing_words(words: Words, text: Words, same: Comparison = same_word) -> Words:
    found, _ = shared_words(words, text, same)
    return tuple(word for word in words if word not in found)


def same_phrase(one: Words, other: Words) -> bool:
    """The same words in the same order."""
    if not one or not other:
        return False
    spend(1)
    # A name of everyday words alone is told from others by its very words, not by their kinds.
    is_literal = all(word.is_generic for word in one) and one[0].script == other[0].script
    same = _same_spelling if is_literal else same_word
    if len(one) == len(other) and all(map(same, one, other)):
        return True
    return _same_spelling(joined(one), joined(other))


def _compounds(words: Words, text: Words) -> Iterator[tuple[Word, Words]]:
    """Each word that `text` writes as several."""
    for size in range(2, MAX_WORDS_JOINED + 1):
        for start in range(len(text) - size + 1):
            run = text[start : start + size]
            if len({part.script for part in run}) > 1 or run[0].script == DIGITS:
                continue
            compound = joined(run)
            yield from ((word, run) for word in words if _same_spelling(word, compound))


def _same_spelling(one: Word, other: Word) -> bool:
    if LONG_FORM.get(one.text, one.text) == LONG_FORM.get(other.text, other.text):
        return True
    if one.script == other.script:
        long_enough = min(len(one.text), len(other.text)) >= MIN_LENGTH_TO_RESPELL
        can_be_respelt = long_enough or len(one.spellings) + len(other.spellings) > 2
        return can_be_respelt and not one.spellings.isdisjoint(other.spellings)
    latin, foreign = (one, other) if one.script == LATIN else (other, one)
    return latin.script == LATIN and reads_as(foreign.text, foreign.script, latin.text)


def _is_typo(one: Word, other: Word) -> bool:
    """One slip inside a long word. A changed first or last letter is usually another name."""
    return (
        one.script == other.script != DIGITS
        and max(len(one.text), len(other.text)) >= MIN_LENGTH_FOR_A_TYPO
        and (one.text[0], one.text[-1]) == (other.text[0], other.text[-1])
        and OSA.distance(one.text, other.text, score_cutoff=1) <= 1
    )
