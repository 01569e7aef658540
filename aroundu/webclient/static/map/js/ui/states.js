// Parts of the page that load: their waiting, empty and failed states, and paging.

import { currentPath } from "../address.js";
import * as api from "../api.js";
import { t } from "../language.js";
import { recall, remember } from "../storage.js";
import { el, fill } from "./dom.js";
import { actionButton, pause } from "./forms.js";
import { icon } from "./icons.js";

export const empty = (name, title, ...rest) =>
  el(
    "div.state",
    icon(name),
    el("h3", title),
    rest.map((each) => el("p", each)),
  );

export function failed(error, retry) {
  const state = empty(
    "alert",
    t("That did not load"),
    error.message,
    actionButton(t("Try again"), retry),
  );
  state.setAttribute("role", "alert");
  return state;
}

export const loading = () =>
  el("div.skeleton", { role: "status", "aria-label": t("Loading") }, el("i"), el("i"), el("i"));

/**
 * An element that shows `render(await load())`, afresh on each `reload()`. The last call wins.
 * `refresh()` is for what the user did not ask for: it redraws only if the data has changed,
 * and if it fails, what is shown stays, marked as old.
 */
export function region(signal, load, render, { onFailure } = {}) {
  const element = el("div.region", { tabindex: -1 }, loading());
  const outdated = el("p.outdated", { role: "status" }, t("Not up to date. Trying again…"));
  let latest = 0;
  let drawn = null;

  async function read({ quietly }) {
    const turn = ++latest;
    const { data, error } = await load().then(
      (data) => ({ data }),
      (error) => ({ error }),
    );
    if (turn !== latest || signal.aborted) return;
    // A refresh that overtakes a reload answers for it.
    const wasAsked = !quietly || element.hasAttribute("aria-busy");
    element.removeAttribute("aria-busy");
    outdated.remove();
    if (error && drawn && !wasAsked) return element.append(outdated);
    // With the minute, so that "5 min ago" moves on.
    const now = error ? null : JSON.stringify([data, Math.floor(Date.now() / 60_000)]);
    if (now === drawn && !wasAsked) return;
    drawn = now;
    if (error) onFailure?.();
    redraw(element, () => (error ? failed(error, reload) : render(data)));
  }

  function reload() {
    element.setAttribute("aria-busy", "true");
    return read({ quietly: false });
  }

  reload();
  return { element, reload, refresh: () => read({ quietly: true }) };
}

/** A region over one of the API's lists. `render` gets the first page with every page's results. */
export function pagedRegion(signal, { path, render, first = () => api.get(path()) }) {
  // Kept, so that Back finds the list as long as it was.
  const key = `pages:${currentPath()}`;
  let wanted = recall(key)?.path === path() ? recall(key).wanted : 1;

  // From the first page each time, so that a refresh keeps all that was shown.
  async function load() {
    const list = await first();
    for (let pages = 1; pages < wanted && list.next; pages++) {
      const page = await api.get(api.pathOf(list.next));
      list.results.push(...page.results);
      list.next = page.next;
    }
    return list;
  }

  function show(pages) {
    wanted = pages;
    remember(key, { path: path(), wanted });
    return view.reload();
  }

  const more = () => actionButton(t("Show more"), () => show(wanted + 1));
  const view = region(signal, load, (list) => [render(list), list.next && more()]);
  return { ...view, restart: () => show(1) };
}

const identity = (each) =>
  each.tagName + (each.dataset.key ?? each.getAttribute("href") ?? each.textContent);

function placesOfButtons(element) {
  const place = (button) => {
    const { x, y } = button.getBoundingClientRect();
    return [identity(button), button.textContent, Math.round(x), Math.round(y)].join();
  };
  return new Map([...element.querySelectorAll("[data-commits]")].map((it) => [place(it), it]));
}

/** The focus goes back to the same control, or else to the region. Buttons that moved pause. */
function redraw(element, content) {
  const focused = document.activeElement;
  const wasInside = element.contains(focused);
  const isFirst = element.firstChild?.matches(".skeleton");
  const before = placesOfButtons(element);
  fill(element, content());
  for (const [place, button] of isFirst ? [] : placesOfButtons(element)) {
    if (!before.has(place) || before.get(place).hasAttribute("aria-disabled")) pause(button);
  }
  if (!wasInside || element.contains(document.activeElement)) return;
  const controls = [...element.querySelectorAll("a, button, h2, summary")];
  const twin = element.contains(focused)
    ? focused
    : controls.find((each) => identity(each) === identity(focused));
  (twin ?? element).focus({ preventScroll: true });
}
