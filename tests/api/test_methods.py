from tests.support.api import error, ok


def test_a_route_takes_the_methods_that_it_lists_and_no_other(worker):
    answer = worker.options("/worker/feed")
    assert ok(answer) is None
    assert answer["Allow"] == "GET, HEAD, OPTIONS"
    assert worker.head("/worker/feed").status_code == 200
    assert error(worker.put("/worker/feed"), 405)["code"] == "method_not_allowed"
