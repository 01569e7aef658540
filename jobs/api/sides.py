"""`as`: which side of an account a request is about."""

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from aroundu.accounts.api.authentication import actor
from aroundu.accounts.models import Role
from aroundu.core.errors import Forbidden, Invalid
from aroundu.core.languages import t
from jobs.models import Party

SIDE = OpenApiParameter(
    "as", str, enum=Role.values, description="The side. By default, the registered `role`."
)


def side_asked(request: Request) -> Party | None:
    if not (side := request.query_params.get("as", "").upper()):
        return None
    if side not in Role.values:
        raise Invalid(
            "invalid_choice", t("Choose from {choices}.", choices=", ".join(Role.values)), "as"
        )
    return Party(side)


def own_side(request: Request) -> Party:
    """A user may ask for a side that they have given up, as its history is still theirs."""
    side = side_asked(request)
    if isinstance(request.auth, str):  # A login's id, and so no API key.
        return side or Party(actor(request).role)
    if side == Party.WORKER:
        raise Forbidden("not_for_keys", t("An API key acts only as a client."), "as")
    return Party.CLIENT
