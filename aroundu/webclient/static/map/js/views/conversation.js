// The messages on one bid, between its worker and the job's client.

import * as api from "../api.js";
import * as format from "../format.js";
import { markMessagesRead } from "../inbox.js";
import { t, tc, tn } from "../language.js";
import { keepFresh } from "../live.js";
import { reveal } from "../map/map.js";
import { showJobs } from "../map/markers.js";
import { session, turnTo } from "../session.js";
import { priceOf, standingOf, stateOfBid } from "../standing.js";
import { el, heading, words } from "../ui/dom.js";
import { backLink, namedPrice, personLink, stateBadge } from "../ui/hire-parts.js";
import { decisionsInForce, takenDown } from "../ui/moderation.js";
import { gallery, photoAlts } from "../ui/photos.js";
import { empty, region } from "../ui/states.js";
import { composerOf } from "./composer.js";
import { reportButton, reportPhoto } from "./reporting.js";

const AT_END_PX = 80;

export const conversationLink = ({ id, unreadMessages }) =>
  el(
    "a.button",
    {
      href: `#/bids/${id}`,
      "aria-label":
        unreadMessages > 0 &&
        tn("Messages, {count} unread", "Messages, {count} unread", unreadMessages),
    },
    t("Messages"),
    unreadMessages > 0 && el("span.unread", unreadMessages > 99 ? "99+" : unreadMessages),
  );

export function conversationView(signal, id) {
  const path = `/bids/${id}/messages`;
  // Lines are never drawn afresh, so that a screen reader reads out the new ones alone.
  const log = el("div.messages", { role: "log", "aria-label": t("Conversation") });
  const nothing = el(
    "p.aside",
    t("No messages yet. Only the two of you see what is written here."),
  );
  const composer = composerOf(signal, id, () => view.refresh().then(toEnd));
  const view = region(signal, load, render);
  let newest = 0;

  async function load() {
    const bid = await api.find(`/bids/${id}`);
    const isGone = !bid || bid.deletedJobTitle;
    const [job, messages, decisions] = await Promise.all([
      !isGone && api.get(`/jobs/${bid.jobId}`),
      since(newest),
      decisionsInForce(),
    ]);
    if (job && turnTo(job.myParty ?? "WORKER", signal)) return {};
    // If this fails they stay unread, and the next reading tries again.
    const upTo = messages?.[0]?.id ?? newest;
    if ((bid?.unreadMessages ?? messages?.length) && upTo && !document.hidden)
      markMessagesRead(id, upTo).catch(() => {});
    return { bid, job, messages, decisions };
  }

  const firstPage = (known) => `${path}?size=${known ? 20 : 100}`;

  async function since(known, page = firstPage(known)) {
    const found = await api.find(page);
    if (!found) return null;
    const { results, next } = found;
    if (page === firstPage(known)) dropMissing(log, known, found);
    const fresh = results.filter((message) => message.id > known);
    const isAll = !next || fresh.length < results.length;
    return isAll ? fresh : [...fresh, ...(await since(known, api.pathOf(next)))];
  }

  const scroller = () => document.getElementById("view");
  const toEnd = () => signal.aborted || (scroller().scrollTop = scroller().scrollHeight);

  function render({ bid, job, messages, decisions }) {
    if (!messages)
      return empty("search", t("This conversation is gone"), t("Its job may have been deleted."));
    const other = job && (session.isWorker ? job.client : bid.worker);
    const { scrollHeight, scrollTop, clientHeight } = scroller();
    if (!newest || scrollHeight - scrollTop - clientHeight < AT_END_PX) queueMicrotask(toEnd);
    if (job && !log.isConnected) reveal(job.location);
    showJobs(job ? [{ ...job, price: priceOf(job).price }] : []);
    log.append(...messages.toReversed().map((each) => line(each, other)));
    markTakenDown(log, decisions);
    newest = messages[0]?.id ?? newest;
    composer.allow(Boolean(bid?.canMessage));
    if (!job) return [deletedHeader(bid), log, composer.element];
    return [
      el(
        "header.conversation",
        backLink(`#/jobs/${job.id}`, el("bdi", job.title)),
        el(
          "div.spread",
          el(
            "div",
            heading(other ? personLink(other) : t("The client")),
            stateBadge(session.isWorker ? standingOf(job, bid) : stateOfBid(job, bid)),
          ),
          namedPrice({ price: bid.price, name: session.isWorker ? t("Your bid") : t("Their bid") }),
        ),
      ),
      !newest && nothing,
      log,
      composer.element,
    ];
  }

  view.element.classList.add("talk");
  keepFresh(signal, view.refresh);
  return view.element;
}

const deletedHeader = (bid) =>
  el(
    "header.conversation",
    session.isWorker ? backLink("#/work", t("My work")) : backLink("#/", t("My jobs")),
    el(
      "div.spread",
      heading(bid?.deletedJobTitle ?? t("A deleted job")),
      bid && namedPrice({ price: bid.price, name: t("Your bid") }),
    ),
    el("p.aside", t("This job was deleted. Its messages can be read and reported for 90 days.")),
  );

/** Takes away the lines, up to `known`, that the newest page has lost: staff took them down. */
function dropMissing(log, known, { results, next }) {
  const ids = results.map((message) => message.id);
  for (const each of [...log.children]) {
    const id = Number(each.dataset.id);
    if (id <= known && (!next || id > ids.at(-1)) && !ids.includes(id)) each.remove();
  }
}

/** Their sender still has them. A message goes with its photo. */
function markTakenDown(log, decisions) {
  for (const each of log.querySelectorAll(".own")) {
    const ids = { MESSAGE: [each.dataset.id], PHOTO: each.dataset.photos.split(",") };
    const isDown = decisions.some(({ kind, targetId }) => ids[kind]?.includes(String(targetId)));
    const note = each.querySelector(".warning");
    if (!isDown) note?.remove();
    else if (!note) each.append(takenDown("MESSAGE"));
  }
}

function line({ id, senderId, text, photos, createdAt }, other) {
  const otherName = other?.name ?? (session.isWorker ? t("The client") : t("The worker"));
  const theirAlt = other ? photoAlts.from(other.name) : photoAlts.received;
  const isOwn = senderId === session.user.id;
  return el(
    isOwn ? "div.message.own" : "div.message",
    { "data-id": id, "data-photos": photos.map((photo) => photo.id).join() },
    gallery(photos, isOwn ? photoAlts.sent : theirAlt, !isOwn && reportPhoto),
    text ? words("p.description", text) : null,
    el(
      "small",
      el("bdi", isOwn ? tc("who wrote a message", "You") : otherName),
      " · ",
      el("bdi", format.moment(createdAt)),
      !isOwn && reportButton("message", id, tc("button", "Report")),
    ),
  );
}
