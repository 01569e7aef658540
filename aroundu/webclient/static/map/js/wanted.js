// Where someone was before they went to log in or register. It is only ever a fragment of this
// page's address, so it cannot lead to another site.

import { currentPath } from "./address.js";
import { recall, remember } from "./storage.js";

const DOORS = ["#/login", "#/register"];

export const wanted = () => recall("wanted") ?? "#/";

export function noteWanted(address = location.hash || "#/") {
  if (!DOORS.includes(currentPath())) remember("wanted", address);
}

/** For someone who is logged in. */
export function leaveDoor() {
  if (DOORS.includes(currentPath())) history.replaceState(null, "", wanted());
}
