// The page's sentences. Each is whole, with `{name}` for a value, as in the server's catalogs.

const PLACEHOLDER = /\{(\w+)\}/;

const parts = (sentence, show) =>
  sentence.split(PLACEHOLDER).map((part, index) => (index % 2 ? show(part) : part));

/** t("Posted {time}", { time }): a string. */
export const t = (sentence, values = {}) => parts(sentence, (name) => values[name]).join("");

/** tn("{count} bid", "{count} bids", count): a string. */
export const tn = (one, many, count, values = {}) =>
  t(count === 1 ? one : many, { ...values, count: count.toLocaleString("en") });

/** tx("Hire {name}?", { name }): nodes. A value may be an element, and keeps its own direction. */
export const tx = (sentence, values) =>
  parts(sentence, (name) => {
    const isolated = document.createElement("bdi");
    isolated.append(values[name]);
    return isolated;
  });
