from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.admin.cells import link, when
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.read_only import RetryOnly
from aroundu.core.admin.site import is_id
from aroundu.photos.cells import thumbnails
from aroundu.photos.models import Photo


@admin.register(Photo)
class PhotoAdmin(RetryOnly, ServiceAdmin, QuickAdmin):
    list_display = ["id", "picture", "by", "uses", "uploaded"]
    list_select_related = ()
    list_per_page = 25
    ordering = ["-created_at"]
    fields = ["picture", "by", "width", "height", "uses", "is_taken_down", "uploaded"]
    search_fields = ["id"]
    search_help_text = "A photo's id, or its owner's email address."

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        return super().get_queryset(request).prefetch_related("owner")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        if not (term := search_term.strip().lower()):
            return queryset, False
        return queryset.filter(**{"pk" if is_id(term) else "owner__email": term}), False

    def picture(self, photo: Photo) -> str:
        return thumbnails([photo.ref])

    def by(self, photo: Photo) -> str:
        return link("accounts_user_change", photo.owner_id, photo.owner)

    def uploaded(self, photo: Photo) -> str | None:
        return when(photo.created_at)
