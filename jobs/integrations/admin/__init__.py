from jobs.integrations.admin import keys, webhooks

__all__ = ["keys", "webhooks"]
