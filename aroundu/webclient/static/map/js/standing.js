// Where a job stands for this user. Lists and the job's page both say it from here.
//
// `label` is a few words and `text` a sentence. `tone` is "mine" on the user's own turn, and else
// "waiting", "done" or "over". `until` is a deadline's name and time.

import { money } from "./format.js";
import { session } from "./session.js";
import { say } from "./ui/dom.js";

export const OPEN = "OPEN_FOR_BIDS";
export const AWAITING = "BID_SELECTED_AWAITING_HANDSHAKE";

// By `endedBecause`: as the worker is told it, and as the client is.
const ENDINGS = {
  WITHDRAWN: ["You withdrew", "Withdrawn"],
  DECLINED: ["You declined", "Declined the job"],
  WORKER_LEFT: ["You left the job", "Left the job"],
  TIMED_OUT: ["You did not confirm in time", "Did not confirm in time"],
  REJECTED: ["The client rejected your bid", "You rejected this bid"],
  NOT_CHOSEN: ["Someone else was hired", "Not chosen"],
  REOPENED_BY_STAFF: ["Staff ended your hire", "Staff ended this hire"],
  JOB_CANCELLED: ["The job was cancelled", "Job cancelled"],
  JOB_EXPIRED: ["The job expired", "Job expired"],
  JOB_DELETED: ["The job was deleted", "Job deleted"],
  WORKER_NO_SHOW: ["You were reported as a no-show", "Did not show up"],
  CLIENT_NO_SHOW: ["The client did not show up", "Reported you as a no-show"],
};
// A bid may have ended before reasons were kept, or for one that this page does not know.
const UNEXPLAINED = ["Your bid has ended", "Ended"];
const SINCE = {
  [OPEN]: "The job is open for bids.",
  [AWAITING]: "The client has chosen someone else, who has yet to confirm.",
  CANCELLED: "It takes no more bids.",
  EXPIRED: "It takes no more bids.",
};

export const isLiveBid = (bid) => ["PENDING", "SELECTED"].includes(bid?.status);
export const isParty = (job) => !session.isWorker || job.worker?.id === session.user.id;
export const hirePrice = (job) => job.acceptedPrice ?? job.agreedPrice;

/** A hidden job does not name its client. */
export const otherParty = (job) => (session.isWorker ? job.client : job.worker);
export const otherName = (job) => otherParty(job)?.name ?? "the client";

export function ending({ endedBecause, status }) {
  return (ENDINGS[endedBecause ?? (status === "WITHDRAWN" && status)] ?? UNEXPLAINED)[
    session.isWorker ? 0 : 1
  ];
}

/** The one price to show large, and what it is. */
export function priceOf(job) {
  if (job.acceptedPrice) return { price: job.acceptedPrice, name: "Price being agreed" };
  if (!job.agreedPrice)
    return { price: job.price, name: session.isWorker ? "Client's budget" : "Your budget" };
  return {
    price: job.agreedPrice,
    name: job.status === "CANCELLED" ? "Was agreed" : "Agreed price",
  };
}

/** Null for a worker who has not bid. */
export function standingOf(job, bid = job.myBid) {
  if (session.isWorker) {
    if (!bid) return null;
    if (!isLiveBid(bid)) {
      const text = SINCE[job.status] ?? (!isParty(job) && "The job went to someone else.");
      return { tone: "over", label: ending(bid), text };
    }
    if (!isParty(job)) return asBidder(job, bid);
  }
  if (job.disputedAt && ["READY_TO_START", "IN_PROGRESS"].includes(job.status))
    return disputed(job);
  if (job.pendingChange && job.pendingChange.by !== session.side) {
    const until = ["Completes by itself", job.autoCompleteAt];
    return { tone: "mine", label: "Your turn: answer a change", until };
  }
  if (job.payment?.status === "DUE" && job.status !== "COMPLETED") return unpaid(job);
  if (job.payment?.payFrom) return { tone: "waiting", label: "To be paid nearer the date" };
  return (session.isWorker ? asWorker : asClient)(job);
}

/** A bid, as the job's client sees it. */
export function stateOfBid(job, bid) {
  if (!isLiveBid(bid)) return { tone: "over", label: ending(bid) };
  if (bid.status === "SELECTED")
    return job.status === AWAITING
      ? { tone: "waiting", label: "Chosen, not yet confirmed" }
      : { tone: "done", label: "Hired" };
  if (job.status !== OPEN) return { tone: "waiting", label: "On hold" };
  return bid.allowedActions.includes("accept")
    ? { tone: "mine", label: "Waiting for your answer" }
    : { tone: "over", label: "Blocked" };
}

function asBidder(job, bid) {
  const stands = say`Your bid of ${money(bid.price)} stands`;
  if (job.status === AWAITING) {
    const text = [SINCE[AWAITING], " ", stands, " in case they do not."];
    return { tone: "waiting", label: "Your bid is on hold", text };
  }
  return {
    tone: "waiting",
    label: "Waiting for the client",
    text: [stands, " until the client chooses."],
    until: ["Open until", job.expiresAt],
  };
}

function unpaid({ payment }) {
  const [until, due] = [["Pay by", payment.payBy], money(payment.due)];
  if (!session.isWorker)
    return { tone: "mine", label: "Your turn: pay", text: say`You owe ${due}.`, until };
  const text = say`They owe ${due}.`;
  return { tone: "waiting", label: "Waiting for the client to pay", text, until };
}

function disputed(job) {
  const who = job.disputedBy === session.side ? "You" : otherName(job);
  const isClosed = job.disputedBy === "SYSTEM";
  const cause = isClosed ? "The client's account was closed." : say`${who} disputed this job.`;
  return {
    tone: "waiting",
    label: "Disputed: waiting for staff",
    text: [cause, " It is on hold, with no deadline, until staff settle it."],
  };
}

function asWorker(job) {
  const [name, price] = [otherName(job), money(hirePrice(job) ?? job.price)];
  switch (job.status) {
    case AWAITING:
      return {
        tone: "mine",
        label: "Your turn: confirm or decline",
        text: say`Your bid of ${price} was accepted. The job is yours once you confirm.`,
        until: ["Confirm by", job.confirmBy],
      };
    case "READY_TO_START":
      return {
        tone: "mine",
        label: "Your turn: start the work",
        text: say`You are hired by ${name} for ${price}. Say here when you begin.`,
        until: ["Starts", job.startsAt],
      };
    case "IN_PROGRESS":
      return job.finishedAt
        ? {
            tone: "waiting",
            label: "Waiting for the client to approve",
            text: say`You have finished. Now ${name} can complete the job or dispute it.`,
            until: ["Completes by itself", job.autoCompleteAt],
          }
        : {
            tone: "mine",
            label: "Your turn: finish the work",
            text: say`You are working for ${name} for ${price}. Say here when it is done.`,
          };
    case "COMPLETED":
      return { tone: "done", label: "Completed", text: say`You did this job for ${price}.` };
    default:
      return { tone: "over", label: ENDINGS.JOB_CANCELLED[0] };
  }
}

function asClient(job) {
  const [name, price] = [otherName(job), money(hirePrice(job) ?? job.price)];
  switch (job.status) {
    case OPEN:
      return {
        tone: job.bidCount ? "mine" : "waiting",
        label: job.bidCount ? "Your turn: choose a bid" : "Waiting for bids",
        text: job.bidCount ? "Nobody is hired yet." : `${job.visibility === "PRIVATE" ? "Only invited workers" : "Workers nearby"} can see this job and bid.`,
        until: ["Open until", job.expiresAt],
      };
    case AWAITING:
      return {
        tone: "waiting",
        label: "Waiting for the worker to confirm",
        text: say`You chose ${name} for ${price}. Unless they confirm, the job opens again.`,
        until: ["They have until", job.confirmBy],
      };
    case "READY_TO_START":
      return {
        tone: "waiting",
        label: "Waiting for the worker to start",
        text: say`${name} has confirmed, and is hired for ${price}.`,
        until: ["Starts", job.startsAt],
      };
    case "IN_PROGRESS":
      return job.finishedAt
        ? {
            tone: "mine",
            label: "Your turn: approve the work",
            text: say`${name} says that the work is done. Complete the job, or dispute it.`,
            until: ["Completes by itself", job.autoCompleteAt],
          }
        : {
            tone: "waiting",
            label: "Waiting for the worker to finish",
            text: say`${name} has started the work, for ${price}.`,
          };
    case "COMPLETED":
      return { tone: "done", label: "Completed", text: say`${name} did this job for ${price}.` };
    case "EXPIRED":
      return { tone: "over", label: "Expired", text: "Nobody was hired in time." };
    default:
      return { tone: "over", label: "Cancelled" };
  }
}
