"""Model instances from hand-written SQL, for the few queries that are too hot to build each time.

    HIRE = Columns(Hire, "hire", dispute=Columns(Case, "dispute"))
    BY_ID = f"SELECT {HIRE.names} FROM hires hire {HIRE.joins} WHERE hire.id = %s::bigint"
    hires = [HIRE.take(iter(row)) for row in sql.prepared(BY_ID, [7])]

A field that a model gains is read with no change to the SQL.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import CASCADE, SET_NULL, Expression, Model, QuerySet

from aroundu.core.postgres import sql


class Columns:
    """Those of a model's table, which a statement calls `alias`.

    `only` is as the ORM's. Each of `related` names a foreign key, as in `select_related`.
    """

    def __init__(
        self, model: type[Model], alias: str, /, only: Collection[str] = (), **related: "Columns"
    ) -> None:
        self.model, self.alias, self._related = model, alias, related
        wanted = {"id", *only, *related}
        fields: list[Any] = [
            each for each in model._meta.concrete_fields if not only or each.name in wanted
        ]
        self._attributes = [field.attname for field in fields]
        self._converted = [each for each in enumerate(fields) if hasattr(each[1], "from_db_value")]
        own = [f'{alias}."{field.column}"' for field in fields]
        self.names: str = ", ".join([*own, *(each.names for each in related.values())])
        self.joins: str = " ".join(
            related[field.name].join(f"{alias}.{field.column}")
            for field in fields
            if field.name in related
        )

    def join(self, key: str) -> str:
        """Joins the row with that id. The LIMIT holds a plan that is made once to a look-up."""
        row = f"SELECT * FROM {self.model._meta.db_table} WHERE id = {key} LIMIT 1"
        return f"LEFT JOIN LATERAL ({row}) {self.alias} ON true {self.joins}"

    def take(self, values: Iterator[Any]) -> Any:
        """The instance that a row's next values make, or None where a join found no row."""
        own = list(islice(values, len(self._attributes)))
        related = {name: columns.take(values) for name, columns in self._related.items()}
        if own[0] is None:
            return None
        for place, field in self._converted:
            own[place] = field.from_db_value(own[place], field, connection)
        instance = self.model.from_db(DEFAULT_DB_ALIAS, self._attributes, own)
        for name, other in related.items():
            if other:
                setattr(instance, name, other)
        return instance


def newest_of(rows: QuerySet[Any], owner: str, pk: int, *, by: str = "id") -> QuerySet[Any]:
    """One owner's rows, in an order that only the index on the owner and `by` has.

    Ordered by `by` alone, a busy owner's rows are sought among everyone's. Hence the range of one
    value: PostgreSQL drops from the order a column that is tested with `=`.
    """
    return rows.filter(**{f"{owner}__id__range": (pk, pk)}).order_by(f"{owner}_id", f"-{by}")


def insertion(instances: Sequence[Model]) -> tuple[str, list[Any]]:
    """What `bulk_create` would send, for joining to another statement. It sets no ids."""
    meta: Any = instances[0]._meta
    fields = [f for f in meta.concrete_fields if f is not meta.auto_field and not f.generated]
    rows, values = [], []
    for instance in instances:
        given = {field: field.pre_save(instance, add=True) for field in fields}
        stated = [field for field in fields if not isinstance(given[field], Expression)]
        rows.append(", ".join("%s" if field in stated else "DEFAULT" for field in fields))
        values += [field.get_db_prep_save(given[field], connection) for field in stated]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    return f"INSERT INTO {meta.db_table} ({columns}) VALUES ({'), ('.join(rows)})", values


def delete(instance: Model) -> None:
    """As `instance.delete()`, with each `on_delete`, but in one statement and with no signals."""
    entries: list[str] = []

    def delete_from(model: Any, condition: str, path: tuple[object, ...]) -> None:
        gone = f"gone_{len(entries)}"
        rows = f"{model._meta.db_table} WHERE {condition}"
        entries.append(f"{gone} AS (DELETE FROM {rows} RETURNING {model._meta.pk.column})")
        for link in model._meta.get_fields(include_hidden=True):
            rule = getattr(link, "on_delete", None)
            if rule not in (CASCADE, SET_NULL) or link in path:
                continue
            refers = f"{link.field.column} = ANY (ARRAY(TABLE {gone}))"
            if rule is CASCADE:
                delete_from(link.related_model, refers, (*path, link))
            else:
                table = link.related_model._meta.db_table
                update = f"UPDATE {table} SET {link.field.column} = NULL"
                entries.append(f"unlinked_{len(entries)} AS ({update} WHERE {refers})")

    delete_from(type(instance), "id = %s", ())
    sql.planned(f"WITH {', '.join(entries)} SELECT", [instance.pk])
