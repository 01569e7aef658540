"""Callers of the API, as fixtures."""

import pytest
from rest_framework.test import APIClient

from aroundu.accounts.tokens import issue_access
from tests.support.factories import ClientFactory, WorkerFactory


class Caller(APIClient):
    """Calls /api/v1, as `user` if there is one: `caller.get("/me")`. Full URLs work too."""

    def __init__(self, user=None, **headers):
        super().__init__(**headers)
        self.user = user
        if user:
            self.use(issue_access(user))

    def use(self, access):
        self.token = access
        self.credentials(HTTP_AUTHORIZATION=f"Bearer {access}")
        return self

    def generic(self, method, path, *args, **kwargs):
        path = path if path.startswith("http") else f"/api/v1{path}"
        return super().generic(method, path, *args, **kwargs)


def ok(response, status=200):
    """The body of a response that must have this status."""
    assert response.status_code == status, response.content
    return response.json() if response.content else None


def error(response, status):
    """The first error of a response that must have this status."""
    return ok(response, status)["errors"][0]


def job_body(at=(32.08, 34.78), **changes):
    return {
        "title": "Fix a tap",
        "price": {"amount": "120.00", "currency": "ILS"},
        "skills": ["plumbing"],
        "location": {
            "latitude": at[0],
            "longitude": at[1],
            "address": "1 Sample Street",
            "city": "Tel Aviv",
        },
        **changes,
    }


@pytest.fixture
def anonymous(db):
    return Caller()


@pytest.fixture
def owner(db):
    """A client. (`client` is pytest-django's browser.)"""
    return Caller(ClientFactory())


@pytest.fixture
def worker(db):
    """A worker in Tel Aviv."""
    return Caller(WorkerFactory())
