from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor
from aroundu.accounts.api.serializers import SkillName, SkillSerializer
from aroundu.core.api.pagination import PageParameters, page_response
from aroundu.core.api.schema import example_response
from jobs.api.job_schema import page_of
from jobs.reading import skills


class SkillParameters(PageParameters):
    search = SkillName(
        default="", allow_blank=True, help_text="A part of the name, whatever its case and accents."
    )


class SkillsView(APIView):
    @extend_schema(
        operation_id="skills_list",
        summary="Find skills in use, the most used first",
        parameters=[SkillParameters],
        responses=page_of("PaginatedSkillList", SkillSerializer),
        examples=[example_response({"next": None, "results": [{"id": 3, "name": "plumbing"}]})],
    )
    def get(self, request: Request) -> Response:
        parameters = SkillParameters(data=request.query_params)
        parameters.is_valid(raise_exception=True)
        page = skills.offered_to(actor(request), **parameters.validated_data)
        return page_response(request, *page)
