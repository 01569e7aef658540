"""The routes that keys may call. Any other, such as one added later, is closed to them."""

import re

FOR_OPERATORS = {
    "GET /events",
    *("GET /webhooks", "POST /webhooks"),
    *("GET /webhooks/{id}", "PATCH /webhooks/{id}", "DELETE /webhooks/{id}"),
    *("POST /webhooks/{id}/rotate-secret", "GET /webhooks/{id}/deliveries"),
}
FOR_CLIENTS = FOR_OPERATORS | {
    *("GET /bids/{id}/messages", "POST /bids/{id}/messages", "POST /bids/{id}/messages/read"),
    *("GET /jobs/{id}/reviews", "POST /jobs/{id}/reviews"),
    *("GET /users/{id}", "GET /users/{id}/reviews"),
    *("GET /workers", "GET /jobs/{id}/invitations", "POST /jobs/{id}/invitations"),
    "DELETE /jobs/{id}/invitations/{workerId}",
    "GET /jobs",
    "POST /jobs",
    "PUT /jobs/external/{externalId}",
    "GET /jobs/{id}",
    "PATCH /jobs/{id}",
    "DELETE /jobs/{id}",
    "POST /jobs/{id}/cancel",
    "POST /jobs/{id}/complete",
    "POST /jobs/{id}/dispute",
    *("POST /jobs/{id}/pay", "POST /jobs/{id}/tip"),
    "POST /jobs/{id}/no-show",
    "POST /jobs/{id}/changes",
    "POST /changes/{id}/accept",
    "POST /changes/{id}/decline",
    "POST /changes/{id}/withdraw",
    "GET /jobs/{id}/history",
    "GET /jobs/{id}/bids",
    "GET /bids",
    "GET /bids/{id}",
    "POST /bids/{id}/accept",
    "POST /bids/{id}/unaccept",
    "POST /bids/{id}/reject",
    "POST /photos",
    *("GET /skills", "GET /trades"),
    "POST /places/lookup",
    "POST /search",
    "GET /search/{requestId}",
}


def label(method: str, route: str) -> str:
    """As in the sets above, from a route as Django or OpenAPI spells it."""
    path = re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", route).lstrip("/").removeprefix("api/v1")
    return f"{'GET' if method == 'HEAD' else method} {path}"
