// Builds elements. A string always becomes a text node, so users' text is never parsed as HTML.

/** `el("a.card.new", { href, onclick }, ...children)`. Nullish and false values are left out. */
export function el(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (isShown(value)) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, rest);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isShown));
  return element;
}

/** An element of a user's own words, which may run right to left. */
export const words = (selector, text) => el(selector, { dir: "auto" }, text);

/** The router moves the focus to a view's heading. */
export const heading = (text) => el("h2", { tabindex: -1, dir: "auto" }, text);

const isShown = (value) => value !== null && value !== undefined && value !== false;
