// Adding and removing photos. Each is uploaded as soon as it is chosen.

import * as api from "../api.js";
import { t, tn, tx } from "../language.js";
import { el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { enlargeable, photoAlts } from "./photos.js";

const ACCEPTED = "image/jpeg,image/png,image/webp,image/heic,image/heif,.heic,.heif";
const MOST_MEGABYTES = 15;

/**
 * Gives a `button` and a `list` to place. The photos are the value of a hidden control in the
 * list, so a form's draft keeps them: call `redraw()` once that is restored.
 * With room for only one, a new photo replaces the old.
 */
export function photoPicker({ photos = [], most = 6, label = t("Add photos"), isCompact = false }) {
  const control = el("input", { type: "hidden", name: "photoIds", value: JSON.stringify(photos) });
  const chooser = el("input", { type: "file", accept: ACCEPTED, multiple: most > 1, hidden: true });
  const button = el(
    "button.plain.add-photo",
    { type: "button", "aria-label": isCompact && label, onclick: () => chooser.click() },
    icon("camera"),
    !isCompact && label,
  );
  const tiles = el("ul.photos.chosen");
  const problems = el("div.problem", { role: "alert" });
  const chosen = () => JSON.parse(control.value);
  // One at a time, so that they keep their order.
  let uploads = Promise.resolve();
  let waiting = 0;

  function choose(next) {
    control.value = JSON.stringify(next);
    control.dispatchEvent(new Event("input", { bubbles: true }));
    redraw();
  }

  function redraw() {
    const remove = ({ id }) => {
      choose(chosen().filter((each) => each.id !== id));
      button.focus();
    };
    const tile = (photo, index, all) =>
      el(
        "li",
        enlargeable(all, index, photoAlts.added),
        el(
          "button.remove",
          {
            type: "button",
            "aria-label": t("Remove photo {number}", { number: index + 1 }),
            onclick: () => remove(photo),
          },
          icon("close"),
        ),
      );
    const placeholder = () => el("li.uploading", el("small", { role: "status" }, t("Adding…")));
    fill(tiles, chosen().map(tile), Array.from({ length: waiting }, placeholder));
  }

  async function add(file) {
    try {
      if (file.size > MOST_MEGABYTES * 2 ** 20)
        throw new Error(t("A photo can be up to {number} MB.", { number: MOST_MEGABYTES }));
      const photo = await api.upload("/photos", file);
      choose([...chosen(), photo].slice(-most));
    } catch (error) {
      problems.append(
        el("p", tx("{file} was not added.", { file: file.name }), " ", error.message),
      );
    }
    waiting--;
    redraw();
  }

  chooser.oninput = (event) => event.stopPropagation();
  chooser.onchange = () => {
    const files = [...chooser.files];
    const room = most === 1 ? 1 : most - chosen().length - waiting;
    chooser.value = "";
    fill(
      problems,
      files.length > room &&
        el("p", tn("There is room for {count} photo.", "There is room for {count} photos.", most)),
    );
    for (const file of files.slice(0, room)) {
      waiting++;
      uploads = uploads.then(() => add(file));
    }
    redraw();
  };

  /** Waits for the uploads under way, and gives whether there were any. Throws if one fails. */
  async function finish() {
    const [wasBusy, failures] = [waiting > 0, problems.childElementCount];
    while (waiting) await uploads;
    if (problems.childElementCount > failures)
      throw new Error(t("A photo was not added. Add it again, or go on without it."));
    return wasBusy;
  }

  redraw();
  return {
    button,
    list: el("div.picked", control, chooser, tiles, problems),
    ids: () => chosen().map(({ id }) => id),
    clear() {
      fill(problems);
      choose([]);
    },
    finish,
    redraw,
  };
}
