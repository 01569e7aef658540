// A client's posted jobs; a worker's assigned jobs and pending bids.

import * as api from "../api.js";
import { on } from "../events.js";
import { framePoints, hint } from "../map/map.js";
import { showJobs } from "../map/markers.js";
import { onChoose } from "../map/pin.js";
import { jobList } from "../ui/cards.js";
import { el, heading } from "../ui/dom.js";
import { select } from "../ui/forms.js";
import { empty, pagedRegion } from "../ui/states.js";
import { startJobAt } from "./job-form.js";

const FILTERS = {
  "": "All",
  OPEN_FOR_BIDS: "Open",
  "BID_SELECTED_AWAITING_HANDSHAKE,READY_TO_START,IN_PROGRESS": "Under way",
  "COMPLETED,CANCELLED,EXPIRED": "Finished",
};

export function myJobsView(signal) {
  const filter = select("status", FILTERS);
  filter.setAttribute("aria-label", "Show");
  let isFramed = false;
  const list = pagedRegion(signal, {
    path: () => `/jobs?size=50&status=${filter.value}`,
    render({ results }) {
      showJobs(results);
      if (!isFramed) framePoints(results.map((job) => job.location));
      isFramed = true;
      if (results.length) return jobList(results, { withStatus: true });
      return empty(
        "pin",
        filter.value ? "None of these" : "No jobs yet",
        "Click the map where you need something done.",
      );
    },
  });
  filter.onchange = list.restart;
  hint("Click the map to post a job there");
  onChoose(startJobAt);
  on("news", list.reload, signal);
  return [el("div.spread.summary", heading("My jobs"), filter), list.element];
}

export function myWorkView(signal) {
  const shown = {};

  function section(path, nothing, expand) {
    const list = pagedRegion(signal, {
      path: () => path,
      expand,
      render({ results }) {
        shown[path] = results;
        const all = Object.values(shown).flat();
        showJobs(all);
        framePoints(all.map((job) => job.location));
        return results.length ? jobList(results, { withStatus: true }) : nothing;
      },
    });
    on("news", list.reload, signal);
    return list.element;
  }

  const jobsOf = (bids) => Promise.all(bids.map((bid) => api.get(`/jobs/${bid.jobId}`)));
  return [
    heading("My work"),
    section(
      "/jobs",
      empty("case", "No work yet", "A job appears here when its client accepts your bid."),
    ),
    el("h3.section", "Pending bids"),
    section(
      "/bids?status=PENDING",
      el("p.aside", "You have no bid waiting for an answer."),
      jobsOf,
    ),
  ];
}
