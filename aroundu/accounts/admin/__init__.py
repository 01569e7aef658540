from aroundu.accounts.admin import groups, skills, trades, users

__all__ = ["groups", "skills", "trades", "users"]
