"""A restore takes back every counter, and every record of a revocation.

It can take back the sequences of ids too: one to a point in time does, until they are moved ahead.
"""

import subprocess

import pytest
from django.db import connection
from django.test import Client

from aroundu.accounts.models import User
from aroundu.accounts.tokens import issue_pair
from aroundu.sockets import tickets
from tests.accounts.support import refresh_with, status_with
from tests.support.api import Caller, error, job_body, ok
from tests.support.factories import PASSWORD, ClientFactory
from tests.support.staff import log_in_staff

SEQUENCES = """
    SELECT sequencename, coalesce(last_value, start_value), last_value IS NOT NULL
    FROM pg_sequences WHERE schemaname = 'public'
"""


@pytest.fixture
def back_up(postgres_server):
    """Dumps the database, and gives a function that restores it, sequences included."""

    def run(tool, *arguments, **options):
        return subprocess.check_output([postgres_server.bin_dir / tool, *arguments], **options)

    def dump():
        url = postgres_server.url
        server = f"--maintenance-db={url.replace('/aroundu?', '/postgres?')}"
        dumped = run("pg_dump", "--format=custom", url)
        with postgres_server.connect() as database:
            sequences = database.execute(SEQUENCES).fetchall()

        def restore():
            connection.close()
            connection.close_pool()
            run("dropdb", server, "--force", "aroundu")
            run("createdb", server, "aroundu")
            run("pg_restore", "--single-transaction", "--dbname", url, input=dumped)
            with postgres_server.connect() as database:
                database.cursor().executemany("SELECT setval(%s, %s, %s)", sequences)

        return restore

    return dump


def register(email):
    login = {"email": email, "password": PASSWORD}
    profile = ok(
        Caller().post("/auth/register", {**login, "name": "Sample", "role": "CLIENT"}), 201
    )
    return User.objects.get(pk=profile["id"]), ok(Caller().post("/auth/token", login))


def with_new_password(user, password):
    user.set_password(password)
    user.save()
    return User.objects.get(pk=user.pk)


def test_nothing_of_a_lost_account_fits_the_next_holder_of_its_id(back_up):
    """Redis is left as it is, as by an operator who forgets that step."""
    restore = back_up()
    lost, pair = register("lost@example.com")
    caller, browser = Caller().use(pair["access"]), Client()
    ok(caller.get("/me"))
    ok(caller.post("/jobs", job_body()), 201)
    assert len(ok(caller.get("/jobs"))["results"]) == 1
    open_socket = tickets.redeem(ok(caller.post("/ws-ticket"))["ticket"])
    ticket = ok(caller.post("/ws-ticket"))["ticket"]
    User.objects.update(is_staff=True)
    log_in_staff(browser, lost)

    restore()
    heir, heirs_pair = register("heir@example.com")

    assert heir.pk == lost.pk
    assert error(caller.delete("/me"), 401)["code"] == "token_not_valid"
    assert refresh_with(pair["refresh"]).status_code == 401
    assert tickets.redeem(ticket) is None
    assert not tickets.still_valid([open_socket])
    assert ok(Caller().use(heirs_pair["access"]).get("/me"))["email"] == heir.email
    assert ok(Caller().use(heirs_pair["access"]).get("/jobs"))["results"] == []
    User.objects.update(is_staff=True)
    assert browser.get("/admin/").status_code == 302


def test_logins_from_before_the_backup_work_and_later_ones_do_not_come_back(back_up, log_in):
    user, robbed = ClientFactory(), ClientFactory()
    kept = log_in(user)
    restore = back_up()
    logged_out = log_in(user)
    ok(Caller().post("/auth/logout", {"refresh": logged_out["refresh"]}), 204)
    thiefs = issue_pair(with_new_password(robbed, "the thief's phrase"))

    restore()
    with_new_password(User.objects.get(pk=robbed.pk), "the owner's phrase")

    assert status_with(kept["access"]) == refresh_with(kept["refresh"]).status_code == 200
    assert status_with(thiefs["access"]) == 401
    assert refresh_with(logged_out["refresh"]).status_code == 401
