"""With several hosts in DATABASE_URL, whichever is the primary is found."""

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from aroundu.core.postgres import hosts
from config.settings import database_urls
from tests.stores.site import Running
from tests.support.api import Caller, error, ok
from tests.support.cluster import Bouncer, url_of
from tests.support.factories import ClientFactory
from tests.support.stack import wait_until


def test_every_process_moves_and_redis_forgets_the_commits_that_were_lost(
    primary, standby, stack, connect_to
):
    with Running(stack, DATABASE_URL=url_of(standby, primary)) as site:
        kept = site.post()
        standby.wait_for(primary)
        standby.cut_off()
        lost = site.post()
        site.call(site.owner, "POST", f"/jobs/{kept}/cancel")
        site.wait_for_the_index(size=1)
        for _ in range(2):
            assert site.feed(4)[1] == [lost]
            assert site.call(site.owner, "GET", f"/jobs/{kept}")["status"] == "CANCELLED"

        primary.kill()
        assert site.readiness()["postgres"] == "down"
        standby.promote()
        wait_until(lambda: site.readiness()["postgres"] == "up")
        assert site.feed(4)[1] == site.feed()[1] == [kept]
        assert site.call(site.owner, "GET", f"/jobs/{kept}")["status"] == "OPEN_FOR_BIDS"
        site.assert_every_use_of_redis_works([kept, site.post()])


def test_a_pooler_whose_server_has_become_a_standby_is_left(
    pgbouncer, primary, standby, folder, connect_to
):
    with Bouncer(folder, primary, "transaction", server_login_retry=0) as bouncer:
        connect_to(url_of(bouncer, standby))
        owner = Caller(ClientFactory())
        ok(owner.get("/jobs"))
        standby.wait_for(primary)
        primary.stop()
        (primary.folder / "standby.signal").touch()
        primary.start()
        standby.promote()

        # Even a read, which that server would answer from the past.
        assert error(owner.get("/jobs"), 503)["code"] == "database_unavailable"
        connection.close()
        ok(owner.patch("/me", {"name": "Moved"}, format="json"))
        assert standby.sql("SELECT name FROM users") == [("Moved",)]


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        ("a,b", ["a:5432", "b:5432"]),
        ("a, b:5433", ["a:5432", "b:5433"]),
        ("a:5433,[::1]:5434,c", ["a:5433", "::1:5434", "c:5432"]),
    ],
)
def test_each_host_keeps_its_own_port(listed, expected):
    database = database_urls.primary(f"postgresql://user:p,w@{listed}/name?sslmode=require")
    assert (database["PASSWORD"], database["NAME"]) == ("p,w", "name")
    assert database["OPTIONS"] == {"sslmode": "require"}
    each = hosts.each_host({"host": database["HOST"], "port": database["PORT"]})
    assert [*map(hosts.name_of, each)] == expected


def test_replicas_urls_are_read_as_people_write_them():
    found = database_urls.replicas(
        "postgres://u:p,w@a/name, postgresql://b:5433/name,", like=connection.settings_dict
    )
    assert list(found) == ["a:5432", "b:5433"]
    assert found["a:5432"]["OPTIONS"]["password"] == "p,w"
    for bad in ("u:secret@a/name", "postgres://u:secret@a,b/name", "postgres://u:secret@a/?no=1"):
        with pytest.raises(ImproperlyConfigured, match=r"^DATABASE_REPLICA_URLS") as refusal:
            database_urls.replicas(bad, like=connection.settings_dict)
        assert "secret" not in str(refusal.value)
