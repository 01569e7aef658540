"""Holding the jobs whose text matches one of staff's rules."""

from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache

import structlog
from django.utils.crypto import salted_hmac
from django.utils.text import Truncator

from aroundu.core.postgres import sql
from jobs import limits
from jobs.models import HeldWords, Job, ScreeningRule
from jobs.models.screening import RULES_VERSION
from jobs.moderation import holds
from jobs.moderation.matching import Match, Matcher

log = structlog.get_logger(__name__)


def version() -> str | None:
    return sql.prepared(f"SELECT {RULES_VERSION}")[0][0]


@lru_cache(maxsize=1)
def matcher_at(version: str | None) -> Matcher:
    rules = ScreeningRule.objects.order_by("pk")
    phrases = rules.filter(is_pattern=False)[: limits.SCREENING_PHRASES]
    patterns = rules.filter(is_pattern=True)[: limits.SCREENING_PATTERNS]
    matcher = Matcher(phrases.union(patterns, all=True) if version else [])
    for rule in matcher.unusable:
        log.error("screening_rule_unusable", rule=rule.pk)
    return matcher


def texts_of(job: Job) -> list[str]:
    """All of it that others can come to read, apart from its skills."""
    return [job.title, job.description, *places_of(job)]


def places_of(job: Job) -> list[str]:
    """Without a place's id, which no screen shows, and which may look like a phone number."""
    ends = [end for end in (job.location, job.destination) if end]
    place = [
        value
        for name, value in (job.place or {}).items()
        if isinstance(value, str) and name != "placeId"
    ]
    lines = [line for end in ends for line in (end.address, end.city)]
    return [*lines, *place]


def screen(job: Job, skills: Iterable[str], *, version: str | None, now: datetime) -> None:
    """The caller holds the job, has saved it, and has yet to record its posting or edit."""
    if version and (matches := matcher_at(version).matches(*texts_of(job), *skills)):
        hold_for(job, matches, now)


def hold_for(job: Job, matches: list[Match], now: datetime) -> None:
    """Unless staff have already let all of these pass."""
    earlier = HeldWords.objects.filter(job=job).first() or HeldWords(job=job, digests=[])
    new = {_digest(match): match for match in matches if _digest(match) not in earlier.digests}
    if new:
        earlier.digests = [*earlier.digests, *new][-limits.SCREENING_PHRASES :]
        earlier.save(force_insert=earlier._state.adding)
        holds.hold(job, "; ".join(map(described, new.values())), now)


def described(match: Match) -> str:
    if not match.rule.is_pattern:
        return f"The words “{match.rule.text}”"
    words = Truncator(match.words.replace("\x00", "")).chars(60)
    return f"The pattern “{match.rule.text}”, at “{words}”"


def _digest(match: Match) -> str:
    return salted_hmac("held words", match.words, algorithm="sha256").hexdigest()[:16]
