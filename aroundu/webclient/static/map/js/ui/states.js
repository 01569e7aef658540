// Parts of the page that load: their waiting, empty and failed states, and paging.

import * as api from "../api.js";
import { el, fill } from "./dom.js";
import { actionButton } from "./forms.js";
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
    "That did not load",
    error.message,
    actionButton("Try again", retry),
  );
  state.setAttribute("role", "alert");
  return state;
}

export const loading = () =>
  el("div.skeleton", { role: "status", "aria-label": "Loading" }, el("i"), el("i"), el("i"));

/** An element that shows `render(await load())`, afresh on each `reload()`. The last call wins. */
export function region(signal, load, render) {
  const element = el("div.region", { tabindex: -1 }, loading());
  let latest = 0;

  async function reload() {
    const turn = ++latest;
    element.setAttribute("aria-busy", "true");
    const content = await load().then(
      (data) => () => render(data),
      (error) => () => failed(error, reload),
    );
    if (turn !== latest || signal.aborted) return;
    element.removeAttribute("aria-busy");
    keepingFocus(element, () => fill(element, content()));
  }

  reload();
  return { element, reload };
}

/** A region over one of the API's lists. `render` gets the first page with every page's results. */
export function pagedRegion(signal, { path, render, expand = (results) => results }) {
  let wanted = 1;

  // From the first page each time, so that a refresh keeps all that was shown.
  async function load() {
    const list = await api.get(path());
    for (let pages = 1; pages < wanted && list.next; pages++) {
      const page = await api.get(api.pathOf(list.next));
      list.results.push(...page.results);
      list.next = page.next;
    }
    return { ...list, results: await expand(list.results) };
  }

  function show(pages) {
    wanted = pages;
    return reload();
  }

  const more = () => actionButton("Show more", () => show(wanted + 1));
  const { element, reload } = region(signal, load, (list) => [render(list), list.next && more()]);
  return { element, reload, restart: () => show(1) };
}

/** After a redraw, the keyboard's focus goes back to the same control, or else to the region. */
function keepingFocus(element, redraw) {
  const focused = document.activeElement;
  const wasInside = element.contains(focused);
  redraw();
  if (!wasInside) return;
  const identity = (each) => each.tagName + (each.getAttribute("href") ?? each.textContent);
  const twin = element.contains(focused)
    ? focused
    : [...element.querySelectorAll("a, button, h2")].find(
        (each) => identity(each) === identity(focused),
      );
  (twin ?? element).focus({ preventScroll: true });
}
