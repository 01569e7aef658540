import pytest

from tests.chaos import failover, run


@pytest.mark.timeout(400)
def test_a_short_run_of_failovers_loses_nothing_misreads_nothing_and_converges(
    pgbouncer, postgres_server, stack, folder
):
    del stack.env["REDIS_TIMEOUT"]
    with failover.layout(postgres_server, stack, folder) as system:
        outcome = run.run(
            system, operations=500, seed=1, clients=2, say=print, faults_of=failover.Failovers
        )
        reads = system.reads_by_server()
    assert (outcome.errors, outcome.wrong_reads, outcome.lost_writes) == ([], [], [])
    assert outcome.heard.problems == []
    assert outcome.converged_after is not None
    assert outcome.oracle_noticed_sabotage
    assert set(+reads) == {"primary", "replica"}
