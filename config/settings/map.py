"""The map page."""

from xstatic.pkg import leaflet

from config.settings.env import env

# Here blank means none. Without tiles the page draws a grid of latitude and longitude.
MAP_TILE_URL = env.ENVIRON.get("MAP_TILE_URL", "https://tile.openstreetmap.org/{z}/{x}/{y}.png")
MAP_TILE_ATTRIBUTION = env.ENVIRON.get(
    "MAP_TILE_ATTRIBUTION",
    '© <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a> contributors',
)

STATICFILES_DIRS = [("leaflet", leaflet.BASE_DIR)]
