from django.db import migrations

# In a trigger, so that it holds however a job ends or goes: a step, a deadline, an import or SQL.
TRIGGERS = """
CREATE FUNCTION job_link_request_changed() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    is_over boolean := NEW.job_status IN ('COMPLETED', 'CANCELLED', 'EXPIRED');
BEGIN
    IF OLD.place_request_id IS DISTINCT FROM NEW.place_request_id THEN
        UPDATE link_requests SET kept = false WHERE id = OLD.place_request_id;
    END IF;
    UPDATE link_requests SET finished = is_over
    WHERE id = NEW.place_request_id AND finished <> is_over;
    RETURN NULL;
END $$;

CREATE TRIGGER job_link_request_inserted AFTER INSERT ON jobs FOR EACH ROW
    WHEN (NEW.place_request_id <> '') EXECUTE FUNCTION job_link_request_changed();
CREATE TRIGGER job_link_request_deleted AFTER DELETE ON jobs FOR EACH ROW
    WHEN (OLD.place_request_id <> '') EXECUTE FUNCTION job_link_request_changed();
CREATE TRIGGER job_link_request_updated AFTER UPDATE ON jobs FOR EACH ROW
    WHEN (OLD.place_request_id <> NEW.place_request_id
          OR (NEW.place_request_id <> '' AND OLD.job_status <> NEW.job_status))
    EXECUTE FUNCTION job_link_request_changed();
"""

# These only mark the requests. The sweep and the hourly pruning do the work, in batches.
MEND = """
WITH lacking AS (
    UPDATE jobs SET place_request_id = 'req_' || left(md5(gen_random_uuid()::text), 24)
    WHERE place ?& ARRAY['placeId', 'name']
      AND job_status NOT IN ('COMPLETED', 'CANCELLED', 'EXPIRED')
      AND NOT EXISTS (SELECT FROM link_requests WHERE id = place_request_id)
    RETURNING place_request_id, client_id, place
)
INSERT INTO link_requests (id, user_id, places, kept, lookups_started, created_at)
SELECT place_request_id, client_id,
       jsonb_build_array(jsonb_build_object('placeId', place->'placeId', 'name', place->'name')),
       true, 0, now()
FROM lacking;

UPDATE link_requests SET kept = false
WHERE kept AND NOT EXISTS (SELECT FROM jobs WHERE place_request_id = link_requests.id);

UPDATE link_requests SET finished = true FROM jobs
WHERE place_request_id = link_requests.id AND job_status IN ('COMPLETED', 'CANCELLED', 'EXPIRED');

UPDATE link_requests SET private = hide_exact_location, deferred_place = place FROM jobs
WHERE place_request_id = link_requests.id AND NOT finished AND place ?& ARRAY['placeId', 'name']
  AND (hide_exact_location
       OR NOT EXISTS (SELECT FROM link_interests WHERE request_id = link_requests.id));
"""


class Migration(migrations.Migration):
    dependencies = [
        ("enrichment", "0002_private_lookups_and_finished_jobs"),
        ("jobs", "0005_events_and_outbox"),
    ]

    operations = [
        migrations.RunSQL(MEND, migrations.RunSQL.noop),
        migrations.RunSQL(TRIGGERS, "DROP FUNCTION job_link_request_changed CASCADE"),
    ]
