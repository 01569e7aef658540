// What the screens of a hire share: prices with their names, deadlines, and people's records.

import * as format from "../format.js";
import { t, tc, tn } from "../language.js";
import { facts, priceOrOffers } from "./cards.js";
import { el, words } from "./dom.js";
import { icon } from "./icons.js";

const MINUTE = 60_000;

export const namedPrice = ({ price: amount, name }) =>
  el("div.named-price", priceOrOffers(amount), format.isNamed(amount) && el("small", name));

export const stateBadge = ({ tone, label }) => el("span.badge", { "data-tone": tone }, label);

export const unreadBadge = (number) =>
  number > 0 &&
  el(
    "span.badge",
    { "data-code": "NEW" },
    tn("{count} new message", "{count} new messages", number),
  );

export const backLink = (href, label) => el("a.back", { href }, icon("back"), label);

export const personLink = ({ id, name }) => el("a", { href: `#/users/${id}` }, el("bdi", name));

export const quoted = (intro, text) =>
  text ? el("div.quoted", el("small", intro), words("p.description", text)) : null;

/** `sentence(time)` words it, as in "Pay by {time}". */
export function deadline([sentence, time] = []) {
  if (!time) return null;
  const moment = el("time", { datetime: time }, format.moment(time));
  return el("p.deadline", sentence(moment), timeLeft(time));
}

/** Rounded down, so that nobody counts on time that they do not have. */
function timeLeft(time) {
  const minutes = Math.floor((new Date(time) - Date.now()) / MINUTE);
  if (minutes < 1) return null;
  const [unit, length] =
    minutes < 120 ? ["minute", 1] : minutes < 2880 ? ["hour", 60] : ["day", 1440];
  return [" ", el("span.left", `(${format.fromNow(Math.floor(minutes / length), unit)})`)];
}

export const average = (rating) => `★ ${format.decimal(rating.average, 1)}`;

/** Rounded down, so that only a spotless record reads 100%. */
export const percent = (rate) =>
  format.number(Math.floor(rate * 100 + 1e-9) / 100, { style: "percent" });

export const record = ({ rating, completedJobs, completionRate }) =>
  facts(
    rating.count
      ? tn("{stars} ({count} review)", "{stars} ({count} reviews)", rating.count, {
          stars: average(rating),
        })
      : t("No reviews yet"),
    tn("{count} job done", "{count} jobs done", completedJobs),
    completionRate !== null &&
      tc("share of hires that were completed", "{percent} completion", {
        percent: percent(completionRate),
      }),
  );

const HIRES = {
  none: t("no completed hires"),
  few: t("a few completed hires"),
  many: t("many completed hires"),
};

export const clientStanding = ({ rating, hires }) =>
  facts(
    rating ? t("About ★ {rating}", { rating: format.number(rating) }) : t("No reviews yet"),
    HIRES[hires],
  );
