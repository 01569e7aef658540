"""The highly available layout, and its faults."""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from math import inf
from pathlib import Path

from tests.chaos.faults import Faults
from tests.chaos.system import Connection, System
from tests.support.cluster import Bouncer, Node, url_of
from tests.support.sentinels import Sentinels
from tests.support.servers import BreakablePostgres
from tests.support.stack import Stack, wait_until

METRICS_TOKEN = "sample"
# Sentinel does not promote a replica that has been cut off for much longer.
LAG_SECONDS = 1


class Layout(System):
    """PgBouncer before the primary, a synchronous standby, a replica for reads, and Sentinels."""

    standby: Node
    replica: Node
    sentinels: Sentinels

    def reads_by_server(self) -> Counter[str]:
        with closing(Connection(self.webs[0])) as http:
            text = http.call("GET", "/metrics", METRICS_TOKEN, prefix="").body.decode()
        counts = Counter[str]()
        for server, count in re.findall(r'database_reads_total{server="(.*)"} (.*)', text):
            counts["primary" if server == "primary" else "replica"] += int(float(count))
        return counts


@contextmanager
def layout(migrated: BreakablePostgres, stack: Stack, folder: Path) -> Iterator[Layout]:
    with ExitStack() as started:
        enter, settings = started.enter_context, migrated.settings
        primary = enter(Node(folder / "primary", settings, copy_of=migrated))
        standby, replica = (
            enter(Node(folder / name, settings, copy_of=primary, standby=True))
            for name in ("standby", "replica")
        )
        primary.make_synchronous(standby)
        bouncer = enter(Bouncer(folder, primary, "transaction", query_wait_timeout=10))
        sentinels = enter(Sentinels(folder))
        started.callback(stack.__exit__)
        stack.env |= {
            "DATABASE_URL": url_of(bouncer, standby),
            "DATABASE_REPLICA_URLS": replica.url,
            "REDIS_URL": sentinels.url,
            "METRICS_DIR": str(folder / "metrics"),
            "METRICS_TOKEN": METRICS_TOKEN,
        }
        system = Layout(primary, sentinels, stack)
        system.standby, system.replica, system.sentinels = standby, replica, sentinels
        yield system


class Failovers(Faults):
    system: Layout

    def plan(self, rounds: int) -> list[Callable[[], None]]:
        """There is one standby to promote, so that comes last."""
        each_round = [self.pause_replica, self.kill_redis_primary, self.kill_replica]
        earlier = [*each_round, self.demote_redis_primary, self.freeze_replica] * (rounds - 1)
        self.chance.shuffle(earlier)
        return [*earlier, *each_round, self.promote_standby]

    def pause_replica(self) -> None:
        self.system.replica.pause()
        self.last()
        self.system.replica.resume()

    def freeze_replica(self) -> None:
        self.system.replica.freeze()
        self.last()
        self.system.replica.thaw()

    def kill_replica(self) -> None:
        self.system.replica.kill()
        self.last()
        self.system.replica.start()

    def kill_redis_primary(self) -> None:
        self._fail_redis_over(kill=True)

    def demote_redis_primary(self) -> None:
        self._fail_redis_over(kill=False)

    def _fail_redis_over(self, *, kill: bool) -> None:
        sentinels = self.system.sentinels
        sentinels.settle()
        sentinels.cut_off_the_replica()
        time.sleep(LAG_SECONDS)
        sentinels.fail_over(kill=kill)

    def promote_standby(self) -> None:
        """What a failover manager does. PgBouncer is left pointing at the dead server."""
        system = self.system
        system.postgres_back_at = inf
        system.postgres.kill()
        system.standby.promote()
        system.postgres = system.standby
        system.replica.follow(system.standby)
        for web in system.webs:
            with closing(Connection(web)) as http:
                wait_until(lambda: http.call("GET", "/me", system.worker_token).status == 200)
        system.postgres_back_at = time.monotonic()
