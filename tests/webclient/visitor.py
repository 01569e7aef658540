"""One person's tab on the map page."""

import json
import re

from playwright.sync_api import expect

from aroundu.accounts.tokens import issue_pair
from tests.webclient.chromium import PATIENCE_MS

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 740}


class Visitor:
    """`problems` gathers script errors, policy violations and failed requests."""

    def __init__(self, browser, url, viewport=DESKTOP, **options):
        self.url = url
        self.context = browser.new_context(viewport=viewport, locale="en-US", **options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.view = self.page.locator("#view")
        self.toasts = self.page.locator("#toasts")
        self.problems = []
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("console", self._hear)

    def _hear(self, message):
        if message.type == "error":
            self.problems.append(f"{message.text} {message.location['url']}")

    def open(self, user=None, path="#/"):
        if user:
            tokens = json.dumps(json.dumps(issue_pair(user)))
            self.page.add_init_script(
                f"if (!window.name) sessionStorage['aroundu:tokens'] = {tokens}; window.name = 'in'"
            )
        self.page.goto(f"{self.url}/{path}")
        return self.wait_until_live() if user else self

    def wait_until_live(self):
        expect(self.page.locator(".connection")).to_have_text("Live")
        return self

    def change_tokens(self, **changes):
        self.page.evaluate(
            """changes => sessionStorage['aroundu:tokens'] = JSON.stringify(
                {...JSON.parse(sessionStorage['aroundu:tokens']), ...changes})""",
            changes,
        )

    def forgive(self, pattern):
        """Failures that the test has caused on purpose. There must be some."""
        rest = [problem for problem in self.problems if not re.search(pattern, problem)]
        assert rest != self.problems
        self.problems[:] = rest

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def field(self, label):
        return self.view.get_by_label(label)

    def fill(self, values):
        for label, value in values.items():
            self.field(label).fill(value)

    def sees(self, text):
        expect(self.view).to_contain_text(text)

    def titles(self):
        return self.view.locator(".card h3")
