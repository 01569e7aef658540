"""Redis as hosted services offer it."""

import pytest
import redis as redis_py
from django.core.exceptions import ImproperlyConfigured
from kombu import Connection

from aroundu.core import push, redis
from aroundu.core.redis import sentinel
from config.settings import redis_urls
from tests.stores.site import Running
from tests.support import programs
from tests.support.sentinels import Sentinels
from tests.support.servers import BreakableRedis
from tests.support.stack import free_port, wait_until


def test_valkey_with_one_database_and_no_info_does_everything_and_outlives_a_demotion(
    stack, folder
):
    server = BreakableRedis(folder, {"databases": "1"})
    server.program = programs.valkey()
    with server, server.connect() as admin:
        admin.execute_command("ACL", "SETUSER", "default", "-info")
        with Running(stack, REDIS_URL=server.url) as site:
            job_ids = [site.post()]
            site.assert_every_use_of_redis_works(job_ids)
            assert site.readiness()["broker"] == "up"

            # As behind a name that leads to the new primary a moment later.
            admin.replicaof("127.0.0.1", free_port())
            job_ids.append(site.post())
            assert site.feed()[1] == job_ids
            wait_until(lambda: "has become a replica" in site.processes[1].log())
            admin.replicaof("no", "one")
            admin.flushall()
            site.assert_every_use_of_redis_works(job_ids)


def test_a_database_that_was_asked_for_by_name_has_no_stand_in(db, folder):
    with (
        BreakableRedis(folder, {"databases": "1"}) as server,
        pytest.raises(redis.RedisRefused, match="out of range"),
        redis.guard(url := server.url.replace("db=0", "db=5")),
    ):
        redis.client(url).ping()


def test_every_process_follows_a_failover_to_a_replica_that_lagged(stack, folder, settings):
    with Sentinels(folder) as cluster, Running(stack, REDIS_URL=cluster.url) as site:
        settings.REDIS_URL = cluster.url
        socket, job_ids = site.socket(site.worker), [site.post()]
        site.assert_every_use_of_redis_works(job_ids)
        wait_until(lambda: cluster.replica.connect().zcard("geo:jobs:open") == 1)

        cluster.cut_off_the_replica()
        job_ids.append(site.post())
        cluster.fail_over(kill=False)
        assert [site.feed()[1] for _ in range(3)] == [job_ids] * 3
        cluster.freeze_a_sentinel()

        site.assert_every_use_of_redis_works(job_ids)
        wait_until(lambda: cluster.connect().pubsub_numpat(), what="the sockets to listen")
        assert push.to_user(site.worker.pk, {"type": "sample"})
        assert socket.receive() == {"type": "sample"}


def test_sentinels_are_asked_as_the_acl_user_or_else_as_the_default_one(db, folder, settings):
    def run_on(ports, command):
        for port in ports:
            with redis_py.Redis("127.0.0.1", port, retry=None) as server:
                server.execute_command(*command.split())

    def assert_it_works(url):
        redis.reset()
        with redis.guard(url):
            assert redis.client(url).acl_whoami() == "app"
        settings.BROKER_REDIS_URL = url
        options = {
            "master_name": "aroundu",
            "sentinel_kwargs": sentinel.service_of(url).sentinel_options(2),
        }
        with Connection(redis_urls.for_celery(url), transport_options=options) as broker:
            assert broker.default_channel.client.acl_whoami() == "app"

    with Sentinels(folder) as cluster:
        url = cluster.url.replace(f":{cluster.password}@", "app:secret@")
        add_user = "ACL SETUSER app on >secret ~* &* +@all"
        cluster.connect().execute_command(*add_user.split())
        assert_it_works(url)
        run_on(cluster.ports, add_user)
        run_on(cluster.ports, "ACL SETUSER default off")
        assert_it_works(url)


def test_a_sentinel_url_is_read_as_people_write_it():
    url = "sentinel://app:p%40ss@one, [::1]:5000/my-service?sentinel_password=other"
    addresses = (("one", 26379), ("::1", 5000))
    assert sentinel.service_of(url) == (addresses, "my-service", 0, "app", "p@ss", "app", "other")
    assert redis_urls.for_celery(redis_urls.neighbouring_database(url, 2)) == (
        "sentinel://app:p%40ss@one:26379/2;sentinel://app:p%40ss@[::1]:5000/2"
    )


@pytest.mark.parametrize("rest", ["one:26379", "one;two/service", "one/a/b", "one/service?ssl=1"])
def test_a_bad_sentinel_url_is_named_without_its_password(rest):
    with pytest.raises(ImproperlyConfigured, match=r"^REDIS_URL (must be like|has ssl)") as refusal:
        redis_urls.verifying("REDIS_URL", f"sentinel://:secret@{rest}")
    assert "secret" not in str(refusal.value)
