// A worker's saved searches.

import * as api from "../api.js";
import * as format from "../format.js";
import { frameAreas, showAreas } from "../map/areas.js";
import { facts, skillTags } from "../ui/cards.js";
import { el, heading } from "../ui/dom.js";
import { actionButton } from "../ui/forms.js";
import { empty, region } from "../ui/states.js";
import { searchFor } from "./nearby.js";

export function searchesView(signal) {
  const list = region(signal, load, (searches) => {
    showAreas(searches);
    frameAreas();
    if (searches.length) return el("ul.cards", searches.map(card));
    return empty(
      "bell",
      "No saved searches",
      "Save one under Nearby, and new jobs that match it will appear as they are posted.",
    );
  });

  function card(search) {
    async function remove() {
      await api.remove(`/saved-searches/${search.id}`);
      await list.reload();
    }
    return el(
      "li.card",
      el("h3", `Within ${format.distance(search.radius)}`),
      facts(format.position(search), `saved ${format.ago(search.createdAt)}`),
      el("div.tags", search.skills.length ? skillTags(search.skills) : el("span.tag", "any skill")),
      el(
        "div.actions",
        actionButton("Show jobs", () => searchFor(search, search.skills), { style: "soft" }),
        actionButton("Delete", remove),
      ),
    );
  }

  return [heading("Saved searches"), list.element];
}

const load = async () => (await api.get("/saved-searches")).results;
