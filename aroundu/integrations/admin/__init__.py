from aroundu.integrations.admin import keys

__all__ = ["keys"]
