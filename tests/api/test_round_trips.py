"""How often each route may talk to PostgreSQL, BEGIN and COMMIT included."""

from collections import defaultdict
from contextlib import contextmanager

from tests.api.round_trips import MOST_TRIPS
from tests.jobs.hiring.steps import let_a_day_pass
from tests.support.local_stripe import LocalStripe
from tests.support.mail_server import MailServer
from tests.support.moderation import take_down
from tests.support.round_trips import statement_log
from tests.support.site import publish
from tests.support.tour import Tour

MOST_FOR_A_READ, MOST_FOR_A_WRITE = 4, 16
EXCUSED = {
    "POST /jobs, with a new place": "It also starts the place's lookup, which takes five.",
    "GET /me/export": "It streams a list from each of about 25 tables, and is limited by the hour.",
    "DELETE /me": "It erases from about 30 tables before it answers, once in an account's life.",
}


def test_every_route_has_an_entry(openapi):
    routes = {
        f"{method.upper()} {path.removeprefix('/api/v1')}"
        for path, methods in openapi["paths"].items()
        for method in methods
    }
    entered = {name.split(",")[0] for name in MOST_TRIPS}
    assert routes == entered, "Give a new route an entry, and a call in the tour."


def test_only_the_excused_are_over_the_limit():
    over = {
        route
        for route, most in MOST_TRIPS.items()
        if most > (MOST_FOR_A_READ if route.startswith("GET") else MOST_FOR_A_WRITE)
    }
    assert over == set(EXCUSED)


def test_no_route_makes_more_trips_than_its_entry(stack, postgres_server):
    statements = defaultdict(list)

    @contextmanager
    def watch(name):
        log.since_last_call()
        yield
        log.since_last_call()
        sent = [statement[:160] for program, statement in log.last if program == "web"]
        route = name if name in MOST_TRIPS else name.split(",")[0]
        statements[route] = max(statements[route], sent, key=len)

    with MailServer() as mail, LocalStripe() as stripe, statement_log(postgres_server) as log:
        stack.env |= stripe.environment
        stack.env["EMAIL_URL"] = f"smtp://127.0.0.1:{mail.server_address[1]}"
        web = stack.web(env={"PGAPPNAME": "web"}, wait=False)
        stack.worker()
        tour = Tour(web.wait_ready().url, mail, watch)
        for who in ("client", "worker"):
            tour.register(who, who.upper())
        # The first time also makes the skill, and finds Redis empty.
        tour.everyday_routes()
        statements.clear()
        tour.everyday_routes()
        tour.hire_that_changes(let_a_day_pass)
        tour.appeal(take_down)
        publish()
        tour.account_routes()
        tour.card_hire(stripe, web.url, let_a_day_pass)

    assert set(statements) == set(MOST_TRIPS)
    excess = [
        "\n    ".join([f"{route}: {len(sent)}", *sent])
        for route, sent in statements.items()
        if len(sent) > MOST_TRIPS[route]
    ]
    assert not excess, "\n".join(excess)
