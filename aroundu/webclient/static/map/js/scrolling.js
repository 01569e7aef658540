// Back, Forward, a reload and a link back all return to where one was in a screen.

import { recall, remember } from "./storage.js";

const PATIENCE_MS = 10_000;
const view = document.getElementById("view");

let shown = null;
let before = null;

export function keepScroll() {
  if (shown) remember(`scroll:${shown}`, view.scrollTop);
}

export function enterScreen(path, signal) {
  const isReturn = history.state?.visited || path === before;
  history.replaceState({ visited: true }, "");
  [before, shown] = [shown, path];
  view.scrollTop = 0;
  if (isReturn) restore(recall(`scroll:${path}`) ?? 0, before, signal);
  else keepScroll();
}

/** For when the user changes: the next one has been nowhere. */
export function forgetScreens() {
  before = shown = null;
}

/** A screen loads in parts, so this waits until it is long enough, or the user takes over. */
function restore(top, cameFrom, signal) {
  const observer = new MutationObserver(() => {
    view.scrollTop = top;
    const followed = [...view.querySelectorAll("a.card")].find((link) => link.hash === cameFrom);
    followed?.focus({ preventScroll: true });
    if (followed || (top && view.scrollTop >= top - 1)) stop();
  });
  const stop = () => observer.disconnect();
  observer.observe(view, { childList: true, subtree: true });
  for (const name of ["wheel", "pointerdown", "keydown", "input"]) {
    addEventListener(name, stop, { signal, passive: true, capture: true });
  }
  signal.addEventListener("abort", stop);
  setTimeout(stop, PATIENCE_MS);
}

// Not as the page goes: a phone may drop a tab with no event, or lay it out anew first.
view.addEventListener("scroll", keepScroll, { passive: true });
