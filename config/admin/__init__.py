from config.admin import outbox, schedules

__all__ = ["outbox", "schedules"]
