from jobs.api import job_schema
from jobs.hiring import rules
from tests.jobs.hiring.steps import OPEN, PLACE, Deal, read, results


def assert_fits(serializer_class, answer):
    """The serializer would render `answer` unchanged, so it has just the documented fields."""
    fields = serializer_class().fields
    # It adds a null for an optional field that is absent.
    rendered = serializer_class(answer).data
    assert {k: v for k, v in rendered.items() if k in answer or fields[k].required} == answer
    assert not [name for name in answer if answer[name] is None and not fields[name].allow_null]


def test_real_answers_and_the_examples_have_the_documented_shapes(db):
    deal = Deal(place=PLACE)
    for status in (OPEN, "COMPLETED"):
        deal.advance_to(status)
        for caller in (deal.owner, deal.worker, deal.rival):
            job = read(caller, deal.job)
            # A place comes back as it was sent, where the serializer would add its nulls.
            job["place"] = job_schema.PlaceSerializer(job["place"]).data
            assert_fits(job_schema.JobSerializer, job)
    for job in (job_schema.SAMPLE_JOB, *map(job_schema.sample_job_after, rules.ACTIONS)):
        assert_fits(job_schema.JobSerializer, job)
    for bid in (job_schema.SAMPLE_BID, *results(deal.owner, "/bids")):
        assert_fits(job_schema.BidSerializer, bid)
    for event in (job_schema.SAMPLE_EVENT, *results(deal.owner, f"{deal.url}/history")):
        assert_fits(job_schema.JobEventSerializer, event)
