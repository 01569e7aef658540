import { config } from "../config.js";
import { t, tc } from "../language.js";
import { hint } from "../map/map.js";
import { logIn, register } from "../session.js";
import { welcomeText } from "../site.js";
import { el, heading } from "../ui/dom.js";
import { actionButton, field, form, select } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toasts.js";
import { noteWanted, wanted } from "../wanted.js";
import { termsField } from "./accept-terms.js";
import {
  emailField,
  nameField,
  newPasswordField,
  passwordField,
  phoneField,
} from "./account-fields.js";

const SAMPLES = {
  WORKER: ["search", t("Try as a worker"), t("Find a job and bid")],
  CLIENT: ["case", t("Try as a client"), t("Post a job and hire")],
};
const ROLES = { WORKER: t("Find work"), CLIENT: t("Hire someone") };
const DESTINATIONS = {
  jobs: config.publicBrowsing ? t("Log in to go on with that job.") : t("Log in to open that job."),
  post: t("Log in to post a job."),
  bids: t("Log in to open that conversation."),
  account: t("Log in to open your account."),
};

const destination = () =>
  Object.entries(DESTINATIONS).find(([path]) => wanted().startsWith(`#/${path}`))?.[1];

export const loginLink = (label) => el("a", { href: "#/login" }, label);

/** The router shows it at any address that needs a login. */
export function loginView() {
  noteWanted();
  if (!config.publicBrowsing) hint(t("Log in to see the jobs around you"));
  return [
    el(
      "div.welcome",
      heading(t("Local work, around you")),
      welcomeText() ?? el("p", t("Post a job, or find one nearby and bid on it.")),
    ),
    destination() && el("p.note", destination()),
    loginParts(),
  ];
}

export const sampleLogins = () =>
  config.sampleLogins.length > 0 && el("div.samples", config.sampleLogins.map(sampleButton));

export function loginParts() {
  const samples = sampleLogins();
  return [
    samples && [samples, el("p.divider", t("These use sample data. Or, with your account:"))],
    form(
      { submit: logIn, label: t("Log in") },
      emailField(),
      passwordField(t("Password"), "password"),
    ),
    el("p.aside", el("a", { href: "#/forgot" }, t("Forgot your password?"))),
    el("p.aside", t("New here?"), " ", el("a", { href: "#/register" }, t("Create an account"))),
  ];
}

export function registerView() {
  async function submit(account) {
    await register(account);
    toast(t("Your account is ready"), {
      detail: config.needsVerifiedEmail
        ? t("Before you post or bid, open the link that we are mailing you.")
        : t("To get news by mail, open the link that we are sending you."),
    });
  }

  return [
    heading(t("Create an account")),
    form(
      { submit, label: t("Create account") },
      field(
        tc("label of: find work, or hire someone", "I want to"),
        select("role", ROLES, wanted().startsWith("#/post") ? "CLIENT" : "WORKER"),
        t("You can add the other later, in your account."),
      ),
      nameField(),
      emailField(),
      newPasswordField(t("Password"), "password"),
      phoneField(),
      termsField(),
    ),
    el("p.aside", t("Have an account?"), " ", loginLink(t("Log in"))),
  ];
}

function sampleButton(login) {
  const [name, title, detail] = SAMPLES[login.role];
  const label = [icon(name), el("b", title), el("small", detail)];
  return actionButton(label, () => logIn(login), { style: "sample" });
}
