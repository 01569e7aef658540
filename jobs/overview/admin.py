from django.contrib import admin

admin.site.index_template = "admin/overview/index.html"
