from typing import Any

from django.core.files.uploadhandler import FileUploadHandler
from django.db import connection
from django.http import HttpResponse
from django.urls import path
from django.utils import timezone
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.core import rate_limits
from aroundu.core.api.client_address import client_address
from aroundu.core.api.examples import example_request
from aroundu.core.api.fields import BoundedList, Id
from aroundu.core.api.shape_schema import Shape
from aroundu.core.errors import Invalid, NotFound, Refusal, TooLarge
from aroundu.core.languages import t
from aroundu.photos import encoding, files, limits, links, uploads
from aroundu.photos.models import Photo


class PhotoIds(BoundedList):
    def __init__(self) -> None:
        about = "Your own, from `POST /photos`, in the order to show them."
        super().__init__(
            child=Id(),
            max_length=limits.PER_THING,
            source="photo_ids",
            required=False,
            help_text=about,
        )


class PhotoUploadSerializer(serializers.Serializer):
    file = serializers.FileField(
        help_text=f"JPEG, PNG, WebP or HEIC, up to {limits.FILE_MEGABYTES} MB "
        f"and {limits.MEGAPIXELS} megapixels."
    )


class NotMultipart(Refusal):
    status = 415


class PhotosView(APIView):
    parser_classes = [MultiPartParser]
    rate_scopes = {"POST": "photos"}
    stored: Photo | None = None

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        """The slow part is here, as an `Idempotency-Key` puts `post` in a transaction."""
        super().initial(request, *args, **kwargs)
        if request.method == "POST":
            connection.close()  # Back to the pool meanwhile.
            owner_id: Any = request.user.pk
            encoded = encoding.encode(_content_of(request))
            self.stored = uploads.store(owner_id=owner_id, encoded=encoded, now=timezone.now())

    @extend_schema(
        summary="Upload a photo, for a job, a message or your profile",
        description="It is turned upright and encoded anew, with no metadata. "
        "Unless it is used within a day, it is deleted.",
        request=PhotoUploadSerializer,
        responses={201: Shape(links.PhotoJson)},
        examples=[example_request({"file": "tap.jpg"}, media_type="multipart/form-data")],
    )
    def post(self, request: Request) -> Response:
        assert self.stored
        uploads.keep(self.stored)
        photo, self.stored = self.stored, None
        return Response(links.shown_alone([photo.ref]), status=201)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        if self.stored and response.status_code < 500:
            uploads.discard(self.stored)  # It was refused, or was a repeat.
        return super().finalize_response(request, response, *args, **kwargs)


class _SizeLimit(FileUploadHandler):
    def receive_data_chunk(self, raw_data: bytes, start: int) -> bytes:
        if start + len(raw_data) > limits.FILE_BYTES:
            raise _too_large()
        return raw_data

    def file_complete(self, file_size: int) -> None:
        """Django's own handlers, which come after this one, make the file."""


def _too_large() -> TooLarge:
    return TooLarge(
        "body_too_large", t("A photo can be up to {size} MB.", size=limits.FILE_MEGABYTES), "file"
    )


def _content_of(request: Request) -> bytes:
    if not request.content_type.lower().startswith("multipart/form-data"):
        raise NotMultipart("unsupported_media_type", t("Send the body as multipart/form-data."))
    stated = request.META.get("CONTENT_LENGTH", "")
    if stated.isdecimal() and int(stated) > limits.BODY_BYTES:
        raise _too_large()
    request.upload_handlers.insert(0, _SizeLimit())
    sent = request.FILES.getlist("file")
    if len(sent) != 1:
        detail = t("Send one file, with a file name, in the field `file`.")
        raise Invalid("invalid" if sent else "required", detail, "file")
    content = sent[0].read()
    sent[0].seek(0)
    return content


class PhotoView(APIView):
    authentication_classes = permission_classes = throttle_classes = ()

    @extend_schema(
        summary="Get a photo's picture, by a link from another answer",
        parameters=[
            OpenApiParameter("token", str, required=True),
            OpenApiParameter("size", str, enum=["thumbnail"]),
        ],
        responses={(200, "image/jpeg"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, id: int) -> HttpResponse:
        rate_limits.spend("photo views", client_address(request))
        thumbnail = request.query_params.get("size") == "thumbnail"
        content = links.admits(id, request.query_params) and files.read(id, thumbnail=thumbnail)
        if not content:
            raise NotFound("not_found", t("No such photo, or this link to it has ended."))
        headers = {"Cache-Control": "private, max-age=3600", "X-Robots-Tag": "noindex"}
        return HttpResponse(content, content_type="image/jpeg", headers=headers)


urlpatterns = [
    path("photos", PhotosView.as_view()),
    path("photos/<int:id>", PhotoView.as_view()),
]
