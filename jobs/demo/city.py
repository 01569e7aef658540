"""Where the sample jobs are: real neighbourhoods and streets of Tel Aviv, with random positions."""

import math
import random
from dataclasses import dataclass

CITY = "Tel Aviv"
COUNTRY = "Israel"
CENTRE = (32.0779, 34.7742)  # Dizengoff Square
METRES_PER_DEGREE = 111_195


@dataclass(frozen=True)
class Neighbourhood:
    """A disc that stays clear of the shore. `weight` is its share of the jobs."""

    name: str
    latitude: float
    longitude: float
    radius_m: int
    weight: int
    streets: tuple[str, ...]

    def random_point(self, rng: random.Random) -> tuple[float, float]:
        # A power above a half makes the middle busier than the edge.
        distance = self.radius_m * rng.random() ** 0.6 / METRES_PER_DEGREE
        bearing = rng.uniform(0, math.tau)
        north = distance * math.cos(bearing)
        east = distance * math.sin(bearing) / math.cos(math.radians(self.latitude))
        return round(self.latitude + north, 6), round(self.longitude + east, 6)

    def random_address(self, rng: random.Random) -> str:
        return f"{rng.choice(self.streets)} {rng.randint(1, 60)}"


NEIGHBOURHOODS = (
    Neighbourhood("Lev HaIr", 32.0685, 34.7760, 650, 14, ("Rothschild", "Sheinkin", "Ahad HaAm")),
    Neighbourhood("Dizengoff", 32.0785, 34.7755, 550, 12, ("Dizengoff", "Frishman", "Bograshov")),
    Neighbourhood("Old North", 32.0895, 34.7785, 550, 12, ("Basel", "Nordau", "Jabotinsky")),
    Neighbourhood("New North", 32.0870, 34.7895, 550, 8, ("Weizmann", "Pinkas", "Arlozorov")),
    Neighbourhood("Florentin", 32.0565, 34.7695, 400, 10, ("Florentin", "Vital", "Abarbanel")),
    Neighbourhood("Neve Tzedek", 32.0615, 34.7660, 250, 4, ("Shabazi", "Pines", "Chelouche")),
    Neighbourhood("Kerem HaTeimanim", 32.0695, 34.7680, 200, 3, ("Rabbi Meir", "HaKovshim")),
    Neighbourhood("Jaffa", 32.0490, 34.7595, 550, 8, ("Yefet", "Yehuda HaYamit", "Olei Zion")),
    Neighbourhood("Shapira", 32.0505, 34.7780, 350, 3, ("Mesilat Yesharim", "Salame")),
    Neighbourhood("Sarona", 32.0710, 34.7865, 300, 4, ("Kaplan", "HaArba'a", "Carlebach")),
    Neighbourhood("Yad Eliyahu", 32.0590, 34.7965, 550, 5, ("La Guardia", "HaShlosha")),
    Neighbourhood("Bavli", 32.0945, 34.7970, 300, 3, ("Bavli", "HaZohar")),
    Neighbourhood("Ramat Aviv", 32.1130, 34.7965, 650, 7, ("Einstein", "Brodetsky", "Reading")),
    Neighbourhood("Ramat HaHayal", 32.1115, 34.8360, 450, 4, ("HaBarzel", "Raoul Wallenberg")),
)
