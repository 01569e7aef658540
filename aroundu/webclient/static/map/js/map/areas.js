// Circles on the map: a search's reach, or where a hidden job may be.

import { distance } from "../format.js";
import { el } from "../ui/dom.js";
import { frame, map, toLatLng } from "./map.js";

const layer = L.featureGroup().addTo(map);

/** Each area is a point with a `radius` in kilometres, and perhaps a `label`. */
export function showAreas(areas) {
  layer.clearLayers();
  for (const area of areas) {
    const ring = (className, share) =>
      L.circle(toLatLng(area), {
        radius: area.radius * 1000 * share,
        className,
        interactive: false,
      });
    ring("area-half", 0.5).addTo(layer);
    const edge = ring("area", 1).addTo(layer);
    const html = el("span.area-label", area.label ?? distance(area.radius));
    const icon = L.divIcon({ html, className: "anchor", iconSize: [0, 0] });
    const foot = [edge.getBounds().getSouth(), edge.getLatLng().lng];
    L.marker(foot, { icon, interactive: false, keyboard: false }).addTo(layer);
  }
}

export function frameAreas() {
  if (layer.getLayers().length) frame(layer.getBounds());
}
