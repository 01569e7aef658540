"""Refusals that the rules raise. The API, the admin and commands each show them their own way."""

from django_stubs_ext import StrOrPromise


class Refusal(Exception):
    status = 400

    def __init__(self, code: str, detail: StrOrPromise, attr: str | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.attr = attr

    @property
    def detail(self) -> str:
        """A lazy sentence is worded only now. Most are made just to see what a user may do."""
        return str(self)


class Invalid(Refusal):
    """The input is wrong whatever the state."""


class Unauthenticated(Refusal):
    status = 401


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    """It does not exist, or the caller may not know that it does."""

    status = 404


class TooSlow(Refusal):
    status = 408


class Conflict(Refusal):
    """The action is not possible in the present state."""

    status = 409


class Gone(Refusal):
    status = 410


class TooLarge(Refusal):
    status = 413


class TooManyRequests(Refusal):
    status = 429
    retry_after: int | None = None


class Unavailable(Refusal):
    """The same request may work a moment later."""

    status = 503
