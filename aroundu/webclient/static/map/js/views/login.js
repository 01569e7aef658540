import { config } from "../config.js";
import { hint } from "../map/map.js";
import { logIn, register } from "../session.js";
import { el, heading } from "../ui/dom.js";
import { actionButton, field, form, input, select } from "../ui/forms.js";
import { icon } from "../ui/icons.js";

const SAMPLES = {
  WORKER: ["search", "Try as a worker", "Find a job and bid"],
  CLIENT: ["case", "Try as a client", "Post a job and hire"],
};
const ROLES = { WORKER: "Find work", CLIENT: "Hire someone" };

const email = () =>
  field("Email", input("email", { type: "email", autocomplete: "email", required: true }));
const password = (autocomplete, help) =>
  field("Password", input("password", { type: "password", autocomplete, required: true }), help);

export function loginView() {
  hint("Log in to see the jobs around you");
  return [
    el(
      "div.welcome",
      heading("Local work, around you"),
      el("p", "Post a job, or find one nearby and bid on it."),
    ),
    config.sampleLogins.length > 0 && [
      el("div.samples", config.sampleLogins.map(sampleButton)),
      el("p.divider", "These use sample data. Or, with your account:"),
    ],
    form({ submit: logIn, label: "Log in" }, email(), password("current-password")),
    el("p.aside", "New here? ", el("a", { href: "#/register" }, "Create an account")),
  ];
}

export function registerView() {
  return [
    heading("Create an account"),
    form(
      { submit: register, label: "Create account" },
      field("I want to", select("role", ROLES)),
      field("Name", input("name", { autocomplete: "name", maxlength: 100, required: true })),
      email(),
      password("new-password", "At least 8 characters."),
      field(
        "Phone",
        input("phone", { type: "tel", autocomplete: "tel" }),
        "Optional. Shown to the other party once a job is confirmed.",
      ),
    ),
    el("p.aside", "Have an account? ", el("a", { href: "#/" }, "Log in")),
  ];
}

function sampleButton(login) {
  const [name, title, detail] = SAMPLES[login.role];
  const label = [icon(name), el("b", title), el("small", detail)];
  return actionButton(label, () => logIn(login), { style: "sample" });
}
