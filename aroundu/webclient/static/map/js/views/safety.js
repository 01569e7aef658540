// Reporting something to staff, and blocking someone.

import * as api from "../api.js";
import { ago } from "../format.js";
import { askingButton } from "../ui/dialog.js";
import { el, heading, say } from "../ui/dom.js";
import { actionButton, field, textarea } from "../ui/forms.js";
import { personLink } from "../ui/hire-parts.js";
import { empty, pagedRegion } from "../ui/states.js";
import { toast } from "../ui/toasts.js";
import { backToAccount } from "./account-links.js";

/** `kind` is job, user, message or review. */
export function reportButton(kind, id, label = `Report this ${kind}`) {
  async function submit({ reason }) {
    await api.create("/reports", { [`${kind}Id`]: id, reason });
    toast("Reported to staff");
  }
  const question = () => ({
    title: `Report this ${kind} to staff`,
    body: field(
      "What is wrong?",
      textarea("reason", { rows: 3, maxlength: 2000, required: true }),
      "The person is not told.",
    ),
    label: "Send report",
    draft: `report:${kind}:${id}`,
    submit,
  });
  return askingButton(label, question, { style: "link", key: `report:${kind}:${id}` });
}

/** `target` is `{ userId }`, or `{ jobId }` for a client whom the job hides. */
export function blockButton(target, name, reload) {
  async function submit() {
    await api.post("/me/blocks", target);
    toast("Blocked", { detail: "See whom you have blocked", href: "#/blocks" });
    await reload();
  }
  const question = () => ({
    title: say`Block ${name}?`,
    body: [
      `That stops bids and messages between you${target.jobId ? " on this job" : ""}.`,
      "A job that is already confirmed goes on, unless one of you cancels it.",
    ],
    label: "Block",
    style: "danger",
    submit,
  });
  return askingButton(target.jobId ? "Block its client" : "Block", question, { style: "link" });
}

export function unblockButton({ userId, jobId }, reload) {
  const path = `/me/blocks/${userId ?? `jobs/${jobId}`}`;
  return actionButton("Unblock", () => api.remove(path).then(reload), { key: path, commits: true });
}

export function blocksView(signal) {
  const who = ({ userId, name, jobId }) =>
    userId
      ? personLink({ id: userId, name })
      : el("a", { href: `#/jobs/${jobId}` }, "The client of a hidden job");
  const card = (block) =>
    el(
      "li.card",
      el(
        "div.spread.centred",
        el("div", el("h3", who(block)), el("small", `Blocked ${ago(block.createdAt)}`)),
        unblockButton(block, list.reload),
      ),
    );
  const list = pagedRegion(signal, {
    path: () => "/me/blocks",
    render: ({ results }) =>
      results.length
        ? el("ul.cards", results.map(card))
        : empty("search", "You have blocked nobody", "You can block someone on their profile."),
  });
  return [backToAccount(), heading("Blocked people"), list.element];
}
