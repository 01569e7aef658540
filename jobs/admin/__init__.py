from jobs.admin import geo_syncs, index_health, jobs

__all__ = ["geo_syncs", "index_health", "jobs"]
