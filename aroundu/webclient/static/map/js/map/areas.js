// Outlines on the map: a search's reach or box, or where a hidden job may be.

import { distance } from "../format.js";
import { el } from "../ui/dom.js";
import { frame, map, markerOf, toBounds, toLatLng } from "./map.js";

const LEAST_LABELLED_PX = 30;

const layer = L.featureGroup().addTo(map);
let labels = [];

/** Each area is a point with a `radius` in kilometres, and perhaps a `label`. */
export function showAreas(areas) {
  layer.clearLayers();
  labels = [];
  for (const area of areas) {
    const ring = (className, share) =>
      L.circle(toLatLng(area), {
        radius: area.radius * 1000 * share,
        className,
        interactive: false,
      });
    ring("area-half", 0.5).addTo(layer);
    const edge = ring("area", 1).addTo(layer);
    const label = el("span.area-label", area.label ?? distance(area.radius));
    const foot = [edge.getBounds().getSouth(), edge.getLatLng().lng];
    const marker = markerOf(label, foot, { interactive: false }).addTo(layer);
    labels.push({ marker, edge });
  }
  hideCrampedLabels();
}

function hideCrampedLabels() {
  for (const { marker, edge } of labels) {
    const radius = map.project(marker.getLatLng()).distanceTo(map.project(edge.getLatLng()));
    marker.setOpacity(radius < LEAST_LABELLED_PX ? 0 : 1);
  }
}

map.on("zoomend", hideCrampedLabels);

export function frameAreas() {
  if (layer.getLayers().length) frame(layer.getBounds());
}

export function showBox(box) {
  layer.clearLayers();
  L.rectangle(toBounds(box), { className: "area box", interactive: false }).addTo(layer);
}

/** Whether the outlines are out of view, or too small to see. */
export function areasAreLost() {
  if (!layer.getLayers().length) return false;
  const bounds = layer.getBounds();
  return !map.getBounds().contains(bounds.getCenter()) || map.getBoundsZoom(bounds) > map.getZoom() + 3;
}
