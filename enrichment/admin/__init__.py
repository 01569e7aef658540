from enrichment.admin import catalog, lookups, pins

__all__ = ["catalog", "lookups", "pins"]
