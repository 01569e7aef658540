// Words the parts of index.html, which is the same in every language.

import { t, tc } from "./language.js";
import { languagePicker } from "./language-picker.js";
import { fill } from "./ui/dom.js";

const LABELS = {
  sides: t("Side of your account"),
  tabs: tc("tabs of the page", "Sections"),
  map: t("Map. Arrow keys pan, plus and minus zoom, and Enter places the pin."),
  toasts: t("Status messages"),
};

export function wordFrame() {
  for (const [id, label] of Object.entries(LABELS))
    document.getElementById(id).setAttribute("aria-label", label);
  fill(document.getElementById("skip"), t("Skip to the map"));
  fill(document.getElementById("language"), languagePicker());
}
