from typing import Any

from django import forms

from aroundu.accounts import models as accounts
from aroundu.core import money
from aroundu.core.admin.forms import VisibleText
from aroundu.core.text import fold_case
from jobs import limits
from jobs.posting.posts import Terms

LOCATION = ["latitude", "longitude", "address", "city"]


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

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        job = self.instance
        self.initial["skill_names"] = "\n".join(sorted(str(skill) for skill in job.skills.all()))
        self.initial.update({name: getattr(job.location, name) for name in LOCATION})
        if "price_amount" in self.fields:
            places = money.places(job.price_currency)
            self.initial["price_amount"] = money.as_shown(job.price_amount, job.price_currency)
            self.fields["price_amount"] = price = forms.DecimalField(
                max_digits=money.WHOLE_DIGITS + places,
                decimal_places=places,
                min_value=money.smallest(places),
            )
            price.label = f"Price ({job.price_currency})"

    def whole_values(self) -> dict[str, str]:
        job = self.instance
        point = f"{job.location.latitude}, {job.location.longitude}"
        price = f"{job.price_amount} {job.price_currency}"
        return {"price_amount": price, "latitude": point, "longitude": point}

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
        terms = {name: data[name] for name in changed & {"title", "description", "urgency"}}
        if "price_amount" in changed:
            currency = self.instance.price_currency
            terms["price"] = {"amount": data["price_amount"], "currency": currency}
        if "skill_names" in changed:
            terms["skills"] = data["skill_names"]
        if changed & set(LOCATION):
            terms["location"] = {name: data[name] for name in LOCATION}
        return terms
