from django.contrib import admin
from django.urls import include, path
from django.views.generic import TemplateView
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.negotiation import DefaultContentNegotiation

from aroundu.accounts.services import unsubscribing
from aroundu.accounts.unsubscribe_page import unsubscribe_page
from aroundu.webclient import installing
from aroundu.webclient.catalog import catalog_view
from aroundu.webclient.page import map_page
from config.observability import metrics
from enrichment.links import site_labels
from jobs.api.job_link import JobLinkView
from jobs.demo.page import page_settings

_page = {"demo_settings": page_settings, "link_sites": site_labels}
_documentation = {"content_negotiation_class": DefaultContentNegotiation, "throttle_classes": []}
_api_browser = SpectacularSwaggerSplitView.as_view(
    template_name="site/api_browser.html", **_documentation
)

urlpatterns = [
    # First, as patterns are tried in order and the feed is asked for most.
    path("api/v1/", include("jobs.api.urls")),
    path("api/v1/", include("aroundu.accounts.api.urls")),
    path("api/v1/", include("aroundu.photos.api")),
    path("api/v1/", include("aroundu.sockets.api")),
    path("api/v1/", include("enrichment.api.urls")),
    path("api/v1/", include("jobs.integrations.api.urls")),
    path("api/v1/", include("aroundu.site.api")),
    path("api/v1/", include("aroundu.trades.api")),
    path("api/v1/", include("aroundu.towns.api")),
    path("", include("jobs.payments.api")),
    path("", include("aroundu.site.urls")),
    path("", map_page, _page, name="map"),
    path("jobs/<int:id>", JobLinkView.as_view(), _page),
    path(
        "robots.txt",
        TemplateView.as_view(template_name="map/robots.txt", content_type="text/plain"),
    ),
    path("languages/<str:code>.json", catalog_view),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker),
    path(unsubscribing.PATH, unsubscribe_page),
    path("api/schema", SpectacularAPIView.as_view(**_documentation), name="schema"),
    path("api/docs", _api_browser, name="api-docs"),
    path("admin/", admin.site.urls),
    path("metrics", metrics.scrape),
]

handler400 = "aroundu.core.api.errors.bad_request"
handler404 = "aroundu.core.api.errors.not_found"
handler500 = "aroundu.core.api.errors.server_error"
