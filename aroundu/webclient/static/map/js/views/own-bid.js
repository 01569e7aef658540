// A worker's own bids on a job, and the form to make one.

import * as api from "../api.js";
import { ago, money } from "../format.js";
import { ending, isLiveBid, OPEN, otherName } from "../standing.js";
import { price } from "../ui/cards.js";
import { ask, askingButton } from "../ui/dialog.js";
import { el, say, words } from "../ui/dom.js";
import { actionButton, amountInput, field, form, textarea } from "../ui/forms.js";
import { stateBadge } from "../ui/hire-parts.js";
import { toast } from "../ui/toasts.js";
import { conversationLink } from "./conversation.js";

const offerFields = ({ amount, currency }, message) => [
  field(`Your price (${currency})`, amountInput(amount && Number(amount))),
  field("Message (optional)", textarea("message", { maxlength: 1000 }, message)),
];

/** Gives the function that draws the section. */
export function ownBidSection(reload) {
  // Kept across redraws, so that news does not disturb typing.
  let open = null;

  function bidForm(job) {
    const { currency } = job.price;
    if (open?.currency === currency) return open.element;

    async function submit({ "price.amount": amount, message }) {
      const bid = await api.post(`/jobs/${job.id}/bids`, { price: { amount, currency }, message });
      toast(`Your bid of ${money(bid.price)} is placed`);
      await reload();
    }

    // A sum that was meant in one currency is never offered in another.
    const element = form(
      { submit, label: "Place bid", draft: `bid:${job.id}:${currency}` },
      open && el("p.warning", `The job is now priced in ${currency}. Give your price again.`),
      offerFields(open ? { currency } : job.price, open?.element.elements.message.value),
    );
    open = { currency, element };
    return element;
  }

  return (job, bids) => {
    const mayBid = job.allowedActions.includes("bid");
    if (!mayBid) open = null;
    const isBlocked = job.status === OPEN && !mayBid && !isLiveBid(job.myBid);
    return [
      bids.length > 0 && [
        el("h3.section", bids.length > 1 ? "Your bids" : "Your bid"),
        el(
          "ul.cards",
          bids.map((bid) => card(job, bid, reload)),
        ),
      ],
      mayBid && [el("h3.section", bids.length ? "Bid again" : "Your bid"), bidForm(job)],
      isBlocked && el("p.aside", "You cannot bid, because one of you has blocked the other."),
    ];
  };
}

function card(job, bid, reload) {
  const can = (name) => bid.allowedActions.includes(name);
  const save = (changes) => api.patch(`/bids/${bid.id}`, changes).then(reload);
  const isOutdated = bid.jobChanged && bid.status === "PENDING";

  const change = () =>
    ask({
      title: "Change your bid",
      body: offerFields(bid.price, bid.message),
      label: "Save bid",
      backLabel: "Cancel",
      submit: (_, { "price.amount": amount, message }) =>
        save({ price: amount && { ...bid.price, amount }, message }),
    });

  const withdraw = () => ({
    title: say`Withdraw your bid of ${money(bid.price)} to ${otherName(job)}?`,
    body: "You can bid again while the job is open.",
    style: "danger",
    submit: () => api.post(`/bids/${bid.id}/withdraw`).then(reload),
  });

  return el(
    isLiveBid(bid) ? "li.card.bid" : "li.card.bid.ended",
    el("div.spread", el("small", `Bid ${ago(bid.createdAt)}`), price(bid.price)),
    bid.message ? words("p.description", bid.message) : null,
    isOutdated &&
      el(
        "div.warning.spread.centred",
        el("p", "The client changed the job after you bid."),
        can("edit") && actionButton("Keep my bid", () => save({})),
      ),
    // An accepted bid is answered at the top of the page.
    bid.status !== "SELECTED" &&
      el(
        "div.actions",
        !isLiveBid(bid) && el("div.outcome", stateBadge({ tone: "over", label: ending(bid) })),
        conversationLink(bid),
        can("edit") && el("button.plain", { type: "button", onclick: change }, "Change bid"),
        can("withdraw") && askingButton("Withdraw", withdraw),
      ),
  );
}
