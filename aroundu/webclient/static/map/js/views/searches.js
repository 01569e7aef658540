// A worker's saved searches.

import * as api from "../api.js";
import { emit } from "../events.js";
import * as format from "../format.js";
import { t, tc, tx } from "../language.js";
import { keepFresh } from "../live.js";
import { frameAreas, showAreas } from "../map/areas.js";
import { nearestTown } from "../towns.js";
import { allTrades, tradeLabel } from "../trades.js";
import { facts, skillTags } from "../ui/cards.js";
import { ask } from "../ui/dialog.js";
import { el, heading, words } from "../ui/dom.js";
import { actionButton, field, input } from "../ui/forms.js";
import { empty, region } from "../ui/states.js";
import { toast } from "../ui/toasts.js";
import { pointAt, searchAddress } from "./search-state.js";

const NAME_LENGTH = 100;
// A pin that was moved by less than this share of the radius is the same search.
const SAME_PLACE = 0.02;

async function load() {
  const searches = await api.getAll("/saved-searches");
  if (searches.some(({ trades }) => trades.length)) await allTrades();
  return searches;
}

const workOf = ({ trades, skills }) => [
  ...trades.map((slug) => ({ name: tradeLabel(slug) })),
  ...skills,
];

export async function saveSearch({ point, radius, trades, skills, words, starts, currency }) {
  const skillIds = skills.map(({ id }) => id);
  const wanted = { ...point, radius, trades, skillIds, search: words.trim() };
  const [saved, town] = await Promise.all([load(), nearestTown(point)]);
  const twin = saved.find((each) => isSame(each, wanted));
  // The twin may be an earlier try whose answer was lost.
  api.settle("/saved-searches");
  if (twin)
    return toast(t("You have saved this already"), { detail: twin.name, href: "#/searches" });
  const work = workOf({ trades, skills }).map(({ name }) => name);
  const subject = [wanted.search, ...work].filter(Boolean).join(", ");
  await api.create("/saved-searches", { ...wanted, name: nameOf(subject, town, saved) });
  const detail =
    starts || currency
      ? t("You will hear of new jobs that match it, whatever their start or currency.")
      : t("You will hear of new jobs that match it.");
  toast(t("Search saved"), { detail, href: "#/searches" });
}

/** What is sought and where, with a number if another search has that name. */
function nameOf(subject, town, saved) {
  const whole = subject
    ? t("{work} near {town}", { work: subject, town: town.name })
    : t("Any job near {town}", { town: town.name });
  const stem = [...whole].slice(0, NAME_LENGTH - " (99)".length).join("");
  let name = stem;
  for (let n = 2; saved.some((each) => each.name === name); n++) name = `${stem} (${n})`;
  return name;
}

function isSame(a, b) {
  const terms = ({ radius, trades, skillIds, search }) =>
    JSON.stringify([
      radius,
      ...[trades, skillIds, search.toLowerCase().split(/\s+/)].map((list) => list.toSorted()),
    ]);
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
    const advice = t("Save one under Nearby, and you will hear of new jobs that match it.");
    return empty("bell", t("No saved searches"), advice);
  }

  function card(saved) {
    const { id, name, latitude, longitude, radius, trades, skills, search } = saved;
    const path = `/saved-searches/${id}`;
    const address = searchAddress({ point: pointAt(saved), radius, trades, skills, words: search });
    async function rename() {
      const body = field(
        tc("of a saved search", "Name"),
        input("name", { maxlength: NAME_LENGTH, value: name }),
      );
      const submit = (values) => api.patch(path, values);
      if (await ask({ title: t("Rename this search"), body, label: tc("button", "Save"), submit }))
        list.reload();
    }
    async function remove() {
      await api.remove(path).catch((error) => error.status === 404 || Promise.reject(error));
      const terms = { name, latitude, longitude, radius, search, trades, skillIds: saved.skillIds };
      const undo = () => api.add("/saved-searches", terms).then(() => emit("news"));
      toast(t("Search deleted"), { detail: name, undo });
      await list.reload();
    }
    return el(
      "li.card",
      words("h3", name || format.position(saved)),
      facts(
        t("Within {distance}", { distance: format.distance(radius) }),
        search && tx("“{words}”", { words: search }),
        tc("when the search was saved", "saved {ago}", { ago: format.ago(saved.createdAt) }),
      ),
      el(
        "div.tags",
        workOf(saved).length ? skillTags(workOf(saved)) : el("span.tag", t("any skill")),
      ),
      el(
        "div.actions",
        actionButton(t("Show jobs"), () => (location.hash = address), { style: "soft" }),
        actionButton(t("Rename"), rename, { key: `rename:${id}`, asks: true }),
        actionButton(t("Delete"), remove, { key: `delete:${id}`, commits: true }),
      ),
    );
  }

  keepFresh(signal, list.refresh);
  return [heading(t("Saved searches")), list.element];
}
