from aroundu.accounts.admin import groups, trades, users

__all__ = ["groups", "trades", "users"]
