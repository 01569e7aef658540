import { t, tc } from "../language.js";
import { el, words } from "./dom.js";
import { icon } from "./icons.js";

const SHOWN_MS = 7000;
const MOST = 3;
const toasts = document.getElementById("toasts");

/** With `undo`, it has a button that calls that. */
export function toast(title, { detail, href, undo, isError = false } = {}) {
  const dismiss = () => item.remove();
  const takeBack = () => [dismiss(), undo().catch(toastError)];
  const item = el(
    isError ? "div.toast.failed" : "div.toast",
    el(
      href ? "a" : "div",
      { href, onclick: dismiss },
      el("b", title),
      detail && words("span", detail),
    ),
    undo && el("button.quiet", { onclick: takeBack }, t("Undo")),
    el("button.quiet", { "aria-label": tc("button", "Dismiss"), onclick: dismiss }, icon("close")),
  );
  toasts.append(item);
  if (toasts.children.length > MOST) toasts.firstChild.remove();
  const expire = () =>
    item.matches(":hover, :focus-within") ? setTimeout(expire, 1000) : dismiss();
  setTimeout(expire, SHOWN_MS);
}

export const toastError = (error) => toast(error.message, { isError: true });
export const clearToasts = () => toasts.replaceChildren();
