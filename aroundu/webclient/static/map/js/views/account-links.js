// The two ends of a mailed link: the form that asks for one, and the form that it opens.

import { currentParameters } from "../address.js";
import { t } from "../language.js";
import { el, fill } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { backLink } from "../ui/hire-parts.js";
import { empty } from "../ui/states.js";

export const backToAccount = () => backLink("#/account", t("Account"));

/** The form stays after sending, so that a mistyped address can be put right. */
export function mailingForm({ send, sent }, ...fields) {
  const status = el("div", { role: "status" });

  async function submit(values) {
    fill(status);
    await send(values);
    fill(status, el("p.note", sent(el("b", values.email))));
    status.scrollIntoView({ block: "nearest" });
  }

  return [form({ submit, label: t("Send the link") }, fields), status];
}

/** `submit` also gets the address's `token`. A link that is no good leads on to `renewAt`. */
export function linkForm({ submit, label, renewAt }, ...children) {
  const token = currentParameters().get("token");
  const element = el("div.region", { tabindex: -1 });
  const useless = (why) =>
    empty(
      "alert",
      t("This link does not work"),
      why,
      el("a", { href: renewAt }, t("Ask for a new link")),
    );

  async function attempt(values) {
    try {
      await submit({ ...values, token });
    } catch (error) {
      if (!error.errors?.some(({ attr }) => attr === "token")) throw error;
      const isAboutAddress = ["unique", "too_many_accounts"].includes(error.code);
      const why = isAboutAddress ? error.message : t("It is used, too old, or incomplete.");
      fill(element, useless(why)).focus();
    }
  }

  const content = token
    ? form({ submit: attempt, label }, children)
    : useless(t("Part of it is missing. Copy the whole link from the mail."));
  return fill(element, content);
}
