// Gives a job's link to another app, or else to the clipboard.

import { t } from "../language.js";
import { OPEN } from "../standing.js";
import { actionButton } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toasts.js";

export function shareButton(job) {
  if (job.status !== OPEN || job.visibility !== "PUBLIC" || job.moderation) return null;
  const url = `${location.origin}/jobs/${job.id}`;

  async function share() {
    try {
      if (navigator.share) return await navigator.share({ title: job.title, url });
      await navigator.clipboard.writeText(url);
      toast(t("Link copied"), { detail: url });
    } catch (error) {
      // A browser may allow neither, as on a site without HTTPS.
      if (error.name !== "AbortError") toast(t("Copy this link"), { detail: url });
    }
  }

  return actionButton([icon("link"), t("Share")], share, { style: "soft.share" });
}
