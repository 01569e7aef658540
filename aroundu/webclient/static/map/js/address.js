// The address's fragment: a screen's path, then its parameters, as in #/places?q=pizza.

import { recall, remember } from "./storage.js";

// A job's link is a real path, so that the server can give it a preview.
if (location.pathname !== "/") {
  history.replaceState(null, "", `/${location.hash || `#${location.pathname}`}`);
}

export const currentPath = () => location.hash.split("?")[0] || "#/";
export const currentParameters = () => new URLSearchParams(location.hash.replace(/^[^?]*/, ""));

export const lastParameters = (path) => new URLSearchParams(recall(`address:${path}`) ?? "");

/** For a screen that keeps its state in the address. A bare link to it leads to where it was. */
export function resumedParameters() {
  const given = currentParameters();
  return given.size ? given : lastParameters(currentPath());
}

/** In place, so that Back leaves the screen instead of undoing each pan and letter. */
export function writeParameters(path, parameters) {
  if (path !== currentPath()) return;
  const query = readable(parameters);
  remember(`address:${path}`, query);
  history.replaceState(history.state, "", query ? `${path}?${query}` : path);
}

export const readable = (parameters) =>
  String(parameters).replaceAll("%2C", ",").replaceAll("%3A", ":");

/** Exactly as many numbers as there are `limits`, each within plus or minus its own, or null. */
export function numbersOf(text, limits) {
  const numbers = (text ?? "").split(",").map(parseFloat);
  const fits = (number, index) => Math.abs(number) <= limits[index];
  return numbers.length === limits.length && numbers.every(fits) ? numbers : null;
}
