from aroundu.site.models import Site


def edit_site(**fields):
    site = Site.objects.get()
    for name, value in fields.items():
        setattr(site, name, value)
    site.save()
