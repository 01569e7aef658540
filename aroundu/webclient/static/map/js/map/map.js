// The Leaflet map. Outside this folder a point is the API's { latitude, longitude }, and a box is
// its [west, south, east, north].

import { config } from "../config.js";
import { emit } from "../events.js";
import { distance } from "../format.js";
import { language, t, tx } from "../language.js";
import { el } from "../ui/dom.js";
import { Graticule } from "./graticule.js";

const STREET_ZOOM = 15;
export const MOST_ZOOM = 19;
const WORLD = [25, 10, 2];

/** Whether one taps on this device, or clicks. */
export const IS_TOUCH = matchMedia("(pointer: coarse)").matches;

// Leaflet names its corners by left and right.
const [START, END] =
  language.direction === "rtl" ? ["bottomright", "bottomleft"] : ["bottomleft", "bottomright"];

// Leaflet drops a move that is asked for during a zoom's animation, so zooms are not animated.
export const map = L.map("map", {
  zoomControl: false,
  zoomAnimation: false,
  zoomSnap: 0.25,
  minZoom: 2,
  maxZoom: MOST_ZOOM,
  worldCopyJump: true,
});
setView(config.startView ?? WORLD);
const geoNames = el("a", { href: "https://www.geonames.org", translate: "no" }, "GeoNames");
map.attributionControl.setPrefix(false).setPosition(END);
map.attributionControl.addAttribution(
  el("bdi", tx("Towns: {source}", { source: geoNames })).outerHTML,
);
L.control
  .zoom({ position: END, zoomInTitle: t("Zoom in"), zoomOutTitle: t("Zoom out") })
  .addTo(map);
// Leaflet has no option for the scale's units.
const Scale = L.Control.Scale.extend({
  _updateScale(bar, text, ratio) {
    const km = parseFloat(text) / (text.endsWith("km") ? 1 : 1000);
    L.Control.Scale.prototype._updateScale.call(this, bar, distance(km), ratio);
  },
});
new Scale({ position: START, imperial: false }).addTo(map);

// Beneath the tiles, so that it shows wherever they are missing.
new Graticule({ zIndex: 0, maxZoom: MOST_ZOOM }).addTo(map);
export const tiles = config.tileUrl
  ? L.tileLayer(config.tileUrl, { attribution: config.tileAttribution, maxZoom: MOST_ZOOM })
  : null;
tiles?.addTo(map);
new ResizeObserver(() => map.invalidateSize()).observe(map.getContainer());
map.on("moveend", () => emit("map-moved"));

/** On the copy of the world that is in view, so that 179° and -179° are neighbours. */
export function toLatLng({ latitude, longitude }) {
  const turns = Math.round((map.getCenter().lng - longitude) / 360);
  return L.latLng(latitude, longitude + turns * 360);
}

const rounded = (degrees) => Number(degrees.toFixed(6));
const onEarth = (latitude) => Math.max(-90, Math.min(90, latitude));

export function toPoint(latLng) {
  const { lat, lng } = latLng.wrap();
  return { latitude: rounded(onEarth(lat)), longitude: rounded(lng) };
}

export function toBox(bounds) {
  const [from, to] = [bounds.getSouthWest(), bounds.getNorthEast()].map(toPoint);
  const isWhole = bounds.getEast() - bounds.getWest() >= 360;
  return [
    isWhole ? -180 : from.longitude,
    from.latitude,
    isWhole ? 180 : to.longitude,
    to.latitude,
  ];
}

export function toBounds([west, south, east, north]) {
  const half = (east - west + (west > east ? 360 : 0)) / 2;
  const { lng } = toLatLng({ latitude: 0, longitude: west + half });
  return L.latLngBounds([south, lng - half], [north, lng + half]);
}

export const boxInView = () => toBox(map.getBounds());
export const isInView = (point) => map.getBounds().contains(toLatLng(point));
export const crossesEdge = (box) =>
  map.getBounds().intersects(toBounds(box)) && !map.getBounds().contains(toBounds(box));
export const centre = () => toPoint(map.getCenter());

/** A view is [latitude, longitude, zoom]. */
export const currentView = () => [...Object.values(centre()), map.getZoom()];

/** Resizing nudges the map, so a few pixels do not count as a move. */
export const isAt = ([latitude, longitude, zoom]) =>
  zoom === map.getZoom() &&
  map.project(toLatLng({ latitude, longitude })).distanceTo(map.project(map.getCenter())) < 10;

/** Whether a box is the view, to within a few pixels. */
export function showsJust(box) {
  const [asked, shown] = [box, boxInView()].map(toBounds);
  const gap = (corner) => map.project(asked[corner]()).distanceTo(map.project(shown[corner]()));
  return gap("getSouthWest") < 10 && gap("getNorthEast") < 10;
}

export function setView([latitude, longitude, zoom]) {
  map.invalidateSize();
  // Without a reset Leaflet pans by whole pixels, and the address drifts at each return.
  map.setView([latitude, longitude], zoom, { reset: true });
}

export function frame(bounds) {
  // On a phone the map grows at login, and the observer has not yet heard.
  map.invalidateSize();
  map.fitBounds(bounds, {
    paddingTopLeft: [28, 52],
    paddingBottomRight: [28, 28],
    maxZoom: STREET_ZOOM + 1,
    animate: false,
  });
}

export function framePoints(points) {
  if (points.length) frame(L.latLngBounds(points.map(toLatLng)).pad(0.05));
}

/** Move only as far as it takes to see a point among its streets. */
export function reveal(point) {
  const at = toLatLng(point);
  map.invalidateSize();
  // Clear of the controls along the top, as far as a low map allows.
  const padding = [60, Math.min(96, map.getSize().y / 2)];
  if (map.getZoom() < STREET_ZOOM - 4) map.setView(at, STREET_ZOOM, { animate: false });
  else map.panInside(at, { padding, animate: false });
}

export function showTown({ latitude, longitude, population }) {
  setView([latitude, longitude, population > 1_000_000 ? 12 : 13]);
}

export function hint(text) {
  const element = document.getElementById("hint");
  element.textContent = text ?? "";
  element.hidden = !text;
}

/** A marker that is only `element`, centred on its point. The list is the keyboard's way. */
export function markerOf(element, at, options) {
  element.setAttribute("aria-hidden", "true");
  const icon = L.divIcon({ html: element, className: "anchor", iconSize: [0, 0] });
  return L.marker(at, { icon, keyboard: false, ...options });
}

export function addButton(button) {
  L.DomEvent.disableClickPropagation(button);
  Object.assign(L.control({ position: END }), { onAdd: () => button }).addTo(map);
  return button;
}
