// Searches the site's places, and shows each one's links as they are found.

import { resumedParameters, writeParameters } from "../address.js";
import * as api from "../api.js";
import { config } from "../config.js";
import { LOCALE, t, tc } from "../language.js";
import { centre } from "../map/map.js";
import { hasPosition, showSpots } from "../map/spots.js";
import { recall, remember } from "../storage.js";
import { placeFacts } from "../ui/cards.js";
import { el, fill, heading, words } from "../ui/dom.js";
import { input } from "../ui/forms.js";
import { liveLinks } from "../ui/links.js";
import { empty, region } from "../ui/states.js";
import { pointOf } from "./search-state.js";

const REMEMBERED = 6;
const MOST_FOUND = 20;
const SITES = new Intl.ListFormat(LOCALE).format(Object.values(config.linkSites));

export function placesView(signal) {
  const given = resumedParameters();
  const query = input("query", {
    type: "search",
    required: true,
    maxlength: 200,
    placeholder: t("Name and town"),
    "aria-label": tc("a shop or restaurant", "Place"),
    value: given.get("q"),
  });
  const nearby = input("near", { type: "checkbox", checked: Boolean(pointOf(given.get("near"))) });
  const recent = el("div.tags", { role: "group", "aria-label": t("Recent searches") });
  const results = el("div", invitation());
  let search = null;
  signal.addEventListener("abort", () => search?.abort());

  function find(near = nearby.checked ? centre() : null) {
    const text = query.value.trim();
    if (!text) return;
    search?.abort();
    const own = (search = new AbortController()).signal;
    const where = near && { near: Object.values(near) };
    writeParameters("#/places", new URLSearchParams({ q: text, ...where }));
    showRecent(text);
    showSpots([]);
    const load = () => api.post("/search", { query: text, ...near });
    fill(results, region(own, load, (answer) => placeList(own, answer)).element);
  }

  function showRecent(current) {
    const earlier = (recall("place-searches") ?? []).filter((each) => each !== current);
    if (current) remember("place-searches", [current, ...earlier].slice(0, REMEMBERED));
    const again = (text) => () => {
      query.value = text;
      query.focus();
      find();
    };
    const chip = (text) => el("button.chip", { dir: "auto", onclick: again(text) }, text);
    fill(recent, earlier.map(chip)).hidden = !earlier.length;
  }

  function onsubmit(event) {
    event.preventDefault();
    find();
  }

  nearby.onchange = () => find();
  showRecent();
  find(pointOf(given.get("near")));
  return [
    heading(tc("a shop or restaurant", "Places")),
    el(
      "form.searchbar",
      { role: "search", onsubmit },
      query,
      el("button.primary", tc("button", "Search")),
    ),
    el("label.check.light", nearby, t("Nearest to the middle of the map first")),
    recent,
    results,
  ];
}

const invitation = () =>
  empty(
    "search",
    t("Find a restaurant or shop"),
    SITES ? t("Its page on {sites} is looked up while you wait.", { sites: SITES }) : null,
    config.sampleLogins.length ? t("Try “{words}”.", { words: "pizza in tel aviv" }) : null,
  );

function placeList(signal, answer) {
  const places = answer.results;
  if (!places.length) {
    const advice = t("Only the places that this site has listed can be found.");
    return empty(
      "search",
      t("No such place"),
      t("Check the spelling, or use fewer words."),
      advice,
    );
  }
  const links = liveLinks(signal, answer);
  const row = (place, index) =>
    el(
      "li.card",
      { tabindex: -1 },
      el(
        "div.spread",
        words("h3", place.name),
        hasPosition(place) &&
          el("span.spot", { title: t("Its number on the map") }, `${index + 1}`),
      ),
      placeFacts(place),
      links[index],
    );
  const rows = places.map(row);
  showSpots(places, (index) => rows[index].focus());
  return [
    el("ul.cards.places", { "aria-live": "polite" }, rows),
    places.length === MOST_FOUND &&
      el("p.aside", t("There may be more. Add a word to narrow them.")),
  ];
}
