"""The rule by which typed words match a job's row of feed_texts.

Its cost is linear in that text, which the function searched_text bounds. Each typed word has one
pattern that may start anywhere. Its many patterns for slips start at a word's first letter, so
each reads a letter of the text once. A rule that lets them start anywhere is quadratic.
"""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from aroundu.core.errors import Invalid
from aroundu.core.text import fold_text, split_words
from jobs import limits

LETTERS_FOR_INSIDE = 4
LETTERS_FOR_A_SLIP = 5
# A run has no word starts, so its slips may be anywhere. This keeps their patterns few and short.
LONGEST_RUN_WITH_A_SLIP = 8

# As the function searched_text has them: Thai, Lao, Tibetan, Burmese, Khmer, Chinese, Japanese
# and their like.
_UNSPACED = re.compile(
    "[\u0e00-\u109f\u1780-\u17ff\u1950-\u19df\u1a20-\u1aaf\u3005-\u3007\u3040-\u312f"
    "\u31a0-\u31ff\u3400-\u9fff\ua000-\ua48f\ua980-\ua9df\uf900-\ufaff\U00020000-\U0003ffff]"
)


class Word(NamedTuple):
    """It holds only letters, digits and their marks, none of which is syntax to PostgreSQL."""

    letters: str

    @property
    def is_run(self) -> bool:
        return bool(_UNSPACED.search(self.letters))

    @property
    def column(self) -> str:
        return "runs" if self.is_run else "words"

    @property
    def matches_inside(self) -> bool:
        return self.is_run or len(self.letters) >= LETTERS_FOR_INSIDE

    @property
    def may_slip(self) -> bool:
        is_long_run = self.is_run and len(self.letters) > LONGEST_RUN_WITH_A_SLIP
        return len(self.letters) >= LETTERS_FOR_A_SLIP and not is_long_run

    @property
    def as_typed(self) -> str:
        return self.letters if self.matches_inside else f" {self.letters}"

    @property
    def halves(self) -> tuple[str, str]:
        """With a letter between them, so that one slip, even a swap, leaves one of them whole."""
        middle = len(self.letters) // 2
        return self.letters[:middle], self.letters[middle + 1 :]

    def slips(self) -> list[str]:
        """What the text holds if the word has one slip. `_` is any letter."""
        if not self.may_slip:
            return []
        letters = self.letters
        # Without its last letter, the word stands for every slip at that end.
        meant = [letters[:-1], letters[1:]]
        if not self.is_run:
            first, rest = letters[0], letters[1:]
            meant += [f"_{rest}", f"{first}_{rest}", f"{rest[0]}{first}{rest[1:]}"]
        for place in range(1, len(letters) - 1):
            before, letter, after = letters[:place], letters[place], letters[place + 1 :]
            meant += [f"{before}{after}", f"{before}_{after}"]
            if place > 1:
                meant.append(f"{before}_{letter}{after}")
            if len(after) > 1:
                meant.append(f"{before}{after[0]}{letter}{after[1:]}")
        return [each if self.is_run else f" {each}" for each in dict.fromkeys(meant)]


@lru_cache(maxsize=4096)
def words_in(search: str) -> tuple[Word, ...]:
    return tuple(map(Word, dict.fromkeys(split_words(fold_text(search)))))


def check(search: str) -> None:
    if len(search) > limits.SEARCH_LENGTH or "\0" in search:
        detail = f"search must be at most {limits.SEARCH_LENGTH} characters, no NUL."
        raise Invalid("invalid", detail, "search")
    words = words_in(search)
    if len(words) > limits.SEARCH_WORDS:
        raise Invalid("max_length", f"Search for at most {limits.SEARCH_WORDS} words.", "search")
    if any(len(word.letters) > limits.SEARCH_WORD_LENGTH for word in words):
        detail = f"A word of search may have at most {limits.SEARCH_WORD_LENGTH} letters."
        raise Invalid("max_length", detail, "search")


def surely_matches(search: str, *, words: str, runs: str) -> bool:
    """With no slip."""
    typed = words_in(search)
    return bool(typed) and all(word.as_typed in (runs if word.is_run else words) for word in typed)


def condition(search: str) -> tuple[str, dict[str, Any]]:
    """SQL that a row of feed_texts matches, even with a slip, and the values that it names."""
    conditions: list[str] = []
    values: dict[str, Any] = {}
    for number, word in enumerate(words_in(search)):
        name, text = f"typed{number}", word.column
        values[name] = f"%{word.as_typed}%"
        holds = f"{text} LIKE %({name})s"
        if word.may_slip:
            values[f"{name}_halves"] = holding_any(*word.halves)
            values[f"{name}_slips"] = holding_any(*word.slips())
            holds += f""" OR {text} LIKE ANY (%({name}_halves)s::text[])
                AND {text} LIKE ANY (%({name}_slips)s::text[])"""
        conditions.append(f"({holds})")
    return " AND ".join(conditions) or "false", values


def holding_any(*parts: str) -> str:
    """An array literal, for LIKE ANY."""
    return "{" + ",".join(f"%{part}%" for part in parts) + "}"
