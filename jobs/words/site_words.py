"""The words and skills that are in use, as far as one search or one job is concerned."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any

from aroundu.accounts.skills import MAY_BE_ON_JOBS
from aroundu.core.text import split_words

_LAST = "\U0010ffff"
# A private skill's name was never on a job.
HAS_OLD_NAME = "merged_into_id IS NOT NULL AND NOT is_private"
# What SiteWords takes of each skill.
SKILL_ROWS = f"""json_agg(json_build_array(
    id, CASE WHEN {MAY_BE_ON_JOBS} THEN trade_id END,
    merged_into_id, CASE WHEN {HAS_OLD_NAME} THEN folded END))"""
SKILLS_OF_A_JOB = f"""(
    SELECT {SKILL_ROWS} FROM skills
    WHERE id = ANY (skill_ids) OR merged_into_id = ANY (skill_ids))"""


class SiteWords:
    def __init__(self, words: Iterable[str], skills: list[Any] | None) -> None:
        self.skills_by_trade: dict[str, set[int]] = defaultdict(set)
        # The id of each skill that took another's place, with the words of the other's name.
        self.old_names: list[tuple[int, list[str]]] = []
        for skill_id, trade, kept_id, old_name in skills or ():
            if trade:
                self.skills_by_trade[trade].add(skill_id)
            if old_name:
                self.old_names.append((kept_id, split_words(old_name)))
        self.words = {*words, *(word for _, name in self.old_names for word in name)}
        self._in_order = sorted(self.words)

    def starting(self, starts: Collection[str]) -> list[str]:
        words = self._in_order
        return [
            word
            for start in starts
            for word in words[bisect_left(words, start) : bisect_left(words, start + _LAST)]
        ]


def of_one_job(words: str, skills: list[Any] | None) -> SiteWords:
    """From its row of feed_texts, and SKILLS_OF_A_JOB."""
    return SiteWords(words.replace("|", "").split(), skills)
