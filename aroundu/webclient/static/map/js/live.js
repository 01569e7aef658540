// Keeps an open screen up to date with what others do.

import { on } from "./events.js";

// Not every change is told: a job's watchers hear nothing unless they have bid.
const POLL_MS = 15_000;

/** Calls `refresh` on news, after a refusal, on coming back to the tab, and now and then. */
export function keepFresh(signal, refresh) {
  const ifVisible = () => document.hidden || refresh();
  on("news", () => refresh(), signal);
  on("refused", () => refresh(), signal);
  document.addEventListener("visibilitychange", ifVisible, { signal });
  const poll = setInterval(ifVisible, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(poll));
}
