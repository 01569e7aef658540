// What has been typed into a form and not yet sent. It outlives Back and a reload.

import { recall, remember } from "../storage.js";

const stored = (key) => `draft:${key}`;
const valueOf = (control) => (control.type === "checkbox" ? control.checked : control.value);
const controlsOf = (form) =>
  [...form.elements].filter(
    ({ name, type, checked }) => name && type !== "password" && (type !== "radio" || checked),
  );

export const readDraft = (key) => recall(stored(key));
export const writeDraft = (key, draft) => remember(stored(key), draft);
export const hasDraft = (key) => Object.keys(readDraft(key) ?? {}).length > 0;
export const dropDraft = (key) => writeDraft(key, null);

/** Gives the function that says, by name, what differs from how the form is now. */
export function watchChanges(form) {
  const values = () => controlsOf(form).map((control) => [control.name, valueOf(control)]);
  const first = new Map(values());
  return () => Object.fromEntries(values().filter(([name, value]) => value !== first.get(name)));
}

/** Only changes are kept, so a draft never brings back what was changed elsewhere meanwhile. */
export function keepDraft(form, key, changes) {
  for (const [name, value] of Object.entries(readDraft(key) ?? {})) {
    const control = form.elements.namedItem(name);
    if (control) control[control.type === "checkbox" ? "checked" : "value"] = value;
  }
  form.addEventListener("input", () => writeDraft(key, changes()));
}
