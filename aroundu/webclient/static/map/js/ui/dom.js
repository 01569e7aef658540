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

/** A child that is already there is not taken out, so typing in it goes on undisturbed. */
export function fill(element, ...children) {
  const nodes = children
    .flat(Infinity)
    .filter(isShown)
    .map((child) => (child instanceof Node ? child : new Text(child)));
  for (const old of [...element.childNodes]) if (!nodes.includes(old)) old.remove();
  let next = element.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else element.insertBefore(node, next);
  }
  return element;
}

/** An element of a user's own words, which may run right to left. */
export const words = (selector, text) => el(selector, { dir: "auto" }, text);

/** The router moves the focus to a view's heading. */
export const heading = (text) => el("h2", { tabindex: -1, dir: "auto" }, text);

const isShown = (value) => value !== null && value !== undefined && value !== false;
