"""Pieces of admin pages. Each escapes what it is given."""

from datetime import datetime

from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.text import Truncator
from django.utils.timesince import timesince

from aroundu.core import clock


def badge(text: object, tone: str = "plain") -> str:
    """`tone` is plain, good, busy, warning or bad."""
    return format_html('<span class="badge badge-{}">{}</span>', tone, text)


def link(page: str, pk: object, text: object) -> str:
    return format_html('<a href="{}" dir="auto">{}</a>', reverse(f"admin:{page}", args=[pk]), text)


def users_text(text: str, *, most: int | None = None) -> str:
    """With its own direction and line breaks, or else cut to one line of `most` characters."""
    shown = Truncator(" ".join(text.split())).chars(most) if most else text
    return format_html('<div class="users-text" dir="auto">{}</div>', shown)


def span_of(seconds: float) -> str:
    if seconds < 120:
        return f"{seconds:.0f}\N{NO-BREAK SPACE}s"
    now = timezone.now()
    return timesince(datetime.fromtimestamp(now.timestamp() - seconds, now.tzinfo), now, depth=1)


def when(moment: datetime | None) -> str | None:
    """As "3 minutes ago", with the exact time on hovering."""
    if moment is None:
        return None
    ahead = (moment - timezone.now()).total_seconds()
    text = f"in {span_of(ahead)}" if ahead > 0 else f"{span_of(-ahead)} ago"
    return format_html('<time datetime="{0}" title="{0}">{1}</time>', clock.iso(moment), text)
