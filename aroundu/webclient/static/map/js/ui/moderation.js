// Tells its author, where a thing is shown, that staff hold it or have taken it down.

import * as api from "../api.js";
import { on } from "../events.js";
import { t } from "../language.js";
import { session } from "../session.js";
import { el } from "./dom.js";

const OF_JOB = {
  HELD: t("Staff will check this job before others see it. Until then it cannot be edited."),
  REMOVED: t("Staff took this job down. Only you and they can read it."),
};
const OF_KIND = {
  MESSAGE: t("Staff took this message down. The other person no longer sees it."),
  REVIEW: t("Staff took down your review of this job."),
  PHOTO: t("Staff took down one of your photos."),
  PROFILE: t("Staff took down what was on your profile."),
};

const warning = (text, canAppeal) =>
  el(
    "p.warning",
    text,
    canAppeal && [" ", el("a", { href: "#/decisions" }, t("See why, or appeal"))],
  );

export const jobModeration = ({ moderation }) =>
  moderation && warning(OF_JOB[moderation], moderation === "REMOVED");

export const takenDown = (kind) => warning(OF_KIND[kind], true);

let inForce = null;
on("session", () => (inForce = null));
on("NOTIFICATION", ({ notification }) => {
  if (notification.kind.startsWith("DECISION")) inForce = null;
});
on("socket", () => (inForce = null));

/** The user's decisions that stand. They are read again only when one may have changed. */
export async function decisionsInForce() {
  if (!session.user) return [];
  inForce ??= api.getAll("/me/decisions?size=100").then(
    (all) => all.filter((each) => !each.undoneAt),
    () => ((inForce = null), []),
  );
  return inForce;
}
