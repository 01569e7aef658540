"""The rule by which typed words match a job's row of feed_texts."""

import re
from typing import Any, NamedTuple

from aroundu.core.errors import Invalid
from aroundu.core.text import fold_text, split_words
from jobs import limits

LETTERS_FOR_INSIDE = 4
LETTERS_FOR_A_SLIP = 5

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
        return len(self.letters) >= LETTERS_FOR_A_SLIP

    @property
    def as_typed(self) -> str:
        return self.letters if self.matches_inside else f" {self.letters}"

    @property
    def halves(self) -> tuple[str, str]:
        """With a letter between them, so that one slip, even a swap, leaves one of them whole."""
        middle = len(self.letters) // 2
        return self.letters[:middle], self.letters[middle + 1 :]

    def meanings(self) -> list[str]:
        """What the text must hold one of. `_` is any letter."""
        if not self.may_slip:
            return [self.as_typed]
        letters = self.letters
        # Without its first or last letter, the word stands for every slip at that end.
        meant = [letters[1:], letters[:-1]]
        for place in range(1, len(letters) - 1):
            before, letter, after = letters[:place], letters[place], letters[place + 1 :]
            meant += [f"{before}{after}", f"{before}_{after}"]
            if place > 1:
                meant.append(f"{before}_{letter}{after}")
            if len(after) > 1:
                meant.append(f"{before}{after[0]}{letter}{after[1:]}")
        return list(dict.fromkeys(meant))

    def is_in(self, words: str, runs: str) -> bool:
        text = runs if self.is_run else words
        if self.as_typed in text:
            return True
        if not (self.may_slip and any(half in text for half in self.halves)):
            return False
        return bool(re.search("|".join(self.meanings()).replace("_", "."), text))


def words_in(search: str) -> list[Word]:
    return [Word(letters) for letters in dict.fromkeys(split_words(fold_text(search)))]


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


def matches(search: str, *, words: str, runs: str) -> bool:
    typed = words_in(search)
    return bool(typed) and all(word.is_in(words, runs) for word in typed)


def condition(search: str) -> tuple[str, dict[str, Any]]:
    """`matches` in SQL, on a row of feed_texts, and the values that it names."""
    conditions: list[str] = []
    values: dict[str, Any] = {}
    for number, word in enumerate(words_in(search)):
        name, text = f"typed{number}", word.column
        values[name] = f"%{word.as_typed}%"
        holds = f"{text} LIKE %({name})s"
        if word.may_slip:
            values[f"{name}_halves"] = holding_any(*word.halves)
            values[f"{name}_meanings"] = holding_any(*word.meanings())
            holds += f""" OR {text} LIKE ANY (%({name}_halves)s::text[])
                AND {text} LIKE ANY (%({name}_meanings)s::text[])"""
        conditions.append(f"({holds})")
    return " AND ".join(conditions) or "false", values


def holding_any(*parts: str) -> str:
    """An array literal, for LIKE ANY."""
    return "{" + ",".join(f"%{part}%" for part in parts) + "}"
