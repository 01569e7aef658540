import { config } from "../config.js";
import { hint } from "../map/map.js";
import { logIn, register } from "../session.js";
import { el, heading } from "../ui/dom.js";
import { actionButton, field, form, select } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toasts.js";
import {
  emailField,
  nameField,
  newPasswordField,
  passwordField,
  phoneField,
} from "./account-fields.js";

const SAMPLES = {
  WORKER: ["search", "Try as a worker", "Find a job and bid"],
  CLIENT: ["case", "Try as a client", "Post a job and hire"],
};
const ROLES = { WORKER: "Find work", CLIENT: "Hire someone" };
const DESTINATIONS = { jobs: "that job", bids: "that conversation", account: "your account" };

// The router shows the login at any address that needs one. This outlives a detour to register.
let wanted = "#/";

export const loginLink = (label) => el("a", { href: wanted }, label);

export function loginView() {
  wanted = location.hash || "#/";
  const destination = Object.entries(DESTINATIONS).find(([path]) => wanted.startsWith(`#/${path}`));
  hint("Log in to see the jobs around you");
  return [
    el(
      "div.welcome",
      heading("Local work, around you"),
      el("p", "Post a job, or find one nearby and bid on it."),
    ),
    destination && el("p.note", `Log in to open ${destination[1]}.`),
    config.sampleLogins.length > 0 && [
      el("div.samples", config.sampleLogins.map(sampleButton)),
      el("p.divider", "These use sample data. Or, with your account:"),
    ],
    form({ submit: logIn, label: "Log in" }, emailField(), passwordField("Password", "password")),
    el("p.aside", el("a", { href: "#/forgot" }, "Forgot your password?")),
    el("p.aside", "New here? ", el("a", { href: "#/register" }, "Create an account")),
  ];
}

export function registerView() {
  async function submit(account) {
    await register(account);
    location.replace(wanted);
    toast("Your account is ready", {
      detail: "To get news by mail, open the link that we are sending you.",
    });
  }

  return [
    heading("Create an account"),
    form(
      { submit, label: "Create account" },
      field("I want to", select("role", ROLES), "You can add the other later, in your account."),
      nameField(),
      emailField(),
      newPasswordField("Password", "password"),
      phoneField(),
    ),
    el("p.aside", "Have an account? ", loginLink("Log in")),
  ];
}

function sampleButton(login) {
  const [name, title, detail] = SAMPLES[login.role];
  const label = [icon(name), el("b", title), el("small", detail)];
  return actionButton(label, () => logIn(login), { style: "sample" });
}
