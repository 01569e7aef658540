// A worker's search: as the address holds it, and as the API takes it.

import { numbersOf, readable } from "../address.js";
import { t, tc } from "../language.js";
import { lastLook } from "../last-look.js";

export const ORDERS = {
  nearest: { label: tc("to sort by", "Nearest"), sortBy: "distance", sortDirection: "ASC" },
  newest: { label: tc("to sort by", "Newest"), sortBy: "createdAt", sortDirection: "DESC" },
  soonest: { label: t("Starting soonest"), sortBy: "startsAt", sortDirection: "ASC" },
  price: { label: t("Best paid"), sortBy: "price", sortDirection: "DESC" },
  popular: { label: t("Most bids"), sortBy: "popularity", sortDirection: "DESC" },
  quiet: { label: t("Fewest bids"), sortBy: "popularity", sortDirection: "ASC" },
  relevance: { label: t("Best match"), sortBy: "relevance", sortDirection: "DESC" },
};

export const RADII_KM = [0.5, 1, 1.5, 2, 3, 5, 10, 25, 50, 100, 250, 500];

/** Until the user chooses one, the order follows whether there are words to match. */
export function orderOf({ order, words }) {
  if (order && order !== "relevance") return order;
  return words.trim() ? "relevance" : "nearest";
}

/** From the start of one day to the start of another, counted from today. */
export const PERIODS = {
  today: { label: t("Today"), inUse: t("Starts today"), days: [0, 1] },
  tomorrow: { label: t("Tomorrow"), inUse: t("Starts tomorrow"), days: [1, 2] },
  week: { label: t("Within 7 days"), inUse: t("Starts within 7 days"), days: [0, 8] },
};

const NO_FILTERS = { words: "", trades: [], skills: [], starts: "", currency: "", onlyNew: false };
export const MOST_SKILLS = 50;
export const MOST_TRADES = 50;
const DEFAULTS = { ...NO_FILTERS, point: null, area: null, radius: 2, order: "" };

export const isDay = (text) => /^[12]\d{3}-\d\d-\d\d$/.test(text) && !isNaN(new Date(text));

export const pointAt = ({ latitude, longitude }) => ({ latitude, longitude });

export function pointOf(text) {
  const numbers = numbersOf(text, [90, 180]);
  return numbers && { latitude: numbers[0], longitude: numbers[1] };
}

/** Whatever is damaged in an address takes its default. */
export function readSearch(given) {
  const [order, starts, currency] = ["order", "starts", "currency"].map((name) => given.get(name));
  const [radius] = numbersOf(given.get("radius"), [500]) ?? [];
  const area = numbersOf(given.get("area"), [180, 90, 180, 90]);
  const skills = given.getAll("skill").map((text) => text.match(/^([1-9]\d{0,14}):(.{1,50})$/));
  return {
    point: pointOf(given.get("pin")),
    radius: radius >= 0 ? radius : DEFAULTS.radius,
    area: area && area[1] <= area[3] ? area : null,
    order: Object.hasOwn(ORDERS, order) ? order : DEFAULTS.order,
    words: (given.get("q") ?? "").slice(0, 200),
    trades: [...new Set(given.getAll("trade"))]
      .filter((slug) => /^[\w-]{1,50}$/.test(slug))
      .slice(0, MOST_TRADES),
    onlyNew: given.has("new"),
    skills: skills
      .filter(Boolean)
      .slice(0, MOST_SKILLS)
      .map(([, id, name]) => ({ id: Number(id), name })),
    starts: Object.hasOwn(PERIODS, starts) || isDay(starts) ? starts : "",
    currency: /^[A-Z]{3}$/.test(currency) ? currency : "",
  };
}

export function searchParameters(search, view) {
  const whole = { ...DEFAULTS, ...search };
  const { point, area, radius, order, words, trades, skills, starts, currency } = whole;
  const pairs = [
    ["view", view],
    ["pin", point && [point.latitude, point.longitude]],
    ["radius", radius !== DEFAULTS.radius && String(radius)],
    ["area", area],
    ["order", order],
    ["q", words],
    ["starts", starts],
    ["currency", currency],
    ["new", whole.onlyNew && "1"],
    ...trades.map((slug) => ["trade", slug]),
    ...skills.map(({ id, name }) => ["skill", `${id}:${name}`]),
  ];
  return new URLSearchParams(pairs.filter(([, value]) => value));
}

export const searchAddress = (search) => `#/?${readable(searchParameters(search))}`;

/** What the feed and the map both take. */
export function apiFilters({ words, trades, skills, starts, currency, onlyNew }) {
  const all = {
    search: words.trim(),
    trades: trades.join(),
    skillIds: skills.map(({ id }) => id).join(),
    currency,
    createdAfter: onlyNew && new Date(lastLook()).toISOString(),
  };
  const given = Object.entries(all).filter(([, value]) => value);
  return { ...Object.fromEntries(given), ...(starts && period(starts)) };
}

export function feedQuery(search) {
  const { sortBy, sortDirection } = ORDERS[orderOf(search)];
  const scope = search.area ? { bbox: search.area } : { radius: search.radius, fallback: true };
  return { ...search.point, ...scope, sortBy, sortDirection, ...apiFilters(search) };
}

/** Days are the user's own, which may have 23 or 25 hours. */
function period(starts) {
  const base = isDay(starts) ? new Date(`${starts}T00:00`) : new Date();
  const [from, to] = (PERIODS[starts] ?? PERIODS.today).days.map(
    (days) => new Date(base.getFullYear(), base.getMonth(), base.getDate() + days),
  );
  return { startsAfter: from.toISOString(), startsBefore: new Date(to - 1).toISOString() };
}
