// What the page calls the API's codes.

import { language, t, tc } from "./language.js";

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

export function describe({ kind, jobId, jobTitle }) {
  // The server may be newer than this page.
  const unknown = { title: t("News of a job"), route: "jobs/{jobId}", ofJob: true };
  const { title, route, ofJob } = language.notifications[kind] ?? unknown;
  return {
    title,
    detail: ofJob ? (jobTitle ?? t("A job that is gone")) : null,
    href: `#/${route.replace("{jobId}", jobId)}`,
  };
}
