from aroundu.accounts.admin import groups, skills, users

__all__ = ["groups", "skills", "users"]
