// A box for skills in one's own words, with the site's trades to pick from.

import { t, tc } from "../language.js";
import { afterPause } from "../timing.js";
import { allTrades, beginsWith, findTrades } from "../trades.js";
import { skillsOf } from "../typed.js";
import { el, fill } from "./dom.js";
import { field, input, setValue } from "./forms.js";
import { region } from "./states.js";

const MOST_SUGGESTED = 4;

export function skillsField(signal, names, { required = false } = {}) {
  const box = input("skills", { required, autocomplete: "off", value: names.join(", ") });
  const toggle = el(
    "button.chip",
    { type: "button", "aria-expanded": "false", onclick: unfold },
    t("All trades"),
  );
  const offers = el(
    "div.trade-offers",
    { role: "group", "aria-label": tc("kind of work", "Trades") },
    toggle,
  );
  const all = el("div.all-trades", { hidden: true });

  const typed = () => skillsOf(box.value).map((name) => name.trim());
  // An added letter joins the last name, unless a comma has ended that.
  const unfinished = () =>
    skillsOf(`${box.value}x`).length > typed().length ? "" : typed().at(-1);
  const isNamed = (label) => typed().some((name) => name.toLowerCase() === label.toLowerCase());

  function chip({ label }, { completes }) {
    function onclick() {
      const isReplaced = unfinished() && (completes || beginsWith(label, unfinished()));
      const kept = isReplaced ? typed().slice(0, -1) : typed();
      if (!isNamed(label)) setValue(box, `${[...kept, label].join(", ")}, `);
      fill(offers, toggle);
      if (!all.hidden) unfold();
      box.focus();
    }
    return el("button.chip", { type: "button", dir: "auto", onclick }, label);
  }

  function unfold() {
    all.hidden = !all.hidden;
    toggle.setAttribute("aria-expanded", !all.hidden);
    const list = (trades) =>
      el(
        "div.tags",
        trades.map((each) => chip(each, { completes: false })),
      );
    fill(all, !all.hidden && region(signal, allTrades, list).element);
  }

  async function suggest() {
    const asked = unfinished();
    // Suggestions are a help, and the box works without them.
    const found = asked ? await findTrades(asked).catch(() => []) : [];
    if (asked !== unfinished()) return;
    const fresh = found.filter(({ label }) => !isNamed(label)).slice(0, MOST_SUGGESTED);
    fill(
      offers,
      fresh.map((each) => chip(each, { completes: true })),
      toggle,
    );
  }

  box.addEventListener("input", afterPause(signal, suggest));
  const help = t("Pick trades, or use your own words, with commas between.");
  return el("div.skills", field(t("Skills"), box, help), offers, all);
}
