from aroundu.integrations.keys import issuing
from tests.support.api import Caller


def with_key(client=None, name="Sample system"):
    """A caller with a new key of this client's, or else an operator's."""
    key, secret = issuing.create(name=name, client=client)
    caller = Caller().use(secret)
    caller.key, caller.user = key, client
    return caller
