// A worker's saved searches.

import * as api from "../api.js";
import * as format from "../format.js";
import { keepFresh } from "../live.js";
import { frameAreas, showAreas } from "../map/areas.js";
import { nearestTown, whereabouts } from "../towns.js";
import { facts, skillTags } from "../ui/cards.js";
import { ask } from "../ui/dialog.js";
import { el, heading, words } from "../ui/dom.js";
import { actionButton, field, input } from "../ui/forms.js";
import { empty, region } from "../ui/states.js";
import { toast } from "../ui/toasts.js";
import { searchAddress } from "./search-state.js";

const NAME_LENGTH = 100;
// A pin that was moved by less than this share of the radius is the same search.
const SAME_PLACE = 0.02;

const load = () => api.getAll("/saved-searches");

export async function saveSearch({ point, radius, skills, words, starts, currency }) {
  const wanted = { ...point, radius, skillIds: skills.map(({ id }) => id), search: words.trim() };
  const [saved, town] = await Promise.all([load(), nearestTown(point)]);
  const twin = saved.find((each) => isSame(each, wanted));
  if (twin) return toast("You have saved this already", { detail: twin.name, href: "#/searches" });
  await api.post("/saved-searches", { ...wanted, name: whereabouts(town).slice(0, NAME_LENGTH) });
  const despite = starts || currency ? ", whatever their start or currency" : "";
  const detail = `You will hear of new jobs that match it${despite}.`;
  toast("Search saved", { detail, href: "#/searches" });
}

function isSame(a, b) {
  const terms = ({ radius, skillIds, search }) =>
    JSON.stringify([radius, skillIds.toSorted(), search.toLowerCase().split(/\s+/).sort()]);
  const km = L.latLng(a.latitude, a.longitude).distanceTo([b.latitude, b.longitude]) / 1000;
  return terms(a) === terms(b) && km <= a.radius * SAME_PLACE;
}

export function searchesView(signal) {
  let isFramed = false;
  const list = region(signal, load, render, { onFailure: () => showAreas([]) });

  function render(searches) {
    showAreas(searches);
    if (!isFramed) frameAreas();
    isFramed = true;
    if (searches.length) return el("ul.cards", searches.map(card));
    const advice = "Save one under Nearby, and you will hear of new jobs that match it.";
    return empty("bell", "No saved searches", advice);
  }

  function card(saved) {
    const { id, name, latitude, longitude, radius, skills, search } = saved;
    const path = `/saved-searches/${id}`;
    const address = searchAddress({ point: { latitude, longitude }, radius, skills, words: search });
    async function rename() {
      const body = field("Name", input("name", { maxlength: NAME_LENGTH, value: name }));
      const submit = (values) => api.patch(path, values);
      if (await ask({ title: "Rename this search", body, label: "Save", submit })) list.reload();
    }
    return el(
      "li.card",
      words("h3", name || format.position(saved)),
      facts(
        `Within ${format.distance(radius)}`,
        search && ["“", el("bdi", search), "”"],
        `saved ${format.ago(saved.createdAt)}`,
      ),
      el("div.tags", skills.length ? skillTags(skills) : el("span.tag", "any skill")),
      el(
        "div.actions",
        actionButton("Show jobs", () => (location.hash = address), { style: "soft" }),
        actionButton("Rename", rename, { key: `rename:${id}` }),
        actionButton("Delete", () => api.remove(path).then(list.reload), { key: `delete:${id}` }),
      ),
    );
  }

  keepFresh(signal, list.refresh);
  return [heading("Saved searches"), list.element];
}
