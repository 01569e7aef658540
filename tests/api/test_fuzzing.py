"""FUZZ_CASES=100 makes this a long run, with every boundary value and every state of a job."""

import os

import pytest

from jobs.integrations.keys.routes import FOR_CLIENTS, FOR_OPERATORS
from tests.api.fuzzer import STATUSES, Fuzzer, label_of

LONG_RUN = int(os.environ.get("FUZZ_CASES", 0))
SHORT_RUN = 4

PUBLIC = {
    "GET /photos/{id}",
    "POST /notices",
    "GET /site",
    *("POST /auth/register", "POST /auth/token", "POST /auth/token/refresh", "POST /auth/logout"),
    *("POST /auth/password/reset", "POST /auth/password/confirm", "POST /auth/email/verify"),
}
CLIENTS_ONLY = {
    *("GET /jobs/{id}/invitations", "POST /jobs/{id}/invitations"),
    "DELETE /jobs/{id}/invitations/{workerId}",
    *("PUT /jobs/external/{externalId}", *FOR_OPERATORS),
    *("POST /jobs", "PATCH /jobs/{id}", "DELETE /jobs/{id}", "POST /bids/{id}/accept"),
    *("POST /jobs/{id}/complete", "POST /bids/{id}/unaccept", "POST /bids/{id}/reject"),
}
WORKERS_ONLY = {
    "DELETE /me/blocks/jobs/{jobId}",
    *("GET /worker/map", "GET /worker/invitations", "POST /jobs/{id}/finish"),
    *("GET /worker/feed", "POST /jobs/{id}/bids", "PATCH /bids/{id}", "POST /bids/{id}/withdraw"),
    *("POST /jobs/{id}/confirm", "POST /jobs/{id}/decline", "POST /jobs/{id}/start"),
    *("GET /saved-searches", "POST /saved-searches"),
    *("PATCH /saved-searches/{id}", "DELETE /saved-searches/{id}"),
}

# Payments are off here, so only their refusals are fuzzed. tests/jobs/payments has their answers.
NEED_PAYMENTS = {"POST /jobs/{id}/pay", "POST /jobs/{id}/tip", "POST /me/payouts"}


@pytest.mark.timeout(0 if LONG_RUN else 360)
@pytest.mark.slow
def test_no_role_gets_a_server_error_or_an_answer_that_breaks_the_schema(db, openapi):
    fuzzer = Fuzzer(openapi)
    for operation in fuzzer.operations:
        is_about_a_job = any(part in operation.path for part in ("/jobs/", "/bids/"))
        varies_most = operation.path.endswith(("/cancel", "/history"))
        in_every_state = is_about_a_job and (LONG_RUN or varies_most)
        fuzzer.send_examples(operation, STATUSES if in_every_state else None)
        fuzzer.send_random(operation, LONG_RUN or SHORT_RUN)
        if LONG_RUN:
            fuzzer.send_boundaries(operation)

    print(f"{fuzzer.statuses.total()} requests: {dict(sorted(fuzzer.statuses.items()))}")
    assert not fuzzer.faults, "\n".join(fuzzer.faults.values())
    # Each role got a 2xx wherever it should, so the run tested more than refusals.
    everything = set(map(label_of, fuzzer.operations)) - NEED_PAYMENTS
    served = fuzzer.served
    assert served["anonymous"] == PUBLIC
    assert served["client"] == served["staff"] == everything - WORKERS_ONLY
    assert served["worker"] | served["bystander"] == everything - CLIENTS_ONLY
    assert served["client's key"] - PUBLIC == FOR_CLIENTS - NEED_PAYMENTS
    assert served["operator's key"] - PUBLIC == FOR_OPERATORS
