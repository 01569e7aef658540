// What the screens of a hire share: prices with their names, deadlines, and people's records.

import * as format from "../format.js";
import { facts, priceOrOffers } from "./cards.js";
import { el, words } from "./dom.js";
import { icon } from "./icons.js";

const relative = new Intl.RelativeTimeFormat("en");
const MINUTE = 60_000;

export const namedPrice = ({ price: amount, name }) =>
  el("div.named-price", priceOrOffers(amount), format.isNamed(amount) && el("small", name));

export const stateBadge = ({ tone, label }) => el("span.badge", { "data-tone": tone }, label);

export const unreadBadge = (number) =>
  number > 0 && el("span.badge", { "data-code": "NEW" }, format.count(number, "new message"));

export const backLink = (href, label) => el("a.back", { href }, icon("back"), label);

export const personLink = ({ id, name }) => el("a", { href: `#/users/${id}` }, el("bdi", name));

export const quoted = (intro, text) =>
  text ? el("div.quoted", el("small", intro), words("p.description", text)) : null;

export function deadline([name, time] = []) {
  if (!time) return null;
  const moment = el("time", { datetime: time }, el("bdi", format.moment(time)));
  return el("p.deadline", `${name} `, moment, timeLeft(time));
}

/** Rounded down, so that nobody counts on time that they do not have. */
function timeLeft(time) {
  const minutes = Math.floor((new Date(time) - Date.now()) / MINUTE);
  if (minutes < 1) return null;
  const [unit, length] =
    minutes < 120 ? ["minute", 1] : minutes < 2880 ? ["hour", 60] : ["day", 1440];
  return ` (${relative.format(Math.floor(minutes / length), unit)})`;
}

export const average = (rating) => `★ ${rating.average.toFixed(1)}`;

/** Rounded down, so that only a spotless record reads 100%. */
export const percent = (rate) => `${Math.floor(rate * 100 + 1e-9)}%`;

export const record = ({ rating, completedJobs, completionRate }) =>
  facts(
    rating.count
      ? `${average(rating)} (${format.count(rating.count, "review")})`
      : "No reviews yet",
    `${format.count(completedJobs, "job")} done`,
    completionRate !== null && `${percent(completionRate)} completion`,
  );

const HIRES = { none: "no completed hires", few: "a few completed hires", many: "many completed hires" };

export const clientStanding = ({ rating, hires }) =>
  facts(rating ? `About ★ ${rating}` : "No reviews yet", HIRES[hires]);
