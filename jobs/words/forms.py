"""The forms of a word, by the Snowball stemmers. Nobody says what language was typed."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from Stemmer import Stemmer

_ALGORITHMS = {
    "LATIN": (
        *("english", "czech", "estonian", "finnish", "french", "german", "lithuanian"),
        *("polish", "serbian", "spanish", "swedish"),
    ),
    "CYRILLIC": ("russian",),
    "GREEK": ("greek",),
    "ARABIC": ("arabic",),
}
SHORTEST_STEM = 3
# Ten languages that share an alphabet would cut too many words to the same three letters.
SHORTEST_FOREIGN_STEM = 4
LONGEST_ENDING = 7
LONGEST_WORD = 31
# What an English stem's last letter may stand for: babi(es) for baby, and move for moving.
_ENGLISH_ENDINGS = {"i": "y", "e": "ing"}
# Folding made й into и, and Russian endings are known by it.
_SHORT_I = re.compile("(?<=[аеиоуыэюя])и")


class Stem(NamedTuple):
    algorithm: str
    letters: str

    @property
    def is_foreign(self) -> bool:
        """It would misread an English text, where "shower" is no form of "show"."""
        return self.algorithm in _ALGORITHMS["LATIN"][1:]

    @property
    def starts(self) -> tuple[str, ...]:
        """Every form begins with one of these."""
        if self.algorithm == "arabic":
            return self.letters, f"ال{self.letters}"
        if self.algorithm == "english" and (ending := _ENGLISH_ENDINGS.get(self.letters[-1])):
            return self.letters, self.letters[:-1] + ending
        return (self.letters,)

    def forms_among(self, words: list[str]) -> list[str]:
        starts, longest = self.starts, len(self.letters) + LONGEST_ENDING
        near = [word for word in words if word.startswith(starts) and len(word) <= longest]
        if not near:
            return []
        stems = _stems(self.algorithm, near)
        return [word for word, stem in zip(near, stems, strict=True) if stem == self.letters]


@lru_cache(maxsize=4096)
def stems_of(word: str) -> tuple[Stem, ...]:
    if not word.isalpha() or len(word) > LONGEST_WORD:
        return ()
    script = unicodedata.name(word[0], "").partition(" ")[0]
    stems = (Stem(name, *_stems(name, [word])) for name in _ALGORITHMS.get(script, ()))
    return tuple(
        stem
        for stem in stems
        if len(stem.letters) >= (SHORTEST_FOREIGN_STEM if stem.is_foreign else SHORTEST_STEM)
    )


def _stems(algorithm: str, words: list[str]) -> list[str]:
    # Threads cannot share a stemmer. With no cache, it is cheap to make.
    stemmer = Stemmer(algorithm, 0)
    if algorithm != "russian":
        return stemmer.stemWords(words)
    return [stemmer.stemWord(_SHORT_I.sub("й", word)).replace("й", "и") for word in words]
