// Numbers and times. The page is in English, so they are too, in the manner of the user's country:
// a Hebrew or Arabic date inside an English line would be put out of order.

const own = new Intl.Locale(navigator.language).maximize();
const LOCALE = new Intl.Locale("en", { region: own.region }).toString();

const currencies = new Intl.DisplayNames("en", { type: "currency" });
const relative = new Intl.RelativeTimeFormat("en", { style: "short" });
const UNITS = { day: 86_400, hour: 3600, minute: 60 };

export function money({ amount, currency }) {
  const digits = Number.isInteger(Number(amount)) ? 0 : String(amount).split(".")[1].length;
  return Number(amount).toLocaleString(LOCALE, {
    style: "currency",
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** A job that is open to offers has a price of zero. */
export const isNamed = (price) => Number(price.amount) > 0;

/** Of a job or a bid, if it is by the hour. */
export const hourly = ({ hours, hourlyRate }) =>
  [hours && count(hours, "hour"), hourlyRate && `${money(hourlyRate)} an hour`]
    .filter(Boolean)
    .join(" at ");

export const trip = ({ tripKm }) => Number.isFinite(tripKm) && `${distance(tripKm)} trip`;

export function distance(km) {
  if (km < 1) return `${Math.round(km * 1000)} m`;
  return `${km.toLocaleString(LOCALE, { maximumFractionDigits: km < 100 ? 1 : 0 })} km`;
}

export function ago(time) {
  const seconds = (Date.now() - new Date(time)) / 1000;
  for (const [unit, length] of Object.entries(UNITS)) {
    if (seconds >= length) return relative.format(-Math.floor(seconds / length), unit);
  }
  return "just now";
}

export const moment = (time) =>
  new Date(time).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });

export const day = (time) => new Date(time).toLocaleDateString(LOCALE, { dateStyle: "medium" });

export const currencyName = (code) => currencies.of(code);

export const number = (value) => value.toLocaleString(LOCALE);

/** 950, 1.2K, 27K. Always in this form, which fits a marker. */
export const shortCount = new Intl.NumberFormat("en", { notation: "compact" }).format;

export const count = (number, noun) =>
  `${number.toLocaleString(LOCALE)} ${noun}${number === 1 ? "" : "s"}`;

export const degrees = (value, [positive, negative], digits = 4) =>
  `${Math.abs(value).toFixed(digits)}° ${value < 0 ? negative : positive}`;

export const position = ({ latitude, longitude }) =>
  `${degrees(latitude, "NS")}, ${degrees(longitude, "EW")}`;
