// Blocking someone.

import * as api from "../api.js";
import { ago } from "../format.js";
import { t, tc, tx } from "../language.js";
import { askingButton } from "../ui/dialog.js";
import { el, heading } from "../ui/dom.js";
import { actionButton } from "../ui/forms.js";
import { personLink } from "../ui/hire-parts.js";
import { empty, pagedRegion } from "../ui/states.js";
import { toast } from "../ui/toasts.js";
import { backToAccount } from "./account-links.js";

/** `target` is `{ userId }`, or `{ jobId }` for a client whom the job hides. */
export function blockButton(target, name, reload) {
  async function submit() {
    await api.add("/me/blocks", target);
    toast(tc("a person", "Blocked"), { detail: t("See whom you have blocked"), href: "#/blocks" });
    await reload();
  }
  const question = () => ({
    title: target.jobId ? t("Block this job's client?") : tx("Block {name}?", { name }),
    body: [
      target.jobId
        ? t("That stops bids and messages between you on this job.")
        : t("That stops bids and messages between you."),
      t("A job that is already confirmed goes on, unless one of you cancels it."),
    ],
    label: tc("button", "Block"),
    style: "danger",
    submit,
  });
  return askingButton(target.jobId ? t("Block its client") : tc("button", "Block"), question, {
    style: "link",
  });
}

export function unblockButton({ userId, jobId }, reload) {
  const path = `/me/blocks/${userId ?? `jobs/${jobId}`}`;
  return actionButton(t("Unblock"), () => api.remove(path).then(reload), {
    key: path,
    commits: true,
  });
}

export function blocksView(signal) {
  const who = ({ userId, name, jobId }) =>
    userId
      ? personLink({ id: userId, name })
      : el("a", { href: `#/jobs/${jobId}` }, t("The client of a hidden job"));
  const card = (block) =>
    el(
      "li.card",
      el(
        "div.spread.centred",
        el(
          "div",
          el("h3", who(block)),
          el(
            "small",
            tc("when the person was blocked", "Blocked {ago}", { ago: ago(block.createdAt) }),
          ),
        ),
        unblockButton(block, list.reload),
      ),
    );
  const list = pagedRegion(signal, {
    path: () => "/me/blocks",
    render: ({ results }) =>
      results.length
        ? el("ul.cards", results.map(card))
        : empty(
            "search",
            t("You have blocked nobody"),
            t("You can block someone on their profile."),
          ),
  });
  return [backToAccount(), heading(t("Blocked people")), list.element];
}
