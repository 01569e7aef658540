// A job in a list, and the badges that lists and the job's own view share.

import * as format from "../format.js";
import { isNewMatch } from "../inbox.js";
import { highlight } from "../map/markers.js";
import { STATUSES, URGENCIES } from "../wording.js";
import { el, words } from "./dom.js";
import { icon } from "./icons.js";

export const badge = (code, label) => el("span.badge", { "data-code": code }, label);
export const statusBadge = ({ status }) => badge(status, STATUSES[status]);
export const urgencyBadge = ({ urgency }) =>
  urgency !== "NORMAL" && badge(urgency, URGENCIES[urgency]);
export const skillTags = (skills) => skills.map(({ name }) => words("span.tag", name));
export const price = (money) => el("bdi.price", format.money(money));
export const facts = (...items) =>
  el(
    "p.facts",
    items.filter(Boolean).map((each) => el("bdi", each)),
  );

export function jobList(jobs, { withStatus = false } = {}) {
  return el(
    "ul.cards",
    jobs.map((job) => el("li", jobCard(job, withStatus))),
  );
}

function jobCard(job, withStatus) {
  const on = () => highlight(job.id);
  const off = () => highlight(null);
  return el(
    "a.card",
    { href: `#/jobs/${job.id}`, onmouseenter: on, onfocus: on, onmouseleave: off, onblur: off },
    el("div.spread", words("h3", job.title), price(job.agreedPrice ?? job.price)),
    facts(
      Number.isFinite(job.distanceKm) ? format.distance(job.distanceKm) : job.location.city,
      format.ago(job.createdAt),
      job.status === "OPEN_FOR_BIDS" &&
        (job.bidCount ? format.count(job.bidCount, "bid") : "no bids yet"),
      job.myBid?.status === "PENDING" && `yours is ${format.money(job.myBid.price)}`,
    ),
    el(
      "div.tags",
      isNewMatch(job.id) && badge("NEW", "New"),
      withStatus && statusBadge(job),
      urgencyBadge(job),
      skillTags(job.skills),
    ),
  );
}

export function woltLink(link) {
  if (!link) return null;
  if (link.status === "PENDING") return el("span.wolt.pending", "Looking on Wolt…");
  if (!link.url?.startsWith("https://")) return el("span.wolt", "Not found on Wolt");
  const attributes = { href: link.url, target: "_blank", rel: "noopener noreferrer" };
  return el("a.wolt.found", attributes, "Order on Wolt", icon("link"));
}
