from aroundu.core.files.command import *  # noqa: F403
