"""Runs calls in threads so that they are certain to overlap."""

from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from tests.support.stack import wait_until


def race(server, hold, *calls):
    """Queue the calls, in order, behind the lock that the SQL `hold` takes, then release them."""

    def run(call):
        try:
            return call()
        finally:
            connection.close()

    with server.connect() as gate, server.connect() as watcher, ThreadPoolExecutor() as pool:

        def all_are_waiting():
            [(waiting,)] = watcher.execute("SELECT count(*) FROM pg_locks WHERE NOT granted")
            return waiting + sum(future.done() for future in futures) >= len(futures)

        futures = []
        with gate.transaction():
            gate.execute(hold)
            for call in calls:
                futures.append(pool.submit(run, call))
                wait_until(all_are_waiting, timeout=20)
        return [future.result() for future in futures]
