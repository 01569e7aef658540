"""The map page."""

from xstatic.pkg import leaflet

from config.settings.env import env

# Empty for none: the page then draws a grid of latitude and longitude.
MAP_TILE_URL = env.str("MAP_TILE_URL", default="https://tile.openstreetmap.org/{z}/{x}/{y}.png")
MAP_TILE_ATTRIBUTION = env.str(
    "MAP_TILE_ATTRIBUTION",
    default='© <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a> contributors',
)

STATICFILES_DIRS = [("leaflet", leaflet.BASE_DIR)]
