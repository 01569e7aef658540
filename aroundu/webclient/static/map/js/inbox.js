// What the user has yet to read: notifications and messages. Emits "inbox" when the count may
// have changed, "conversations" when the unread ones have, and "news" when views are stale.

import * as api from "./api.js";
import { emit, on } from "./events.js";
import { t } from "./language.js";
import { session } from "./session.js";
import { isLive } from "./socket.js";
import { toast } from "./ui/toasts.js";
import { describe } from "./wording.js";

const RECENT = "/notifications?size=100";
const UNREAD_CONVERSATIONS = "/bids?unread=true&withJob=true&size=100";
const POLL_MS = 15_000;
// A burst, such as an import, gives a few toasts and one refresh.
const BURST_MS = 250;
const TOASTS_A_BURST = 3;

// Tells the browser's other windows that something was read.
const windows = new BroadcastChannel("aroundu:read");

const known = new Map();
let olderUnread = 0;
let conversations = [];
let burst = [];

const messagesIn = (bids) => bids.reduce((sum, bid) => sum + bid.unreadMessages, 0);

export const unreadNotifications = () => [...known.values()].filter((item) => !item.read);
export const unreadConversations = () => conversations;
export const unreadCount = () =>
  unreadNotifications().length + olderUnread + messagesIn(conversations);
export const unreadMessagesOn = (jobId) =>
  messagesIn(conversations.filter((bid) => bid.jobId === jobId));
export const isNewMatch = (jobId) =>
  unreadNotifications().some((item) => item.jobId === jobId && item.kind === "JOB_NEARBY");

export function watchInbox(signal) {
  known.clear();
  signal.addEventListener("abort", () => known.clear());
  [olderUnread, conversations] = [0, []];
  let isFirst = true;
  let wasLive = false;

  // A socket carries only what is made while it is open; the lists have the rest.
  async function catchUp() {
    const [page] = await Promise.all([api.get(RECENT).catch(() => null), readConversations()]);
    if (!page || signal.aborted) return;
    for (const item of page.results.toReversed()) receive(item, { quietly: isFirst });
    // Those before this page are only counted.
    for (const id of known.keys()) if (id < page.results.at(-1)?.id) known.delete(id);
    olderUnread = page.unreadCount - page.results.filter((item) => !item.read).length;
    isFirst = false;
    emit("inbox");
  }

  function onSocket() {
    if (!isLive()) return;
    catchUp();
    if (wasLive) emit("news");
    wasLive = true;
  }

  catchUp();
  on("NOTIFICATION", ({ notification }) => receive(notification), signal);
  on("MESSAGE", ({ message }) => receiveMessage(message), signal);
  on("socket", onSocket, signal);
  // Some may have been read in another window, or on another device.
  windows.addEventListener("message", catchUp, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || catchUp(), { signal });
  const mayBeBehind = () => !isLive() || (unreadCount() > 0 && !document.hidden);
  const poll = setInterval(() => mayBeBehind() && catchUp(), POLL_MS);
  signal.addEventListener("abort", () => {
    clearInterval(poll);
    latestReading++;
    burst = [];
  });
}

export async function markAllRead() {
  const items = unreadNotifications();
  await api.post("/notifications/read", { all: true });
  olderUnread = 0;
  noteRead(items);
}

export async function markJobRead(jobId) {
  const items = unreadNotifications().filter((item) => item.jobId === jobId);
  if (!items.length || document.hidden) return;
  await api.post("/notifications/read", { ids: items.map((item) => item.id) });
  noteRead(items);
}

export async function markMessagesRead(bidId, upTo) {
  await api.post(`/bids/${bidId}/messages/read`, { upTo });
  windows.postMessage(null);
  await readConversations();
}

function noteRead(items) {
  for (const item of items) item.read = true;
  windows.postMessage(null);
  emit("inbox");
}

let latestReading = 0;

async function readConversations() {
  const turn = ++latestReading;
  const ofSide = (side) => api.get(`${UNREAD_CONVERSATIONS}&as=${side}`);
  const sides = new Set(session.user ? [session.user.role, ...session.user.roles] : []);
  const pages = await Promise.all([...sides].map(ofSide)).catch(() => null);
  if (!pages || turn !== latestReading) return;
  const found = pages.flatMap((page) => page.results);
  if (JSON.stringify(found) === JSON.stringify(conversations)) return;
  conversations = found;
  emit("inbox");
  emit("conversations");
}

function receive(item, { quietly = false } = {}) {
  const earlier = known.get(item.id);
  if (earlier) return void (earlier.read ||= item.read);
  known.set(item.id, item);
  emit("inbox");
  if (!quietly) announce(describe(item));
}

function receiveMessage({ bidId, text }) {
  const href = `#/bids/${bidId}`;
  announce({ title: t("New message"), detail: text, href, isMessage: true });
}

function announce(news) {
  if (burst.push(news) > 1) return;
  setTimeout(() => {
    const all = burst;
    burst = [];
    if (!all.length) return;
    emit("news");
    if (all.some((each) => each.isMessage)) readConversations();
    const unseen = all.filter((each) => !(each.isMessage && each.href === location.hash));
    for (const { title, detail, href } of unseen.slice(-TOASTS_A_BURST))
      toast(title, { detail, href });
  }, BURST_MS);
}
