"""Finding text in a column, whatever its case and the database's locale."""

from typing import Any

from django.db import models


@models.CharField.register_lookup
@models.TextField.register_lookup
class ContainsInAnyCase(models.Lookup):
    """In place of `icontains`, which knows only the letters of the database's locale."""

    lookup_name = "contains_in_any_case"

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        text, text_params = self.process_lhs(compiler, connection)
        part, part_params = self.process_rhs(compiler, connection)
        return f"strpos(fold_case({text}), fold_case({part})) > 0", (*text_params, *part_params)


def in_any_case(*fields: str) -> list[str]:
    """For an admin's `search_fields`."""
    return [f"{field}__{ContainsInAnyCase.lookup_name}" for field in fields]
