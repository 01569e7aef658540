"""What the sample jobs ask for. Prices are a range of shekels."""

from typing import NamedTuple


class Chore(NamedTuple):
    title: str
    skills: tuple[str, ...]
    low: int
    high: int
    description: str
    hours: float | None = None
    is_trip: bool = False
    is_open_to_offers: bool = False


# fmt: off
CHORES = (
    Chore("Fix a dripping kitchen tap", ("plumbing",), 150, 300, "It drips even when shut tight."),
    Chore("Unblock a shower drain", ("plumbing",), 200, 400, "The water takes an hour to go down."),
    Chore("Repair a solar water heater", ("plumbing", "electrical"), 400, 900,
         "Only lukewarm water. The roof is reached by stairs."),
    Chore("Connect a washing machine", ("plumbing", "handyman"), 120, 250, "The hoses are here."),
    Chore("Hang two ceiling lights", ("electrical",), 200, 400, "The wiring is in place."),
    Chore("Find why the fuse trips", ("electrical",), 250, 500, "It trips when the oven is on.",
         is_open_to_offers=True),
    Chore("Service an air conditioner", ("air conditioning",), 250, 550, "It cools, but it drips."),
    Chore("Weekly flat cleaning", ("cleaning",), 220, 380, "Three rooms. Supplies are provided.",
         hours=4),
    Chore("Clean a flat before moving in", ("cleaning",), 600, 1200, "Empty, with dusty shutters."),
    Chore("Wash windows and a balcony", ("cleaning",), 180, 350, "Second floor, six windows."),
    Chore("Carry a sofa up three floors", ("moving",), 200, 450, "No lift. It takes two people."),
    Chore("Move a studio across town", ("moving", "delivery"), 800, 1800,
         "A bed, a desk and twenty boxes. Bring a van.", is_trip=True),
    Chore("Assemble a wardrobe", ("furniture assembly", "handyman"), 250, 500, "Sliding doors."),
    Chore("Mount a television", ("handyman",), 150, 300, "Concrete wall. The bracket is here."),
    Chore("Mend a stuck shutter", ("handyman",), 180, 400, "The strap has snapped."),
    Chore("Paint a bedroom", ("painting",), 700, 1500, "Two coats of white, and a few holes."),
    Chore("Walk a dog at noon", ("dog walking",), 40, 80, "Forty minutes. Friendly, but pulls."),
    Chore("Feed two cats for a weekend", ("pet sitting",), 100, 220, "Morning and evening."),
    Chore("Babysit for an evening", ("babysitting",), 160, 300, "Two children, asleep by eight.",
         hours=4),
    Chore("Maths lesson before an exam", ("tutoring",), 120, 220, "Ninety minutes of calculus.",
         hours=1.5),
    Chore("Plant a balcony garden", ("gardening",), 250, 600, "Herbs, and a drip line.",
         is_open_to_offers=True),
    Chore("Fix weak Wi-Fi", ("computer help",), 150, 350, "No signal in the safe room."),
    Chore("Photograph a flat for rent", ("photography",), 300, 700, "Fifteen daylight pictures."),
    Chore("Fix a flat bicycle tyre", ("bicycle repair",), 60, 130, "Rear wheel, electric bicycle."),
    Chore("Take a parcel across town", ("delivery",), 40, 90, "It fits in a backpack.",
         is_trip=True),
    Chore("Serve at a family dinner", ("waiting tables",), 250, 450, "Twenty guests, four hours.",
         hours=4),
    Chore("Заменить смеситель в ванной", ("сантехника",), 180, 350, "Новый уже куплен."),
    Chore("Посидеть с ребёнком вечером", ("няня",), 160, 300, "Девочке пять лет."),
    Chore("Перевезти шафу та ліжко", ("переїзд",), 300, 600, "Третій поверх, без ліфта.",
         is_trip=True),
    Chore("تركيب مروحة سقف", ("كهربائي",), 200, 380, "الأسلاك جاهزة في غرفة النوم."),
    Chore("Repeindre une petite cuisine", ("peinture",), 600, 1100, "Deux couches de blanc."),
    Chore("Nachhilfe in Deutsch", ("nachhilfe",), 120, 200, "Eine Stunde pro Woche."),
    Chore("Podar un limonero", ("jardinería",), 200, 400, "Está en el patio."),
    Chore("Kaksion viikkosiivous", ("siivous",), 200, 350, "Välineet löytyvät kaapista."),
    Chore("תיקון נזילה מתחת לכיור", ("plumbing",), 180, 380, "הסיפון מטפטף והארון נרטב."),
    Chore("ניקיון דירה לפני שבת", ("ניקיון",), 240, 400, "שלושה חדרים ומרפסת."),
    Chore("הרכבת מיטה וארון", ("furniture assembly",), 300, 550, "כל החלקים וההוראות בבית."),
)
# fmt: on

URGENCY_WEIGHTS = {"NORMAL": 65, "MEDIUM": 20, "URGENT": 11, "SUPER_URGENT": 4}
