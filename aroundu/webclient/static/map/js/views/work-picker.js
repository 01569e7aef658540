// Choosing the work to search for: whole trades, or the very skills that clients have named.

import * as api from "../api.js";
import { t, tc } from "../language.js";
import { afterPause } from "../timing.js";
import { allTrades, findTrades } from "../trades.js";
import { el, words } from "../ui/dom.js";
import { field, input } from "../ui/forms.js";
import { region } from "../ui/states.js";
import { MOST_SKILLS, MOST_TRADES } from "./search-state.js";

const SKILLS_OFFERED = 20;

export function workPicker(signal, search, changed) {
  const finder = input("work", {
    type: "search",
    placeholder: t("Such as plumber"),
    maxlength: 50,
  });
  let showsAll = false;

  /** `name` is the search's list that it joins, and `isIt` finds it there. */
  function chip(label, name, item, { isIt, most }) {
    function onchange({ target }) {
      const others = search[name].filter((each) => !isIt(each));
      target.checked &&= others.length < most;
      changed({ [name]: target.checked ? [...others, item] : others });
    }
    const box = el("input", { type: "checkbox", checked: search[name].some(isIt), onchange });
    return el("label.chip", box, words("span", label));
  }

  const tradeChip = ({ slug, label }) =>
    chip(label, "trades", slug, { isIt: (each) => each === slug, most: MOST_TRADES });
  const skillChip = (skill) =>
    chip(skill.name, "skills", skill, { isIt: ({ id }) => id === skill.id, most: MOST_SKILLS });

  const group = (name, chips) =>
    chips.length > 0 && [
      el("small", name),
      el("div.tags", { role: "group", "aria-label": name }, chips),
    ];

  function load() {
    const query = new URLSearchParams({ search: finder.value, size: SKILLS_OFFERED });
    return Promise.all([findTrades(finder.value), api.get(`/skills?${query}`), allTrades()]);
  }

  function render([found, { results }]) {
    // Skills come commonest first, so these are the trades in which the site has work.
    const isUsed = ({ slug }) =>
      search.trades.includes(slug) || results.some(({ trade }) => trade === slug);
    const trades = showsAll || finder.value.trim() ? found : found.filter(isUsed);
    const fresh = results.filter((skill) => !search.skills.some(({ id }) => id === skill.id));
    const skills = [...search.skills, ...fresh];
    if (!found.length && !skills.length) return el("p.aside", t("No such trade or skill yet."));
    const more = trades.length < found.length && [
      el("button.chip", { onclick: showAll }, t("All trades")),
    ];
    return el(
      "div.work-choices",
      group(tc("kind of work", "Trades"), [...trades.map(tradeChip), ...(more || [])]),
      group(t("Skills"), skills.map(skillChip)),
    );
  }

  function showAll() {
    showsAll = true;
    offered.reload();
  }

  const offered = region(signal, load, render);
  finder.oninput = afterPause(signal, offered.reload);
  return [field(t("Find a trade or skill"), finder), offered.element];
}
