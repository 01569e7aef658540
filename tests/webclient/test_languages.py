"""The page in other languages. SCREENSHOTS=folder saves a picture of each stop of the walks."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from aroundu import webclient
from aroundu.accounts.models import User
from jobs.models import Job
from tests.jobs.hiring.steps import post, price
from tests.support.api import ok
from tests.support.factories import PASSWORD, WorkerFactory
from tests.support.local_stripe import KEY
from tests.support.stack import free_port, wait_until
from tests.webclient import pseudo
from tests.webclient.finding import post_jobs
from tests.webclient.screens import OWN_WORDS, sample_site
from tests.webclient.walk import CRAMPED, Walk

SCRIPTS = Path(webclient.__file__).with_name("static") / "map/js"
STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`)"""
COMMENT_CALL_OR_STRING = re.compile(
    rf"//.*|/\*[\s\S]*?\*/|\btx?\(\s*{STRING}|\bt[nc]\(\s*{STRING},\s*{STRING}|{STRING}"
)
RUSSIAN_COUNTS = """
msgid "{count} job within {distance}"
msgid_plural "{count} jobs within {distance}"
msgstr[0] "{count} one {distance}"
msgstr[1] "{count} few {distance}"
msgstr[2] "{count} many {distance}"
"""


@pytest.fixture(scope="module")
def server(servers, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("wording"), free_port()
    pseudo.write_catalog(folder)
    (folder / "ru.po").write_text(RUSSIAN_COUNTS)
    env = {
        "WORDING_DIR": str(folder),
        "LANGUAGES": f"fi,en,de,he,ru,{pseudo.CODE}",
        "CURRENCIES": "ILS,EUR",
        "PAYMENTS": "stripe",
        "PUBLIC_BROWSING": "true",
        "SITE_URL": f"http://127.0.0.1:{port}",
    }
    started = servers.sockets(port=port, env=env)
    yield started
    started.kill()


@pytest.fixture
def reader(visitor, server, settings):
    # The server lacks the tests' quick hasher.
    settings.PASSWORD_HASHERS = settings.PASSWORD_HASHERS[1:]

    def make(**options):
        user = visitor(**options)
        user.url = server.url
        return user

    return make


@pytest.fixture
def walk(reader, servers, server, settings):
    settings.PAYMENTS = "stripe"
    settings.STRIPE_API_URL, settings.STRIPE_SECRET_KEY = servers.stripe.url, KEY

    def at_stripe(url):
        servers.stripe.visit(url)
        servers.stripe.send_webhooks(server.url)

    site = sample_site(at_stripe)
    return lambda language: Walk(reader, site, language)


def is_in(user, code, direction="ltr"):
    expect(user.page.locator(f"html[lang={code}][dir={direction}] body[data-view]")).to_be_visible()


def choose(user, code):
    user.page.locator("#language select").select_option(code)


def test_no_text_on_any_screen_bypasses_the_catalog(walk, owner):
    # Trades have labels of their own, and none in this language.
    trades = [each["label"] for each in ok(owner.get("/trades?size=100"))["results"]]
    own = [*map(re.escape, sorted(trades, key=len, reverse=True)), *OWN_WORDS, "AroundU"]
    stops, problems = walk(pseudo.CODE), {}
    for name, user in stops:
        for problem in [*pseudo.bypassing(user.page, own), *user.overflowing()]:
            problems.setdefault(problem, name)
    assert not problems, "\n".join(f"{name}: {problem}" for problem, name in problems.items())
    assert not stops.missed(), "Give each a line in SCREENS."


def unmarked_sentences(source):
    for found in COMMENT_CALL_OR_STRING.finditer(source):
        if re.match(r"""["'`][A-Z][a-z']*,? [a-z$]""", found[0]):
            yield found[0]


def test_nor_does_a_sentence_that_the_walk_never_meets():
    """Such as a toast's, or a rare error's."""
    sample = 'f(t("It is"), "It is not", tn("A day", "Some days"), `Nor ${x}`) // "A note"'
    assert list(unmarked_sentences(sample)) == ['"It is not"', "`Nor ${x}`"]
    found = {
        each for path in SCRIPTS.rglob("*.js") for each in unmarked_sentences(path.read_text())
    }
    assert found == {"`Bearer ${access}`", "`Bearer ${encodeURI(token)}`"}


def test_the_walks_checks_can_fail(reader):
    user = reader(locale=pseudo.CODE).open(path="#/login")
    is_in(user, pseudo.CODE, "rtl")
    user.view.evaluate(
        """view => view.insertAdjacentHTML("beforeend", `<p>Plain</p><img alt="Unseen">
            <button aria-label="Heard">${new Date(0).toLocaleString("en", { month: "long" })}`)"""
    )
    user.view.locator("button").last.evaluate("it => it.style.minWidth = '200vw'")
    found = pseudo.bypassing(user.page, [*OWN_WORDS, "AroundU"])
    assert found == {"Plain", "Unseen", "Heard", "January"}
    assert user.overflowing()
    user.view.get_by_text("Plain").evaluate("it => it.style.width = '2ch'")
    user.page.locator("#tabs a").first.evaluate("it => it.style.width = '100%'")
    assert {"Broken word: Plain", "The tabs take two lines"} <= set(user.page.evaluate(CRAMPED))


@pytest.mark.parametrize("language", ["he", "de"])
def test_every_screen_fits_a_phone_and_is_accessible(walk, language):
    problems = {}
    for name, user in walk(language):
        for problem in [*user.findings(), *user.overflowing(), *user.page.evaluate(CRAMPED)]:
            problems.setdefault(problem, name)
    assert not problems, "\n".join(f"{name}: {problem}" for problem, name in problems.items())


def test_a_choice_keeps_what_is_typed_is_remembered_and_goes_to_the_account(reader):
    worker = WorkerFactory(language="de")
    user = reader().open(path="#/login")
    user.fill({"Email": worker.email, "Password": PASSWORD})
    user.page.add_init_script("window.stored = JSON.stringify([sessionStorage, localStorage])")
    choose(user, "he")
    is_in(user, "he", "rtl")
    expect(user.view.locator("[name=email]")).to_have_value(worker.email)
    stored = user.page.evaluate("stored")
    assert worker.email in stored
    assert PASSWORD not in stored
    user.view.locator("[name=password]").fill(PASSWORD)
    user.view.locator("[type=submit]").click()
    wait_until(lambda: User.objects.get(pk=worker.pk).language == "he", timeout=20)

    user.page.goto(f"{user.url}/#/account")
    user.view.locator("[name=bio]").fill("Sample words")
    user.view.locator("[name=CLIENT]").check()
    choose(user, "en")
    expect(user.field("About you")).to_have_value("Sample words")
    expect(user.field("I hire")).to_be_checked()
    wait_until(lambda: User.objects.get(pk=worker.pk).language == "en", timeout=20)

    User.objects.filter(pk=worker.pk).update(language="de")
    user.page.reload()
    user.sees("Your account")


def test_with_no_choice_it_is_the_accounts_else_the_browsers_else_the_sites(reader):
    is_in(reader(locale="ja-JP").open(), "fi")
    is_in(reader(locale="ru").open(WorkerFactory(language="")), "ru")
    user = reader(locale="de-AT").open(path="#/login")
    is_in(user, "de")
    user.view.locator("[name=email]").fill(WorkerFactory(language="he").email)
    user.view.locator("[name=password]").fill(PASSWORD)
    with user.page.expect_request(
        lambda request: "/worker/feed" in request.url and request.headers["accept-language"] == "he"
    ):
        user.view.locator("[type=submit]").click()
    is_in(user, "he", "rtl")


def test_without_its_catalog_the_page_works_in_english(reader):
    user = reader(locale="he")
    user.page.route("**/languages/*", lambda route: route.abort())
    user.open(WorkerFactory(language="he"), "#/account").sees("Your account")
    user.forgive("/languages/")


def test_a_skill_in_another_language_is_explained_by_its_trade(reader, owner):
    path = f"#/jobs/{post(owner, skills=['putkityöt'])['id']}"
    reader(locale="en").open(path=path).sees("TradesPlumbing")
    finn = reader(locale="fi").open(path=path)
    finn.sees("putkityöt")
    expect(finn.view).not_to_contain_text("Putkityöt")


def test_trades_are_in_the_order_of_the_readers_alphabet(reader, owner):
    finn = reader(locale="fi").open(owner.user, "#/post")
    finn.button("Kaikki alat").click()
    trades = finn.view.locator(".all-trades button")
    expect(trades).to_contain_text(["Kattotyöt", "Kynsi- ja jalkahoito", "Kääntäminen"])


def test_hebrew_says_one_and_two_in_words_alone(reader):
    page = reader(locale="he").open().page
    page.locator("body[data-view]").wait_for()
    said = page.evaluate(
        """async () => {
            const main = document.querySelector("script[src*='main.']").src;
            const { ago } = await import(new URL("format.js", main));
            return [1, 60, 120].map(minutes => ago(Date.now() - minutes * 61_000));
        }"""
    )
    assert said == ["לפני דקה", "לפני שעה", "לפני שעתיים"]


@pytest.mark.parametrize(("jobs", "title"), [(21, "21 one"), (3, "3 few"), (11, "11 many")])
def test_a_count_takes_its_languages_form(reader, jobs, title):
    post_jobs(jobs, (32.08, 34.78))
    reader(locale="ru").open(WorkerFactory()).sees(f"{title} 2 км")


@pytest.mark.parametrize(
    ("locale", "shown", "typed", "stored"),
    [("de-DE", "1.234,50 €", "1.200,–", 1200), ("fi-FI", "1 234,50 €", "2 000,75", 2000.75)],
)
def test_sums_are_shown_and_typed_as_the_language_has_them(
    reader, owner, locale, shown, typed, stored
):
    job = post(owner, price=price("1234.50", "EUR"))
    user = reader(locale=locale).open(owner.user, f"#/jobs/{job['id']}/edit")
    box = user.view.locator("[name='price.amount']")
    expect(box).to_have_value("1234,50")
    user.view.locator("a.back").click()
    user.sees(shown)
    user.page.go_back()
    box.fill(typed)
    box.press("Enter")
    expect(box).to_have_count(0)
    assert Job.objects.get().price_amount == stored
