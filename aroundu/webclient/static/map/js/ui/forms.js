// Forms and buttons that call the API: one call at a time, and errors beside their cause.

import { typeable } from "../format.js";
import { el } from "./dom.js";
import { dropDraft, keepDraft, watchChanges } from "./drafts.js";
import { toastError } from "./toasts.js";

const PAUSE_MS = 500;
const REDRAW_MS = 10_000;

let lastId = 0;

export const input = (name, attributes) => el("input", { name, dir: "auto", ...attributes });

/** As if typed, so that a draft has it. */
export function setValue(control, value) {
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

/** One of several, as chips. `onChoice(value)` hears of each. */
export function choices(label, name, options, chosen, onChoice) {
  const chip = ([value, text]) =>
    el("label.chip", input(name, { type: "radio", value, checked: value === chosen }), text);
  const onchange = ({ target }) => onChoice(target.value);
  return el(
    "div.tags",
    { role: "radiogroup", "aria-label": label, onchange },
    Object.entries(options).map(chip),
  );
}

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

export const hoursInput = (hours, attributes) =>
  input("hours", { inputmode: "decimal", dir: "ltr", value: typeable(hours), ...attributes });

/** Text, as a browser's number box drops the comma of 85,50 and changes with the mouse wheel. */
export const amountInput = (amount) =>
  input("price.amount", {
    inputmode: "decimal",
    dir: "ltr",
    autocomplete: "off",
    required: true,
    value: typeable(amount),
  });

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
        if (error.isRefusal && !element.closest("dialog")) toastIfRemoved(element, error);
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

/** A refusal redraws the screen, which may take the form and its error away. */
function toastIfRemoved(element, error) {
  const screen = location.hash;
  const observer = new ResizeObserver(() => {
    if (!element.isConnected && location.hash === screen) toastError(error);
  });
  if (!element.isConnected) return toastError(error);
  observer.observe(element);
  setTimeout(() => observer.disconnect(), REDRAW_MS);
}

/** One that `commits` pauses when it moves. One that `asks` opens a dialog. None takes a second click. */
export function actionButton(label, action, { style = "plain", key, commits, asks } = {}) {
  const onclick = ({ detail }) => detail > 1 || whileBusy(button, action).catch(toastError);
  const attributes = {
    type: "button",
    "data-key": key,
    "data-commits": commits,
    "aria-haspopup": asks && "dialog",
    onclick,
  };
  const button = el(`button.${style}`, attributes, label);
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
