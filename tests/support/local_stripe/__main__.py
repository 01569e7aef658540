import argparse
import threading
from contextlib import suppress

from tests.support.local_stripe import LocalStripe

parser = argparse.ArgumentParser(description="Serve a stand-in for Stripe, with its hosted pages.")
parser.add_argument("--port", type=int, default=12111)
parser.add_argument("--site", default="http://127.0.0.1:8000", help="where its webhooks go")
options = parser.parse_args()

with LocalStripe(options.port) as stripe, suppress(KeyboardInterrupt):
    stripe.keep_sending_webhooks(options.site)
    print("Start the site with:")
    print("export", *(f"{name}={value}" for name, value in stripe.environment.items()), flush=True)
    threading.Event().wait()
