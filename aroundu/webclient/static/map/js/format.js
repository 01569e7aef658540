// Numbers and times, in the browser's locale where that does not mix languages.

const relative = new Intl.RelativeTimeFormat("en", { style: "short" });
const UNITS = { day: 86_400, hour: 3600, minute: 60 };

export function money({ amount, currency }) {
  const digits = Number.isInteger(Number(amount)) ? 0 : String(amount).split(".")[1].length;
  return Number(amount).toLocaleString(undefined, {
    style: "currency",
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export function distance(km) {
  if (km < 1) return `${Math.round(km * 1000)} m`;
  return `${km.toLocaleString(undefined, { maximumFractionDigits: km < 100 ? 1 : 0 })} km`;
}

export function ago(time) {
  const seconds = (Date.now() - new Date(time)) / 1000;
  for (const [unit, length] of Object.entries(UNITS)) {
    if (seconds >= length) return relative.format(-Math.floor(seconds / length), unit);
  }
  return "just now";
}

export const moment = (time) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const count = (number, noun) =>
  `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;

export const degrees = (value, [positive, negative], digits = 4) =>
  `${Math.abs(value).toFixed(digits)}° ${value < 0 ? negative : positive}`;

export const position = ({ latitude, longitude }) =>
  `${degrees(latitude, "NS")}, ${degrees(longitude, "EW")}`;
