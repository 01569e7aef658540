"""What to ask the index of feed_texts. It may name too many jobs, and never names too few."""

from collections.abc import Iterable
from itertools import pairwise
from math import floor

from aroundu.core.geometry import Box
from aroundu.core.postgres import replicas
from aroundu.core.text import fold_case, fold_text, split_words
from jobs.models.words import SQUARE_DEGREES
from jobs.words.typed import Word, holding_any, words_in

KEYS = "search_keys(listed_words(words), runs, latitude, longitude)"

# A typed word that stands for more than this many is left to the check of each job's text.
MOST_LISTED = 1000
# The index weighs every key of a question for each job that it meets, so questions stay short.
KEYS_PER_QUESTION = 64
# With more squares, or more keys in all, a word is looked up everywhere at once.
MOST_SQUARES = 32
MOST_KEYS = 2000
# A long word is listed in pieces, one of which is sure to hold this many letters and a slip.
LETTERS_LOOKED_UP = 31
PAIRS_LOOKED_UP = 4

_SQUARES_ROUND_EARTH = 360 // SQUARE_DEGREES
_STARTING = "SELECT word FROM feed_words WHERE word BETWEEN %s AND %s"
_HOLDING = """
    SELECT word FROM feed_words
    WHERE fragments_of(word) && %s::text[] AND fragments_of(word) && %s::text[]
      AND ' ' || word LIKE ANY (%s::text[])"""

# What a job needs for one typed word: all the keys of any one of these.
Options = list[list[str]]


def questions(
    *, search: str, whole_words: str, box: Box | None, source: replicas.Source = replicas.PRIMARY
) -> list[str]:
    """Texts of tsquery. Every matching job in the box answers one of them."""
    typed = words_in(search)
    needs = [_pairs(word) for word in typed if word.is_run]
    needs += _listed([word for word in typed if not word.is_run], source)
    needs += map(_whole, _sure_to_be_listed(whole_words))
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


def _listed(words: list[Word], source: replicas.Source) -> list[Options]:
    """For each typed word, the words of open jobs that it matches, unless they are too many."""
    if not words:
        return []
    lookups = [_lookup(Word(word.letters[:LETTERS_LOOKED_UP])) for word in words]
    columns = ", ".join(f"ARRAY({text} LIMIT {MOST_LISTED + 1})" for text, _ in lookups)
    [row] = source.planned(
        f"SELECT {columns}", [value for _, values in lookups for value in values]
    )
    return [[[word] for word in set(found)] for found in row if len(found) <= MOST_LISTED]


def _lookup(word: Word) -> tuple[str, list[object]]:
    letters = word.letters
    if not word.matches_inside:
        return _STARTING, [letters, f"{letters}\U0010ffff"]
    ends = _fragments(letters[:5]), _fragments(letters[-5:])
    return _HOLDING, [*ends, holding_any(word.as_typed, *word.slips())]


def _fragments(letters: str) -> list[str]:
    """Of four or five letters, as the function fragments_of lists them."""
    if len(letters) == 4:
        return [letters]
    return [letters[:place] + letters[place + 1 :] for place in range(5)]


def _pairs(run: Word) -> Options:
    return [_pairs_in(part) for part in (run.halves if run.may_slip else [run.letters])]


def _pairs_in(letters: str) -> list[str]:
    return [first + second for first, second in pairwise(letters)][:PAIRS_LOOKED_UP] or [letters]


def _sure_to_be_listed(whole_words: str) -> Iterable[Word]:
    short = (word for word in split_words(fold_case(whole_words)) if len(word) <= LETTERS_LOOKED_UP)
    return map(Word, set(split_words(fold_text(" ".join(short)))))


def _whole(word: Word) -> Options:
    return [_pairs_in(word.letters) if word.is_run else [word.letters]]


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
