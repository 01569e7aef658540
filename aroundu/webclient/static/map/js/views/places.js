// Searches imported places. Each Wolt link is pending until the socket says how it settled.

import * as api from "../api.js";
import { config } from "../config.js";
import { on } from "../events.js";
import { isLive, subscribe } from "../socket.js";
import { woltLink } from "../ui/cards.js";
import { el, fill, heading, words } from "../ui/dom.js";
import { input } from "../ui/forms.js";
import { empty, region } from "../ui/states.js";

const POLL_MS = 3000;

export function placesView(signal) {
  const query = input("query", {
    type: "search",
    required: true,
    maxlength: 200,
    placeholder: "Name and city",
    "aria-label": "Place",
  });
  const example = config.sampleLogins.length ? "Try “pizza tel aviv”." : null;
  const results = el(
    "div",
    empty(
      "search",
      "Find a restaurant or shop",
      "Its page on Wolt is looked up while you wait.",
      example,
    ),
  );
  let search = null;
  signal.addEventListener("abort", () => search?.abort());

  function onsubmit(event) {
    event.preventDefault();
    search?.abort();
    search = new AbortController();
    const [own, body] = [search.signal, { query: query.value }];
    fill(
      results,
      region(
        own,
        () => api.post("/search", body),
        (answer) => placeList(own, answer),
      ).element,
    );
  }

  return [
    heading("Places"),
    el("form.searchbar", { role: "search", onsubmit }, query, el("button.primary", "Search")),
    results,
  ];
}

function placeList(signal, { requestId, results }) {
  if (!results.length)
    return empty("search", "No such place", "Check the spelling, or use fewer words.");
  const slots = new Map(results.map((place) => [place.placeId, el("div")]));
  const statuses = new Map();
  const isPending = () => [...statuses.values()].includes("PENDING");

  function show({ placeId, providers: { wolt } }) {
    // A patch may come twice, and a poll's answer may be older than a patch.
    if (statuses.has(placeId) && [statuses.get(placeId), "PENDING"].includes(wolt?.status)) return;
    statuses.set(placeId, wolt?.status);
    fill(slots.get(placeId), woltLink(wolt));
  }

  async function pollWithoutSocket() {
    if (isLive() || !isPending()) return;
    const answer = await api.get(`/search/${requestId}`).catch(() => null);
    answer?.results.forEach(show);
  }

  results.forEach(show);
  if (isPending()) {
    on(
      "RESULT_PATCH",
      (message) => message.requestId === requestId && show({ ...message, ...message.patch }),
      signal,
    );
    subscribe(requestId, signal);
    const poll = setInterval(pollWithoutSocket, POLL_MS);
    signal.addEventListener("abort", () => clearInterval(poll));
  }
  const row = (place) =>
    el("li.card", el("div.spread.centred", words("h3", place.name), slots.get(place.placeId)));
  return el("ul.cards", { "aria-live": "polite" }, results.map(row));
}
