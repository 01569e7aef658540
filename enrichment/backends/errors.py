"""Why a search failed. The type alone decides whether it is tried again."""


class SearchError(Exception):
    outcome = "error"
    transient = False
    # Whether it says something of the provider as a whole, and so counts towards the breaker.
    provider_is_failing = False

    def __init__(self, detail: str, *, retry_after: float | None = None) -> None:
        super().__init__(detail)
        self.retry_after = retry_after


class TransientError(SearchError):
    transient = True
    provider_is_failing = True


class SearchTimeout(TransientError):
    outcome = "timeout"


class Unreachable(TransientError):
    outcome = "connection_error"


class ServerError(TransientError):
    outcome = "server_error"


class EnginesFailed(ServerError):
    """No results, with some engines silent. It may be a plain miss, so it proves no outage."""

    provider_is_failing = False


class RateLimited(TransientError):
    outcome = "rate_limited"


class AuthFailed(SearchError):
    outcome = "auth_error"
    provider_is_failing = True


class QuotaSpent(SearchError):
    outcome = "quota_spent"
    provider_is_failing = True


class Rejected(SearchError):
    outcome = "rejected"


class InvalidReply(SearchError):
    outcome = "invalid_reply"


class Rephrased(SearchError):
    """The back end will word its query otherwise from now on. Asking again uses no retry."""

    outcome = "rephrased"


class BreakerOpen(SearchError):
    """Raised in place of a search, while the provider is failing."""

    outcome = "breaker_open"
