// What the page calls the API's codes.

export const URGENCIES = {
  NORMAL: "Normal",
  MEDIUM: "Soon",
  URGENT: "Urgent",
  SUPER_URGENT: "Very urgent",
};

export const VISIBILITIES = {
  PUBLIC: "Every worker nearby",
  PRIVATE: "Only workers whom I invite",
};

const NOTIFICATIONS = {
  JOB_NEARBY: "New job near you",
  JOB_INVITATION: "You are invited to bid",
  PAYMENT_DUE: "A payment is due",
  JOB_PAID: "The payment has come in",
  TIP_RECEIVED: "You have a tip",
  PAYMENT_REFUNDED: "Money is on its way back to your card",
  PAID_OUT: "Your pay is on its way",
  PAYOUT_FAILED: "Your pay cannot reach you: check your details",
  BID_PLACED: "New bid on your job",
  BID_UPDATED: "A bid was changed",
  BID_WITHDRAWN: "A bid was withdrawn",
  BID_ACCEPTED: "Your bid was accepted",
  BID_REJECTED: "Your bid was not chosen",
  JOB_CONFIRMED: "The worker confirmed",
  JOB_DECLINED: "The worker declined",
  HANDSHAKE_TIMED_OUT: "The time to confirm ran out",
  JOB_STARTED: "Work has started",
  JOB_COMPLETED: "The job is complete",
  JOB_CANCELLED: "The job was cancelled",
  JOB_REOPENED: "The job is open again",
  WEBHOOK_DISABLED: "Your webhook failed, and was switched off",
  JOB_EXPIRED: "The job expired",
  BID_UNACCEPTED: "The client took their acceptance back",
  JOB_CHANGED: "A job that you bid on was changed",
  JOB_FINISHED: "The worker has finished",
  JOB_DISPUTED: "The job is disputed",
  JOB_REMINDER: "Is this job still going on?",
  JOB_STALLED: "The job has stalled, and staff will look at it",
  REVIEW_RECEIVED: "You have a review",
  WORKER_LEFT: "The worker left, so the job is open again",
  CHANGE_PROPOSED: "A new price or start waits for your answer",
  CHANGE_ACCEPTED: "Your change was accepted",
  CHANGE_DECLINED: "Your change was declined",
  CHANGE_WITHDRAWN: "A change was withdrawn",
  NO_SHOW_REPORTED: "You were reported as a no-show",
  NO_SHOW_CONTESTED: "The no-show that you reported is contested",
  NO_SHOW_DECIDED: "Staff have decided on the no-show",
  JOB_RESUMED: "Staff let the job go on",
};

export const describe = ({ kind, jobId, jobTitle }) => ({
  title: NOTIFICATIONS[kind] ?? "News of a job",
  detail: jobTitle ?? "A job that is gone",
  href: kind === "PAYOUT_FAILED" ? "#/payments" : `#/jobs/${jobId}`,
});
