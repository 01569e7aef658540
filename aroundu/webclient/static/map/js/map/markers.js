// Jobs as price tags. A tag that would cover an earlier one in the list shrinks to a dot.

import { isNamed, money } from "../format.js";
import { tc } from "../language.js";
import { el } from "../ui/dom.js";
import { map, markerOf, toLatLng } from "./map.js";
import { showTrip } from "./trip.js";

const TAG = { height: 28, padding: 24, perLetter: 7.5 };
const PIN = L.bounds([-16, -42], [16, 4]);
// A new match never shrinks, so it must lie above the pin to be seen and clicked.
export const STACKING = { dot: -2000, tag: 0, pin: 3000, cluster: 4000, newTag: 5000 };

const layer = L.layerGroup().addTo(map);
let shown = [];
let pinAt = null;
let previewed = null;

function tagged(job, isNew) {
  const paid = job.agreedPrice ?? job.price;
  const price = isNamed(paid) ? money(paid) : tc("in place of a price", "Offers");
  const tag = el("span.price-tag", { "data-urgency": job.urgency }, price);
  tag.classList.toggle("new", isNew);
  const marker = markerOf(tag, toLatLng(job.location), { title: job.title });
  marker.on("click", () => (location.hash = `#/jobs/${job.id}`)).addTo(layer);
  return { job, tag, marker, isNew };
}

export function showJobs(jobs, isNew = () => false) {
  layer.clearLayers();
  shown = jobs.map((job) => tagged(job, isNew(job.id)));
  shown.sort((a, b) => b.isNew - a.isNew);
  arrange();
}

/** Points out a listed job, even one that is inside a cluster. */
export function preview(job) {
  if (previewed) layer.removeLayer(previewed.marker);
  previewed = job && !shown.some((each) => each.job.id === job.id) && tagged(job, false);
  if (previewed) {
    previewed.tag.classList.add("active");
    previewed.marker.setZIndexOffset(STACKING.newTag);
  }
  highlight(job?.id);
  showTrip(job ?? {});
}

export function highlight(jobId) {
  for (const { job, tag, marker } of shown) {
    tag.classList.toggle("active", job.id === jobId);
    marker.getElement().classList.toggle("raised", job.id === jobId);
  }
}

export function keepClearOf(point) {
  pinAt = point;
  arrange();
}

function arrange() {
  const pixel = (point) => map.latLngToLayerPoint(toLatLng(point));
  const taken = pinAt ? [L.bounds(pixel(pinAt).add(PIN.min), pixel(pinAt).add(PIN.max))] : [];
  for (const { job, tag, marker, isNew } of shown) {
    const half = [(TAG.padding + TAG.perLetter * tag.textContent.length) / 2, TAG.height / 2];
    const box = L.bounds(pixel(job.location).subtract(half), pixel(job.location).add(half));
    const isCovered = !isNew && taken.some((other) => other.overlaps(box));
    if (!isCovered) taken.push(box);
    tag.classList.toggle("dot", isCovered);
    const kind = isNew ? "newTag" : isCovered ? "dot" : "tag";
    marker.setLatLng(toLatLng(job.location)).setZIndexOffset(STACKING[kind]);
  }
}

map.on("moveend", arrange);
