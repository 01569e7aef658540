from jobs.integrations.keys import issuing
from jobs.integrations.webhooks.sending import WEBHOOKS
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


def subscribe(caller, receiver, **terms):
    return ok(caller.post("/webhooks", {"url": receiver.url, **terms}), 201)


def send_what_is_due():
    """As a worker would, but in this thread."""
    while lanes := WEBHOOKS.due_lanes():
        for lane in lanes:
            WEBHOOKS.take_turn(lane.number)


def deliveries_of(caller, webhook):
    """Oldest first."""
    return ok(caller.get(f"/webhooks/{webhook['id']}/deliveries?size=100"))["results"][::-1]
