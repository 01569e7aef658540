"""Breaks the stores and kills processes under load, on servers of its own. Exits 1 on any miss."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from benchmarks.chaos import frozen
from benchmarks.servers import own_servers
from tests.chaos import failover, run, stalls
from tests.chaos.system import ENV, System

say = partial(print, flush=True)


@contextmanager
def own_system(log_dir: Path | None) -> Iterator[System]:
    with own_servers(ENV, log_dir=log_dir) as servers:
        yield System(*servers)


@contextmanager
def own_layout(log_dir: Path | None) -> Iterator[System]:
    with (
        own_servers(ENV, log_dir=log_dir) as (postgres, _, stack),
        failover.layout(postgres, stack, postgres.data) as system,
    ):
        yield system


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chaos", description=__doc__)
    parser.add_argument("--operations", type=int, default=20_000, help="at least this many")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--clients", type=int, help="8, or 4 with --frozen")
    parser.add_argument("--frozen", action="store_true", help="only time a frozen Redis")
    parser.add_argument("--failover", action="store_true", help="the highly available layout")
    parser.add_argument("--seconds", type=float, default=12, help="of each phase of --frozen")
    parser.add_argument("--logs", type=Path, help="a folder in which to keep the processes' logs")
    options = parser.parse_args()
    if options.frozen and options.failover:
        parser.error("Give --frozen or --failover, not both.")
    clients = options.clients or (4 if options.frozen else 8)
    common = {"seed": options.seed, "clients": clients, "say": say}
    with (own_layout if options.failover else own_system)(options.logs) as system:
        if options.frozen:
            passed = frozen.run(system, seconds=options.seconds, **common)
        elif isinstance(system, failover.Layout):
            outcome = run.run(
                system, operations=options.operations, faults_of=failover.Failovers, **common
            )
            _report(outcome)
            say(f"Feed and map reads, by server: {_listed(system.reads_by_server())}")
            passed = outcome.passed
        else:
            outcome = run.run(system, operations=options.operations, **common)
            _report(outcome)
            passed = outcome.passed
    say("Passed." if passed else "FAILED.")
    return 0 if passed else 1


def _report(outcome: run.Outcome) -> None:
    say(f"Operations in {outcome.seconds:.0f} s: {_listed(outcome.operations)}")
    say(f"Cut off by a kill or by PostgreSQL's absence, with unknown outcome: {outcome.unanswered}")
    say(f"Faults: {_listed(outcome.faults)}")
    say(f"Feed reads: {_listed(outcome.feed_engines)}")
    say(f"Map reads: {_listed(outcome.map_engines)}")
    if outcome.stall_seconds:
        say(f"With {stalls.WAITERS} requests piled up on one process, the longest wait of")
    for name, seconds in outcome.stall_seconds.items():
        target = stalls.TARGETS[name]
        say(f"  {name}: {max(seconds):.2f} s in {len(seconds):,} (target: {target} s)")
    writes, events, calls, _ = outcome.heard
    say(f"Events followed: {events:,}, of {writes:,} acknowledged writes. Webhook calls: {calls:,}")
    for name, problems in (
        ("Errors (5xx, unexpected answers, dropped connections, crashes)", outcome.errors),
        ("Wrong reads", outcome.wrong_reads),
        ("Lost writes", outcome.lost_writes),
        ("Events missed or repeated", outcome.heard.problems),
    ):
        say("\n  ".join([f"{name}: {len(problems)}", *problems[:10]]))
    if outcome.converged_after is None:
        say(f"The index did not equal PostgreSQL within {run.CONVERGENCE_SECONDS} s.")
    else:
        say(f"The index equalled PostgreSQL {outcome.converged_after:.1f} s after the last fault.")
    say(f"The checks noticed a member moved by hand: {outcome.oracle_noticed_sabotage}")


def _listed(counts: Counter[str]) -> str:
    parts = ", ".join(f"{count:,} {name}" for name, count in counts.most_common())
    return f"{counts.total():,} ({parts})"


if __name__ == "__main__":
    sys.exit(main())
