// The hiring loop as the user sees it: how far a job has come, and the buttons that move it on.

import * as api from "../api.js";
import { hours, moment, money } from "../format.js";
import { t, tc, tn, tx } from "../language.js";
import { session } from "../session.js";
import { AWAITING, hirePrice, isParty, OPEN, otherName, standingOf } from "../standing.js";
import { hoursOf } from "../typed.js";
import { askingButton } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { field, hoursInput, textarea } from "../ui/forms.js";
import { deadline, quoted } from "../ui/hire-parts.js";
import { toast } from "../ui/toasts.js";
import { conversationLink } from "./conversation.js";
import { finalPrice, proposeChange } from "./hire-changes.js";
import { isNoShow } from "./hire-record.js";
import { hireAgainButton } from "./invitations.js";

const STEPS = {
  OPEN_FOR_BIDS: tc("stage of a job", "Posted"),
  [AWAITING]: tc("stage of a job", "Chosen"),
  READY_TO_START: tc("stage of a job", "Confirmed"),
  IN_PROGRESS: tc("stage of a job", "Started"),
  COMPLETED: tc("stage of a job", "Done"),
};

const reason = (label, help, required = false) =>
  field(label, textarea("reason", { maxlength: 1000, required }), help);

const dispute = ({ name, price }) => ({
  label: tc("button", "Dispute"),
  title: tx("Dispute this job with {name}, for {price}?", { name, price }),
  body: [
    t("Neither of you can then complete or cancel it. Staff decide how it ends."),
    reason(t("What went wrong?"), t("Staff see this. The other side does not."), true),
  ],
  style: "danger",
});

const noShow = ({ name }) => ({
  label: t("Report a no-show"),
  title: tx("Did {name} not show up?", { name }),
  body: [
    session.isWorker
      ? t("The job is cancelled.")
      : t("The hire ends, and the job is open to others again."),
    t("It counts against them and not you. They can contest it before staff."),
  ],
  style: "danger",
});

// In the order of their buttons. One with no `style` is the way forward, unless it `isAside`.
const WORKER_STEPS = {
  confirm: ({ job, name, price }) => ({
    label: t("Confirm for {price}", { price }),
    title: !job.client
      ? tx("Take this job from the client for {price}?", { price })
      : tx("Take this job from {name} for {price}?", { name, price }),
    body: [
      job.myBid?.jobChanged && el("p.warning", t("The client changed the job after you bid.")),
      job.startsAt && el("p", tx("It starts on {time}.", { time: moment(job.startsAt) })),
      t("You then see each other's phone numbers. Leaving later lowers your completion rate."),
    ],
    sends: { acceptedPrice: job.acceptedPrice },
  }),
  start: ({ name, price }) => ({
    label: t("Start work"),
    title: tx("Start the work for {name}, for {price}?", { name, price }),
    body: t("They are told that you have begun."),
  }),
  finish: ({ job, name, price }) => ({
    label: t("I have finished"),
    title: tx("Tell {name} that the work for {price} is done?", { name, price }),
    body: [
      job.hours &&
        field(
          t("Hours worked"),
          hoursInput(job.hours, { required: true }),
          t("{price} is for {hours}. More hours need the client's agreement.", {
            price,
            hours: hours(job.hours),
          }),
        ),
      t("They can complete the job or dispute it. If they do neither, it completes by itself."),
    ],
    read: (typed) => (typed.hours ? { hours: hoursOf(typed.hours) } : {}),
  }),
  decline: ({ job, name, price }) => ({
    label: tc("button", "Decline"),
    title: !job.client
      ? tx("Decline this job from the client, for {price}?", { price })
      : tx("Decline this job from {name}, for {price}?", { name, price }),
    body: t("Your bid ends, and the job is open to others again."),
    style: "danger",
  }),
  change: proposeChange,
  "no-show": noShow,
  dispute,
  cancel: ({ name, price }) => ({
    label: t("Leave job"),
    title: tx("Leave this job with {name}, for {price}?", { name, price }),
    body: [
      t("It is open to others again, and your completion rate goes down."),
      reason(t("Reason (optional)"), t("The client sees this.")),
    ],
    style: "danger",
  }),
};

const CLIENT_STEPS = {
  complete: ({ job, name }) => ({
    label: t("Mark as complete"),
    title: tx("Has {name} done the job, for {price}?", { name, price: money(finalPrice(job)) }),
    isAside: job.status === "READY_TO_START",
    body: [
      !job.finishedAt && el("p.warning", t("They have not yet said that they have finished.")),
      job.payment
        ? t("A completed job cannot be disputed. What you paid then goes to them.")
        : t("A completed job cannot be disputed. You pay them yourself: {site} moves no money."),
    ],
  }),
  unaccept: ({ name, price }) => ({
    label: tc("button", "Take back"),
    title: tx("Take back your choice of {name}, for {price}?", { name, price }),
    body: t("The job is open again. Their bid stands, so you can still choose it."),
    style: "danger",
  }),
  change: proposeChange,
  "no-show": noShow,
  dispute,
  cancel: ({ job, name, price }) => ({
    label: t("Cancel job"),
    title: job.worker
      ? tx("Cancel this job with {name}, for {price}?", { name, price })
      : t("Cancel this job?"),
    body: [
      t("That cannot be undone."),
      job.agreedPrice && t("It counts as walking out of a hire."),
      can(job, "no-show") && el("p.warning", t("If they did not come, report a no-show instead.")),
      reason(
        t("Reason (optional)"),
        job.worker ? t("The worker sees this.") : t("Its bidders see this."),
      ),
    ],
    style: "danger",
  }),
  delete: ({ bids }) => ({
    label: t("Delete"),
    title: t("Delete this job?"),
    body: [
      bids.length > 0 &&
        tn("That ends its {count} bid.", "That ends its {count} bids.", bids.length),
      t("That cannot be undone."),
    ],
    style: "danger",
  }),
};

// How a job shows that the user's step was taken, for when the answer to it was lost.
const TAKEN = {
  confirm: (job) => isParty(job) && job.agreedPrice,
  start: (job) => isParty(job) && ["IN_PROGRESS", "COMPLETED"].includes(job.status),
  finish: (job) => job.finishedAt,
  decline: (job) => job.myBid.endedBecause === "DECLINED",
  dispute: (job) => job.disputedBy === session.side,
  cancel: (job) => job.status === "CANCELLED" || job.myBid?.endedBecause === "WORKER_LEFT",
  complete: (job) => job.status === "COMPLETED",
  change: (job) => job.pendingChange?.by === session.side,
  "no-show": (job) => isNoShow(job.hires[0]) && job.hires[0].endedBy === session.side,
  unaccept: (job) => job.status === OPEN,
};

export function progress(job) {
  const reached = Object.keys(STEPS).indexOf(job.status);
  if (reached < 0 || !isParty(job)) return null;
  const step = (label, index) =>
    el(index <= reached ? "li.done" : "li", { "aria-current": index === reached && "step" }, label);
  return el("ol.progress", { "aria-label": t("Progress") }, Object.values(STEPS).map(step));
}

/** Whose turn it is, to do what, and until when. */
export function turn(job, bids) {
  const own = session.isWorker ? bids[0] : null;
  const standing = standingOf(job, own ?? job.myBid);
  if (!standing) return null;
  const isDecided = ["COMPLETED", "CANCELLED"].includes(job.hires[0]?.cases.at(-1)?.verdict);
  const isStuck = own?.status === "SELECTED" && job.status === AWAITING && !can(job, "confirm");
  // On a card job, the cause may be that they have no payouts yet.
  const isBlocked = isStuck && !(job.payment && own.canMessage);
  return el(
    "section.turn",
    { "data-tone": standing.tone, "aria-label": t("Where it stands") },
    el("h3", standing.label),
    standing.text && el("p", standing.text),
    isBlocked && el("p", t("You cannot confirm, because one of you has blocked the other.")),
    deadline(standing.until),
    job.noShowFrom &&
      job.startsAt &&
      new Date(job.startsAt) < Date.now() &&
      !can(job, "no-show") &&
      deadline([(time) => tx("A no-show can be reported from {time}", { time }), job.noShowFrom]),
    // A verdict's reasons are under "What happened".
    !isDecided && quoted(t("The reason given"), own ? own.cancelReason : job.cancelReason),
    !isDecided && quoted(t("What you told staff"), job.disputeReason),
  );
}

const can = (job, name) => job.allowedActions.includes(name);

export function actions(job, bids, reload) {
  const chosen = bids.find((bid) => bid.status === "SELECTED");
  const terms = { job, bids, name: otherName(job), price: money(hirePrice(job) ?? job.price) };

  async function take(step, body) {
    if (step === "delete") {
      await api.remove(api.asSeen(`/jobs/${job.id}`, job));
      toast(t("The job is deleted"));
      location.replace("#/");
    } else {
      const subject = step === "unaccept" ? `/bids/${chosen.id}` : `/jobs/${job.id}`;
      await api.post(api.asSeen(`${subject}/${step}`, job), body);
      await reload();
    }
  }

  async function wasTaken(step) {
    const now = await api.find(`/jobs/${job.id}`);
    return now ? Boolean(TAKEN[step]?.(now)) : step === "delete";
  }

  function button([step, describe]) {
    const { label, style, isAside } = describe(terms);
    function question() {
      const { sends, send, read = (values) => values, ...options } = describe(terms);
      const submit = (values) =>
        send ? send(values).then(reload) : take(step, { ...read(values), ...sends });
      return { ...options, submit, wasDone: () => wasTaken(step), draft: `${step}:${job.id}` };
    }
    return askingButton(label, question, {
      style:
        style || isAside || job.pendingChange?.allowedActions.includes("accept")
          ? "plain"
          : "primary",
    });
  }

  // Contesting an earlier no-show is a dispute too, but has a button of its own.
  const canDispute =
    job.agreedPrice && job.status !== "CANCELLED" && !job.disputedAt && !job.completedAt;
  const isAllowed = ([step]) =>
    (can(job, step) && (step !== "dispute" || canDispute)) ||
    (step === "unaccept" && chosen && can(chosen, step));
  const link = (path, label) => el("a.button", { href: `#/jobs/${job.id}/${path}` }, label);
  const isOver = ["EXPIRED", "CANCELLED", "COMPLETED"].includes(job.status);
  const mayRepeat = !session.isWorker && !job.moderation;
  const buttons = [
    can(job, "edit") && link("edit", tc("button", "Edit")),
    mayRepeat && job.status === "COMPLETED" && job.worker && hireAgainButton(job),
    mayRepeat && isOver && link("repost", t("Post again")),
    ...Object.entries(session.isWorker ? WORKER_STEPS : CLIENT_STEPS)
      .filter(isAllowed)
      .map(button),
  ].filter(Boolean);
  // The way forward has a row of its own, which alone stays in sight.
  const forward = buttons.filter((each) => each.matches(".primary"));
  const others = buttons.filter((each) => !forward.includes(each));
  if (chosen) others.unshift(conversationLink(chosen));
  return [forward, others].map((row) => row.length > 0 && el("div.actions.steps", row));
}
