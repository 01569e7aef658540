"""The rule's needs as SQL on a row of feed_texts, each with the values that it names."""

from collections.abc import Iterable, Sequence
from typing import Any

from aroundu.core.postgres.sql import id_array
from jobs.words.rule import Need
from jobs.words.small import ENGLISH_SIGNS


def condition(needs: Sequence[Need]) -> tuple[str, dict[str, Any]]:
    tests = _Tests("need")
    met = []
    for need in needs:
        text = need.word.column
        # Most whole words hold a part, and need no test of their own.
        wholes, foreign_forms = (
            [each for each in strings if not any(part in each for part in need.parts)]
            for strings in (need.wholes, need.foreign_forms)
        )
        ways = tests.has_skill(need.skill_ids), tests.holds(text, [*need.parts, *wholes])
        met.append(_any(*ways, tests.foreign(text, foreign_forms), tests.guess(text, need)))
    return " AND ".join(met) or "false", tests.values


def rank(needs: Sequence[Need]) -> tuple[str, dict[str, Any]]:
    """Of a row that meets them. The lowest is the best."""
    tests = _Tests("rank")
    ranks = []
    for need in needs:
        text = need.word.column
        heading = f"split_part({text}, '|', 1)"
        steps = [
            _any(tests.has_skill(need.skill_ids), tests.whole(heading, need)),
            tests.holds(heading, need.parts),
            tests.whole(text, need),
        ]
        if need.slips:
            steps += [tests.holds(text, need.parts), tests.guess(heading, need)]
        cases = " ".join(f"WHEN {test} THEN {place}" for place, test in enumerate(steps))
        ranks.append(f"CASE {cases} ELSE {len(steps)} END")
    return " + ".join(ranks), tests.values


def holding_any(parts: Iterable[str]) -> str:
    """An array literal, for LIKE ANY."""
    return "{" + ",".join(f"%{part}%" for part in parts) + "}"


def _any(*tests: str) -> str:
    return f"({' OR '.join(filter(None, tests))})"


class _Tests:
    """Each gives SQL, or "" if it cannot hold."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.values: dict[str, Any] = {}

    def holds(self, text: str, strings: Sequence[str]) -> str:
        return f"{text} LIKE ANY ({self._name(holding_any(strings))}::text[])" if strings else ""

    def has_skill(self, ids: frozenset[int]) -> str:
        return f"skill_ids && {self._name(id_array(ids))}::bigint[]" if ids else ""

    def foreign(self, text: str, forms: Sequence[str]) -> str:
        if not forms:
            return ""
        return f"{self.holds(text, forms)} AND NOT {self.holds('words', ENGLISH_SIGNS)}"

    def whole(self, text: str, need: Need) -> str:
        return _any(self.holds(text, need.wholes), self.foreign(text, need.foreign_forms))

    def guess(self, text: str, need: Need) -> str:
        if not need.slips:
            return ""
        has_slip = f"{self.holds(text, need.word.halves)} AND {self.holds(text, need.slips)}"
        return _any(self.has_skill(need.guessed_skill_ids), has_slip)

    def _name(self, value: str) -> str:
        name = f"{self.prefix}{len(self.values)}"
        self.values[name] = value
        return f"%({name})s"
