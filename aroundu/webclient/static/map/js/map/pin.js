// Choosing a point: by a click, a drag, Enter on the map, or the browser's position.

import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toasts.js";
import { map, toLatLng, toPoint } from "./map.js";
import { keepClearOf, STACKING } from "./markers.js";

let choose = null;

const pin = L.marker([0, 0], {
  icon: L.divIcon({ html: el("span.pin"), className: "anchor", iconSize: [0, 0] }),
  draggable: true,
  keyboard: false,
  zIndexOffset: STACKING.pin,
});

const locateButton = el(
  "button.locate",
  { "aria-label": "Use my position", title: "Use my position", hidden: true, onclick: locate },
  icon("locate"),
);
L.DomEvent.disableClickPropagation(locateButton);
Object.assign(L.control({ position: "bottomright" }), { onAdd: () => locateButton }).addTo(map);

/** `listener(point)` hears of each choice. With null, the map takes none. */
export function onChoose(listener) {
  choose = listener;
  locateButton.hidden = !listener;
  map.getContainer().classList.toggle("choosing", Boolean(listener));
}

export function showPin(point) {
  if (point) pin.setLatLng(toLatLng(point)).addTo(map);
  else pin.remove();
  keepClearOf(point);
}

function locate() {
  navigator.geolocation.getCurrentPosition(
    ({ coords }) => choose?.(toPoint(L.latLng(coords.latitude, coords.longitude))),
    () =>
      toast("Your position is not available", { detail: "Click the map instead.", isError: true }),
    { timeout: 10_000 },
  );
}

pin.on("dragend", () => choose?.(toPoint(pin.getLatLng())));
map.on("click", ({ latlng }) => choose?.(toPoint(latlng)));
map.on("keypress", ({ originalEvent: { key, target } }) => {
  if (key === "Enter" && target === map.getContainer()) choose?.(toPoint(map.getCenter()));
});
