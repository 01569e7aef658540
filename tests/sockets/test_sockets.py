"""The protocol and its limits, against a real socket server with no worker behind it."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone
from websockets.exceptions import ConnectionClosed, InvalidStatus

from aroundu.accounts.models import User
from aroundu.accounts.tokens import issue_pair
from aroundu.core import push
from aroundu.core.languages import loading
from aroundu.core.redis import store
from aroundu.sockets import protocol
from aroundu.sockets.models import Ticket
from enrichment.lookups import pins
from enrichment.models import Lookup
from enrichment.requests import intake
from tests.sockets.clients import Site
from tests.support.api import Caller, ok
from tests.support.factories import ClientFactory
from tests.support.stack import Stack, wait_until

pytestmark = pytest.mark.quick

PLACE = {"placeId": "p_81", "name": "Olive Oven"}
NOTE = {"type": "NOTIFICATION", "notification": {"id": 1}}


@pytest.fixture(scope="module")
def server(django_db_setup, tmp_path_factory):
    env = {"AROUNDU_THROTTLE": "true"}
    with Stack(tmp_path_factory.mktemp("logs"), env) as stack:
        yield stack.sockets()


@pytest.fixture
def site(server, db):
    with Site(server) as opened:
        yield opened
    print(server.log()[-20_000:])


@pytest.fixture
def user(db):
    return ClientFactory()


def is_refused(site, query):
    try:
        site.open(query)
    except InvalidStatus as refusal:
        return refusal.response.status_code == 403
    return False


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.receive()
    return closed.value.rcvd.code


def listening(user):
    """Whether a publish would reach a socket server."""
    return store().publish(push.topic_prefix() + push.user_group(-user.pk), b"{}")


def test_a_ticket_works_once_even_in_a_race(site, user):
    query = f"?ticket={site.ticket(user)}"
    with ThreadPoolExecutor(8) as threads:
        refusals = list(threads.map(lambda _: is_refused(site, query), range(8)))
    assert refusals.count(False) == 1


def test_a_ticket_lasts_a_minute_and_is_not_stored(site, user):
    ticket = site.ticket(user)
    row = Ticket.objects.get()
    assert (row.expires_at - timezone.now()).total_seconds() == pytest.approx(55, abs=5)
    assert ticket != row.digest
    Ticket.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert is_refused(site, f"?ticket={ticket}")
    site.ticket(user)
    assert Ticket.objects.count() == 1


def test_no_socket_opens_without_a_good_ticket(site, user):
    assert site.http.post("/ws-ticket").status_code == 401
    for query in [
        "",
        "?ticket=",
        "?ticket=guess",
        "?ticket=%00%ff",
        f"x?ticket={site.ticket(user)}",
    ]:
        assert is_refused(site, query)


def test_a_suspension_or_new_password_ends_sockets_and_tickets(site):
    suspended, changed, _ = users = [ClientFactory() for _ in range(3)]
    sockets = [site.socket(user) for user in users]
    tickets = [site.ticket(user) for user in (suspended, changed)]

    User.objects.filter(pk=suspended.pk).update(is_active=False)
    changed.set_password("another sample password")
    changed.save()

    assert [close_code(socket) for socket in sockets[:2]] == [4401, 4401]
    assert all(is_refused(site, f"?ticket={ticket}") for ticket in tickets)
    assert sockets[2].is_quiet()


def test_logging_out_ends_that_logins_sockets_and_tickets(site, user):
    def ticket_of(pair):
        return ok(Caller().use(pair["access"]).post("/ws-ticket"))["ticket"]

    phone, laptop = issue_pair(user), issue_pair(user)
    on_phone, on_laptop = (site.open(f"?ticket={ticket_of(pair)}") for pair in (phone, laptop))
    unused = ticket_of(phone)

    ok(Caller().post("/auth/logout", {"refresh": phone["refresh"]}), 204)

    assert is_refused(site, f"?ticket={unused}")
    assert close_code(on_phone) == 4401
    assert on_laptop.is_quiet()


def test_only_its_owner_can_subscribe_to_a_request(site, user):
    request_id = site.ask(user, PLACE)["requestId"]
    owner, other = site.socket(user), site.socket(ClientFactory())
    nack = {"type": "sub_nack", "channel": "search", "reason": "not_found"}
    assert other.subscribe(request_id) == nack | {"requestId": request_id}
    assert other.subscribe("req_none") == nack | {"requestId": "req_none"}
    owner.subscribe(request_id)
    pins.pin(provider="wolt", place_id="p_81", url="", staff_id=None)
    assert owner.receive()["type"] == "RESULT_PATCH"
    assert other.is_quiet()


def test_nothing_arrives_after_unsubscribing(site, user):
    request_id = site.ask(user, PLACE)["requestId"]
    staying, leaving = sockets = site.socket(user), site.socket(user)
    for socket in sockets:
        socket.subscribe(request_id)
    leaving.send({"type": "unsubscribe", "channel": "search", "requestId": request_id})
    assert leaving.is_quiet()
    pins.pin(provider="wolt", place_id="p_81", url="", staff_id=None)
    assert staying.receive()["type"] == "RESULT_PATCH"
    assert leaving.is_quiet()


def test_an_error_is_in_the_handshakes_language_and_a_close_reason_in_english(site, user):
    socket = site.socket(user, headers={"Accept-Language": "ru"})
    socket.connection.send(b"binary")
    english = "Send JSON in text frames."
    assert socket.receive()["detail"] == loading.load("ru").sentences[english]
    with pytest.raises(ConnectionClosed) as closed:
        socket.connection.recv(timeout=10)
    assert closed.value.rcvd.reason == english


def test_a_bad_frame_is_explained_and_the_socket_stays_open(site, user):
    socket = site.socket(user)
    subscribe = {"type": "subscribe", "channel": "search"}
    for frame, expected in [
        ("", "malformed"),
        ("{", "malformed"),
        ("[]", "malformed"),
        ("[" * 2000 + "]" * 2000, "malformed"),
        ('{"type": "\\ud800"}', "malformed"),
        ('{"type": ' + "[" * 900 + "]" * 900 + "}", "unknown_type"),
        ({}, "unknown_type"),
        ({"type": "unsubscribe"}, "malformed"),
        (subscribe | {"channel": ["search"], "requestId": "req_1"}, "unknown_channel"),
        (subscribe | {"channel": "user", "requestId": str(user.pk)}, "unknown_channel"),
        (subscribe, "invalid_request_id"),
        (subscribe | {"requestId": {"a": 1}}, "invalid_request_id"),
        (subscribe | {"requestId": "req_\x00"}, "invalid_request_id"),
    ]:
        socket.connection.send(frame if isinstance(frame, str) else json.dumps(frame))
        answer = socket.receive()
        assert answer.get("code", answer.get("reason")) == expected, frame


@pytest.mark.parametrize(
    ("frame", "error", "code"),
    [(b"{}", "binary_frame", 1003), ("é" * 2049, "too_large", 1009), (2**24, "too_large", 1009)],
    ids=["binary", "just too large", "the largest that is read"],
)
def test_a_binary_or_huge_frame_ends_the_socket(site, user, frame, error, code):
    socket = site.socket(user)
    socket.connection.send("x" * frame if isinstance(frame, int) else frame)
    assert socket.receive()["code"] == error
    assert close_code(socket) == code


NO_MASK = bytes(4)


@pytest.mark.parametrize(
    "frame",
    [
        b"\x81\xff" + (2**24 + 1).to_bytes(8) + NO_MASK,
        b"\x81\x82" + NO_MASK + b"\xff\xfe",
        b"\x81\x02{}",
        b"\x83\x80" + NO_MASK,
    ],
    ids=["only the header of one over 16 MiB", "not UTF-8", "unmasked", "unknown opcode"],
)
def test_an_unreadable_frame_ends_the_socket_with_a_reason(site, user, frame):
    socket = site.socket(user)
    socket.connection.socket.sendall(frame)
    assert close_code(socket) == 1002
    assert "4096 bytes" in socket.connection.close_reason


def test_a_client_that_leaves_is_not_told_of_an_error(site, user):
    socket = site.socket(user)
    socket.connection.close_timeout = 30
    socket.connection.close()
    assert socket.connection.close_code == 1000


def test_a_flood_of_frames_ends_the_socket(site, user):
    socket = site.socket(user)
    for _ in range(1000):
        socket.send({"type": "ping"})
        if (answer := socket.receive()) != {"type": "pong"}:
            break
    assert answer["code"] == "too_fast"
    assert close_code(socket) == 4429


def test_a_socket_holds_only_so_many_subscriptions(site, user):
    count = protocol.MAX_SUBSCRIPTIONS + 1
    *ids, extra = [intake.ask(user_id=user.pk, places=[])["requestId"] for _ in range(count)]
    socket = site.socket(user)
    assert {socket.subscribe(each)["type"] for each in ids} == {"sub_ack"}
    assert socket.subscribe(extra)["reason"] == "too_many_subscriptions"
    socket.send({"type": "unsubscribe", "channel": "search", "requestId": ids[0]})
    assert socket.subscribe(extra)["type"] == "sub_ack"


def test_a_users_message_reaches_all_their_sockets_and_nobody_elses(site, user):
    mine, others = [site.socket(user), site.socket(user)], site.socket(ClientFactory())
    wait_until(lambda: listening(user))
    assert push.to_user(user.pk, NOTE)
    assert [socket.receive() for socket in mine] == [NOTE, NOTE]
    assert others.is_quiet()


def test_publishing_reaches_an_open_socket_again_after_a_redis_restart(site, user, redis_server):
    socket = site.socket(user)
    wait_until(lambda: listening(user))
    redis_server.kill()
    assert push.to_user(user.pk, NOTE) is False
    redis_server.start()
    wait_until(lambda: listening(user))
    assert push.to_user(user.pk, NOTE)
    assert socket.receive() == NOTE


def test_a_socket_outlives_a_postgresql_restart(site, user, postgres_server):
    socket = site.socket(user)
    socket.subscribe(site.ask(user, PLACE)["requestId"])
    assert socket.is_quiet()  # The replay is over: an outage during it would close the socket.
    connection.close()
    postgres_server.kill()
    postgres_server.start()
    # Nothing is published, so only the catch-up can bring this.
    Lookup.objects.update(status="NOT_FOUND", version=1, settled_at=timezone.now())
    assert socket.receive()["patch"]["wolt"]["status"] == "NOT_FOUND"
