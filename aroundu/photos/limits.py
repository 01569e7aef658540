"""Every fixed size and time. The quota and the rates are settings."""

from datetime import timedelta

FILE_MEGABYTES = 15
FILE_BYTES = FILE_MEGABYTES * 2**20
# With room for the multipart headers.
BODY_BYTES = FILE_BYTES + 2**16
MEGAPIXELS = 60
PER_THING = 6

# The longer side, in pixels.
PHOTO_SIDE = 2048
THUMBNAIL_SIDE = 400
LOGO_SIDE = 512

ENCODER_BYTES = 1280 * 2**20
ENCODER_CPU_SECONDS = 20
ENCODER_SECONDS = 50

KEEP_UNUSED = timedelta(hours=24)
