// A worker's search. The list holds the jobs round the pin, or in an area; the map, all in view.

import { numbersOf, resumedParameters, writeParameters } from "../address.js";
import { config } from "../config.js";
import { on } from "../events.js";
import * as format from "../format.js";
import { t, tn, tx } from "../language.js";
import { noteLook } from "../last-look.js";
import { keepFresh } from "../live.js";
import { areasAreLost, frameAreas, showAreas, showBox } from "../map/areas.js";
import { jobLayer } from "../map/job-layer.js";
import {
  boxInView,
  currentView,
  framePoints,
  hint,
  IS_TOUCH,
  isAt,
  map,
  setView,
  showsJust,
} from "../map/map.js";
import { onChoose, showPin, wantPin } from "../map/pin.js";
import { enlarge, offer } from "../map/stage.js";
import { session } from "../session.js";
import { welcomeText } from "../site.js";
import { recall, remember } from "../storage.js";
import { jobList } from "../ui/cards.js";
import { el } from "../ui/dom.js";
import { actionButton } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { empty, pagedRegion } from "../ui/states.js";
import { filters } from "./filters.js";
import { feedPath, firstPage } from "./further.js";
import { listTitle } from "./list-title.js";
import { sampleLogins } from "./login.js";
import { keepPin, keptPin } from "./kept-pin.js";
import { apiFilters, orderOf, pointAt, readSearch, searchParameters } from "./search-state.js";
import { saveSearch } from "./searches.js";

export function nearbyView(signal) {
  const given = resumedParameters();
  const search = readSearch(given);
  search.point ??= keptPin();
  const view = numbersOf(given.get("view"), [90, 180, 19]);
  let needsFraming = !view && !search.point && !search.area && !config.startView;
  // A visitor who goes straight to the login should then see their own pin, not the opening view.
  let isViewChosen = Boolean(session.user || view);

  const path = () => feedPath(search);
  const feed = pagedRegion(signal, { path, render, first: () => firstPage({ ...search }) });
  const controls = filters(signal, search, changed);
  const layer = jobLayer(signal, { filters: () => apiFilters(search), list: listArea });
  const searchHere = el("button.primary", { onclick: () => listArea() }, t("Search this area"));

  function changed(changes) {
    Object.assign(search, changes);
    needsFraming = false;
    isViewChosen ||= Boolean(search.point || search.area);
    if (["point", "radius", "area"].some((name) => name in changes)) {
      drawScope();
      if ("radius" in changes || (!search.area && areasAreLost())) frameAreas();
      remember("listed-view", currentView());
    }
    noteView();
    controls.update();
    layer.update();
    feed.restart();
  }

  function listArea(area = boxInView()) {
    changed({ area });
    enlarge(false);
    feed.element.focus({ preventScroll: true });
    feed.element.parentElement.scrollTop = 0;
  }

  function movePin(point) {
    changed({ point, area: null });
    keepPin(point);
  }

  const save = () => (session.user ? saveSearch(search) : location.assign("#/login"));

  function drawScope() {
    showPin(search.point);
    wantPin(!search.point && !search.area);
    if (search.area) showBox(search.area);
    else showAreas(search.point ? [{ ...search.point, radius: search.radius }] : []);
    // A phone's map has no room for advice that is no longer needed.
    if (search.point) hint(IS_TOUCH ? null : t("Click the map to move your pin"));
    else hint(IS_TOUCH ? t("Tap the map to place your pin") : t("Click the map to place your pin"));
  }

  function noteView() {
    searchHere.hidden = isAt(recall("listed-view") ?? []);
    writeParameters("#/", searchParameters(search, isViewChosen && currentView()));
  }

  function render(list) {
    const jobs = list.results;
    const { area } = search;
    noteLook();
    const isOfThisView = () => area === search.area && showsJust(area);
    layer.showListed(jobs, () => (area && isOfThisView() ? listTitle(search, list) : null));
    if (needsFraming) framePoints(jobs.map((job) => job.location));
    needsFraming = false;
    const soft = (label, action) => actionButton(label, action, { style: "soft" });
    const action = search.area
      ? soft(t("Back to my pin"), () => changed({ area: null, radius: search.radius }))
      : soft([icon("bell"), t("Save search")], save);
    const partial =
      list.next &&
      el("small", tn("Showing the first {count}", "Showing the first {count}", jobs.length));
    return [
      el(
        "div.spread.summary",
        el("div", el("h2", { tabindex: -1 }, listTitle(search, list)), partial),
        search.point && action,
      ),
      jobs.length
        ? [guessNote(search, list), explanation(search, list), listing(search, list, changed)]
        : nothing(search),
    ];
  }

  onChoose(movePin, { exact: false });
  drawScope();
  if (view) setView(view);
  else {
    frameAreas();
    remember("listed-view", currentView());
  }
  noteView();
  offer(searchHere, layer.status);
  on("map-moved", noteView, signal);
  for (const name of ["pointerdown", "wheel", "keydown"]) {
    const options = { signal, capture: true, passive: true };
    map.getContainer().addEventListener(name, () => (isViewChosen = true), options);
  }
  on("town", (town) => (search.point ? listArea() : movePin(pointAt(town))), signal);
  keepFresh(signal, () => [feed.refresh(), layer.refresh()]);
  return [!session.user && [welcomeText(), sampleLogins()], controls.element, feed.element];
}

const guessNote = ({ words }, { approximate }) =>
  approximate &&
  el(
    "p.note",
    tx("Nothing here matches “{words}”. These are guesses, with a similar spelling.", {
      words: words.trim(),
    }),
  );

function explanation(search, { mode, results, widenedTo }) {
  const { point, area } = search;
  if (area && !point && orderOf(search) === "nearest")
    return el("p.aside", t("Newest first, as you have no pin."));
  if (mode === "nearby") return null;
  const everywhere = t("These are from everywhere. Place your pin to see what is near.");
  if (!point) return el("p.note", everywhere);
  const reach = widenedTo
    ? t("These are further away. They are within {distance}.", {
        distance: format.distance(widenedTo),
      })
    : t("These are further away. The nearest is {distance} from your pin, and comes first.", {
        distance: format.distance(results[0].distanceKm),
      });
  return el("p.note", reach);
}

function nothing(search) {
  const { area, point } = search;
  const isFiltered = Object.keys(apiFilters(search)).length > 0;
  const [elsewhere, saving] = isFiltered
    ? [
        t("Change the words or filters, or look elsewhere."),
        t("Change the words or filters, or save the search to hear when one is posted."),
      ]
    : [
        t("Come back later, or look elsewhere."),
        t("Come back later, or save the search to hear when one is posted."),
      ];
  return empty("search", t("No open jobs match"), area || !point ? elsewhere : saving);
}

/** Prices are not converted, so an order by price is an order within each currency. */
function listing({ order, currency, point }, { results: jobs, mode, widenedTo }, changed) {
  const isNearestFirst = point && mode !== "nearby" && !widenedTo;
  if (order !== "price" || currency || isNearestFirst) return jobList(jobs);
  const group = (code) => [
    el(
      "div.spread.centred.group",
      el(
        "h3",
        t("Paid in {currency} ({currencyName})", {
          currency: code,
          currencyName: format.currencyName(code),
        }),
      ),
      actionButton(t("Only {currency}", { currency: code }), () => changed({ currency: code })),
    ),
    jobList(jobs.filter((job) => job.price.currency === code)),
  ];
  return [
    el("small", t("Each currency is listed apart, from A to Z.")),
    [...new Set(jobs.map((job) => job.price.currency))].map(group),
  ];
}
