// A password that is forgotten, reset from the mailed link, or changed.

import * as api from "../api.js";
import { t, tx } from "../language.js";
import { changePassword, logOut, session } from "../session.js";
import { el, heading } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { toast } from "../ui/toasts.js";
import { emailField, newPasswordField, owner, passwordField } from "./account-fields.js";
import { backToAccount, linkForm, mailingForm } from "./account-links.js";
import { loginLink } from "./login.js";

export function forgotView() {
  const asking = {
    send: (values) => api.send("POST", "/auth/password/reset", values),
    // The API does not say whether there is such an account.
    sent: (email) =>
      tx("If {email} has an account, a link is on its way. It works for an hour.", { email }),
  };
  return [
    session.user && backToAccount(),
    heading(t("Forgot your password?")),
    el("p", t("We will mail you a link for choosing a new one.")),
    mailingForm(asking, emailField(session.user?.email)),
    !session.user && el("p.aside", loginLink(t("Back to logging in"))),
  ];
}

export function resetView() {
  async function submit({ token, newPassword }) {
    await api.send("POST", "/auth/password/confirm", { token, newPassword });
    location.replace("#/login");
    // This tab's login has just ended, or else is another account's. Either way it is over here.
    if (session.user) await logOut().catch(() => {});
    toast(t("Your password is changed"), { detail: t("Log in with the new one.") });
  }

  return [
    heading(t("Choose a new password")),
    linkForm(
      { submit, label: t("Set password"), renewAt: "#/forgot" },
      el("p", t("This logs you out on every device.")),
      newPasswordField(t("New password"), "newPassword"),
    ),
  ];
}

export function changePasswordView() {
  async function submit(passwords) {
    await changePassword(passwords);
    location.replace("#/account");
    const detail = session.user
      ? t("Your other devices are logged out.")
      : t("Log in with the new one.");
    toast(t("Your password is changed"), { detail });
  }

  return [
    backToAccount(),
    heading(t("Change your password")),
    el("p", t("This logs you out on your other devices.")),
    form(
      { submit, label: t("Change password") },
      owner(session.user.email),
      passwordField(t("Current password"), "oldPassword"),
      newPasswordField(t("New password"), "newPassword"),
    ),
    el("p.aside", el("a", { href: "#/forgot" }, t("Forgot your password?"))),
  ];
}
