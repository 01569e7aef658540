// The open jobs in the map's view that match a search: one request for each move.

import * as api from "../api.js";
import { on } from "../events.js";
import { isNewMatch } from "../inbox.js";
import { t, tn } from "../language.js";
import { afterPause } from "../timing.js";
import { el, fill } from "../ui/dom.js";
import { actionButton } from "../ui/forms.js";
import { showClusters } from "./clusters.js";
import { boxInView, crossesEdge, isInView } from "./map.js";
import { showJobs } from "./markers.js";

const SETTLE_MS = 150;
// One job more or less hardly shows in a cluster, and counting a wide view is not free.
const CLUSTERS_KEEP_MS = 60_000;

/** The answer's own count is of whole cells, which reach beyond the view. */
function summary({ jobs, clusters, approximate }) {
  const singles = jobs.filter((job) => isInView(job.location)).length;
  const total = clusters.filter(isInView).reduce((sum, cluster) => sum + cluster.count, singles);
  if (clusters.some(({ bbox }) => crossesEdge(bbox)))
    return approximate
      ? tn("About {count} similar job on the map", "About {count} similar jobs on the map", total)
      : tn("About {count} job on the map", "About {count} jobs on the map", total);
  return approximate
    ? tn("{count} similar job on the map", "{count} similar jobs on the map", total)
    : tn("{count} job on the map", "{count} jobs on the map", total);
}

/** `filters()` gives the feed's parameters, and `list(box)` lists a cluster's jobs. */
export function jobLayer(signal, { filters, list }) {
  const status = el("p.map-status", { role: "status" });
  let asked = null;
  let answer = null;
  let listed = [];
  let exact = null;

  async function load() {
    const own = (asked = { path: path(), at: Date.now() });
    const result = await api.get(own.path).catch((error) => error);
    if (asked !== own || signal.aborted) return;
    answer = result instanceof Error ? null : result;
    draw();
    if (answer) return;
    asked.path = null;
    fill(
      status,
      t("The map's jobs did not load"),
      actionButton(t("Retry"), load, { style: "soft" }),
    );
  }

  // A new match is shown even inside a cluster.
  function draw() {
    const isMissing = (job) => isNewMatch(job.id) && !answer.jobs.some(({ id }) => id === job.id);
    showJobs(answer ? [...answer.jobs, ...listed.filter(isMissing)] : [], isNewMatch);
    showClusters(answer?.clusters ?? [], list);
    if (answer) fill(status, exact?.() ?? summary(answer));
  }

  const path = () => `/worker/map?${new URLSearchParams({ bbox: boxInView(), ...filters() })}`;
  const update = afterPause(signal, () => asked?.path === path() || load(), SETTLE_MS);
  on("map-moved", update, signal);
  update();
  return {
    status,
    update,
    refresh: () => (answer?.clusters.length && Date.now() - asked.at < CLUSTERS_KEEP_MS) || load(),
    /** While the list is of this very view, `total()` gives the sentence with its count. */
    showListed(jobs, total) {
      [listed, exact] = [jobs, total];
      draw();
    },
  };
}
