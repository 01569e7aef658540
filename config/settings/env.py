"""Reads the environment, falling back to the servers and key that `aroundu up` keeps."""

import builtins
import math
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

from aroundu.local.discovery import local_defaults

# Inside Env, the readers' names hide the built-in types.
Words = list[str]
Number = float
# Ten years. Far more would overflow a date.
MOST_DAYS = 3650
SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


class Env(environ.Env):
    """A blank value means the default, and a bad one is named.

    The library's readers take any unknown word for false, let `nan` and `-1` through, keep the
    spaces in a list, and take a value that starts with "$" for the name of another variable.
    """

    def str(self, name: builtins.str, *, default: builtins.str = "") -> builtins.str:
        return self.ENVIRON.get(name, "").strip() or default

    def list(self, name: builtins.str, *, default: builtins.str = "") -> Words:
        return [
            word for item in self.str(name, default=default).split(",") if (word := item.strip())
        ]

    def bool(self, name: builtins.str, *, default: Any) -> Any:
        word = self.choice(name, [*SWITCH_WORDS], default="")
        return SWITCH_WORDS.get(word, default)

    def choice(self, name: builtins.str, choices: Words, *, default: builtins.str) -> builtins.str:
        if not (text := self.str(name)):
            return default
        for choice in choices:
            if text.lower() == choice.lower():
                return choice
        raise ImproperlyConfigured(f"{name} is {text!r}; it must be one of {', '.join(choices)}.")

    def float(
        self, name: builtins.str, *, default: Any, least: Number = 0, most: Number = 10**9
    ) -> Any:
        if not (text := self.str(name)):
            return default
        try:
            value = float(text)
        except ValueError:
            value = math.nan
        if not least <= value <= most:
            raise ImproperlyConfigured(
                f"{name} is {text!r}; it must be a number from {least:,} to {most:,}."
            )
        return value

    def int(self, name: builtins.str, **limits: Any) -> Any:
        value = self.float(name, **limits)
        if value % 1:
            raise ImproperlyConfigured(f"{name} is {value}; it must be a whole number.")
        return int(value)

    def email_url(self, name: builtins.str, *, default: builtins.str) -> Any:
        try:
            return self.email_url_config(self.str(name, default=default))
        except (ImproperlyConfigured, ValueError):
            # Not quoted, as it may hold a password.
            raise ImproperlyConfigured(
                f"{name} must be like smtp+tls://user:password@host:587."
            ) from None


env = Env()
_local = local_defaults()


def required(name: str) -> str:
    value = env.ENVIRON.get(name) or _local.get(name)
    if not value:
        raise ImproperlyConfigured(
            f"{name} is not set. Set it, or run `aroundu up`, which provides one."
        )
    return value
