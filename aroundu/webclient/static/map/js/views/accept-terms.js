// Stands in for every other screen until the current terms are accepted.

import { config } from "../config.js";
import { emit } from "../events.js";
import { t } from "../language.js";
import { acceptTerms, logOut, session } from "../session.js";
import { legalLinks, readSite } from "../site.js";
import { el, heading } from "../ui/dom.js";
import { actionButton, form, input } from "../ui/forms.js";
import { toast } from "../ui/toasts.js";
import { dataSettings } from "./account-data.js";

/** For a form. Its value is the version that was shown. */
export const termsField = () =>
  config.site.terms && [
    el("p.actions", legalLinks()),
    el(
      "label.check",
      input("termsVersion", { type: "checkbox", required: true, value: config.site.terms.version }),
      t("I accept the terms of use"),
    ),
  ];

export function acceptTermsView() {
  async function submit({ termsVersion }) {
    try {
      await acceptTerms(termsVersion);
    } catch (error) {
      if (!error.isRefusal) throw error;
      await readSite();
      toast(t("The terms have just changed again"));
    }
    emit("turned");
  }

  return [
    heading(session.user.termsVersion ? t("Our terms have changed") : t("Before you go on")),
    el("p", t("To use {site}, read and accept its terms of use.")),
    form({ submit, label: t("Accept and go on") }, termsField()),
    el(
      "section.section.stack",
      el("h3", t("If you do not accept them")),
      dataSettings(),
      el("div.actions", actionButton(t("Log out"), logOut)),
    ),
  ];
}
