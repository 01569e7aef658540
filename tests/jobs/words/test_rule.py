"""Each clause of the rule, in the feed and in alerts."""

import re
from typing import NamedTuple

import pytest

from aroundu.accounts.models import User
from aroundu.accounts.services.skills import LEAVING, merge
from aroundu.core.text import fold_text
from enrichment.catalog import records
from enrichment.models import ImportedPlace
from jobs.models import FeedText, SavedSearch
from jobs.notifications import alerts
from jobs.trust.safety import blocks
from tests.jobs.feed.support import all_ids, ask, away, bbox, ids, plant
from tests.support.api import ok
from tests.support.factories import TEL_AVIV, JobFactory, WorkerFactory

LONG_WORD = "".join(f"{chr(97 + number % 26)}{number}" for number in range(60))


class Example(NamedTuple):
    """A title, and searches parted by bars: those that surely find it, guess it, and miss it."""

    title: str
    sure: str
    guessed: str = ""
    missed: str = ""
    skills: tuple[str, ...] = ()


EXAMPLES = [
    Example(
        "Fix the chimney",
        "c|CHI|imne|chim, fix|the|a chimney for the fix|chimneys|fixing",
        "chmney|chimmney|chimnay|chinmey|chom|fix chmney",
        "imn|xhimney|hcimney|chonnay|chimney tap|%|_|f:* | !x|of",
    ),
    Example(
        "A leak",
        "plumber|сантехник|santehniķis|Klempner|a plumber leak",
        "plumbr|plummer|сантехнк|plummer leak",
        "blumber|plummar|plummer roof",
        ("plumbing",),
    ),
    Example("A flat", "cleaner|уборщица|cleaning lady", "cleener", "plumber|lady", ("cleaning",)),
    Example(
        "A drain",
        "plumbing jobs|plumber near me|drain work nearby|работа сантехник рядом со мной",
        "plumbr jobs",
        "jobs|the work|cleaning jobs",
        ("plumbing",),
    ),
    Example("Woodwork, a small job", "job|the job|wood work|small jobs"),
    Example("Lights", "electrician|חשמלאי", "electrican", "plummer", ("электрик",)),
    Example("A night", "gardien", "", "garden", ("security guard",)),
    Example("Mend the A/C", "ac|a/c|mend ac"),
    Example("An evening", "babysitter|baby sitter|nanny", skills=("childcare",)),
    Example("Rex", "dog walker|dogwalker|walker", "", "dog trainer", ("выгул собак", "walks")),
    Example("Cover a shift", "cover", "civer", "mover"),
    Example("Water heater", "water", "wather", "waiter"),
    Example("River Sushi Bar restaurant", "river", "", "driver|stair"),
    Example("Walk my dog", "dogs|walking dogs|walked", "", "dot"),
    Example("Moving babies", "baby|move"),
    Example("The show", "shows", "", "shower"),
    Example("Hund ausführen", "hunde|ausfuehren"),
    Example("Погулять с собакой, помыть окна", "собаки|собака|окно"),
    Example("Baby sitter with Wi-Fi", "babysitter|wifi|wi-fi|WI FI"),
    Example("Wifi and a long email", "wi-fi|wi fi|e-mail", "", "along|fi"),
    Example("Tür", "tuer|tur|TÜR"),
    Example("Tuer in Turkey", "tür"),
    Example("Turkey", "tur", "tuer"),
    Example("Berlin 10115", "10115|101", "", "10117|0115|10 115"),
    Example("Berlin 10117", "10117", "", "10115"),
    Example("C++ tutor", "c++|C++ tutor|c", "", "c#"),
    Example("C# tutor", "c#|c sharp", "", "c++"),
    Example("Clean a flat", "c", "", "c++|c#"),
    Example("کمد، شقة ۱۲", "كمد|شقه|12|١٢|کمد"),
    Example("تنظيف الشقة 12", "شقة|۱۲|تنظیف"),
    Example("입주청소", "청소|입주|입줓|입주청ㅅ", "", "소청"),
    Example("청소기 과일", "청ㅅ|처|청속|고|과"),
    Example("ゴミ出し", "ごみ|ゴミ|ｺﾞﾐ", "", "こみ"),
    Example("Мʼясо і ґрунт", "м'ясо|м’ясо|мʼясо|мясо|гру|ґру"),
    Example("М'ясо", "мʼясо|м'ясо"),
    Example("Joe's Ber\xadlin bar", "joe’s|joes|berlin"),
    Example("Καθαρισμός ΚΉΠΟΥ", "καθαρισμος|ΚΑΘΑΡ|κηπου|κήπος", "κυπο"),
    Example("IŞIK ve İNŞAAT işçisi", "isik|ışık|insaat|İŞÇİ", "inşat", "sik"),
    Example("Putkiasentaja Töölöön", "asentaja|toolo|putk", "putkiaxe", "ase|asentja"),
    Example("דרוש לָאִינְסְטָלָטוֹר וצ׳יפס, גננים", "אינסטלטור|דְּרוּשׁ|ציפס|גנן", "לאינסטלתור", "אינ"),
    Example(
        "需要修理厨房的水管，第13号楼iPhone",
        "水|水管|修理厨房|理厨房的水|3号|iph|水管 需要",
        "修理厨屋的水|修理厨屋",
        "管水|修厨|4号|管第",
    ),
    Example("エアコンの掃除とガス工事", "掃除|ｴｱｺﾝ|コンの|ガス", "", "カス|掃事"),
    Example("ต้องการช่างไฟฟ้าด่วน", "ช่าง|ไฟฟ้า|ด่วน", "ช่างไฟฟา|ช้าง"),
    Example("Şəhərdə təmizlik, Ağdaş", "seherde|temizlik|TƏMİZ|agdas", "", "sah"),
    Example("Złota rączka, Łódź", "zlota|lodz|RACZKA", "", "odz"),
    Example("Straßenreinigung für Müller", "strasse|STRAẞE|reinigung|fur|mueller", "", "ung"),
    Example("Građanin, Đakovo", "gradanin|dak", "gradjanin", "jak"),
    Example(LONG_WORD, f"{LONG_WORD[-9:]}|{LONG_WORD[50:114]}"),
]


def searches(listed):
    return re.split(r"(?<! )\|", listed) if listed else []


def test_words_match_as_far_as_the_rule_says(worker):
    places = [away(100 * number) for number in range(len(EXAMPLES))]
    specs = zip(places, EXAMPLES, strict=True)
    plant(*({"at": at, "title": each.title, "skills": each.skills} for at, each in specs))
    wrong = []
    for at, each in zip(places, EXAMPLES, strict=True):
        outcomes = {each.sure: (1, False), each.guessed: (1, True), each.missed: (0, False)}
        for listed, outcome in outcomes.items():
            for typed in searches(listed):
                page = ok(ask(worker, at, search=typed))
                if (page["count"], page["approximate"]) != outcome:
                    wrong.append((each.title, typed, page["count"], page["approximate"]))
    assert wrong == []


def test_alerts_follow_the_same_rule_but_never_guess(db):
    most = max(len(searches("|".join(filter(None, each[1:4])))) for each in EXAMPLES)
    workers, wrong = WorkerFactory.create_batch(most, password=None), []
    for number, each in enumerate(EXAMPLES):
        at, typed = away(100 * number), searches("|".join(filter(None, each[1:4])))
        saved = dict(zip((worker.pk for worker in workers), typed, strict=False))
        SavedSearch.objects.bulk_create(
            SavedSearch(worker_id=pk, latitude=at[0], longitude=at[1], radius=5, search=search)
            for pk, search in saved.items()
        )
        told = alerts.matches(JobFactory(at=at, title=each.title, skills=each.skills).pk)
        wrong += [(each.title, w) for w in {*map(saved.get, told)} ^ set(searches(each.sure))]
    assert wrong == []


def test_guesses_are_shown_only_where_nothing_is_sure(worker):
    right, near_miss = plant({"at": away(9), "title": "Fence"}, {"at": away(1), "title": "Fenne"})

    for radius, job_id in [(10, right), (5, near_miss)]:
        page = ok(ask(worker, search="fence", radius=radius))
        box = bbox(*away(radius, 225)[::-1], *away(radius * 1.4, 45)[::-1])
        view = ok(worker.get("/worker/map", {"bbox": box, "search": "fence"}))
        assert (ids(page), page["approximate"]) == ([job_id], job_id == near_miss)
        assert ([job["id"] for job in view["jobs"]], view["approximate"]) == (
            [job_id],
            job_id == near_miss,
        )
    assert ok(ask(worker))["approximate"] is False


def test_a_merged_skills_old_name_still_finds_its_jobs_and_alerts(worker):
    job, other = JobFactory(skills=["bonsai"]), JobFactory(skills=["ikebana"])
    saved = {"latitude": TEL_AVIV[0], "longitude": TEL_AVIV[1], "radius": 5, "search": "bonsai"}
    worker.post("/saved-searches", saved)

    merge(skill=job.skills.get(), into=other.skills.get(), staff_id=None)
    LEAVING.deliver()

    assert job.skills.get().name == "ikebana"
    assert all_ids(worker, search="bonsai") == all_ids(worker, search="bons") == [job.pk, other.pk]
    assert alerts.matches(JobFactory(skills=["bonsai"]).pk) == [worker.user.pk]


def test_relevance_puts_title_and_trade_first_then_whole_words_then_the_nearest(worker):
    best_first = plant(
        {"at": away(4), "title": "A plumber, please"},
        {"at": away(5), "skills": ["plumbing"]},
        {"at": away(3), "title": "Superplumber"},
        {"at": away(2), "description": "For plumbers"},
        {"at": away(1), "description": "For a superplumber"},
    )

    assert all_ids(worker, search="plumber", sortBy="relevance", size=2) == best_first
    assert all_ids(worker, search="plumber")[0] == best_first[-1]
    guesses = all_ids(worker, search="plummer", sortBy="relevance", size=1)
    assert guesses == [*best_first[:2], best_first[3]]
    refused = ask(worker, sortBy="relevance")
    assert (refused.status_code, "needs search" in refused.text) == (400, True)


def test_trades_filter_saved_searches_and_an_unknown_one_is_refused(worker):
    place = {"latitude": TEL_AVIV[0], "longitude": TEL_AVIV[1], "radius": 5}
    saved = worker.post("/saved-searches", {**place, "trades": ["plumbing", "moving"]}).json()
    wanted, other = JobFactory(skills=["сантехник"]), JobFactory(skills=["cleaning"])

    assert saved["trades"] == ["moving", "plumbing"]
    assert (alerts.matches(wanted.pk), alerts.matches(other.pk)) == ([worker.user.pk], [])
    assert all_ids(worker, trades="plumbing") == [wanted.pk]
    assert all_ids(worker, trades="moving") == []
    unknown = worker.patch(f"/saved-searches/{saved['id']}", {"trades": ["plumbng"]})
    for refused in (unknown, ask(worker, trades="plumbng")):
        assert (refused.status_code, "'plumbng'" in refused.text) == (400, True)


def test_a_block_takes_jobs_out_of_the_feed_until_it_is_lifted(worker):
    hiding = {"hide_exact_location": True, "hidden_latitude": 32.08, "hidden_longitude": 34.78}
    shown = JobFactory()
    hidden, other_hidden = JobFactory.create_batch(2, client=shown.client, **hiding)

    worker.post("/me/blocks", {"jobId": hidden.pk})
    assert set(all_ids(worker)) == {shown.pk, other_hidden.pk}
    worker.post("/me/blocks", {"jobId": shown.pk})
    assert all_ids(worker) == [other_hidden.pk]
    blocks.unblock_user(blocker=worker.user, user_id=shown.client_id)
    assert set(all_ids(worker)) == {shown.pk, other_hidden.pk}
    blocks.unblock_client_of(blocker=worker.user, job_id=hidden.pk)
    assert len(all_ids(worker)) == 3
    assert not User.objects.filter(has_blocks=True).exists()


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


def test_search_falls_back_only_when_asked_and_whatever_the_workers_skills(worker):
    far = JobFactory(at=away(900), skills=["roofing"])
    ok(worker.patch("/me", {"skills": ["cleaning"]}))

    assert all_ids(worker, search="tap") == []
    assert all_ids(worker, search="tap", fallback="true") == [far.pk]
    assert all_ids(worker, trades="roofing") == [far.pk]
    assert all_ids(worker, search=" ") == []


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
