// What became of the user's hires on a job: who left or did not come, and what staff decided.

import * as api from "../api.js";
import { day } from "../format.js";
import { session } from "../session.js";
import { askingButton } from "../ui/dialog.js";
import { el, say } from "../ui/dom.js";
import { field, textarea } from "../ui/forms.js";
import { quoted } from "../ui/hire-parts.js";

const VERDICTS = {
  COMPLETED: "Staff decided that the job was done.",
  CANCELLED: "Staff cancelled the job.",
  REOPENED: "Staff ended this hire, and opened the job again.",
  RESUMED: "Staff let the job go on.",
  UPHELD: "Staff upheld the no-show.",
  EXCUSED: "Staff decided that the no-show counts against nobody.",
  REVERSED: "Staff decided that the no-show counts against whoever reported it.",
};

export const nameIn = (hire) => hire.otherParty?.name ?? "the client";
export const isNoShow = (hire) => Boolean(hire.ending?.endsWith("_NO_SHOW"));

export function hireRecord(job, reload) {
  const cards = job.hires.map((hire) => card(job, hire, reload)).filter(Boolean);
  return cards.length > 0 && el("section.stack", el("h3.section", "What happened"), el("ul.cards", cards));
}

function card(job, hire, reload) {
  // A dispute that still waits is told of under "Where it stands".
  const cases = hire.cases.filter((each) => each.verdict || isNoShow(hire));
  const end = ending(hire);
  if (!end && !cases.length) return null;
  return el(
    "li.card",
    !session.isWorker && el("h4", el("bdi", nameIn(hire))),
    end && el("p", end, " ", el("small", day(hire.endedAt))),
    cases.map(decision),
    hire.canContest && contestButton(job, hire, reload),
  );
}

function ending(hire) {
  const isOwn = hire.endedBy === session.side;
  const they = session.isWorker ? "The client" : "They";
  if (isNoShow(hire))
    return isOwn ? "You reported that they did not show up." : `${they} reported that you did not show up.`;
  if (hire.ending === "WORKER_LEFT")
    return hire.endedBy === "SYSTEM"
      ? "The hire ended because the worker's account was closed."
      : `${isOwn ? "You" : they} left the job after confirming it.`;
  if (hire.ending !== "CANCELLED") return null;
  if (hire.endedBy === "CLIENT") return `${isOwn ? "You" : they} cancelled the job after it was confirmed.`;
  return hire.endedBy === "STAFF" && !hire.cases.some((each) => each.verdict === "CANCELLED") && VERDICTS.CANCELLED;
}

const decision = ({ verdict, verdictReason, decidedAt, reason }) => [
  quoted("What you told staff", reason),
  verdict
    ? el("p", el("b", VERDICTS[verdict] ?? "Staff decided."), " ", el("small", day(decidedAt)))
    : el("p", el("b", "The no-show is contested, and waits for staff.")),
  quoted("Staff's reason", verdictReason),
];

function contestButton(job, hire, reload) {
  const question = () => ({
    title: say`Contest the no-show that ${nameIn(hire)} reported?`,
    body: [
      "Staff read your messages and decide whom it counts against. The hire stays ended.",
      field(
        "What happened?",
        textarea("reason", { maxlength: 1000, required: true }),
        "Staff see this. The other side does not.",
      ),
    ],
    draft: `contest:${hire.id}`,
    submit: ({ reason }) => api.post(`/jobs/${job.id}/dispute`, { reason, hireId: hire.id }).then(reload),
    wasDone: async () => !(await api.get(`/jobs/${job.id}`)).hires.find(({ id }) => id === hire.id).canContest,
  });
  return el("div.actions", askingButton("Contest", question));
}
