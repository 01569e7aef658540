// A place's links to delivery sites: each being looked up, found, or missing and why.

import * as api from "../api.js";
import { config } from "../config.js";
import { on } from "../events.js";
import { t } from "../language.js";
import { isLive, subscribe } from "../socket.js";
import { el, fill } from "./dom.js";
import { actionButton } from "./forms.js";
import { icon } from "./icons.js";

const POLL_MS = 3000;
const REASONS = {
  no_match: (site) => t("Not found on {site}", { site }),
  ambiguous: (site) => t("Several {site} pages could be this place", { site }),
  empty_catalog: (site) => t("This site has no list of venues on {site} yet", { site }),
  error: (site) => t("Could not check {site}", { site }),
};

export const isAnyPending = (providers) =>
  Object.values(providers).some(({ status }) => status === "PENDING");

/** With `retry`, a failed check offers it. */
export const deliveryLinks = (providers, retry) =>
  el(
    "div.links",
    Object.entries(providers).map(([name, link]) =>
      deliveryLink(config.linkSites[name] ?? name, link, retry),
    ),
  );

function deliveryLink(site, link, retry) {
  if (link.status === "PENDING")
    return el("span.delivery.pending", t("Looking on {site}…", { site }));
  if (link.url?.startsWith("https://")) {
    const attributes = { href: link.url, target: "_blank", rel: "noopener noreferrer" };
    return el("a.delivery.found", attributes, t("Order on {site}", { site }), icon("link"));
  }
  const again = link.reason === "error" && retry && actionButton(t("Try again"), retry);
  return el("span.delivery", (REASONS[link.reason] ?? REASONS.no_match)(site), again);
}

/** An element for each result of the user's own request, which follows its links until they settle. */
export function liveLinks(signal, { requestId, results }, { isRetry = false } = {}) {
  const slots = new Map(
    results.map((place) => [place.placeId, { place, links: {}, element: el("div") }]),
  );
  const isPending = () => [...slots.values()].some(({ links }) => isAnyPending(links));

  function show({ placeId, providers }) {
    const slot = slots.get(placeId);
    // A patch may come twice, and a poll's answer may be older than a patch.
    const news = Object.entries(providers).filter(
      ([name, { status }]) =>
        !slot.links[name] || ![slot.links[name].status, "PENDING"].includes(status),
    );
    if (!news.length) return;
    Object.assign(slot.links, Object.fromEntries(news));
    // The server keeps a failure for some minutes before it asks the provider again.
    const stillFails = isRetry && Object.values(slot.links).some((l) => l.reason === "error");
    const links = deliveryLinks(slot.links, () => retry(slot));
    fill(
      slot.element,
      links,
      stillFails && el("p.aside", t("It still fails. Wait a few minutes.")),
    );
  }

  async function retry({ place: { placeId, name }, element }) {
    const answer = await api.post("/places/lookup", { places: [{ placeId, name }] });
    element.tabIndex = -1;
    fill(element, liveLinks(signal, answer, { isRetry: true })).focus();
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
