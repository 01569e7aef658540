from aroundu.site.admin import acceptances, identity, texts

__all__ = ["acceptances", "identity", "texts"]
