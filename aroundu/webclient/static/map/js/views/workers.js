// The workers who chose to be listed: around a pin, or around a job that they can be invited to.

import * as api from "../api.js";
import { on } from "../events.js";
import { distance } from "../format.js";
import { t, tc, tn } from "../language.js";
import { hint, IS_TOUCH, map, reveal, toPoint } from "../map/map.js";
import { onChoose, showPin } from "../map/pin.js";
import { session } from "../session.js";
import { recall, remember } from "../storage.js";
import { allTrades } from "../trades.js";
import { badge, skillTags } from "../ui/cards.js";
import { el, fill, heading, words } from "../ui/dom.js";
import { actionButton, field, select } from "../ui/forms.js";
import { backLink, personLink, record } from "../ui/hire-parts.js";
import { avatar } from "../ui/photos.js";
import { empty, pagedRegion, region } from "../ui/states.js";
import { invite, inviteButton } from "./invitations.js";
import { pointAt } from "./search-state.js";

const RADII = new Map([5, 10, 25, 50, 100].map((km) => [String(km), distance(km)]));
const KEPT = "workers";

export function workersView(signal) {
  async function load() {
    const [trades, { results }] = await Promise.all([
      allTrades(),
      api.get("/jobs?as=CLIENT&size=1"),
    ]);
    return { trades, place: results[0]?.location ?? session.user.location };
  }

  function render({ trades, place }) {
    const point = place ? pointAt(place) : toPoint(map.getCenter());
    const search = { point, trade: "", radius: "25", ...recall(KEPT) };
    const list = workerList(signal, search, trades, inviteButton, () => remember(KEPT, search));
    function movePin(point) {
      showPin(point);
      list.change({ point });
    }
    reveal(search.point);
    showPin(search.point);
    onChoose(movePin, { exact: false });
    hint(IS_TOUCH ? t("Tap the map to look elsewhere") : t("Click the map to look elsewhere"));
    on("town", (town) => movePin(pointAt(town)), signal);
    return list.parts;
  }

  return [heading(t("Workers near the pin")), region(signal, load, render).element];
}

export function inviteView(signal, id) {
  const load = () =>
    Promise.all([
      api.get(`/jobs/${id}`),
      api.getAll(`/jobs/${id}/invitations?size=100`),
      allTrades(),
    ]);

  function render([job, invitations, trades]) {
    const invited = new Set(invitations.map((each) => each.workerId));
    const trade = job.skills.find((skill) => skill.trade)?.trade ?? "";
    const search = { point: pointAt(job.location), trade, radius: "25" };
    const list = workerList(signal, search, trades, action);

    function action(worker) {
      async function send() {
        await invite(id, worker.id);
        invited.add(worker.id);
        await list.reload();
      }
      if (invited.has(worker.id)) return badge("NEW", tc("a person", "Invited"));
      return actionButton(tc("button", "Invite"), send, {
        style: "soft",
        key: worker.id,
        commits: true,
      });
    }

    const unnamed =
      job.hideExactLocation && t("The job is hidden, so they will not see your name.");
    return [words("p", job.title), unnamed && el("p.aside", unnamed), list.parts];
  }

  return [
    backLink(`#/jobs/${id}`, t("Your job")),
    heading(t("Invite workers")),
    region(signal, load, render).element,
  ];
}

/** `action(worker)` gives what stands beside each name. */
function workerList(signal, search, trades, action, onChange) {
  const labels = new Map([
    ["", tc("trade", "Any")],
    ...trades.map(({ slug, label }) => [slug, label]),
  ]);
  if (!labels.has(search.trade)) search.trade = "";
  const total = el("p.aside", { role: "status" });

  function path() {
    const { point, radius, trade } = search;
    return `/workers?${new URLSearchParams({ ...point, radius, trades: trade })}`;
  }

  function render({ results, next }) {
    const others = results.filter((worker) => worker.id !== session.user.id);
    const counted = next
      ? tn("The nearest {count} worker", "The nearest {count} workers", others.length)
      : tn("{count} worker", "{count} workers", others.length);
    fill(total, others.length > 0 && counted);
    if (!others.length)
      return empty(
        "person",
        t("Nobody is listed here"),
        t("Try another trade, or look further away."),
      );
    return el(
      "ul.cards",
      others.map((worker) => card(worker, action(worker))),
    );
  }

  function change(changes) {
    Object.assign(search, changes);
    onChange?.();
    list.restart();
  }

  function choice(label, name, choices) {
    const control = select(name, choices, search[name]);
    control.onchange = () => change({ [name]: control.value });
    return field(label, control);
  }

  const list = pagedRegion(signal, { path, render });
  const filters = el(
    "div.row",
    choice(tc("kind of work", "Trade"), "trade", labels),
    choice(tc("label of a distance", "Within"), "radius", RADII),
  );
  return { parts: [filters, total, list.element], change, reload: list.reload };
}

const card = (worker, action) =>
  el(
    "li.card.worker",
    el(
      "div.spread.centred",
      el(
        "div",
        el("h3", avatar(worker), personLink(worker)),
        el(
          "p.facts",
          t("About {distance} away", {
            distance: distance(Math.max(1, Math.round(worker.distanceKm))),
          }),
        ),
      ),
      action,
    ),
    record(worker),
    worker.bio ? words("p.description.bio", worker.bio) : null,
    el("div.tags", skillTags(worker.skills)),
  );
