// Card payments: a job's money, the way to Stripe's pages, and the user's own list.

import * as api from "../api.js";
import { config } from "../config.js";
import { day, moment, money } from "../format.js";
import { keepFresh } from "../live.js";
import { session } from "../session.js";
import { amountOf } from "../typed.js";
import { askingButton } from "../ui/dialog.js";
import { el, heading, say } from "../ui/dom.js";
import { actionButton, amountInput, field } from "../ui/forms.js";
import { backLink, stateBadge } from "../ui/hire-parts.js";
import { empty, pagedRegion, region } from "../ui/states.js";

const STATES = {
  NOT_DUE: { tone: "waiting", label: "Not due yet" },
  DUE: { tone: "mine", label: "Due" },
  PAID: { tone: "waiting", label: "Paid, and held" },
  SETTLING: { tone: "waiting", label: "On its way" },
  PAID_OUT: { tone: "done", label: "Paid out" },
  REFUNDED: { tone: "over", label: "Refunded" },
  CHARGED_BACK: { tone: "over", label: "Charged back" },
  VOID: { tone: "over", label: "Never paid" },
};
const SUMS = {
  due: "Due",
  paid: "Paid",
  tips: "Of that, tips",
  refunded: "Refunded",
  commission: "Commission",
  paidOut: "To the worker",
};
const EARNINGS = {
  paidOut: "Paid to you",
  tips: "Of that, tips",
  commission: "Commission",
  held: "Held for your jobs",
};

const goTo = async (path, body) => location.assign((await api.post(path, body)).url);
const state = ({ status }) => stateBadge(STATES[status] ?? { tone: "waiting", label: status });

const sums = (names, values) =>
  el(
    "dl.sums",
    Object.entries(names).map(
      ([key, name]) =>
        Number(values[key].amount) > 0 && [el("dt", name), el("dd", el("bdi", money(values[key])))],
    ),
  );

export function paymentSection(job) {
  if (job.paymentMethod !== "CARD") return null;
  const can = (action) => job.allowedActions.includes(action);
  const { payment } = job;
  const needsPayouts = session.isWorker && job.acceptedPrice && !can("confirm");
  const buttons = [
    can("pay") &&
      actionButton(`Pay ${money(payment.due)}`, () => goTo(`/jobs/${job.id}/pay`), {
        style: "primary",
      }),
    can("tip") && askingButton("Leave a tip", () => tipQuestion(job)),
    needsPayouts && el("a.button", { href: "#/payments" }, "Set up payouts"),
  ].filter(Boolean);
  return el(
    "section.payment",
    { "aria-label": "Payment" },
    el("div.spread.centred", el("h3", "Payment by card"), payment && state(payment)),
    payment && sums(SUMS, payment),
    el("p.aside", explanation(job)),
    buttons.length > 0 && el("div.actions", buttons),
  );
}

function explanation({ payment, status }) {
  if (payment?.payFrom) return say`It can be paid from ${day(payment.payFrom)}.`;
  if (payment?.status === "DUE" && payment.payBy)
    return status === "READY_TO_START"
      ? "Unless it is paid in time, the job is cancelled."
      : say`It is due by ${moment(payment.payBy)}.`;
  if (payment?.status === "PAID")
    return "It goes to the worker when the job is complete, or back if the hire ends sooner.";
  if (payment && payment.status !== "NOT_DUE")
    return Number(payment.refunded.amount) > 0 && "A refund can take 10 days to reach the card.";
  return session.isWorker
    ? `The client pays before you start. You get it on completion, less ${config.commission}%.`
    : "You pay once a worker has confirmed. The money is held until the job is complete.";
}

const tipQuestion = (job) => ({
  title: say`Tip ${job.worker.name}?`,
  body: field(`Tip, in ${job.price.currency}`, amountInput(), "All of it goes to them."),
  label: "Pay tip",
  submit: (values) =>
    goTo(`/jobs/${job.id}/tip`, { amount: amountOf(values["price.amount"], job.price.currency) }),
});

export function paymentsView(signal) {
  const payouts = session.isWorker && region(signal, () => api.get("/me/payouts"), showPayouts);
  const list = pagedRegion(signal, {
    path: () => "/me/payments",
    render: ({ results }) =>
      results.length
        ? el("ul.cards", results.map(card))
        : empty("search", "No card payments yet", "Each hire that is paid by card is listed here."),
  });
  keepFresh(signal, () => [payouts && payouts.refresh(), list.refresh()]);
  return [
    backLink("#/account", "Your account"),
    heading("Payments"),
    payouts && payouts.element,
    list.element,
  ];
}

function showPayouts({ canBePaid, hasAccount, earnings }) {
  const [text, label] = canBePaid
    ? ["You can be paid for card jobs.", "Change your details"]
    : hasAccount
      ? ["Stripe has yet to accept your details. This updates when it has.", "Continue at Stripe"]
      : ["To take card jobs, tell Stripe who you are and where to pay you.", "Set up payouts"];
  return el(
    "section.payment",
    { "aria-label": "Payouts" },
    el("h3", "Payouts"),
    el("p", text),
    earnings.map((each) => sums(EARNINGS, each)),
    el(
      "div.actions",
      actionButton(label, () => goTo("/me/payouts"), { style: canBePaid ? "plain" : "primary" }),
    ),
  );
}

const card = (payment) =>
  el(
    "li",
    el(
      "a.card",
      { href: `#/jobs/${payment.jobId}`, "data-key": payment.id },
      el("div.spread", el("h3", `Job ${payment.jobId}`), state(payment)),
      sums(SUMS, payment),
      el("small", day(payment.createdAt)),
    ),
  );
