"""The languages offered, and the operator's own sentences and mail templates."""

from config.settings.env import env

# Django has a setting called LANGUAGES, of another shape. Empty means each that has a catalog.
OFFERED_LANGUAGES = env.list("LANGUAGES")
WORDING_DIR = env.str("WORDING_DIR")
