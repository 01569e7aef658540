"""Writes the staged rows in batches. Triggers then fill the feed's tables and the sync backlog."""

import json
from datetime import datetime
from typing import Any

from aroundu.core.files import Progress, Table
from aroundu.core.geometry import Point
from aroundu.core.postgres import sql
from jobs.geo import backlog
from jobs.hiring import events
from jobs.hiring.privacy import hidden_point
from jobs.importing import skills
from jobs.importing.matching import columns_present
from jobs.models import Party
from jobs.notifications import alerts

BATCH_SIZE = 1000
# From this many changed jobs on, an import takes care that the feed stays quick.
LARGE_IMPORT = 5000

# Ids are taken ahead, in the file's order. An updated job gets an address row of its own, as
# another job may share its old one.
_PLAN = """
    DROP TABLE IF EXISTS pg_temp.changes;
    CREATE TEMPORARY TABLE changes ON COMMIT DROP AS
    SELECT (row_number() OVER () - 1) / %(batch_size)s AS batch, known_id IS NULL AS is_new,
           coalesce(known_id, nextval(%(job_ids)s)) AS job_id,
           nextval(%(address_ids)s) AS address_id, ordered.*
    FROM (
        SELECT incoming_jobs.*, job_id AS known_id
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

_ADD_ADDRESSES = """
    INSERT INTO addresses (id, latitude, longitude, address, city)
    SELECT address_id, changes.latitude, changes.longitude,
           CASE WHEN is_new OR %(has_address)s THEN changes.address ELSE stored.address END,
           CASE WHEN is_new OR %(has_city)s THEN changes.city ELSE stored.city END
    FROM changes
    LEFT JOIN jobs ON jobs.id = known_id
    LEFT JOIN addresses stored ON stored.id = jobs.job_location_id
    WHERE batch = %(batch)s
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
        id, client_id, job_status, job_location_id, title, description, urgency, price_amount,
        price_currency, external_id, created_at, updated_at)
    SELECT job_id, %(client_id)s, 'OPEN_FOR_BIDS', address_id, title, description, urgency, price,
           currency, coalesce(external_id, ''),
           %(now)s + %(batch)s * interval '1 millisecond', %(now)s
    FROM changes WHERE batch = %(batch)s AND is_new
"""
_STORED_LOCATIONS = """
    SELECT job_id, stored.id, changes.latitude, changes.longitude, hide_exact_location
           AND (changes.latitude, changes.longitude) <> (stored.latitude, stored.longitude)
    FROM changes JOIN jobs ON jobs.id = job_id JOIN addresses stored ON stored.id = job_location_id
    WHERE batch = %(batch)s AND NOT is_new
"""
_UPDATE_JOBS = """
    UPDATE jobs SET
        title = changes.title, price_amount = price, price_currency = currency,
        description = CASE WHEN %(has_description)s
            THEN changes.description ELSE jobs.description END,
        urgency = CASE WHEN %(has_urgency)s THEN changes.urgency ELSE jobs.urgency END,
        job_location_id = address_id, updated_at = %(now)s, revision = revision + 1,
        hidden_latitude = coalesce((hidden -> job_id::text -> 0)::float8, hidden_latitude),
        hidden_longitude = coalesce((hidden -> job_id::text -> 1)::float8, hidden_longitude)
    FROM changes, CAST(%(hidden)s AS jsonb) hidden
    WHERE batch = %(batch)s AND NOT is_new AND jobs.id = job_id
"""
_DROP_UNUSED_ADDRESSES = """
    DELETE FROM addresses WHERE id = ANY (%s::bigint[])
        AND NOT EXISTS (SELECT FROM jobs WHERE job_location_id = addresses.id OFFSET 0)
        AND NOT EXISTS (SELECT FROM users WHERE location_id = addresses.id OFFSET 0)
"""
_WRITTEN = """
    SELECT CASE WHEN is_new THEN 'POSTED' ELSE 'EDITED' END, job_id, %(client_id)s,
           'OPEN_FOR_BIDS', price, currency
    FROM changes WHERE batch = %(batch)s
"""
# Checks the batch's foreign keys now, or PostgreSQL would queue the whole file's until the commit.
_CHECK_KEYS = "SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED"


def write(
    *, table: Table, count: int, client_id: int, notify: bool, now: datetime, progress: Progress
) -> None:
    """Write the `count` rows that are new, or that `known_jobs` has as updated."""
    [(job_ids, address_ids)] = sql.planned(_SEQUENCES)
    sql.planned(_PLAN, {"batch_size": BATCH_SIZE, "job_ids": job_ids, "address_ids": address_ids})
    skills.add_new("changes")
    sql.planned(_LOOK_UP_BY_INDEX)
    common = {"client_id": client_id, "now": now, **columns_present(table)}
    for batch, start in enumerate(range(0, count, BATCH_SIZE)):
        progress("Saving", start, count)
        if start >= LARGE_IMPORT:
            backlog.warn_of_flood()
        params = {**common, "batch": batch}
        sql.planned(_ADD_ADDRESSES, params)
        sql.planned(_ADD_JOB_SKILLS, {**params, "new": True})
        sql.planned(_ADD_JOBS, params)
        _update_known_jobs(params)
        events.record(
            [events.Change(*row) for row in sql.planned(_WRITTEN, params)],
            party=Party.CLIENT,
            actor_id=client_id,
            alert=alerts.IMPORT_ALERTS if notify else None,
        )
        if count > BATCH_SIZE:
            _correct_statistics()
        sql.planned(_CHECK_KEYS)
    progress("Saving", count, count)


def _correct_statistics() -> None:
    [(tables,)] = sql.planned(_BELIEVED_SMALL, [BATCH_SIZE // 2])
    if tables:
        sql.planned(f"ANALYZE (SKIP_LOCKED) {tables}")


def _update_known_jobs(params: dict[str, Any]) -> None:
    stored = sql.planned(_STORED_LOCATIONS, params)
    if not stored:
        return
    hidden = {
        job_id: hidden_point(client_id=params["client_id"], true_point=Point(latitude, longitude))
        for job_id, _, latitude, longitude, is_hidden_and_moved in stored
        if is_hidden_and_moved
    }
    sql.planned(_DROP_JOB_SKILLS, params)
    sql.planned(_ADD_JOB_SKILLS + "ON CONFLICT DO NOTHING", {**params, "new": False})
    sql.planned(_UPDATE_JOBS, {**params, "hidden": json.dumps(hidden)})
    sql.planned(_DROP_UNUSED_ADDRESSES, [sql.id_array(row[1] for row in stored)])
