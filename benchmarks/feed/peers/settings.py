from config.settings import *  # noqa: F403
from config.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "benchmarks.feed.peers"]
ROOT_URLCONF = "benchmarks.feed.peers.urls"
