from aroundu.accounts.admin import skills, users

__all__ = ["skills", "users"]
