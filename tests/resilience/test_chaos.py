import pytest

from tests.chaos import run, stalls
from tests.chaos.system import System


@pytest.mark.timeout(400)
def test_a_short_chaos_run_loses_nothing_misreads_nothing_and_converges(
    postgres_server, redis_server, stack
):
    del stack.env["REDIS_TIMEOUT"]  # The guarantees must hold at the default, false alarms and all.
    system = System(postgres_server, redis_server, stack)
    outcome = run.run(system, operations=700, seed=1, clients=3, say=print)
    assert (outcome.errors, outcome.wrong_reads, outcome.lost_writes) == ([], [], [])
    assert outcome.heard.problems == []
    assert outcome.heard.calls >= outcome.heard.events >= outcome.heard.acknowledged_writes > 100
    assert outcome.converged_after is not None
    assert outcome.oracle_noticed_sabotage
    assert set(outcome.feed_engines) == {"redis", "postgres", "cache"}
    # A view is cached only if it is asked for again before the next write near it, which is luck.
    assert set(outcome.map_engines) - {"cache"} == {"redis", "postgres"}
    assert set(outcome.stall_seconds) == set(stalls.TARGETS)
