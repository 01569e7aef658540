"""The `bbox` parameter."""

import math

from aroundu.core.errors import Invalid
from aroundu.core.geometry import Bounds
from aroundu.core.languages import t


def parse_box(text: str) -> Bounds:
    try:
        edges = [float(edge) for edge in text.split(",")]
    except ValueError:
        edges = []
    if len(edges) != 4 or "_" in text or any(map(math.isnan, edges)):
        raise Invalid("invalid", t("bbox must be four numbers: west,south,east,north."), "bbox")
    box = Bounds(*edges)
    if max(abs(box.west), abs(box.east)) > 180:
        detail = t(
            "bbox's west and east must be from -180 to 180. Across 180, west is the greater."
        )
        raise Invalid("invalid", detail, "bbox")
    if not -90 <= box.south <= box.north <= 90:
        detail = t(
            "bbox's south and north must be from -90 to 90, and south must not be the greater."
        )
        raise Invalid("invalid", detail, "bbox")
    return box
