from jobs.admin import disputes, geo_syncs, index_health, jobs

__all__ = ["disputes", "geo_syncs", "index_health", "jobs"]
