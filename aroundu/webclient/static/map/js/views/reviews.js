// Writing a review, and showing one.

import * as api from "../api.js";
import { ago } from "../format.js";
import { t, tc, tn, tx } from "../language.js";
import { session } from "../session.js";
import { askingButton } from "../ui/dialog.js";
import { el, words } from "../ui/dom.js";
import { field, textarea } from "../ui/forms.js";
import { deadline } from "../ui/hire-parts.js";
import { takenDown } from "../ui/moderation.js";
import { reportButton } from "./reporting.js";

const REVIEW_MS = 14 * 86_400_000;
const CLOSED = t("You cannot write a review, because their account is closed.");
const TOO_LATE = t("The time to write a review is over.");
const RATINGS = [1, 2, 3, 4, 5];

export function reviewCard({ id, author, rating, text, createdAt }) {
  const isOwn = author?.id === session.user.id;
  const label = tn("{count} out of 5 stars", "{count} out of 5 stars", rating);
  return el(
    "li.card",
    el(
      "div.spread",
      el("h4", isOwn ? t("Your review") : author ? el("bdi", author.name) : t("A client")),
      el("span.stars", { role: "img", "aria-label": label }, "★".repeat(rating).padEnd(5, "☆")),
    ),
    text ? words("p.description", text) : null,
    el("small", ago(createdAt), !isOwn && reportButton("review", id, tc("button", "Report"))),
  );
}

/** For someone who has a hire on the job that has ended. `lostOwn`: staff took theirs down. */
export function jobReviews(job, reviews, reload, lostOwn) {
  const ofHire = (hire) => {
    const its = reviews.filter((review) => review.hireId === hire.id);
    return (
      (its.length > 0 || hire.canReview || hire.ending === "COMPLETED") &&
      hireReviews(job, hire, its, reload, lostOwn)
    );
  };
  const parts = job.hires.map(ofHire).filter(Boolean);
  return (
    (parts.length > 0 || lostOwn) &&
    el(
      "section.stack",
      el("h3.section", t("Reviews")),
      parts,
      lostOwn && takenDown("REVIEW"),
      job.hideExactLocation &&
        !session.isWorker &&
        el(
          "small",
          t(
            "You hid this job's location, so it counts in what workers see on your jobs, but not on your profile.",
          ),
        ),
    )
  );
}

function hireReviews(job, hire, reviews, reload, lostOwn) {
  const name = hire.otherParty?.name;
  const own = reviews.find((review) => review.userId !== session.user.id);
  const closes = new Date(Date.parse(hire.endedAt) + REVIEW_MS);
  const isMutual = hire.ending === "COMPLETED";
  const shownWhen = isMutual
    ? t("It cannot be edited. Nobody sees it until you have both written, or the time is up.")
    : t("It cannot be edited. It is shown at once.");

  // Translators: to write a review of that person.
  const title = () => (hire.otherParty ? tx("Review {name}", { name }) : t("Review the client"));
  const question = () => ({
    title: title(),
    body: [
      stars(),
      field(
        t("How did it go? (optional)"),
        textarea("text", { rows: 3, maxlength: 2000 }),
        shownWhen,
      ),
    ],
    label: t("Send review"),
    draft: `review:${hire.id}`,
    submit: ({ rating, text }) =>
      api
        .create(`/jobs/${job.id}/reviews`, { rating: Number(rating), text, hireId: hire.id })
        .then(reload),
  });

  return [
    hire.canReview && [
      deadline([(time) => tx("Write yours by {time}", { time }), closes.toISOString()]),
      askingButton(isMutual ? t("Write a review") : title(), question, {
        style: isMutual ? "primary" : "plain",
        key: hire.id,
      }),
    ],
    reviews.length > 0 && el("ul.cards", reviews.map(reviewCard)),
    own?.published === false &&
      el(
        "div.aside",
        el(
          "p",
          !hire.otherParty
            ? t("Only you see it until the client has written too.")
            : tx("Only you see it until {name} has written too.", { name }),
        ),
        deadline([
          (time) => tx("If they do not, it is shown on {time}", { time }),
          closes.toISOString(),
        ]),
      ),
    isMutual &&
      !(hire.canReview || own || lostOwn) &&
      el("p.aside", closes > Date.now() ? CLOSED : TOO_LATE),
  ];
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
        "aria-label": tn("{count} star", "{count} stars", value),
      }),
    );
  return el("fieldset.rating", el("legend", t("Rating")), RATINGS.map(star));
}
