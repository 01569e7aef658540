from jobs.admin import disputes, geo_syncs, index_health, jobs, reports, reviews

__all__ = ["disputes", "geo_syncs", "index_health", "jobs", "reports", "reviews"]
