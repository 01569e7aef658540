"""What every admin form shares: it saves only what staff changed, and by the API's rules."""

import hashlib
import json
from functools import cached_property
from typing import Any

from django import forms
from django.contrib import admin
from django.db import connection, models
from django.http import HttpRequest
from django.utils.text import Truncator
from rest_framework import serializers

from aroundu.core.text import or_blank

SHOWN = "as_shown"
# A longer value is carried as its digest, or a long text would make the form too large to send.
LONGEST_CARRIED = 200
OVERTAKEN = "Someone changed this to “{}” after you opened the page. Save again to replace it."


def by_api_rule(field: serializers.Field, value: Any) -> Any:
    try:
        return field.run_validation(value)
    except serializers.ValidationError as error:
        raise forms.ValidationError([str(each) for each in error.detail]) from None


class VisibleText(forms.CharField):
    """Blank if none of it can be seen, as in the API."""

    def to_python(self, value: Any) -> str | None:
        return super().to_python(or_blank(value) if isinstance(value, str) else value)


class ChangesOnlyForm(forms.ModelForm):
    """A page carries the values that it showed, and what differs from them is laid over the row
    as it is now.

    A form whose fields mean something only together defines `whole_values()`, which maps each to
    the text of the whole, such as an amount to "120 ILS".
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        current = {
            name: _as_sent(field, field.prepare_value(self.get_initial_for_field(field, name)))
            for name, field in self.fields.items()
            if not field.disabled
        }
        wholes: dict[str, str] = getattr(self, "whole_values", dict)()
        snapshot = {name: [value, wholes.get(name, value)] for name, value in current.items()}
        self.overtaken: dict[str, str] = {}
        self.untouched = {SHOWN}
        carried = {name: list(map(_carried, pair)) for name, pair in snapshot.items()}
        self.fields[SHOWN] = forms.CharField(
            widget=forms.HiddenInput, required=False, initial=json.dumps(carried)
        )
        if self.is_bound:
            self._rebase(snapshot)

    def _rebase(self, snapshot: dict[str, list[Any]]) -> None:
        data: Any = self.data.copy()  # type: ignore[attr-defined]
        for name, (shown, shown_whole) in _read(data.get(SHOWN, "")).items():
            if name not in snapshot:
                continue
            current, whole = snapshot[name]
            sent = _as_sent(self.fields[name], self[name].data)
            if _carried(sent) == shown:
                self.untouched.add(name)
                data.setlist(name, current if isinstance(current, list) else [current])
            elif isinstance(sent, list):
                kept = [each for each in current if each in sent or each not in shown]
                data.setlist(name, sorted({*kept, *(each for each in sent if each not in shown)}))
            elif _carried(whole) != shown_whole and sent != current:
                self.overtaken[name] = whole
        # If the page comes back with an error, it shows the row as it is now.
        data[SHOWN] = self.fields[SHOWN].initial
        self.data = data

    @cached_property
    def changed_data(self) -> list[str]:
        return [name for name in super().changed_data if name not in self.untouched]

    def full_clean(self) -> None:
        super().full_clean()
        for name, value in self.overtaken.items():
            choices = {str(key): label for key, label in getattr(self.fields[name], "choices", [])}
            theirs = Truncator(choices.get(value, value)).chars(LONGEST_CARRIED)
            self.add_error(name, OVERTAKEN.format(theirs))


class TypedNumbers(forms.ModelForm):
    """A browser's number box drops the comma of 85,50, and the mouse wheel changes its value."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            if isinstance(field.widget, forms.NumberInput):
                field.widget = forms.TextInput()


class ChangesOnlyAdmin(admin.ModelAdmin):
    """The site puts this under every model's admin."""

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if type(db_field) in (models.CharField, models.TextField) and not db_field.choices:
            kwargs.setdefault("form_class", VisibleText)
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        """A save locks its row first, so that nothing changes between comparing and writing."""
        row = super().get_object(request, object_id, from_field)
        if row is None or request.method != "POST" or not connection.in_atomic_block:
            return row
        list(self.model._base_manager.filter(pk=row.pk).select_for_update(no_key=True).values("pk"))
        return super().get_object(request, object_id, from_field)

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)
        bases = (TypedNumbers, ChangesOnlyForm, form) if change else (TypedNumbers, form)
        return type(form.__name__, bases, {"Meta": form.Meta})

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        columns = [
            field.name
            for field in self.opts.concrete_fields
            if field.name in form.changed_data or getattr(field, "auto_now", False)
        ]
        obj.save(update_fields=columns if change else None)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        for field in self.opts.many_to_many:
            if change and field.name not in form.changed_data:
                form.cleaned_data.pop(field.name, None)
        super().save_related(request, form, formsets, change)


def _as_sent(field: forms.Field, value: Any) -> str | list[str]:
    """The same text for a stored value and for what a browser sends when it is left alone."""
    if isinstance(field, forms.BooleanField):
        return "on" if value else ""
    if isinstance(field, forms.ModelMultipleChoiceField | forms.MultipleChoiceField):
        return sorted(str(each) for each in value or [])
    text = "" if value is None else str(value)
    line_break = "\n" if isinstance(field.widget, forms.Textarea) else ""
    return line_break.join(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"))


def _carried(value: str | list[str]) -> str | list[str]:
    if isinstance(value, str) and len(value) > LONGEST_CARRIED:
        return hashlib.sha256(value.encode()).hexdigest()
    return value


def _read(snapshot: str) -> dict[str, tuple[Any, Any]]:
    """A post that does not say what was shown is compared with the row as it is now."""
    try:
        pairs = json.loads(snapshot).items()
        return {
            name: (shown, whole) for name, (shown, whole) in pairs if isinstance(shown, str | list)
        }
    except (ValueError, TypeError, AttributeError):
        return {}
