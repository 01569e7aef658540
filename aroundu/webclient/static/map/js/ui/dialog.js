// Asks before something is done that cannot be taken back.

import { emit, on } from "../events.js";
import { t, tc } from "../language.js";
import { el } from "./dom.js";
import { form, pause } from "./forms.js";

let lastId = 0;

/**
 * Shows `title` and `body` (texts, elements or fields), and on yes calls `submit(values)`.
 * Its errors show in the dialog. Resolves with whether it was done. Leaving the screen closes it.
 * After a lost answer, `wasDone()` finds out whether the request worked.
 */
export function ask(options) {
  const {
    title,
    body = [],
    label,
    backLabel = t("Go back"),
    style,
    draft,
    submit,
    wasDone,
  } = options;
  const open = new AbortController();
  const close = () => dialog.close();
  const goBack = ({ detail }) => detail > 1 || close();
  const back = el("button.plain", { type: "button", onclick: goBack }, backLabel);
  const id = `question-${++lastId}`;
  let isDone = false;
  let uncertainty = null;

  async function attempt(values, changes) {
    try {
      await submit?.(values, changes);
    } catch (error) {
      if (error.isUncertain) uncertainty = error;
      if (!(uncertainty && (await wasDone?.().catch(() => refuse(uncertainty))))) refuse(error);
      emit("news");
    }
    isDone = true;
    close();
  }

  function refuse(error) {
    // The question no longer holds, so it cannot be answered again.
    if (error.isRefusal) {
      yes.remove();
      back.textContent = tc("button", "Close");
      back.focus();
    }
    throw error;
  }

  const parts = [body].flat().map((part) => (typeof part === "string" ? el("p", part) : part));
  const question = form(
    { submit: attempt, label, style, draft, beside: back },
    el("h2", { id }, title),
    parts,
  );
  const yes = question.querySelector("[type=submit]");
  const dialog = el("dialog", { "aria-labelledby": id }, question);
  document.body.appendChild(dialog).showModal();
  // The second half of a double click, or of a double Enter, must not answer.
  pause(yes);
  (question.querySelector("textarea, input") ?? back).focus();
  addEventListener("hashchange", close, { signal: open.signal });
  on("session", close, open.signal);
  return new Promise((resolve) => {
    dialog.onclose = () => {
      open.abort();
      dialog.remove();
      resolve(isDone);
    };
  });
}

/** A button that asks `question()`, which gives the options of `ask`. `key` tells twins apart. */
export function askingButton(label, question, { style = "plain", key } = {}) {
  const onclick = () => button.hasAttribute("aria-disabled") || ask({ label, ...question() });
  const attributes = {
    type: "button",
    "aria-haspopup": "dialog",
    "data-commits": true,
    "data-key": key,
    onclick,
  };
  const button = el(`button.${style}`, attributes, label);
  return button;
}
