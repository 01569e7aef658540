// An open job in a list, and the badges that lists and the job's own view share.

import * as format from "../format.js";
import { isNewMatch } from "../inbox.js";
import { language, t, tc, tn } from "../language.js";
import { isNewToMe } from "../last-look.js";
import { preview } from "../map/markers.js";
import { URGENCIES } from "../wording.js";
import { el, words } from "./dom.js";
import { cardPhoto } from "./photos.js";

export const badge = (code, label) => el("span.badge", { "data-code": code }, label);
export const urgencyBadge = ({ urgency }) =>
  urgency !== "NORMAL" && badge(urgency, URGENCIES[urgency]);
export const privacyBadges = ({ visibility, isOutline, isInvited, status }) => [
  visibility === "PRIVATE" && !isOutline && badge("PRIVATE", tc("of a job", "Private")),
  isInvited && status === "OPEN_FOR_BIDS" && badge("NEW", t("You are invited")),
];
export const skillTags = (skills) => skills.map(({ name }) => words("span.tag", name));
export const price = (money) => el("bdi.price", format.money(money));
export const priceOrOffers = (money) =>
  format.isNamed(money) ? price(money) : el("span.price.unnamed", t("Open to offers"));
/** Each item is isolated, and the dot between two lies outside both, whichever way they run. */
export const facts = (...items) =>
  el(
    "p.facts",
    items
      .filter(Boolean)
      .map((each) =>
        el("span", el("bdi", { dir: Array.isArray(each) && language.direction }, each)),
      ),
  );

export const bidCount = (job) =>
  job.bidCount ? tn("{count} bid", "{count} bids", job.bidCount) : t("no bids yet");

export const placeFacts = ({ address, city, distanceKm }) =>
  facts(address, city, Number.isFinite(distanceKm) && format.distance(distanceKm));

export const jobList = (jobs) =>
  el(
    "ul.cards",
    jobs.map((job) => el("li", jobCard(job))),
  );

function jobCard(job) {
  const on = () => preview(job);
  const off = () => preview(null);
  return el(
    "a.card",
    { href: `#/jobs/${job.id}`, onmouseenter: on, onfocus: on, onmouseleave: off, onblur: off },
    cardPhoto(job),
    el("div.spread", words("h3", job.title), priceOrOffers(job.price)),
    facts(
      Number.isFinite(job.distanceKm) ? format.distance(job.distanceKm) : job.location.city,
      format.trip(job),
      format.hourly(job),
      job.startsAt
        ? t("starts {time}", { time: format.moment(job.startsAt) })
        : format.ago(job.createdAt),
      bidCount(job),
      job.myBid?.status === "PENDING" &&
        t("your bid is {price}", { price: format.money(job.myBid.price) }),
    ),
    el(
      "div.tags",
      (isNewMatch(job.id) || isNewToMe(job)) &&
        badge("NEW", tc("of a job or a notification", "New")),
      privacyBadges(job),
      urgencyBadge(job),
      skillTags(job.skills),
    ),
  );
}
