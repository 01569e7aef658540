from django.contrib.admin import apps


class StaffAdminConfig(apps.AdminConfig):
    default_site = "aroundu.accounts.admin_login.GuardedStaffSite"
