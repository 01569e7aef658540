import re
from typing import Any

from rest_framework import serializers

from aroundu.accounts import email_addresses, models
from aroundu.core import languages
from aroundu.core.api.fields import BoundedList, Id, Latitude, Longitude, Text, Whole, matching
from aroundu.core.languages import t, t_lazy
from aroundu.core.text import as_seen

MAX_WORKER_SKILLS = 30
PASSWORD_LENGTH = 128


class Password(Text):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=PASSWORD_LENGTH, trim_whitespace=False, **kwargs)


class Phone(Text):
    def __init__(self, **kwargs: Any) -> None:
        shape = matching(r"^\+?[0-9 ().-]{3,}$", t_lazy("Use digits, such as +972 50 000 0000."))
        super().__init__(
            max_length=models.PHONE_LENGTH, allow_blank=True, validators=[shape], **kwargs
        )

    def to_internal_value(self, data: Any) -> str:
        """A contacts app adds direction marks, and has its own spaces, dashes and digits."""
        dashed = re.sub("[\u2010-\u2015\u2212]", "-", as_seen(super().to_internal_value(data)))
        return re.sub(r"\d", lambda digit: str(int(digit[0])), dashed)


class Email(serializers.EmailField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=254, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        email = email_addresses.stored(super().to_internal_value(data))
        # Beyond ASCII, Python and PostgreSQL disagree on lower case, and mail servers on more.
        if not email.isascii():
            raise serializers.ValidationError(
                t("Enter a valid email address, with only ASCII before the @."), "invalid"
            )
        return email


class SkillName(Text):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=models.SKILL_NAME_LENGTH, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        return models.normalise_skill_name(super().to_internal_value(data))


class Language(Text):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=20, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        offered = {code.lower(): code for code in languages.offered()}
        if code := offered.get(super().to_internal_value(data).lower()):
            return code
        detail = t("The languages here are {codes}.", codes=", ".join(offered.values()))
        raise serializers.ValidationError(detail, "invalid_choice")


class LocationSerializer(Whole):
    latitude = Latitude()
    longitude = Longitude()
    address = Text(max_length=models.ADDRESS_LENGTH, allow_blank=True, required=False)
    city = Text(max_length=models.CITY_LENGTH, allow_blank=True, required=False)


class RegistrationSerializer(serializers.Serializer):
    email = Email()
    password = Password()
    name = Text(max_length=models.NAME_LENGTH)
    role = serializers.ChoiceField(models.Role.choices)
    phone = Phone(required=False)


class LoginSerializer(serializers.Serializer):
    email = Text(max_length=254)
    password = Password()


class RefreshSerializer(serializers.Serializer):
    refresh = Text(max_length=1000)


class PasswordChangeSerializer(serializers.Serializer):
    oldPassword = Password(source="old_password")
    newPassword = Password(source="new_password")


class PasswordResetSerializer(serializers.Serializer):
    email = Email()


class EmailChangeSerializer(serializers.Serializer):
    email = Email()
    password = Password()


class ErasureSerializer(serializers.Serializer):
    password = Password(
        required=False, help_text="Needed unless the login is under 10 minutes old."
    )


class MailedTokenSerializer(serializers.Serializer):
    token = Text(max_length=200)


class PasswordConfirmSerializer(MailedTokenSerializer):
    newPassword = Password(source="new_password")


class ProfileSerializer(serializers.Serializer):
    emailNotifications = serializers.BooleanField(
        source="email_notifications",
        help_text="Whether what stays unread is mailed, once the address is verified.",
    )
    language = Language(help_text="Of your mail and pushes. One of `languages` in `GET /site`.")
    name = Text(max_length=models.NAME_LENGTH)
    roles = BoundedList(
        child=serializers.ChoiceField(models.Role.choices),
        min_length=1,
        max_length=len(models.Role),
        help_text="One or both. A role cannot be dropped while it has work under way.",
    )
    bio = Text(max_length=models.BIO_LENGTH, allow_blank=True)
    listed = serializers.BooleanField(
        help_text="Puts a worker who has a `location` in `GET /workers`, for any user to find."
    )
    phone = Phone()
    photoId = Id(source="photo_id", allow_null=True, help_text="Your own, from `POST /photos`.")
    location = LocationSerializer(allow_null=True)
    skills = BoundedList(child=SkillName(), max_length=MAX_WORKER_SKILLS)
