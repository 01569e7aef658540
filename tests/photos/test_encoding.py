"""What becomes of the files that people really send."""

from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from aroundu.photos.models import Photo
from tests.photos.pictures import HEIC, SECRET, blank_png, fetch, opened, saved, upload, upright
from tests.support.api import error, ok

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def sideways(kind):
    """As a phone stores it, with every sort of metadata that the format has."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, SECRET
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (32.0, 4.0, 48.0)
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", SECRET * 200_000, zip=True)
    metadata = {"exif": exif, "xmp": SECRET.encode(), "comment": SECRET, "pnginfo": text}
    image = upright().transpose(Image.Transpose.ROTATE_90)
    return saved(image, kind, icc_profile=SRGB, **metadata) + SECRET.encode()


def animated(kind):
    return saved(upright(), kind, save_all=True, append_images=[Image.new("RGB", (120, 80))])


def corners(image):
    return [pytest.approx(image.getpixel(at), abs=12) for at in [(9, 9), (110, 9), (9, 70)]]


def test_each_format_comes_out_upright_with_only_its_pixels(owner, each_storage):
    for content in [*map(sideways, ["JPEG", "PNG", "WEBP"]), HEIC, animated("WEBP")]:
        photo = ok(upload(owner, content), 201)
        assert (photo["width"], photo["height"]) == (120, 80)
        for url in (photo["url"], photo["thumbnailUrl"]):
            image = opened(url)
            assert corners(image) == [RED, BLUE, BLUE]
            assert [name for name, _ in image.applist] == ["APP0"]
            assert SECRET.encode() not in fetch(url).content


def test_odd_pixels_keep_their_look(owner):
    clear = upright().convert("P")
    grey = Image.new("I;16", (120, 80), 0x8000)
    # The same profile with its red and blue primaries swapped.
    swapped = SRGB.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    for content, wanted in [
        (saved(clear, "PNG", transparency=clear.getpixel((0, 0))), [WHITE, BLUE, BLUE]),
        (saved(grey, "PNG"), [(128, 128, 128)] * 3),
        (saved(upright().convert("CMYK")), [RED, BLUE, BLUE]),
        (saved(upright(), icc_profile=swapped), [BLUE, RED, RED]),
        (saved(upright(), icc_profile=b"broken", exif=b"Exif\0\0broken"), [RED, BLUE, BLUE]),
        (animated("PNG"), [RED, BLUE, BLUE]),
    ]:
        assert corners(opened(ok(upload(owner, content), 201)["url"])) == wanted


def test_the_largest_is_taken_and_shrunk(owner):
    photo = ok(upload(owner, saved(Image.new("L", (10_000, 6000)))), 201)
    assert opened(photo["url"]).size == (photo["width"], photo["height"]) == (2048, 1229)
    assert opened(photo["thumbnailUrl"]).size == (400, 240)


def test_a_bad_file_gets_its_cause(owner):
    noise = Image.effect_noise((300, 300), 60)
    cut = [content[: len(content) * 3 // 4] for content in (saved(noise), saved(noise, "PNG"))]
    for content, code in [
        *((content, "damaged_image") for content in [*cut, saved(noise, "WEBP")[:-900]]),
        (HEIC[:-20], "not_an_image"),
        (blank_png(20_000, 10_000), "too_many_pixels"),
        (blank_png(10_000, 6001), "too_many_pixels"),
        (animated("GIF"), "not_an_image"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not_an_image"),
        (b"", "not_an_image"),
    ]:
        refusal = error(upload(owner, content), 400)
        assert (refusal["code"], refusal["attr"]) == (code, "file"), content[:20]
    assert not Photo.objects.exists()


def test_a_bad_request_gets_its_cause(owner, anonymous):
    assert error(upload(owner, bytes(15 * 2**20 + 1)), 413)["detail"].endswith("up to 15 MB.")
    assert "multipart/form-data" in error(owner.post("/photos", {"file": "x"}), 415)["detail"]
    misnamed = owner.post("/photos", {"photo": BytesIO(b"x")}, format="multipart")
    assert error(misnamed, 400)["attr"] == "file"
    ok(owner.post("/photos", b"x", content_type="multipart/form-data"), 400)
    ok(upload(anonymous), 401)
