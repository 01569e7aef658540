from jobs.admin import (
    cases,
    disputes,
    geo_syncs,
    index_health,
    jobs,
    people,
    reports,
    reviews,
    skills,
)

__all__ = [
    "cases",
    "disputes",
    "geo_syncs",
    "index_health",
    "jobs",
    "people",
    "reports",
    "reviews",
    "skills",
]
