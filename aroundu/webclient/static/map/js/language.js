// The page's language and its sentences. Each is whole, with `{name}` for a value, as in the
// server's catalogs. Modules word things as they load, so a change of language is a reload.

import { config } from "./config.js";
import { recall } from "./storage.js";

export const CHOICE = "aroundu:language";

const PLACEHOLDER = /\{(\w+)\}/;
const CATALOG_TIMEOUT_MS = 10_000;
// What the source itself says, for when no catalog can be had.
const ENGLISH = { code: "en", direction: "ltr", sentences: {}, notifications: {} };

/** The user's choice, else their account's, else the browser's or the site's. */
export const wantedLanguage = () =>
  [localStorage.getItem(CHOICE), recall("account-language"), config.language]
    .map((code) => config.languages.find((each) => each.code === code))
    .find(Boolean);

async function readCatalog({ catalogUrl }) {
  const response = await fetch(catalogUrl, { signal: AbortSignal.timeout(CATALOG_TIMEOUT_MS) });
  return response.ok ? response.json() : ENGLISH;
}

/** The catalog in use: its `code`, `direction`, `sentences` and `notifications`. */
export const language = await readCatalog(wantedLanguage()).catch(() => ENGLISH);

// The manner of the user's country, as 12/31 or 31/12, unless the language names its own.
const region =
  new Intl.Locale(language.code).region ?? new Intl.Locale(navigator.language).maximize().region;
export const LOCALE = new Intl.Locale(language.code, { region }).toString();

Object.assign(document.documentElement, { lang: language.code, dir: language.direction });

function parts(sentence, values, show = (value) => value) {
  const all = { site: config.site.name, ...values };
  return sentence.split(PLACEHOLDER).map((part, index) => (index % 2 ? show(all[part]) : part));
}

const translated = (english, key = english) => language.sentences[key] ?? english;

/** A string, from a sentence and the values of its placeholders. `{site}` needs none. */
export const t = (sentence, values) => parts(translated(sentence), values).join("");

/** For words that have several meanings. Only translators see the `context`. */
export const tc = (context, sentence, values) =>
  parts(translated(sentence, `${context}\u0004${sentence}`), values).join("");

/** A string in the form that suits a whole number, which is its `{count}`. */
export function tn(one, many, count, values) {
  const form = language.plurals?.[count < 100 ? count : 100 + (count % 100)];
  // A language with one form has it as plain text.
  const sentence = [language.sentences[one]].flat()[form] ?? (count === 1 ? one : many);
  return parts(sentence, { ...values, count: count.toLocaleString(LOCALE) }).join("");
}

/** Nodes. A value may be an element, and keeps its own direction. */
export const tx = (sentence, values) =>
  parts(translated(sentence), values, (value) => {
    const isolated = document.createElement("bdi");
    isolated.append(value);
    return isolated;
  });
