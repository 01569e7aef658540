// What the page calls the API's codes.

export const STATUSES = {
  OPEN_FOR_BIDS: "Open for bids",
  BID_SELECTED_AWAITING_HANDSHAKE: "Awaiting confirmation",
  READY_TO_START: "Ready to start",
  IN_PROGRESS: "In progress",
  COMPLETED: "Completed",
  CANCELLED: "Cancelled",
  EXPIRED: "Expired",
};

export const URGENCIES = {
  NORMAL: "Normal",
  MEDIUM: "Soon",
  URGENT: "Urgent",
  SUPER_URGENT: "Very urgent",
};

export const BID_STATUSES = {
  PENDING: "Pending",
  SELECTED: "Accepted",
  REJECTED: "Not chosen",
  WITHDRAWN: "Withdrawn",
};

export const NOTIFICATIONS = {
  JOB_NEARBY: "New job near you",
  BID_PLACED: "New bid on your job",
  BID_UPDATED: "A bid was changed",
  BID_WITHDRAWN: "A bid was withdrawn",
  BID_ACCEPTED: "Your bid was accepted",
  BID_REJECTED: "Someone else was hired",
  JOB_CONFIRMED: "The worker confirmed",
  JOB_DECLINED: "The worker declined",
  HANDSHAKE_TIMED_OUT: "The time to confirm ran out",
  JOB_STARTED: "Work has started",
  JOB_COMPLETED: "The job is complete",
  JOB_CANCELLED: "The job was cancelled",
  JOB_REOPENED: "The job is open again",
  WEBHOOK_DISABLED: "Your webhook failed, and was switched off",
  JOB_EXPIRED: "The job expired",
};
