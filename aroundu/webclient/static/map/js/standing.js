// Where a job stands for this user. Lists and the job's page both say it from here.
//
// `label` is a few words and `text` a sentence. `tone` is "mine" on the user's own turn, and else
// "waiting", "done" or "over". `until` is a deadline's sentence and time.

import { config } from "./config.js";
import { money } from "./format.js";
import { t, tc, tx } from "./language.js";
import { session } from "./session.js";

export const OPEN = "OPEN_FOR_BIDS";
export const AWAITING = "BID_SELECTED_AWAITING_HANDSHAKE";

// By `endedBecause`: as the worker is told it, and as the client is.
const ENDINGS = {
  WITHDRAWN: [t("You withdrew"), tc("state of a bid", "Withdrawn")],
  DECLINED: [t("You declined"), tc("what the worker did", "Declined the job")],
  WORKER_LEFT: [t("You left the job"), tc("what the worker did", "Left the job")],
  TIMED_OUT: [
    t("You did not confirm in time"),
    tc("what the worker did", "Did not confirm in time"),
  ],
  REJECTED: [t("The client rejected your bid"), t("You rejected this bid")],
  NOT_CHOSEN: [t("Someone else was hired"), tc("state of a bid", "Not chosen")],
  REOPENED_BY_STAFF: [t("Staff ended your hire"), t("Staff ended this hire")],
  JOB_CANCELLED: [t("The job was cancelled"), t("Job cancelled")],
  JOB_EXPIRED: [t("The job expired"), t("Job expired")],
  JOB_DELETED: [t("The job was deleted"), t("Job deleted")],
  WORKER_NO_SHOW: [
    t("You were reported as a no-show"),
    tc("what the worker did", "Did not show up"),
  ],
  CLIENT_NO_SHOW: [
    t("The client did not show up"),
    tc("what the worker did", "Reported you as a no-show"),
  ],
};
// A bid may have ended before reasons were kept, or for one that this page does not know.
const UNEXPLAINED = [t("Your bid has ended"), tc("state of a bid", "Ended")];
const SINCE = {
  [OPEN]: t("The job is open for bids."),
  [AWAITING]: t("The client has chosen someone else, who has yet to confirm."),
  CANCELLED: t("It takes no more bids."),
  EXPIRED: t("It takes no more bids."),
};

const openUntil = (time) => tx("Open until {time}", { time });
// Translators: when the job will count as complete, if the client does nothing.
const completesAt = (time) => tx("Completes by itself {time}", { time });
const confirmBy = (time) => tx("Confirm by {time}", { time });
const theyHaveUntil = (time) => tx("They have until {time}", { time });
const startsAt = (time) => tx("Starts {time}", { time });

export const isOwn = (job) => job.myParty === "CLIENT";
export const isLiveBid = (bid) => ["PENDING", "SELECTED"].includes(bid?.status);
export const isParty = (job) => !session.isWorker || job.worker?.id === session.user.id;
export const hirePrice = (job) => job.acceptedPrice ?? job.agreedPrice;

/** A hidden job does not name its client until the worker confirms. */
export const otherParty = (job) => (session.isWorker ? job.client : job.worker);
// No stand-in, as other languages would have to inflect it: a nameless client needs a sentence.
export const otherName = (job) => otherParty(job)?.name;

export function ending({ endedBecause, status }) {
  return (ENDINGS[endedBecause ?? (status === "WITHDRAWN" && status)] ?? UNEXPLAINED)[
    session.isWorker ? 0 : 1
  ];
}

/** The one price to show large, and what it is. */
export function priceOf(job) {
  if (job.acceptedPrice) return { price: job.acceptedPrice, name: t("Price being agreed") };
  if (!job.agreedPrice)
    return { price: job.price, name: isOwn(job) ? t("Your budget") : t("Client's budget") };
  return {
    price: job.agreedPrice,
    name:
      job.status === "CANCELLED"
        ? tc("label of a cancelled job's price", "Was agreed")
        : t("Agreed price"),
  };
}

/** Null for a worker who has not bid. */
export function standingOf(job, bid = job.myBid) {
  if (session.isWorker) {
    if (!bid) return null;
    if (!isLiveBid(bid)) {
      const text = SINCE[job.status] ?? (!isParty(job) && t("The job went to someone else."));
      return { tone: "over", label: ending(bid), text };
    }
    if (!isParty(job)) return asBidder(job, bid);
  }
  if (job.moderation === "HELD" && job.status === OPEN)
    return { tone: "waiting", label: t("Waiting for staff") };
  if (job.moderation === "REMOVED" && job.status === "CANCELLED")
    return { tone: "over", label: t("Taken down by staff") };
  if (job.disputedAt && ["READY_TO_START", "IN_PROGRESS"].includes(job.status))
    return disputed(job);
  if (job.pendingChange && job.pendingChange.by !== session.side) {
    const until = [completesAt, job.autoCompleteAt];
    return { tone: "mine", label: t("Your turn: answer a change"), until };
  }
  if (job.payment?.status === "DUE" && job.status !== "COMPLETED") return unpaid(job);
  if (job.payment?.payFrom) return { tone: "waiting", label: t("To be paid nearer the date") };
  if (session.isWorker && awaitsPayouts(job, bid)) return withoutPayouts(job);
  return (session.isWorker ? asWorker : asClient)(job);
}

/** A bid, as the job's client sees it. */
export function stateOfBid(job, bid) {
  if (!isLiveBid(bid)) return { tone: "over", label: ending(bid) };
  if (bid.status === "SELECTED")
    return job.status === AWAITING
      ? { tone: "waiting", label: t("Chosen, not yet confirmed") }
      : { tone: "done", label: tc("state of a bid", "Hired") };
  if (job.status !== OPEN) return { tone: "waiting", label: tc("state of a bid", "On hold") };
  return bid.allowedActions.includes("accept")
    ? { tone: "mine", label: t("Waiting for your answer") }
    : { tone: "over", label: tc("a person", "Blocked") };
}

function asBidder(job, bid) {
  const price = money(bid.price);
  if (job.status === AWAITING) {
    const text = tx(
      "The client has chosen someone else, who has yet to confirm. Your bid of {price} stands in case they do not.",
      { price },
    );
    return { tone: "waiting", label: t("Your bid is on hold"), text };
  }
  return {
    tone: "waiting",
    label: t("Waiting for the client"),
    text: tx("Your bid of {price} stands until the client chooses.", { price }),
    until: [openUntil, job.expiresAt],
  };
}

function unpaid({ payment }) {
  const due = money(payment.due);
  if (!session.isWorker)
    return {
      tone: "mine",
      label: t("Your turn: pay"),
      text: tx("You owe {price}.", { price: due }),
      until: [(time) => tx("Pay by {time}", { time }), payment.payBy],
    };
  const text = tx("They owe {price}.", { price: due });
  const until = [theyHaveUntil, payment.payBy];
  return { tone: "waiting", label: t("Waiting for the client to pay"), text, until };
}

/** The other causes of a missing "confirm" are a block, and a site that has stopped taking cards. */
const awaitsPayouts = (job, bid) =>
  job.status === AWAITING &&
  job.paymentMethod === "CARD" &&
  !job.allowedActions.includes("confirm") &&
  bid.canMessage &&
  config.takesCards;

const withoutPayouts = (job) => ({
  tone: "mine",
  label: t("Your turn: set up payouts"),
  text: tx("Your bid of {price} was accepted. You can confirm once your payouts are set up.", {
    price: money(hirePrice(job)),
  }),
  until: [confirmBy, job.confirmBy],
});

function disputed(job) {
  const cause =
    job.disputedBy === "SYSTEM"
      ? session.isWorker && t("The client's account was closed, or staff took the job down.")
      : job.disputedBy === session.side
        ? t("You disputed this job.")
        : tx("{name} disputed this job.", { name: otherName(job) });
  return {
    tone: "waiting",
    label: t("Disputed: waiting for staff"),
    text: [cause, " ", t("The job is on hold, with no deadline, until staff settle it.")],
  };
}

function asWorker(job) {
  const [name, price] = [otherName(job), money(hirePrice(job) ?? job.price)];
  switch (job.status) {
    case AWAITING:
      return {
        tone: "mine",
        label: t("Your turn: confirm or decline"),
        text: tx("Your bid of {price} was accepted. The job is yours once you confirm.", { price }),
        until: [confirmBy, job.confirmBy],
      };
    case "READY_TO_START":
      return {
        tone: "mine",
        label: t("Your turn: start the work"),
        text: tx("You are hired by {name} for {price}. Say here when you begin.", { name, price }),
        until: [startsAt, job.startsAt],
      };
    case "IN_PROGRESS":
      return job.finishedAt
        ? {
            tone: "waiting",
            label: t("Waiting for the client to approve"),
            text: tx("You have finished. Now {name} can complete the job or dispute it.", { name }),
            until: [completesAt, job.autoCompleteAt],
          }
        : {
            tone: "mine",
            label: t("Your turn: finish the work"),
            text: tx("You are working for {name} for {price}. Say here when it is done.", {
              name,
              price,
            }),
          };
    case "COMPLETED":
      return {
        tone: "done",
        label: tc("state of a job", "Completed"),
        text: tx("You did this job for {price}.", { price }),
      };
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
        label: job.bidCount ? t("Your turn: choose a bid") : t("Waiting for bids"),
        text: job.bidCount
          ? t("Nobody is hired yet.")
          : job.visibility === "PRIVATE"
            ? t("Only invited workers can see this job and bid.")
            : t("Workers nearby can see this job and bid."),
        until: [openUntil, job.expiresAt],
      };
    case AWAITING:
      return {
        tone: "waiting",
        label: t("Waiting for the worker to confirm"),
        text: tx("You chose {name} for {price}. Unless they confirm, the job opens again.", {
          name,
          price,
        }),
        until: [theyHaveUntil, job.confirmBy],
      };
    case "READY_TO_START":
      return {
        tone: "waiting",
        label: t("Waiting for the worker to start"),
        text: tx("{name} has confirmed, and is hired for {price}.", { name, price }),
        until: [startsAt, job.startsAt],
      };
    case "IN_PROGRESS":
      return job.finishedAt
        ? {
            tone: "mine",
            label: t("Your turn: approve the work"),
            text: tx("{name} says that the work is done. Complete the job, or dispute it.", {
              name,
            }),
            until: [completesAt, job.autoCompleteAt],
          }
        : {
            tone: "waiting",
            label: t("Waiting for the worker to finish"),
            text: tx("{name} has started the work, for {price}.", { name, price }),
          };
    case "COMPLETED":
      return {
        tone: "done",
        label: tc("state of a job", "Completed"),
        text: tx("{name} did this job for {price}.", { name, price }),
      };
    case "EXPIRED":
      return {
        tone: "over",
        label: tc("state of a job", "Expired"),
        text: t("Nobody was hired in time."),
      };
    default:
      return { tone: "over", label: tc("state of a job", "Cancelled") };
  }
}
