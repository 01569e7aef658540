"""The world grid that a view is cut into. Within ±85.05° its cells are Redis's geohash cells."""

from math import floor
from typing import NamedTuple

from aroundu.core.geometry import Bounds, Point
from jobs.geo.cells import LATITUDE_SPAN, LONGITUDE_SPAN

MOST_CELLS = 256
# Each step of depth halves the cells, in width and height by turns. These are 2.4 m by 1.1 m.
DEEPEST = 48
# The whole world fits at this depth.
SHALLOWEST = 8
# Far more than a cell's edge can be wrong by in floating point.
_SLACK_DEGREES = 1e-11

Cell = tuple[int, int]  # A row and a column.


class Cluster(NamedTuple):
    jobs: int
    latitude: float
    longitude: float


class Grid(NamedTuple):
    """Rows are numbered from 85.05° south, and run on past both limits to the poles."""

    row_bits: int
    column_bits: int

    @classmethod
    def at_depth(cls, depth: int) -> "Grid":
        return cls(depth // 2, depth - depth // 2)

    @property
    def cell_height(self) -> float:
        return LATITUDE_SPAN / (1 << self.row_bits)

    @property
    def cell_width(self) -> float:
        return LONGITUDE_SPAN / (1 << self.column_bits)

    @property
    def rows(self) -> range:
        """What is left over at a pole belongs to the last whole row."""
        polar = floor((90 - LATITUDE_SPAN / 2) / self.cell_height)
        return range(-polar, (1 << self.row_bits) + polar)

    @property
    def columns(self) -> range:
        return range(1 << self.column_bits)

    def cell_of(self, point: Point) -> Cell:
        """The same arithmetic as Redis's, and as `postgres_engine`'s, to the last bit."""
        row = floor((point.latitude + LATITUDE_SPAN / 2) / self.cell_height)
        column = floor((point.longitude + LONGITUDE_SPAN / 2) / self.cell_width)
        return self.nearest_cell(row, column)

    def nearest_cell(self, row: int, column: int) -> Cell:
        rows = self.rows
        return max(rows[0], min(row, rows[-1])), min(column, self.columns[-1])

    def latitudes(self, row: int) -> tuple[float, float]:
        rows = self.rows
        south, north = (edge * self.cell_height - LATITUDE_SPAN / 2 for edge in (row, row + 1))
        return -90.0 if row == rows[0] else south, 90.0 if row == rows[-1] else north

    def longitudes(self, column: int) -> tuple[float, float]:
        west = column * self.cell_width - LONGITUDE_SPAN / 2
        return west, west + self.cell_width


class Block(NamedTuple):
    """A rectangle of cells."""

    grid: Grid
    rows: range
    columns: list[int]  # From west to east, which may be across the antimeridian.

    def holds(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.columns

    def bounds(self) -> Bounds:
        """A box that holds every job of these cells."""
        south, north = self.grid.latitudes(self.rows[0])[0], self.grid.latitudes(self.rows[-1])[1]
        west = self.grid.longitudes(self.columns[0])[0]
        east = self.grid.longitudes(self.columns[-1])[1]
        return Bounds(west - _SLACK_DEGREES, south - _SLACK_DEGREES, east, north + _SLACK_DEGREES)


def cells_under(view: Bounds) -> Block:
    grid = _grid_for(view.width, view.north - view.south)
    first_row, first_column = grid.cell_of(Point(view.south, view.west))
    last_row, last_column = grid.cell_of(Point(view.north, view.east))
    round_earth = len(grid.columns)
    if view.crosses_antimeridian:
        last_column += round_earth
    columns = range(first_column, last_column + 1)
    if len(columns) >= round_earth:
        columns = grid.columns
    return Block(grid, range(first_row, last_row + 1), [each % round_earth for each in columns])


def _grid_for(width: float, height: float) -> Grid:
    """The finest in which a view of this size fits wherever it is, so that panning keeps it."""
    for depth in range(SHALLOWEST + 1, DEEPEST + 1):
        grid = Grid.at_depth(depth)
        if (width / grid.cell_width + 2) * (height / grid.cell_height + 2) > MOST_CELLS:
            return Grid.at_depth(depth - 1)
    return Grid.at_depth(DEEPEST)
