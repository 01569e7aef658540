// The first page of a worker's list. With nothing in the radius, it has the next nearest jobs.

import * as api from "../api.js";
import { feedQuery, orderOf, RADII_KM } from "./search-state.js";

const PAGE_SIZE = 40;
// Distances come rounded to 10 m.
const ROUNDING_KM = 0.005;

export const feedPath = (search, more) =>
  `/worker/feed?${new URLSearchParams({ ...feedQuery(search), ...more, size: PAGE_SIZE })}`;

/**
 * The API's own fallback sorts the whole world's jobs, so the best paid may be a continent away.
 * This sorts those of the next radius that has any, and gives that as `widenedTo`.
 */
export async function firstPage(search) {
  if (search.area || !search.point || orderOf(search) === "nearest")
    return api.get(feedPath(search));
  const near = await api.get(feedPath(search, { fallback: false }));
  if (near.results.length) return near;
  const nearest = await api.get(feedPath({ ...search, order: "nearest" }));
  const radius = RADII_KM.find((km) => km >= nearest.results[0]?.distanceKm + ROUNDING_KM);
  if (!radius) return nearest;
  const wider = await api.get(feedPath({ ...search, radius }, { fallback: false }));
  return { ...wider, mode: "skills", widenedTo: radius };
}
