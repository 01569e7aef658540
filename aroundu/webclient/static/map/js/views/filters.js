// The controls of a worker's search. They tell `changed` what the user altered.

import { config } from "../config.js";
import { currencyName, day, distance } from "../format.js";
import { t, tc, tx } from "../language.js";
import { afterPause } from "../timing.js";
import { allTrades, tradeLabel } from "../trades.js";
import { el, fill, words } from "../ui/dom.js";
import { field, input, select } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { isDay, orderOf, ORDERS, PERIODS, RADII_KM } from "./search-state.js";
import { workPicker } from "./work-picker.js";

const labels = (choices) =>
  Object.fromEntries(Object.entries(choices).map(([value, { label }]) => [value, label]));

const startsOn = (date) => tc("filter of jobs", "Starts {date}", { date });

/** Call `update()` after each change of `search`. */
export function filters(signal, search, changed) {
  const order = select("order", labels(ORDERS));
  const byRelevance = order.querySelector("[value=relevance]");
  order.onchange = () => changed({ order: order.value });

  const text = input("q", {
    type: "search",
    placeholder: t("Search jobs"),
    "aria-label": t("Search jobs"),
    maxlength: 200,
    value: search.words,
  });
  text.oninput = afterPause(signal, () => changed({ words: text.value }));

  const radius = radiusSlider(signal, search, changed);
  const more = moreFilters(signal, search, changed);
  const active = el("div.tags", { role: "group", "aria-label": t("Filters in use") });

  function removable(label, changes) {
    function onclick() {
      changed(changes);
      more.querySelector("summary").focus();
    }
    const attributes = {
      "aria-label": t("Remove the filter: {filter}", { filter: label }),
      onclick,
    };
    return el("button.chip.on", attributes, words("span", label), icon("close"));
  }

  function update() {
    const { trades, skills, starts, currency, onlyNew } = search;
    byRelevance.hidden = byRelevance.disabled = !search.words.trim();
    order.value = orderOf(search);
    const when = starts && (PERIODS[starts]?.inUse ?? startsOn(day(`${starts}T00:00`)));
    const without = (skill) => ({ skills: skills.filter((each) => each !== skill) });
    fill(
      active,
      starts ? removable(when, { starts: "" }) : null,
      currency ? removable(t("Paid in {currency}", { currency }), { currency: "" }) : null,
      onlyNew && removable(t("New since I last looked"), { onlyNew: false }),
      trades.map((slug) =>
        removable(tradeLabel(slug), { trades: trades.filter((each) => each !== slug) }),
      ),
      skills.map((skill) => removable(skill.name, without(skill))),
    ).hidden = !active.children.length;
    radius.hidden = !search.point || Boolean(search.area);
  }

  update();
  // The address has only their slugs.
  if (search.trades.length) allTrades().then(update, () => {});
  const element = el(
    "div.filters",
    { role: "search", "aria-label": t("Jobs") },
    el("div.searchbar", text, more),
    active,
    el("div.row", radius, field(tc("to sort by", "Order"), order)),
  );
  return { element, update };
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
  const apply = afterPause(signal, () => changed({ radius: stops[slider.value] }));
  function label() {
    shown.textContent = distance(stops[slider.value]);
    slider.setAttribute("aria-valuetext", shown.textContent);
  }
  slider.oninput = () => {
    label();
    apply();
  };
  label();
  return field(tx("Radius {distance}", { distance: shown }), slider);
}

/** Drawn afresh at each opening, so it always shows the search as it is. */
function moreFilters(signal, search, changed) {
  const popover = el("div.popover");
  const draw = () =>
    fill(
      popover,
      el("div.row.roomy", startFields(search, changed), currencyField(search, changed)),
      onlyNewField(search, changed),
      workPicker(signal, search, changed),
    );
  const summary = el("summary", { onclick: () => picker.open || draw() }, t("Filters"));
  const picker = el("details.picker", summary, popover);
  picker.onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    picker.open = false;
    summary.focus();
  };
  const closeFromOutside = (event) => (picker.open &&= event.composedPath().includes(picker));
  for (const name of ["click", "focusin"]) addEventListener(name, closeFromOutside, { signal });
  return picker;
}

function startFields(search, changed) {
  const choices = { "": t("Any time"), ...labels(PERIODS), day: t("On a day…") };
  const period = select("starts", choices, isDay(search.starts) ? "day" : search.starts);
  const date = input("day", { type: "date", value: isDay(search.starts) && search.starts });
  const dateField = field(t("Day"), date);
  const showDate = () => (dateField.hidden = period.value !== "day");
  period.onchange = date.onchange = () => {
    showDate();
    const isWrong = period.value === "day" && Boolean(date.value) && !isDay(date.value);
    date.setAttribute("aria-invalid", isWrong);
    date.nextElementSibling.textContent = isWrong ? t("Check the year.") : "";
    changed({
      starts: period.value !== "day" ? period.value : isDay(date.value) ? date.value : "",
    });
  };
  showDate();
  const help = t("A time leaves out jobs with no start.");
  return el("div.stack", field(tc("label of a start time", "Starts"), period, help), dateField);
}

function currencyField(search, changed) {
  const codes = [...new Set(["", search.currency, ...config.site.currencies])].sort();
  const name = (code) => [code, code ? `${code} – ${currencyName(code)}` : tc("currency", "Any")];
  const list = select("currency", Object.fromEntries(codes.map(name)), search.currency);
  list.onchange = () => changed({ currency: list.value });
  return field(t("Currency"), list);
}

function onlyNewField(search, changed) {
  const onchange = ({ target }) => changed({ onlyNew: target.checked });
  const box = el("input", { type: "checkbox", checked: search.onlyNew, onchange });
  return el("label.check.light", box, t("Only jobs posted since I last looked"));
}
