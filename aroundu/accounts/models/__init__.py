from aroundu.accounts.models.address import ADDRESS_LENGTH, CITY_LENGTH, Address
from aroundu.accounts.models.authenticator import Authenticator
from aroundu.accounts.models.email import LINK_LIFE, PendingEmail
from aroundu.accounts.models.skill import (
    NO_TRADE,
    SKILL_IN_USE,
    SKILL_MEANT,
    SKILL_NAME_LENGTH,
    Skill,
    SkillManager,
    normalise_skill_name,
)
from aroundu.accounts.models.user import (
    BIO_LENGTH,
    IS_WORKER,
    NAME_LENGTH,
    PHONE_LENGTH,
    KnownAddress,
    Role,
    User,
    UserManager,
)

__all__ = [
    "ADDRESS_LENGTH",
    "BIO_LENGTH",
    "CITY_LENGTH",
    "IS_WORKER",
    "LINK_LIFE",
    "NAME_LENGTH",
    "NO_TRADE",
    "PHONE_LENGTH",
    "SKILL_IN_USE",
    "SKILL_MEANT",
    "SKILL_NAME_LENGTH",
    "Address",
    "Authenticator",
    "KnownAddress",
    "PendingEmail",
    "Role",
    "Skill",
    "SkillManager",
    "User",
    "UserManager",
    "normalise_skill_name",
]
