// The controls of a worker's search. They edit `search` in place and then call `changed`.

import * as api from "../api.js";
import { distance } from "../format.js";
import { el, fill, words } from "../ui/dom.js";
import { field, input, select } from "../ui/forms.js";
import { region } from "../ui/states.js";

const RADII_KM = [0.5, 1, 1.5, 2, 3, 5, 10, 25, 50, 100, 250, 500];
const SKILLS_OFFERED = 30;
const TYPING_MS = 250;

const ORDERS = {
  "distance:ASC": "Nearest",
  "createdAt:DESC": "Newest",
  "price:DESC": "Best paid",
  "popularity:DESC": "Most bids",
  "popularity:ASC": "Fewest bids",
};

export const DEFAULT_SEARCH = {
  point: null,
  radius: 2,
  order: "distance:ASC",
  skills: [],
  words: "",
};

export function filters(signal, search, changed) {
  const order = select("order", ORDERS, search.order);
  order.onchange = () => changed({ order: order.value });

  const text = input("q", {
    type: "search",
    placeholder: "Search jobs",
    "aria-label": "Search jobs",
    maxlength: 200,
    value: search.words,
  });
  text.oninput = afterTyping(signal, () => changed({ words: text.value }));

  return el(
    "div.filters",
    { role: "search" },
    el("div.row", radiusSlider(signal, search, changed), field("Order", order)),
    el("div.row", text, skillPicker(signal, search, changed)),
  );
}

function radiusSlider(signal, search, changed) {
  // A saved search may have any radius.
  const stops = [...new Set([...RADII_KM, search.radius])].sort((a, b) => a - b);
  const slider = input("radius", {
    type: "range",
    max: stops.length - 1,
    value: stops.indexOf(search.radius),
  });
  const shown = el("b");
  const apply = afterTyping(signal, () => changed({ radius: stops[slider.value] }));
  function label() {
    shown.textContent = distance(stops[slider.value]);
    slider.setAttribute("aria-valuetext", shown.textContent);
  }
  slider.oninput = () => {
    label();
    apply();
  };
  label();
  return field(["Radius ", shown], slider);
}

function skillPicker(signal, search, changed) {
  const summary = el("summary");
  const finder = input("skill", {
    type: "search",
    placeholder: "Find a skill",
    "aria-label": "Find a skill",
    maxlength: 50,
  });
  const isChosen = (skill) => search.skills.some(({ id }) => id === skill.id);
  const label = () =>
    fill(
      summary,
      el("span", "Skills: ", words("b", search.skills.map(({ name }) => name).join(", ") || "any")),
    );

  function chip(skill) {
    function onchange({ target }) {
      const others = search.skills.filter(({ id }) => id !== skill.id);
      changed({ skills: target.checked ? [...others, skill] : others });
      label();
    }
    return el(
      "label.chip",
      el("input", { type: "checkbox", checked: isChosen(skill), onchange }),
      words("span", skill.name),
    );
  }

  const offered = region(
    signal,
    () => api.get(`/skills?${new URLSearchParams({ search: finder.value, size: SKILLS_OFFERED })}`),
    ({ results }) => {
      const skills = [...search.skills, ...results.filter((skill) => !isChosen(skill))];
      return skills.length ? el("div.tags", skills.map(chip)) : el("p.aside", "No such skill yet.");
    },
  );
  finder.oninput = afterTyping(signal, offered.reload);
  label();

  const picker = el("details.picker", summary, el("div.popover", finder, offered.element));
  picker.onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    picker.open = false;
    summary.focus();
  };
  for (const name of ["click", "focusin"]) {
    addEventListener(name, ({ target }) => (picker.open &&= picker.contains(target)), { signal });
  }
  return picker;
}

function afterTyping(signal, action) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || action(), TYPING_MS);
  };
}
