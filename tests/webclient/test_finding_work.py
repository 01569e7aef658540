"""Trades, guesses, new jobs, and work that is further away."""

from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from aroundu.accounts.models import Skill
from jobs.models import SavedSearch
from tests.jobs.feed.support import away
from tests.support.factories import JobFactory


def test_trades_are_picked_for_a_profile_a_search_and_its_alerts(visitor, worker):
    JobFactory(title="Кран", skills=["сантехника"])
    JobFactory(title="Walls", skills=["painting"])
    user = visitor().open(worker.user, "#/account")
    user.fill({"Skills": "cl"})
    expect(user.view.locator(".trade-offers button").first).to_have_text("Cleaning")
    user.fill({"Skills": "juggling, klempn"})
    user.button("Plumbing").click()
    user.button("All trades").click()
    user.button("Tiling").click()
    user.button("Save profile").click()
    expect(user.toasts).to_contain_text("Profile saved")
    own = dict(worker.user.skills.values_list("name", "trade"))
    assert own == {"juggling": None, "plumbing": "plumbing", "tiling": "tiling"}

    user.link("Nearby").click()
    user.view.get_by_text("Filters").click()
    user.fill({"Find a trade or skill": "plumber"})
    user.view.get_by_role("group", name="Trades").get_by_label("Plumbing").check()
    expect(user.titles()).to_have_text(["Кран"])
    user.audit_both_widths()
    user.page.reload()
    expect(user.button("Remove the filter: Plumbing")).to_be_visible()
    user.button("Save search").click()
    expect(user.toasts).to_contain_text("Search saved")
    assert SavedSearch.objects.get().trades == ["plumbing"]
    user.page.evaluate("location.hash = '#/searches'")
    expect(user.view.locator(".tag")).to_have_text("Plumbing")
    user.button("Show jobs").click()
    expect(user.titles()).to_have_text(["Кран"])


def test_typing_ranks_marks_guesses_and_reaches_further(visitor, worker):
    worker.user.skills.set(Skill.objects.named(["juggling"]))
    JobFactory(title="Odd job", description="Mind the harpsichord", at=away(0.1))
    JobFactory(title="Harpsichord to tune", at=away(1))
    for title, km, price in [("Cheap kiln", 6, 10), ("Fair kiln", 8, 50), ("Far kiln", 1620, 900)]:
        JobFactory(title=title, at=away(km), price_amount=price)
    user = visitor().open(worker.user)
    box = user.view.get_by_role("searchbox", name="Search jobs")

    box.fill("harpsichord")
    expect(user.titles()).to_have_text(["Harpsichord to tune", "Odd job"])
    expect(user.field("Order")).to_have_value("relevance")
    box.fill("harpsichard")
    user.sees("2 similar jobs within 2 km")
    user.sees("Nothing here matches “harpsichard”. These are guesses")
    user.field("Order").select_option("nearest")
    expect(user.titles()).to_have_text(["Odd job", "Harpsichord to tune"])

    box.fill("kiln")
    user.sees("The nearest is 6 km from your pin")
    expect(user.view).not_to_contain_text("guesses")
    user.field("Order").select_option("price")
    user.sees("These are further away. They are within 10 km.")
    expect(user.titles()).to_have_text(["Fair kiln", "Cheap kiln"])
    box.fill("far kiln")
    user.sees("The nearest is 1,620 km from your pin")


def test_jobs_posted_since_the_last_visit_are_marked_until_opened(visitor, worker):
    JobFactory(title="Old", created_at=timezone.now() - timedelta(minutes=1))
    user = visitor().open(worker.user)
    marked = user.view.locator(".card:has([data-code=NEW]) h3")
    expect(user.titles()).to_have_text(["Old"])
    expect(marked).to_have_count(0)

    def come_back():
        user.page.evaluate("sessionStorage.removeItem('aroundu:visit')")
        user.page.reload()

    JobFactory(title="Fresh", at=away(0.2))
    JobFactory(title="Fresher", at=away(0.4))
    come_back()
    expect(marked).to_have_text(["Fresh", "Fresher"])
    user.view.get_by_text("Filters").click()
    user.field("Only jobs posted since").check()
    user.page.keyboard.press("Escape")
    expect(user.titles()).to_have_text(["Fresh", "Fresher"])
    user.titles().first.click()
    user.sees("Your bid")
    user.page.go_back()
    expect(marked).to_have_text(["Fresher"])
    user.button("Remove the filter: New").click()
    come_back()
    expect(user.titles()).to_have_count(3)
    expect(marked).to_have_count(0)
