from jobs.admin import (
    cases,
    decisions,
    disputes,
    geo_syncs,
    index_health,
    jobs,
    people,
    push,
    queue,
    reviews,
    skills,
)

__all__ = [
    "cases",
    "decisions",
    "disputes",
    "geo_syncs",
    "index_health",
    "jobs",
    "people",
    "push",
    "queue",
    "reviews",
    "skills",
]
