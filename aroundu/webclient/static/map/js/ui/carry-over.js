// Carries what is typed across the page's own reload, in forms that keep no draft too.
// Never a password: a browser may write a tab's storage to disk.

import { recall, remember } from "../storage.js";
import { setValue } from "./forms.js";

const PATIENCE_MS = 10_000;
const view = document.getElementById("view");

const controls = () =>
  [...view.querySelectorAll(":is(input, select, textarea)[name]")].filter(
    ({ type }) => !["hidden", "radio", "password"].includes(type),
  );
const valueOf = (control) => (control.type === "checkbox" ? control.checked : control.value);
const firstValueOf = (control) =>
  control.options
    ? ([...control.options].find((each) => each.defaultSelected) ?? control.options[0])?.value
    : control[control.type === "checkbox" ? "defaultChecked" : "defaultValue"];

export function reloadKeepingTyped() {
  const changed = controls().filter((each) => valueOf(each) !== firstValueOf(each));
  const typed = changed.map((each) => [each.name, valueOf(each)]);
  remember("carried", typed);
  location.reload();
}

/** Waits for the screen's fields, and fills them once. */
export function restoreTyped() {
  const carried = new Map(recall("carried"));
  remember("carried", null);
  if (!carried.size) return;
  const observer = new MutationObserver(() => {
    for (const control of controls().filter(({ name }) => carried.has(name))) {
      restore(control, carried.get(control.name));
      carried.delete(control.name);
    }
  });
  const stop = () => observer.disconnect();
  observer.observe(view, { childList: true, subtree: true });
  addEventListener("hashchange", stop, { once: true });
  setTimeout(stop, PATIENCE_MS);
}

function restore(control, value) {
  if (valueOf(control) === value) return;
  if (control.type === "checkbox") return control.click();
  setValue(control, value);
  control.dispatchEvent(new Event("change", { bubbles: true }));
}
