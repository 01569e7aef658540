// Asking for a new price or start, and answering when the other party does.

import * as api from "../api.js";
import { count, moment, money } from "../format.js";
import { session } from "../session.js";
import { otherName } from "../standing.js";
import { amountOf, timeOf } from "../typed.js";
import { askingButton } from "../ui/dialog.js";
import { el, say } from "../ui/dom.js";
import { amountInput, field, input, textarea } from "../ui/forms.js";
import { quoted } from "../ui/hire-parts.js";

/** One of the steps of `job-steps.js`. */
export const proposeChange = ({ job, name, price }) => {
  const { amount, currency } = job.agreedPrice;
  return {
    label: "Propose a change",
    title: say`Ask ${name} for a new price or start?`,
    body: [
      field(`Price in ${currency}`, amountInput(amount), `For the whole job. It is now ${price}.`),
      field(
        "New start (optional)",
        input("startsAt", { type: "datetime-local" }),
        job.startsAt ? `It is now ${moment(job.startsAt)}.` : "No start is agreed.",
      ),
      field(
        "Reason (optional)",
        textarea("reason", { maxlength: 1000 }),
        "Nothing changes unless they accept.",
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
  accept: ["Accept", "Agree to this change?", "primary"],
  decline: ["Decline", "Turn down this change?", "plain"],
  withdraw: ["Withdraw", "Take back your change?", "plain"],
};

export function pendingChange(job, reload) {
  const change = job.pendingChange;
  if (!change) return null;
  const isOwn = change.by === session.side;
  const asks = isOwn ? "You ask" : say`${otherName(job)} asks`;

  function button(action) {
    const [label, title, style] = ANSWERS[action];
    const question = () => ({
      title,
      body: action === "accept" ? terms(job) : "The price and the start stay as agreed.",
      submit: () => api.post(`/changes/${change.id}/${action}`).then(reload),
      wasDone: async () => (await api.get(`/jobs/${job.id}`)).pendingChange?.id !== change.id,
    });
    return askingButton(label, question, { style });
  }

  return el(
    "section.turn",
    { "data-tone": isOwn ? "waiting" : "mine", "aria-label": "Proposed change" },
    el("h3", asks, " for a change"),
    terms(job),
    quoted("The reason given", change.reason),
    job.autoCompleteAt && change.price && el("p", ifUnanswered(job)),
    el("div.actions", change.allowedActions.map(button)),
  );
}

function terms({ pendingChange: { price, hours, startsAt }, agreedPrice }) {
  const worked = hours ? ` for ${count(hours, "hour")}` : "";
  return [
    price && el("p", say`New price: ${money(price)}${worked}, in place of ${money(agreedPrice)}.`),
    startsAt && el("p", say`New start: ${moment(startsAt)}.`),
  ];
}

/** What completing the job now would come to. */
export function finalPrice({ pendingChange: change, agreedPrice, finishedAt }) {
  const isCut = change?.by === "WORKER" && Number(change.price?.amount) < Number(agreedPrice.amount);
  return isCut && finishedAt && change.createdAt >= finishedAt ? change.price : agreedPrice;
}

const ifUnanswered = (job) => say`With no answer, the job completes at ${money(finalPrice(job))}.`;
