"""The feed's shape, parameters, modes and cost."""

from datetime import UTC, datetime

import pytest

from jobs import filters
from jobs.api import feed_parameters
from jobs.api.feed_schema import FILTER_PARAMETERS, FeedParametersSerializer
from jobs.filters import values
from tests.jobs.feed.support import all_ids, ask, ids, plant, skill_id
from tests.support.api import Caller, error, ok
from tests.support.factories import TEL_AVIV, JobFactory, WorkerFactory

HAIFA = (32.8, 34.99)
RIGA = (56.95, 24.1)


def test_a_result_has_the_public_fields_and_no_others(worker):
    created = datetime(2026, 5, 14, 8, 30, tzinfo=UTC)
    job = JobFactory(at=(32.0838, 34.78), skills=['say "hi" \\'], bid_count=2, created_at=created)

    assert ok(ask(worker, radius=5)) == {
        "mode": "nearby",
        "count": 1,
        "countIsExact": True,
        "approximate": False,
        "next": None,
        "results": [
            {
                "id": job.pk,
                "title": "Fix a tap",
                "status": "OPEN_FOR_BIDS",
                "urgency": "NORMAL",
                "price": {"amount": "120.00", "currency": "ILS"},
                "skills": [{"id": job.skills.get().pk, "name": 'say "hi" \\', "trade": None}],
                "location": {"latitude": 32.0838, "longitude": 34.78, "city": "Tel Aviv"},
                "openToOffers": False,
                **dict.fromkeys(["hours", "hourlyRate", "destination", "tripKm"]),
                "distanceKm": 0.42,
                "bidCount": 2,
                "startsAt": None,
                "popularityScore": 6,
                "photos": [],
                "createdAt": "2026-05-14T08:30:00.000Z",
            }
        ],
    }


def test_only_workers_have_a_feed(anonymous, owner):
    assert error(ask(anonymous), 401)["code"] == "not_authenticated"
    assert error(ask(owner), 403)["detail"] == "Only a worker can do this."


@pytest.mark.parametrize(
    ("query", "attr"),
    [
        ("latitude=nan&longitude=0", "latitude"),
        ("latitude=90.0001&longitude=0", "latitude"),
        ("latitude=0&longitude=-inf", "longitude"),
        ("latitude=32", "longitude"),
        ("radius=1e400", "radius"),
        ("radius=-1", "radius"),
        ("radius=500.1", "radius"),
        ("radius=1_0", "radius"),
        ("radius=5&radius=6", "radius"),
        ("size=-1", "size"),
        ("size=0", "size"),
        ("size=101", "size"),
        ("size=%C2%B2", "size"),
        ("page=0", "page"),
        ("page=51", "page"),
        ("page=2&cursor=abc", "page"),
        (f"skillIds={'9' * 30}", "skillIds"),
        ("skillIds=1,x", "skillIds"),
        (f"skillIds={','.join(map(str, range(1, 52)))}", "skillIds"),
        ("sortBy=title", "sortBy"),
        ("sortBy=price&sortByDistance=true", "sortByDistance"),
        ("sortDirection=up", "sortDirection"),
        ("q=a%00b", "q"),
        (f"q={'a' * 201}", "q"),
        ("urgency=SOON", "urgency"),
        ("minPrice=5", "currency"),
        ("maxPrice=0", "currency"),
        ("minPrice=NaN&currency=EUR", "minPrice"),
        ("minPrice=9&maxPrice=5&currency=EUR", "minPrice"),
        ("currency=euro", "currency"),
        ("count=perhaps", "count"),
        ("cursor=forged", "cursor"),
        ("cursor=%FF%00", "cursor"),
        ("cursor=%FF.%00", "cursor"),
        ("cursor=.", "cursor"),
        ("radious=5", "radious"),
        (f"q={'%20' * 2000}", None),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_parameter_is_a_400_that_names_it(worker, query, attr):
    assert error(worker.get(f"/worker/feed?{query}"), 400)["attr"] == attr


def test_every_parameter_is_in_the_api_description():
    described = {each.name for each in FILTER_PARAMETERS} | set(FeedParametersSerializer().fields)
    assert described | {"bbox"} == feed_parameters.NAMES


def test_a_filter_on_any_column_of_a_job_needs_only_its_entry(worker, monkeypatch):
    rule = filters.Filter("hired", "hired", values.BOOLEAN, "was_hired", "{column} = {wanted}")
    monkeypatch.setattr(filters, "FILTERS", (*filters.FILTERS, rule))
    monkeypatch.setitem(filters.BY_KEY, rule.key, rule)
    monkeypatch.setattr(feed_parameters, "NAMES", feed_parameters.NAMES | {"hired"})
    job_ids = plant(*({"at": TEL_AVIV, "was_hired": each, "skills": ["a"]} for each in (0, 1, 0)))
    for more in ({}, {"sortBy": "price"}, {"skillIds": skill_id("a")}, {"search": "sample"}):
        assert ids(ok(ask(worker, hired="false", **more))) == job_ids[::2]


def test_a_cursor_fits_its_own_search_only(worker):
    job_ids = plant(*[{"at": TEL_AVIV}] * 5)
    link = ok(ask(worker, size=2))["next"]

    assert ids(ok(worker.get(link.replace("size=2", "size=3")))) == job_ids[2:]
    assert error(worker.get(f"{link}&sortBy=price"), 400)["attr"] == "cursor"
    assert error(worker.get(f"{link[:-4]}AAAA"), 400)["attr"] == "cursor"


def test_pages_stay_one_list_when_the_worker_moves_between_them(worker):
    job_ids = plant(*[{"at": TEL_AVIV}] * 3, {"at": RIGA})
    link = ok(ask(worker, size=2))["next"]
    ok(worker.patch("/me", {"location": {"latitude": RIGA[0], "longitude": RIGA[1]}}))

    assert ids(ok(worker.get(link))) == [job_ids[2]]
    assert all_ids(worker) == [job_ids[3]]


def test_naming_the_distance_sort_turns_it_round(worker):
    near, far = plant({"at": TEL_AVIV}, {"at": (32.1, 34.8)})

    assert all_ids(worker) == all_ids(worker, sortBy="distance", sortDirection="asc") == [near, far]
    assert all_ids(worker, sortBy="distance") == [far, near]
    assert all_ids(worker, sortByDistance="true") == [far, near]


def test_skills_may_be_repeated_or_joined_and_blanks_mean_nothing(worker):
    a, b, c = plant(*({"at": TEL_AVIV, "skills": [name]} for name in "abc"))

    assert all_ids(worker, skillIds=[skill_id("a"), skill_id("b")]) == [a, b]
    assert all_ids(worker, skillIds=f"{skill_id('c')},{skill_id('a')}") == [a, c]
    assert all_ids(worker, skillIds="", q="", radius="") == [a, b, c]


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("TAP kitchen", True),
        ("čudo", True),
        ("ברז", True),
        ("tap's", False),
        ("kit", False),
        ("%", False),
        ("tap | sink", False),
        ("'); DROP TABLE jobs; -- %s %(x)s", False),
    ],
)
def test_q_is_whole_words_and_never_syntax(worker, words, found):
    job = JobFactory(title="Fix a tap/ברז", description=f"<b>Kitchen</b>, ČUDO {'x' * 4000}")
    assert all_ids(worker, q=words) == ([job.pk] if found else [])


def test_text_left_unescaped_in_the_url_is_read_and_carried_into_next(worker):
    job_ids = plant(*[{"at": TEL_AVIV, "title": "ברז"}] * 2)
    raw = "q=ברז&size=1".encode().decode("latin-1")
    first = ok(worker.get("/worker/feed", QUERY_STRING=raw))
    assert ids(first) + ids(ok(worker.get(first["next"]))) == job_ids


def test_with_nothing_nearby_the_feed_falls_back_to_the_workers_skills(worker):
    riga, haifa, other = plant(
        {"at": RIGA, "skills": ["tiling"]},
        {"at": HAIFA, "skills": ["tiling"]},
        {"at": HAIFA, "skills": ["roofing"]},
    )
    assert all_ids(worker) == [haifa, other, riga]

    ok(worker.patch("/me", {"skills": ["Tiling"]}))
    page = ok(ask(worker))
    assert (page["mode"], page["count"], ids(page)) == ("skills", 2, [haifa, riga])
    assert all_ids(worker, skillIds=skill_id("roofing")) == [other]

    refused = ok(ask(worker, fallback="false"))
    assert (refused["mode"], refused["count"], refused["results"]) == ("nearby", 0, [])


def test_an_empty_later_page_is_no_reason_to_fall_back(worker):
    plant({"at": TEL_AVIV}, *[{"at": RIGA}] * 5)
    page = ok(ask(worker, size=1, page=2, count="false"))
    assert (page["mode"], page["count"], page["results"]) == ("nearby", None, [])


def test_a_worker_with_no_position_sees_the_newest_first(db):
    worker = Caller(WorkerFactory(location=None))
    older, newer = JobFactory(), JobFactory(at=RIGA)

    page = ok(ask(worker, sortBy="distance", sortDirection="ASC"))
    assert (page["mode"], ids(page)) == ("skills", [newer.pk, older.pk])
    assert page["results"][0]["distanceKm"] is None
    assert error(ask(worker, fallback="false"), 400)["code"] == "position_required"


def test_the_postgres_setting_never_asks_the_geo_index(worker, settings, redis_server):
    plant({"at": TEL_AVIV})
    settings.AROUNDU_FEED_ENGINE = "postgres"
    with redis_server.connect() as redis:
        redis.config_resetstat()
        assert ask(worker)["X-Feed-Engine"] == "postgres"
        assert "cmdstat_geosearch" not in redis.info("commandstats")

        settings.AROUNDU_FEED_ENGINE = "redis"
        assert ask(worker, radius=3)["X-Feed-Engine"] == "redis"
        assert "cmdstat_geosearch" in redis.info("commandstats")


@pytest.mark.parametrize("size", [1, 20, 100])
@pytest.mark.parametrize(
    ("parameters", "queries"),
    [
        ({}, ["user", "page and count"]),
        ({"count": "false"}, ["user", "page"]),
        ({"sortBy": "createdAt"}, ["user", "page and count"]),
        ({"sortBy": "price", "q": "sample"}, ["user", "page and count"]),
        ({"search": "sample", "sortBy": "relevance"}, ["user", "listed words", "page and count"]),
        ({"search": "smaple"}, ["user", "listed words", "guessed words", "page and count"]),
    ],
)
def test_the_number_of_queries_does_not_grow_with_the_page(
    worker, engine, django_assert_num_queries, size, parameters, queries
):
    plant(*({"at": (32.08 + n / 5000, 34.78), "skills": ["a", "b"]} for n in range(110)))
    with django_assert_num_queries(len(queries)):
        assert len(ok(ask(worker, TEL_AVIV, size=size, **parameters))["results"]) == size
