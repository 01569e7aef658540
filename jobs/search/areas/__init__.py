"""Where jobs are looked for: a circle, a box or anywhere. Each says so to every index."""

from jobs.search.areas.area import ANYWHERE, DISTANCE, Area, Lookup
from jobs.search.areas.circle import Circle
from jobs.search.areas.rectangle import Rectangle

__all__ = ["ANYWHERE", "DISTANCE", "Area", "Circle", "Lookup", "Rectangle"]
