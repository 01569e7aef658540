// A box that suggests towns as one types. It is nameless, so a form around it does not send it.

import { t } from "../language.js";
import { afterPause } from "../timing.js";
import { findTowns, townName } from "../towns.js";
import { el, fill } from "./dom.js";

const NONE = t("No such town. Only those of 15,000 people or more are known, so try one nearby.");

let lastId = 0;

export function townSearch(signal, onPick, label = t("Go to a town")) {
  const id = `towns-${++lastId}`;
  const list = el("ul", {
    id,
    role: "listbox",
    "aria-label": t("Towns"),
    tabindex: -1,
    hidden: true,
  });
  const note = el("p", { role: "status" });
  const box = el("input", {
    type: "text",
    role: "combobox",
    dir: "auto",
    maxlength: 100,
    autocomplete: "off",
    enterkeyhint: "go",
    placeholder: label,
    "aria-label": label,
    "aria-controls": id,
    "aria-autocomplete": "list",
    "aria-expanded": "false",
    oninput: afterPause(signal, () => document.activeElement === box && suggest()),
    onblur: close,
    onkeydown,
  });
  let towns = [];
  let answered = null;
  let active = 0;

  async function suggest() {
    const search = box.value.trim();
    if (search === answered) return;
    if (!search) return close();
    const found = await findTowns({ search }).catch((error) => error);
    if (search !== box.value.trim() || search === answered) return;
    if (found instanceof Error) return show([], found.message);
    show(found, found.length ? "" : NONE);
    answered = search;
  }

  function show(found, message) {
    [towns, answered] = [found, null];
    const option = (town, index) =>
      el("li", { id: `${id}-${index}`, role: "option", onclick: () => pick(town) }, townName(town));
    fill(list, towns.map(option)).hidden = !towns.length;
    box.setAttribute("aria-expanded", towns.length > 0);
    note.textContent = message;
    activate(0);
  }

  function close() {
    show([], "");
  }

  function activate(index) {
    active = index;
    [...list.children].forEach((each, at) => each.setAttribute("aria-selected", at === index));
    box.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  }

  function pick(town) {
    box.value = "";
    close();
    onPick(town);
  }

  async function onkeydown(event) {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step || event.key === "Enter") event.preventDefault();
    if (step && towns.length) activate((active + step + towns.length) % towns.length);
    if (event.key === "Escape") close();
    if (event.key !== "Enter") return;
    await suggest();
    if (answered === box.value.trim() && towns.length) pick(towns[active]);
  }

  // The box keeps the focus, or the list would close before the click arrived.
  const onmousedown = (event) => event.preventDefault();
  return el("div.town-search", box, el("div.suggestions", { onmousedown }, list, note));
}
