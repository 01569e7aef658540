"""What a view of the map must say. It knows nothing of the grid, but reads the clusters' boxes."""

from bisect import bisect
from collections import defaultdict

from tests.support.brute_force import is_in, matching, needs_guesses

MOST_CELLS, MOST_JOBS = 256, 100
# The geo index rounds a position by less than this.
SLACK_DEGREES = 4e-6


def map_problems(jobs, parameters, answer):
    """Every way in which the answer is wrong, in words."""
    view = [float(edge) for edge in parameters["bbox"].split(",")]
    guesses = needs_guesses([job for job in jobs if is_in(view, job)], parameters)
    matches = matching(jobs, parameters, guesses=guesses)
    clusters, listed = answer["clusters"], [job["id"] for job in answer["jobs"]]
    problems = [] if answer["approximate"] == guesses else [f"`approximate` is not {guesses}."]
    if answer["count"] != len(set(listed)) + sum(cluster["count"] for cluster in clusters):
        problems.append("`count` is not the sum of its parts.")
    if len(clusters) > MOST_CELLS or bool(clusters) != (answer["count"] > MOST_JOBS):
        problems.append(f"{answer['count']} jobs came in {len(clusters)} clusters.")
    if strangers := set(listed) - {job.id for job in matches}:
        problems.append(f"Jobs {strangers} do not match.")

    shown = set(listed)
    for cluster, inside in zip(clusters, _members(clusters, matches), strict=True):
        if cluster["count"] != len(inside) or shown & {job.id for job in inside}:
            problems.append(f"{cluster} holds {len(inside)} jobs, or some that are shown twice.")
        elif not _is_among(cluster, inside):
            problems.append(f"{cluster} is not where its jobs are.")
        shown.update(job.id for job in inside)
    if missed := [job.id for job in matches if job.id not in shown and is_in(view, job)]:
        problems.append(f"Jobs {missed[:10]} are missing.")
    return problems


def _members(clusters, jobs):
    """The jobs in each cluster's box. One on a border belongs to its north or east."""
    across = sorted({edge for cluster in clusters for edge in cluster["bbox"][::2]} - {180})
    upward = sorted({edge for cluster in clusters for edge in cluster["bbox"][1::2]} - {90})

    def place(longitude, latitude):
        return bisect(across, longitude), bisect(upward, latitude)

    by_place = defaultdict(list)
    for job in jobs:
        by_place[place(job.longitude, job.latitude)].append(job)
    return [by_place[place(*cluster["bbox"][:2])] for cluster in clusters]


def _is_among(cluster, jobs):
    return all(
        min(values) - SLACK_DEGREES <= cluster[axis] <= max(values) + SLACK_DEGREES
        for axis in ("latitude", "longitude")
        for values in [[getattr(job, axis) for job in jobs]]
    )
