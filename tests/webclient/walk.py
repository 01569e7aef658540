"""Visits every screen of `screens.py` and its dialogs, on a phone, in any language."""

import os
import re
from pathlib import Path

from playwright.sync_api import expect

from aroundu import webclient
from tests.webclient.screens import SCREENS
from tests.webclient.visitor import ON_PHONE

ROUTER = Path(webclient.__file__).with_name("static") / "map/js/router.js"
COUNT_REQUESTS = """{
    const send = fetch;
    window.unanswered = 0;
    window.fetch = (...request) => {
        unanswered++;
        return send(...request).finally(() => setTimeout(() => unanswered--, 20));
    };
}"""
SETTLE = """async () => {
    const end = Date.now() + 20_000;
    while (unanswered || document.querySelector(".skeleton, [aria-busy]")) {
        if (Date.now() > end) throw new Error(`${location.hash} is still loading`);
        await new Promise(resume => setTimeout(resume, 20));
    }
}"""
SHOW = """path => new Promise(shown => {
    addEventListener("hashchange", () => shown(), { once: true });
    history.replaceState(null, "", "#/elsewhere");
    location.hash = path;
})"""
# Holds the map at its height, and gives how much more the whole panel needs.
MAKE_ROOM = """() => {
    const [main, stage, view] = ["main", ".stage", "#view"].map(it => document.querySelector(it));
    main.style.gridTemplateRows = `${stage.clientHeight}px minmax(0, 1fr)`;
    return document.querySelector("dialog") ? 0 : view.scrollHeight - view.clientHeight;
}"""
# What fits only by breaking inside a word, or by putting a tab on a second line.
CRAMPED = r"""() => {
    const lines = rects => new Set([...rects].map(rect => Math.round(rect.top))).size;
    const tabs = [...document.querySelectorAll("#tabs a")].map(it => it.getBoundingClientRect());
    const found = lines(tabs) > 1 ? ["The tabs take two lines"] : [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            if (lines(range.getClientRects()) > 1) found.push(`Broken word: ${word}`);
        }
    }
    return found;
}"""
UNFOLD = "all => all.forEach(each => each.open = true)"


class Walk:
    """Iterating gives each stop's name and visitor. `views` gathers what the router showed."""

    def __init__(self, visitor, site, language):
        self.make_visitor, self.site, self.language = visitor, site, language
        self.visitors, self.dialogs, self.views = {}, set(), set()

    def __iter__(self):
        for screen in SCREENS:
            user = self._visitor(screen.who)
            for name in self._stops(screen, user.page):
                self._photograph(name, user.page)
                yield name, user
        for who in (None, "worker"):
            self.visitors[who].forgive("/jobs/999999999")
        self.visitors["client"].forgive(f"404.*/jobs/{self.site.anothers}$")

    def missed(self):
        """The router's views that no stop has shown."""
        return set(re.findall(r"\bview: (\w+)", ROUTER.read_text())) - self.views

    def _visitor(self, who):
        if who not in self.visitors:
            user = self.visitors[who] = self.make_visitor(locale=self.language, **ON_PHONE)
            user.page.add_init_script(COUNT_REQUESTS)
            user.open(who and getattr(self.site, who).user)
            user.page.locator("body[data-view]").wait_for()
            expect(user.page.locator("html")).to_have_attribute("lang", self.language)
        return self.visitors[who]

    def _stops(self, screen, page):
        page.evaluate(SHOW, screen.path.format(**vars(self.site)))
        page.evaluate(SETTLE)
        self.views.add(page.locator("body").get_attribute("data-view"))
        if screen.then:
            screen.then(page)
            page.evaluate(SETTLE)
        page.locator("details.more").evaluate_all(UNFOLD)
        yield screen.name

        openers = page.locator("#view [aria-haspopup=dialog]")
        for index, label in enumerate(openers.all_text_contents()):
            if (screen.who, label) in self.dialogs:
                continue
            self.dialogs.add((screen.who, label))
            openers.nth(index).click()
            page.locator("dialog").wait_for()
            yield f"{screen.name}-dialog-{index + 1}"
            page.keyboard.press("Escape")
            page.locator("dialog").wait_for(state="detached")

    def _photograph(self, name, page):
        if not (folder := os.environ.get("SCREENSHOTS")):
            return
        own = page.viewport_size
        page.set_viewport_size(own | {"height": own["height"] + page.evaluate(MAKE_ROOM)})
        page.screenshot(path=Path(folder, self.language, f"{name}.png"))
        page.set_viewport_size(own)
        page.locator("main").evaluate("main => main.style.gridTemplateRows = ''")
