"""Redis scores a member by its geohash, so a cell of that grid is a range of scores."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, cos, degrees, floor, hypot, log2, radians, sqrt

from aroundu.core.geometry import EARTH_RADIUS_KM, Point

# At level n, the grid cuts each of these spans into 2**n parts.
FINEST_LEVEL = 26
LATITUDE_SPAN = 2 * 85.05112878
LONGITUDE_SPAN = 360


def inside(centre: Point, radius_km: float) -> tuple[int, list[int]]:
    """Cells that lie wholly in the circle: how many scores each spans, and its first.

    The circle must be one that the index covers.
    """
    if radius_km < 0.01:
        return 0, []
    reach = 0.99 * degrees(radius_km / EARTH_RADIUS_KM)
    widest = cos(radians(max(0, abs(centre.latitude) - reach)))
    # With diagonals of up to 0.7 radii, a dozen or so cells cover half of the circle.
    level = ceil(log2(hypot(LATITUDE_SPAN, LONGITUDE_SPAN * widest) / (0.7 * reach)))
    # The centre, and the circle's reach each way, in cells.
    side = 1 << level
    y, tall = (centre.latitude / LATITUDE_SPAN + 0.5) * side, reach / LATITUDE_SPAN * side
    x, wide = (centre.longitude / LONGITUDE_SPAN + 0.5) * side, reach / LONGITUDE_SPAN * side
    scores, firsts = 4 ** (FINEST_LEVEL - level), []
    for row in range(ceil(y - tall), floor(y + tall)):
        far_edge = max(y - row, row + 1 - y) / tall
        half_width = wide / widest * sqrt(max(0, 1 - far_edge**2))
        up, columns = _spread(row), range(ceil(x - half_width), floor(x + half_width))
        firsts += [(up | _spread(column) << 1) * scores for column in columns]
    return scores, firsts


def ranges(
    rows: Iterable[int], columns: Iterable[int], row_bits: int, column_bits: int
) -> tuple[int, dict[int, tuple[int, int]]]:
    """How many scores a cell spans, and each row and column by its first score.

    The columns have as many bits as the rows, or one more.
    """
    across = [(column, _spread(column << FINEST_LEVEL - column_bits) << 1) for column in columns]
    upward = [(row, _spread(row << FINEST_LEVEL - row_bits)) for row in rows]
    by_first = {up | along: (row, column) for row, up in upward for column, along in across}
    return 1 << 2 * FINEST_LEVEL - row_bits - column_bits, by_first


def point_of(score: int) -> tuple[float, float]:
    """A member's latitude and longitude, to within 0.4 m."""
    bits = f"{score:052b}"
    return (
        ((int(bits[1::2], 2) + 0.5) / (1 << FINEST_LEVEL) - 0.5) * LATITUDE_SPAN,
        ((int(bits[::2], 2) + 0.5) / (1 << FINEST_LEVEL) - 0.5) * LONGITUDE_SPAN,
    )


@lru_cache(maxsize=4096)
def _spread(number: int) -> int:
    """With a zero before each bit, as a geohash takes bits from its two axes in turn."""
    return int(f"{number:b}", 4)
