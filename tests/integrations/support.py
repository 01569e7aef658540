from aroundu.integrations.keys import issuing
from tests.support.api import Caller, ok


def with_key(client=None, name="Sample system"):
    """A caller with a new key of this client's, or else an operator's."""
    key, secret = issuing.create(name=name, client=client)
    caller = Caller().use(secret)
    caller.key, caller.user = key, client
    return caller


def follow(caller, **query):
    """Every event that there is to read, page by page."""
    page = ok(caller.get("/events", {"size": 100, **query}))
    events = page["results"]
    while page["next"]:
        page = ok(caller.get(page["next"]))
        events += page["results"]
    return events


def types_of(events):
    return [event["type"] for event in events]
