import json
from types import SimpleNamespace

import httpx

from tests.production.compose import Compose, is_listening
from tests.support.stack import Stack, free_port, wait_until


def test_no_query_string_is_logged_when_upstreams_are_away_or_a_request_is_refused(tmp_path):
    away = [SimpleNamespace(port=free_port())]
    with Stack(tmp_path / "logs") as stack:
        proxy = Compose(stack, tmp_path).start_proxy(web=away, sockets=away, wait=False)
        headers = {"Referer": "http://localhost/?latitude=private"}
        with httpx.Client(base_url=proxy.url, headers=headers, trust_env=False) as site:
            wait_until(lambda: is_listening(proxy.port))
            answers = [
                site.get("/api/v1/worker/feed?latitude=private"),
                site.get("/ws?ticket=private"),
                site.post("/api/v1/jobs?key=private", content=b" " * 263_000),
                site.get("/api/v1/skills?search=private" + "x" * 9000),
            ]
        assert [answer.status_code for answer in answers] == [503, 503, 413, 414]
        proxy.stop()

    assert "private" not in proxy.log()
    lines = [json.loads(line) for line in proxy.log().splitlines() if line.startswith("{")]
    told = [(line["path"], line["upstream_status"]) for line in lines if line["status"] == 503]
    assert told == [("/api/v1/worker/feed", "502"), ("/ws", "502")]
