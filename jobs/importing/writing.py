"""Writes the staged rows in batches. Triggers then fill the feed's tables and the sync backlog."""

import json
from datetime import datetime
from typing import Any

from aroundu.core.files import Progress, Table
from aroundu.core.geometry import Point
from aroundu.core.postgres import sql
from enrichment import links
from jobs.geo import backlog
from jobs.hiring import events, transitions
from jobs.hiring.changes import Change
from jobs.hiring.privacy import hidden_point
from jobs.importing import places, screening, skills
from jobs.importing.columns import (
    DESTINATION_LATITUDE,
    DESTINATION_LONGITUDE,
    FIELDS,
    HIDDEN,
    START,
    VISIBILITY,
    has_destinations,
    has_places,
)
from jobs.models import Job, Party
from jobs.notifications import alerts

BATCH_SIZE = 1000
# From this many changed jobs on, an import takes care that the feed stays quick.
LARGE_IMPORT = 5000
_JOB_FIELDS = [field for field in FIELDS if field.owner == "job"]
_JOB_NAMES = ", ".join(field.name for field in _JOB_FIELDS)

# Ids are taken ahead, in the file's order. An updated job gets an address row of its own, as
# another job may share its old one.
_PLAN = """
    DROP TABLE IF EXISTS pg_temp.changes;
    CREATE TEMPORARY TABLE changes ON COMMIT DROP AS
    SELECT (row_number() OVER () - 1) / %(batch_size)s AS batch, known_id IS NULL AS is_new,
           coalesce(known_id, nextval(%(job_ids)s)) AS job_id,
           nextval(%(address_ids)s) AS address_id,
           CASE WHEN destination_latitude IS NOT NULL THEN nextval(%(address_ids)s) END
               AS new_destination_id,
           ordered.*
    FROM (
        SELECT incoming_jobs.*, job_id AS known_id,
               (SELECT visibility = 'PRIVATE' FROM jobs WHERE id = job_id) AS was_private
        FROM incoming_jobs LEFT JOIN known_jobs USING (file_row)
        WHERE outcome IS NULL OR outcome = 'updated' ORDER BY file_row
    ) ordered;
    CREATE INDEX ON changes (batch, is_new);
    ANALYZE changes (batch, is_new, job_id)
"""
_SEQUENCES = (
    "SELECT pg_get_serial_sequence('jobs', 'id'), pg_get_serial_sequence('addresses', 'id')"
)
# The tables may have been empty when they were last analysed, and they grow with every batch.
_LOOK_UP_BY_INDEX = """
    SET LOCAL enable_nestloop = on;
    SET LOCAL enable_seqscan = off;
    SET LOCAL enable_hashjoin = off;
    SET LOCAL enable_mergejoin = off
"""
# Index or no index, the planner reads all of a table that it believes to be nearly empty, as
# after an interrupted first import. Only our own ANALYZE can see the rows written so far.
_BELIEVED_SMALL = """
    SELECT string_agg(relname, ', ') FROM pg_class
    WHERE oid = ANY ('{jobs, addresses, job_skills, feed_jobs, feed_skills}'::regclass[])
      AND reltuples < %s
"""

_WITH_STORED = """
    changes incoming
    LEFT JOIN jobs job ON job.id = known_id
    LEFT JOIN addresses address ON address.id = job.job_location_id
    LEFT JOIN addresses destination ON destination.id = job.destination_id
"""
_ADD_ADDRESSES = f"""
    INSERT INTO addresses (id, {{names}})
    SELECT {{id}}, {{values}} FROM {_WITH_STORED} WHERE batch = %(batch)s AND {{id}} IS NOT NULL
"""
_DROP_JOB_SKILLS = """
    DELETE FROM job_skills WHERE id = ANY (ARRAY(
        SELECT link.id FROM changes JOIN job_skills link USING (job_id)
        WHERE batch = %(batch)s AND NOT is_new
          AND (SELECT name FROM skills WHERE id = link.skill_id)
              <> ALL (string_to_array(changes.skills, chr(9)))))
"""
# Before their jobs, which the deferred foreign key allows, so that a new job is projected once.
_ADD_JOB_SKILLS = """
    INSERT INTO job_skills (job_id, skill_id)
    SELECT job_id, (SELECT id FROM skills WHERE name = wanted)
    FROM changes, unnest(string_to_array(changes.skills, chr(9))) wanted
    WHERE batch = %(batch)s AND is_new = %(new)s
"""
# A millisecond a batch: the feed orders a tie in date by id, which is slow for a million-way tie.
_ADD_JOBS = """
    INSERT INTO jobs (
        id, client_id, job_status, job_location_id, external_id, created_at, updated_at,
        hidden_latitude, hidden_longitude, destination_id,
        hidden_destination_latitude, hidden_destination_longitude, {names})
    SELECT job_id, %(client_id)s, 'OPEN_FOR_BIDS', address_id, coalesce(external_id, ''),
           %(now)s + %(batch)s * interval '1 millisecond', %(now)s,
           (points -> job_id::text -> 0)::float8, (points -> job_id::text -> 1)::float8,
           new_destination_id,
           (points -> job_id::text -> 2)::float8, (points -> job_id::text -> 3)::float8, {values}
    FROM changes incoming, CAST(%(points)s AS jsonb) points WHERE batch = %(batch)s AND is_new
"""
# The jobs that need hidden points: those that become hidden, and hidden ones that move either end.
_TO_HIDE = f"""
    SELECT job_id, incoming.latitude, incoming.longitude, {{destination}},
           job.place_request_id <> ''
    FROM {_WITH_STORED}
    WHERE batch = %(batch)s AND {{hidden}} AND (job.hide_exact_location IS NOT TRUE
        OR (incoming.latitude, incoming.longitude) <> (address.latitude, address.longitude)
        OR ({{destination}}) IS DISTINCT FROM (destination.latitude, destination.longitude))
"""
_ANY_UPDATED = "SELECT 1 FROM changes WHERE NOT is_new LIMIT 1"
_OLD_ADDRESSES = """
    SELECT unnest(ARRAY[job_location_id, destination_id]) FROM changes JOIN jobs ON jobs.id = job_id
    WHERE batch = %(batch)s AND NOT is_new
"""
# Without `open_until`, an old job would expire the moment that its start was cleared.
_UPDATE_JOBS = """
    UPDATE jobs job SET
        ({names}) = ROW({values}), job_location_id = address_id, updated_at = %(now)s,
        revision = revision + 1,
        hidden_latitude = CASE WHEN {hidden}
            THEN coalesce((points -> job_id::text -> 0)::float8, hidden_latitude) END,
        hidden_longitude = CASE WHEN {hidden}
            THEN coalesce((points -> job_id::text -> 1)::float8, hidden_longitude) END,
        destination_id = {destination},
        hidden_destination_latitude = CASE WHEN {hidden} AND {destination} IS NOT NULL
            THEN coalesce((points -> job_id::text -> 2)::float8, hidden_destination_latitude) END,
        hidden_destination_longitude = CASE WHEN {hidden} AND {destination} IS NOT NULL
            THEN coalesce((points -> job_id::text -> 3)::float8, hidden_destination_longitude) END,
        open_until = CASE WHEN {start} IS NOT DISTINCT FROM job.starts_at THEN open_until
            WHEN {start} IS NULL THEN %(reprieve)s END
    FROM changes incoming, CAST(%(points)s AS jsonb) points
    WHERE batch = %(batch)s AND NOT is_new AND job.id = job_id
"""
_DROP_UNUSED_ADDRESSES = """
    DELETE FROM addresses WHERE id = ANY (%s::bigint[])
        AND NOT EXISTS (SELECT FROM jobs WHERE job_location_id = addresses.id OFFSET 0)
        AND NOT EXISTS (SELECT FROM jobs WHERE destination_id = addresses.id OFFSET 0)
        AND NOT EXISTS (SELECT FROM users WHERE location_id = addresses.id OFFSET 0)
"""
_WRITTEN = """
    SELECT CASE WHEN is_new THEN 'POSTED' ELSE 'EDITED' END, job_id, %(client_id)s,
           'OPEN_FOR_BIDS', price, currency
    FROM changes WHERE batch = %(batch)s
    UNION ALL
    SELECT 'PUBLISHED', job_id, %(client_id)s, 'OPEN_FOR_BIDS', price, currency
    FROM changes WHERE batch = %(batch)s AND was_private AND visibility = 'PUBLIC'
      AND (SELECT moderation FROM jobs WHERE id = job_id) = ''
"""
_PLACES_OF_PRIVATE_JOBS = """
    SELECT job.id FROM changes JOIN jobs job ON job.id = known_id
    WHERE batch = %(batch)s AND job.visibility = 'PRIVATE' AND place_request_id <> ''
"""
# Checks the batch's foreign keys now, or PostgreSQL would queue the whole file's until the commit.
_CHECK_KEYS = "SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED"


def write(
    *, table: Table, count: int, client_id: int, notify: bool, now: datetime, progress: Progress
) -> int:
    """Write the `count` rows that are new, or updated in `known_jobs`. Gives how many are held."""
    [(job_ids, address_ids)] = sql.planned(_SEQUENCES)
    sql.planned(_PLAN, {"batch_size": BATCH_SIZE, "job_ids": job_ids, "address_ids": address_ids})
    skills.add_new("changes")
    sql.planned(_LOOK_UP_BY_INDEX)
    common = {"client_id": client_id, "now": now, "reprieve": transitions.reprieve(now)}
    may_hide = table.has(HIDDEN.column.name) or sql.planned(_ANY_UPDATED)
    held = 0
    for batch, start in enumerate(range(0, count, BATCH_SIZE)):
        progress("Saving", start, count)
        if start >= LARGE_IMPORT:
            backlog.warn_of_flood()
        params = {**common, "batch": batch}
        params["points"] = json.dumps(_hide(table, params) if may_hide else {})
        sql.planned(_add_addresses(table, "address", "address_id"), params)
        if has_destinations(table):
            sql.planned(_add_addresses(table, "destination", "new_destination_id"), params)
        sql.planned(_ADD_JOB_SKILLS, {**params, "new": True})
        sql.planned(_add_jobs(), params)
        _update_known_jobs(table, params)
        if table.has(VISIBILITY.column.name):
            _make_places_private([pk for (pk,) in sql.planned(_PLACES_OF_PRIVATE_JOBS, params)])
        if has_places(table):
            places.attach(table, batch=batch, client_id=client_id)
        held += screening.hold_matches(batch=batch, now=now)
        events.record(
            [Change(*row) for row in sql.planned(_WRITTEN, params)],
            party=Party.CLIENT,
            actor_id=client_id,
            alert=alerts.IMPORT_ALERTS if notify else None,
        )
        if count > BATCH_SIZE:
            _correct_statistics()
        sql.planned(_CHECK_KEYS)
    progress("Saving", count, count)
    return held


def _correct_statistics() -> None:
    [(tables,)] = sql.planned(_BELIEVED_SMALL, [BATCH_SIZE // 2])
    if tables:
        sql.planned(f"ANALYZE (SKIP_LOCKED) {tables}")


def _add_addresses(table: Table, owner: str, id_column: str) -> str:
    fields = [field for field in FIELDS if field.owner == owner]
    values = (
        f"CASE WHEN is_new THEN {f.when_new} ELSE {f.when_updated(table)} END" for f in fields
    )
    names = ", ".join(f.name for f in fields)
    return _ADD_ADDRESSES.format(id=id_column, names=names, values=", ".join(values))


def _add_jobs() -> str:
    return _ADD_JOBS.format(names=_JOB_NAMES, values=", ".join(f.when_new for f in _JOB_FIELDS))


def _hide(table: Table, params: dict[str, Any]) -> dict[int, tuple[float, ...]]:
    """Make the places of the batch's hidden jobs private, and return their new hidden points."""
    end = ", ".join(f.when_updated(table) for f in (DESTINATION_LATITUDE, DESTINATION_LONGITUDE))
    rows = sql.planned(_TO_HIDE.format(hidden=HIDDEN.when_updated(table), destination=end), params)
    _make_places_private([job_id for job_id, *_, has_place in rows if has_place])
    return {
        row[0]: _hidden_points(params["client_id"], Point(*row[1:3]), Point(*row[3:5]))
        for row in rows
    }


def _hidden_points(client_id: int, start: Point, end: Point) -> tuple[float, ...]:
    """The location's latitude and longitude, and then those of any destination."""
    shown = hidden_point(client_id=client_id, true_point=start)
    if end.latitude is None:
        return shown
    return (*shown, *hidden_point(client_id=client_id, true_point=end, start=start))


def _make_places_private(job_ids: list[int]) -> None:
    with_place = Job.objects.filter(pk__in=job_ids)
    for request_id, place in with_place.values_list("place_request_id", "place"):
        if place:
            links.make_private(request_id=request_id, place=place)


def _update_known_jobs(table: Table, params: dict[str, Any]) -> None:
    old_addresses = [
        address_id for (address_id,) in sql.planned(_OLD_ADDRESSES, params) if address_id
    ]
    if not old_addresses:
        return
    update = _UPDATE_JOBS.format(
        names=_JOB_NAMES,
        values=", ".join(field.when_updated(table) for field in _JOB_FIELDS),
        hidden=HIDDEN.when_updated(table),
        start=START.when_updated(table),
        destination="new_destination_id" if has_destinations(table) else "job.destination_id",
    )
    sql.planned(_DROP_JOB_SKILLS, params)
    sql.planned(_ADD_JOB_SKILLS + "ON CONFLICT DO NOTHING", {**params, "new": False})
    sql.planned(update, params)
    sql.planned(_DROP_UNUSED_ADDRESSES, [sql.id_array(old_addresses)])
