// The part of the job form that says what it pays.

import { config } from "../config.js";
import { currencyName } from "../format.js";
import { t } from "../language.js";
import { amountOf, hoursOf } from "../typed.js";
import { el } from "../ui/dom.js";
import { amountInput, field, hoursInput, input, select } from "../ui/forms.js";
import { rateBox } from "../ui/rate-box.js";

const METHODS = { DIRECT: t("Directly to the worker"), CARD: t("By card, through this site") };
const CARD_HELP = t("By card, you pay before the work, and the worker gets it on completion.");

export function payFields(job) {
  const amount = amountInput(job.openToOffers ? undefined : job.price.amount);
  const currency = currencyList(job.price.currency);
  const isOpen = input("openToOffers", { type: "checkbox", checked: job.openToOffers });
  const hours = hoursInput(job.hours);
  const rate = rateBox(amount, {
    hours: () => hoursOf(hours.value),
    currency: () => currency.value,
  });
  const [amountField, rateField] = [field(t("Price"), amount), field(t("For one hour"), rate.box)];
  // A card job can stay one even if the site has stopped offering that.
  const method =
    (config.takesCards || job.paymentMethod === "CARD") &&
    select("paymentMethod", METHODS, job.paymentMethod);

  function follow() {
    amount.disabled = amountField.hidden = isOpen.checked;
    rateField.hidden = isOpen.checked || !hours.value.trim();
    rate.follow();
  }

  for (const control of [isOpen, hours, currency]) control.addEventListener("input", follow);
  return {
    fields: [
      el("div.row.pay", amountField, field(t("Currency"), currency)),
      el("label.check.light", isOpen, t("Open to offers: I do not know what it should cost")),
      el(
        "div.row.pay",
        field(t("Hours (optional)"), hours, t("If you pay by the hour. Bids are for this many.")),
        rateField,
      ),
      method && field(t("Payment"), method, CARD_HELP),
    ],

    /** Once the fields are in their form and hold any draft. */
    start: follow,

    terms: () => ({
      price: {
        amount: isOpen.checked ? undefined : amountOf(amount.value, currency.value),
        currency: currency.value,
      },
      openToOffers: isOpen.checked,
      paymentMethod: method ? method.value : undefined,
      hours: hoursOf(hours.value),
    }),
  };
}

/** A job keeps a currency that it already has, even one that is no longer offered. */
function currencyList(own = "") {
  const name = (code) => (code ? `${code} – ${currencyName(code)}` : t("Choose…"));
  const codes = [...new Set([own, ...config.site.currencies])].sort();
  const list = select("price.currency", new Map(codes.map((code) => [code, name(code)])), own);
  list.required = true;
  return list;
}
