from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from aroundu.accounts.api.authentication import viewer_of
from aroundu.accounts.api.serializers import SkillName
from aroundu.accounts.shapes import SkillJson
from aroundu.core.api.browsing import BrowsableView
from aroundu.core.api.fields import parameters
from aroundu.core.api.pagination import PageParameters, page_of, page_response
from jobs.reading import skills


class SkillParameters(PageParameters):
    search = SkillName(
        default="", allow_blank=True, help_text="A part of the name, whatever its case and accents."
    )


class SkillsView(BrowsableView):
    @extend_schema(
        operation_id="skills_list",
        summary="Find skills in use, the most used first",
        parameters=[SkillParameters],
        responses=page_of("PaginatedSkillList", SkillJson),
    )
    def get(self, request: Request) -> Response:
        page = skills.offered_to(viewer_of(request), **parameters(SkillParameters, request))
        return page_response(request, *page)
