// Writing a review, and showing one.

import * as api from "../api.js";
import { ago } from "../format.js";
import { session } from "../session.js";
import { otherName } from "../standing.js";
import { askingButton } from "../ui/dialog.js";
import { el, say, words } from "../ui/dom.js";
import { field, textarea } from "../ui/forms.js";
import { deadline } from "../ui/hire-parts.js";
import { reportButton } from "./safety.js";

const REVIEW_MS = 14 * 86_400_000;
const CLOSED = "You cannot write a review, because their account is closed.";
const TOO_LATE = "The time to write a review is over.";
const RATINGS = [1, 2, 3, 4, 5];

export function reviewCard({ id, author, rating, text, createdAt }) {
  const isOwn = author?.id === session.user.id;
  const label = `${rating} out of 5 stars`;
  return el(
    "li.card",
    el(
      "div.spread",
      el("h4", isOwn ? "Your review" : author ? el("bdi", author.name) : "A client"),
      el("span.stars", { role: "img", "aria-label": label }, "★".repeat(rating).padEnd(5, "☆")),
    ),
    text ? words("p.description", text) : null,
    el("small", ago(createdAt), !isOwn && reportButton("review", id, "Report")),
  );
}

/** For a party of a completed job. */
export function jobReviews(job, reviews, reload) {
  const name = otherName(job);
  const own = reviews.find((review) => review.userId !== session.user.id);
  const closes = new Date(Date.parse(job.completedAt) + REVIEW_MS);
  const mayWrite = job.canReview;

  const question = () => ({
    title: say`Review ${name}`,
    body: [
      stars(),
      field(
        "How did it go? (optional)",
        textarea("text", { rows: 3, maxlength: 2000 }),
        "It cannot be edited. Nobody sees it until you have both written, or the time is up.",
      ),
    ],
    label: "Send review",
    draft: `review:${job.id}`,
    submit: ({ rating, text }) =>
      api.create(`/jobs/${job.id}/reviews`, { rating: Number(rating), text }).then(reload),
  });

  return el(
    "section.stack",
    el("h3.section", "Reviews"),
    mayWrite && [
      deadline(["Write yours by", closes.toISOString()]),
      askingButton("Write a review", question, { style: "primary" }),
    ],
    el("ul.cards", reviews.map(reviewCard)),
    own?.published === false &&
      el(
        "div.aside",
        el("p", say`Only you see it until ${name} has written too.`),
        deadline(["If they do not, it is shown on", closes.toISOString()]),
      ),
    !mayWrite && !own && el("p.aside", closes > Date.now() ? CLOSED : TOO_LATE),
    job.hideExactLocation &&
      !session.isWorker &&
      el("small", "You hid this job's location, so it does not count on your profile."),
  );
}

function stars() {
  const star = (value) =>
    el(
      "label",
      el("input", {
        type: "radio",
        name: "rating",
        value,
        required: true,
        "aria-label": value === 1 ? "1 star" : `${value} stars`,
      }),
    );
  return el("fieldset.rating", el("legend", "Rating"), RATINGS.map(star));
}
