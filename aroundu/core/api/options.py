from typing import Any

from rest_framework.metadata import BaseMetadata
from rest_framework.request import Request


class AllowOnly(BaseMetadata):
    """Answers OPTIONS with the `Allow` header and no body. /api/schema describes the routes."""

    def determine_metadata(self, request: Request, view: Any) -> Any:
        return None
