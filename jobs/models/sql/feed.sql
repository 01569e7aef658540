-- Keeps feed_jobs and feed_skills equal to the open public jobs, and notes what Redis lacks.

-- Takes pairs of a changed job and a client whose list it is, or was, in.
-- Its plan may be made while the tables are empty. The settings, and each OFFSET 0, keep that plan
-- to lookups by key, which stay right as they fill.
CREATE OR REPLACE FUNCTION project_jobs(job_ids bigint[], owner_ids bigint[])
RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET jit = off AS $$
DECLARE
    displaced bigint[];
BEGIN
    WITH changed AS (
        SELECT pair.job_id, array_agg(DISTINCT pair.client_id) AS client_ids
        FROM unnest(job_ids, owner_ids) AS pair (job_id, client_id)
        GROUP BY pair.job_id
    ), compared AS (
        SELECT changed.*, fresh.*,
               fresh.words IS NOT NULL AS is_open, shown.job_id IS NOT NULL AS was_open,
               shown.latitude AS previous_latitude, shown.longitude AS previous_longitude,
               (shown.latitude, shown.longitude, shown.created_at, shown.skill_ids)
                   IS DISTINCT FROM
                   (fresh.latitude, fresh.longitude, fresh.created_at, fresh.skill_ids)
                   AS affects_feed,
               (shown.price_amount, shown.price_currency, shown.bid_count, shown.starts_at)
                   IS DISTINCT FROM
                   (fresh.price_amount, fresh.price_currency, fresh.bid_count, fresh.starts_at)
                   AS affects_order,
               (shown.urgency, shown.words, shown.title, shown.city, shown.skill_names,
                shown.photos)
                   IS DISTINCT FROM
                   (fresh.urgency, fresh.words, fresh.title, fresh.city, fresh.skill_names,
                    fresh.photos)
                   OR (shown.hours, shown.destination_latitude, shown.destination_longitude,
                       shown.destination_city)
                   IS DISTINCT FROM
                   (fresh.hours, fresh.destination_latitude, fresh.destination_longitude,
                    fresh.destination_city)
                   AS affects_rest
        FROM changed
        LEFT JOIN LATERAL (SELECT * FROM feed_jobs WHERE job_id = changed.job_id OFFSET 0) shown
            ON true
        LEFT JOIN LATERAL (
            SELECT job.urgency, job.price_amount, job.price_currency, job.bid_count,
                   job.title, address.city, needed.skill_ids, needed.skill_names, job.photos,
                   job.hours, destination.*,
                   words_of(job.title || ' ' || job.description) AS words,
                   date_trunc('milliseconds', job.created_at) AS created_at,
                   date_trunc('milliseconds', job.starts_at) AS starts_at,
                   without_underflow(CASE WHEN job.hide_exact_location
                       THEN job.hidden_latitude ELSE address.latitude END) AS latitude,
                   without_underflow(CASE WHEN job.hide_exact_location
                       THEN job.hidden_longitude ELSE address.longitude END) AS longitude
            FROM (SELECT * FROM jobs WHERE id = changed.job_id OFFSET 0) job
                 LEFT JOIN LATERAL (
                     SELECT CASE WHEN job.hide_exact_location THEN job.hidden_destination_latitude
                                ELSE latitude END AS destination_latitude,
                            CASE WHEN job.hide_exact_location THEN job.hidden_destination_longitude
                                ELSE longitude END AS destination_longitude,
                            city AS destination_city
                     FROM addresses WHERE id = job.destination_id OFFSET 0
                 ) destination ON true,
                 LATERAL (SELECT * FROM addresses WHERE id = job_location_id OFFSET 0) address,
                 LATERAL (
                     SELECT coalesce(array_agg(id), '{}') AS skill_ids,
                            coalesce(array_agg(name::text), '{}') AS skill_names
                     FROM (
                         SELECT id, name FROM skills
                         WHERE id = ANY (ARRAY(SELECT skill_id FROM job_skills WHERE job_id = job.id))
                         ORDER BY id
                     ) skill
                 ) needed
            WHERE job.job_status = 'OPEN_FOR_BIDS' AND job.visibility = 'PUBLIC'
            OFFSET 0
        ) fresh ON true
    ), written_ahead AS (
        INSERT INTO failed_geo_syncs AS earlier (
            job_id, transaction_id, operation, latitude, longitude, previous_latitude,
            previous_longitude, affects_feed, client_ids, next_attempt_at)
        SELECT job_id, txid_current(),
               CASE WHEN is_open = was_open THEN 'UPDATE' WHEN is_open THEN 'ADD' ELSE 'REMOVE' END,
               coalesce(latitude, previous_latitude), coalesce(longitude, previous_longitude),
               previous_latitude, previous_longitude, affects_feed, client_ids,
               -- The writer's own sync goes first.
               clock_timestamp() + interval '1 second'
        FROM compared WHERE affects_feed
        ON CONFLICT (job_id, transaction_id) WHERE NOT resolved DO UPDATE SET
            operation = coalesce(nullif(excluded.operation, 'UPDATE'), earlier.operation),
            latitude = coalesce(excluded.latitude, earlier.latitude),
            longitude = coalesce(excluded.longitude, earlier.longitude),
            affects_feed = earlier.affects_feed OR excluded.affects_feed,
            client_ids = ARRAY(SELECT DISTINCT unnest(earlier.client_ids || excluded.client_ids))
    ), closed AS (
        DELETE FROM feed_jobs
        WHERE job_id = ANY (ARRAY(SELECT job_id FROM compared WHERE was_open AND NOT is_open))
    ), opened_or_edited AS (
        INSERT INTO feed_jobs (
            job_id, latitude, longitude, point, strip, cell, created_at, skill_ids, urgency,
            hours, destination_latitude, destination_longitude, destination_city,
            price_amount, price_currency, bid_count, words, starts_at, title, city,
            skill_names, photos)
        SELECT job_id, latitude, longitude,
               cube(ARRAY[cos(radians(latitude)) * cos(radians(longitude)),
                          cos(radians(latitude)) * sin(radians(longitude)),
                          sin(radians(latitude))]),
               floor((latitude + 90) * 50),
               floor((latitude + 90) * 10)::int * 3600 + floor((longitude + 180) * 10)::int % 3600,
               created_at, skill_ids, urgency,
               hours, destination_latitude, destination_longitude, destination_city,
               price_amount, price_currency, bid_count,
               words, starts_at,
               title, city, skill_names, photos
        FROM compared WHERE is_open AND (affects_feed OR affects_order OR affects_rest)
        ON CONFLICT (job_id) DO UPDATE SET (
            hours, destination_latitude, destination_longitude, destination_city,
            latitude, longitude, point, strip, cell, created_at, skill_ids, urgency,
            price_amount, price_currency, bid_count, words, starts_at, title, city,
            skill_names, photos
        ) = (
            excluded.hours, excluded.destination_latitude, excluded.destination_longitude,
            excluded.destination_city,
            excluded.latitude, excluded.longitude, excluded.point, excluded.strip, excluded.cell,
            excluded.created_at, excluded.skill_ids, excluded.urgency, excluded.price_amount,
            excluded.price_currency, excluded.bid_count, excluded.words,
            excluded.starts_at, excluded.title, excluded.city, excluded.skill_names,
            excluded.photos)
    )
    SELECT array_agg(job_id) INTO displaced FROM compared WHERE affects_feed OR affects_order;

    DELETE FROM feed_skills WHERE job_id = ANY (displaced);
    INSERT INTO feed_skills (
        job_id, skill_id, latitude, longitude, point, strip, cell, created_at, skill_ids,
        price_amount, price_currency, bid_count, starts_at)
    SELECT job_id, unnest(skill_ids), latitude, longitude, point, strip, cell, created_at,
           skill_ids, price_amount, price_currency, bid_count, starts_at
    FROM feed_jobs WHERE job_id = ANY (displaced);
END $$;

CREATE OR REPLACE FUNCTION jobs_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'UPDATE' THEN
        PERFORM project_jobs(array_agg(id), array_agg(client_id))
        FROM (SELECT id, client_id FROM old_rows UNION SELECT id, client_id FROM new_rows) job
        HAVING count(*) > 0;
    ELSE
        PERFORM project_jobs(array_agg(id), array_agg(client_id)) FROM changed_rows
        HAVING count(*) > 0;
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER jobs_inserted AFTER INSERT ON jobs REFERENCING NEW TABLE AS changed_rows
    FOR EACH STATEMENT EXECUTE FUNCTION jobs_changed();

CREATE OR REPLACE TRIGGER jobs_deleted AFTER DELETE ON jobs REFERENCING OLD TABLE AS changed_rows
    FOR EACH STATEMENT EXECUTE FUNCTION jobs_changed();

CREATE OR REPLACE TRIGGER jobs_updated AFTER UPDATE ON jobs
    REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows
    FOR EACH STATEMENT EXECUTE FUNCTION jobs_changed();

CREATE OR REPLACE FUNCTION touch_jobs(job_ids bigint[]) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    UPDATE jobs SET updated_at = now() WHERE id = ANY (job_ids);
END $$;

-- A rename cannot see a job that is just gaining the skill, so one of them waits for the other.
CREATE OR REPLACE FUNCTION job_skills_changed() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        PERFORM FROM skills WHERE id IN (SELECT skill_id FROM changed_rows) FOR KEY SHARE;
    END IF;
    IF TG_OP = 'UPDATE' THEN
        PERFORM FROM skills WHERE id IN (SELECT skill_id FROM new_rows) FOR KEY SHARE;
        PERFORM touch_jobs(ARRAY(SELECT job_id FROM old_rows UNION SELECT job_id FROM new_rows));
    ELSE
        PERFORM touch_jobs(ARRAY(SELECT DISTINCT job_id FROM changed_rows));
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER job_skills_inserted AFTER INSERT ON job_skills REFERENCING NEW TABLE AS changed_rows
    FOR EACH STATEMENT EXECUTE FUNCTION job_skills_changed();

CREATE OR REPLACE TRIGGER job_skills_deleted AFTER DELETE ON job_skills REFERENCING OLD TABLE AS changed_rows
    FOR EACH STATEMENT EXECUTE FUNCTION job_skills_changed();

CREATE OR REPLACE TRIGGER job_skills_updated AFTER UPDATE ON job_skills
    REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows
    FOR EACH STATEMENT EXECUTE FUNCTION job_skills_changed();

-- TRUNCATE does not say which rows it took, so every job that the feed shows is projected again.
CREATE OR REPLACE FUNCTION jobs_truncated() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM project_jobs(array_agg(job_id), array_agg(coalesce(client_id, 0)))
    FROM feed_jobs LEFT JOIN jobs ON jobs.id = job_id
    HAVING count(*) > 0;
    RETURN NULL;
END $$;

-- Truncating jobs truncates job_skills with it.
CREATE OR REPLACE TRIGGER job_skills_truncated AFTER TRUNCATE ON job_skills
    FOR EACH STATEMENT EXECUTE FUNCTION jobs_truncated();

CREATE OR REPLACE FUNCTION skill_renamed() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    PERFORM touch_jobs(ARRAY(SELECT job_id FROM job_skills WHERE skill_id = NEW.id));
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER skill_renamed AFTER UPDATE ON skills
    FOR EACH ROW WHEN (OLD.name <> NEW.name) EXECUTE FUNCTION skill_renamed();

-- A hidden point moves with its address. The posting rules then draw it afresh; raw SQL cannot.
CREATE OR REPLACE FUNCTION job_address_changed() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    UPDATE jobs SET
        updated_at = now(),
        hidden_latitude = CASE WHEN hide_exact_location THEN
            greatest(-90, least(90, hidden_latitude + (NEW.latitude - OLD.latitude))) END,
        hidden_longitude = CASE WHEN hide_exact_location THEN
            (hidden_longitude + (NEW.longitude - OLD.longitude) + 540)::numeric % 360 - 180 END
    WHERE job_location_id = NEW.id;
    UPDATE jobs SET
        updated_at = now(),
        hidden_destination_latitude = CASE WHEN hide_exact_location THEN greatest(-90, least(90,
            hidden_destination_latitude + (NEW.latitude - OLD.latitude))) END,
        hidden_destination_longitude = CASE WHEN hide_exact_location THEN
            (hidden_destination_longitude + (NEW.longitude - OLD.longitude) + 540)::numeric % 360
            - 180 END
    WHERE destination_id = NEW.id;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER job_address_changed AFTER UPDATE ON addresses
    FOR EACH ROW WHEN (OLD IS DISTINCT FROM NEW) EXECUTE FUNCTION job_address_changed();
