"""The chaos run: load, faults, and then the verdict."""

import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass

from tests.chaos.clients import Client, Record, Request, load
from tests.chaos.faults import Faults
from tests.chaos.listeners import Heard, listening
from tests.chaos.oracle import Point, Search
from tests.chaos.stalls import TARGETS
from tests.chaos.system import INDEX, System
from tests.support.stack import wait_until

CONVERGENCE_SECONDS = 60
OPERATIONS_A_ROUND = 6500


@dataclass
class Outcome:
    operations: Counter[str]
    unanswered: int
    seconds: float
    faults: Counter[str]
    feed_engines: Counter[str]
    map_engines: Counter[str]
    stall_seconds: dict[str, list[float]]
    errors: list[str]
    wrong_reads: list[str]
    lost_writes: list[str]
    heard: Heard
    converged_after: float | None
    oracle_noticed_sabotage: bool

    @property
    def passed(self) -> bool:
        clean = not (self.errors or self.wrong_reads or self.lost_writes or self.heard.problems)
        prompt = all(max(seconds) <= TARGETS[name] for name, seconds in self.stall_seconds.items())
        return (
            clean and prompt and self.converged_after is not None and self.oracle_noticed_sabotage
        )


def run(
    system: System,
    *,
    operations: int,
    seed: int,
    clients: int,
    say: Callable[[str], object],
    faults_of: type[Faults] = Faults,
) -> Outcome:
    record, began = Record(), time.monotonic()
    own_client = Client("staged", system.client_tokens[1], system, record, seed)
    with listening(system) as listeners:
        with load(system, record, clients=clients, seed=seed) as stopped:

            def reach(count: float) -> None:
                while len(record.requests) < count:
                    if stopped.wait(0.01):
                        raise RuntimeError("A client crashed.")

            faults = faults_of(
                system, own_client, lambda: reach(len(record.requests) + step / 3), seed
            )
            plan = faults.plan(rounds=max(1, operations // OPERATIONS_A_ROUND))
            step = operations / (len(plan) + 0.5)
            for number, fault in enumerate(plan, start=1):
                reach(max(number * step, len(record.requests) + step / 6))
                say(
                    f"{time.monotonic() - began:5.0f} s {len(record.requests):7,}  {fault.__name__}"
                )
                fault()
            last_fault = time.monotonic()
            reach(max(operations, len(record.requests) + step / 6))
        seconds, requests = time.monotonic() - began, list(record.requests)
        converged_after = _convergence(system, last_fault)
        heard = listeners.verdict(record.history)
    record.errors += [f"{p.log_path.stem} exited" for p in system.processes if not p.is_running()]
    wrong_reads = record.history.wrong_reads()
    return Outcome(
        operations=Counter(request.kind for request in requests),
        unanswered=sum(not request.answered for request in requests),
        seconds=seconds,
        faults=Counter(fault.__name__ for fault in plan),
        feed_engines=_engines(requests, "feed"),
        map_engines=_engines(requests, "map"),
        stall_seconds=faults.stalls.seconds,
        errors=record.errors,
        wrong_reads=wrong_reads,
        lost_writes=record.history.lost_writes(list(system.stored().values())),
        heard=heard,
        converged_after=converged_after,
        oracle_noticed_sabotage=_sabotage_is_noticed(system, own_client),
    )


def _engines(requests: list[Request], kind: str) -> Counter[str]:
    return Counter(each.engine for each in requests if each.kind == kind and each.engine)


def _convergence(system: System, last_fault: float) -> float | None:
    try:
        wait_until(system.has_converged, timeout=CONVERGENCE_SECONDS)
    except TimeoutError:
        return None
    seconds = time.monotonic() - last_fault
    return seconds if seconds <= CONVERGENCE_SECONDS else None


def _sabotage_is_noticed(system: System, client: Client) -> bool:
    """Move a member by hand, which no guarantee covers. Both checks must then fail."""
    # A reconcile left in the queue by the last fault could mend the damage between the two checks.
    for worker in system.workers:
        worker.kill()
    client.close()
    with closing(client), suppress(TimeoutError):
        job_id, at = wait_until(lambda: _miss_a_moved_member(system, client))
        return not system.is_indexed_at({job_id: at})
    return False


def _miss_a_moved_member(system: System, client: Client) -> tuple[int, Point] | None:
    """None if PostgreSQL answered, as it does near the antimeridian or while a breaker is open."""
    history = client.record.history
    history.reads.clear()
    job = client.post()
    state = job.versions[-1].state
    if not (state and job.id and system.is_indexed_at({job.id: state.at})):
        return None
    with system.redis.connect() as redis:
        redis.geoadd(INDEX, (0, 0, job.id))
    client.read_feed(Search(state.at, 0.5, None, 20))
    is_missed = any(wrong.startswith(f"Missed {job.key} ") for wrong in history.wrong_reads())
    return (job.id, state.at) if is_missed else None
