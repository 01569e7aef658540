"""Sample data for trying the product: three accounts and a city of jobs, places and venues."""

from jobs.demo.accounts import sample_logins
from jobs.demo.loading import load_demo

__all__ = ["load_demo", "sample_logins"]
