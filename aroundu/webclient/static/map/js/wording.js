// What the page calls the API's codes.

import { t, tc } from "./language.js";

export const URGENCIES = {
  NORMAL: tc("urgency", "Normal"),
  MEDIUM: tc("urgency", "Soon"),
  URGENT: tc("urgency", "Urgent"),
  SUPER_URGENT: tc("urgency", "Very urgent"),
};

export const VISIBILITIES = {
  PUBLIC: t("Every worker nearby"),
  PRIVATE: t("Only workers whom I invite"),
};

const NOTIFICATIONS = {
  JOB_NEARBY: t("New job near you"),
  JOB_INVITATION: t("You are invited to bid"),
  PAYMENT_DUE: t("A payment is due"),
  JOB_PAID: t("The payment has come in"),
  TIP_RECEIVED: t("You have a tip"),
  PAYMENT_REFUNDED: t("Money is on its way back to your card"),
  PAID_OUT: t("Your pay is on its way"),
  PAYOUT_FAILED: t("Your pay cannot reach you: check your details"),
  BID_PLACED: t("New bid on your job"),
  BID_UPDATED: t("A bid was changed"),
  BID_WITHDRAWN: t("A bid was withdrawn"),
  BID_ACCEPTED: t("Your bid was accepted"),
  BID_REJECTED: t("Your bid was not chosen"),
  JOB_CONFIRMED: t("The worker confirmed"),
  JOB_DECLINED: t("The worker declined"),
  HANDSHAKE_TIMED_OUT: t("The time to confirm ran out"),
  JOB_STARTED: t("Work has started"),
  JOB_COMPLETED: t("The job is complete"),
  JOB_CANCELLED: t("The job was cancelled"),
  JOB_REOPENED: t("The job is open again"),
  WEBHOOK_DISABLED: t("Your webhook failed, and was switched off"),
  JOB_EXPIRED: t("The job expired"),
  BID_UNACCEPTED: t("The client took their acceptance back"),
  JOB_CHANGED: t("A job that you bid on was changed"),
  JOB_FINISHED: t("The worker has finished"),
  JOB_DISPUTED: t("The job is disputed"),
  JOB_REMINDER: t("Is this job still going on?"),
  JOB_STALLED: t("The job has stalled, and staff will look at it"),
  REVIEW_RECEIVED: t("You have a review"),
  WORKER_LEFT: t("The worker left, so the job is open again"),
  CHANGE_PROPOSED: t("A new price or start waits for your answer"),
  CHANGE_ACCEPTED: t("Your change was accepted"),
  CHANGE_DECLINED: t("Your change was declined"),
  CHANGE_WITHDRAWN: t("A change was withdrawn"),
  NO_SHOW_REPORTED: t("You were reported as a no-show"),
  NO_SHOW_CONTESTED: t("The no-show that you reported is contested"),
  NO_SHOW_DECIDED: t("Staff have decided on the no-show"),
  JOB_REMOVED: t("Staff took down a job that you bid on"),
  DECISION_MADE: t("Staff have made a decision about you"),
  DECISION_UNDONE: t("Staff have undone their decision"),
  APPEAL_REJECTED: t("Staff have rejected your appeal"),
  JOB_RESUMED: t("Staff let the job go on"),
};

export const describe = ({ kind, jobId, jobTitle }) => ({
  title: NOTIFICATIONS[kind] ?? t("News of a job"),
  detail: jobTitle ?? t("A job that is gone"),
  href: kind === "PAYOUT_FAILED" ? "#/payments" : `#/jobs/${jobId}`,
});
