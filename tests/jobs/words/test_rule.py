"""Each clause of the rule, in the feed and in alerts."""

import pytest

from aroundu.core.text import fold_text
from enrichment.catalog import records
from enrichment.models import ImportedPlace
from jobs.models import FeedText
from jobs.notifications import alerts, saved_searches
from tests.jobs.feed.support import all_ids, ask, away, plant
from tests.support.api import ok
from tests.support.factories import TEL_AVIV, JobFactory, WorkerFactory

LONG_WORD = "".join(f"{chr(97 + number % 26)}{number}" for number in range(60))
# A text, what finds it, and what does not.
EXAMPLES = [
    (
        "Fix the plumbing",
        ["p", "PLU", "umbi", "plmbing", "plumbbing", "plumving", "plubming", "lpumb", "plum, fix"],
        ["umb", "plun", "plnving", "pulmbign", "plumbing tap", "fixthe", "%", "_", "f:* | !x"],
    ),
    ("Ab cd", ["cd ab"], ["abxcd", "abcd"]),
    ("Joe's Ber\xadlin bar", ["joe’s", "joes", "berlin"], ["joey"]),
    ("Καθαρισμός ΚΉΠΟΥ", ["καθαρισμος", "ΚΑΘΑΡ", "κηπου", "καθαρυσμος"], ["κυπο"]),
    ("IŞIK ve İNŞAAT işçisi", ["isik", "ışık", "insaat", "İŞÇİ", "inşat"], ["sik"]),
    ("Putkiasentaja Töölöön", ["asentaja", "toolo", "putkiasentja", "putk"], ["ase", "asentja"]),
    ("דרוש לָאִינְסְטָלָטוֹר וצ׳יפס", ["אינסטלטור", "לאינסטלתור", "דְּרוּשׁ", "ציפס"], ["אינ"]),
    (
        "需要修理厨房的水管，第13号楼iPhone",
        ["水", "水管", "修理厨房", "理厨房的水", "修理厨屋的水", "3号", "iph", "水管 需要"],
        ["管水", "修厨", "修理厨屋", "4号", "管第"],
    ),
    ("エアコンの掃除とガス工事", ["掃除", "ｴｱｺﾝ", "コンの", "ガス"], ["カス", "掃事"]),
    ("ต้องการช่างไฟฟ้าด่วน", ["ช่าง", "ไฟฟ้า", "ช่างไฟฟา", "ด่วน"], ["ช้าง"]),
    ("Şəhərdə təmizlik, Ağdaş", ["seherde", "temizlik", "TƏMİZ", "agdas"], ["sah"]),
    ("Złota rączka, Łódź", ["zlota", "lodz", "RACZKA"], ["odz"]),
    ("Straßenreinigung für Müller", ["strasse", "STRAẞE", "reinigung", "fur", "mueller"], ["ung"]),
    ("Građevinar, Đakovo", ["gradevinar", "gradjevinar", "dak"], ["jak"]),
    (LONG_WORD, [LONG_WORD[-9:], LONG_WORD[50:114], f"{LONG_WORD[:20]}{LONG_WORD[21:49]}"], []),
]
SLIPS = {
    *("plmbing", "plumbbing", "plumving", "plubming", "lpumb", "καθαρυσμος", "inşat", "mueller"),
    *("putkiasentja", "לאינסטלתור", "修理厨屋的水", "ช่างไฟฟา", "gradjevinar", EXAMPLES[-1][1][-1]),
}


def test_words_are_forgiven_as_far_as_the_rule_says(worker):
    wrong = []
    for number, (text, finding, missing) in enumerate(EXAMPLES):
        at = away(100 * number)
        [job_id] = plant({"at": at, "title": text})
        for typed in finding + missing:
            if all_ids(worker, at, search=typed) != [job_id] * (typed in finding):
                wrong.append((text, typed))
    assert wrong == []


def test_alerts_follow_the_same_rule_but_forgive_no_slip(db):
    for number, (text, finding, missing) in enumerate(EXAMPLES):
        at, searches = away(100 * number), {}
        for typed in filter(lambda typed: typed not in "%_", finding + missing):
            worker = WorkerFactory(password=None)
            saved_searches.save_search(
                worker=worker, latitude=at[0], longitude=at[1], radius=5, search=typed
            )
            searches[worker.pk] = typed
        told = alerts.matches(JobFactory(at=at, title=text).pk)
        assert [searches[worker_id] for worker_id in told] == [
            typed for typed in finding if typed not in SLIPS
        ]


def test_a_text_that_folding_swells_is_cut_and_keeps_its_title_and_skills(worker):
    jobs = [
        JobFactory(title="Numerals", description=description, skills=["plumbing"])
        for description in ("Ⅲ" * 5000, "ﷺ" * 5000, "㍿" * 5000)
    ]
    one_word, *others = (len(row.words + row.runs) for row in FeedText.objects.order_by("pk"))
    assert one_word < 250
    assert max(others) < 12_000
    assert all_ids(worker, search="numerals plumbing") == [job.pk for job in jobs]
    assert all_ids(worker, search="i" * 56 + "abcdefgh") == []


def test_the_longest_ordinary_text_is_searched_to_its_end(worker):
    job = JobFactory(title="ß " * 100, description=("Große Straße " * 400)[:4990] + " zebra")
    assert all_ids(worker, search="zebra") == all_ids(worker, q="zebra") == [job.pk]


def test_search_reads_skills_and_q_still_does_not(worker):
    job = JobFactory(title="Leak", description="Under the sink", skills=["plumbing"])

    assert all_ids(worker, search="plumb sink leak") == [job.pk]
    assert all_ids(worker, search="plumb", q="sink") == [job.pk]
    assert all_ids(worker, q="plumbing") == all_ids(worker, search="sink", q="sin") == []


def test_search_falls_back_only_when_asked(worker):
    far = JobFactory(at=away(900))

    assert all_ids(worker, search="tap") == []
    assert all_ids(worker, search="tap", fallback="true") == [far.pk]
    assert all_ids(worker, search=" ") == [far.pk]


@pytest.mark.parametrize(
    ("search", "cause"),
    [
        ("a " * 100 + "a", "200 characters"),
        (" ".join(map(str, range(21))), "20 words"),
        ("水" * 65, "64 letters"),
    ],
)
def test_a_search_over_a_limit_is_refused_by_name(worker, search, cause):
    saved = {"latitude": 1, "longitude": 2, "radius": 5, "search": search}
    for refused in (ask(worker, search=search), worker.post("/saved-searches", saved)):
        assert refused.status_code == 400
        assert cause in refused.text


def test_a_saved_search_keeps_its_words_and_name(worker):
    place = {"latitude": TEL_AVIV[0], "longitude": TEL_AVIV[1], "radius": 5}
    saved = worker.post("/saved-searches", {**place, "search": "Garden", "name": "Outside"}).json()
    url, job = f"/saved-searches/{saved['id']}", JobFactory()
    assert (saved["search"], saved["name"], alerts.matches(job.pk)) == ("Garden", "Outside", [])

    assert worker.patch(url, {"search": "?!"}).status_code == 400
    assert ok(worker.patch(url, {"search": ""})) == saved | {"search": ""}
    assert alerts.matches(job.pk) == [worker.user.pk]


def test_skills_and_places_are_folded_as_jobs_are(worker):
    names = ["təmizlik", "złota rączka", "straße", "κήπος", "גַּנָּן", "građa", "ışık"]
    JobFactory(skills=names)
    records.save_places(ImportedPlace(place_id=str(n), name=name) for n, name in enumerate(names))

    for name in names:
        for typed in (name.upper(), fold_text(name)):
            skills = ok(worker.get("/skills", {"search": typed[1:]}))["results"]
            assert [skill["name"] for skill in skills] == [name]
            places = ok(worker.post("/search", {"query": typed}))["results"]
            assert [place["name"] for place in places] == [name]
