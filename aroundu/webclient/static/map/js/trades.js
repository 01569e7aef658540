// The site's trades, labelled in the page's language.

import * as api from "./api.js";
import { LOCALE } from "./language.js";

let listed = null;
let labels = new Map();

/** Read once. After a failure, the next call tries again. */
export function allTrades() {
  listed ??= api.getAll("/trades").then(
    (trades) => {
      labels = new Map(trades.map(({ slug, label }) => [slug, label]));
      // The server's order ignores accents, but Finnish has "ä" after "z".
      return trades.toSorted((a, b) => a.label.localeCompare(b.label, LOCALE));
    },
    (error) => {
      listed = null;
      throw error;
    },
  );
  return listed;
}

/** By a word for the work or for whoever does it, or its start, in any language. */
export async function findTrades(text) {
  const search = text.trim().slice(0, 100);
  if (!search) return allTrades();
  const { results } = await api.get(`/trades?${new URLSearchParams({ search })}`);
  // Or "cl" would offer air conditioning, for its French name, before cleaning.
  return results.toSorted((a, b) => beginsWith(b.label, search) - beginsWith(a.label, search));
}

export const beginsWith = (label, text) => label.toLowerCase().startsWith(text.toLowerCase());

/** Its slug stands in until `allTrades()` has answered, and for a trade that staff have hidden. */
export const tradeLabel = (slug) => labels.get(slug) ?? slug;

/** A skill may be in another language. These are the labels of trades that no skill spells. */
export async function unnamedTrades(skills) {
  const slugs = new Set(skills.map(({ trade }) => trade).filter(Boolean));
  if (!slugs.size) return [];
  const named = skills.map(({ name }) => name.toLowerCase());
  // A job can be read without them.
  const trades = await allTrades().catch(() => []);
  return trades
    .filter(({ slug, label }) => slugs.has(slug) && !named.includes(label.toLowerCase()))
    .map(({ label }) => label);
}
