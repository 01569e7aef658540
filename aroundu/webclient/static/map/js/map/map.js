// The Leaflet map. Points are the API's { latitude, longitude } everywhere outside this folder.

import { config } from "../config.js";
import { Graticule } from "./graticule.js";

export const STREET_ZOOM = 15;
const WORLD = { centre: [25, 10], zoom: 2 };

// Leaflet drops a move that is asked for during a zoom's animation, so zooms are not animated.
export const map = L.map("map", {
  zoomControl: false,
  zoomAnimation: false,
  zoomSnap: 0.25,
  minZoom: 2,
  maxZoom: 19,
});
map.setView(config.centre ?? WORLD.centre, config.centre ? STREET_ZOOM - 1 : WORLD.zoom);
map.attributionControl.setPrefix("Leaflet");
L.control.zoom({ position: "bottomright" }).addTo(map);
L.control.scale({ imperial: false }).addTo(map);

// Beneath the tiles, so that it shows wherever they are missing.
new Graticule({ zIndex: 0, maxZoom: 19 }).addTo(map);
if (config.tileUrl) {
  L.tileLayer(config.tileUrl, { attribution: config.tileAttribution, maxZoom: 19 }).addTo(map);
}
new ResizeObserver(() => map.invalidateSize()).observe(map.getContainer());

/** On the copy of the world that is in view, so that 179° and -179° are neighbours. */
export function toLatLng({ latitude, longitude }) {
  const turns = Math.round((map.getCenter().lng - longitude) / 360);
  return L.latLng(latitude, longitude + turns * 360);
}

export function toPoint(latLng) {
  const { lat, lng } = latLng.wrap();
  return { latitude: Number(lat.toFixed(6)), longitude: Number(lng.toFixed(6)) };
}

export function frame(bounds) {
  // On a phone the map grows at login, and the observer has not yet heard.
  map.invalidateSize();
  map.fitBounds(bounds, { padding: [28, 28], maxZoom: STREET_ZOOM + 1, animate: false });
}

export function framePoints(points) {
  if (points.length) frame(L.latLngBounds(points.map(toLatLng)).pad(0.05));
}

/** Move only as far as it takes to see a point among its streets. */
export function reveal(point) {
  const at = toLatLng(point);
  map.invalidateSize();
  if (map.getZoom() < STREET_ZOOM - 4) map.setView(at, STREET_ZOOM, { animate: false });
  else map.panInside(at, { padding: [60, 60], animate: false });
}

export function hint(text) {
  const element = document.getElementById("hint");
  element.textContent = text ?? "";
  element.hidden = !text;
}
