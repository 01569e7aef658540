"""An operator's own languages, sentences and templates."""

import gzip
import io
import json
import re

import pytest
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from aroundu.core import languages
from aroundu.core.languages import loading, po, t, tn
from tests.jobs.hiring.steps import price
from tests.languages.support import entry
from tests.support.api import error, job_body

HEADER = 'msgid ""\nmsgstr "Plural-Forms: {}\\n"\n'


def plural(*forms):
    lines = "".join(f'msgstr[{index}] "{form}"\n' for index, form in enumerate(forms))
    return f'msgid "{{count}} day"\nmsgid_plural "{{count}} days"\n{lines}'


def start_up():
    apps.get_app_config("core").ready()


def command(*arguments):
    call_command("languages", *arguments, stdout=(out := io.StringIO()))
    return out.getvalue()


def page_settings(client, **headers):
    page = client.get("/", headers=headers).text
    return json.loads(re.search(r'id="config"[^>]*>(.*?)</script>', page)[1])


def test_one_file_adds_a_language_and_another_rewords_english(wording, owner):
    wording("sv.po", entry("No such job.", "Jobbet finns inte."))
    wording("en.po", entry("No such job.", "No such gig."))
    details = [
        error(owner.get(path, HTTP_ACCEPT_LANGUAGE=wanted), 404)["detail"]
        for path, wanted in [("/jobs/1", "sv-FI"), ("/jobs/1", ""), ("/bids/1", "sv")]
    ]
    assert details == ["Jobbet finns inte.", "No such gig.", "No such bid."]


def test_a_file_rewords_one_shipped_sentence_and_keeps_the_rest(wording):
    shipped = loading.load("de").sentences
    wording("de.po", entry("No such job.", "Gibt es nicht."))
    wording("de_at.po", entry("No such job.", "Gibt's ned."))
    assert loading.load("de").sentences == shipped | {"No such job.": "Gibt es nicht."}
    assert loading.load("de-AT").sentences == shipped | {"No such job.": "Gibt's ned."}


def test_a_file_from_notepad_reads_as_a_clean_one(wording):
    wording("sv.PO", entry("Hello", "Hallå").replace("\n", " \r\n"), encoding="utf-8-sig")
    with languages.using("sv"):
        assert t("Hello") == "Hallå"


@pytest.mark.parametrize(
    "header",
    [
        "PO-Revision-Date: 2026-01-02 10:00:00+0000",
        "PO-Revision-Date: 2026-01-02T10:00:00.000Z",
        "POT-Creation-Date: YEAR-MO-DA HO:MI+ZONE",
        "Language: Ukrainian (UA)",
        "Language: en",
    ],
)
def test_a_header_that_is_of_no_use_here_does_not_matter(wording, header):
    days = plural("{count} день", "{count} дні", "{count} днів")
    wording("uk.po", f'msgid ""\nmsgstr ""\n"{header}\\n"\n\n{days}')
    assert loading.load("uk").plural("{count} day", "", 5) == "{count} днів"


def test_what_poedit_keeps_of_old_sentences_is_passed_over(wording):
    old = '#, fuzzy\n#~| msgid "Older"\n#~ msgid "Old"\n#~ msgstr "Gammal"\n'
    unsure = f'#, fuzzy\n#| msgid "Hi"\n{entry("Hi {name}", "Hej")}'
    wording("sv.po", "\n".join([unsure, old, "#------", entry("Hello", "Hallå")]))
    assert loading.load("sv").sentences == {"Hello": "Hallå"}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('\nmsgid "A"\nmsgstr "B\n', 3, "straight quotes"),
        ('msgid "A"\nmsgstr “B”\n', 2, "straight quotes"),
        ('msgid "A"\nmsgstr "Say "B""\n', 2, "straight quotes"),
        (entry("A", "It\\'s"), 2, "backslash"),
        (entry("And {count} more:", "Ще {count}:"), 1, "needs msgid_plural"),
        (plural(*["{count}"] * 3).replace("{count} day", "No such job."), 1, "has no plural"),
        ('\n\nmsgid "A"\n', 3, "missing msgstr"),
        ('msgstr "A"\n', 1, "follows no msgid"),
        (entry("A", "") + entry("A", "B"), 3, "in the file already"),
        ("\n" + entry("Job {id}", "Jobb"), 2, "has no placeholder, but needs {id}"),
        (entry("Job {id}", "Jobb {nr}"), 1, "has {nr}, but needs {id}"),
        (entry("Job {id}", "{id.__class__}"), 1, "only a name"),
        (entry("Job {id}", "{id} {id[0]}"), 1, "only a name"),
        (entry("Job {id}", "{id} {0}"), 1, "only a name"),
        (entry("Job {id}", "{id:>999999999}"), 1, "only a name"),
        (plural("день", "{count} дня", "{count} дней"), 1, "needs {count}"),
        (plural("{count} день", "{count} дня"), 1, "msgstr[2] is empty"),
        (plural(*["{count}"] * 4), 1, "more translations"),
        (HEADER.format("nplurals=2; plural=open(n);"), 2, "header"),
        (HEADER.format("nplurals=2; plural=n;"), 2, "header"),
        (HEADER.format("nplurals=2; plural=1/n;"), 2, "header"),
    ],
)
def test_a_broken_file_stops_the_start_and_names_its_line(wording, text, line, cause):
    path = wording("uk.po", text)
    with pytest.raises(ImproperlyConfigured) as refused:
        start_up()
    assert str(refused.value).startswith(f"{path}, line {line}: ")
    assert cause in str(refused.value)


@pytest.mark.parametrize(
    ("name", "text", "encoding", "cause"),
    [
        ("sv.po", entry("Hello", "Hallå"), "cp1252", "sv.po, line 2: save the file as UTF-8"),
        ("en.po.txt", "", "utf-8", "en.po.txt must end in .po"),
        ("sv.po", entry("Hello", "Hallå"), "utf-16", "save the file as UTF-8"),
        ("swedish.po", "", "utf-8", "swedish.po must be named by its language"),
        ("mail/unread.txt", "Hi\n\n{% if %}", "utf-8", "unread.txt, line 3"),
        ("mail/unraed.txt", "Hi", "utf-8", "the name of no mail template"),
        ("mail/unread.txt", "Hallå", "cp1252", "UTF-8"),
    ],
)
def test_other_mistakes_in_the_folder_stop_the_start(wording, name, text, encoding, cause):
    wording(name, text, encoding)
    with pytest.raises(ImproperlyConfigured, match=cause):
        start_up()


@pytest.mark.parametrize(
    ("setting", "value", "cause"),
    [
        ("OFFERED_LANGUAGES", ["en", "sv"], "no sv.po. Run `aroundu languages start sv`"),
        ("OFFERED_LANGUAGES", ["english"], "LANGUAGES: 'english' is not the code"),
        ("WORDING_DIR", "/no/such/folder", "not a folder"),
    ],
)
def test_a_wrong_setting_stops_the_start(settings, setting, value, cause):
    setattr(settings, setting, value)
    with pytest.raises(ImproperlyConfigured, match=cause):
        start_up()


def test_plurals_follow_the_language_and_a_form_for_one_number_needs_no_count(wording):
    wording("uk.po", plural("{count} день", "{count} дні", "{count} днів"))
    wording("sv.po", plural("en dag", "{count} dagar"))

    def days(code, *counts):
        with languages.using(code):
            return [tn("{count} day", "{count} days", count) for count in counts]

    assert days("uk", 1, 3, 11, 21, 211) == ["1 день", "3 дні", "11 днів", "21 день", "211 днів"]
    assert days("sv", 1, 101, 1001) == ["en dag", "101 dagar", "1\N{NO-BREAK SPACE}001 dagar"]


def test_a_value_is_never_read_as_a_placeholder():
    assert t("{a} and {b}", a="{b}", b="{a.__class__}") == "{b} and {a.__class__}"


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [
        ("", "fi"),
        ("*", "fi"),
        ("de", "fi"),
        ("de, en;q=0.5, he;q=0.8", "he"),
        ("he;q=0, EN-gb", "en"),
        ("pt", "pt-BR"),
        ("he;q=x;;\x00", "fi"),
    ],
)
def test_the_best_offered_language_is_chosen(wording, settings, wanted, chosen):
    wording("pt-BR.po", "")
    settings.OFFERED_LANGUAGES = ["FI", "en", "he", "pt_BR"]
    assert loading.best_for(wanted) == chosen


def test_the_page_gets_a_catalog_that_it_may_keep_until_a_sentence_changes(db, client, wording):
    wording("ar.po", entry("New bid on your job", "عرض جديد"))
    config = page_settings(client, accept_language="ar-EG")
    arabic = config["languages"][-1]
    assert (config["language"], arabic["name"], arabic["direction"]) == ("ar", "العربية", "rtl")
    answer = client.get(arabic["catalogUrl"], headers={"Accept-Encoding": "gzip"})
    assert "immutable" in answer["Cache-Control"]
    catalog = json.loads(gzip.decompress(answer.content))
    assert catalog["notifications"]["BID_PLACED"]["title"] == "عرض جديد"
    assert [catalog["plurals"][count] for count in (0, 1, 2, 3, 11, 100)] == [0, 1, 2, 3, 4, 5]

    wording("ar.po", entry("New bid on your job", "عرض"))
    assert page_settings(client)["languages"][-1]["catalogUrl"] != arabic["catalogUrl"]
    assert client.get(arabic["catalogUrl"])["Cache-Control"] == "no-cache"
    assert client.get("/languages/xx.json").status_code == 404


def test_the_command_starts_a_language_keeps_its_work_and_lists_what_is_missing(wording, tmp_path):
    command("start", "sv")
    blank, filled = entry("No such job.", ""), entry("No such job.", "Jobbet finns inte.")
    text = (tmp_path / "sv.po").read_text()
    assert blank in text
    path = wording("sv.po", text.replace(blank, filled) + "\n" + entry("Our own.", "Vår egen."))
    command("start", "sv")
    assert filled in path.read_text()

    with pytest.raises(CommandError, match="missing"):
        call_command("languages", "missing", "sv", stdout=(out := io.StringIO()))
    assert "sv lacks: No such bid.\n" in out.getvalue()
    assert "No such job." not in out.getvalue()
    assert "the product has no 'Our own.'" in out.getvalue()
    assert command("missing", "en") == "Every sentence is translated.\n"


def test_two_files_for_one_language_stop_the_start(wording):
    wording("pt-BR.po", "")
    wording("pt_BR.po", "")
    with pytest.raises(ImproperlyConfigured, match=r"pt-BR\.po and .*pt_BR\.po"):
        start_up()


def test_starting_a_language_again_keeps_its_drafts_and_notes(wording):
    known = f"# Ask the team\n#, fuzzy\n{entry('No such job.', 'Kanske')}"
    path = wording("sv.po", f"{known}\n#, fuzzy\n{entry('Our own.', 'Kanske vår')}")
    command("start", "sv")
    kept = po.read(path, loading.locale_of("sv"))
    job, own = kept["No such job."], kept["Our own."]
    assert (job.string, job.fuzzy, job.user_comments) == ("Kanske", True, ["Ask the team"])
    assert (own.string, own.fuzzy) == ("Kanske vår", True)


def test_a_percent_sign_in_a_translation_is_text(wording, owner):
    """Django fills a validator's message in with `%`."""
    refusals = {
        "Use digits, such as +972 50 000 0000.": lambda: owner.patch("/me", {"phone": "x"}),
        "Use a three-letter code, such as EUR.": lambda: post_job(price=price("1", "EURO")),
    }

    def post_job(**terms):
        return owner.post("/jobs", job_body(**terms))

    wording("en.po", "".join(entry(each, "100% wrong.") for each in refusals))
    assert {error(send(), 400)["detail"] for send in refusals.values()} == {"100% wrong."}
