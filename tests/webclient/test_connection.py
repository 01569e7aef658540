"""The page when its login or its server goes away."""

from datetime import timedelta

from playwright.sync_api import expect

from aroundu.accounts.models import User
from aroundu.accounts.tokens import issue_access
from jobs.notifications.inbox import send
from tests.support.factories import JobFactory, WorkerFactory


def test_an_expired_token_is_renewed_and_an_ended_login_is_not(visitor):
    worker = WorkerFactory()
    user = visitor().open(worker)
    user.sees("No open jobs match")
    user.change_tokens(access=issue_access(worker, timedelta(seconds=-1)))
    user.link("My work").click()
    user.sees("No work yet")
    user.forgive("401")

    User.objects.filter(pk=worker.pk).update(is_active=False)
    expect(user.toasts).to_contain_text("Your login has ended")
    expect(user.button("Log in")).to_be_visible()
    user.forgive("401")


def test_the_page_outlives_its_server_and_misses_nothing(visitor, servers):
    job, worker = JobFactory(), WorkerFactory()
    user = visitor()
    # The first list of notifications to arrive is taken in without a toast.
    with user.page.expect_request_finished(lambda request: "/notifications" in request.url):
        user.open(worker)
    user.sees("1 job within")
    servers.server.kill()
    try:
        expect(user.page.locator(".connection")).to_have_text("Connecting…")
        user.link("My work").click()
        user.sees("The server cannot be reached")
        send([(worker.pk, job.pk, "JOB_NEARBY")])
    finally:
        servers.server.start().wait_ready()

    # After a slow restart the page waits up to 23 s to reconnect, and its poll may come first.
    expect(user.toasts).to_contain_text("New job near you", timeout=60_000)
    expect(user.page.locator(".connection")).to_have_text("Live", timeout=60_000)
    user.sees("No work yet")
    send([(worker.pk, job.pk, "JOB_REOPENED")])
    expect(user.toasts).to_contain_text("The job is open again")
    user.forgive("ERR_(CONNECTION_|SOCKET_|EMPTY_RESPONSE|CONTENT_LENGTH_|INCOMPLETE_CHUNKED_)")
