"""What statements cost PostgreSQL, in buffers, which a busy machine does not change."""

import re
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import connection

_EXPLAINING = {
    "log_min_duration": 0,
    "log_analyze": "on",
    "log_buffers": "on",
    "log_timing": "off",
    "log_level": "notice",
}


@dataclass
class Cost:
    plans: list[str]

    @property
    def buffers(self):
        return self._total(r"shared(?: hit=(\d+))?(?: read=(\d+))?")

    @property
    def temporary(self):
        return self._total(r"temp(?: read=\d+)? written=(\d+)")

    @property
    def most_rows(self):
        """That any one node gave, or threw away, in a loop."""
        return max(
            map(int, re.findall(r"(?:actual rows=|Removed by Filter: )(\d+)", "".join(self.plans)))
        )

    def _total(self, pattern):
        # A plan's first figures include those of all its nodes.
        firsts = filter(None, (re.search(f"Buffers:.*?{pattern}", plan) for plan in self.plans))
        return sum(int(number) for first in firsts for number in first.groups("0"))


@contextmanager
def cost(*, nested=False):
    """Of this connection's statements, with the plans that it really uses.

    `nested` adds those inside triggers and functions.
    """
    measured = Cost([])

    def note(notice):
        measured.plans.append(notice.message_primary)

    connection.ensure_connection()
    session = connection.connection
    session.execute("LOAD 'auto_explain'")
    for name, value in (_EXPLAINING | {"log_nested_statements": nested}).items():
        session.execute(f"SET auto_explain.{name} = {value}")
    session.add_notice_handler(note)
    try:
        yield measured
    finally:
        session.remove_notice_handler(note)
        session.execute("SET auto_explain.log_min_duration = -1")
