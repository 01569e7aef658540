"""What is asked, and of whom."""

import random
from typing import Any, NamedTuple

from benchmarks.feed import world


class Case(NamedTuple):
    name: str
    parameters: dict[str, Any]
    skill_ranks: range = range(0)  # Two skills are drawn from these.
    km_from_centre: tuple[float, float] | None = None

    def draw(self, chance: random.Random, skill_ids: list[int]) -> dict[str, Any]:
        km = self.km_from_centre and chance.uniform(*self.km_from_centre)
        _, point = world.someone(chance, km)
        parameters = {**self.parameters, **point._asdict()}
        if self.skill_ranks:
            ranks = chance.sample(self.skill_ranks, 2)
            parameters["skillIds"] = ",".join(str(skill_ids[rank]) for rank in ranks)
        return parameters

    def uncounted(self) -> "Case":
        return self._replace(
            name=f"{self.name}, no count", parameters={**self.parameters, "count": "false"}
        )


NEAREST_5 = Case("Nearest, 5 km", {"radius": 5})
NEAREST_25 = Case("Nearest, 25 km", {"radius": 25})
NEWEST = Case("Newest first, 25 km", {"radius": 25, "sortBy": "createdAt"})
_COUNTED = [
    NEAREST_5,
    NEAREST_25,
    Case("Common skills, 25 km", {"radius": 25}, skill_ranks=range(5)),
    Case("Rare skills, 25 km", {"radius": 25}, skill_ranks=range(100, 200)),
    NEWEST,
    Case("Page 10, 25 km", {"radius": 25, "page": 10}),
    Case("Outskirts, 25 km", {"radius": 25}, km_from_centre=(20, 30)),
]
EVERYDAY = [case.uncounted() for case in _COUNTED] + _COUNTED

OTHER_ORDERS = [
    Case("Best paid", {"radius": 25, "sortBy": "price"}),
    Case("Most bids", {"radius": 25, "sortBy": "popularity"}),
    Case("An urgency that no job has", {"radius": 25, "urgency": "URGENT", "fallback": "false"}),
    Case("The same, with the fallback", {"radius": 25, "urgency": "URGENT"}),
    Case("Least paid", {"radius": 25, "sortBy": "price", "sortDirection": "ASC"}),
    Case("Fewest bids", {"radius": 25, "sortBy": "popularity", "sortDirection": "ASC"}),
    Case("Best paid, common skills", {"radius": 25, "sortBy": "price"}, range(5)),
    Case("Best paid, rare skills", {"radius": 25, "sortBy": "price"}, range(100, 200)),
    Case("A price that 1 in 500 has", {"radius": 25, "currency": "EUR", "minPrice": 499}),
    Case(
        "A start that no job has",
        {"radius": 25, "startsAfter": "2090-01-01T00:00Z", "fallback": "false"},
    ),
    Case("Soonest start", {"radius": 25, "sortBy": "startsAt", "sortDirection": "ASC"}),
    Case("Farthest first", {"radius": 25, "sortBy": "distance"}),
]

DEEP_CURSOR = Case("10,000 results deep, 500 km", {"radius": 500, "count": "false"})
WIDEST = [
    Case("Nearest, 500 km", {"radius": 500}),
    Case("Newest first, 500 km", {"radius": 500, "sortBy": "createdAt"}),
    Case("A common word, 500 km", {"radius": 500, "q": world.THINGS[0]}),
    Case("A rare word, 500 km", {"radius": 500, "q": world.RARE_WORD}),
    Case("By price, 500 km", {"radius": 500, "sortBy": "price"}),
    Case("By price, common skills, 500 km", {"radius": 500, "sortBy": "price"}, range(5)),
    Case("By popularity, 500 km", {"radius": 500, "sortBy": "popularity"}),
    Case("Farthest first, 500 km", {"radius": 500, "sortBy": "distance"}),
    Case("Skills fallback", {"radius": 1}, range(100, 200), km_from_centre=(60, 100)),
    Case("Fallback by price, all jobs", {"radius": 0, "sortBy": "price"}),
    Case("Fallback, a price that none has", {"radius": 25, "currency": "EUR", "minPrice": 1000}),
    DEEP_CURSOR,
]

FEED = "/api/v1/worker/feed"
PEERS = {name: f"/api/v1/peers/{name}" for name in ("tuned", "idiomatic", "naive", "empty")}
