// Choosing the page's language, and keeping it in step with the account's.

import { config } from "./config.js";
import { CHOICE, language, t, wantedLanguage } from "./language.js";
import { saveProfile, session } from "./session.js";
import { recall, remember } from "./storage.js";
import { reloadKeepingTyped } from "./ui/carry-over.js";
import { el } from "./ui/dom.js";
import { icon } from "./ui/icons.js";

// It differs from `language` if its catalog did not load, and a reload would not help that.
const wantedAtLoad = wantedLanguage().code;

export function languagePicker() {
  if (config.languages.length < 2) return null;
  const option = ({ code, name }) =>
    el(
      "option",
      { value: code, lang: code, translate: "no", selected: code === language.code },
      name,
    );
  const onchange = ({ target }) => choose(target.value);
  const list = el(
    "select",
    { "aria-label": t("Language"), onchange },
    config.languages.map(option),
  );
  return el("div.language", icon("globe"), list);
}

function choose(code) {
  localStorage.setItem(CHOICE, code);
  remember("unsaved-language", code);
  reloadKeepingTyped();
}

/** For each login. A choice that was made in this tab goes to the account, for mail and push. */
export function followAccountLanguage() {
  const unsaved = recall("unsaved-language");
  remember("account-language", session.user.hasLanguage ? session.user.language : null);
  // After what the login itself still does, as a change of address would cancel the reload.
  if (wantedLanguage().code !== wantedAtLoad) return void setTimeout(reloadKeepingTyped);
  if (!unsaved) return;
  // If this fails, the next load tries again.
  saveProfile({ language: unsaved }).then(
    () => remember("unsaved-language", null),
    () => {},
  );
}
