"""What screening adds to a post, in CPU time: `python -m benchmarks.screening`."""

import os
import random
import statistics
import string
import time

import django

ROUNDS = 15
# No server is called.
SETTINGS = {
    "DJANGO_SETTINGS_MODULE": "config.settings",
    "SECRET_KEY": "unused",
    "DATABASE_URL": "postgresql://%2Fnowhere/unused",
    "REDIS_URL": "unix:///nowhere",
}
USUAL_PATTERNS = [
    r"\+?\d[\d -]{7,}\d",
    r"https?://\S+",
    r"\S+@\S+\.\w+",
    r"\b(send|wire).{0,30}usd",
]


def main() -> None:
    os.environ.update(SETTINGS)
    django.setup()
    from jobs import limits
    from jobs.models import ScreeningRule
    from jobs.moderation.matching import Matcher

    chance = random.Random(1)

    def words(length: int, letters: str = string.ascii_lowercase) -> str:
        drawn = ("".join(chance.choices(letters, k=chance.randint(2, 9))) for _ in range(length))
        return " ".join(drawn)[:length]

    count, longest = limits.SCREENING_PATTERNS, limits.TITLE_LENGTH + limits.DESCRIPTION_LENGTH
    phrases = [words(limits.SCREENING_RULE_LENGTH) for _ in range(limits.SCREENING_PHRASES)]
    usual = [USUAL_PATTERNS[number % len(USUAL_PATTERNS)] for number in range(count)]
    # Each keeps many candidates alive at once, and never matches.
    costly = [f"a[ab]{{{limits.SCREENING_PATTERN_SIZE // 2 - 20}}}c"] * count
    cases = {
        "300 characters": (usual, words(300)),
        "The longest text": (usual, words(longest)),
        "The longest text, in Cyrillic": (usual, words(longest, "абвгдеёжзийклмнопрст")),
        "Patterns and a text made to be slow": (costly, "".join(chance.choices("ab", k=longest))),
    }
    for name, (patterns, text) in cases.items():
        rules = [(each, False) for each in phrases] + [(each, True) for each in patterns]
        started = time.process_time()
        matcher = Matcher(
            ScreeningRule(pk=pk, text=each, is_pattern=is_pattern)
            for pk, (each, is_pattern) in enumerate(rules)
        )
        building = time.process_time() - started
        assert not matcher.unusable
        times = []
        for _ in range(ROUNDS):
            started = time.process_time()
            matcher.matches(text)
            times.append(time.process_time() - started)
        median = statistics.median(times)
        print(f"{name}: {median * 1000:.1f} ms a post, {building * 1000:.0f} ms after a change")


if __name__ == "__main__":
    main()
