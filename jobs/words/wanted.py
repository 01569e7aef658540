"""A search's needs, and the keys of the index that can meet them. One statement looks them up."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from aroundu.accounts.skills import IN_TRADES
from aroundu.core.postgres import replicas
from aroundu.trades import vocabulary
from jobs.words import forms, rule
from jobs.words.rule import Need, Term
from jobs.words.site_words import HAS_OLD_NAME, SKILL_ROWS, SiteWords
from jobs.words.sql import holding_any
from jobs.words.typed import Word

# A typed word that stands for more than this many is left to the check of each job's text.
MOST_LISTED = 1000
# Of the listed words that start as its stems do, this many are tried as forms, shortest first.
MOST_STEMMED = 1000
# A long word is listed in pieces, one of which is sure to hold this many letters and a slip.
LETTERS_LOOKED_UP = 31
PAIRS_LOOKED_UP = 4

# What a job must have for one typed word: all the keys of any one of these.
Options = list[list[str]]


class Wanted(NamedTuple):
    terms: tuple[Term, ...]
    needs: list[Need]
    options: list[Options | None]  # For each need. None if the index cannot help.

    @property
    def is_hopeless(self) -> bool:
        """No open job has what one of its words needs."""
        return not self.needs or [] in self.options

    def with_guesses(self, source: replicas.Source) -> "Wanted | None":
        """None if none of its words may have a slip."""
        slipping = [place for place, term in enumerate(self.terms) if term.may_slip]
        if not slipping:
            return None
        needs, options, statement = list(self.needs), list(self.options), _Statement()
        columns = []
        for place in slipping:
            word = needs[place].word
            trade = vocabulary.current().trade_near(word.letters)
            columns += [_first(statement.slipped(word)), statement.skill_ids_in(trade)]
        found = statement.run(columns, source)
        for place, listed, skill_ids in zip(slipping, found[::2], found[1::2], strict=True):
            word, sure = needs[place].word, options[place]
            needs[place] = needs[place]._replace(
                slips=tuple(word.slips()), guessed_skill_ids=frozenset(skill_ids)
            )
            guessed = [*map(pairs_in, word.halves)] if word.is_run else _keys(listed)
            if sure is None or guessed is None:
                options[place] = None
            else:
                options[place] = _both(sure, guessed + _skill_keys(skill_ids))
        return Wanted(self.terms, needs, options)


def look_up(search: str, source: replicas.Source) -> Wanted:
    """The sure matches."""
    if not (terms := rule.terms_in(search, vocabulary.current())):
        return Wanted((), [], [])
    statement = _Statement()
    columns = [statement.skills(terms)]
    for term in terms:
        columns += [_first(statement.holding(term)), statement.related(term)]
    skills, *listed = statement.run(columns, source)
    site = SiteWords((word for words in listed[1::2] for word in words), skills)
    needs = [rule.need_of(term, site) for term in terms]
    return Wanted(terms, needs, [*map(_options, needs, listed[::2])])


def pairs_in(letters: str) -> list[str]:
    return [first + second for first, second in pairwise(letters)][:PAIRS_LOOKED_UP] or [letters]


def _options(need: Need, holding: list[str]) -> Options | None:
    skills = _skill_keys(need.skill_ids)
    if need.word.is_run:
        return [*(pairs_in(each.letters) for each in need.word.spellings), *skills]
    if (keys := _keys(holding)) is None:
        return None
    wholes = (*need.wholes, *need.foreign_forms)
    others = [each.split() for each in wholes if not any(part in each for part in need.parts)]
    return _both(keys, others + skills)


def _skill_keys(skill_ids: Iterable[int]) -> Options:
    return [[f"#{skill_id}"] for skill_id in skill_ids]


def _keys(listed: list[str]) -> Options | None:
    return [[word] for word in set(listed)] if len(listed) <= MOST_LISTED else None


def _both(some: Options, others: Options) -> Options:
    return [list(keys) for keys in dict.fromkeys(map(tuple, some + others))]


def _first(selects: list[str]) -> str:
    return _array(selects, f"LIMIT {MOST_LISTED + 1}")


def _array(selects: list[str], ending: str) -> str:
    if not selects:
        return "'{}'::text[]"
    return f"ARRAY(SELECT word FROM ({' UNION ALL '.join(selects)}) listed {ending})"


class _Statement:
    """Its parts must be made in the order in which they stand in it."""

    def __init__(self) -> None:
        self.values: list[Any] = []

    def run(self, columns: list[str], source: replicas.Source) -> Sequence[Any]:
        return source.planned(f"SELECT {', '.join(columns)}", self.values)[0]

    def skills(self, terms: Sequence[Term]) -> str:
        """Those of the terms' trades, and the merged ones whose names may match."""
        trades = {trade for term in terms for trade in term.trades}
        starts = {each.letters[:2] for term in terms for each in term.word.spellings}
        starts |= {start[:2] for term in terms for stem in term.stems for start in stem.starts}
        self.values += [list(trades), holding_any(starts)]
        return f"""(
            SELECT {SKILL_ROWS} FROM skills WHERE trade_id = ANY (%s::text[])
            OR {HAS_OLD_NAME} AND translate(folded, ' -', '') LIKE ANY (%s::text[]))"""

    def skill_ids_in(self, trade: str | None) -> str:
        if not trade:
            return "'{}'::bigint[]"
        self.values.append([trade])
        return f"ARRAY(SELECT id FROM skills WHERE {IN_TRADES.format(wanted='%s::text[]')})"

    def holding(self, term: Term) -> list[str]:
        """The words of which it is a part."""
        if term.word.is_run:
            return []
        words = [Word(each.letters[:LETTERS_LOOKED_UP]) for each in term.word.spellings]
        return [
            *(
                self._like(word, [word.letters])
                if word.matches_inside
                else self._from(word.letters)
                for word in words
            ),
            *(self._from(each[:LETTERS_LOOKED_UP]) for each in _shortest(term.joined)),
        ]

    def related(self, term: Term) -> str:
        """The words that may be its forms or its halves."""
        starts = _shortest(start for stem in term.stems for start in stem.starts)
        longest = max((len(stem.letters) for stem in term.stems), default=0) + forms.LONGEST_ENDING
        selects = [f"{self._from(start)} AND length(word) <= {longest}" for start in starts]
        stemmed = _array(selects, f"GROUP BY word ORDER BY length(word), word LIMIT {MOST_STEMMED}")
        if not term.splits:
            return stemmed
        self.values.append([half for pair in term.splits for half in pair])
        return f"{stemmed} || ARRAY(SELECT word FROM feed_words WHERE word = ANY (%s::text[]))"

    def slipped(self, word: Word) -> list[str]:
        """The words that it may be a slip for."""
        if word.is_run:
            return []
        word = Word(word.letters[:LETTERS_LOOKED_UP])
        if len(word.letters) > 4:
            return [self._like(word, word.slips())]
        # A slip in four letters leaves no fragment whole, but it does leave the first letter.
        starting = self._from(word.letters[0])
        self.values.append([f"{slip[1:]}%" for slip in word.slips()])
        return [f"{starting} AND word LIKE ANY (%s::text[])"]

    def _from(self, start: str) -> str:
        self.values += [start, f"{start}\U0010ffff"]
        return "SELECT word FROM feed_words WHERE word BETWEEN %s AND %s"

    def _like(self, word: Word, strings: list[str]) -> str:
        ends = _fragments(word.letters[:5]), _fragments(word.letters[-5:])
        self.values += [*ends, holding_any(strings)]
        return """
            SELECT word FROM feed_words
            WHERE fragments_of(word) && %s::text[] AND fragments_of(word) && %s::text[]
              AND ' ' || word LIKE ANY (%s::text[])"""


def _shortest(starts: Iterable[str]) -> list[str]:
    """Without those that another one starts."""
    kept: list[str] = []
    for start in sorted(starts):
        if not (kept and start.startswith(kept[-1])):
            kept.append(start)
    return kept


def _fragments(letters: str) -> list[str]:
    """Of four or five letters, as the function fragments_of lists them."""
    if len(letters) == 4:
        return [letters]
    return [letters[:place] + letters[place + 1 :] for place in range(5)]
