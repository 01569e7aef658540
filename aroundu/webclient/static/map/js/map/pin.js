// Choosing a point: by a click, a drag, Enter on the map, the map's middle or one's own position.

import { t } from "../language.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toasts.js";
import { addButton, IS_TOUCH, map, markerOf, toLatLng, toPoint } from "./map.js";
import { keepClearOf, STACKING } from "./markers.js";

// What desktops allow between the two presses, unless their user has changed it.
const DOUBLE_CLICK_MS = 500;
// Further out, a fingertip covers kilometres.
const LEAST_EXACT_ZOOM = 11;

let choose = null;
let mustBeExact = true;
let pendingClick = null;

const pin = markerOf(el("span.pin"), [0, 0], { draggable: true, zIndexOffset: STACKING.pin });

const tool = (name, label, onclick) =>
  addButton(
    el("button.tool", { "aria-label": label, title: label, hidden: true, onclick }, icon(name)),
  );
const tools = [
  tool("locate", t("Use my position"), locate),
  tool("pin", t("Put the pin in the middle of the map"), () => aim(map.getCenter())),
];

/**
 * `listener(point, { isDrag })` hears of each choice. With null, the map takes none.
 * Where the point must be `exact`, a choice from far out zooms in instead.
 */
export function onChoose(listener, { exact = true } = {}) {
  dropClick();
  [choose, mustBeExact] = [listener, exact];
  for (const button of tools) button.hidden = !listener;
  map.getContainer().classList.toggle("choosing", Boolean(listener));
  wantPin(false);
  adviseZooming();
}

export function showPin(point) {
  if (point) pin.setLatLng(toLatLng(point)).addTo(map);
  else pin.remove();
  keepClearOf(point);
}

/** Until the next `onChoose`, a tap on a job places the pin instead of opening the job. */
export const wantPin = (isWanted) => map.getContainer().classList.toggle("wants-pin", isWanted);

const isTooFarOut = () => Boolean(choose) && mustBeExact && map.getZoom() < LEAST_EXACT_ZOOM;

function adviseZooming() {
  const advice = document.getElementById("zoom-advice");
  advice.textContent = IS_TOUCH
    ? t("Find your town, or tap the map to zoom in")
    : t("Find your town, or click the map to zoom in");
  advice.hidden = !isTooFarOut();
}

function aim(latLng) {
  if (isTooFarOut()) map.setView(latLng, map.getZoom() + 3, { animate: false });
  else choose?.(toPoint(latLng));
}

function locate() {
  navigator.geolocation.getCurrentPosition(
    ({ coords }) => choose?.(toPoint(L.latLng(coords.latitude, coords.longitude))),
    () =>
      toast(t("Your position is not available"), {
        detail: IS_TOUCH
          ? t("Find your town, or tap the map.")
          : t("Find your town, or click the map."),
        isError: true,
      }),
    { timeout: 10_000 },
  );
}

function dropClick() {
  clearTimeout(pendingClick?.timer);
  pendingClick = null;
}

function takeClick() {
  const at = pendingClick?.at;
  dropClick();
  if (at) aim(at);
}

pin.on("dragend", () => choose?.(toPoint(pin.getLatLng()), { isDrag: true }));
// A click counts only once it is clear that it was not the first half of a zoom.
map.on("click", ({ latlng, originalEvent }) => {
  dropClick();
  if (originalEvent.detail > 1) return;
  pendingClick = { at: latlng, timer: setTimeout(takeClick, DOUBLE_CLICK_MS) };
});
map.on("mousedown", ({ originalEvent }) => originalEvent.detail > 1 && dropClick());
map.on("dblclick", dropClick);
// A form that is sent at once must have the new point.
addEventListener("submit", takeClick, { capture: true });
map.on("keypress", ({ originalEvent: { key, target } }) => {
  if (key === "Enter" && target === map.getContainer()) aim(map.getCenter());
});
map.on("zoomend", adviseZooming);
map.on("moveend", () => pin.setLatLng(toLatLng(toPoint(pin.getLatLng()))));
