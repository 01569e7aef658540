"""Settings, one topic a module. docs/configuration.md lists the environment variables."""

from config.settings.api import *  # noqa: F403
from config.settings.base import *  # noqa: F403
from config.settings.enrichment import *  # noqa: F403
from config.settings.integrations import *  # noqa: F403
from config.settings.jobs import *  # noqa: F403
from config.settings.languages import *  # noqa: F403
from config.settings.mail import *  # noqa: F403
from config.settings.map import *  # noqa: F403
from config.settings.observability import *  # noqa: F403
from config.settings.payments import *  # noqa: F403
from config.settings.photos import *  # noqa: F403
from config.settings.security import *  # noqa: F403
from config.settings.stores import *  # noqa: F403
from config.settings.tasks import *  # noqa: F403
