"""The map page."""

from contextlib import suppress

from django.core.exceptions import ImproperlyConfigured
from xstatic.pkg import leaflet

from config.settings.env import env


def _start_view(text: str) -> tuple[float, float, float]:
    with suppress(ValueError):
        latitude, longitude, zoom = map(float, text.split(","))
        if abs(latitude) <= 85 and abs(longitude) <= 180 and 2 <= zoom <= 19:
            return latitude, longitude, zoom
    raise ImproperlyConfigured(
        f"MAP_START_VIEW is {text!r}; it must be a latitude from -85 to 85, a longitude and a zoom "
        "from 2 to 19, such as 56.95,24.11,12."
    )


MAP_START_VIEW = _start_view(_text) if (_text := env.str("MAP_START_VIEW")) else None
# Here blank means none. Without tiles the page draws a grid and the names of towns.
MAP_TILE_URL = env.ENVIRON.get("MAP_TILE_URL", "https://tile.openstreetmap.org/{z}/{x}/{y}.png")
MAP_TILE_ATTRIBUTION = env.ENVIRON.get(
    "MAP_TILE_ATTRIBUTION",
    '© <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a> contributors',
)

STATICFILES_DIRS = [("leaflet", leaflet.BASE_DIR)]
