// Asking for a new price or start, and answering when the other party does.

import * as api from "../api.js";
import { hours, moment, money } from "../format.js";
import { t, tc, tx } from "../language.js";
import { session } from "../session.js";
import { otherName } from "../standing.js";
import { amountOf, timeOf } from "../typed.js";
import { askingButton } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { amountInput, field, input, textarea } from "../ui/forms.js";
import { quoted } from "../ui/hire-parts.js";

/** One of the steps of `job-steps.js`. */
export const proposeChange = ({ job, name, price }) => {
  const { amount, currency } = job.agreedPrice;
  return {
    label: t("Propose a change"),
    title: tx("Ask {name} for a new price or start?", { name }),
    body: [
      field(
        t("Price in {currency}", { currency }),
        amountInput(amount),
        t("For the whole job. It is now {price}.", { price }),
      ),
      field(
        t("New start (optional)"),
        input("startsAt", { type: "datetime-local" }),
        job.startsAt
          ? t("The start is now {time}.", { time: moment(job.startsAt) })
          : t("No start is agreed."),
      ),
      field(
        t("Reason (optional)"),
        textarea("reason", { maxlength: 1000 }),
        t("Nothing changes unless they accept."),
      ),
    ],
    isAside: true,
    send: (values) =>
      api.create(api.asSeen(`/jobs/${job.id}/changes`, job), {
        price: { amount: amountOf(values["price.amount"], currency), currency },
        startsAt: timeOf(values.startsAt, "startsAt"),
        reason: values.reason,
      }),
  };
};

const ANSWERS = {
  accept: [tc("button", "Accept"), t("Agree to this change?"), "primary"],
  decline: [tc("button", "Decline"), t("Turn down this change?"), "plain"],
  withdraw: [tc("button", "Withdraw"), t("Take back your change?"), "plain"],
};

export function pendingChange(job, reload) {
  const change = job.pendingChange;
  if (!change) return null;
  const isOwn = change.by === session.side;
  const asks = isOwn
    ? t("You ask for a change")
    : tx("{name} asks for a change", { name: otherName(job) });

  function button(action) {
    const [label, title, style] = ANSWERS[action];
    const question = () => ({
      title,
      body: action === "accept" ? terms(job) : t("The price and the start stay as agreed."),
      submit: () => api.post(`/changes/${change.id}/${action}`).then(reload),
      wasDone: async () => (await api.get(`/jobs/${job.id}`)).pendingChange?.id !== change.id,
    });
    return askingButton(label, question, { style });
  }

  return el(
    "section.turn",
    { "data-tone": isOwn ? "waiting" : "mine", "aria-label": t("Proposed change") },
    el("h3", asks),
    terms(job),
    quoted(t("The reason given"), change.reason),
    job.autoCompleteAt && change.price && el("p", ifUnanswered(job)),
    el("div.actions", change.allowedActions.map(button)),
  );
}

function terms({ pendingChange: { price, hours: worked, startsAt }, agreedPrice }) {
  const prices = price && { price: money(price), oldPrice: money(agreedPrice) };
  return [
    price &&
      el(
        "p",
        worked
          ? tx("New price: {price} for {hours}, in place of {oldPrice}.", {
              ...prices,
              hours: hours(worked),
            })
          : tx("New price: {price}, in place of {oldPrice}.", prices),
      ),
    startsAt && el("p", tx("New start: {time}.", { time: moment(startsAt) })),
  ];
}

/** What completing the job now would come to. */
export function finalPrice({ pendingChange: change, agreedPrice, finishedAt }) {
  const isCut =
    change?.by === "WORKER" && Number(change.price?.amount) < Number(agreedPrice.amount);
  return isCut && finishedAt && change.createdAt >= finishedAt ? change.price : agreedPrice;
}

const ifUnanswered = (job) =>
  tx("With no answer, the job completes at {price}.", { price: money(finalPrice(job)) });
