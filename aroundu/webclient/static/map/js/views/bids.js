// The bids on a client's job. Oldest first, so that a new one never moves another.

import * as api from "../api.js";
import { config } from "../config.js";
import { ago, hourly, hours, minutes, money } from "../format.js";
import { t, tc, tx } from "../language.js";
import { isLiveBid, OPEN, stateOfBid } from "../standing.js";
import { facts, price } from "../ui/cards.js";
import { askingButton } from "../ui/dialog.js";
import { el, words } from "../ui/dom.js";
import { field, select } from "../ui/forms.js";
import { personLink, quoted, record, stateBadge } from "../ui/hire-parts.js";
import { avatar } from "../ui/photos.js";
import { conversationLink } from "./conversation.js";
import { reportButton } from "./reporting.js";

// A Map, as an object would put the numbers first.
const TIMES_TO_CONFIRM = new Map([
  ["", t("{duration}, as usual", { duration: hours(config.hoursToConfirm) })],
  ["15", minutes(15)],
  ["60", hours(1)],
  ["240", hours(4)],
]);

const hasWords = (bid) =>
  Boolean(bid.message || (bid.endedBecause === "WORKER_LEFT" && bid.cancelReason));

/** Gives the function that draws the section. */
export function bidList(reload) {
  const firstSeen = new Map();

  function card(job, bid) {
    if (!firstSeen.has(bid.id)) firstSeen.set(bid.id, money(bid.price));
    const was = firstSeen.get(bid.id) !== money(bid.price) && firstSeen.get(bid.id);
    const can = (name) => bid.allowedActions.includes(name);
    const button = (label, question, style) =>
      askingButton(label, () => question({ job, bid, was, reload }), {
        style,
        key: `${question.name}:${bid.id}`,
      });
    return el(
      isLiveBid(bid) ? "li.card.bid" : "li.card.bid.ended",
      el(
        "div.spread",
        el("h4", avatar(bid.worker), personLink(bid.worker)),
        el(
          "span",
          was && el("small.was", tx("was {price}", { price: was }), " "),
          price(bid.price),
        ),
      ),
      bid.hourlyRate && facts(hourly({ ...job, ...bid })),
      record(bid.worker),
      bid.message ? words("p.description", bid.message) : null,
      el(
        "small",
        bid.jobChanged
          ? t("Bid {ago}, before you changed the job", { ago: ago(bid.createdAt) })
          : tc("when a bid was made", "Bid {ago}", { ago: ago(bid.createdAt) }),
      ),
      bid.endedBecause === "WORKER_LEFT" && quoted(t("Their reason"), bid.cancelReason),
      el(
        "div.actions",
        can("accept")
          ? button(t("Hire for {price}", { price: money(bid.price) }), hire, "primary")
          : el("div.outcome", stateBadge(stateOfBid(job, bid))),
        conversationLink(bid),
        can("reject") && button(tc("button", "Reject"), reject),
        hasWords(bid) && reportButton("bid", bid.id),
      ),
    );
  }

  return (job, bids) => [
    el("h3.section", t("Bids")),
    bids.length
      ? el(
          "ul.cards",
          bids.toReversed().map((bid) => card(job, bid)),
        )
      : el(
          "p.aside",
          job.status === OPEN
            ? t("No bids yet. They appear here as they come.")
            : t("There were no bids."),
        ),
  ];
}

function hire({ job, bid, was, reload }) {
  const [name, amount] = [bid.worker.name, money(bid.price)];

  async function submit({ confirmWithinMinutes }) {
    // With the price in the question, so that a bid which has changed since is refused.
    const acceptance = {
      price: bid.price,
      confirmWithinMinutes: Number(confirmWithinMinutes) || null,
    };
    await api.post(api.asSeen(`/bids/${bid.id}/accept`, job), acceptance);
    await reload();
  }

  return {
    title: tx("Hire {name} for {price}?", { name, price: amount }),
    body: [
      was &&
        el(
          "p.warning",
          tx("They have just changed their price from {oldPrice} to {price}.", {
            oldPrice: was,
            price: amount,
          }),
        ),
      bid.hourlyRate &&
        el(
          "p",
          tx("That is {hours} at {price} an hour.", {
            hours: hours(bid.hours ?? job.hours),
            price: money(bid.hourlyRate),
          }),
        ),
      !job.openToOffers &&
        money(job.price) !== amount &&
        el("p", tx("Your budget was {price}.", { price: money(job.price) })),
      t("They are hired once they confirm. Until then you can take this back."),
      field(
        t("Time to confirm"),
        select("confirmWithinMinutes", TIMES_TO_CONFIRM),
        job.startsAt ? t("At most half of the time until the job starts.") : null,
      ),
    ],
    submit,
    wasDone: () => hasStatus(bid, "SELECTED"),
  };
}

export const hasStatus = async ({ id }, status) => (await api.get(`/bids/${id}`)).status === status;

const reject = ({ job, bid, reload }) => ({
  title: tx("Reject the bid of {price} from {name}?", {
    price: money(bid.price),
    name: bid.worker.name,
  }),
  body: t("They are told, and may bid again."),
  style: "danger",
  async submit() {
    await api.post(api.asSeen(`/bids/${bid.id}/reject`, job), { price: bid.price });
    await reload();
  },
  wasDone: () => hasStatus(bid, "REJECTED"),
});
