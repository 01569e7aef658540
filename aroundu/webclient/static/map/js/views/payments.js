// Card payments: a job's money, the way to Stripe's pages, and the user's own list.

import * as api from "../api.js";
import { config } from "../config.js";
import { day, moment, money, number } from "../format.js";
import { t, tc, tx } from "../language.js";
import { keepFresh } from "../live.js";
import { session } from "../session.js";
import { amountOf } from "../typed.js";
import { askingButton } from "../ui/dialog.js";
import { el, heading } from "../ui/dom.js";
import { actionButton, amountInput, field } from "../ui/forms.js";
import { backLink, stateBadge } from "../ui/hire-parts.js";
import { empty, pagedRegion, region } from "../ui/states.js";

const STATES = {
  NOT_DUE: { tone: "waiting", label: t("Not due yet") },
  DUE: { tone: "mine", label: tc("of a payment", "Due") },
  PAID: { tone: "waiting", label: t("Paid, and held") },
  SETTLING: { tone: "waiting", label: tc("of a payment", "On its way") },
  PAID_OUT: { tone: "done", label: tc("of a payment", "Paid out") },
  REFUNDED: { tone: "over", label: tc("of a payment", "Refunded") },
  CHARGED_BACK: { tone: "over", label: tc("of a payment", "Charged back") },
  VOID: { tone: "over", label: t("Never paid") },
};
const SUMS = {
  due: tc("of a payment", "Due"),
  paid: tc("of a payment", "Paid"),
  tips: t("Of that, tips"),
  refunded: tc("of a payment", "Refunded"),
  commission: t("Commission"),
  paidOut: t("To the worker"),
};
const EARNINGS = {
  paidOut: t("Paid to you"),
  tips: t("Of that, tips"),
  commission: t("Commission"),
  held: t("Held for your jobs"),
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
      actionButton(
        t("Pay {price}", { price: money(payment.due) }),
        () => goTo(`/jobs/${job.id}/pay`),
        {
          style: "primary",
        },
      ),
    can("tip") && askingButton(t("Leave a tip"), () => tipQuestion(job)),
    needsPayouts && el("a.button.primary", { href: "#/payments" }, t("Set up payouts")),
  ].filter(Boolean);
  return el(
    "section.payment",
    { "aria-label": t("Payment") },
    el("div.spread.centred", el("h3", t("Payment by card")), payment && state(payment)),
    payment && sums(SUMS, payment),
    el("p.aside", explanation(job)),
    buttons.length > 0 && el("div.actions", buttons),
  );
}

function explanation({ payment, status }) {
  if (payment?.payFrom) return tx("It can be paid from {date}.", { date: day(payment.payFrom) });
  if (payment?.status === "DUE" && payment.payBy)
    return status === "READY_TO_START"
      ? t("Unless it is paid in time, the job is cancelled.")
      : tx("It is due by {time}.", { time: moment(payment.payBy) });
  if (payment?.status === "PAID")
    return t("It goes to the worker when the job is complete, or back if the hire ends sooner.");
  if (payment && payment.status !== "NOT_DUE")
    return Number(payment.refunded.amount) > 0 && t("A refund can take 10 days to reach the card.");
  return session.isWorker
    ? t("The client pays before you start. You get it on completion, less {percent}.", {
        percent: number(config.commission / 100, { style: "percent", maximumFractionDigits: 4 }),
      })
    : t("You pay once a worker has confirmed. The money is held until the job is complete.");
}

const tipQuestion = (job) => ({
  title: tx("Leave {name} a tip?", { name: job.worker.name }),
  body: field(
    t("Tip, in {currency}", { currency: job.price.currency }),
    amountInput(),
    t("All of it goes to them."),
  ),
  label: t("Pay tip"),
  submit: (values) =>
    goTo(`/jobs/${job.id}/tip`, { amount: amountOf(values["price.amount"], job.price.currency) }),
});

export function paymentsView(signal) {
  const payouts = session.isWorker && region(signal, readPayouts, showPayouts);
  const list = pagedRegion(signal, {
    path: () => "/me/payments",
    render: ({ results }) =>
      results.length
        ? el("ul.cards", results.map(card))
        : empty(
            "search",
            t("No card payments yet"),
            t("Each hire that is paid by card is listed here."),
          ),
  });
  keepFresh(signal, () => [payouts && payouts.refresh(), list.refresh()]);
  return [
    backLink("#/account", t("Your account")),
    heading(t("Payments")),
    payouts && payouts.element,
    list.element,
  ];
}

/** Stripe sends a new worker back here, and not to the job for which they went there. */
async function readPayouts() {
  const [payouts, chosen] = await Promise.all([
    api.get("/me/payouts"),
    api.get("/bids?as=WORKER&status=SELECTED&withJob=true"),
  ]);
  const toConfirm = chosen.results
    .map(({ job }) => job)
    .filter((job) => job?.paymentMethod === "CARD" && job.allowedActions.includes("confirm"));
  return { ...payouts, toConfirm };
}

const confirmLink = ({ id, title }) =>
  el("p", el("a", { href: `#/jobs/${id}` }, tx("You can now confirm “{title}”.", { title })));

function showPayouts({ canBePaid, hasAccount, earnings, toConfirm }) {
  const [text, label] = canBePaid
    ? [t("You can be paid for card jobs."), t("Change your details")]
    : hasAccount
      ? [
          t("Stripe has yet to accept your details. This updates when it has."),
          t("Continue at Stripe"),
        ]
      : [
          t("To take card jobs, tell Stripe who you are and where to pay you."),
          t("Set up payouts"),
        ];
  return el(
    "section.payment",
    { "aria-label": t("Payouts") },
    el("h3", t("Payouts")),
    el("p", text),
    toConfirm.map(confirmLink),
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
      el("div.spread", el("h3", t("Job {number}", { number: payment.jobId })), state(payment)),
      sums(SUMS, payment),
      el("small", day(payment.createdAt)),
    ),
  );
