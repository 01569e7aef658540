// Taking one's data away, and deleting the account.

import * as api from "../api.js";
import { config } from "../config.js";
import { t, tx } from "../language.js";
import { end, session } from "../session.js";
import { askingButton } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { actionButton, input } from "../ui/forms.js";
import { toast } from "../ui/toasts.js";
import { passwordField } from "./account-fields.js";

const DOWNLOAD_START_MS = 60_000;

const UNFINISHED = {
  CLIENT: t(
    "Your unfinished jobs are cancelled, even those that have a worker. A job that its worker has finished is completed, and a disputed one stays with staff.",
  ),
  WORKER: t(
    "Your bids are withdrawn, and the jobs that you are hired for open again, unless they are finished or disputed.",
  ),
};

const WHAT_STAYS = t(
  "Those you dealt with keep the prices and dates, under the name “Deleted user”.",
);

/** A suspended person has no login, and comes `through` the token in their mail. */
export const dataSettings = ({ through = api, onDeleted } = {}) => [
  el("p", t("You can download all that we store about you, as one JSON file.")),
  el(
    "div.actions",
    actionButton(t("Download my data"), () => download(through)),
    askingButton(t("Delete account"), () =>
      onDeleted ? deletionByLink(through, onDeleted) : deletion(),
    ),
  ),
];

async function download(through) {
  // Read as JSON first, so that a download which was cut short is an error and not a file.
  const text = JSON.stringify(await through.getLarge("/me/export"), null, 2);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  el("a", { href, download: `${config.site.name.toLowerCase()}-export.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

const understood = () =>
  el(
    "label.check",
    input("understood", { type: "checkbox", required: true }),
    t("I understand that this cannot be undone"),
  );

const deletionByLink = (through, onDeleted) => ({
  title: t("Delete your account?"),
  body: [
    t("Your profile and messages are erased, and you can no longer appeal."),
    WHAT_STAYS,
    understood(),
  ],
  style: "danger",
  submit: () => through.remove("/me").then(onDeleted),
});

const deletion = () => ({
  title: t("Delete your account?"),
  body: [
    el(
      "p",
      tx("The profile of {email} and its messages are erased.", {
        email: el("b", session.user.email),
      }),
    ),
    ...session.user.roles.map((role) => UNFINISHED[role]),
    WHAT_STAYS,
    passwordField(t("Password"), "password"),
    understood(),
  ],
  style: "danger",
  async submit({ password }) {
    await api.remove("/me", { password });
    history.replaceState(null, "", "#/");
    end();
    toast(t("Your account is deleted"));
  },
});
