// Towns' names, to find one's way by when there are no tiles.

import { t } from "../language.js";
import { session } from "../session.js";
import { afterPause } from "../timing.js";
import { findTowns } from "../towns.js";
import { el } from "../ui/dom.js";
import { map, markerOf, tiles, toBox, toLatLng } from "./map.js";

const LABEL = { height: 22, padding: 22, perLetter: 7 };
// Around a street, towns are still fetched from this far, to say which is nearest.
const LEAST_REACH_M = 40_000;
const STREET_LEVEL = 13;

map.createPane("towns").style.zIndex = 350;
const layer = L.layerGroup().addTo(map);
const caption = document.getElementById("nearest-town");

/** Keeps the names up until `signal` aborts. */
export function labelTowns(signal) {
  let hasGround = Boolean(tiles) && !hasFailed;
  let held = null;

  // More than the view is fetched, so that most pans need no request.
  async function fetchIfNeeded() {
    if (hasGround || !session.mayBrowse) return;
    const level = Math.min(Math.round(map.getZoom()), STREET_LEVEL);
    if (held?.level === level && held.bounds.contains(map.getBounds())) return;
    const bounds = map.getBounds().pad(0.6);
    if (level === STREET_LEVEL) bounds.extend(map.getCenter().toBounds(LEAST_REACH_M));
    const own = (held = { level, bounds, towns: held?.towns ?? [] });
    try {
      own.towns = await findTowns({ bbox: toBox(bounds) });
    } catch {
      // The next move tries again.
      own.level = null;
    }
    if (!signal.aborted) redraw();
  }

  const redraw = () => draw(hasGround ? [] : (held?.towns ?? []));
  const fetchSoon = afterPause(signal, fetchIfNeeded);
  function update() {
    hasGround = Boolean(tiles) && !hasFailed;
    redraw();
    fetchSoon();
  }

  map.on("moveend ground", update);
  signal.addEventListener("abort", () => {
    map.off("moveend ground", update);
    draw([]);
  });
  update();
}

let hasFailed = false;
tiles?.on("tileerror tileload", ({ type }) => {
  if (hasFailed === (type === "tileerror")) return;
  hasFailed = !hasFailed;
  map.fire("ground");
});

/** Largest first. A name that would cover another is left as a dot. */
function draw(towns) {
  layer.clearLayers();
  const view = map.getBounds();
  const taken = [];
  for (const town of towns.filter((each) => view.contains(toLatLng(each)))) {
    const at = toLatLng(town);
    const pixel = map.project(at);
    const half = [(LABEL.padding + LABEL.perLetter * town.name.length) / 2, LABEL.height / 2];
    const box = L.bounds(pixel.subtract(half), pixel.add(half));
    const fits = !taken.some((other) => other.overlaps(box));
    if (fits) taken.push(box);
    const label = el(
      town.population >= 250_000 ? "span.town.large" : "span.town",
      fits && town.name,
    );
    markerOf(label, at, { pane: "towns", interactive: false }).addTo(layer);
  }
  const away = (town) => map.getCenter().distanceTo(toLatLng(town));
  const [nearest] = taken.length ? [] : towns.toSorted((a, b) => away(a) - away(b));
  caption.textContent = nearest ? t("Nearest town: {town}", { town: nearest.name }) : "";
}
