"""Adding, seeing and removing photos on the page."""

from playwright.sync_api import expect

from aroundu.accounts.models import User
from jobs.models import Job
from tests.jobs.hiring.steps import Deal, post
from tests.photos.pictures import HEIC, JPEG, photo_of
from tests.webclient.hiring import go
from tests.webclient.visitor import ON_PHONE


def add(user, button, *contents):
    with user.page.expect_file_chooser() as chooser:
        user.button(button).click()
    sample = {"name": "sample.jpg", "mimeType": "image/jpeg"}
    chooser.value.set_files([sample | {"buffer": content} for content in contents])


def shows(user, alt):
    picture = user.page.get_by_role("img", name=alt).last
    picture.scroll_into_view_if_needed()
    expect(picture).to_have_js_property("naturalWidth", 120)
    return picture


def test_a_jobs_photos_are_drafted_saved_and_enlarged(visitor, owner, worker):
    job = post(owner, photoIds=[removed := photo_of(owner)])
    client = visitor().open(owner.user, f"#/jobs/{job['id']}/edit")
    client.button("Remove photo 1").click()
    add(client, "Add photos", b"Sample words", JPEG)
    client.sees("sample.jpg was not added. This is not a whole JPEG")
    client.forgive("400")
    shows(client, "Photo that you added")
    client.audit_both_widths()
    client.page.reload()
    shows(client, "Photo that you added")
    add(client, "Add photos", HEIC)
    client.button("Save changes").click()  # It waits for the upload.
    shows(client, "Photo 2 of 2 of “Fix a tap”")
    assert removed not in [ref[0] for ref in Job.objects.get().photos]

    reader = visitor(**ON_PHONE).open(worker.user)
    shows(reader, "Photo 1 of 2 of the job").tap()
    shows(reader, "Photo 1 of 2 of “Fix a tap”").tap()
    reader.button("Next photo").tap()
    expect(reader.page.get_by_role("dialog").get_by_role("status")).to_have_text("2 of 2")
    reader.audit()
    reader.page.keyboard.press("Escape")
    expect(reader.button("Photo 1 of 2")).to_be_focused()


def test_a_message_and_a_profile_take_one(visitor):
    deal = Deal()
    worker = visitor(**ON_PHONE).open(deal.worker.user, f"#{deal.bid_url}")
    add(worker, "Add photos", JPEG)
    worker.button("Send").tap()
    shows(worker, "Photo from you")
    expect(worker.button("Remove photo")).to_have_count(0)
    worker.audit()

    go(worker, "#/account")
    add(worker, "Choose a photo", JPEG)
    expect(worker.toasts).to_contain_text("Photo saved")
    worker.link("What others see").tap()
    shows(worker, f"Photo of {deal.worker.user.name}")
    worker.page.go_back()
    worker.button("Remove photo").tap()
    expect(worker.toasts).to_contain_text("Photo removed")
    assert User.objects.get(pk=deal.worker.user.pk).photos is None
