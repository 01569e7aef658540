"""The messages of DRF and Django, which are recognised by their English.

Those libraries' own translations have gaps, and an operator could neither reword nor add to them.
So their sentences are in our catalogs, and an error is translated on its way out.
"""

import re
from collections.abc import Callable
from functools import cache

from aroundu.core.languages import t, t_lazy, tn, using

_SAMPLE = "987"

_WITH_A_VALUE: list[Callable[[str], str]] = [
    lambda value: t("Ensure this value is less than or equal to {most}.", most=value),
    lambda value: t("Ensure this value is greater than or equal to {least}.", least=value),
    lambda value: t('"{value}" is not a valid choice.', value=value),
    lambda value: t('Expected a list of items but got type "{type}".', type=value),
    lambda value: t("Invalid data. Expected a dictionary, but got {type}.", type=value),
    lambda value: t(
        "Datetime has wrong format. Use one of these formats instead: {formats}.", formats=value
    ),
    lambda value: t('Invalid datetime for the timezone "{zone}".', zone=value),
    lambda value: t("Surrogate characters are not allowed: U+{code}.", code=value),
    lambda value: t('Method "{method}" not allowed.', method=value),
    lambda value: t("Multipart form parse error - {cause}", cause=value),
]

# The page reads the number, so it has no separators.
_WITH_A_COUNT: list[Callable[[int], str]] = [
    lambda n: tn(
        "Ensure this field has no more than {count} character.",
        "Ensure this field has no more than {count} characters.",
        n,
        count=n,
    ),
    lambda n: tn(
        "Ensure this field has at least {count} character.",
        "Ensure this field has at least {count} characters.",
        n,
        count=n,
    ),
    lambda n: tn(
        "Ensure this field has no more than {count} element.",
        "Ensure this field has no more than {count} elements.",
        n,
        count=n,
    ),
    lambda n: tn(
        "Ensure this field has at least {count} element.",
        "Ensure this field has at least {count} elements.",
        n,
        count=n,
    ),
    lambda n: tn(
        "Ensure that there is no more than {count} digit in total.",
        "Ensure that there are no more than {count} digits in total.",
        n,
    ),
    lambda n: tn(
        "Ensure that there is no more than {count} decimal place.",
        "Ensure that there are no more than {count} decimal places.",
        n,
    ),
    lambda n: tn(
        "Ensure that there is no more than {count} digit before the decimal point.",
        "Ensure that there are no more than {count} digits before the decimal point.",
        n,
    ),
    lambda n: tn(
        "This password is too short. It must contain at least {count} character.",
        "This password is too short. It must contain at least {count} characters.",
        n,
    ),
]

_PLAIN = [
    t_lazy("This field is required."),
    t_lazy("This field may not be null."),
    t_lazy("This field may not be blank."),
    t_lazy("This list may not be empty."),
    t_lazy("No data provided"),
    t_lazy("Not a valid string."),
    t_lazy("Must be a valid boolean."),
    t_lazy("Must be a valid UUID."),
    t_lazy("A valid integer is required."),
    t_lazy("A valid number is required."),
    t_lazy("String value too large."),
    t_lazy("Integer value too large to convert to float"),
    t_lazy("Expected a datetime but got a date."),
    t_lazy("Datetime value out of range."),
    t_lazy("Enter a valid email address."),
    t_lazy("This value does not match the required pattern."),
    t_lazy("Null characters are not allowed."),
    t_lazy("Authentication credentials were not provided."),
    t_lazy("You do not have permission to perform this action."),
    t_lazy("Not found."),
    t_lazy("Malformed request."),
    t_lazy("A server error occurred."),
    t_lazy("Server Error (500)"),
    t_lazy("This password is too common."),
    t_lazy("This password is entirely numeric."),
]


def translated(message: str) -> str:
    """In the active language. A message that is not one of theirs is given back."""
    for english, in_our_words in _patterns():
        if found := english.fullmatch(message):
            return in_our_words(*found.groups())
    return message


@cache
def _patterns() -> list[tuple[re.Pattern[str], Callable[..., str]]]:
    def pattern(english: object, value: str = "") -> re.Pattern[str]:
        return re.compile(re.escape(str(english)).replace(_SAMPLE, value), re.DOTALL)

    def counted(sentence: Callable[[int], str]) -> Callable[[str], str]:
        return lambda digits: sentence(int(digits))

    with using(None):
        return [
            *((pattern(each), each.__str__) for each in _PLAIN),
            *((pattern(each(_SAMPLE), "(.*)"), each) for each in _WITH_A_VALUE),
            *((pattern(each(int(_SAMPLE)), "([0-9]+)"), counted(each)) for each in _WITH_A_COUNT),
        ]
