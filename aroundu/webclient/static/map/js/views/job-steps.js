// The hiring loop as the user sees it: how far a job has come, and the buttons that move it on.

import * as api from "../api.js";
import { count, moment, money } from "../format.js";
import { session } from "../session.js";
import { AWAITING, hirePrice, isParty, OPEN, otherName, standingOf } from "../standing.js";
import { askingButton } from "../ui/dialog.js";
import { el, say } from "../ui/dom.js";
import { field, textarea } from "../ui/forms.js";
import { deadline, quoted } from "../ui/hire-parts.js";
import { toast } from "../ui/toasts.js";
import { conversationLink } from "./conversation.js";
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

// In the order of their buttons. One with no `style` is the way forward.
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
  finish: ({ name, price }) => ({
    label: "I have finished",
    title: say`Tell ${name} that the work for ${price} is done?`,
    body: "They can complete the job or dispute it. If they do neither, it completes by itself.",
  }),
  decline: ({ name, price }) => ({
    label: "Decline",
    title: say`Decline this job from ${name}, for ${price}?`,
    body: "Your bid ends, and the job is open to others again.",
    style: "danger",
  }),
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
  complete: ({ job, name, price }) => ({
    label: "Mark as complete",
    title: say`Has ${name} done the job, for ${price}?`,
    body: [
      !job.finishedAt && el("p.warning", "They have not yet said that they have finished."),
      "A completed job cannot be disputed. You pay them yourself: AroundU moves no money.",
    ],
  }),
  unaccept: ({ name, price }) => ({
    label: "Take back",
    title: say`Take back your choice of ${name}, for ${price}?`,
    body: "The job is open again. Their bid stands, so you can still choose it.",
    style: "danger",
  }),
  dispute,
  cancel: ({ job, name, price }) => ({
    label: "Cancel job",
    title: job.worker ? say`Cancel this job with ${name}, for ${price}?` : "Cancel this job?",
    body: [
      "That cannot be undone.",
      job.agreedPrice && "It counts as walking out of a hire.",
      reason("Reason (optional)", job.worker ? "The worker sees this." : "Its bidders see this."),
    ],
    style: "danger",
  }),
  delete: ({ bids }) => ({
    label: "Delete",
    title: "Delete this job?",
    body: [
      bids.length > 0 && `Its ${count(bids.length, "bid")} and all messages go with it.`,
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
  const isBlocked = own?.status === "SELECTED" && job.status === AWAITING && !can(job, "confirm");
  return el(
    "section.turn",
    { "data-tone": standing.tone, "aria-label": "Where it stands" },
    el("h3", standing.label),
    standing.text && el("p", standing.text),
    isBlocked && el("p", "You cannot confirm, because one of you has blocked the other."),
    deadline(standing.until),
    quoted("The reason given", own ? own.cancelReason : job.cancelReason),
    quoted("What you told staff", job.disputeReason),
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
    const { label, style } = describe(terms);
    function question() {
      const { sends, ...options } = describe(terms);
      const submit = (values) => take(step, { ...values, ...sends });
      return { ...options, submit, wasDone: () => wasTaken(step), draft: `${step}:${job.id}` };
    }
    return askingButton(label, question, { style: style ? "plain" : "primary" });
  }

  const isAllowed = ([step]) =>
    can(job, step) || (step === "unaccept" && chosen && can(chosen, step));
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
