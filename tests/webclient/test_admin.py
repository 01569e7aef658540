"""The admin in Chromium, against a real server."""

from playwright.sync_api import expect

from aroundu.core.redis import store
from enrichment.catalog import records
from enrichment.models import ImportedPlace
from jobs.geo import index
from tests.admin.support import Staff, job_that_redis_refused
from tests.jobs.hiring.steps import Deal
from tests.support.factories import StaffFactory
from tests.support.staff import log_in_staff_in_browser

NO_SCRIPT = {"java_script_enabled": False}


def test_staff_retry_a_failed_sync(visitor, settings):
    # The server knows only the real hashers.
    settings.PASSWORD_HASHERS = settings.PASSWORD_HASHERS[1:]
    staff, job = StaffFactory(), job_that_redis_refused(title="<b>Fix</b> a tap")
    page = visitor().open(path="admin/").page
    log_in_staff_in_browser(page, staff)
    page.get_by_role("link", name="Failed geo syncs").click()
    page.get_by_role("link", name="Unresolved failures").click()
    row = page.get_by_role("row").filter(has_text=job.title)
    expect(row).to_contain_text("Pending")
    expect(row).to_contain_text("WRONGTYPE")

    row.get_by_role("button", name="Retry now").click()
    expect(page.get_by_text("The retry failed")).to_be_visible()
    expect(row).to_contain_text("0 of 5 retries")

    store().delete(index.KEY)
    row.get_by_role("button", name="Retry now").click()
    expect(page.get_by_text("Synced 1 job.")).to_be_visible()
    expect(row).to_have_count(0)
    page.get_by_role("link", name="Resolved", exact=True).click()
    expect(row).to_contain_text("Resolved")
    assert index.positions([job.pk]) != [None]

    records.save_places([ImportedPlace(place_id="p1", name="Sample", address="w" * 300)])
    page.goto(page.url.replace("jobs/failedgeosync", "enrichment/importedplace").split("?")[0])
    expect(page.get_by_role("cell", name="www")).to_be_in_viewport(ratio=1)


def test_the_home_page_can_be_read_in_both_themes_and_needs_no_script(visitor, servers):
    Deal("COMPLETED")
    session = Staff(StaffFactory()).cookies["sessionid"].value
    for options in ({"color_scheme": "light"}, {"color_scheme": "dark"}, NO_SCRIPT):
        staff = visitor(**options)
        cookie = {"name": "sessionid", "value": session, "url": servers.server.url}
        staff.context.add_cookies([cookie])
        staff.page.goto(f"{servers.server.url}/admin/")
        staff.page.get_by_text("Money in ILS, as a table").click()
        table = staff.page.get_by_role("group", name="Money in ILS, by week")
        expect(table.get_by_role("cell", name="110.00")).to_be_visible()
        if options != NO_SCRIPT:
            staff.audit_both_widths()
