// Choosing one of the site's places, inside another form.

import * as api from "../api.js";
import { t } from "../language.js";
import { placeFacts } from "./cards.js";
import { el, fill, words } from "./dom.js";
import { actionButton } from "./forms.js";
import { region } from "./states.js";

const MOST_OFFERED = 6;
const NONE = t("This site lists no such place. Try fewer words, or name it in the description.");

/** The `place` of a job, from a search's result. */
function toPlace({ placeId, name, city, address, latitude, longitude }) {
  return { placeId, name, city, address, latitude, longitude };
}

/** `onPick` gets a job's `place`, or null when it is removed. `near()` may give a point. */
export function placePicker(signal, { place, near, onPick }) {
  const element = el("div.stack");

  function pick(chosen) {
    onPick(chosen);
    show(chosen).querySelector("input, button").focus();
  }

  function show(chosen) {
    if (!chosen) return fill(element, finder());
    const about = el("div", words("h3", chosen.name), placeFacts(chosen));
    const remove = actionButton(t("Remove place"), () => pick(null));
    return fill(element, el("div.card", el("div.spread.centred", about, remove)));
  }

  function finder() {
    const results = el("div", { "aria-live": "polite" });
    const query = el("input", {
      type: "search",
      dir: "auto",
      maxlength: 200,
      placeholder: t("Name and town"),
      "aria-label": t("Restaurant or shop"),
      onkeydown(event) {
        if (event.key !== "Enter") return;
        event.preventDefault();
        search();
      },
    });
    function search() {
      if (!query.value.trim()) return query.focus();
      // Not /search, whose shared lookups would hint at a hidden job's place.
      const path = `/places?${new URLSearchParams({ query: query.value, ...near() })}`;
      fill(results, region(signal, () => api.get(path), choices).element);
    }
    return [el("div.searchbar", query, actionButton(t("Find place"), search)), results];
  }

  function choices({ results }) {
    if (!results.length) return el("p.aside", NONE);
    const choice = (each) =>
      el(
        "li",
        el(
          "button.card",
          { type: "button", onclick: () => pick(toPlace(each)) },
          words("b", each.name),
          placeFacts(each),
        ),
      );
    return [
      el("ul.cards", results.slice(0, MOST_OFFERED).map(choice)),
      results.length > MOST_OFFERED &&
        el("p.aside", t("There are more. Add a word to narrow them.")),
    ];
  }

  return show(place);
}
