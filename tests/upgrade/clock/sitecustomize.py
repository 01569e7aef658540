"""Python runs this at start-up in each process of an `Installation`, to set its clock back."""

import os
import time

import time_machine

time_machine.travel(time.time() - float(os.environ["SECONDS_BEHIND"])).start()
