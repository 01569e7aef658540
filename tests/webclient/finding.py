"""What the tests of the map and its list share."""

from urllib.parse import parse_qsl

from tests.support.factories import ClientFactory, JobFactory
from tests.support.stack import wait_until


def post_jobs(number, at, step=0.0, **terms):
    """In a line that runs north from `at`, titled in that order."""
    owner = ClientFactory()
    return [
        JobFactory(client=owner, title=f"Job {n + 1}", at=(at[0] + n * step, at[1]), **terms)
        for n in range(number)
    ]


def address(user):
    return dict(parse_qsl(user.page.evaluate("location.hash").partition("?")[2]))


def numbers(user, name):
    return [float(each) for each in address(user)[name].split(",")]


def wait_for_zoom(user, is_right):
    wait_until(lambda: is_right(numbers(user, "view")[2]), timeout=20, what="the zoom")


def on_the_map(user):
    return user.page.locator(".map-status")


def go_to_town(user, typed, label="Go to a town"):
    box = user.page.get_by_role("combobox", name=label)
    box.fill(typed)
    box.press("Enter")


def requests_to(user, part):
    """A list that grows with each request whose URL holds `part`."""
    made = []
    user.page.on("request", lambda request: part in request.url and made.append(request.url))
    return made
