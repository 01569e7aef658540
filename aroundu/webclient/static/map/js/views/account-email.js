// The account's address: its standing, what is mailed to it, and verifying or changing it.

import * as api from "../api.js";
import { keepFresh } from "../live.js";
import { readProfile, saveProfile, session } from "../session.js";
import { el, heading, say } from "../ui/dom.js";
import { actionButton } from "../ui/forms.js";
import { region } from "../ui/states.js";
import { toast } from "../ui/toasts.js";
import { emailField, passwordField } from "./account-fields.js";
import { backToAccount, linkForm, mailingForm } from "./account-links.js";

/** It keeps itself fresh, as the mailed link opens in another tab. */
export function mailSettings(signal) {
  const settings = region(signal, readProfile, (me) => [
    el(
      "div.spread",
      el("b", me.email),
      el(`span.standing${me.emailVerified ? ".verified" : ""}`, standingOf(me)),
    ),
    me.pendingEmail &&
      me.pendingEmail !== me.email &&
      el("p.note", say`To change it to ${me.pendingEmail}, open the link that we mailed there.`),
    el("a", { href: "#/account/email" }, `${me.emailVerified ? "Change" : "Verify or change"} your email`),
    el(
      "div.spread.centred",
      el("p", el("b", `News by mail is ${me.emailNotifications ? "on" : "off"}. `), effectOn(me)),
      actionButton(me.emailNotifications ? "Turn off" : "Turn on", () => turn(me), { key: "news" }),
    ),
  ]);

  async function turn({ emailNotifications }) {
    await saveProfile({ emailNotifications: !emailNotifications });
    await settings.reload();
  }

  keepFresh(signal, settings.refresh);
  return settings.element;
}

const standingOf = (me) => (me.emailVerified ? "Verified" : "Not verified");

function effectOn({ emailNotifications, emailVerified }) {
  if (!emailNotifications) return "You still get mail about the account itself.";
  return emailVerified
    ? "We mail you the notifications and messages that you have not read after a while."
    : "None is sent until you verify your email.";
}

export function emailView() {
  const { email, emailVerified } = session.user;
  const asking = {
    send: (values) => api.post("/me/email", values),
    sent: (address) => ["A link is on its way to ", address, ". Open it within a day."],
  };
  return [
    backToAccount(),
    heading(emailVerified ? "Change your email" : "Verify or change your email"),
    el("p", "We will mail a link to this address. Nothing changes until you open it."),
    mailingForm(
      asking,
      emailField(emailVerified ? "" : email),
      passwordField("Password", "password"),
    ),
  ];
}

/** It waits for a press, so that a mail scanner which opens the link verifies nothing. */
export function verifyView() {
  async function submit({ token }) {
    await api.send("POST", "/auth/email/verify", { token });
    location.replace(session.user ? "#/account" : "#/");
    toast("Your email is verified", { detail: "It is the one that you log in with." });
  }

  return [
    heading("Verify your email"),
    linkForm(
      { submit, label: "Verify", renewAt: "#/account/email" },
      el("p", "Go on only if it was you who gave AroundU the address that this link came to."),
    ),
  ];
}
