// The API's errors are written for programmers. These are the same in users' words.

const number = (detail) => detail.match(/\d+(\.\d+)?/)?.[0];
const CHANGED = "That is no longer possible, because something has changed.";

const OF_FIELD = {
  "skills min_length": "Name at least one skill.",
  "skills max_length": (detail) =>
    /characters/.test(detail)
      ? `A skill's name can have up to ${number(detail)} characters.`
      : `Name at most ${number(detail)} skills.`,
  "price.amount min_value": "The price must be more than zero.",
  "price.amount max_digits": "That price has too many digits.",
  "price.amount max_whole_digits": "That price is too high.",
};

const OF_CODE = {
  required: "Fill this in.",
  blank: "Fill this in.",
  null: "Fill this in.",
  invalid_choice: "Choose one from the list.",
  max_length: (detail) => `That is too long. The most is ${number(detail)}.`,
  max_decimal_places: (detail) => `Use at most ${number(detail)} decimals.`,
  null_characters_not_allowed: "This holds a character that cannot be saved. Type it again.",
  unreachable: "The server cannot be reached. Check your connection.",
  unanswered: "No answer came, so this may have gone through. Check your connection, and try again.",
  idempotency_key_reused:
    "Your earlier try did go through, without your later changes. This one was not sent.",
  job_deleted: "Your earlier try did go through, but that job has since been deleted.",
  wrong_state: CHANGED,
  price_changed: (detail) => `${detail} Nothing was agreed.`,
  already_bid: "You already have a bid on this job.",
  job_changed: "The job changed while you were deciding, so nothing was done. Look at it again.",
  job_has_a_worker: "This job cannot be deleted, because a worker was chosen for it.",
  unknown_photo: "One of the photos is no longer stored. Remove it, and add it again.",
  not_found: "That is no longer available.",
  busy: "Someone else is changing this. Try again in a moment.",
  query_timeout: "That took too long. Try again, or ask for less.",
};

export function plainly(status, { code, attr, detail }) {
  const field = attr?.replace(/\.\d+$/, "");
  const own = OF_FIELD[`${field} ${code}`] ?? OF_CODE[code];
  if (own) return typeof own === "function" ? own(detail) : own;
  return status >= 500 ? "Something went wrong on our side. Try again in a moment." : detail;
}
