// A worker's saved searches.

import * as api from "../api.js";
import { emit } from "../events.js";
import * as format from "../format.js";
import { keepFresh } from "../live.js";
import { frameAreas, showAreas } from "../map/areas.js";
import { nearestTown } from "../towns.js";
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
  // The twin may be an earlier try whose answer was lost.
  api.settle("/saved-searches");
  if (twin) return toast("You have saved this already", { detail: twin.name, href: "#/searches" });
  const subject = [wanted.search, ...skills.map(({ name }) => name)].filter(Boolean).join(", ");
  await api.create("/saved-searches", { ...wanted, name: nameOf(subject, town, saved) });
  const despite = starts || currency ? ", whatever their start or currency" : "";
  const detail = `You will hear of new jobs that match it${despite}.`;
  toast("Search saved", { detail, href: "#/searches" });
}

/** What is sought and where, with a number if another search has that name. */
function nameOf(subject, town, saved) {
  const whole = subject ? `${subject} near ${town.name}` : `Any job near ${town.name}`;
  const stem = [...whole].slice(0, NAME_LENGTH - " (99)".length).join("");
  let name = stem;
  for (let n = 2; saved.some((each) => each.name === name); n++) name = `${stem} (${n})`;
  return name;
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
    async function remove() {
      await api.remove(path).catch((error) => error.status === 404 || Promise.reject(error));
      const terms = { name, latitude, longitude, radius, search, skillIds: saved.skillIds };
      const undo = () => api.post("/saved-searches", terms).then(() => emit("news"));
      toast("Search deleted", { detail: name, undo });
      await list.reload();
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
        actionButton("Delete", remove, { key: `delete:${id}`, commits: true }),
      ),
    );
  }

  keepFresh(signal, list.refresh);
  return [heading("Saved searches"), list.element];
}
