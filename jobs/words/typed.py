"""The words of a search, and the letters by which each shows in a job's row of feed_texts."""

import re
from functools import lru_cache
from typing import NamedTuple

from aroundu.core.errors import Invalid
from aroundu.core.languages import tn
from aroundu.core.text import fold_case, fold_text, split_words
from jobs import limits

LETTERS_FOR_INSIDE = 4
LETTERS_FOR_A_SLIP = 4
# A run has no word starts, so its slips may be anywhere. This keeps their patterns few and short.
LONGEST_RUN_WITH_A_SLIP = 8

# As the function searched_part has them: Thai, Lao, Tibetan, Burmese, Khmer, Chinese, Japanese
# and their like.
_UNSPACED = re.compile(
    "[\u0e00-\u109f\u1780-\u17ff\u1950-\u19df\u1a20-\u1aaf\u3005-\u3007\u3040-\u312f"
    "\u31a0-\u31ff\u3400-\u9fff\ua000-\ua48f\ua980-\ua9df\uf900-\ufaff\U00020000-\U0003ffff]"
)
# That function also stores these spellings.
_SIGNED_LETTER = re.compile(r"(?<![0-9a-z_])([a-z])(\+\+|#)")
_SIGNS = {"++": "plusplus ", "#": "sharp "}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Word(NamedTuple):
    """It holds only letters, digits and their marks, none of which is syntax to PostgreSQL."""

    letters: str
    spelt_out: str = ""  # "tuer", if "tür" was typed.

    @property
    def spellings(self) -> list["Word"]:
        return [Word(letters) for letters in self if letters]

    @property
    def is_run(self) -> bool:
        return bool(_UNSPACED.search(self.letters))

    @property
    def column(self) -> str:
        return "runs" if self.is_run else "words"

    @property
    def matches_inside(self) -> bool:
        is_long = len(self.letters) >= LETTERS_FOR_INSIDE
        return self.is_run or (is_long and not self.letters.isdigit())

    @property
    def may_slip(self) -> bool:
        is_long_run = self.is_run and len(self.letters) > LONGEST_RUN_WITH_A_SLIP
        has_digit = any(map(str.isdigit, self.letters))
        return len(self.letters) >= LETTERS_FOR_A_SLIP and not (is_long_run or has_digit)

    @property
    def as_part(self) -> str:
        return self.letters if self.matches_inside else f" {self.letters}"

    @property
    def halves(self) -> tuple[str, str]:
        """With a letter between them, so that one slip, even a swap, leaves one of them whole."""
        middle = len(self.letters) // 2
        return self.letters[:middle], self.letters[middle + 1 :]

    def splits(self) -> list[tuple[str, str]]:
        """Each way to write it as two words."""
        pairs = ((self.letters[:cut], self.letters[cut:]) for cut in range(1, len(self.letters)))
        return [] if self.is_run else [pair for pair in pairs if can_join(*pair)]

    def slips(self) -> list[str]:
        """What the text holds if the word has one slip after its first letter. `_` is any letter.

        All start at a word's first letter, so each reads a letter of the text once. A rule that
        let them start anywhere would be quadratic.
        """
        letters = self.letters
        # Without its last letter, the word stands for every slip at that end.
        meant = [letters[:-1]]
        for place in range(1, len(letters) - 1):
            before, letter, after = letters[:place], letters[place], letters[place + 1 :]
            meant += [f"{before}{after}", f"{before}_{after}", f"{before}_{letter}{after}"]
            if len(after) > 1:
                meant.append(f"{before}{after[0]}{letter}{after[1:]}")
        return [each if self.is_run else f" {each}" for each in dict.fromkeys(meant)]


def can_join(first: str, second: str) -> bool:
    """Two numbers side by side are not a third."""
    return not (first[-1].isdigit() and second[0].isdigit())


@lru_cache(maxsize=4096)
def words_in(search: str) -> tuple[Word, ...]:
    cased = fold_case(search)
    plain, spelt_out = _split(cased), _split(cased.translate(_UMLAUTS))
    if len(plain) != len(spelt_out):
        spelt_out = plain
    pairs = zip(plain, spelt_out, strict=True)
    return tuple(dict.fromkeys(Word(one, "" if other == one else other) for one, other in pairs))


def _split(text: str) -> list[str]:
    return split_words(_SIGNED_LETTER.sub(lambda name: name[1] + _SIGNS[name[2]], fold_text(text)))


def check(search: str) -> None:
    if len(search) > limits.SEARCH_LENGTH or "\0" in search:
        detail = tn(
            "{name} must be at most {count} character, no NUL.",
            "{name} must be at most {count} characters, no NUL.",
            limits.SEARCH_LENGTH,
            name="search",
        )
        raise Invalid("invalid", detail, "search")
    words = words_in(search)
    if len(words) > limits.SEARCH_WORDS:
        raise Invalid(
            "max_length",
            tn(
                "Search for at most {count} word.",
                "Search for at most {count} words.",
                limits.SEARCH_WORDS,
            ),
            "search",
        )
    if any(len(word.letters) > limits.SEARCH_WORD_LENGTH for word in words):
        detail = tn(
            "A word of search may have at most {count} letter.",
            "A word of search may have at most {count} letters.",
            limits.SEARCH_WORD_LENGTH,
        )
        raise Invalid("max_length", detail, "search")
