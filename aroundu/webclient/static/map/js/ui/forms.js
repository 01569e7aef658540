// Forms and buttons that call the API: one call at a time, and errors beside their cause.

import { el } from "./dom.js";
import { toastError } from "./toasts.js";

let lastId = 0;

export const input = (name, attributes) => el("input", { name, dir: "auto", ...attributes });

export function select(name, choices, chosen) {
  const option = ([value, label]) => el("option", { value, selected: value === chosen }, label);
  return el("select", { name }, Object.entries(choices).map(option));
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

export function form({ submit, label }, ...children) {
  const problem = el("p.problem", { role: "alert" });
  const button = el("button.primary", label);
  const element = el("form.stack", { onsubmit }, children, problem, button);

  function onsubmit(event) {
    event.preventDefault();
    whileBusy(button, async () => {
      showErrors([]);
      try {
        await submit(Object.fromEntries(new FormData(element)));
      } catch (error) {
        showErrors(error.errors ?? [{ detail: error.message }]);
      }
    });
  }

  function showErrors(errors) {
    const unplaced = new Set(errors);
    for (const control of element.querySelectorAll("[aria-describedby]")) {
      const own = errors.filter(({ attr }) => `${attr}.`.startsWith(`${control.name}.`));
      const note = control.nextElementSibling;
      note.textContent = own.length ? details(own) : (note.dataset.help ?? "");
      control.setAttribute("aria-invalid", own.length > 0);
      for (const error of own) unplaced.delete(error);
    }
    problem.textContent = details([...unplaced]);
    element.querySelector("[aria-invalid=true]")?.focus();
  }

  return element;
}

/** With a `question`, the button asks before it acts. */
export function actionButton(label, action, { style = "plain", question } = {}) {
  const button = el(`button.${style}`, { type: "button", onclick }, label);
  async function onclick() {
    if (question && !(await ask(question, label))) return;
    whileBusy(button, action).catch(toastError);
  }
  return button;
}

const details = (errors) => errors.map((error) => error.detail).join(" ");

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

function ask(question, label) {
  const answers = [el("button.plain", "Go back"), el("button.danger", { value: "yes" }, label)];
  const dialog = el(
    "dialog",
    { "aria-label": question },
    el("form.stack", { method: "dialog" }, el("p", question), el("div.actions", answers)),
  );
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
