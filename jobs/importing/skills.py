"""The skills that a file names. A staged row has them in `skills`, in order and joined by tabs."""

from aroundu.accounts.models import SKILL_MEANT
from aroundu.core.postgres import sql
from aroundu.trades import vocabulary

_TYPED = "(SELECT DISTINCT unnest(string_to_array(skills, chr(9))) AS name FROM {table}) typed"
# Of a new skill's spellings, the last in order is the one with ß or a dotless i.
_RESPELL = f"""
    WITH meant AS MATERIALIZED (
        SELECT name AS typed, {SKILL_MEANT} AS skill_id,
               max(name COLLATE "C") OVER (PARTITION BY fold_case(name)) AS if_new
        FROM {_TYPED}
    ), differing AS MATERIALIZED (
        SELECT jsonb_object_agg(typed, stored) AS spellings
        FROM meant, coalesce((SELECT name FROM skills WHERE id = skill_id), if_new) stored
        WHERE typed <> stored HAVING count(*) > 0
    )
    UPDATE {{table}} SET skills = array_to_string(ARRAY(
        SELECT DISTINCT coalesce(spellings ->> typed, typed) COLLATE "C"
        FROM unnest(string_to_array(skills, chr(9))) typed ORDER BY 1), chr(9))
    FROM differing WHERE spellings ?| string_to_array(skills, chr(9))
"""
_NEW = f"SELECT name FROM {_TYPED} WHERE {SKILL_MEANT} IS NULL"
# Sorted, so that two writers who make the same skills cannot deadlock.
_ADD = """
    INSERT INTO skills (name, trade_id)
    SELECT * FROM unnest(%s::text[], %s::text[]) new (name, trade_id)
    ORDER BY fold_case(name) COLLATE "C" ON CONFLICT DO NOTHING
"""
_PUBLISH = f"""
    UPDATE skills SET is_private = false WHERE is_private AND name IN (SELECT name FROM {_TYPED})
"""


def respell(table: str) -> None:
    """Give each skill the name that it is stored under, or will be."""
    sql.planned(_RESPELL.format(table=table))


def add_new(table: str) -> None:
    if names := [name for (name,) in sql.planned(_NEW.format(table=table))]:
        sql.planned(_ADD, [names, [*map(vocabulary.held().trade_of, names)]])
    # Someone else may just have added one of them, in another spelling.
    respell(table)
    sql.planned(_PUBLISH.format(table=table))
