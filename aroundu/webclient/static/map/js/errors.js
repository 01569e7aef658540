// The API's errors are written for programmers. These are the same in users' words.

import { t, tn } from "./language.js";

const limitIn = (detail) => Number(detail.match(/\d+/)?.[0]);
const CHANGED = t("That is no longer possible, because something has changed.");

const OF_FIELD = {
  "skills min_length": t("Name at least one skill."),
  "skills max_length": (detail, attr) =>
    attr === "skills"
      ? tn("Name at most {count} skill.", "Name at most {count} skills.", limitIn(detail))
      : tn(
          "A skill's name can have up to {count} character.",
          "A skill's name can have up to {count} characters.",
          limitIn(detail),
        ),
  "price.amount min_value": t("The price must be more than zero."),
  "price.amount max_digits": t("That price has too many digits."),
  "price.amount max_whole_digits": t("That price is too high."),
};

const OF_CODE = {
  required: t("Fill this in."),
  blank: t("Fill this in."),
  null: t("Fill this in."),
  invalid_choice: t("Choose one from the list."),
  max_length: (detail) => t("That is too long. The most is {number}.", { number: limitIn(detail) }),
  max_decimal_places: (detail) =>
    tn("Use at most {count} decimal.", "Use at most {count} decimals.", limitIn(detail)),
  null_characters_not_allowed: t("This holds a character that cannot be saved. Type it again."),
  unreachable: t("The server cannot be reached. Check your connection."),
  unanswered: t(
    "No answer came, so this may have gone through. Check your connection, and try again.",
  ),
  idempotency_key_reused: t(
    "Your earlier try did go through, without your later changes. This one was not sent.",
  ),
  job_deleted: t("Your earlier try did go through, but that job has since been deleted."),
  email_unverified: t(
    "Verify your email first. Open the link that we mailed you, or ask for a new one on your account's page. Then try again.",
  ),
  wrong_state: CHANGED,
  price_changed: (detail) => [detail, t("Nothing was agreed.")].join(" "),
  already_bid: t("You already have a bid on this job."),
  job_changed: t("The job changed while you were deciding, so nothing was done. Look at it again."),
  job_has_a_worker: t("This job cannot be deleted, because a worker was chosen for it."),
  unknown_photo: t("One of the photos is no longer stored. Remove it, and add it again."),
  not_found: t("That is no longer available."),
  busy: t("Someone else is changing this. Try again in a moment."),
  query_timeout: t("That took too long. Try again, or ask for less."),
};

export function plainly(status, { code, attr, detail }) {
  const field = attr?.replace(/\.\d+$/, "");
  const own = OF_FIELD[`${field} ${code}`] ?? OF_CODE[code];
  if (own) return typeof own === "function" ? own(detail, attr) : own;
  return status >= 500 ? t("Something went wrong on our side. Try again in a moment.") : detail;
}
