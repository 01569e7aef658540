"""One person's tab on the map page."""

import json
import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from aroundu.accounts.tokens import issue_pair
from tests.webclient.chromium import PATIENCE_MS

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 320, "height": 740}
ON_PHONE = {"viewport": PHONE, "has_touch": True, "is_mobile": True}
SCREENS = {"desktop": {"viewport": DESKTOP}, "phone": ON_PHONE}
# A part is dimmed while it reloads, which may begin in mid-audit. Its real colours are what count.
UNDIM = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".region[aria-busy] { opacity: 1 !important }");
    document.adoptedStyleSheets = [sheet];
}"""
OVERFLOWING = """() => [...document.querySelectorAll(
        "html, .top, #tabs, #view, dialog, .card, .popover, .progress li, button"
    )]
    .filter(part => part.scrollWidth > part.clientWidth)
    .map(part => `Too wide: ${part.cloneNode().outerHTML}`)"""
# The rule of regions is slow, and its findings are never serious.
AXE_OPTIONS = {"resultTypes": ["violations"], "rules": {"region": {"enabled": False}}}


class Visitor:
    """`problems` gathers script errors, policy violations and failed requests."""

    def __init__(self, browser, url, viewport=DESKTOP, locale="en-US", **options):
        self.url = url
        self.context = browser.new_context(
            viewport=viewport, locale=locale, reduced_motion="reduce", **options
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.view = self.page.locator("#view")
        self.toasts = self.page.locator("#toasts")
        self.problems = []
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("console", self._hear)
        self.page.on("response", self._require_key)

    def _require_key(self, response):
        if response.status == 201 and "idempotency-key" not in response.request.headers:
            self.problems.append(f"No Idempotency-Key was sent to {response.url}")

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
        expect(self.page.locator(".connection.live")).to_be_attached()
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

    def tab_to(self, target, limit=80):
        """Reaches `target` with the Tab key alone."""
        expect(target).to_be_visible()
        for _ in range(limit):
            if target.evaluate("element => element === document.activeElement"):
                return self.page.keyboard
            self.page.keyboard.press("Tab")
        raise AssertionError(f"{limit} presses of Tab did not reach {target}")

    def audit(self):
        """What is on the screen has no serious axe-core finding, and fits the window's width."""
        problems = self.findings() + self.overflowing()
        assert not problems, "\n".join(problems)

    def overflowing(self):
        return self.page.evaluate(OVERFLOWING)

    def findings(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
            self.page.evaluate(UNDIM)
        return self.page.evaluate(
            """async options => (await axe.run(options)).violations
                .filter(({ impact }) => ['serious', 'critical'].includes(impact))
                .flatMap(({ nodes }) => nodes.map(node => `${node.html} ${node.failureSummary}`))
            """,
            AXE_OPTIONS,
        )

    def audit_both_widths(self):
        """Far cheaper than running a whole test twice."""
        own = self.page.viewport_size
        for size in (PHONE if own == DESKTOP else DESKTOP, own):
            self.page.set_viewport_size(size)
            self.audit()
