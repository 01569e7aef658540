// Places as numbered spots.

import { el } from "../ui/dom.js";
import { framePoints, map, markerOf, toLatLng } from "./map.js";

const layer = L.layerGroup().addTo(map);

export const hasPosition = (place) => Number.isFinite(place.latitude);

export function showSpots(places, onPress) {
  layer.clearLayers();
  framePoints(places.filter(hasPosition));
  for (const [index, place] of places.entries()) {
    if (!hasPosition(place)) continue;
    markerOf(el("span.spot", String(index + 1)), toLatLng(place), { title: place.name })
      .on("click", () => onPress(index))
      .addTo(layer);
  }
}
