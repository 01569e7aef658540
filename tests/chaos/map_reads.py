"""What a view of the map may say, given the states that each job could have had meanwhile."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from tests.chaos.oracle import State

Box = tuple[float, float, float, float]


class MapView(NamedTuple):
    box: Box
    skill: str | None


class MapRead(NamedTuple):
    began: float
    ended: float
    view: MapView
    shown: list["State"]
    clusters: list[dict[str, Any]]

    def problems(self, possible: Mapping[str, list["State | None"]]) -> Iterator[str]:
        if not all(self._is_in((-180, -90, 180, 90), state) for state in self.shown):
            yield "A job does not match"
        accounted_for = {state.key for state in self.shown}
        for cluster in self.clusters:
            inside = {
                key: [self._is_in(cluster["bbox"], state) for state in states]
                for key, states in possible.items()
            }
            must, may = (sum(map(which, inside.values())) for which in (all, any))
            if not must <= cluster["count"] <= may:
                yield f"Counted {cluster}, not {must} to {may}"
            accounted_for.update(key for key in inside if any(inside[key]))
        for key, states in possible.items():
            is_in_view = all(self._is_in(self.view.box, state) for state in states)
            if is_in_view and key not in accounted_for:
                yield f"Missed {key}"

    def _is_in(self, box: Box, state: "State | None") -> bool:
        if not state or not state.is_open_for(self.view.skill):
            return False
        (west, south, east, north), (latitude, longitude) = box, state.at
        sides = west <= longitude, longitude <= east
        return south <= latitude <= north and (all(sides) if west <= east else any(sides))
