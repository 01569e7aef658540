// The site's own texts, and whether the user has yet to accept its terms.

import * as api from "./api.js";
import { config } from "./config.js";
import { language, t, tc } from "./language.js";
import { session } from "./session.js";
import { el } from "./ui/dom.js";

const FRESH_MS = 5 * 60_000;

let readAt = Date.now();

export const mustAcceptTerms = () =>
  Boolean(session.user) && (session.user.termsVersion ?? 0) < (config.site.terms?.version ?? 0);

export async function readSite() {
  readAt = Date.now();
  config.site = await api.send("GET", "/site");
}

/** A tab may stay open for days. New terms are shown with its next screen, so no typing is lost. */
export function watchSite() {
  const check = () => Date.now() - readAt > FRESH_MS && readSite().catch(() => {});
  addEventListener("hashchange", check);
  document.addEventListener("visibilitychange", check);
}

/** It opens beside the page, in the page's language. The address's host may be an inner one. */
function textLink(url, label) {
  const href = `${new URL(url, location).pathname}?language=${language.code}`;
  return el("a", { href, target: "_blank" }, label);
}

export function legalLinks() {
  const { terms, privacyUrl } = config.site;
  return [
    terms && textLink(terms.url, t("Terms of use")),
    privacyUrl && textLink(privacyUrl, t("Privacy notice")),
  ].filter(Boolean);
}

export function footer() {
  const { supportEmail } = config.site;
  return el(
    "footer.footer",
    legalLinks(),
    config.hasAbout && textLink("/about", tc("link to who runs the site", "About")),
    el("a", { href: "#/notice" }, t("Report something")),
    supportEmail && el("a", { href: `mailto:${supportEmail}` }, t("Contact support")),
  );
}

/** Staff's welcome, which the server has made safe HTML of. Null if there is none. */
export function welcomeText() {
  const written = [...document.querySelectorAll("template[data-welcome]")];
  const writtenIn = (code) => written.find((each) => each.dataset.welcome === code);
  // The first is for languages that have none.
  const shown = writtenIn(language.code) ?? writtenIn(language.code.split("-")[0]) ?? written[0];
  if (!shown) return null;
  const attributes = { lang: shown.dataset.welcome, dir: "auto" };
  return el("div.site-text", attributes, [...shown.content.cloneNode(true).children]);
}
