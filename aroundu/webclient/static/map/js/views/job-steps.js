// The hiring loop as the user sees it: how far a job has come, and the buttons that move it on.

import * as api from "../api.js";
import { moment } from "../format.js";
import { session } from "../session.js";
import { askingButton } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { actionButton } from "../ui/forms.js";

const STEPS = {
  OPEN_FOR_BIDS: "Posted",
  BID_SELECTED_AWAITING_HANDSHAKE: "Chosen",
  READY_TO_START: "Confirmed",
  IN_PROGRESS: "Started",
  COMPLETED: "Done",
};

const WORKER_ACTIONS = {
  confirm: { label: "Confirm", style: "primary" },
  start: { label: "Start work", style: "primary" },
  decline: { label: "Decline", question: "Turn this job down? It will be open to others again." },
  cancel: { label: "Leave job", question: "Leave this job? It will be open to others again." },
};

const CLIENT_ACTIONS = {
  complete: { label: "Mark as complete", style: "primary" },
  edit: { label: "Edit" },
  cancel: { label: "Cancel job", question: "Cancel this job? That cannot be undone." },
  delete: { label: "Delete", question: "Delete this job and its bids? That cannot be undone." },
};

const isParty = (job) => !session.isWorker || job.worker?.id === session.user.id;

export function progress(job) {
  const reached = Object.keys(STEPS).indexOf(job.status);
  if (reached < 0 || !isParty(job)) return null;
  const step = (label, index) =>
    el(index <= reached ? "li.done" : "li", { "aria-current": index === reached && "step" }, label);
  return el("ol.progress", { "aria-label": "Progress" }, Object.values(STEPS).map(step));
}

export function nextStep(job) {
  const deadline = job.confirmBy && moment(job.confirmBy);
  const [forClient, forWorker] =
    {
      BID_SELECTED_AWAITING_HANDSHAKE: [
        `The worker has until ${deadline} to confirm.`,
        `Your bid was accepted. Confirm by ${deadline}.`,
      ],
      READY_TO_START: [
        "The worker has confirmed, and will start the job.",
        "The job is yours. Start it when you begin.",
      ],
      IN_PROGRESS: [
        "Mark the job as complete when the work is done.",
        "The client will mark the job as complete.",
      ],
    }[job.status] ?? [];
  return forClient && isParty(job) && el("p.note", session.isWorker ? forWorker : forClient);
}

export function actions(job, reload) {
  async function perform(name) {
    if (name === "edit") {
      location.hash = `#/jobs/${job.id}/edit`;
    } else if (name === "delete") {
      await api.remove(`/jobs/${job.id}`);
      location.hash = "#/";
    } else {
      // A refusal means that the job has changed, so it is read again either way.
      await api.post(`/jobs/${job.id}/${name}`).finally(reload);
    }
  }

  const buttons = Object.entries(session.isWorker ? WORKER_ACTIONS : CLIENT_ACTIONS)
    .filter(([name]) => job.allowedActions.includes(name))
    .map(([name, options]) => 
      options.question
        ? askingButton(options.label, () => ({
            title: options.question,
            style: "danger",
            submit: () => perform(name),
          }))
        : actionButton(options.label, () => perform(name), options),
    );
  return buttons.length > 0 && el("div.actions", buttons);
}
