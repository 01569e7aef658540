// What lies over the map on every screen, and clearing it between screens.

import { emit } from "../events.js";
import { t } from "../language.js";
import { session } from "../session.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { townSearch } from "../ui/town-search.js";
import { showAreas } from "./areas.js";
import { showClusters } from "./clusters.js";
import { labelTowns } from "./labels.js";
import { hint, map, showTown } from "./map.js";
import { showJobs } from "./markers.js";
import { onChoose, showPin } from "./pin.js";
import { showSpots } from "./spots.js";
import { showTrip } from "./trip.js";

const grow = el(
  "button.tool.grow",
  { "aria-label": t("Larger map"), "aria-pressed": "false", onclick: () => enlarge(!isLarge()) },
  icon("expand"),
);
const isLarge = () => grow.getAttribute("aria-pressed") === "true";
export const enlarge = (large) => grow.setAttribute("aria-pressed", large);

document.getElementById("skip").onclick = () => map.getContainer().focus();

/** For one login. Emits "town" when the user goes to one. */
export function setUpStage(signal) {
  function go(town) {
    showTown(town);
    emit("town", town);
  }
  fill(document.getElementById("map-bar"), session.mayBrowse && [townSearch(signal, go), grow]);
  labelTowns(signal);
}

/** A screen's own controls on the map. */
export const offer = (...children) => fill(document.getElementById("map-offers"), children);

export function clearStage() {
  showJobs([]);
  showClusters([]);
  showSpots([]);
  showAreas([]);
  showTrip();
  showPin(null);
  onChoose(null);
  hint(null);
  offer();
  enlarge(false);
}
