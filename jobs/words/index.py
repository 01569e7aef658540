"""What to ask the index of feed_texts. It may name too many jobs, and never names too few."""

from math import floor

from aroundu.core.geometry import Box
from aroundu.core.text import fold_case, fold_text, split_words
from jobs.models.words import SQUARE_DEGREES
from jobs.words.typed import Word
from jobs.words.wanted import LETTERS_LOOKED_UP, Options, Wanted, pairs_in

KEYS = "search_keys(listed_words(words), runs, skill_ids, latitude, longitude)"

# The index weighs every key of a question for each job that it meets, so questions stay short.
KEYS_PER_QUESTION = 64
# With more squares, or more keys in all, a word is looked up everywhere at once.
MOST_SQUARES = 32
MOST_KEYS = 2000

_SQUARES_ROUND_EARTH = 360 // SQUARE_DEGREES


def questions(search: Wanted | None, *, whole_words: str, box: Box | None) -> list[str]:
    """Texts of tsquery. Every matching job in the box answers one of them."""
    needs = [options for options in search.options if options is not None] if search else []
    needs += _whole(whole_words)
    # Every job has the empty word.
    fewest, *others = sorted(needs, key=_size) or [[[""]]]
    squares = _squares(box) if box else []
    if len(squares) > MOST_SQUARES or len(squares) * _size(fewest) > MOST_KEYS:
        squares = []

    room = KEYS_PER_QUESTION // max(1, len(squares))
    if _size(fewest) > room:
        parts = (fewest[start : start + room] for start in range(0, len(fewest), room))
        return [_question([part], squares) for part in parts]
    asked = [fewest]
    for need in others:
        if sum(map(_size, asked)) + _size(need) <= 2 * room:
            asked.append(need)
    return [_question(asked, squares)] if fewest else []


def _whole(whole_words: str) -> list[Options]:
    """For the words of `q` that are sure to be listed."""
    short = (word for word in split_words(fold_case(whole_words)) if len(word) <= LETTERS_LOOKED_UP)
    words = map(Word, set(split_words(fold_text(" ".join(short)))))
    return [
        [pairs_in(word.letters) if word.is_run else [word.letters]]
        for word in words
        if len(word.letters) <= LETTERS_LOOKED_UP
    ]


def _size(need: Options) -> int:
    return sum(map(len, need))


def _squares(box: Box) -> list[int]:
    south, north, west, east = (
        floor(degrees / SQUARE_DEGREES)
        for degrees in (box.south + 90, box.north + 90, box.west + 180, box.east + 180)
    )
    columns = {column % _SQUARES_ROUND_EARTH for column in range(west, east + 1)}
    rows = range(south, north + 1)
    return [row * _SQUARES_ROUND_EARTH + column for row in rows for column in columns]


def _question(needs: list[Options], squares: list[int]) -> str:
    def in_square(ending: str) -> str:
        return " & ".join(
            "(" + " | ".join(" & ".join(f"'{key} {ending}" for key in keys) for keys in need) + ")"
            for need in needs
        )

    return " | ".join(in_square(f"{square}'") for square in squares) or in_square("':*")
