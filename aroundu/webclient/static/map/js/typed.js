// Reads numbers, times and lists as people type them, whatever the browser's language.

import { ApiError } from "./api.js";
import { DECIMAL_MARK, typeable } from "./format.js";
import { t } from "./language.js";

const invalid = (attr, detail) => new ApiError(400, [{ code: "invalid", attr, detail }]);

// The zeros of Arabic, Persian and Devanagari digits.
const ZEROS = [0x660, 0x6f0, 0x966];

function plain(text) {
  const digit = (own) => own.codePointAt() - ZEROS.findLast((zero) => zero <= own.codePointAt());
  return text
    .normalize("NFKC")
    .replace(/[٠-٩۰-۹०-९]/g, digit)
    .replace(/\p{Cf}/gu, "")
    .replaceAll("٫", ".")
    .replaceAll("−", "-")
    .trim();
}

export const decimalsOf = (currency) =>
  new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions()
    .maximumFractionDigits;

/** "85,50", "1.234,50" and "1 234.50" as the API takes them. "1,200" could be two sums. */
export function amountOf(text, currency) {
  // "85,–" is a whole sum in German and Finnish.
  const typed = plain(text).replace(/([.,])[-–—]+$/, (_, mark) => `${mark}0`);
  const isExact = typed.includes(DECIMAL_MARK) && decimalsOf(currency) > 2;
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(typed) && !isExact) {
    const whole = typed.replace(/[.,]/, "");
    throw invalid(
      "price.amount",
      t("That can be read in two ways. If you mean {number}, type that.", { number: whole }),
    );
  }
  const ungrouped = typed.match(/^(\d*)(?:[.,](\d*))?$/);
  if (ungrouped && /\d/.test(typed)) return [ungrouped[1] || "0", ungrouped[2] || "0"].join(".");
  const grouped = typed.match(/^(\d{1,3}([., '’٬])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d+))?$/);
  if (grouped) return [grouped[1].replace(/\D/g, ""), grouped[3] ?? "0"].join(".");
  throw invalid(
    "price.amount",
    t("Type a sum in digits, such as 85 or {example}.", { example: typeable("85.50") }),
  );
}

/** "2.5", "2,5" or "2:30". Null for an empty box. */
export function hoursOf(text) {
  const typed = plain(text).replace(",", ".");
  if (!typed) return null;
  const clock = typed.match(/^(\d+):([0-5]\d)$/);
  const hours = clock ? Number((+clock[1] + clock[2] / 60).toFixed(2)) : Number(typed);
  if (!/^[\d.:]+$/.test(typed) || /\.\d{3}/.test(typed) || !(hours >= 0.25 && hours <= 1000))
    throw invalid(
      "hours",
      t("Type from {least} to 1000 hours, such as 3 or {example}.", {
        least: typeable(0.25),
        example: typeable(2.5),
      }),
    );
  return hours;
}

/** Null unless it is a number within plus or minus `most`. */
export function degreesOf(text, most) {
  const degrees = Number(plain(text).replace(",", ".") || NaN);
  return Math.abs(degrees) <= most ? degrees : null;
}

/** Null for an empty box. A browser lets a year have six digits. */
export function timeOf(text, attr) {
  if (!text) return null;
  if (!/^\d{4}-/.test(text)) throw invalid(attr, t("Check the year. It must have four digits."));
  return new Date(text);
}

export const skillsOf = (text) => text.split(/[,;،؛、､，；]/).filter((name) => name.trim());
