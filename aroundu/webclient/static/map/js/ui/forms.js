// Forms and buttons that call the API: one call at a time, and errors beside their cause.

import { el } from "./dom.js";
import { dropDraft, keepDraft, watchChanges } from "./drafts.js";
import { toastError } from "./toasts.js";

const PAUSE_MS = 500;

let lastId = 0;

export const input = (name, attributes) => el("input", { name, dir: "auto", ...attributes });

export function select(name, choices, chosen) {
  const option = ([value, label]) => el("option", { value, selected: value === chosen }, label);
  const entries = choices instanceof Map ? choices : Object.entries(choices);
  return el("select", { name }, [...entries].map(option));
}

/** Name a control as the API names its field, and the API's errors appear under it. */
export function field(label, control, help) {
  control.id = `field-${++lastId}`;
  const note = el("small", { id: `${control.id}-note`, "data-help": help }, help);
  control.setAttribute("aria-describedby", note.id);
  return el("div.field", el("label", { for: control.id }, label), control, note);
}

export const amountInput = (value) =>
  input("price.amount", { type: "number", min: 0, step: "any", required: true, value });

export const textarea = (name, attributes, text) =>
  el("textarea", { name, dir: "auto", rows: 2, ...attributes }, text);

/**
 * Calls `submit(values, changes)`, where `changes` holds only what the user altered.
 * With a `draft` key, that is kept until it is sent. `beside` goes before the button.
 */
export function form({ submit, label, style = "primary", draft, beside }, ...children) {
  const problem = el("p.problem", { role: "alert" });
  const button = el(`button.${style}`, { type: "submit" }, label);
  const buttons = beside ? el("div.actions", beside, button) : button;
  const element = el("form.stack", { onsubmit }, children, problem, buttons);
  const changes = watchChanges(element);
  if (draft) keepDraft(element, draft, changes);

  function onsubmit(event) {
    event.preventDefault();
    whileBusy(button, async () => {
      showErrors([]);
      try {
        await submit(Object.fromEntries(new FormData(element)), changes());
        if (draft) dropDraft(draft);
      } catch (error) {
        showErrors(error.errors ?? [{ detail: error.message }]);
      }
    });
  }

  function showErrors(errors) {
    const unplaced = new Set(errors);
    for (const control of element.querySelectorAll(".field > [aria-describedby]")) {
      const own = errors.filter(({ attr }) => `${attr}.`.startsWith(`${control.name}.`));
      const note = control.nextElementSibling;
      note.textContent = own.length ? details(own) : (note.dataset.help ?? "");
      control.setAttribute("aria-invalid", own.length > 0);
      for (const error of own) unplaced.delete(error);
    }
    problem.textContent = details([...unplaced]);
    const invalid = element.querySelector("[aria-invalid=true]");
    invalid?.closest("details")?.setAttribute("open", "");
    invalid?.focus();
  }

  return element;
}

export function actionButton(label, action, { style = "plain", key } = {}) {
  const onclick = () => whileBusy(button, action).catch(toastError);
  const button = el(`button.${style}`, { type: "button", "data-key": key, onclick }, label);
  return button;
}

/** A button that has only just come to where it is ignores a press that was meant for another. */
export function pause(button) {
  whileBusy(button, () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS)));
}

const details = (errors) => [...new Set(errors.map((error) => error.detail))].join(" ");

// Not `disabled`, which would throw the keyboard's focus away.
async function whileBusy(button, action) {
  if (button.hasAttribute("aria-disabled")) return;
  button.setAttribute("aria-disabled", "true");
  try {
    await action();
  } finally {
    button.removeAttribute("aria-disabled");
  }
}
