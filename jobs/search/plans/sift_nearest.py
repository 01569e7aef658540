"""By distance, where many jobs match: reads the nearest of all jobs, and drops those that do not.

What is common elsewhere may be scarce here, so it declines after a bounded number of them.
"""

from jobs.search.areas import Lookup
from jobs.search.matches import Matches
from jobs.search.plans import nearest_first
from jobs.search.query import Found, Query, Window

# Beyond these, a search for each skill is the quicker, or a scan.
MOST_READ_FOR_EACH_WANTED = 20
MOST_READ_WITH_FILTERS = 5000


def find(query: Query, window: Window) -> Found:
    most = nearest_first.wanted(window) * MOST_READ_FOR_EACH_WANTED
    inside = nearest_first.lookup(query, window)
    nearest = f"""(
        SELECT *, {nearest_first.CHORD} AS chord FROM feed_jobs e WHERE {inside.condition}
        ORDER BY chord LIMIT {MOST_READ_WITH_FILTERS if query.is_filtered else most})"""
    matches = Matches(query, Lookup("true", inside.values, entries=nearest), window)
    taken = nearest_first.take(matches, window, "e.chord")
    return Found(taken.cards if taken.ends_clear and not taken.ran_out else None, taken.matches)
