// Telling staff of something: a report by a user, a notice by anyone, and what came of them.

import { currentParameters } from "../address.js";
import * as api from "../api.js";
import { ago } from "../format.js";
import { t, tc, tx } from "../language.js";
import { keepFresh } from "../live.js";
import { session } from "../session.js";
import { badge } from "../ui/cards.js";
import { askingButton } from "../ui/dialog.js";
import { el, fill, heading, words } from "../ui/dom.js";
import { field, form, input, textarea } from "../ui/forms.js";
import { backLink } from "../ui/hire-parts.js";
import { empty, pagedRegion } from "../ui/states.js";
import { toast } from "../ui/toasts.js";
import { emailField, nameField } from "./account-fields.js";
import { backToAccount } from "./account-links.js";

// By kind: the button, and its dialog's title.
const REPORTING = {
  job: [t("Report this job"), t("Report this job to staff")],
  user: [t("Report this user"), t("Report this user to staff")],
  bid: [t("Report this bid"), t("Report this bid to staff")],
  message: [t("Report this message"), t("Report this message to staff")],
  review: [t("Report this review"), t("Report this review to staff")],
  photo: [t("Report this photo"), t("Report this photo to staff")],
};
// What someone who is logged out can see, and so can name in a notice.
const PATHS = { job: "/jobs", photo: "/api/v1/photos" };
const REPORTED = {
  jobId: t("A job"),
  userId: t("A profile"),
  bidId: t("A bid"),
  messageId: t("A message"),
  reviewId: t("A review"),
  photoId: t("A photo"),
};
const OUTCOMES = {
  ACTED: t("Staff took action"),
  DISMISSED: t("Staff took no action"),
  CLOSED: t("Closed by staff"),
};

const reasonField = () =>
  field(
    t("What is wrong?"),
    textarea("reason", { rows: 3, maxlength: 2000, required: true }),
    t("The person is not told who reported it."),
  );

/** For someone who sees the thing only as a visitor. */
export function noticeLink(kind, id) {
  const url = `${location.origin}${PATHS[kind]}/${id}`;
  return el("a", { href: `#/notice?${new URLSearchParams({ url })}` }, REPORTING[kind][0]);
}

export function reportButton(kind, id, label = REPORTING[kind][0]) {
  async function submit({ reason }) {
    await api.create("/reports", { [`${kind}Id`]: id, reason });
    toast(t("Reported to staff"), { detail: t("See your reports"), href: "#/reports" });
  }
  const question = () => ({
    title: REPORTING[kind][1],
    body: reasonField(),
    label: t("Send report"),
    draft: `report:${kind}:${id}`,
    submit,
  });
  return askingButton(label, question, { style: "link", key: `report:${kind}:${id}` });
}

export const reportPhoto = ({ id }) => (session.user ? reportButton : noticeLink)("photo", id);

export function noticeView() {
  const screen = el("div.region", { tabindex: -1 });

  async function submit(notice) {
    const { id } = await api.create("/notices", notice, (...rest) => api.send("POST", ...rest));
    const values = { number: String(id), email: el("b", notice.email) };
    const receipt = tx("Its number is {number}. We will mail the outcome to {email}.", values);
    fill(screen, empty("bell", t("Staff have your report"), receipt)).focus();
  }

  const url = currentParameters().get("url");
  fill(
    screen,
    el("p", t("Tell staff of a scam, or of anything illegal on {site}. You need no account.")),
    form(
      { submit, label: t("Send report") },
      field(
        t("Link to it"),
        input("url", { inputmode: "url", dir: "ltr", maxlength: 2000, required: true, value: url }),
        t("The address of a job, a profile or a photo on this site."),
      ),
      reasonField(),
      nameField(session.user?.name),
      emailField(session.user?.email),
      el(
        "small",
        t("Only staff see your name and email, which are deleted 90 days after they decide."),
      ),
    ),
  );
  return [backLink("#/", tc("button", "Back")), heading(t("Report something")), screen];
}

export function reportsView(signal) {
  const card = (report) =>
    el(
      "li.card",
      el(
        "div.spread",
        el("h3", REPORTED[Object.keys(REPORTED).find((name) => name in report)]),
        badge(report.outcome, OUTCOMES[report.outcome] ?? t("Waiting for staff")),
      ),
      words("p.description", report.reason),
      el(
        "small",
        t("Report {number}, sent {ago}", { number: report.id, ago: ago(report.createdAt) }),
      ),
    );
  const list = pagedRegion(signal, {
    path: () => "/me/reports",
    render: ({ results }) =>
      results.length
        ? el("ul.cards", results.map(card))
        : empty("search", t("You have reported nothing")),
  });
  keepFresh(signal, list.refresh);
  return [backToAccount(), heading(t("Your reports")), list.element];
}
