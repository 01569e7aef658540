"""One `aroundu worker`, which is a process for each queue, put through what it must survive."""

import signal
import time
import uuid

import pytest

from aroundu.core.background import enqueue
from aroundu.local import processes
from jobs.models import Reconciliation
from tests.enrichment.helpers import Caller, place
from tests.enrichment.provider import KEY, Provider
from tests.support.stack import AROUNDU, Stack, wait_until

TASK = "jobs.reconcile_geo_index"


@pytest.fixture(scope="module")
def both_queues(django_db_setup, tmp_path_factory):
    with Provider() as provider, Stack(tmp_path_factory.mktemp("logs")) as stack:
        env = {
            "WOLT_SEARCH_BACKEND": "brave",
            "WOLT_SEARCH_URL": provider.url,
            "WOLT_SEARCH_API_KEY": KEY,
            "WOLT_SEARCH_RATE": 0,
        }
        command = [*AROUNDU, "worker", "--concurrency", "1"]
        worker = stack.spawn("worker", command, env=env, ready_text="on the default queue")
        wait_until(lambda: "on the wolt queue" in worker.log())
        worker.provider, worker.family = provider, processes.family(worker.pid)
        yield worker


@pytest.fixture
def workers(both_queues, db):
    yield both_queues
    print(both_queues.log())


def run_a_default_task():
    reason = uuid.uuid4().hex
    wait_until(lambda: enqueue(TASK, reason))
    wait_until(Reconciliation.objects.filter(reason=reason).exclude(finished_at=None).exists)


def test_a_wolt_backlog_does_not_delay_the_default_queue(workers):
    workers.provider.hold()
    caller = Caller()
    answer = caller.ask(*[place(f"Sample Cafe {n}", f"p_{n}") for n in range(5)])
    wait_until(lambda: workers.provider.searches)

    run_a_default_task()

    def statuses():
        return {each["wolt"]["status"] for each in caller.read(answer)["results"]}

    assert statuses() == {"PENDING"}
    workers.provider.release()
    wait_until(lambda: statuses() == {"FOUND"})


@pytest.mark.parametrize("failure", ["flushed", "killed", "frozen"])
def test_the_same_workers_go_on_after_redis_is(failure, workers, redis_server):
    # A message that is held and not yet acknowledged is what makes some Celery releases exit.
    wait_until(lambda: enqueue(TASK, "Held", countdown=3600))
    run_a_default_task()

    if failure == "flushed":
        redis_server.flush()
    elif failure == "killed":
        redis_server.kill()
        redis_server.start()
    else:
        redis_server.freeze()
        time.sleep(6)  # Longer than the broker's socket timeout.
        redis_server.thaw()

    run_a_default_task()
    assert all(map(processes.is_alive, workers.family))


def test_the_workers_do_not_outlive_their_supervisor(workers):
    assert len(workers.family) == 3
    workers.stop(signal.SIGKILL)
    try:
        wait_until(lambda: not any(map(processes.is_alive, workers.family)))
    finally:
        processes.kill(workers.family)
