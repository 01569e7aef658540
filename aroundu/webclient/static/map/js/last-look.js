// Which jobs were posted since a worker last looked at the list. This browser keeps the time.

import { session } from "./session.js";
import { recall, remember } from "./storage.js";

// A visit ends with its tab, or after this long away. Its marks last until then.
const VISIT_GAP_MS = 30 * 60_000;
const MOST_OPENED = 200;
// Nothing is kept of a visitor, so for them a job is new if it was posted since they came.
const ARRIVED = Date.now();

const key = () => `aroundu:looked:${session.user.id}`;

/** When the visit before this one ended. */
export function lastLook() {
  if (!session.user) return ARRIVED;
  const [last, visit] = [Number(localStorage.getItem(key())) || Date.now(), recall("visit")];
  if (visit && Date.now() - visit.at < VISIT_GAP_MS) return visit.since;
  remember("visit", { since: last, at: Date.now() });
  return last;
}

export function noteLook() {
  if (document.hidden || !session.user) return;
  remember("visit", { since: lastLook(), at: Date.now() });
  localStorage.setItem(key(), Date.now());
}

const opened = () => recall("opened") ?? [];

export const noteOpened = (id) =>
  remember("opened", [...new Set([id, ...opened()])].slice(0, MOST_OPENED));

export const isNewToMe = (job) =>
  new Date(job.createdAt) > lastLook() && !opened().includes(job.id);
