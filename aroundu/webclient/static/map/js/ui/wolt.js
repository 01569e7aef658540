// A place's link to Wolt: being looked up, found, or missing and why.

import * as api from "../api.js";
import { on } from "../events.js";
import { isLive, subscribe } from "../socket.js";
import { el, fill } from "./dom.js";
import { actionButton } from "./forms.js";
import { icon } from "./icons.js";

const POLL_MS = 3000;
const REASONS = {
  no_match: "Not found on Wolt",
  ambiguous: "Several Wolt pages could be this place",
  empty_catalog: "This site has no list of Wolt's venues yet",
  error: "Could not check Wolt",
};

/** With `retry`, a failed check offers it. */
export function woltLink(link, retry) {
  if (!link) return null;
  if (link.status === "PENDING") return el("span.wolt.pending", "Looking on Wolt…");
  if (link.url?.startsWith("https://")) {
    const attributes = { href: link.url, target: "_blank", rel: "noopener noreferrer" };
    return el("a.wolt.found", attributes, "Order on Wolt", icon("link"));
  }
  const again = link.reason === "error" && retry && actionButton("Try again", retry);
  return el("span.wolt", REASONS[link.reason] ?? REASONS.no_match, again);
}

/** An element for each result of the user's own request, which follows its link until it settles. */
export function liveWoltLinks(signal, { requestId, results }, { isRetry = false } = {}) {
  const slots = new Map(results.map((place) => [place.placeId, { place, element: el("div") }]));
  const isPending = () => [...slots.values()].some(({ status }) => status === "PENDING");

  function show({ placeId, providers: { wolt } }) {
    const slot = slots.get(placeId);
    // A patch may come twice, and a poll's answer may be older than a patch.
    if (slot.status && [slot.status, "PENDING"].includes(wolt?.status)) return;
    slot.status = wolt?.status;
    // The server keeps a failure for some minutes before it asks the provider again.
    const wait = isRetry && wolt?.reason === "error" && "It still fails. Wait a few minutes.";
    const link = woltLink(wolt, () => retry(slot));
    fill(slot.element, link, wait && el("p.aside", wait));
  }

  async function retry({ place: { placeId, name }, element }) {
    const answer = await api.post("/places/lookup", { places: [{ placeId, name }] });
    element.tabIndex = -1;
    fill(element, liveWoltLinks(signal, answer, { isRetry: true })).focus();
  }

  async function pollWithoutSocket() {
    if (isLive() || !isPending()) return;
    const answer = await api.get(`/search/${requestId}`).catch(() => null);
    answer?.results.forEach(show);
  }

  results.forEach(show);
  if (isPending() && !signal.aborted) {
    const hear = (news) => news.requestId === requestId && show({ ...news, ...news.patch });
    on("RESULT_PATCH", hear, signal);
    subscribe(requestId, signal);
    const poll = setInterval(pollWithoutSocket, POLL_MS);
    signal.addEventListener("abort", () => clearInterval(poll));
  }
  return results.map(({ placeId }) => slots.get(placeId).element);
}
