// A worker's own bids on a job, and the form to make one.

import * as api from "../api.js";
import { ago, hourly, hours as hoursText, isNamed, money } from "../format.js";
import { t, tc, tx } from "../language.js";
import { session } from "../session.js";
import { ending, isLiveBid, OPEN, otherName } from "../standing.js";
import { amountOf } from "../typed.js";
import { facts, price } from "../ui/cards.js";
import { ask, askingButton } from "../ui/dialog.js";
import { el, words } from "../ui/dom.js";
import { dropDraft } from "../ui/drafts.js";
import { actionButton, amountInput, field, form, textarea } from "../ui/forms.js";
import { stateBadge } from "../ui/hire-parts.js";
import { rateBox } from "../ui/rate-box.js";
import { toast } from "../ui/toasts.js";
import { hasStatus } from "./bids.js";
import { conversationLink } from "./conversation.js";

// A bid of this many times the budget, or this small a part of it, may be a slip.
const FAR = 3;

function offerFields({ hours }, offer, message) {
  const { currency } = offer;
  const total = amountInput(isNamed(offer) ? offer.amount : undefined);
  const rate = hours && rateBox(total, { hours: () => hours, currency: () => currency });
  // By then the form has put in any draft.
  if (rate) queueMicrotask(rate.follow);
  return [
    rate
      ? el(
          "div.row",
          field(t("For {hours} ({currency})", { hours: hoursText(hours), currency }), total),
          field(t("For one hour"), rate.box),
        )
      : field(t("Your price ({currency})", { currency }), total),
    field(t("Message (optional)"), textarea("message", { maxlength: 1000 }, message)),
  ];
}

const basisOf = ({ price, hours }) => [price.currency, hours].join();

const newBasis = ({ price: { currency }, hours }) =>
  hours
    ? t("The job is now priced in {currency}, for {hours}. Give your price again.", {
        currency,
        hours: hoursText(hours),
      })
    : t("The job is now priced in {currency}. Give your price again.", { currency });

/** Asks about a bid that may not be meant. On a no it throws an error with nothing to show. */
async function requireMeant(job, offer, { hasChanged = false } = {}) {
  const ratio = offer.amount / job.price.amount;
  const isFar = ratio > 0 && Number.isFinite(ratio) && (ratio >= FAR || ratio <= 1 / FAR);
  if (!isFar && !hasChanged) return;
  const isMeant = await ask({
    // Translators: asks whether to make a bid of this sum.
    title: tx("Bid {price}?", { price: money(offer) }),
    body: [
      hasChanged && el("p.warning", t("The job has changed since you opened it.")),
      !job.openToOffers &&
        el("p", tx("The client's budget is {price}.", { price: money(job.price) })),
    ],
    label: t("Yes, bid"),
  });
  if (!isMeant) throw new api.ApiError(400, []);
}

/** Gives the function that draws the section. */
export function ownBidSection(reload) {
  // Kept across redraws, so that news does not disturb typing.
  let open = null;
  let shown = null;

  function bidForm(job) {
    shown = job;
    const { currency } = job.price;
    const basis = basisOf(job);
    if (open?.basis === basis) return open.element;

    async function submit({ "price.amount": typed, message }) {
      const [seen, offer] = [shown, { amount: amountOf(typed, currency), currency }];
      await requireMeant(seen, offer, { hasChanged: seen.revision !== job.revision });
      const path = api.asSeen(`/jobs/${job.id}/bids`, seen);
      const bid = await api.create(path, { price: offer, message });
      toast(t("Your bid of {price} is placed", { price: money(bid.price) }));
      await reload();
    }

    // A sum that was meant in one currency, or for some hours, is never offered for others.
    const element = form(
      { submit, label: t("Place bid"), draft: `bid:${job.id}:${basis}` },
      open && el("p.warning", newBasis(job)),
      offerFields(job, open ? { currency } : job.price, open?.element.elements.message.value),
    );
    open = { basis, element };
    return element;
  }

  return (job, bids) => {
    const mayBid = job.allowedActions.includes("bid");
    if (!mayBid) open = null;
    // The bid is there, so a later one must not be taken for a repeat of it.
    if (isLiveBid(job.myBid)) api.settle(`/jobs/${job.id}/bids`);
    const isBlocked = job.status === OPEN && !mayBid && !isLiveBid(job.myBid);
    return [
      bids.length > 0 && [
        el("h3.section", bids.length > 1 ? t("Your bids") : t("Your bid")),
        el(
          "ul.cards",
          bids.map((bid) => card(job, bid, reload)),
        ),
      ],
      mayBid && [el("h3.section", bids.length ? t("Bid again") : t("Your bid")), bidForm(job)],
      isBlocked && el("p.aside", t("You cannot bid, because one of you has blocked the other.")),
    ];
  };
}

function card(job, bid, reload) {
  const can = (name) => bid.allowedActions.includes(name);
  const save = (changes) => api.patch(api.asSeen(`/bids/${bid.id}`, job), changes).then(reload);
  const isOutdated = bid.jobChanged && bid.status === "PENDING";

  const draft = `change-bid:${bid.id}`;
  // Cancelling drops what was typed, but the end of a login does not.
  const change = () => askForChanges().then(() => session.user && dropDraft(draft));
  const askForChanges = () =>
    ask({
      title: t("Change your bid"),
      body: offerFields(job, bid.price, bid.message),
      label: t("Save bid"),
      backLabel: tc("button", "Cancel"),
      draft,
      async submit(_, { "price.amount": typed, message }) {
        const offer = typed && { ...bid.price, amount: amountOf(typed, bid.price.currency) };
        if (offer) await requireMeant(job, offer);
        await save({ price: offer, message });
      },
    });

  const withdraw = () => ({
    title: !job.client
      ? tx("Withdraw your bid of {price} to the client?", { price: money(bid.price) })
      : tx("Withdraw your bid of {price} to {name}?", {
          price: money(bid.price),
          name: otherName(job),
        }),
    body: t("You can bid again while the job is open."),
    style: "danger",
    submit: () => api.post(api.asSeen(`/bids/${bid.id}/withdraw`, job)).then(reload),
    wasDone: () => hasStatus(bid, "WITHDRAWN"),
  });

  return el(
    isLiveBid(bid) ? "li.card.bid" : "li.card.bid.ended",
    el(
      "div.spread",
      el("small", tc("when a bid was made", "Bid {ago}", { ago: ago(bid.createdAt) })),
      price(bid.price),
    ),
    bid.hourlyRate && facts(hourly({ ...job, ...bid })),
    bid.message ? words("p.description", bid.message) : null,
    isOutdated &&
      el(
        "div.warning.spread.centred",
        el("p", t("The client changed the job after you bid.")),
        can("edit") && actionButton(t("Keep my bid"), () => save({}), { commits: true }),
      ),
    // An accepted bid is answered at the top of the page.
    bid.status !== "SELECTED" &&
      el(
        "div.actions",
        !isLiveBid(bid) && el("div.outcome", stateBadge({ tone: "over", label: ending(bid) })),
        conversationLink(bid),
        can("edit") &&
          el(
            "button.plain",
            { type: "button", "aria-haspopup": "dialog", onclick: change },
            t("Change bid"),
          ),
        can("withdraw") && askingButton(tc("button", "Withdraw"), withdraw),
      ),
  );
}
