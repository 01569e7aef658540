import gzip
import json

import pytest
from hypothesis import given, strategies
from hypothesis import settings as hypothesis_settings

from enrichment import backends
from enrichment.backends import errors, queries
from enrichment.backends.transport import MAX_REPLY_BYTES
from enrichment.checks import check_backend
from enrichment.matching import Place, SearchResult
from enrichment.models import Attempt, SearchGate
from tests.enrichment.helpers import NOT_FOUND, found, place
from tests.enrichment.provider import Reply, venue

QUERY = '"Olive Oven" "Tel Aviv" site:wolt.com'
NOT_ALLOWED = Reply(400, {"message": "Query pattern not allowed for free accounts"})


def search(name):
    return backends.load(name).search(Place("Olive Oven", "Tel Aviv"), site="wolt.com", timeout=20)


@pytest.mark.parametrize(
    ("name", "method", "path", "params"),
    [
        (
            "brave",
            "GET",
            "/res/v1/web/search",
            {"count": "5", "country": "ALL", "spellcheck": "false", "text_decorations": "false"},
        ),
        ("searxng", "GET", "/search", {"format": "json"}),
        ("serper", "POST", "/search", {}),
    ],
)
def test_each_back_end_finds_a_link(caller, provider, settings, name, method, path, params):
    settings.WOLT_SEARCH_BACKEND = name
    assert caller.settle() == found(venue("Olive Oven"))
    [sent] = provider.searches
    assert (sent.method, sent.path, sent.params) == (method, path, {"q": QUERY, **params})


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("brave", {"type": "search"}),
        ("searxng", {"results": [], "unresponsive_engines": []}),
        ("searxng", {"results": [{"url": None, "title": "An answer box"}]}),
        ("serper", {"searchParameters": {}}),
    ],
)
def test_an_empty_reply_is_no_results_and_no_error(provider, name, body):
    provider.will(Reply(body=body))
    assert search(name) == []


@pytest.mark.parametrize(
    ("name", "reply", "error", "says"),
    [
        ("searxng", Reply(403, b"Forbidden"), errors.AuthFailed, "search.formats"),
        ("searxng", Reply(429, b"Too Many Requests"), errors.RateLimited, "429"),
        ("searxng", Reply(302, headers={"Location": "/"}), errors.Rejected, "redirects"),
        ("searxng", Reply(body={}), errors.InvalidReply, "SearXNG"),
        (
            "searxng",
            Reply(body={"results": [], "unresponsive_engines": [["sample", "timeout"]]}),
            errors.EnginesFailed,
            "engines failed",
        ),
        ("serper", Reply(400, {"message": "Not enough credits"}), errors.QuotaSpent, "credit"),
        ("serper", Reply(400, {"message": "Missing query"}), errors.Rejected, "400"),
        ("serper", Reply(429), errors.RateLimited, "429"),
        ("serper", Reply(body={"organic": [1]}), errors.InvalidReply, "list of objects"),
        ("brave", Reply(body=[]), errors.InvalidReply, "JSON object"),
        ("brave", Reply(body={"web": [1]}), errors.InvalidReply, "Brave"),
        ("brave", Reply(body=b"[" * 100_000), errors.InvalidReply, "JSON object"),
        ("brave", Reply(body=b" " * (MAX_REPLY_BYTES + 1)), errors.InvalidReply, "larger"),
        (
            "brave",
            Reply(200, gzip.compress(b" " * 3 * MAX_REPLY_BYTES), {"Content-Encoding": "gzip"}),
            errors.InvalidReply,
            "larger",
        ),
        ("brave", Reply(200, b"{}", {"Content-Encoding": "gzip"}), errors.InvalidReply, "gzip"),
    ],
)
def test_an_error_has_its_type_and_names_its_cause(provider, name, reply, error, says):
    provider.will(reply)
    with pytest.raises(error, match=says):
        search(name)
    assert len(provider.searches) == 1


@pytest.mark.parametrize("name", ["brave", "serper"])
def test_a_wrong_key_is_an_auth_error(provider, settings, name):
    settings.WOLT_SEARCH_API_KEY = "wrong"
    with pytest.raises(errors.AuthFailed, match="WOLT_SEARCH_API_KEY"):
        search(name)


@pytest.mark.parametrize("key", ["secret\nkey", "secret-ключ"])
def test_a_key_that_cannot_be_sent_is_not_quoted(provider, settings, key):
    settings.WOLT_SEARCH_API_KEY = key
    with pytest.raises(errors.Rejected) as raised:
        search("brave")
    assert "secret" not in str(raised.value)


def test_results_are_unzipped_and_lose_their_markup(provider):
    result = {"title": "<strong>Fig</strong> &amp; Vine&#x27;s", "url": venue("Fig")}
    body = gzip.compress(json.dumps({"web": {"results": [result]}}).encode())
    provider.will(Reply(200, body, {"Content-Encoding": "gzip"}))
    assert search("brave") == [SearchResult("Fig & Vine's", venue("Fig"), "")]


def test_searxng_results_count_even_if_some_engines_failed(provider):
    result = {"title": "Fig", "url": venue("Fig"), "content": None}
    provider.will(Reply(body={"results": [result], "unresponsive_engines": [["sample", "x"]]}))
    assert search("searxng") == [SearchResult("Fig", venue("Fig"), "")]


def test_text_that_postgresql_cannot_store_does_not_stop_a_lookup(caller, provider):
    results = [{"title": "a\x00b" * 900, "url": "https://example.com/\x00"}] * 40
    provider.will(Reply(body={"web": {"results": results}}))
    assert caller.settle() == NOT_FOUND
    assert Attempt.objects.get().outcome == "ok"


def test_a_free_serper_account_gets_plain_words_without_using_a_retry(caller, provider, settings):
    settings.WOLT_SEARCH_BACKEND, settings.WOLT_MAX_RETRIES = "serper", 0
    provider.will(NOT_ALLOWED)
    assert caller.settle() == found(venue("Olive Oven"))

    provider.will(NOT_ALLOWED)
    assert caller.settle(place("Fig Tree", "p_82")) == NOT_FOUND
    sent = [each.params["q"] for each in provider.searches]
    assert sent == [QUERY, "Olive Oven Tel Aviv wolt.com", "Fig Tree Tel Aviv wolt.com"]
    assert SearchGate.objects.get().searches == 3


PIECES = ['"', " ", "!!", ":he", "<3", "-", "site:a.example", "OR", "\n", "פיצה", "w", "x" * 90]
TEXTS = strategies.lists(strategies.sampled_from(PIECES), max_size=120).map("".join)


@hypothesis_settings(max_examples=60)
@given(name=TEXTS, city=TEXTS)
def test_a_name_never_becomes_query_syntax(name, city):
    exact = queries.exact(Place(name, city), "wolt.com")
    assert len(exact) <= 400
    assert len(exact.split()) <= 50
    assert exact.count('"') in (0, 2, 4)
    assert exact.count(":") == 1
    for word in queries.plain(Place(name, city), "wolt.com").split():
        assert word[0] not in '!:<-"'
        assert word != "OR"


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("bravo", "neither one of catalog, brave, searxng, serper"),
        ("pathlib.Path", "not a SearchBackend"),
        ("brave", "WOLT_SEARCH_API_KEY"),
        ("searxng", "WOLT_SEARCH_URL"),
    ],
)
def test_the_system_check_names_a_wrong_setting(settings, name, says):
    assert check_backend() == []
    settings.WOLT_SEARCH_BACKEND = name
    [message] = check_backend()
    assert says in message.msg
