from typing import Any

from django import forms

from aroundu.accounts import models as accounts
from aroundu.core import money
from aroundu.core.admin.forms import VisibleText
from aroundu.core.text import fold_case
from jobs import limits
from jobs.models import hours
from jobs.posting.posts import Terms

LOCATION = ["latitude", "longitude", "address", "city"]
DESTINATION = [f"destination_{name}" for name in LOCATION]


class Lines(VisibleText):
    """Browsers send CR LF for a line break."""

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class JobForm(forms.ModelForm):
    description = Lines(
        max_length=limits.DESCRIPTION_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 5, "class": "vLargeTextField", "dir": "auto"}),
    )
    skill_names = Lines(
        label="Skills",
        help_text="One on each line.",
        required=False,
        widget=forms.Textarea({"rows": 3, "dir": "auto"}),
    )
    latitude = forms.FloatField(min_value=-90, max_value=90)
    longitude = forms.FloatField(min_value=-180, max_value=180)
    address = VisibleText(
        max_length=accounts.ADDRESS_LENGTH,
        required=False,
        widget=forms.TextInput({"class": "vTextField"}),
    )
    city = VisibleText(max_length=accounts.CITY_LENGTH, required=False)
    destination_latitude = forms.FloatField(min_value=-90, max_value=90, required=False)
    destination_longitude = forms.FloatField(min_value=-180, max_value=180, required=False)
    destination_address = VisibleText(
        max_length=accounts.ADDRESS_LENGTH,
        required=False,
        widget=forms.TextInput({"class": "vTextField"}),
    )
    destination_city = VisibleText(max_length=accounts.CITY_LENGTH, required=False)
    hours = forms.DecimalField(
        min_value=hours.LEAST,
        max_value=hours.MOST,
        decimal_places=hours.PLACES,
        required=False,
        help_text="If it is paid by the hour. The price and the bids are for this many.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        job = self.instance
        self.initial["skill_names"] = "\n".join(sorted(str(skill) for skill in job.skills.all()))
        self.initial.update({name: getattr(job.location, name) for name in LOCATION})
        for name, part in zip(DESTINATION, LOCATION, strict=True):
            self.initial[name] = getattr(job.destination, part, None)
        if "price_amount" in self.fields:
            places = money.places(job.price_currency)
            amount = money.as_shown(job.price_amount, job.price_currency)
            self.initial["price_amount"] = None if job.open_to_offers else amount
            self.fields["price_amount"] = price = forms.DecimalField(
                max_digits=money.WHOLE_DIGITS + places,
                decimal_places=places,
                min_value=money.smallest(places),
                required=False,
                help_text="With none, the job is open to offers.",
            )
            price.label = f"Price ({job.price_currency})"

    def whole_values(self) -> dict[str, str]:
        job = self.instance
        point = f"{job.location.latitude}, {job.location.longitude}"
        price = f"{job.price_amount} {job.price_currency}"
        end = ", ".join(map(str, job.destination.point)) if job.destination else "none"
        points = dict.fromkeys(LOCATION[:2], point) | dict.fromkeys(DESTINATION[:2], end)
        return {"price_amount": price, **points}

    def clean(self) -> dict[str, Any] | None:
        data = self.cleaned_data
        if any(data.get(name) not in (None, "") for name in DESTINATION):
            for name in DESTINATION[:2]:
                if data.get(name) is None and name not in self.errors:
                    self.add_error(name, "A destination needs a latitude and a longitude.")
        return super().clean()

    def clean_skill_names(self) -> list[str]:
        lines = self.cleaned_data["skill_names"].split("\n")
        typed = filter(None, map(accounts.normalise_skill_name, lines))
        names = {fold_case(name): name for name in sorted(typed)}.values()
        if "skill_names" in self.changed_data and not 1 <= len(names) <= limits.SKILLS_PER_JOB:
            raise forms.ValidationError(f"A job has 1 to {limits.SKILLS_PER_JOB} skills.")
        if any(len(name) > accounts.SKILL_NAME_LENGTH for name in names):
            raise forms.ValidationError(
                f"A skill's name has at most {accounts.SKILL_NAME_LENGTH} characters."
            )
        return sorted(names)

    def changes(self) -> Terms:
        data, changed = self.cleaned_data, set(self.changed_data)
        terms = {
            name: data[name] for name in changed & {"title", "description", "urgency", "hours"}
        }
        if "price_amount" in changed and data["price_amount"] is None:
            terms["open_to_offers"] = True
        elif "price_amount" in changed:
            currency = self.instance.price_currency
            terms["price"] = {"amount": data["price_amount"], "currency": currency}
        if "skill_names" in changed:
            terms["skills"] = data["skill_names"]
        if changed & set(LOCATION):
            terms["location"] = {name: data[name] for name in LOCATION}
        if changed & set(DESTINATION):
            end = {part: data[f"destination_{part}"] for part in LOCATION}
            terms["destination"] = None if end["latitude"] is None else end
        return terms
