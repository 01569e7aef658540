"""The faults. Each lasts while the clients make some number of requests, and is then undone."""

import random
import signal
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from aroundu.local import processes
from tests.chaos.clients import Client
from tests.chaos.oracle import Search
from tests.chaos.stalls import Stalls
from tests.chaos.system import System, Web

ATTEMPTS = 10
_WAITING_FOR_THE_JOB = """
    SELECT FROM pg_locks
    WHERE locktype = 'advisory' AND objsubid = 1 AND objid = %s AND NOT granted
"""
_UNTRIED_SYNC = "SELECT FROM failed_geo_syncs WHERE job_id = %s AND last_error = ''"


class Faults:
    def __init__(self, system: System, client: Client, last: Callable[[], None], seed: int) -> None:
        self.system, self.client, self.last = system, client, last
        self.chance = random.Random(seed)
        self.stalls = Stalls(system, client)

    def plan(self, rounds: int) -> list[Callable[[], None]]:
        """It ends with Redis: a restarted web process asks for a reconcile, which would help."""
        each_round = [
            self.kill_web_between_commit_and_callback,
            self.stalls.lock_a_job_under_bids,
            self.stalls.freeze_postgres,
            self.freeze_redis,
            self.kill_worker,
            self.flush_redis,
            self.kill_web,
            self.kill_redis,
            self.restore_old_snapshot,
        ]
        earlier = each_round * (rounds - 1)
        self.chance.shuffle(earlier)
        return earlier + each_round

    def kill_redis(self) -> None:
        self.system.redis.kill()
        self.last()
        self.system.redis.start()

    def freeze_redis(self) -> None:
        self.system.redis.freeze()
        self.last()
        self.system.redis.thaw()

    def flush_redis(self) -> None:
        self.system.redis.flush()
        self.last()

    def restore_old_snapshot(self) -> None:
        self.system.redis.snapshot()
        self.last()
        self.system.redis.restore()

    def kill_worker(self) -> None:
        worker = self.chance.choice(self.system.workers)
        worker.kill()
        worker.start()
        self.last()
        worker.wait_ready()

    def kill_web(self) -> None:
        web = self.chance.choice(self.system.webs)
        web.is_up, web.kills = False, web.kills + 1
        self._restart(web)

    def kill_web_between_commit_and_callback(self) -> None:
        web = self.chance.choice(self.system.webs)
        for _ in range(ATTEMPTS):
            caught = self._kill_during_a_move(web)
            if not web.is_up:
                self._restart(web)
            if caught:
                return
        raise RuntimeError(f"None of {ATTEMPTS} kills fell between a commit and its callback.")

    def _kill_during_a_move(self, web: Web) -> bool:
        """The callback's first step is to take the job's lock, so holding that keeps it at bay."""
        self.client.close()  # The server closes connections that have been idle.
        job = self.client.post()
        family = processes.family(web.process.pid)
        with self.system.postgres.connect() as database, ThreadPoolExecutor(1) as pool:
            database.execute("SELECT pg_advisory_lock(%s::bigint)", [job.id])
            move = pool.submit(self.client.change, job, "move", web)
            while not database.execute(_WAITING_FOR_THE_JOB, [job.id]).rowcount:
                if move.done():
                    return False
                time.sleep(0.005)
            web.is_up, web.kills = False, web.kills + 1
            processes.send(family, signal.SIGKILL)
            answered, moved = move.result(), job.versions[-1].state
            assert job.id
            assert moved
            if (
                answered
                or self.system.stored()[job.id] != moved
                or not database.execute(_UNTRIED_SYNC, [job.id]).rowcount
                or self.system.is_indexed_at({job.id: moved.at})
            ):
                return False
            # The commit has been seen, so from here on the oracle holds every read to it.
            job.acknowledge(time.monotonic())
            self.client.read_feed(Search(moved.at, 0.5, None, 20))
            return True

    def _restart(self, web: Web) -> None:
        web.process.kill()
        web.process.start()
        self.last()
        web.process.wait_ready()
        web.is_up = True
