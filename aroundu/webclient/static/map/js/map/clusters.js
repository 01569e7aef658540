// Groups of jobs as counted discs. Those that would overlap on this screen are drawn as one.

import { shortCount } from "../format.js";
import { tn } from "../language.js";
import { el } from "../ui/dom.js";
import { map, markerOf, MOST_ZOOM, toBounds, toBox, toLatLng } from "./map.js";
import { STACKING } from "./markers.js";

const LEAST_GAP_PX = 52;
const FEW = 10;
// Jobs that are still together here share a building, and zooming will not part them.
const LISTING_ZOOM = 17;

const layer = L.layerGroup().addTo(map);

/** Pressing one zooms in, or calls `list(box)` where a list is of more use. */
export function showClusters(clusters, list) {
  layer.clearLayers();
  for (const group of merged(clusters)) {
    const [{ bbox }, ...others] = group.clusters;
    const lists = !others.length && (group.count <= FEW || map.getZoom() >= LISTING_ZOOM);
    const disc = el("span.cluster", { "data-count": group.count }, shortCount(group.count));
    disc.style.setProperty("--digits", Math.log10(group.count));
    const title = lists
      ? tn("{count} job: show the list", "{count} jobs: show the list", group.count)
      : tn("{count} job: zoom in", "{count} jobs: zoom in", group.count);
    markerOf(disc, group.at, { title, zIndexOffset: STACKING.cluster })
      .on("click", () => (lists ? list(bbox) : zoomInto(group, list)))
      .addTo(layer);
  }
}

function merged(clusters) {
  const groups = [];
  for (const cluster of clusters.toSorted((a, b) => b.count - a.count)) {
    const at = toLatLng(cluster);
    const pixel = map.project(at);
    let group = groups.find((each) => each.pixel.distanceTo(pixel) < LEAST_GAP_PX);
    if (!group) groups.push((group = { at, pixel, count: 0, clusters: [] }));
    group.count += cluster.count;
    group.clusters.push(cluster);
  }
  return groups;
}

function zoomInto({ clusters }, list) {
  const bounds = clusters.map(({ bbox }) => toBounds(bbox)).reduce((all, it) => all.extend(it));
  if (map.getZoom() === MOST_ZOOM) return list(toBox(bounds));
  const zoom = Math.max(map.getBoundsZoom(bounds), map.getZoom() + 1);
  map.setView(bounds.getCenter(), zoom, { animate: false });
}
