// The fields that registering, logging in and the account's screens share.

import { t, tc } from "../language.js";
import { el } from "../ui/dom.js";
import { field, input } from "../ui/forms.js";

export const nameField = (value) =>
  field(
    tc("of a person", "Name"),
    input("name", { autocomplete: "name", maxlength: 100, required: true, value }),
  );

export const phoneField = (value) =>
  field(
    t("Phone"),
    input("phone", { type: "tel", autocomplete: "tel", dir: "ltr", value }),
    t("Optional. Shown to the other party once a job is confirmed."),
  );

export const emailField = (value) =>
  field(
    t("Email"),
    input("email", { type: "email", dir: "ltr", autocomplete: "email", required: true, value }),
  );

export const passwordField = (label, name) =>
  field(label, input(name, { type: "password", autocomplete: "current-password", required: true }));

export const newPasswordField = (label, name) =>
  field(
    label,
    input(name, { type: "password", autocomplete: "new-password", required: true }),
    t("At least 8 characters, not all digits, and not a common one."),
  );

/** Tells a password manager whose password a form holds. */
export const owner = (email) =>
  el("input", { type: "email", autocomplete: "username", value: email, hidden: true });
