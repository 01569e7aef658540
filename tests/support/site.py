from aroundu.site.models import Site, Text


def edit_site(**fields):
    site = Site.objects.get()
    for name, value in fields.items():
        setattr(site, name, value)
    site.save()


def publish(kind="terms", body="Sample terms.", language="en", version=1):
    key = {"kind": kind, "language": language, "version": version}
    return Text.objects.update_or_create(**key, defaults={"body": body})[0]
