"""Finding towns by what people type. A town's rank is its place in the list of all, by size."""

import heapq
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import accumulate, islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from aroundu.towns.gazetteer import Town, fold_name, once, towns

MOST_NAMED = 8
SHORTEST_WITH_A_SLIP = 4


class _Names:
    """Names in order, each with its town's rank. One string holds them all, to save memory."""

    def __init__(self, names: Iterable[tuple[str, int]]) -> None:
        ordered = sorted(name.encode() + b"\0" + rank.to_bytes(3) for name, rank in names)
        self._text = b"".join(ordered)
        self._starts = array("I", accumulate(map(len, ordered), initial=0))
        self._ranks = array("I", (int.from_bytes(each[-3:]) for each in ordered))

    def equal_to(self, name: str) -> Sequence[int]:
        return self.starting_with(name + "\0")

    def starting_with(self, start: str) -> Sequence[int]:
        wanted = start.encode(errors="replace")
        # No UTF-8 has the byte FF, so it sorts after every ending.
        return self._ranks[self._position(wanted) : self._position(wanted + b"\xff")]

    def _position(self, name: bytes) -> int:
        text, starts = self._text, self._starts
        return bisect_left(
            range(len(self._ranks)), name, key=lambda n: text[starts[n] : starts[n + 1]]
        )


class _Index:
    def __init__(self) -> None:
        folded = [fold_name(town.name) for town in towns()]
        self.own = _Names((name, rank) for rank, name in enumerate(folded))
        self.from_later_words = _Names(
            (name[at + 1 :], rank)
            for rank, name in enumerate(folded)
            for at, letter in enumerate(name)
            if letter == " "
        )
        # Only their case is ignored: folding them all would take many seconds.
        self.others = _Names(
            (name, rank)
            for rank, town in enumerate(towns())
            for name in town.other_names.casefold().splitlines()
        )
        self.own_by_length: dict[int, dict[int, str]] = defaultdict(dict)
        for rank, name in enumerate(folded):
            self.own_by_length[len(name)][rank] = name


_index = once(_Index)


def likeliest(text: str, countries: Mapping[str, str]) -> list[Town]:
    """The likeliest towns for "haif", "חיפה", "Paris, France" or "springfield il".

    `countries` has one more folded name for each country's code.
    """
    name, comma, where = text.partition(",")
    readings = [(name, where)] if comma else [(text, ""), text.rpartition(" ")[::2]]
    for find in (_by_start, _with_a_slip):
        for name, where in readings:
            is_there = partial(_lies_in, fold_name(where), countries)
            if fold_name(name) and (found := find(name, is_there)):
                return found
    return []


def called(name: str) -> list[Town]:
    """The towns whose own name this is, or else one of whose other names. Largest first."""
    ranks = _index().own.equal_to(fold_name(name)) or _index().others.equal_to(_lower(name))
    return [towns()[rank] for rank in ranks]


def _by_start(name: str, is_there: Callable[[Town], bool]) -> list[Town]:
    index, folded, lower = _index(), fold_name(name), _lower(name)
    # What a town's population is multiplied by. Of several, the last counts.
    weights = [
        (1, index.others.starting_with(lower)),
        (1, index.from_later_words.starting_with(folded)),
        (10, index.own.starting_with(folded)),
        (20, index.others.equal_to(lower)),
        (100, index.own.equal_to(folded)),
    ]
    likelihood = {
        town: weight * town.population
        for weight, ranks in weights
        for town in _largest(ranks, is_there)
    }
    return heapq.nlargest(MOST_NAMED, likelihood, key=likelihood.__getitem__)


def _with_a_slip(name: str, is_there: Callable[[Town], bool]) -> list[Town]:
    """One letter is wrong, missing or extra, or two are swapped."""
    folded = fold_name(name)
    if len(folded) < SHORTEST_WITH_A_SLIP:
        return []
    groups = (_index().own_by_length.get(len(folded) + more, {}) for more in (-1, 0, 1))
    ranks = (
        rank
        for names in groups
        for _, _, rank in process.extract_iter(folded, names, scorer=OSA.distance, score_cutoff=1)
    )
    return _largest(ranks, is_there)


def _largest(ranks: Iterable[int], is_there: Callable[[Town], bool]) -> list[Town]:
    by_size = map(towns().__getitem__, sorted(set(ranks)))
    return list(islice(filter(is_there, by_size), MOST_NAMED))


def _lies_in(where: str, countries: Mapping[str, str], town: Town) -> bool:
    names = (*town.country.spellings, countries.get(town.country.alpha2, ""), town.state.lower())
    return any(each.startswith(where) for each in names)


def _lower(name: str) -> str:
    return " ".join(name.casefold().split())
