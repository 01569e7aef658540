class StartupError(Exception):
    """Something cannot start. The message names the cause, for the person at the terminal."""
