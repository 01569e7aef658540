from django.contrib.admin import apps


class StaffAdminConfig(apps.AdminConfig):
    default_site = "aroundu.core.admin_site.StaffSite"
