// A job's trip: a line from where it starts to a flag at its destination.

import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { map, markerOf, toLatLng, toPoint } from "./map.js";

// Above the prices, and beneath the pin.
const STACKING = 2000;

const layer = L.layerGroup().addTo(map);
let shown = {};

/** Either end may be missing. With `onDrag(point)`, the flag can be moved. */
export function showTrip({ location, destination, onDrag } = {}) {
  shown = { location, destination, onDrag };
  layer.clearLayers();
  if (!destination) return;
  const end = toLatLng(destination);
  if (location) {
    const start = toLatLng(location);
    // The short way round, even across the antimeridian.
    start.lng += 360 * Math.round((end.lng - start.lng) / 360);
    L.polyline([start, end], { className: "trip", interactive: false }).addTo(layer);
  }
  const isMovable = Boolean(onDrag);
  const options = { draggable: isMovable, interactive: isMovable, zIndexOffset: STACKING };
  const flag = markerOf(el("span.flag", icon("flag")), end, options).addTo(layer);
  flag.on("dragend", () => onDrag(toPoint(flag.getLatLng())));
}

map.on("moveend", () => showTrip(shown));
