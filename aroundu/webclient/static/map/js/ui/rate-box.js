// A box for the rate beside a sum that is for several hours. Typing in either fills the other.

import { typeable } from "../format.js";
import { amountOf, decimalsOf } from "../typed.js";
import { input, setValue } from "./forms.js";

/** Call `follow()` when `hours()` or `currency()` changes. Only the sum is ever sent. */
export function rateBox(total, { hours, currency }) {
  const box = input(null, { inputmode: "decimal", dir: "ltr", autocomplete: "off" });
  let source = total;

  function converted() {
    const code = currency() || "XXX";
    try {
      const typed = amountOf(source.value, code);
      const sum = source === box ? typed * hours() : typed / hours();
      const places = Math.max(2, decimalsOf(code));
      return sum > 0 && Number.isFinite(sum) ? typeable(sum.toFixed(places)) : "";
    } catch {
      // Half typed. Sending the form says what is wrong.
      return "";
    }
  }

  function follow() {
    if (source === total) box.value = converted();
    // With no hours the sum is a fixed price, and stays.
    else if (converted() || document.activeElement === box) setValue(total, converted());
  }

  for (const each of [box, total]) {
    each.addEventListener("input", ({ isTrusted }) => {
      if (!isTrusted) return;
      source = each;
      follow();
    });
  }
  follow();
  return { box, follow };
}
