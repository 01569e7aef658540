// The part of the job form that says where a move or a delivery goes.

import { ApiError } from "../api.js";
import { position } from "../format.js";
import { t, tc } from "../language.js";
import { nearestTown, whereabouts } from "../towns.js";
import { degreesOf } from "../typed.js";
import { el, fill } from "../ui/dom.js";
import { field, input, setValue } from "../ui/forms.js";

const NO_POINT = t("Say where it goes: choose Destination on the map, then put its flag there.");

/** `onMove()` hears when coordinates are typed. */
export function destinationFields(job, onMove) {
  // One field of the form holds all of it, so that drafts and edits treat it as a whole.
  const whole = input("destination", {
    type: "hidden",
    value: JSON.stringify(job.destination ?? null),
  });
  const box = (attributes) => input(null, { oninput: keep, ...attributes });
  const boxes = {
    latitude: box({ dir: "ltr", onchange: onMove }),
    longitude: box({ dir: "ltr", onchange: onMove }),
    address: box({ maxlength: 300 }),
    city: box({ maxlength: 100 }),
  };
  const summary = el("p.note.destination", { role: "status" });
  const fields = [
    el("h3.section", t("Where to")),
    el(
      "div.row.roomy",
      field(tc("of a trip's destination", "Address there"), boxes.address),
      field(tc("of a trip's destination", "City there"), boxes.city),
    ),
    el(
      "details.more",
      el("summary", t("The destination's coordinates")),
      el(
        "div.row",
        field(t("Destination latitude"), boxes.latitude),
        field(t("Destination longitude"), boxes.longitude),
      ),
    ),
  ];
  const section = el("div.stack", { hidden: true });
  let asked = null;

  const typed = () => ({
    latitude: degreesOf(boxes.latitude.value, 90),
    longitude: degreesOf(boxes.longitude.value, 180),
    address: boxes.address.value,
    city: boxes.city.value,
  });

  function point() {
    const { latitude, longitude } = typed();
    return section.hidden || latitude === null || longitude === null
      ? null
      : { latitude, longitude };
  }

  function keep() {
    setValue(whole, JSON.stringify(section.hidden ? null : typed()));
  }

  function show(isShown) {
    fill(section, isShown && fields).hidden = summary.hidden = !isShown;
  }

  return {
    fields: [whole, section],
    summary,
    point,

    /** Once the fields are in their form and hold any draft. */
    start(isWanted) {
      const kept = JSON.parse(whole.value);
      for (const [name, each] of Object.entries(boxes)) each.value = kept?.[name] ?? "";
      show(isWanted);
    },

    want(isWanted) {
      if (isWanted === !section.hidden) return;
      show(isWanted);
      keep();
    },

    choose({ latitude, longitude }) {
      [boxes.latitude.value, boxes.longitude.value] = [latitude, longitude];
      keep();
    },

    async describe() {
      const at = (asked = point());
      if (!at) return fill(summary, t("The flag is not on the map yet."));
      const tell = (place) =>
        fill(summary, el("b", t("To: {place}", { place })), el("small", position(at)));
      tell(t("Finding the nearest town…"));
      const text = await nearestTown(at).then(whereabouts, () =>
        t("The nearest town is not known"),
      );
      if (asked === at) tell(text);
    },

    terms() {
      if (section.hidden) return null;
      if (!point()) throw new ApiError(400, [{ detail: NO_POINT }]);
      return typed();
    },
  };
}
