// Numbers and times, in the page's language and the manner of the user's country.

import { LOCALE, t } from "./language.js";

const currencies = new Intl.DisplayNames(LOCALE, { type: "currency" });
const relative = new Intl.RelativeTimeFormat(LOCALE);
const UNITS = { day: 86_400, hour: 3600, minute: 60 };

export const number = (value, options) => value.toLocaleString(LOCALE, options);

export const decimal = (value, digits, options) =>
  number(value, { minimumFractionDigits: digits, maximumFractionDigits: digits, ...options });

/** No line breaks between the number and its unit. */
const measure = (value, unit, options) =>
  number(value, { style: "unit", unit, ...options }).replace(/(\d) /, "$1\u00a0");

export const DECIMAL_MARK = number(0.5).includes(",") ? "," : ".";

/** A number as the user would type it into a box. */
export const typeable = (value) =>
  value?.toString().replace(/\.0+$/, "").replace(".", DECIMAL_MARK);

export function money({ amount, currency }) {
  const digits = Number.isInteger(Number(amount)) ? 0 : String(amount).split(".")[1].length;
  return decimal(Number(amount), digits, { style: "currency", currency });
}

/** A job that is open to offers has a price of zero. */
export const isNamed = (price) => Number(price.amount) > 0;

export const hours = (value) => measure(value, "hour", { unitDisplay: "long" });
export const minutes = (value) => measure(value, "minute", { unitDisplay: "long" });

/** Of a job or a bid, if it is by the hour. */
export function hourly(terms) {
  if (!terms.hours) return "";
  if (!terms.hourlyRate) return hours(terms.hours);
  return t("{hours} at {price} an hour", {
    hours: hours(terms.hours),
    price: money(terms.hourlyRate),
  });
}

export const trip = ({ tripKm }) =>
  Number.isFinite(tripKm) && t("{distance} trip", { distance: distance(tripKm) });

export function distance(km) {
  if (km < 1) return measure(Math.round(km * 1000), "meter");
  return measure(km, "kilometer", { maximumFractionDigits: km < 100 ? 1 : 0 });
}

/** Some browsers' Hebrew spells out one or two, and then repeats the digit in brackets. */
export const fromNow = (count, unit) => relative.format(count, unit).replace(/ \(\d\)$/, "");

export function ago(time) {
  const seconds = (Date.now() - new Date(time)) / 1000;
  for (const [unit, length] of Object.entries(UNITS)) {
    if (seconds >= length) return fromNow(-Math.floor(seconds / length), unit);
  }
  // Translators: stands wherever "5 minutes ago" can.
  return t("just now");
}

export const moment = (time) =>
  new Date(time).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });

export const day = (time) => new Date(time).toLocaleDateString(LOCALE, { dateStyle: "medium" });

export const month = (time) =>
  new Date(time).toLocaleDateString(LOCALE, { month: "long", year: "numeric" });

export const currencyName = (code) => currencies.of(code);

/** 950, 1.2K, 27K. */
export const shortCount = new Intl.NumberFormat(LOCALE, { notation: "compact" }).format;

export function latitudeText(value, digits = 4) {
  const degrees = decimal(Math.abs(value), digits);
  // Translators: a latitude, south or north.
  return value < 0 ? t("{degrees}° S", { degrees }) : t("{degrees}° N", { degrees });
}

export function longitudeText(value, digits = 4) {
  const degrees = decimal(Math.abs(value), digits);
  // Translators: a longitude, west or east.
  return value < 0 ? t("{degrees}° W", { degrees }) : t("{degrees}° E", { degrees });
}

export const position = ({ latitude, longitude }) =>
  `${latitudeText(latitude)}, ${longitudeText(longitude)}`;
