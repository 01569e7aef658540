from aroundu.integrations.admin import keys, webhooks

__all__ = ["keys", "webhooks"]
