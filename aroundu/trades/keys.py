"""What words and phrases are compared by."""

from functools import lru_cache

from Stemmer import Stemmer

from aroundu.core.text import fold_text, split_words

# A shorter stem is too often another word's: "Maler" and "male" are both "mal".
SHORTEST_STEM = 5
# Vowels, the soft sign, and the s of Baltic and Greek nouns.
_CHANGING_ENDINGS = "aeiouyаеиіоуыяьαεηιουsσ"
# Snowball has no stemmer for these, and that of a close relative knows most of their endings.
_RELATIVES = {"hr": "serbian", "lv": "lithuanian", "uk": "russian"}
_OWN = {"ar": "arabic", "cs": "czech", "de": "german", "el": "greek", "en": "english"}
_OWN |= {"es": "spanish", "et": "estonian", "fi": "finnish", "fr": "french", "lt": "lithuanian"}
_OWN |= {"pl": "polish", "ru": "russian", "sv": "swedish"}
STEMMERS = _OWN | _RELATIVES


@lru_cache(maxsize=2**15)
def words_of(text: str) -> tuple[str, ...]:
    return tuple(split_words(fold_text(text)))


def key_of(text: str) -> str:
    """Equal for texts that differ in case, accents, spaces and hyphens."""
    return "".join(words_of(text))


def may_be_form(key: str, *, of: str) -> bool:
    """Stems alone would take "garden" for "gardener", and "designed" for "designer"."""
    root = of[:-1] if of[-1] in _CHANGING_ENDINGS else of
    return len(key) >= len(of) and root in key


def stem_of(text: str, language: str) -> str | None:
    """Equal for the forms of a word or phrase in this language, or None if that is unsafe."""
    if language not in STEMMERS:
        return None
    # A stemmer cannot be shared by threads, and is cheap to make.
    stem = "".join(Stemmer(STEMMERS[language], 0).stemWords(words_of(text)))
    return stem if len(stem) >= SHORTEST_STEM else None
