// What became of the user's hires on a job: who left or did not come, and what staff decided.

import * as api from "../api.js";
import { day } from "../format.js";
import { t, tc, tx } from "../language.js";
import { session } from "../session.js";
import { askingButton } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { field, textarea } from "../ui/forms.js";
import { quoted } from "../ui/hire-parts.js";

const VERDICTS = {
  COMPLETED: t("Staff decided that the job was done."),
  CANCELLED: t("Staff cancelled the job."),
  REOPENED: t("Staff ended this hire, and opened the job again."),
  RESUMED: t("Staff let the job go on."),
  UPHELD: t("Staff upheld the no-show."),
  EXCUSED: t("Staff decided that the no-show counts against nobody."),
  REVERSED: t("Staff decided that the no-show counts against whoever reported it."),
};

export const isNoShow = (hire) => Boolean(hire.ending?.endsWith("_NO_SHOW"));

export function hireRecord(job, reload) {
  const cards = job.hires.map((hire) => card(job, hire, reload)).filter(Boolean);
  return (
    cards.length > 0 &&
    el("section.stack", el("h3.section", t("What happened")), el("ul.cards", cards))
  );
}

function card(job, hire, reload) {
  // A dispute that still waits is told of under "Where it stands".
  const cases = hire.cases.filter((each) => each.verdict || isNoShow(hire));
  const end = ending(hire);
  if (!end && !cases.length) return null;
  return el(
    "li.card",
    !session.isWorker && el("h4", el("bdi", hire.otherParty.name)),
    end && el("p", end, " ", el("small", day(hire.endedAt))),
    cases.map(decision),
    hire.canContest && contestButton(job, hire, reload),
  );
}

function ending(hire) {
  const isOwn = hire.endedBy === session.side;
  if (isNoShow(hire)) {
    if (isOwn) return t("You reported that they did not show up.");
    return session.isWorker
      ? t("The client reported that you did not show up.")
      : t("They reported that you did not show up.");
  }
  if (hire.ending === "WORKER_LEFT")
    return hire.endedBy === "SYSTEM"
      ? t("The hire ended because the worker's account was closed.")
      : isOwn
        ? t("You left the job after confirming it.")
        : t("They left the job after confirming it.");
  if (hire.ending !== "CANCELLED") return null;
  if (hire.endedBy === "CLIENT")
    return isOwn
      ? t("You cancelled the job after it was confirmed.")
      : t("The client cancelled the job after it was confirmed.");
  return (
    hire.endedBy === "STAFF" &&
    !hire.cases.some((each) => each.verdict === "CANCELLED") &&
    VERDICTS.CANCELLED
  );
}

const decision = ({ verdict, verdictReason, decidedAt, reason }) => [
  quoted(t("What you told staff"), reason),
  verdict
    ? el("p", el("b", VERDICTS[verdict] ?? t("Staff decided.")), " ", el("small", day(decidedAt)))
    : el("p", el("b", t("The no-show is contested, and waits for staff."))),
  quoted(t("Staff's reason"), verdictReason),
];

function contestButton(job, hire, reload) {
  const question = () => ({
    title: !hire.otherParty
      ? t("Contest the no-show that the client reported?")
      : tx("Contest the no-show that {name} reported?", { name: hire.otherParty.name }),
    body: [
      t("Staff read your messages and decide whom it counts against. The hire stays ended."),
      field(
        t("What happened?"),
        textarea("reason", { maxlength: 1000, required: true }),
        t("Staff see this. The other side does not."),
      ),
    ],
    draft: `contest:${hire.id}`,
    submit: ({ reason }) =>
      api.post(`/jobs/${job.id}/dispute`, { reason, hireId: hire.id }).then(reload),
    wasDone: async () =>
      !(await api.get(`/jobs/${job.id}`)).hires.find(({ id }) => id === hire.id).canContest,
  });
  return el("div.actions", askingButton(tc("button", "Contest"), question));
}
