// The account's address: its standing, what is mailed to it, and verifying or changing it.

import * as api from "../api.js";
import { t, tc, tx } from "../language.js";
import { keepFresh } from "../live.js";
import { readProfile, saveProfile, session } from "../session.js";
import { el, heading } from "../ui/dom.js";
import { actionButton } from "../ui/forms.js";
import { region } from "../ui/states.js";
import { toast } from "../ui/toasts.js";
import { emailField, passwordField } from "./account-fields.js";
import { backToAccount, linkForm, mailingForm } from "./account-links.js";

/** It keeps itself fresh, as the mailed link opens in another tab. */
export function mailSettings(signal) {
  const settings = region(signal, readProfile, (me) => [
    el(
      "div.spread.wrapping",
      el("b", el("bdi", me.email)),
      el(`span.standing${me.emailVerified ? ".verified" : ""}`, standingOf(me)),
    ),
    me.pendingEmail &&
      me.pendingEmail !== me.email &&
      el(
        "p.note",
        tx("To change it to {email}, open the link that we mailed there.", {
          email: me.pendingEmail,
        }),
      ),
    el(
      "a",
      { href: "#/account/email" },
      me.emailVerified ? t("Change your email") : t("Verify or change your email"),
    ),
    el(
      "div.spread.centred.wrapping",
      el(
        "p",
        el("b", me.emailNotifications ? t("News by mail is on.") : t("News by mail is off.")),
        " ",
        effectOn(me),
      ),
      actionButton(
        me.emailNotifications ? tc("news by mail", "Turn off") : tc("news by mail", "Turn on"),
        () => turn(me),
        {
          key: "news",
        },
      ),
    ),
  ]);

  async function turn({ emailNotifications }) {
    await saveProfile({ emailNotifications: !emailNotifications });
    await settings.reload();
  }

  keepFresh(signal, settings.refresh);
  return settings.element;
}

const standingOf = (me) =>
  me.emailVerified
    ? tc("of an email address", "Verified")
    : tc("of an email address", "Not verified");

function effectOn({ emailNotifications, emailVerified }) {
  if (!emailNotifications) return t("You still get mail about the account itself.");
  return emailVerified
    ? t("We mail you the notifications and messages that you have not read after a while.")
    : t("None is sent until you verify your email.");
}

export function emailView() {
  const { email, emailVerified } = session.user;
  const asking = {
    send: (values) => api.post("/me/email", values),
    sent: (email) => tx("A link is on its way to {email}. Open it within a day.", { email }),
  };
  return [
    backToAccount(),
    heading(emailVerified ? t("Change your email") : t("Verify or change your email")),
    el("p", t("We will mail a link to this address. Nothing changes until you open it.")),
    mailingForm(
      asking,
      emailField(emailVerified ? "" : email),
      passwordField(t("Password"), "password"),
    ),
  ];
}

/** It waits for a press, so that a mail scanner which opens the link verifies nothing. */
export function verifyView() {
  async function submit({ token }) {
    await api.send("POST", "/auth/email/verify", { token });
    location.replace(session.user ? "#/account" : "#/");
    toast(t("Your email is verified"), { detail: t("It is the one that you log in with.") });
  }

  return [
    heading(t("Verify your email")),
    linkForm(
      { submit, label: tc("button", "Verify"), renewAt: "#/account/email" },
      el("p", t("Go on only if it was you who gave {site} the address that this link came to.")),
    ),
  ];
}
