// A worker's feed: the pin and filters, the list, and its markers.

import * as api from "../api.js";
import { on } from "../events.js";
import * as format from "../format.js";
import { isNewMatch } from "../inbox.js";
import { frameAreas, showAreas } from "../map/areas.js";
import { framePoints, hint } from "../map/map.js";
import { showJobs } from "../map/markers.js";
import { onChoose, showPin } from "../map/pin.js";
import { session } from "../session.js";
import { recall, remember } from "../storage.js";
import { jobList } from "../ui/cards.js";
import { el } from "../ui/dom.js";
import { actionButton } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { empty, pagedRegion } from "../ui/states.js";
import { toast } from "../ui/toasts.js";
import { DEFAULT_SEARCH, filters } from "./filters.js";

const PAGE_SIZE = 100;

export function searchFor({ latitude, longitude, radius }, skills) {
  remember("search", { ...DEFAULT_SEARCH, point: { latitude, longitude }, radius, skills });
  location.hash = "#/";
}

export function nearbyView(signal) {
  const home = session.user.location;
  const point = home && { latitude: home.latitude, longitude: home.longitude };
  const search = recall("search") ?? { ...DEFAULT_SEARCH, point };
  const feed = pagedRegion(signal, { path: () => feedPath(search), render });

  function changed(changes) {
    remember("search", Object.assign(search, changes));
    if ("point" in changes || "radius" in changes) drawSearch();
    feed.restart();
  }

  function drawSearch() {
    showPin(search.point);
    showAreas(search.point ? [{ ...search.point, radius: search.radius }] : []);
    frameAreas();
    hint(
      search.point
        ? "Click the map or drag the pin to look elsewhere"
        : "Click the map to place your pin",
    );
  }

  function render(list) {
    showJobs(list.results, isNewMatch);
    if (!search.point) framePoints(list.results.map((job) => job.location));
    const isNearby = list.mode === "nearby";
    const total = list.countIsExact
      ? format.count(list.count, "job")
      : `${list.count.toLocaleString()}+ jobs`;
    const reach = format.distance(search.radius);
    const saveButton = actionButton([icon("bell"), "Save search"], () => save(search), {
      style: "soft",
    });
    const title = search.point ? `${isNearby ? total : "No jobs"} within ${reach}` : total;
    const partial = list.next && el("small", `Showing the first ${list.results.length}`);
    return [
      el("div.spread.summary", el("div", el("h2", title), partial), search.point && saveButton),
      list.results.length === 0
        ? empty(
            "search",
            "No open jobs match",
            "Change the filters, or save the search to hear when one is posted.",
          )
        : [
            !isNearby &&
              el(
                "p.note",
                search.point
                  ? "These are further away."
                  : "These are from everywhere. Place your pin to see what is near.",
              ),
            jobList(list.results),
          ],
    ];
  }

  drawSearch();
  onChoose((chosen) => changed({ point: chosen }));
  on("news", feed.reload, signal);
  return [filters(signal, search, changed), feed.element];
}

function feedPath({ point, radius, order, skills, words }) {
  const [sortBy, sortDirection] = order.split(":");
  const skillIds = skills.map((skill) => skill.id);
  const query = { ...point, radius, sortBy, sortDirection, skillIds, q: words, size: PAGE_SIZE };
  return `/worker/feed?${new URLSearchParams(query)}`;
}

async function save({ point, radius, skills }) {
  await api.post("/saved-searches", {
    ...point,
    radius,
    skillIds: skills.map((skill) => skill.id),
  });
  // So that the next visit starts here too.
  if (!session.user.location) session.user = await api.patch("/me", { location: point });
  toast("Search saved", {
    detail: "You will hear of new jobs with this radius and these skills.",
    href: "#/searches",
  });
}
