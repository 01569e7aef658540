// The hiring loop as the user sees it: how far a job has come, and the buttons that move it on.

import * as api from "../api.js";
import { count, moment, money } from "../format.js";
import { session } from "../session.js";
import { AWAITING, hirePrice, isParty, OPEN, otherName, standingOf } from "../standing.js";
import { hoursOf } from "../typed.js";
import { askingButton } from "../ui/dialog.js";
import { el, say } from "../ui/dom.js";
import { field, input, textarea } from "../ui/forms.js";
import { deadline, quoted } from "../ui/hire-parts.js";
import { toast } from "../ui/toasts.js";
import { conversationLink } from "./conversation.js";
import { finalPrice, proposeChange } from "./hire-changes.js";
import { isNoShow } from "./hire-record.js";
import { hireAgainButton } from "./invitations.js";

const STEPS = {
  OPEN_FOR_BIDS: "Posted",
  [AWAITING]: "Chosen",
  READY_TO_START: "Confirmed",
  IN_PROGRESS: "Started",
  COMPLETED: "Done",
};

const reason = (label, help, required = false) =>
  field(label, textarea("reason", { maxlength: 1000, required }), help);

const dispute = ({ name, price }) => ({
  label: "Dispute",
  title: say`Dispute this job with ${name}, for ${price}?`,
  body: [
    "Neither of you can then complete or cancel it. Staff decide how it ends.",
    reason("What went wrong?", "Staff see this. The other side does not.", true),
  ],
  style: "danger",
});

const noShow = ({ name }) => ({
  label: "Report a no-show",
  title: say`Did ${name} not show up?`,
  body: [
    session.isWorker ? "The job is cancelled." : "The hire ends, and the job is open to others again.",
    "It counts against them and not you. They can contest it before staff.",
  ],
  style: "danger",
});

// In the order of their buttons. One with no `style` is the way forward, unless it `isAside`.
const WORKER_STEPS = {
  confirm: ({ job, name, price }) => ({
    label: `Confirm for ${price}`,
    title: say`Take this job from ${name} for ${price}?`,
    body: [
      job.myBid?.jobChanged && el("p.warning", "The client changed the job after you bid."),
      job.startsAt && el("p", say`It starts on ${moment(job.startsAt)}.`),
      "You then see each other's phone numbers. Leaving later lowers your completion rate.",
    ],
    sends: { acceptedPrice: job.acceptedPrice },
  }),
  start: ({ name, price }) => ({
    label: "Start work",
    title: say`Start the work for ${name}, for ${price}?`,
    body: "They are told that you have begun.",
  }),
  finish: ({ job, name, price }) => ({
    label: "I have finished",
    title: say`Tell ${name} that the work for ${price} is done?`,
    body: [
      job.hours &&
        field(
          "Hours worked",
          input("hours", { inputmode: "decimal", dir: "ltr", required: true, value: job.hours }),
          `${price} is for ${count(job.hours, "hour")}. More hours need the client's agreement.`,
        ),
      "They can complete the job or dispute it. If they do neither, it completes by itself.",
    ],
    read: ({ hours }) => (hours ? { hours: hoursOf(hours) } : {}),
  }),
  decline: ({ name, price }) => ({
    label: "Decline",
    title: say`Decline this job from ${name}, for ${price}?`,
    body: "Your bid ends, and the job is open to others again.",
    style: "danger",
  }),
  change: proposeChange,
  "no-show": noShow,
  dispute,
  cancel: ({ name, price }) => ({
    label: "Leave job",
    title: say`Leave this job with ${name}, for ${price}?`,
    body: [
      "It is open to others again, and your completion rate goes down.",
      reason("Reason (optional)", "The client sees this."),
    ],
    style: "danger",
  }),
};

const CLIENT_STEPS = {
  complete: ({ job, name }) => ({
    label: "Mark as complete",
    title: say`Has ${name} done the job, for ${money(finalPrice(job))}?`,
    isAside: job.status === "READY_TO_START",
    body: [
      !job.finishedAt && el("p.warning", "They have not yet said that they have finished."),
      job.payment
        ? "A completed job cannot be disputed. What you paid then goes to them."
        : "A completed job cannot be disputed. You pay them yourself: AroundU moves no money.",
    ],
  }),
  unaccept: ({ name, price }) => ({
    label: "Take back",
    title: say`Take back your choice of ${name}, for ${price}?`,
    body: "The job is open again. Their bid stands, so you can still choose it.",
    style: "danger",
  }),
  change: proposeChange,
  "no-show": noShow,
  dispute,
  cancel: ({ job, name, price }) => ({
    label: "Cancel job",
    title: job.worker ? say`Cancel this job with ${name}, for ${price}?` : "Cancel this job?",
    body: [
      "That cannot be undone.",
      job.agreedPrice && "It counts as walking out of a hire.",
      can(job, "no-show") && el("p.warning", "If they did not come, report a no-show instead."),
      reason("Reason (optional)", job.worker ? "The worker sees this." : "Its bidders see this."),
    ],
    style: "danger",
  }),
  delete: ({ bids }) => ({
    label: "Delete",
    title: "Delete this job?",
    body: [
      bids.length > 0 && `That ends its ${count(bids.length, "bid")}.`,
      "That cannot be undone.",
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
  return el("ol.progress", { "aria-label": "Progress" }, Object.values(STEPS).map(step));
}

/** Whose turn it is, to do what, and until when. */
export function turn(job, bids) {
  const standing = standingOf(job);
  if (!standing) return null;
  const own = session.isWorker ? bids[0] : null;
  const isDecided = ["COMPLETED", "CANCELLED"].includes(job.hires[0]?.cases.at(-1)?.verdict);
  const isStuck = own?.status === "SELECTED" && job.status === AWAITING && !can(job, "confirm");
  // On a card job, the cause may be that they have no payouts yet.
  const isBlocked = isStuck && !(job.payment && own.canMessage);
  return el(
    "section.turn",
    { "data-tone": standing.tone, "aria-label": "Where it stands" },
    el("h3", standing.label),
    standing.text && el("p", standing.text),
    isBlocked && el("p", "You cannot confirm, because one of you has blocked the other."),
    deadline(standing.until),
    job.noShowFrom && job.startsAt && new Date(job.startsAt) < Date.now() && !can(job, "no-show") &&
      deadline(["A no-show can be reported from", job.noShowFrom]),
    // A verdict's reasons are under "What happened".
    !isDecided && quoted("The reason given", own ? own.cancelReason : job.cancelReason),
    !isDecided && quoted("What you told staff", job.disputeReason),
  );
}

const can = (job, name) => job.allowedActions.includes(name);

export function actions(job, bids, reload) {
  const chosen = bids.find((bid) => bid.status === "SELECTED");
  const terms = { job, bids, name: otherName(job), price: money(hirePrice(job) ?? job.price) };

  async function take(step, body) {
    if (step === "delete") {
      await api.remove(api.asSeen(`/jobs/${job.id}`, job));
      toast("The job is deleted");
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
    return askingButton(label, question, { style: style || isAside || job.pendingChange?.allowedActions.includes("accept") ? "plain" : "primary" });
  }

  // Contesting an earlier no-show is a dispute too, but has a button of its own.
  const canDispute = job.agreedPrice && job.status !== "CANCELLED" && !job.disputedAt && !job.completedAt;
  const isAllowed = ([step]) =>
    (can(job, step) && (step !== "dispute" || canDispute)) || (step === "unaccept" && chosen && can(chosen, step));
  const link = (path, label) => el("a.button", { href: `#/jobs/${job.id}/${path}` }, label);
  const isOver = ["EXPIRED", "CANCELLED", "COMPLETED"].includes(job.status);
  const buttons = [
    can(job, "edit") && link("edit", "Edit"),
    !session.isWorker && job.status === "COMPLETED" && job.worker && hireAgainButton(job),
    !session.isWorker && isOver && link("repost", "Post again"),
    ...Object.entries(session.isWorker ? WORKER_STEPS : CLIENT_STEPS)
      .filter(isAllowed)
      .map(button),
  ].filter(Boolean);
  if (chosen)
    buttons.splice(Number(buttons[0]?.matches(".primary") ?? 0), 0, conversationLink(chosen));
  return buttons.length > 0 && el("div.actions.steps", buttons);
}
