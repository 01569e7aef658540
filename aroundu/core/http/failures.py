"""Why a call got no reply. No text quotes the request, which may hold a key, or the server."""


class Failure(Exception):
    pass


class Malformed(Failure):
    """The request could not be sent as it is."""


class Unreachable(Failure):
    pass


class TimedOut(Failure):
    pass


class BadBody(Failure):
    pass
