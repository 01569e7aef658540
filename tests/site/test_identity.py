"""The site's name, colour and logo."""

from io import BytesIO

import httpx
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image, PngImagePlugin

from aroundu.core import brand, colors
from aroundu.site.models import Site
from tests.admin.support import staff_who_may
from tests.photos.pictures import HEIC, SECRET, saved, upright
from tests.support.api import ok
from tests.support.site import edit_site, publish
from tests.support.stack import wait_until

SITE = "/admin/site/site/1/change/"
LOGO = "/admin/site/site/logo/"
NAME = "Nach<b>arn & Co"
ESCAPED = "Nach&lt;b&gt;arn &amp; Co"


def edit(staff, **changes):
    return staff.post(SITE, staff.form_at(SITE) | changes)


def upload(staff, content):
    return staff.post(LOGO, {"file": SimpleUploadedFile("logo.png", content)})


def image_at(url):
    answer = Client().get(url)
    assert (answer.status_code, answer["Content-Type"]) == (200, "image/png")
    return Image.open(BytesIO(answer.content))


def test_a_new_site_says_what_it_is_with_no_login(anonymous, settings):
    settings.CURRENCIES = ["EUR"]
    settings.OFFERED_LANGUAGES = ["de", "en"]
    assert ok(anonymous.get("/site")) == {
        "name": "AroundU",
        "logoUrl": None,
        "color": "#0b6b5c",
        "supportEmail": None,
        "languages": ["de", "en"],
        "currencies": ["EUR"],
        "terms": None,
        "privacyUrl": None,
    }


def test_the_form_has_its_menus_name_and_leads_to_the_logo_before_anything_is_typed(staff):
    page = staff.get(SITE).text
    assert "<h1>Name and look</h1>" in page
    assert page.index(LOGO) < page.index('name="name"')


def test_what_staff_save_shows_everywhere(staff, anonymous):
    publish()
    answer = edit(staff, name=f" {NAME} ", color="#AA0033", support_email="help@example.com")
    assert answer.status_code == 302

    site = ok(anonymous.get("/site"))
    assert (site["name"], site["color"]) == (NAME, "#aa0033")
    assert site["supportEmail"] == "help@example.com"
    pages = {url: Client().get(url) for url in ("/", "/terms", "/api/docs", "/admin/login/")}
    pages |= {"admin": staff.get("/admin/"), "mail": Client().get("/mail/unsubscribe?token=x")}
    for url, page in pages.items():
        assert ESCAPED in page.text, url
        assert NAME not in page.text, url
        assert "#aa0033" in page.text, url
        assert brand.current().favicon_path in page.text, url
        assert "AroundU" not in page.text, url


@pytest.mark.parametrize(
    "change",
    [
        {"name": "\N{ZERO WIDTH SPACE}"},
        {"name": "a" * 41},
        {"name": "a\x1bb"},
        {"color": "red;}</style>"},
        {"support_email": "nobody"},
    ],
)
def test_a_bad_value_is_named_and_not_saved(staff, change):
    assert list(edit(staff, **change).context["adminform"].form.errors) == list(change)
    assert brand.refreshed() == brand.Brand()


def test_a_name_is_one_line_as_a_mail_header_needs(staff):
    edit(staff, name="Sample\r\nBcc: a@example.com")
    assert brand.current().name == "Sample Bcc: a@example.com"


@given(st.binary(min_size=3, max_size=3))
@example(b"\xff\xff\xff")
@example(b"\0\0\0")
@example(b"\xff\xff\0")
@example(b"\0\0\xff")
def test_every_colour_gives_readable_shades(channels):
    shades = colors.shades_of(f"#{channels.hex()}")
    # The page's white, its two tints and the site's own.
    for ground in ("#ffffff", "#f4f7f5", "#eef3ed", shades.wash):
        assert colors.contrast(shades.strong, ground) >= 4.5
        assert colors.contrast(shades.dark, ground) >= 4.5
    assert colors.contrast("#5a6b65", shades.wash) >= 4.5  # The page's muted text.
    assert colors.contrast(shades.light, "#2b2a33") >= 4.5  # The palest of browsers' dark modes.


def test_a_colour_that_can_be_read_is_left_alone():
    assert colors.contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)
    assert colors.shades_of("#aa0033").strong == "#aa0033"


def test_with_no_logo_the_icons_are_a_mark_in_the_sites_colour(db):
    edit_site(color="#aa0033")
    for url, side in [("/favicon.ico", 48), ("/site/icon-192.png", 192), ("/site/logo.png", 192)]:
        image = image_at(url)
        assert image.size == (side, side)
        assert image.getpixel((side // 8, side // 2)) == (0xAA, 0, 0x33, 255)


def test_a_logo_is_encoded_anew_and_keeps_its_transparency(staff, anonymous):
    logo, notes = Image.new("RGBA", (1200, 600)), PngImagePlugin.PngInfo()
    logo.paste("red", (0, 0, 600, 600))
    notes.add_text("Comment", SECRET)
    before = brand.current().icon_path(512)
    assert upload(staff, saved(logo, "PNG", pnginfo=notes) + SECRET.encode()).status_code == 302

    url = ok(anonymous.get("/site"))["logoUrl"]
    assert SECRET.encode() not in Client().get(url).content
    shown, icon = image_at(url), image_at(brand.current().icon_path(512))
    assert (shown.size, icon.size) == ((512, 256), (512, 512))
    assert (shown.getpixel((9, 9)), shown.getpixel((500, 9))[3]) == ((255, 0, 0, 255), 0)
    assert (icon.getpixel((9, 256)), icon.getpixel((9, 9))[3]) == ((255, 0, 0, 255), 0)
    assert "immutable" in Client().get(url)["Cache-Control"]
    assert "immutable" not in Client().get(before)["Cache-Control"]

    edit(staff, name="Renamed")
    assert ok(anonymous.get("/site"))["logoUrl"]
    staff.post(LOGO, {"remove": "1"})
    assert ok(anonymous.get("/site"))["logoUrl"] is None


def test_a_logo_may_be_a_photo_or_have_a_palette(staff):
    for content in (HEIC, saved(upright().convert("P"), "PNG"), saved(upright().convert("CMYK"))):
        assert upload(staff, content).status_code == 302
        red, _, blue, alpha = image_at("/site/logo.png").getpixel((5, 5))
        assert (red > 200, blue < 60, alpha) == (True, True, 255)


def test_an_svg_is_refused(staff):
    page = upload(staff, b'<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>')
    assert "not a whole JPEG, PNG" in page.text
    assert not brand.refreshed().has_logo


def test_only_staff_who_may_can_change_the_logo(staff):
    content = saved(upright(), "PNG")
    assert "/admin/login/" in upload(Client(), content)["Location"]
    assert upload(staff_who_may("view_site"), content).status_code == 403
    staff.handler.enforce_csrf_checks = True
    assert upload(staff, content).status_code == 403
    assert not brand.refreshed().has_logo


def test_a_caller_who_has_logged_in_pays_no_query_for_it_and_sees_each_edit(owner):
    ok(owner.get("/me"))
    with CaptureQueriesContext(connection) as queries:
        assert brand.current().name == "AroundU"
    assert not queries

    Site.objects.update(name="Renamed", version=1)  # As another process would.
    ok(owner.get("/me"))
    assert brand.current().name == "Renamed"


def test_any_other_caller_sees_an_edit_within_seconds(db, monkeypatch):
    monkeypatch.setattr(brand, "TRUSTED_SECONDS", 0.2)
    assert brand.current().name == "AroundU"
    Site.objects.update(name="Renamed", version=1)
    wait_until(lambda: brand.current().name == "Renamed", timeout=5)


def test_a_real_server_takes_a_large_logo_and_keeps_its_look_while_both_stores_are_away(
    stack, staff, postgres_server, redis_server
):
    edit_site(name="Sample Site")
    publish("welcome", "Sample welcome")
    noise = saved(Image.effect_noise((1500, 1500), 80), "PNG")
    assert 2**20 < len(noise) < 15 * 2**20
    staff.get(LOGO)
    cookies = {name: each.value for name, each in staff.cookies.items()}
    form = {"csrfmiddlewaretoken": cookies["csrftoken"]}
    for server in (stack.sockets(), stack.web("--workers", "1")):
        with httpx.Client(base_url=server.url, cookies=cookies, timeout=60) as http:
            assert http.post(LOGO, data=form, files={"file": noise}).status_code == 302
            too_large = http.post(LOGO, data=form, files={"file": noise + bytes(16 * 2**20)})
            assert "A logo can be up to 15 MB." in too_large.text

    with httpx.Client(base_url=server.url, timeout=60) as http:
        logo = http.get("/api/v1/site").json()["logoUrl"]
        assert http.get(logo).status_code == 200
        redis_server.kill()
        assert http.get("/api/v1/site").json()["name"] == "Sample Site"
        postgres_server.kill()
        page = http.get("/")
        assert "<title>Sample Site</title>" in page.text
        assert "Sample welcome" in page.text
        assert http.get(logo).status_code == 200
        assert http.get("/api/v1/site").status_code == 503
