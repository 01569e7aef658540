// Inviting a worker to a job, and the invitations that each side then sees.

import * as api from "../api.js";
import { ago } from "../format.js";
import { t, tc, tx } from "../language.js";
import { keepFresh } from "../live.js";
import { jobList } from "../ui/cards.js";
import { ask } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { actionButton, field, select } from "../ui/forms.js";
import { personLink } from "../ui/hire-parts.js";
import { region } from "../ui/states.js";
import { toast } from "../ui/toasts.js";

export async function invite(jobId, workerId) {
  const { workerName } = await api.add(`/jobs/${jobId}/invitations`, { workerId });
  toast(t("Invitation sent"), { detail: workerName });
}

/** Asks to which job, where there is a choice. */
export function inviteButton({ id, name }) {
  const postNew = () => void (location.hash = `#/post?for=${id}`);

  async function choose() {
    const { results } = await api.get("/jobs?as=CLIENT&status=OPEN_FOR_BIDS&size=100");
    if (!results.length) return postNew();
    const jobs = new Map([
      ["", t("A new private job")],
      ...results.map((job) => [job.id, job.title]),
    ]);
    ask({
      title: tx("Invite {name} to bid", { name }),
      body: field(t("On which job?"), select("job", jobs, results[0].id)),
      label: tc("button", "Invite"),
      submit: ({ job }) => (job ? invite(job, id) : postNew()),
    });
  }

  return actionButton(tc("button", "Invite"), choose, {
    style: "soft",
    key: `invite:${id}`,
    asks: true,
  });
}

/** A private job on the same terms, for the hours worked and the price agreed, for the same worker. */
export function hireAgainButton(job) {
  async function hireAgain() {
    // The API takes the terms under the names that it gives them, and passes over the rest.
    const next = await api.create("/jobs", {
      ...job,
      skills: job.skills.map((skill) => skill.name),
      price: job.agreedPrice,
      hours: job.hoursWorked ?? job.hours,
      openToOffers: false,
      visibility: "PRIVATE",
      startsAt: null,
      externalId: null,
    });
    try {
      await invite(next.id, job.worker.id);
    } catch (error) {
      // After a lost answer the job stays, and shows whether the invitation arrived.
      if (!error.isUncertain) throw await api.remove(`/jobs/${next.id}`).then(() => error);
    }
    location.hash = `#/jobs/${next.id}`;
  }
  return actionButton(t("Hire again"), hireAgain, { style: "soft", commits: true });
}

/** On the client's open job. */
export function invitedSection(job, invitations, reload) {
  function card({ workerId, workerName, createdAt }) {
    const path = `/jobs/${job.id}/invitations/${workerId}`;
    const takeBack = () => api.remove(path).then(reload);
    return el(
      "li.card",
      el(
        "div.spread.centred",
        el(
          "div",
          el("b", personLink({ id: workerId, name: workerName })),
          el(
            "p.facts",
            tc("when the worker was invited", "Invited {ago}", { ago: ago(createdAt) }),
          ),
        ),
        actionButton(t("Uninvite"), takeBack, { key: path, commits: true }),
      ),
    );
  }
  const isUnseen = job.visibility === "PRIVATE" && !invitations.length;
  return [
    invitations.length > 0 && [
      el("h3.section", tc("a person", "Invited")),
      el("ul.cards", invitations.map(card)),
    ],
    isUnseen && el("p.warning", t("This job is private, and you have invited nobody yet.")),
    el("a.button", { href: `#/jobs/${job.id}/invite` }, t("Invite workers")),
  ];
}

/** Those that the worker has yet to bid on. With none, it takes no room. */
export function invitedJobs(signal) {
  const load = () => api.getAll("/worker/invitations?size=100");
  const view = region(signal, load, render, { onFailure: () => (view.element.hidden = false) });

  function render(jobs) {
    const waiting = jobs.filter((job) => !job.myBid);
    view.element.hidden = !waiting.length;
    return (
      waiting.length > 0 && [el("h3", t("Invitations")), jobList(waiting), el("h3", t("Your bids"))]
    );
  }

  view.element.hidden = true;
  keepFresh(signal, view.refresh);
  return view.element;
}
