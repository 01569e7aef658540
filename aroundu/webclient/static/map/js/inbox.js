// The user's recent notifications. Emits "inbox" for the count, and "news" when views are stale.

import * as api from "./api.js";
import { emit, on } from "./events.js";
import { isLive } from "./socket.js";
import { toast } from "./ui/toasts.js";
import { NOTIFICATIONS } from "./wording.js";

const RECENT = "/notifications?size=100";
const POLL_MS = 15_000;
// A burst, such as an import, gives a few toasts and one refresh.
const BURST_MS = 250;
const TOASTS_A_BURST = 3;

const known = new Map();
let burst = [];

const unread = () => [...known.values()].filter((item) => !item.read);

export const unreadCount = () => unread().length;
export const isNewMatch = (jobId) =>
  unread().some((item) => item.jobId === jobId && item.kind === "JOB_NEARBY");

export function watchInbox(signal) {
  known.clear();
  let isFirst = true;

  // A socket carries only what is made while it is open; the list has the rest.
  async function catchUp() {
    const page = await api.get(RECENT).catch(() => null);
    if (!page || signal.aborted) return;
    for (const item of page.results.reverse()) receive(item, { quietly: isFirst });
    isFirst = false;
  }

  catchUp();
  on("NOTIFICATION", ({ notification }) => receive(notification), signal);
  on("socket", () => isLive() && catchUp(), signal);
  const poll = setInterval(() => isLive() || catchUp(), POLL_MS);
  signal.addEventListener("abort", () => clearInterval(poll));
}

export async function markRead(items) {
  const ids = items.filter((item) => !item.read).map((item) => item.id);
  if (!ids.length) return;
  await api.post("/notifications/read", { ids });
  for (const item of items) known.set(item.id, { ...item, read: true });
  emit("inbox");
}

export const markJobRead = (jobId) => markRead(unread().filter((item) => item.jobId === jobId));

/** A job may have been deleted, or closed to this user, since it was mentioned. */
export function titleOf(jobId) {
  return api.get(`/jobs/${jobId}`).then(
    (job) => job.title,
    () => `Job ${jobId}`,
  );
}

function receive(item, { quietly = false } = {}) {
  if (known.has(item.id)) return;
  known.set(item.id, item);
  emit("inbox");
  if (!quietly && burst.push(item) === 1) setTimeout(announce, BURST_MS);
}

async function announce() {
  const latest = burst.slice(-TOASTS_A_BURST);
  burst = [];
  emit("news");
  for (const { kind, jobId } of latest) {
    toast(NOTIFICATIONS[kind] ?? kind, { detail: await titleOf(jobId), href: `#/jobs/${jobId}` });
  }
}
