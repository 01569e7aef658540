// A worker's pin outlives the login. It is their stored location, and so on every device, unless
// that has an address which a pin would erase, or is where they are listed: then this browser keeps it.

import { lastParameters } from "../address.js";
import { on } from "../events.js";
import { saveProfile, session } from "../session.js";
import { recall, remember } from "../storage.js";
import { pointAt, pointOf } from "./search-state.js";

const isFixed = ({ location, listed }) => Boolean(location && (listed || location.address || location.city));
const keyOf = ({ id }) => `aroundu:pin:${id}`;

export function keptPin() {
  const { user } = session;
  if (!user?.location) return null;
  const kept = isFixed(user) && JSON.parse(localStorage.getItem(keyOf(user)));
  // A move of house outranks an older pin.
  return kept && kept.home === user.location.latitude ? kept.pin : pointAt(user.location);
}

/** A saved search or a link may have put it elsewhere for this tab. */
export const lastPin = () => pointOf(lastParameters("#/").get("pin")) ?? keptPin();

// A pin that was placed before registering is the new worker's first.
on("session", () => {
  const pin = session.user && recall("visitors-pin");
  if (!pin) return;
  remember("visitors-pin", null);
  if (session.isWorker && !session.user.location) keepPin(pin);
});

export async function keepPin(pin) {
  const { user } = session;
  if (!user) return remember("visitors-pin", pin);
  if (isFixed(user)) {
    return localStorage.setItem(keyOf(user), JSON.stringify({ pin, home: user.location.latitude }));
  }
  // If this fails, the pin is still in the address, and the next move tries again.
  await saveProfile({ location: pin }).catch(() => {});
}
