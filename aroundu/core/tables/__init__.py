"""The first name of `aroundu.core.files`, for importers written against it."""

from aroundu.core.files import *  # noqa: F403
