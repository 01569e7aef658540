from django.core.management import call_command

from aroundu.accounts.models import Skill
from jobs.models import Job
from tests.support.api import Caller, ok
from tests.support.factories import WorkerFactory


def id_of(name):
    return Skill.objects.get(name=name).pk


def names(skills):
    return sorted(skill["name"] for skill in skills)


def offered(caller, search=""):
    return names(ok(caller.get("/skills", {"search": search}))["results"])


def worker_with(*skills):
    worker = Caller(WorkerFactory())
    ok(worker.patch("/me", {"skills": skills}))
    return worker


def save_search(worker, *skill_ids):
    body = {"latitude": 32.08, "longitude": 34.78, "radius": 5, "skillIds": skill_ids}
    return worker.post("/saved-searches", body)


def searched(worker):
    return sorted(search["skillIds"] for search in ok(worker.get("/saved-searches"))["results"])


def import_jobs(folder, owner, *skills):
    rows = [f"{n},Dig,32.08,34.78,{each},9,EUR\n" for n, each in enumerate(skills)]
    file = folder / "jobs.csv"
    file.write_text("external_id,title,latitude,longitude,skills,price,currency\n" + "".join(rows))
    call_command("import_jobs", str(file), "--client", owner.user.email)
    return [sorted(map(str, job.skills.all())) for job in Job.objects.order_by("pk")]
