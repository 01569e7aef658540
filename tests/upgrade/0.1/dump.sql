SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE EXTENSION IF NOT EXISTS btree_gist WITH SCHEMA public;

COMMENT ON EXTENSION btree_gist IS 'support for indexing common datatypes in GiST';

CREATE EXTENSION IF NOT EXISTS cube WITH SCHEMA public;

COMMENT ON EXTENSION cube IS 'data type for multidimensional cubes';

CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;

COMMENT ON EXTENSION pg_trgm IS 'text similarity measurement and index searching based on trigrams';

CREATE FUNCTION public.bids_changed() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    IF TG_OP = 'UPDATE' THEN
        job_ids := ARRAY(SELECT job_id FROM old_rows UNION SELECT job_id FROM new_rows);
    ELSE
        job_ids := ARRAY(SELECT DISTINCT job_id FROM changed_rows);
    END IF;
    -- The lock comes first, so that the count sees whatever its last holder committed.
    PERFORM FROM jobs WHERE id = ANY (job_ids) ORDER BY id FOR NO KEY UPDATE;
    UPDATE jobs SET bid_count = counted.live, updated_at = now()
    FROM (SELECT id, live_bids(id) AS live FROM unnest(job_ids) job (id) OFFSET 0) counted
    WHERE jobs.id = counted.id AND jobs.bid_count <> counted.live;
    PERFORM refuse_bids_in_another_currency(job_ids);
    RETURN NULL;
END $$;

CREATE FUNCTION public.bids_truncated() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE jobs SET bid_count = 0, updated_at = now() WHERE bid_count > 0;
    RETURN NULL;
END $$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.jobs (
    id bigint NOT NULL,
    title character varying(200) NOT NULL,
    description text NOT NULL,
    job_status character varying(31) NOT NULL,
    urgency character varying(12) NOT NULL,
    price_amount numeric(12,2) NOT NULL,
    price_currency character varying(3) NOT NULL,
    starts_at timestamp with time zone,
    hide_exact_location boolean DEFAULT false NOT NULL,
    hidden_latitude double precision,
    hidden_longitude double precision,
    place jsonb,
    place_request_id character varying(64) DEFAULT ''::character varying NOT NULL,
    confirm_by timestamp with time zone,
    agreed_amount numeric(12,2),
    was_hired boolean DEFAULT false NOT NULL,
    open_until timestamp with time zone,
    bid_count integer DEFAULT 0 NOT NULL,
    alerts_due boolean DEFAULT false NOT NULL,
    external_id character varying(100) DEFAULT ''::character varying NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    client_id bigint NOT NULL,
    job_location_id bigint NOT NULL,
    worker_id bigint,
    CONSTRAINT hidden_job_has_a_point_to_show CHECK (((NOT hide_exact_location) OR ((hidden_latitude IS NOT NULL) AND ((hidden_latitude >= ('-90.0'::numeric)::double precision) AND (hidden_latitude <= (90.0)::double precision)) AND (hidden_longitude IS NOT NULL) AND ((hidden_longitude >= ('-180.0'::numeric)::double precision) AND (hidden_longitude <= (180.0)::double precision))))),
    CONSTRAINT job_agreed_price CHECK (((agreed_amount > (0)::numeric) AND (agreed_amount < ('10000000000'::bigint)::numeric))),
    CONSTRAINT job_has_a_title CHECK ((NOT ((title)::text = ''::text))),
    CONSTRAINT job_price CHECK (((price_amount > (0)::numeric) AND (price_amount < ('10000000000'::bigint)::numeric) AND ((price_currency)::text ~ '^[A-Z]{3}$'::text))),
    CONSTRAINT job_status CHECK (((job_status)::text = ANY ((ARRAY['OPEN_FOR_BIDS'::character varying, 'BID_SELECTED_AWAITING_HANDSHAKE'::character varying, 'READY_TO_START'::character varying, 'IN_PROGRESS'::character varying, 'COMPLETED'::character varying, 'CANCELLED'::character varying, 'EXPIRED'::character varying])::text[]))),
    CONSTRAINT job_urgency CHECK (((urgency)::text = ANY ((ARRAY['NORMAL'::character varying, 'MEDIUM'::character varying, 'URGENT'::character varying, 'SUPER_URGENT'::character varying])::text[]))),
    CONSTRAINT job_worker_fits_status CHECK ((((agreed_amount IS NULL) AND ((job_status)::text = ANY ((ARRAY['OPEN_FOR_BIDS'::character varying, 'EXPIRED'::character varying])::text[])) AND (worker_id IS NULL)) OR ((agreed_amount IS NULL) AND (confirm_by IS NOT NULL) AND ((job_status)::text = 'BID_SELECTED_AWAITING_HANDSHAKE'::text) AND (worker_id IS NOT NULL)) OR ((agreed_amount IS NOT NULL) AND ((job_status)::text = ANY ((ARRAY['READY_TO_START'::character varying, 'IN_PROGRESS'::character varying])::text[])) AND (worker_id IS NOT NULL)) OR ((job_status)::text = ANY ((ARRAY['COMPLETED'::character varying, 'CANCELLED'::character varying])::text[])))),
    CONSTRAINT jobs_bid_count_check CHECK ((bid_count >= 0))
);

CREATE FUNCTION public.card_of(job public.jobs, latitude double precision, longitude double precision, city text, skills json) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN format(
        '{"id":%s,"title":%s,"status":%s,"urgency":%s,"price":{"amount":"%s","currency":%s},'
        '"skills":%s,"location":{"latitude":%s,"longitude":%s,"city":%s},'
        '"bidCount":%s,"popularityScore":%s,"createdAt":"%s"}',
        job.id, to_json(job.title), to_json(job.job_status), to_json(job.urgency),
        job.price_amount, to_json(job.price_currency), skills, latitude, longitude, to_json(city),
        job.bid_count, 3 * job.bid_count,
        to_char(job.created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'));
END $$;

CREATE FUNCTION public.distance_km(lat1 double precision, lon1 double precision, lat2 double precision, lon2 double precision) RETURNS double precision
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (((2)::double precision * (6371.0)::double precision) * asin(sqrt(LEAST((1)::double precision, ((sin((radians((lat2 - lat1)) / (2)::double precision)) ^ (2)::double precision) + ((cos(radians(lat1)) * cos(radians(lat2))) * (sin((radians((lon2 - lon1)) / (2)::double precision)) ^ (2)::double precision)))))));

CREATE FUNCTION public.job_address_changed() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    UPDATE jobs SET
        updated_at = now(),
        hidden_latitude = CASE WHEN hide_exact_location THEN
            greatest(-90, least(90, hidden_latitude + (NEW.latitude - OLD.latitude))) END,
        hidden_longitude = CASE WHEN hide_exact_location THEN
            (hidden_longitude + (NEW.longitude - OLD.longitude) + 540)::numeric % 360 - 180 END
    WHERE job_location_id = NEW.id;
    RETURN NULL;
END $$;

CREATE FUNCTION public.job_bid_count_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.bid_count := live_bids(NEW.id);
    RETURN NEW;
END $$;

CREATE FUNCTION public.job_currency_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM refuse_bids_in_another_currency(ARRAY[NEW.id]);
    RETURN NULL;
END $$;

CREATE FUNCTION public.job_skills_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION public.jobs_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION public.jobs_truncated() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM project_jobs(array_agg(job_id), array_agg(coalesce(client_id, 0)))
    FROM feed_jobs LEFT JOIN jobs ON jobs.id = job_id
    HAVING count(*) > 0;
    RETURN NULL;
END $$;

CREATE FUNCTION public.live_bids(of_job bigint) RETURNS bigint
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    RETURN (SELECT count(*) FROM bids WHERE job_id = of_job AND status IN ('PENDING', 'SELECTED'));
END $$;

CREATE FUNCTION public.profile_part_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_TABLE_NAME = 'addresses' THEN
        UPDATE users SET profile_version = profile_version + 1 WHERE location_id = NEW.id;
    ELSE
        UPDATE users SET profile_version = profile_version + 1
        WHERE id IN (SELECT user_id FROM worker_skills WHERE skill_id = NEW.id);
    END IF;
    RETURN NULL;
END $$;

CREATE FUNCTION public.project_jobs(job_ids bigint[], owner_ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    SET extra_float_digits TO '1'
    AS $$
DECLARE
    displaced bigint[];
BEGIN
    WITH changed AS (
        SELECT pair.job_id, array_agg(DISTINCT pair.client_id) AS client_ids
        FROM unnest(job_ids, owner_ids) AS pair (job_id, client_id)
        GROUP BY pair.job_id
    ), compared AS (
        SELECT changed.*, fresh.*, needed.*,
               fresh.title IS NOT NULL AS is_open, shown.job_id IS NOT NULL AS was_open,
               shown.latitude AS previous_latitude, shown.longitude AS previous_longitude,
               (shown.latitude, shown.longitude, shown.created_at, shown.skill_ids)
                   IS DISTINCT FROM
                   (fresh.latitude, fresh.longitude, fresh.created_at, needed.skill_ids)
                   AS affects_feed,
               (shown.price_amount, shown.price_currency, shown.bid_count)
                   IS DISTINCT FROM (fresh.price_amount, fresh.price_currency, fresh.bid_count)
                   AS affects_order,
               shown.placed_by
        FROM changed
        LEFT JOIN LATERAL (SELECT * FROM feed_jobs WHERE job_id = changed.job_id OFFSET 0) shown
            ON true
        LEFT JOIN LATERAL (
            SELECT job::jobs AS job, job.title, job.description, job.urgency, job.price_amount,
                   job.price_currency, job.bid_count, address.city,
                   date_trunc('milliseconds', job.created_at) AS created_at,
                   without_underflow(CASE WHEN job.hide_exact_location
                       THEN job.hidden_latitude ELSE address.latitude END) AS latitude,
                   without_underflow(CASE WHEN job.hide_exact_location
                       THEN job.hidden_longitude ELSE address.longitude END) AS longitude
            FROM (SELECT * FROM jobs WHERE id = changed.job_id OFFSET 0) job,
                 LATERAL (SELECT * FROM addresses WHERE id = job_location_id OFFSET 0) address
            WHERE job.job_status = 'OPEN_FOR_BIDS'
            OFFSET 0
        ) fresh ON true
        LEFT JOIN LATERAL (
            SELECT coalesce(array_agg(skill.id), '{}') AS skill_ids,
                   array_to_json(coalesce(array_agg(row_to_json(skill)), '{}')) AS skills
            FROM (
                SELECT id, name FROM skills
                WHERE id = ANY (ARRAY(SELECT skill_id FROM job_skills WHERE job_id = changed.job_id))
                ORDER BY id
            ) skill
        ) needed ON fresh.title IS NOT NULL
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
        FROM compared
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
            price_amount, price_currency, bid_count, placed_by, card, words)
        SELECT job_id, latitude, longitude,
               cube(ARRAY[cos(radians(latitude)) * cos(radians(longitude)),
                          cos(radians(latitude)) * sin(radians(longitude)),
                          sin(radians(latitude))]),
               floor((latitude + 90) * 50),
               floor((latitude + 90) * 10)::int * 3600 + floor((longitude + 180) * 10)::int % 3600,
               created_at, skill_ids, urgency, price_amount, price_currency, bid_count,
               CASE WHEN affects_feed THEN txid_current() ELSE placed_by END,
               card_of(job, latitude, longitude, city, skills),
               words_of(title || ' ' || description)
        FROM compared WHERE is_open
        ON CONFLICT (job_id) DO UPDATE SET (
            latitude, longitude, point, strip, cell, created_at, skill_ids, urgency,
            price_amount, price_currency, bid_count, placed_by, card, words
        ) = (
            excluded.latitude, excluded.longitude, excluded.point, excluded.strip, excluded.cell,
            excluded.created_at, excluded.skill_ids, excluded.urgency, excluded.price_amount,
            excluded.price_currency, excluded.bid_count, excluded.placed_by, excluded.card,
            excluded.words)
    )
    SELECT array_agg(job_id) INTO displaced FROM compared WHERE affects_feed OR affects_order;

    DELETE FROM feed_skills WHERE job_id = ANY (displaced);
    INSERT INTO feed_skills (
        job_id, skill_id, latitude, longitude, point, strip, cell, created_at, skill_ids,
        price_amount, price_currency, bid_count)
    SELECT job_id, unnest(skill_ids), latitude, longitude, point, strip, cell, created_at,
           skill_ids, price_amount, price_currency, bid_count
    FROM feed_jobs WHERE job_id = ANY (displaced);
END $$;

CREATE FUNCTION public.refuse_bids_in_another_currency(job_ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    IF EXISTS (
        SELECT FROM jobs JOIN bids ON bids.job_id = jobs.id
        WHERE jobs.id = ANY (job_ids) AND bids.status IN ('PENDING', 'SELECTED')
          AND bids.price_currency <> jobs.price_currency
    ) THEN
        RAISE check_violation USING
            MESSAGE = 'live_bid_in_job_currency: a live bid must be in its job''s currency',
            CONSTRAINT = 'live_bid_in_job_currency';
    END IF;
END $$;

CREATE FUNCTION public.skill_renamed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM touch_jobs(ARRAY(SELECT job_id FROM job_skills WHERE skill_id = NEW.id));
    RETURN NULL;
END $$;

CREATE FUNCTION public.touch_jobs(job_ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    UPDATE jobs SET updated_at = now() WHERE id = ANY (job_ids);
END $$;

CREATE FUNCTION public.user_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.profile_version := version_after(OLD.profile_version);
    -- Saving a stale copy of the row must not take a version back.
    NEW.skills_version := greatest(OLD.skills_version, NEW.skills_version);
    NEW.token_version := greatest(OLD.token_version, NEW.token_version);
    IF NEW.password <> OLD.password OR (OLD.is_active AND NOT NEW.is_active) THEN
        NEW.token_version := NEW.token_version + 1;
    END IF;
    RETURN NEW;
END $$;

CREATE FUNCTION public.version_after(version bigint) RETURNS bigint
    LANGUAGE sql
    RETURN GREATEST((version + 1), ((EXTRACT(epoch FROM clock_timestamp()) * '1000000'::numeric))::bigint);

CREATE FUNCTION public.without_underflow(coordinate double precision) RETURNS double precision
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (abs(coordinate) < (0.000000000000000000000000000001)::double precision) THEN (0)::double precision ELSE coordinate END;

CREATE FUNCTION public.words_of(content text) RETURNS text[]
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ARRAY(SELECT DISTINCT "left"(word.word, 64) AS "left" FROM regexp_split_to_table(lower(NORMALIZE(words_of.content, NFKC)), '[^[:alnum:]]+'::text) word(word) WHERE (word.word <> ''::text));

CREATE FUNCTION public.worker_skill_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE users SET skills_version = version_after(skills_version)
    WHERE id IN (OLD.user_id, NEW.user_id);
    RETURN NULL;
END $$;

CREATE FUNCTION public.worker_skills_truncated() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE users SET skills_version = version_after(skills_version) WHERE skills_version > 0;
    RETURN NULL;
END $$;

CREATE TABLE public.addresses (
    id bigint NOT NULL,
    latitude double precision NOT NULL,
    longitude double precision NOT NULL,
    address character varying(300) NOT NULL,
    city character varying(100) NOT NULL,
    CONSTRAINT address_is_on_earth CHECK ((((latitude >= ('-90.0'::numeric)::double precision) AND (latitude <= (90.0)::double precision)) AND ((longitude >= ('-180.0'::numeric)::double precision) AND (longitude <= (180.0)::double precision))))
);

ALTER TABLE public.addresses ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.addresses_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.auth_group (
    id integer NOT NULL,
    name character varying(150) NOT NULL
);

ALTER TABLE public.auth_group ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_group_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.auth_group_permissions (
    id bigint NOT NULL,
    group_id integer NOT NULL,
    permission_id integer NOT NULL
);

ALTER TABLE public.auth_group_permissions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_group_permissions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.auth_permission (
    id integer NOT NULL,
    name character varying(255) NOT NULL,
    content_type_id integer NOT NULL,
    codename character varying(100) NOT NULL
);

ALTER TABLE public.auth_permission ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_permission_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.bids (
    id bigint NOT NULL,
    price_amount numeric(12,2) NOT NULL,
    price_currency character varying(3) NOT NULL,
    message text NOT NULL,
    status character varying(9) NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    worker_id bigint NOT NULL,
    job_id bigint NOT NULL,
    CONSTRAINT bid_price CHECK (((price_amount > (0)::numeric) AND (price_amount < ('10000000000'::bigint)::numeric) AND ((price_currency)::text ~ '^[A-Z]{3}$'::text))),
    CONSTRAINT bid_status CHECK (((status)::text = ANY ((ARRAY['PENDING'::character varying, 'SELECTED'::character varying, 'REJECTED'::character varying, 'WITHDRAWN'::character varying])::text[])))
);

ALTER TABLE public.bids ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.bids_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.catalog_venues (
    id bigint NOT NULL,
    url character varying(500) NOT NULL,
    name character varying(200) NOT NULL,
    city character varying(100) NOT NULL,
    address character varying(300) NOT NULL,
    search_text text NOT NULL
);

ALTER TABLE public.catalog_venues ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.catalog_venues_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_admin_log (
    id integer NOT NULL,
    action_time timestamp with time zone NOT NULL,
    object_id text,
    object_repr character varying(200) NOT NULL,
    action_flag smallint NOT NULL,
    change_message text NOT NULL,
    content_type_id integer,
    user_id bigint NOT NULL,
    CONSTRAINT django_admin_log_action_flag_check CHECK ((action_flag >= 0))
);

ALTER TABLE public.django_admin_log ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_admin_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_celery_beat_clockedschedule (
    id integer NOT NULL,
    clocked_time timestamp with time zone NOT NULL
);

ALTER TABLE public.django_celery_beat_clockedschedule ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_celery_beat_clockedschedule_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_celery_beat_crontabschedule (
    id integer NOT NULL,
    minute character varying(240) NOT NULL,
    hour character varying(96) NOT NULL,
    day_of_week character varying(64) NOT NULL,
    day_of_month character varying(124) NOT NULL,
    month_of_year character varying(64) NOT NULL,
    timezone character varying(63) NOT NULL
);

ALTER TABLE public.django_celery_beat_crontabschedule ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_celery_beat_crontabschedule_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_celery_beat_intervalschedule (
    id integer NOT NULL,
    every integer NOT NULL,
    period character varying(24) NOT NULL
);

ALTER TABLE public.django_celery_beat_intervalschedule ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_celery_beat_intervalschedule_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_celery_beat_periodictask (
    id integer NOT NULL,
    name character varying(200) NOT NULL,
    task character varying(200) NOT NULL,
    args text NOT NULL,
    kwargs text NOT NULL,
    queue character varying(200),
    exchange character varying(200),
    routing_key character varying(200),
    expires timestamp with time zone,
    enabled boolean NOT NULL,
    last_run_at timestamp with time zone,
    total_run_count integer NOT NULL,
    date_changed timestamp with time zone NOT NULL,
    description text NOT NULL,
    crontab_id integer,
    interval_id integer,
    solar_id integer,
    one_off boolean NOT NULL,
    start_time timestamp with time zone,
    priority integer,
    headers text NOT NULL,
    clocked_id integer,
    expire_seconds integer,
    CONSTRAINT django_celery_beat_periodictask_expire_seconds_check CHECK ((expire_seconds >= 0)),
    CONSTRAINT django_celery_beat_periodictask_priority_check CHECK ((priority >= 0)),
    CONSTRAINT django_celery_beat_periodictask_total_run_count_check CHECK ((total_run_count >= 0))
);

ALTER TABLE public.django_celery_beat_periodictask ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_celery_beat_periodictask_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_celery_beat_periodictasks (
    ident smallint NOT NULL,
    last_update timestamp with time zone NOT NULL
);

CREATE TABLE public.django_celery_beat_solarschedule (
    id integer NOT NULL,
    event character varying(24) NOT NULL,
    latitude numeric(9,6) NOT NULL,
    longitude numeric(9,6) NOT NULL
);

ALTER TABLE public.django_celery_beat_solarschedule ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_celery_beat_solarschedule_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_content_type (
    id integer NOT NULL,
    app_label character varying(100) NOT NULL,
    model character varying(100) NOT NULL
);

ALTER TABLE public.django_content_type ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_content_type_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_migrations (
    id bigint NOT NULL,
    app character varying(255) NOT NULL,
    name character varying(255) NOT NULL,
    applied timestamp with time zone NOT NULL
);

ALTER TABLE public.django_migrations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_migrations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_session (
    session_key character varying(40) NOT NULL,
    session_data text NOT NULL,
    expire_date timestamp with time zone NOT NULL
);

CREATE TABLE public.failed_geo_syncs (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    operation character varying(6) NOT NULL,
    latitude double precision,
    longitude double precision,
    retry_count integer DEFAULT 0 NOT NULL,
    last_error character varying(1000) DEFAULT ''::character varying NOT NULL,
    created_at timestamp with time zone DEFAULT statement_timestamp() NOT NULL,
    resolved boolean DEFAULT false NOT NULL,
    resolved_at timestamp with time zone,
    next_attempt_at timestamp with time zone DEFAULT statement_timestamp() NOT NULL,
    redis_was_down boolean DEFAULT false NOT NULL,
    affects_feed boolean DEFAULT true NOT NULL,
    previous_latitude double precision,
    previous_longitude double precision,
    client_ids bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    transaction_id bigint,
    CONSTRAINT failed_geo_syncs_retry_count_check CHECK ((retry_count >= 0))
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='500', autovacuum_vacuum_cost_delay='0', vacuum_index_cleanup='on');

ALTER TABLE public.failed_geo_syncs ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.failed_geo_syncs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.feed_jobs (
    latitude double precision NOT NULL,
    longitude double precision NOT NULL,
    point public.cube NOT NULL,
    strip integer NOT NULL,
    cell integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    skill_ids bigint[] NOT NULL,
    price_amount numeric(12,2) NOT NULL,
    price_currency text NOT NULL COLLATE pg_catalog."C",
    bid_count integer NOT NULL,
    job_id bigint NOT NULL,
    placed_by bigint NOT NULL,
    card text NOT NULL,
    urgency text NOT NULL,
    words text[] NOT NULL
)
WITH (fillfactor='90', autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='1000', autovacuum_vacuum_insert_scale_factor='0.01');

CREATE TABLE public.feed_skills (
    latitude double precision NOT NULL,
    longitude double precision NOT NULL,
    point public.cube NOT NULL,
    strip integer NOT NULL,
    cell integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    skill_ids bigint[] NOT NULL,
    price_amount numeric(12,2) NOT NULL,
    price_currency text NOT NULL COLLATE pg_catalog."C",
    bid_count integer NOT NULL,
    job_id bigint NOT NULL,
    skill_id bigint NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='1000', autovacuum_vacuum_insert_scale_factor='0.01');

CREATE TABLE public.geo_reconciliations (
    id bigint NOT NULL,
    reason character varying(100) NOT NULL,
    started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    open_jobs bigint NOT NULL,
    missing bigint NOT NULL,
    stale bigint NOT NULL,
    moved bigint NOT NULL,
    error character varying(1000) NOT NULL,
    CONSTRAINT geo_reconciliations_missing_check CHECK ((missing >= 0)),
    CONSTRAINT geo_reconciliations_moved_check CHECK ((moved >= 0)),
    CONSTRAINT geo_reconciliations_open_jobs_check CHECK ((open_jobs >= 0)),
    CONSTRAINT geo_reconciliations_stale_check CHECK ((stale >= 0))
);

ALTER TABLE public.geo_reconciliations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.geo_reconciliations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.idempotency_keys (
    id bigint NOT NULL,
    key character varying(255) NOT NULL,
    fingerprint character varying(64) NOT NULL,
    created_at timestamp with time zone NOT NULL,
    user_id bigint NOT NULL,
    job_id bigint
);

ALTER TABLE public.idempotency_keys ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.idempotency_keys_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.imported_places (
    id bigint NOT NULL,
    name character varying(200) NOT NULL,
    city character varying(100) NOT NULL,
    country character varying(100) NOT NULL,
    address character varying(300) NOT NULL,
    latitude double precision,
    longitude double precision,
    place_id character varying(255) NOT NULL,
    search_text text NOT NULL
);

ALTER TABLE public.imported_places ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.imported_places_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.job_events (
    id bigint NOT NULL,
    action character varying(19) NOT NULL,
    party character varying(6) NOT NULL,
    status character varying(31) NOT NULL,
    price_amount numeric(12,2),
    price_currency character varying(3) NOT NULL,
    created_at timestamp with time zone NOT NULL,
    actor_id bigint,
    job_id bigint NOT NULL,
    worker_id bigint
);

ALTER TABLE public.job_events ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.job_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.job_skills (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    skill_id bigint NOT NULL
);

ALTER TABLE public.job_skills ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.job_skills_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE public.jobs ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.link_interests (
    id bigint NOT NULL,
    wanted_version integer NOT NULL,
    request_id character varying(40) NOT NULL,
    lookup_id bigint NOT NULL,
    CONSTRAINT link_interests_wanted_version_check CHECK ((wanted_version >= 0))
);

ALTER TABLE public.link_interests ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.link_interests_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.link_pins (
    id bigint NOT NULL,
    provider character varying(30) NOT NULL,
    place_id character varying(255) NOT NULL,
    url character varying(500) NOT NULL,
    pinned_at timestamp with time zone NOT NULL,
    pinned_by_id bigint
);

ALTER TABLE public.link_pins ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.link_pins_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.link_requests (
    id character varying(40) NOT NULL,
    places jsonb NOT NULL,
    kept boolean NOT NULL,
    lookups_started integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    user_id bigint NOT NULL,
    CONSTRAINT link_requests_lookups_started_check CHECK ((lookups_started >= 0))
);

CREATE TABLE public.lookup_attempts (
    id bigint NOT NULL,
    number smallint NOT NULL,
    started_at timestamp with time zone NOT NULL,
    seconds double precision NOT NULL,
    outcome character varying(30) NOT NULL,
    detail text NOT NULL,
    lookup_id bigint NOT NULL,
    CONSTRAINT lookup_attempts_number_check CHECK ((number >= 0))
);

ALTER TABLE public.lookup_attempts ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.lookup_attempts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.lookups (
    id bigint NOT NULL,
    name character varying(200) NOT NULL,
    city character varying(100) NOT NULL,
    country character varying(100) NOT NULL,
    address character varying(300) NOT NULL,
    latitude double precision,
    longitude double precision,
    key character varying(64) NOT NULL,
    provider character varying(30) NOT NULL,
    place_id character varying(255) NOT NULL,
    official boolean NOT NULL,
    status character varying(10) NOT NULL,
    url character varying(500) NOT NULL,
    source character varying(10) NOT NULL,
    reason text NOT NULL,
    candidates jsonb NOT NULL,
    backend character varying(200) NOT NULL,
    version integer NOT NULL,
    settled_at timestamp with time zone,
    expires_at timestamp with time zone,
    failures integer NOT NULL,
    retry_at timestamp with time zone,
    queued_at timestamp with time zone,
    claim uuid,
    held_until timestamp with time zone,
    starts integer NOT NULL,
    CONSTRAINT lookups_are_queued_until_settled CHECK (((queued_at IS NOT NULL) OR (NOT ((status)::text = 'PENDING'::text)))),
    CONSTRAINT lookups_failures_check CHECK ((failures >= 0)),
    CONSTRAINT lookups_have_a_url_when_found CHECK (((((status)::text = 'FOUND'::text) AND (NOT ((url)::text = ''::text))) OR ((NOT ((status)::text = 'FOUND'::text)) AND ((url)::text = ''::text)))),
    CONSTRAINT lookups_starts_check CHECK ((starts >= 0)),
    CONSTRAINT lookups_version_check CHECK ((version >= 0))
);

ALTER TABLE public.lookups ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.lookups_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.notifications (
    id bigint NOT NULL,
    kind character varying(30) NOT NULL,
    job_id bigint NOT NULL,
    read boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL,
    user_id bigint NOT NULL
);

ALTER TABLE public.notifications ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.notifications_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.rate_counters (
    key character varying(64) NOT NULL,
    used integer NOT NULL,
    resets_at timestamp with time zone NOT NULL
);

CREATE TABLE public.saved_searches (
    id bigint NOT NULL,
    latitude double precision NOT NULL,
    longitude double precision NOT NULL,
    radius double precision NOT NULL,
    skill_ids bigint[] NOT NULL,
    reach public.cube GENERATED ALWAYS AS (public.cube_enlarge(public.cube(ARRAY[(cos(radians((latitude + (360.0)::double precision))) * cos(radians((longitude + (360.0)::double precision)))), (cos(radians((latitude + (360.0)::double precision))) * sin(radians((longitude + (360.0)::double precision)))), sin(radians((latitude + (360.0)::double precision)))]), ((radius + (0.001)::double precision) / (6371.0)::double precision), 3)) STORED,
    created_at timestamp with time zone NOT NULL,
    worker_id bigint NOT NULL,
    CONSTRAINT saved_search_is_on_earth CHECK ((((latitude >= ('-90.0'::numeric)::double precision) AND (latitude <= (90.0)::double precision)) AND ((longitude >= ('-180.0'::numeric)::double precision) AND (longitude <= (180.0)::double precision)) AND ((radius >= (0.0)::double precision) AND (radius <= (500.0)::double precision))))
);

ALTER TABLE public.saved_searches ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.saved_searches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.search_gates (
    backend character varying(200) NOT NULL,
    next_slot_at timestamp with time zone NOT NULL,
    day date NOT NULL,
    searches integer NOT NULL,
    failures integer NOT NULL,
    opened_at timestamp with time zone,
    next_probe_at timestamp with time zone,
    CONSTRAINT search_gates_failures_check CHECK ((failures >= 0)),
    CONSTRAINT search_gates_searches_check CHECK ((searches >= 0))
);

CREATE TABLE public.skills (
    id bigint NOT NULL,
    name character varying(50) NOT NULL,
    CONSTRAINT skill_has_a_name CHECK ((NOT ((name)::text = ''::text)))
);

ALTER TABLE public.skills ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.skills_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.socket_tickets (
    digest character varying(64) NOT NULL,
    token_version integer NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    user_id bigint NOT NULL,
    CONSTRAINT socket_tickets_token_version_check CHECK ((token_version >= 0))
);

CREATE TABLE public.token_blacklist_blacklistedtoken (
    id bigint NOT NULL,
    blacklisted_at timestamp with time zone NOT NULL,
    token_id bigint NOT NULL
);

ALTER TABLE public.token_blacklist_blacklistedtoken ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.token_blacklist_blacklistedtoken_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.token_blacklist_outstandingtoken (
    id bigint NOT NULL,
    token text NOT NULL,
    created_at timestamp with time zone,
    expires_at timestamp with time zone NOT NULL,
    user_id bigint,
    jti character varying(255) NOT NULL
);

ALTER TABLE public.token_blacklist_outstandingtoken ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.token_blacklist_outstandingtoken_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.users (
    id bigint NOT NULL,
    password character varying(128) NOT NULL,
    last_login timestamp with time zone,
    is_superuser boolean NOT NULL,
    email character varying(254) NOT NULL,
    name character varying(100) NOT NULL,
    phone character varying(30) NOT NULL,
    role character varying(6) NOT NULL,
    is_active boolean NOT NULL,
    is_staff boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    deleted_at timestamp with time zone,
    reset_requested_at timestamp with time zone,
    token_version bigint NOT NULL,
    profile_version bigint NOT NULL,
    skills_version bigint NOT NULL,
    location_id bigint,
    CONSTRAINT user_email_is_lower CHECK (((email)::text = lower((email)::text))),
    CONSTRAINT user_has_a_role CHECK (((role)::text = ANY ((ARRAY['CLIENT'::character varying, 'WORKER'::character varying])::text[])))
);

CREATE TABLE public.users_groups (
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    group_id integer NOT NULL
);

ALTER TABLE public.users_groups ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.users_groups_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE public.users ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.users_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.users_user_permissions (
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    permission_id integer NOT NULL
);

ALTER TABLE public.users_user_permissions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.users_user_permissions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.worker_skills (
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    skill_id bigint NOT NULL
);

ALTER TABLE public.worker_skills ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.worker_skills_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

INSERT INTO public.addresses VALUES
	(1, 32.08, 34.78, '2 Sample Street', 'Tel Aviv'),
	(2, 32.09, 34.79, '', 'Tel Aviv'),
	(3, 32.06, 34.77, '', 'Tel Aviv'),
	(4, 32.082, 34.779, '1 Sample Street', 'תל אביב'),
	(5, 32.083, 34.7785, '1 Sample Street', 'תל אביב'),
	(6, 32.083999999999996, 34.778, '1 Sample Street', 'תל אביב'),
	(7, 32.085, 34.7775, '1 Sample Street', 'תל אביב'),
	(8, 32.086, 34.777, '1 Sample Street', 'תל אביב'),
	(9, 32.086999999999996, 34.7765, '1 Sample Street', 'תל אביב'),
	(10, 32.088, 34.776, '1 Sample Street', 'תל אביב'),
	(11, 32.089, 34.7755, '1 Sample Street', 'תל אביב'),
	(12, 32.089999999999996, 34.775, '1 Sample Street', 'תל אביב'),
	(13, 32.091, 34.7745, '1 Sample Street', 'תל אביב'),
	(14, 32.092, 34.774, '1 Sample Street', 'תל אביב'),
	(15, 32.092999999999996, 34.7735, '1 Sample Street', 'תל אביב'),
	(16, 32.094, 34.773, '1 Sample Street', 'תל אביב'),
	(17, 32.095, 34.7725, '1 Sample Street', 'תל אביב'),
	(18, 32.096, 34.772, '1 Sample Street', 'תל אביב'),
	(19, 32.097, 34.7715, '1 Sample Street', 'תל אביב'),
	(20, 32.098, 34.771, '1 Sample Street', 'תל אביב'),
	(21, 32.099, 34.7705, '1 Sample Street', 'תל אביב'),
	(22, 32.1, 34.77, '1 Sample Street', 'תל אביב'),
	(24, 32.102, 34.769, '1 Sample Street', 'תל אביב'),
	(25, 32.103, 34.7685, '1 Sample Street', 'תל אביב'),
	(26, 32.1, 34.8, '', 'תל אביב'),
	(27, 32.105, 34.7675, '1 Sample Street', 'תל אביב'),
	(28, 32.106, 34.767, '1 Sample Street', 'תל אביב');

INSERT INTO public.auth_permission VALUES
	(1, 'Can add rate counter', 1, 'add_ratecounter'),
	(2, 'Can change rate counter', 1, 'change_ratecounter'),
	(3, 'Can delete rate counter', 1, 'delete_ratecounter'),
	(4, 'Can view rate counter', 1, 'view_ratecounter'),
	(5, 'Can add address', 2, 'add_address'),
	(6, 'Can change address', 2, 'change_address'),
	(7, 'Can delete address', 2, 'delete_address'),
	(8, 'Can view address', 2, 'view_address'),
	(9, 'Can add skill', 3, 'add_skill'),
	(10, 'Can change skill', 3, 'change_skill'),
	(11, 'Can delete skill', 3, 'delete_skill'),
	(12, 'Can view skill', 3, 'view_skill'),
	(13, 'Can add user', 4, 'add_user'),
	(14, 'Can change user', 4, 'change_user'),
	(15, 'Can delete user', 4, 'delete_user'),
	(16, 'Can view user', 4, 'view_user'),
	(17, 'Can add ticket', 5, 'add_ticket'),
	(18, 'Can change ticket', 5, 'change_ticket'),
	(19, 'Can delete ticket', 5, 'delete_ticket'),
	(20, 'Can view ticket', 5, 'view_ticket'),
	(21, 'Can add search gate', 6, 'add_searchgate'),
	(22, 'Can change search gate', 6, 'change_searchgate'),
	(23, 'Can delete search gate', 6, 'delete_searchgate'),
	(24, 'Can view search gate', 6, 'view_searchgate'),
	(25, 'Can add catalog venue', 7, 'add_catalogvenue'),
	(26, 'Can change catalog venue', 7, 'change_catalogvenue'),
	(27, 'Can delete catalog venue', 7, 'delete_catalogvenue'),
	(28, 'Can view catalog venue', 7, 'view_catalogvenue'),
	(29, 'Can add imported place', 8, 'add_importedplace'),
	(30, 'Can change imported place', 8, 'change_importedplace'),
	(31, 'Can delete imported place', 8, 'delete_importedplace'),
	(32, 'Can view imported place', 8, 'view_importedplace'),
	(33, 'Can add link request', 9, 'add_linkrequest'),
	(34, 'Can change link request', 9, 'change_linkrequest'),
	(35, 'Can delete link request', 9, 'delete_linkrequest'),
	(36, 'Can view link request', 9, 'view_linkrequest'),
	(37, 'Can add lookup', 10, 'add_lookup'),
	(38, 'Can change lookup', 10, 'change_lookup'),
	(39, 'Can delete lookup', 10, 'delete_lookup'),
	(40, 'Can view lookup', 10, 'view_lookup'),
	(41, 'Can add interest', 11, 'add_interest'),
	(42, 'Can change interest', 11, 'change_interest'),
	(43, 'Can delete interest', 11, 'delete_interest'),
	(44, 'Can view interest', 11, 'view_interest'),
	(45, 'Can add attempt', 12, 'add_attempt'),
	(46, 'Can change attempt', 12, 'change_attempt'),
	(47, 'Can delete attempt', 12, 'delete_attempt'),
	(48, 'Can view attempt', 12, 'view_attempt'),
	(49, 'Can add pin', 13, 'add_pin'),
	(50, 'Can change pin', 13, 'change_pin'),
	(51, 'Can delete pin', 13, 'delete_pin'),
	(52, 'Can view pin', 13, 'view_pin'),
	(53, 'Can add reconciliation', 14, 'add_reconciliation'),
	(54, 'Can change reconciliation', 14, 'change_reconciliation'),
	(55, 'Can delete reconciliation', 14, 'delete_reconciliation'),
	(56, 'Can view reconciliation', 14, 'view_reconciliation'),
	(57, 'Can add failed geo sync', 15, 'add_failedgeosync'),
	(58, 'Can change failed geo sync', 15, 'change_failedgeosync'),
	(59, 'Can delete failed geo sync', 15, 'delete_failedgeosync'),
	(60, 'Can view failed geo sync', 15, 'view_failedgeosync'),
	(61, 'Can add job', 18, 'add_job'),
	(62, 'Can change job', 18, 'change_job'),
	(63, 'Can delete job', 18, 'delete_job'),
	(64, 'Can view job', 18, 'view_job'),
	(65, 'Can add bid', 20, 'add_bid'),
	(66, 'Can change bid', 20, 'change_bid'),
	(67, 'Can delete bid', 20, 'delete_bid'),
	(68, 'Can view bid', 20, 'view_bid'),
	(69, 'Can add job event', 21, 'add_jobevent'),
	(70, 'Can change job event', 21, 'change_jobevent'),
	(71, 'Can delete job event', 21, 'delete_jobevent'),
	(72, 'Can view job event', 21, 'view_jobevent'),
	(73, 'Can add notification', 22, 'add_notification'),
	(74, 'Can change notification', 22, 'change_notification'),
	(75, 'Can delete notification', 22, 'delete_notification'),
	(76, 'Can view notification', 22, 'view_notification'),
	(77, 'Can add saved search', 23, 'add_savedsearch'),
	(78, 'Can change saved search', 23, 'change_savedsearch'),
	(79, 'Can delete saved search', 23, 'delete_savedsearch'),
	(80, 'Can view saved search', 23, 'view_savedsearch'),
	(81, 'Can add log entry', 24, 'add_logentry'),
	(82, 'Can change log entry', 24, 'change_logentry'),
	(83, 'Can delete log entry', 24, 'delete_logentry'),
	(84, 'Can view log entry', 24, 'view_logentry'),
	(85, 'Can add permission', 25, 'add_permission'),
	(86, 'Can change permission', 25, 'change_permission'),
	(87, 'Can delete permission', 25, 'delete_permission'),
	(88, 'Can view permission', 25, 'view_permission'),
	(89, 'Can add group', 26, 'add_group'),
	(90, 'Can change group', 26, 'change_group'),
	(91, 'Can delete group', 26, 'delete_group'),
	(92, 'Can view group', 26, 'view_group'),
	(93, 'Can add content type', 27, 'add_contenttype'),
	(94, 'Can change content type', 27, 'change_contenttype'),
	(95, 'Can delete content type', 27, 'delete_contenttype'),
	(96, 'Can view content type', 27, 'view_contenttype'),
	(97, 'Can add session', 28, 'add_session'),
	(98, 'Can change session', 28, 'change_session'),
	(99, 'Can delete session', 28, 'delete_session'),
	(100, 'Can view session', 28, 'view_session'),
	(101, 'Can add crontab', 29, 'add_crontabschedule'),
	(102, 'Can change crontab', 29, 'change_crontabschedule'),
	(103, 'Can delete crontab', 29, 'delete_crontabschedule'),
	(104, 'Can view crontab', 29, 'view_crontabschedule'),
	(105, 'Can add interval', 30, 'add_intervalschedule'),
	(106, 'Can change interval', 30, 'change_intervalschedule'),
	(107, 'Can delete interval', 30, 'delete_intervalschedule'),
	(108, 'Can view interval', 30, 'view_intervalschedule'),
	(109, 'Can add periodic task', 31, 'add_periodictask'),
	(110, 'Can change periodic task', 31, 'change_periodictask'),
	(111, 'Can delete periodic task', 31, 'delete_periodictask'),
	(112, 'Can view periodic task', 31, 'view_periodictask'),
	(113, 'Can add periodic task track', 32, 'add_periodictasks'),
	(114, 'Can change periodic task track', 32, 'change_periodictasks'),
	(115, 'Can delete periodic task track', 32, 'delete_periodictasks'),
	(116, 'Can view periodic task track', 32, 'view_periodictasks'),
	(117, 'Can add solar event', 33, 'add_solarschedule'),
	(118, 'Can change solar event', 33, 'change_solarschedule'),
	(119, 'Can delete solar event', 33, 'delete_solarschedule'),
	(120, 'Can view solar event', 33, 'view_solarschedule'),
	(121, 'Can add clocked', 34, 'add_clockedschedule'),
	(122, 'Can change clocked', 34, 'change_clockedschedule'),
	(123, 'Can delete clocked', 34, 'delete_clockedschedule'),
	(124, 'Can view clocked', 34, 'view_clockedschedule'),
	(125, 'Can add Blacklisted Token', 35, 'add_blacklistedtoken'),
	(126, 'Can change Blacklisted Token', 35, 'change_blacklistedtoken'),
	(127, 'Can delete Blacklisted Token', 35, 'delete_blacklistedtoken'),
	(128, 'Can view Blacklisted Token', 35, 'view_blacklistedtoken'),
	(129, 'Can add Outstanding Token', 36, 'add_outstandingtoken'),
	(130, 'Can change Outstanding Token', 36, 'change_outstandingtoken'),
	(131, 'Can delete Outstanding Token', 36, 'delete_outstandingtoken'),
	(132, 'Can view Outstanding Token', 36, 'view_outstandingtoken');

INSERT INTO public.bids VALUES
	(1, 90.00, 'ILS', 'Sample offer from worker', 'PENDING', '2026-03-02 09:00:58.07788+00', '2026-03-02 09:00:58.077911+00', 7, 11),
	(2, 85.00, 'ILS', 'Sample offer from rival', 'PENDING', '2026-03-02 09:00:58.29775+00', '2026-03-02 09:00:58.377684+00', 8, 12),
	(3, 90.00, 'ILS', 'Sample offer from worker', 'WITHDRAWN', '2026-03-02 09:00:58.449737+00', '2026-03-02 09:00:58.521754+00', 7, 12),
	(4, 95.00, 'ILS', 'Sample offer from rival', 'PENDING', '2026-03-02 09:00:59.347478+00', '2026-03-02 09:00:59.34751+00', 8, 14),
	(5, 90.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:00:59.425881+00', '2026-03-02 09:00:59.534008+00', 7, 14),
	(7, 90.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:00:59.794133+00', '2026-03-02 09:00:59.891994+00', 7, 15),
	(6, 95.00, 'ILS', 'Sample offer from rival', 'REJECTED', '2026-03-02 09:00:59.719494+00', '2026-03-02 09:00:59.975454+00', 8, 15),
	(9, 90.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:01:00.288194+00', '2026-03-02 09:01:00.385473+00', 7, 16),
	(8, 95.00, 'ILS', 'Sample offer from rival', 'REJECTED', '2026-03-02 09:01:00.208044+00', '2026-03-02 09:01:00.421486+00', 8, 16),
	(11, 90.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:01:00.646088+00', '2026-03-02 09:01:00.691441+00', 7, 17),
	(10, 95.00, 'ILS', 'Sample offer from rival', 'REJECTED', '2026-03-02 09:01:00.609774+00', '2026-03-02 09:01:00.732678+00', 8, 17),
	(12, 95.00, 'ILS', 'Sample offer from rival', 'REJECTED', '2026-03-02 09:01:00.938983+00', '2026-03-02 09:01:01.041662+00', 8, 18),
	(13, 90.00, 'ILS', 'Sample offer from worker', 'REJECTED', '2026-03-02 09:01:00.975597+00', '2026-03-02 09:01:01.11309+00', 7, 18),
	(14, 95.00, 'ILS', 'Sample offer from rival', 'PENDING', '2026-03-02 09:01:01.2452+00', '2026-03-02 09:01:01.245231+00', 8, 19),
	(15, 90.00, 'ILS', 'Sample offer from worker', 'WITHDRAWN', '2026-03-02 09:01:01.302697+00', '2026-03-02 09:01:01.413386+00', 7, 19),
	(16, 95.00, 'ILS', 'Sample offer from rival', 'REJECTED', '2026-03-02 09:01:01.561782+00', '2026-03-02 09:01:01.696026+00', 8, 20),
	(17, 90.00, 'ILS', 'Sample offer from worker', 'WITHDRAWN', '2026-03-02 09:01:01.603554+00', '2026-03-02 09:01:01.751903+00', 7, 20),
	(19, 90.00, 'ILS', 'Sample offer from rival', 'REJECTED', '2026-03-02 09:01:02.255925+00', '2026-03-02 09:01:07.232422+00', 8, 23),
	(20, 90.00, 'ILS', 'Sample offer from worker', 'REJECTED', '2026-03-02 09:01:08.313895+00', '2026-03-02 09:01:08.775821+00', 7, 24),
	(22, 90.00, 'ILS', 'Sample offer from suspended-worker', 'WITHDRAWN', '2026-03-02 09:01:08.637896+00', '2026-03-02 09:01:08.924934+00', 10, 12),
	(21, 90.00, 'ILS', 'Sample offer from worker', 'REJECTED', '2026-03-02 09:01:08.533744+00', '2026-03-02 09:01:09.14817+00', 7, 25),
	(23, 90.00, 'ILS', '', 'WITHDRAWN', '2026-03-02 09:01:08.703089+00', '2026-03-02 09:01:09.43608+00', 11, 12);

INSERT INTO public.catalog_venues VALUES
	(1, 'https://wolt.com/en/isr/tel-aviv/restaurant/olive-oven', 'Olive Oven', 'Tel Aviv', '', 'olive oven tel aviv olive oven l n l n'),
	(2, 'https://wolt.com/en/isr/tel-aviv/restaurant/quince-bakery', 'Quince Bakery', 'Tel Aviv', '', 'quince bakery tel aviv quince bakery knk bkr knk bkr'),
	(3, 'https://wolt.com/en/isr/tel-aviv/restaurant/saffron-noodles', 'Saffron Noodles', 'Tel Aviv', '', 'saffron noodles tel aviv saffron noodles sprn ndls sprn ndls');

INSERT INTO public.django_admin_log VALUES
	(1, '2026-03-02 09:00:58.991564+00', '12', 'Edited by staff', 2, '[{"changed": {"fields": ["Title"]}}]', 18, 1),
	(2, '2026-03-02 09:01:01.920148+00', '21', 'Cancelled by staff', 2, 'Cancelled.', 18, 1),
	(3, '2026-03-02 09:01:07.629643+00', '1', 'pinned', 1, '[{"added": {}}]', 13, 1),
	(4, '2026-03-02 09:01:07.96351+00', '2', 'no-link', 1, '[{"added": {}}]', 13, 1),
	(5, '2026-03-02 09:01:08.853413+00', '3', 'suspended-client@example.com', 2, 'Suspended.', 4, 1),
	(6, '2026-03-02 09:01:08.971698+00', '10', 'suspended-worker@example.com', 2, 'Suspended.', 4, 1),
	(7, '2026-03-02 09:01:09.049794+00', '12', 'reinstated@example.com', 2, 'Suspended.', 4, 1),
	(8, '2026-03-02 09:01:09.11905+00', '12', 'reinstated@example.com', 2, 'Reinstated.', 4, 1),
	(9, '2026-03-02 09:01:10.070318+00', '10', 'Prune idempotency keys: every 3600 seconds', 2, '[{"changed": {"fields": ["Enabled"]}}]', 31, 1),
	(10, '2026-03-02 09:01:11.149808+00', '1', '30 4 * * * (m/h/dM/MY/d) UTC', 2, '[{"changed": {"fields": ["Minute(s)", "Hour(s)"]}}]', 29, 1);

INSERT INTO public.django_celery_beat_crontabschedule VALUES
	(1, '30', '4', '*', '*', '*', 'UTC');

INSERT INTO public.django_celery_beat_intervalschedule VALUES
	(1, 3, 'seconds'),
	(2, 5, 'seconds'),
	(3, 3, 'seconds'),
	(4, 3600, 'seconds'),
	(5, 3, 'seconds'),
	(6, 3600, 'seconds'),
	(7, 30, 'seconds'),
	(8, 3600, 'seconds'),
	(9, 5, 'seconds'),
	(10, 3600, 'seconds');

INSERT INTO public.django_celery_beat_periodictask VALUES
	(4, 'Prune notifications', 'jobs.prune_notifications', '[]', '{}', NULL, NULL, NULL, NULL, true, NULL, 0, '2026-03-02 09:00:09.288184+00', '', NULL, 4, NULL, false, NULL, NULL, '{}', NULL, 7200),
	(6, 'Prune Wolt lookups', 'enrichment.prune', '[]', '{}', NULL, NULL, NULL, NULL, true, NULL, 0, '2026-03-02 09:00:09.328404+00', '', NULL, 6, NULL, false, NULL, NULL, '{}', NULL, 7200),
	(8, 'Prune expired tokens and counters', 'accounts.prune', '[]', '{}', NULL, NULL, NULL, NULL, true, NULL, 0, '2026-03-02 09:00:09.370988+00', '', NULL, 8, NULL, false, NULL, NULL, '{}', NULL, 7200),
	(11, 'Reconcile the geo index', 'jobs.reconcile_geo_index', '[]', '{}', NULL, NULL, NULL, NULL, true, NULL, 0, '2026-03-02 09:00:09.500079+00', '', 1, NULL, NULL, false, NULL, NULL, '{"installed_time_zone": "UTC"}', NULL, NULL),
	(10, 'Prune idempotency keys', 'jobs.prune_idempotency_keys', '[]', '{}', NULL, NULL, NULL, NULL, false, NULL, 0, '2026-03-02 09:01:10.06565+00', '', NULL, 10, NULL, false, NULL, NULL, '{}', NULL, 7200),
	(2, 'Watch the geo index', 'jobs.watch_geo_index', '[]', '{}', NULL, NULL, NULL, NULL, true, '2026-03-02 09:01:07.245709+00', 8, '2026-03-02 09:01:11.185699+00', '', NULL, 2, NULL, false, NULL, NULL, '{}', NULL, 30),
	(3, 'Announce new jobs', 'jobs.announce_jobs', '[]', '{}', NULL, NULL, NULL, NULL, true, '2026-03-02 09:01:08.281469+00', 13, '2026-03-02 09:01:11.201808+00', '', NULL, 3, NULL, false, NULL, NULL, '{}', NULL, 30),
	(1, 'Retry failed geo syncs', 'jobs.retry_geo_syncs', '[]', '{}', NULL, NULL, NULL, NULL, true, '2026-03-02 09:01:08.1699+00', 13, '2026-03-02 09:01:11.220849+00', '', NULL, 1, NULL, false, NULL, NULL, '{}', NULL, 30),
	(5, 'Sweep Wolt lookups', 'enrichment.sweep', '[]', '{}', NULL, NULL, NULL, NULL, true, '2026-03-02 09:01:08.31037+00', 13, '2026-03-02 09:01:11.233707+00', '', NULL, 5, NULL, false, NULL, NULL, '{}', NULL, 30),
	(9, 'Expire jobs and handshakes', 'jobs.sweep_deadlines', '[]', '{}', NULL, NULL, NULL, NULL, true, '2026-03-02 09:01:07.306203+00', 8, '2026-03-02 09:01:11.245397+00', '', NULL, 9, NULL, false, NULL, NULL, '{}', NULL, 30),
	(7, 'Send password reset mail', 'accounts.send_password_resets', '[]', '{}', NULL, NULL, NULL, NULL, true, '2026-03-02 09:01:09.353914+00', 2, '2026-03-02 09:01:11.265694+00', '', NULL, 7, NULL, false, NULL, NULL, '{}', NULL, 60);

INSERT INTO public.django_celery_beat_periodictasks VALUES
	(1, '2026-03-02 09:01:11.134588+00');

INSERT INTO public.django_content_type VALUES
	(1, 'core', 'ratecounter'),
	(2, 'accounts', 'address'),
	(3, 'accounts', 'skill'),
	(4, 'accounts', 'user'),
	(5, 'sockets', 'ticket'),
	(6, 'enrichment', 'searchgate'),
	(7, 'enrichment', 'catalogvenue'),
	(8, 'enrichment', 'importedplace'),
	(9, 'enrichment', 'linkrequest'),
	(10, 'enrichment', 'lookup'),
	(11, 'enrichment', 'interest'),
	(12, 'enrichment', 'attempt'),
	(13, 'enrichment', 'pin'),
	(14, 'jobs', 'reconciliation'),
	(15, 'jobs', 'failedgeosync'),
	(16, 'jobs', 'feedjob'),
	(17, 'jobs', 'feedskill'),
	(18, 'jobs', 'job'),
	(19, 'jobs', 'idempotencykey'),
	(20, 'jobs', 'bid'),
	(21, 'jobs', 'jobevent'),
	(22, 'jobs', 'notification'),
	(23, 'jobs', 'savedsearch'),
	(24, 'admin', 'logentry'),
	(25, 'auth', 'permission'),
	(26, 'auth', 'group'),
	(27, 'contenttypes', 'contenttype'),
	(28, 'sessions', 'session'),
	(29, 'django_celery_beat', 'crontabschedule'),
	(30, 'django_celery_beat', 'intervalschedule'),
	(31, 'django_celery_beat', 'periodictask'),
	(32, 'django_celery_beat', 'periodictasks'),
	(33, 'django_celery_beat', 'solarschedule'),
	(34, 'django_celery_beat', 'clockedschedule'),
	(35, 'token_blacklist', 'blacklistedtoken'),
	(36, 'token_blacklist', 'outstandingtoken');

INSERT INTO public.django_migrations VALUES
	(1, 'contenttypes', '0001_initial', '2026-03-02 09:00:03.219855+00'),
	(2, 'contenttypes', '0002_remove_content_type_name', '2026-03-02 09:00:03.244231+00'),
	(3, 'auth', '0001_initial', '2026-03-02 09:00:03.564404+00'),
	(4, 'auth', '0002_alter_permission_name_max_length', '2026-03-02 09:00:03.58023+00'),
	(5, 'auth', '0003_alter_user_email_max_length', '2026-03-02 09:00:03.59379+00'),
	(6, 'auth', '0004_alter_user_username_opts', '2026-03-02 09:00:03.606563+00'),
	(7, 'auth', '0005_alter_user_last_login_null', '2026-03-02 09:00:03.622213+00'),
	(8, 'auth', '0006_require_contenttypes_0002', '2026-03-02 09:00:03.631185+00'),
	(9, 'auth', '0007_alter_validators_add_error_messages', '2026-03-02 09:00:03.639102+00'),
	(10, 'auth', '0008_alter_user_username_max_length', '2026-03-02 09:00:03.664633+00'),
	(11, 'auth', '0009_alter_user_last_name_max_length', '2026-03-02 09:00:03.671229+00'),
	(12, 'auth', '0010_alter_group_name_max_length', '2026-03-02 09:00:03.691769+00'),
	(13, 'auth', '0011_update_proxy_permissions', '2026-03-02 09:00:03.701152+00'),
	(14, 'auth', '0012_alter_user_first_name_max_length', '2026-03-02 09:00:03.710187+00'),
	(15, 'accounts', '0001_initial', '2026-03-02 09:00:03.82709+00'),
	(16, 'accounts', '0002_versions', '2026-03-02 09:00:03.835669+00'),
	(17, 'admin', '0001_initial', '2026-03-02 09:00:03.872639+00'),
	(18, 'admin', '0002_logentry_remove_auto_add', '2026-03-02 09:00:03.904553+00'),
	(19, 'admin', '0003_logentry_add_action_flag_choices', '2026-03-02 09:00:03.946268+00'),
	(20, 'core', '0001_initial', '2026-03-02 09:00:03.959827+00'),
	(21, 'django_celery_beat', '0001_initial', '2026-03-02 09:00:04.005123+00'),
	(22, 'django_celery_beat', '0002_auto_20161118_0346', '2026-03-02 09:00:04.025367+00'),
	(23, 'django_celery_beat', '0003_auto_20161209_0049', '2026-03-02 09:00:04.047744+00'),
	(24, 'django_celery_beat', '0004_auto_20170221_0000', '2026-03-02 09:00:04.060068+00'),
	(25, 'django_celery_beat', '0005_add_solarschedule_events_choices', '2026-03-02 09:00:04.066434+00'),
	(26, 'django_celery_beat', '0006_auto_20180322_0932', '2026-03-02 09:00:04.193755+00'),
	(27, 'django_celery_beat', '0007_auto_20180521_0826', '2026-03-02 09:00:04.264146+00'),
	(28, 'django_celery_beat', '0008_auto_20180914_1922', '2026-03-02 09:00:04.386448+00'),
	(29, 'django_celery_beat', '0006_auto_20180210_1226', '2026-03-02 09:00:04.468167+00'),
	(30, 'django_celery_beat', '0006_periodictask_priority', '2026-03-02 09:00:04.500566+00'),
	(31, 'django_celery_beat', '0009_periodictask_headers', '2026-03-02 09:00:04.536715+00'),
	(32, 'django_celery_beat', '0010_auto_20190429_0326', '2026-03-02 09:00:05.313738+00'),
	(33, 'django_celery_beat', '0011_auto_20190508_0153', '2026-03-02 09:00:05.368781+00'),
	(34, 'django_celery_beat', '0012_periodictask_expire_seconds', '2026-03-02 09:00:05.416403+00'),
	(35, 'django_celery_beat', '0013_auto_20200609_0727', '2026-03-02 09:00:05.448033+00'),
	(36, 'django_celery_beat', '0014_remove_clockedschedule_enabled', '2026-03-02 09:00:05.468124+00'),
	(37, 'django_celery_beat', '0015_edit_solarschedule_events_choices', '2026-03-02 09:00:05.475164+00'),
	(38, 'django_celery_beat', '0016_alter_crontabschedule_timezone', '2026-03-02 09:00:05.519373+00'),
	(39, 'django_celery_beat', '0017_alter_crontabschedule_month_of_year', '2026-03-02 09:00:05.551892+00'),
	(40, 'django_celery_beat', '0018_improve_crontab_helptext', '2026-03-02 09:00:05.580164+00'),
	(41, 'django_celery_beat', '0019_alter_periodictasks_options', '2026-03-02 09:00:05.582557+00'),
	(42, 'enrichment', '0001_initial', '2026-03-02 09:00:05.968218+00'),
	(43, 'jobs', '0001_initial', '2026-03-02 09:00:07.886661+00'),
	(44, 'jobs', '0002_feed', '2026-03-02 09:00:07.905665+00'),
	(45, 'sessions', '0001_initial', '2026-03-02 09:00:07.911927+00'),
	(46, 'sockets', '0001_initial', '2026-03-02 09:00:08.004452+00'),
	(47, 'token_blacklist', '0001_initial', '2026-03-02 09:00:08.211775+00'),
	(48, 'token_blacklist', '0002_outstandingtoken_jti_hex', '2026-03-02 09:00:08.307601+00'),
	(49, 'token_blacklist', '0003_auto_20171017_2007', '2026-03-02 09:00:08.447114+00'),
	(50, 'token_blacklist', '0004_auto_20171017_2013', '2026-03-02 09:00:08.494698+00'),
	(51, 'token_blacklist', '0005_remove_outstandingtoken_jti', '2026-03-02 09:00:08.536589+00'),
	(52, 'token_blacklist', '0006_auto_20171017_2113', '2026-03-02 09:00:08.578852+00'),
	(53, 'token_blacklist', '0007_auto_20171017_2214', '2026-03-02 09:00:08.689017+00'),
	(54, 'token_blacklist', '0008_migrate_to_bigautofield', '2026-03-02 09:00:08.790829+00'),
	(55, 'token_blacklist', '0010_fix_migrate_to_bigautofield', '2026-03-02 09:00:08.848108+00'),
	(56, 'token_blacklist', '0011_linearizes_history', '2026-03-02 09:00:08.852935+00'),
	(57, 'token_blacklist', '0012_alter_outstandingtoken_user', '2026-03-02 09:00:08.893492+00'),
	(58, 'token_blacklist', '0013_alter_blacklistedtoken_options_and_more', '2026-03-02 09:00:08.924304+00');

INSERT INTO public.django_session VALUES
	('kbz24kxrxgbmp2h06nhsfp2cgzm15wvd', '.eJxVjMsOwiAQRf-FtSE8SmVcuvcbyMAMUjWQlHZl_HfbpAvd3nPOfYuA61LC2nkOE4mL0OL0u0VMT647oAfWe5Op1WWeotwVedAub434dT3cv4OCvWy1tyYjsMtgVaZoVdJeAQFqhEFbGJkYnR1SHiN6o13MDDZvApmzQxSfL-8pOJg:1vwz8j:GNaR3Rn3LSzNTWIMzyQChi7Tdw1EQd-afBU7O5MjTg8', '2026-03-16 09:00:33.670361+00');

INSERT INTO public.failed_geo_syncs VALUES
	(142, 27, 'ADD', 32.106, 34.767, 0, 'ConnectionError: Error 2 connecting to no-redis.sock. No such file or directory.', '2026-03-02 09:01:26.395053+00', false, NULL, '2026-03-02 09:01:41.492325+00', true, true, NULL, NULL, '{2}', 1190);

INSERT INTO public.feed_jobs VALUES
	(32.09, 34.79, '(0.6957740229648225, 0.48339547025309076, 0.531250720758231)', 6104, 4394147, '2026-03-02 09:00:55.626+00', '{3,8}', 120.50, 'ILS', 0, 1, 919, '{"id":1,"title":"Imported: paint a wall","status":"OPEN_FOR_BIDS","urgency":"NORMAL","price":{"amount":"120.50","currency":"ILS"},"skills":[{"id":3,"name":"plumbing"},{"id":8,"name":"painting"}],"location":{"latitude":32.09,"longitude":34.79,"city":"Tel Aviv"},"bidCount":0,"popularityScore":0,"createdAt":"2026-03-02T09:00:55.626Z"}', 'NORMAL', '{imported,wall,a,paint}'),
	(32.06, 34.77, '(0.6961711177977021, 0.48331113495867994, 0.5308070473997597)', 6103, 4394147, '2026-03-02 09:00:55.626+00', '{7}', 99.00, 'EUR', 0, 2, 919, '{"id":2,"title":"Imported: работа в саду","status":"OPEN_FOR_BIDS","urgency":"NORMAL","price":{"amount":"99.00","currency":"EUR"},"skills":[{"id":7,"name":"gardening"}],"location":{"latitude":32.06,"longitude":34.77,"city":"Tel Aviv"},"bidCount":0,"popularityScore":0,"createdAt":"2026-03-02T09:00:55.626Z"}', 'NORMAL', '{работа,imported,в,саду}'),
	(32.082, 34.779, '(0.6959277341895967, 0.48330418887230175, 0.5311324220985011)', 6104, 4394147, '2026-03-02 09:00:57.217+00', '{5}', 120.00, 'ILS', 0, 3, 921, '{"id":3,"title":"Wanted: ΚΗΠΟΥΡΟΣ","status":"OPEN_FOR_BIDS","urgency":"NORMAL","price":{"amount":"120.00","currency":"ILS"},"skills":[{"id":5,"name":"κηπουροσ"}],"location":{"latitude":32.082,"longitude":34.779,"city":"תל אביב"},"bidCount":0,"popularityScore":0,"createdAt":"2026-03-02T09:00:57.217Z"}', 'NORMAL', '{κηπουροσ,sample,lines,b,with,wanted,two,and,quotes,markup}'),
	(32.083, 34.7785, '(0.6959243376360905, 0.4832928280016851, 0.5311472099972873)', 6104, 4394147, '2026-03-02 09:00:57.392+00', '{4}', 130.00, 'ILS', 0, 4, 924, '{"id":4,"title":"Wanted: Straße","status":"OPEN_FOR_BIDS","urgency":"NORMAL","price":{"amount":"130.00","currency":"ILS"},"skills":[{"id":4,"name":"strasse"}],"location":{"latitude":32.083,"longitude":34.7785,"city":"תל אביב"},"bidCount":0,"popularityScore":0,"createdAt":"2026-03-02T09:00:57.392Z"}', 'NORMAL', '{straße,sample,lines,b,with,wanted,two,and,quotes,markup}'),
	(32.083999999999996, 34.778, '(0.6959209407253062, 0.48328146707993797, 0.5311619977342767)', 6104, 4394147, '2026-03-02 09:00:57.47+00', '{2}', 140.00, 'ILS', 0, 5, 928, '{"id":5,"title":"Wanted: İnşaat","status":"OPEN_FOR_BIDS","urgency":"NORMAL","price":{"amount":"140.00","currency":"ILS"},"skills":[{"id":2,"name":"i̇nşaat"}],"location":{"latitude":32.083999999999996,"longitude":34.778,"city":"תל אביב"},"bidCount":0,"popularityScore":0,"createdAt":"2026-03-02T09:00:57.470Z"}', 'NORMAL', '{sample,lines,b,with,wanted,two,and,quotes,inşaat,markup}'),
	(32.085, 34.7775, '(0.6959175434572434, 0.4832701061070693, 0.5311767853094651)', 6104, 4394147, '2026-03-02 09:00:57.569+00', '{1}', 150.00, 'ILS', 0, 6, 933, '{"id":6,"title":"Wanted: inşaat","status":"OPEN_FOR_BIDS","urgency":"NORMAL","price":{"amount":"150.00","currency":"ILS"},"skills":[{"id":1,"name":"inşaat"}],"location":{"latitude":32.085,"longitude":34.7775,"city":"תל אביב"},"bidCount":0,"popularityScore":0,"createdAt":"2026-03-02T09:00:57.569Z"}', 'NORMAL', '{sample,lines,b,with,wanted,two,and,quotes,inşaat,markup}'),
	(32.086, 34.777, '(0.6959141458319028, 0.48325874508308786, 0.5311915727228477)', 6104, 4394147, '2026-03-02 09:00:57.63+00', '{6}', 160.00, 'ILS', 0, 7, 937, '{"id":7,"title":"Wanted: ניקיון","status":"OPEN_FOR_BIDS","urgency":"NORMAL","price":{"amount":"160.00","currency":"ILS"},"skills":[{"id":6,"name":"ניקיון"}],"location":{"latitude":32.086,"longitude":34.777,"city":"תל אביב"},"bidCount":0,"popularityScore":0,"createdAt":"2026-03-02T09:00:57.630Z"}', 'NORMAL', '{sample,lines,b,with,ניקיון,wanted,two,and,quotes,markup}'),
	(32.086999999999996, 34.7765, '(0.6959107478492835, 0.48324738400800255, 0.53120635997442)', 6104, 4394147, '2026-03-02 09:00:57.682+00', '{3}', 12.00, 'KWD', 0, 8, 941, '{"id":8,"title":"Dinars","status":"OPEN_FOR_BIDS","urgency":"SUPER_URGENT","price":{"amount":"12.00","currency":"KWD"},"skills":[{"id":3,"name":"plumbing"}],"location":{"latitude":32.086999999999996,"longitude":34.7765,"city":"תל אביב"},"bidCount":0,"popularityScore":0,"createdAt":"2026-03-02T09:00:57.682Z"}', 'SUPER_URGENT', '{sample,lines,dinars,b,with,two,and,quotes,markup}'),
	(32.088, 34.776, '(0.6959073495093858, 0.4832360228818221, 0.5312211470641777)', 6104, 4394147, '2026-03-02 09:00:57.722+00', '{3}', 5000.00, 'JPY', 0, 9, 945, '{"id":9,"title":"Yen","status":"OPEN_FOR_BIDS","urgency":"NORMAL","price":{"amount":"5000.00","currency":"JPY"},"skills":[{"id":3,"name":"plumbing"}],"location":{"latitude":32.088,"longitude":34.776,"city":"תל אביב"},"bidCount":0,"popularityScore":0,"createdAt":"2026-03-02T09:00:57.722Z"}', 'NORMAL', '{sample,lines,b,with,yen,two,and,quotes,markup}'),
	(32.089, 34.7755, '(0.6959039508122095, 0.48322466170455536, 0.5312359339921161)', 6104, 4394147, '2026-03-02 09:00:57.766+00', '{3}', 120.00, 'ILS', 0, 10, 948, '{"id":10,"title":"At a place","status":"OPEN_FOR_BIDS","urgency":"URGENT","price":{"amount":"120.00","currency":"ILS"},"skills":[{"id":3,"name":"plumbing"}],"location":{"latitude":32.089,"longitude":34.7755,"city":"תל אביב"},"bidCount":0,"popularityScore":0,"createdAt":"2026-03-02T09:00:57.766Z"}', 'URGENT', '{sample,a,lines,b,with,two,at,and,quotes,markup,place}'),
	(32.092258, 34.777004, '(0.6958664530746088, 0.4832256981458521, 0.5312841086808612)', 6104, 4394147, '2026-03-02 09:00:57.937+00', '{3}', 130.00, 'ILS', 1, 11, 957, '{"id":11,"title":"Hidden","status":"OPEN_FOR_BIDS","urgency":"NORMAL","price":{"amount":"130.00","currency":"ILS"},"skills":[{"id":3,"name":"plumbing"}],"location":{"latitude":32.092258,"longitude":34.777004,"city":"תל אביב"},"bidCount":1,"popularityScore":3,"createdAt":"2026-03-02T09:00:57.937Z"}', 'NORMAL', '{sample,lines,b,with,two,and,hidden,quotes,markup}'),
	(32.091, 34.7745, '(0.6958971523460203, 0.4832019391967986, 0.5312655073625174)', 6104, 4394147, '2026-03-02 09:00:58.162+00', '{3}', 300.00, 'ILS', 1, 12, 966, '{"id":12,"title":"Edited by staff","status":"OPEN_FOR_BIDS","urgency":"NORMAL","price":{"amount":"300.00","currency":"ILS"},"skills":[{"id":3,"name":"plumbing"}],"location":{"latitude":32.091,"longitude":34.7745,"city":"תל אביב"},"bidCount":1,"popularityScore":3,"createdAt":"2026-03-02T09:00:58.162Z"}', 'NORMAL', '{sample,lines,b,with,two,edited,and,staff,quotes,by,markup}'),
	(32.092, 34.774, '(0.6958937525770074, 0.48319057786632624, 0.5312802938049712)', 6104, 4394147, '2026-03-02 09:00:59.031+00', '{3}', 150.00, 'ILS', 0, 13, 982, '{"id":13,"title":"Posted with a key","status":"OPEN_FOR_BIDS","urgency":"NORMAL","price":{"amount":"150.00","currency":"ILS"},"skills":[{"id":3,"name":"plumbing"}],"location":{"latitude":32.092,"longitude":34.774,"city":"תל אביב"},"bidCount":0,"popularityScore":0,"createdAt":"2026-03-02T09:00:59.031Z"}', 'NORMAL', '{sample,a,lines,b,with,two,key,and,quotes,posted,markup}'),
	(32.098, 34.771, '(0.6958733464600648, 0.4831224088117316, 0.5313690090609544)', 6104, 4394147, '2026-03-02 09:01:01.18+00', '{3}', 140.00, 'ILS', 1, 19, 1065, '{"id":19,"title":"Declined","status":"OPEN_FOR_BIDS","urgency":"NORMAL","price":{"amount":"140.00","currency":"ILS"},"skills":[{"id":3,"name":"plumbing"}],"location":{"latitude":32.098,"longitude":34.771,"city":"תל אביב"},"bidCount":1,"popularityScore":3,"createdAt":"2026-03-02T09:01:01.180Z"}', 'NORMAL', '{sample,lines,b,with,two,and,declined,quotes,markup}'),
	(32.099, 34.7705, '(0.6958699441900958, 0.48311104712408814, 0.531383794370453)', 6104, 4394147, '2026-03-02 09:01:01.486+00', '{3}', 150.00, 'ILS', 0, 20, 1081, '{"id":20,"title":"Left","status":"OPEN_FOR_BIDS","urgency":"NORMAL","price":{"amount":"150.00","currency":"ILS"},"skills":[{"id":3,"name":"plumbing"}],"location":{"latitude":32.099,"longitude":34.7705,"city":"תל אביב"},"bidCount":0,"popularityScore":0,"createdAt":"2026-03-02T09:01:01.486Z"}', 'NORMAL', '{left,sample,lines,b,with,two,and,quotes,markup}'),
	(32.105, 34.7675, '(0.6958495230674007, 0.48304287592776585, 0.5314725028280429)', 6105, 4397747, '2026-03-02 09:01:23.748+00', '{3}', 140.00, 'ILS', 0, 26, 1188, '{"id":26,"title":"Unannounced","status":"OPEN_FOR_BIDS","urgency":"NORMAL","price":{"amount":"140.00","currency":"ILS"},"skills":[{"id":3,"name":"plumbing"}],"location":{"latitude":32.105,"longitude":34.7675,"city":"תל אביב"},"bidCount":0,"popularityScore":0,"createdAt":"2026-03-02T09:01:23.748Z"}', 'NORMAL', '{unannounced,sample,lines,b,with,two,and,quotes,markup}'),
	(32.106, 34.767, '(0.69584611829647, 0.48303151388338417, 0.5314872870043656)', 6105, 4397747, '2026-03-02 09:01:25.222+00', '{3}', 150.00, 'ILS', 0, 27, 1190, '{"id":27,"title":"Unsynced","status":"OPEN_FOR_BIDS","urgency":"NORMAL","price":{"amount":"150.00","currency":"ILS"},"skills":[{"id":3,"name":"plumbing"}],"location":{"latitude":32.106,"longitude":34.767,"city":"תל אביב"},"bidCount":0,"popularityScore":0,"createdAt":"2026-03-02T09:01:25.222Z"}', 'NORMAL', '{sample,unsynced,lines,b,with,two,and,quotes,markup}');

INSERT INTO public.feed_skills VALUES
	(32.09, 34.79, '(0.6957740229648225, 0.48339547025309076, 0.531250720758231)', 6104, 4394147, '2026-03-02 09:00:55.626+00', '{3,8}', 120.50, 'ILS', 0, 1, 3),
	(32.09, 34.79, '(0.6957740229648225, 0.48339547025309076, 0.531250720758231)', 6104, 4394147, '2026-03-02 09:00:55.626+00', '{3,8}', 120.50, 'ILS', 0, 1, 8),
	(32.06, 34.77, '(0.6961711177977021, 0.48331113495867994, 0.5308070473997597)', 6103, 4394147, '2026-03-02 09:00:55.626+00', '{7}', 99.00, 'EUR', 0, 2, 7),
	(32.082, 34.779, '(0.6959277341895967, 0.48330418887230175, 0.5311324220985011)', 6104, 4394147, '2026-03-02 09:00:57.217+00', '{5}', 120.00, 'ILS', 0, 3, 5),
	(32.083, 34.7785, '(0.6959243376360905, 0.4832928280016851, 0.5311472099972873)', 6104, 4394147, '2026-03-02 09:00:57.392+00', '{4}', 130.00, 'ILS', 0, 4, 4),
	(32.083999999999996, 34.778, '(0.6959209407253062, 0.48328146707993797, 0.5311619977342767)', 6104, 4394147, '2026-03-02 09:00:57.47+00', '{2}', 140.00, 'ILS', 0, 5, 2),
	(32.085, 34.7775, '(0.6959175434572434, 0.4832701061070693, 0.5311767853094651)', 6104, 4394147, '2026-03-02 09:00:57.569+00', '{1}', 150.00, 'ILS', 0, 6, 1),
	(32.086, 34.777, '(0.6959141458319028, 0.48325874508308786, 0.5311915727228477)', 6104, 4394147, '2026-03-02 09:00:57.63+00', '{6}', 160.00, 'ILS', 0, 7, 6),
	(32.086999999999996, 34.7765, '(0.6959107478492835, 0.48324738400800255, 0.53120635997442)', 6104, 4394147, '2026-03-02 09:00:57.682+00', '{3}', 12.00, 'KWD', 0, 8, 3),
	(32.088, 34.776, '(0.6959073495093858, 0.4832360228818221, 0.5312211470641777)', 6104, 4394147, '2026-03-02 09:00:57.722+00', '{3}', 5000.00, 'JPY', 0, 9, 3),
	(32.089, 34.7755, '(0.6959039508122095, 0.48322466170455536, 0.5312359339921161)', 6104, 4394147, '2026-03-02 09:00:57.766+00', '{3}', 120.00, 'ILS', 0, 10, 3),
	(32.092258, 34.777004, '(0.6958664530746088, 0.4832256981458521, 0.5312841086808612)', 6104, 4394147, '2026-03-02 09:00:57.937+00', '{3}', 130.00, 'ILS', 1, 11, 3),
	(32.092, 34.774, '(0.6958937525770074, 0.48319057786632624, 0.5312802938049712)', 6104, 4394147, '2026-03-02 09:00:59.031+00', '{3}', 150.00, 'ILS', 0, 13, 3),
	(32.098, 34.771, '(0.6958733464600648, 0.4831224088117316, 0.5313690090609544)', 6104, 4394147, '2026-03-02 09:01:01.18+00', '{3}', 140.00, 'ILS', 1, 19, 3),
	(32.099, 34.7705, '(0.6958699441900958, 0.48311104712408814, 0.531383794370453)', 6104, 4394147, '2026-03-02 09:01:01.486+00', '{3}', 150.00, 'ILS', 0, 20, 3),
	(32.091, 34.7745, '(0.6958971523460203, 0.4832019391967986, 0.5312655073625174)', 6104, 4394147, '2026-03-02 09:00:58.162+00', '{3}', 300.00, 'ILS', 1, 12, 3),
	(32.105, 34.7675, '(0.6958495230674007, 0.48304287592776585, 0.5314725028280429)', 6105, 4397747, '2026-03-02 09:01:23.748+00', '{3}', 140.00, 'ILS', 0, 26, 3),
	(32.106, 34.767, '(0.69584611829647, 0.48303151388338417, 0.5314872870043656)', 6105, 4397747, '2026-03-02 09:01:25.222+00', '{3}', 150.00, 'ILS', 0, 27, 3);

INSERT INTO public.geo_reconciliations VALUES
	(1, 'Start-up', '2026-03-02 09:00:26.280807+00', '2026-03-02 09:00:26.295134+00', 0, 0, 0, 0, '');

INSERT INTO public.idempotency_keys VALUES
	(1, 'sample-key', '14647f074ee2ff2ad6d2c1493d813bfcb85ede9995ab9d002bb1ae5b7b0700e6', '2026-03-02 09:00:59.018968+00', 2, 13);

INSERT INTO public.imported_places VALUES
	(1, 'Olive Oven', 'Tel Aviv', '', '3 Sample Street', 32.07, 34.77, 'olive', 'olive oven tel aviv'),
	(2, 'Unlisted Kiosk', 'Tel Aviv', '', '', NULL, NULL, 'nowhere', 'unlisted kiosk tel aviv'),
	(3, 'Pinned Diner', 'Tel Aviv', '', '', NULL, NULL, 'pinned', 'pinned diner tel aviv');

INSERT INTO public.job_events VALUES
	(1, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 120.50, 'ILS', '2026-03-02 09:00:55.626+00', 2, 1, NULL),
	(2, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 99.00, 'EUR', '2026-03-02 09:00:55.626+00', 2, 2, NULL),
	(3, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 120.00, 'ILS', '2026-03-02 09:00:57.261051+00', 2, 3, NULL),
	(4, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 130.00, 'ILS', '2026-03-02 09:00:57.40498+00', 2, 4, NULL),
	(5, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 140.00, 'ILS', '2026-03-02 09:00:57.489927+00', 2, 5, NULL),
	(6, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 150.00, 'ILS', '2026-03-02 09:00:57.582076+00', 2, 6, NULL),
	(7, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 160.00, 'ILS', '2026-03-02 09:00:57.642892+00', 2, 7, NULL),
	(8, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 12.00, 'KWD', '2026-03-02 09:00:57.688538+00', 2, 8, NULL),
	(9, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 5000.00, 'JPY', '2026-03-02 09:00:57.731721+00', 2, 9, NULL),
	(10, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 120.00, 'ILS', '2026-03-02 09:00:57.85138+00', 2, 10, NULL),
	(11, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 130.00, 'ILS', '2026-03-02 09:00:57.999639+00', 2, 11, NULL),
	(12, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:58.091965+00', 7, 11, 7),
	(13, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 140.00, 'ILS', '2026-03-02 09:00:58.190003+00', 2, 12, NULL),
	(14, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:58.300506+00', 8, 12, 8),
	(15, 'BID_UPDATED', 'WORKER', 'OPEN_FOR_BIDS', 85.00, 'ILS', '2026-03-02 09:00:58.385885+00', 8, 12, 8),
	(16, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:58.452189+00', 7, 12, 7),
	(17, 'BID_WITHDRAWN', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:58.525383+00', 7, 12, 7),
	(18, 'EDITED', 'CLIENT', 'OPEN_FOR_BIDS', 300.00, 'ILS', '2026-03-02 09:00:58.596438+00', 2, 12, NULL),
	(19, 'EDITED', 'STAFF', 'OPEN_FOR_BIDS', 300.00, 'ILS', '2026-03-02 09:00:58.990002+00', 1, 12, NULL),
	(20, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 150.00, 'ILS', '2026-03-02 09:00:59.067563+00', 2, 13, NULL),
	(21, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 160.00, 'ILS', '2026-03-02 09:00:59.206524+00', 2, 14, NULL),
	(22, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 95.00, 'ILS', '2026-03-02 09:00:59.357912+00', 8, 14, 8),
	(23, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:59.432897+00', 7, 14, 7),
	(24, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 90.00, 'ILS', '2026-03-02 09:00:59.542013+00', 2, 14, 7),
	(25, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 100.00, 'ILS', '2026-03-02 09:00:59.627742+00', 2, 15, NULL),
	(26, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 95.00, 'ILS', '2026-03-02 09:00:59.725703+00', 8, 15, 8),
	(27, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:59.800724+00', 7, 15, 7),
	(28, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 90.00, 'ILS', '2026-03-02 09:00:59.905999+00', 2, 15, 7),
	(29, 'CONFIRMED', 'WORKER', 'READY_TO_START', 90.00, 'ILS', '2026-03-02 09:00:59.997816+00', 7, 15, 7),
	(30, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 110.00, 'ILS', '2026-03-02 09:01:00.132963+00', 2, 16, NULL),
	(31, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 95.00, 'ILS', '2026-03-02 09:01:00.21387+00', 8, 16, 8),
	(32, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:01:00.291226+00', 7, 16, 7),
	(33, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 90.00, 'ILS', '2026-03-02 09:01:00.389281+00', 2, 16, 7),
	(34, 'CONFIRMED', 'WORKER', 'READY_TO_START', 90.00, 'ILS', '2026-03-02 09:01:00.436371+00', 7, 16, 7),
	(35, 'STARTED', 'WORKER', 'IN_PROGRESS', 90.00, 'ILS', '2026-03-02 09:01:00.502647+00', 7, 16, 7),
	(36, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 120.00, 'ILS', '2026-03-02 09:01:00.567371+00', 2, 17, NULL),
	(37, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 95.00, 'ILS', '2026-03-02 09:01:00.61327+00', 8, 17, 8),
	(38, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:01:00.654018+00', 7, 17, 7),
	(39, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 90.00, 'ILS', '2026-03-02 09:01:00.699848+00', 2, 17, 7),
	(40, 'CONFIRMED', 'WORKER', 'READY_TO_START', 90.00, 'ILS', '2026-03-02 09:01:00.743853+00', 7, 17, 7),
	(41, 'STARTED', 'WORKER', 'IN_PROGRESS', 90.00, 'ILS', '2026-03-02 09:01:00.784132+00', 7, 17, 7),
	(42, 'COMPLETED', 'CLIENT', 'COMPLETED', 90.00, 'ILS', '2026-03-02 09:01:00.820749+00', 2, 17, 7),
	(43, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 130.00, 'ILS', '2026-03-02 09:01:00.878387+00', 2, 18, NULL),
	(44, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 95.00, 'ILS', '2026-03-02 09:01:00.943662+00', 8, 18, 8),
	(45, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:01:00.97813+00', 7, 18, 7),
	(46, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 90.00, 'ILS', '2026-03-02 09:01:01.015083+00', 2, 18, 7),
	(47, 'CONFIRMED', 'WORKER', 'READY_TO_START', 90.00, 'ILS', '2026-03-02 09:01:01.057928+00', 7, 18, 7),
	(48, 'CANCELLED', 'CLIENT', 'CANCELLED', 90.00, 'ILS', '2026-03-02 09:01:01.123317+00', 2, 18, 7),
	(49, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 140.00, 'ILS', '2026-03-02 09:01:01.19742+00', 2, 19, NULL),
	(50, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 95.00, 'ILS', '2026-03-02 09:01:01.250847+00', 8, 19, 8),
	(51, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:01:01.306834+00', 7, 19, 7),
	(52, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 90.00, 'ILS', '2026-03-02 09:01:01.379117+00', 2, 19, 7),
	(53, 'DECLINED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:01:01.423346+00', 7, 19, 7),
	(54, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 150.00, 'ILS', '2026-03-02 09:01:01.510187+00', 2, 20, NULL),
	(55, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 95.00, 'ILS', '2026-03-02 09:01:01.564474+00', 8, 20, 8),
	(56, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:01:01.610842+00', 7, 20, 7),
	(57, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 90.00, 'ILS', '2026-03-02 09:01:01.660266+00', 2, 20, 7),
	(58, 'CONFIRMED', 'WORKER', 'READY_TO_START', 90.00, 'ILS', '2026-03-02 09:01:01.707122+00', 7, 20, 7),
	(59, 'WORKER_LEFT', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:01:01.764104+00', 7, 20, 7),
	(60, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 160.00, 'ILS', '2026-03-02 09:01:01.840036+00', 2, 21, NULL),
	(61, 'CANCELLED', 'STAFF', 'CANCELLED', NULL, '', '2026-03-02 09:01:01.89374+00', 1, 21, NULL),
	(64, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 110.00, 'ILS', '2026-03-02 09:01:02.195674+00', 2, 23, NULL),
	(65, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:01:02.258827+00', 8, 23, 8),
	(66, 'EXPIRED', 'SYSTEM', 'EXPIRED', NULL, '', '2026-03-02 09:01:07.24202+00', NULL, 23, NULL),
	(67, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 120.00, 'ILS', '2026-03-02 09:01:08.212036+00', 3, 24, NULL),
	(68, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:01:08.323475+00', 7, 24, 7),
	(69, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 130.00, 'ILS', '2026-03-02 09:01:08.42981+00', 4, 25, NULL),
	(70, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:01:08.546408+00', 7, 25, 7),
	(71, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:01:08.643929+00', 10, 12, 10),
	(72, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:01:08.707944+00', 11, 12, 11),
	(73, 'CANCELLED', 'SYSTEM', 'CANCELLED', NULL, '', '2026-03-02 09:01:08.799161+00', NULL, 24, NULL),
	(74, 'BID_WITHDRAWN', 'SYSTEM', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:01:08.928185+00', NULL, 12, 10),
	(75, 'CANCELLED', 'SYSTEM', 'CANCELLED', NULL, '', '2026-03-02 09:01:09.196212+00', NULL, 25, NULL),
	(76, 'BID_WITHDRAWN', 'SYSTEM', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:01:09.441834+00', NULL, 12, 11),
	(77, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 140.00, 'ILS', '2026-03-02 09:01:23.785517+00', 2, 26, NULL),
	(78, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 150.00, 'ILS', '2026-03-02 09:01:25.308971+00', 2, 27, NULL);

INSERT INTO public.job_skills VALUES
	(1, 1, 8),
	(2, 1, 3),
	(3, 2, 7),
	(4, 3, 5),
	(5, 4, 4),
	(6, 5, 2),
	(7, 6, 1),
	(8, 7, 6),
	(9, 8, 3),
	(10, 9, 3),
	(11, 10, 3),
	(12, 11, 3),
	(13, 12, 3),
	(14, 13, 3),
	(15, 14, 3),
	(16, 15, 3),
	(17, 16, 3),
	(18, 17, 3),
	(19, 18, 3),
	(20, 19, 3),
	(21, 20, 3),
	(22, 21, 3),
	(24, 23, 3),
	(25, 24, 3),
	(26, 25, 3),
	(27, 26, 3),
	(28, 27, 3);

INSERT INTO public.jobs VALUES
	(1, 'Imported: paint a wall', '', 'OPEN_FOR_BIDS', 'NORMAL', 120.50, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, false, 'a1', '2026-03-02 09:00:55.626+00', '2026-03-02 09:00:55.626+00', 2, 2, NULL),
	(2, 'Imported: работа в саду', '', 'OPEN_FOR_BIDS', 'NORMAL', 99.00, 'EUR', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, false, 'a2', '2026-03-02 09:00:55.626+00', '2026-03-02 09:00:55.626+00', 2, 3, NULL),
	(26, 'Unannounced', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 140.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, true, '', '2026-03-02 09:01:23.748+00', '2026-03-02 09:01:24.761863+00', 2, 27, NULL),
	(3, 'Wanted: ΚΗΠΟΥΡΟΣ', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 120.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, false, '', '2026-03-02 09:00:57.217+00', '2026-03-02 09:00:58.234316+00', 2, 4, NULL),
	(27, 'Unsynced', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 150.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, true, '', '2026-03-02 09:01:25.222+00', '2026-03-02 09:01:26.374508+00', 2, 28, NULL),
	(4, 'Wanted: Straße', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 130.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, false, '', '2026-03-02 09:00:57.392+00', '2026-03-02 09:00:58.407417+00', 2, 5, NULL),
	(12, 'Edited by staff', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 300.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 1, false, '', '2026-03-02 09:00:58.162+00', '2026-03-02 09:01:10.423059+00', 2, 13, NULL),
	(5, 'Wanted: İnşaat', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 140.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, false, '', '2026-03-02 09:00:57.47+00', '2026-03-02 09:00:58.481259+00', 2, 6, NULL),
	(6, 'Wanted: inşaat', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 150.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, false, '', '2026-03-02 09:00:57.569+00', '2026-03-02 09:00:58.584734+00', 2, 7, NULL),
	(7, 'Wanted: ניקיון', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 160.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, false, '', '2026-03-02 09:00:57.63+00', '2026-03-02 09:00:58.648072+00', 2, 8, NULL),
	(13, 'Posted with a key', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 150.00, 'ILS', '2026-06-01 06:00:00+00', false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, false, '', '2026-03-02 09:00:59.031+00', '2026-03-02 09:01:00.04362+00', 2, 14, NULL),
	(8, 'Dinars', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'SUPER_URGENT', 12.00, 'KWD', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, false, '', '2026-03-02 09:00:57.682+00', '2026-03-02 09:00:58.694498+00', 2, 9, NULL),
	(9, 'Yen', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 5000.00, 'JPY', '2026-06-01 08:00:00+00', false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, false, '', '2026-03-02 09:00:57.722+00', '2026-03-02 09:00:58.737044+00', 2, 10, NULL),
	(10, 'At a place', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'URGENT', 120.00, 'ILS', NULL, false, NULL, NULL, '{"city": "Tel Aviv", "name": "Olive Oven", "placeId": "olive"}', 'req_475313be318fa99e102cfaca', NULL, NULL, false, NULL, 0, false, '', '2026-03-02 09:00:57.766+00', '2026-03-02 09:00:58.783472+00', 2, 11, NULL),
	(11, 'Hidden', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 130.00, 'ILS', NULL, true, 32.092258, 34.777004, '{"city": "Tel Aviv", "name": "Quince Bakery", "placeId": "q"}', 'req_3b1b1c11910bf859649e2c53', NULL, NULL, false, NULL, 1, false, '', '2026-03-02 09:00:57.937+00', '2026-03-02 09:00:59.083115+00', 2, 12, NULL),
	(16, 'In progress', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'IN_PROGRESS', 'NORMAL', 110.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 90.00, true, NULL, 1, false, '', '2026-03-02 09:01:00.098+00', '2026-03-02 09:01:00.487975+00', 2, 17, 7),
	(14, 'Awaiting', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'BID_SELECTED_AWAITING_HANDSHAKE', 'NORMAL', 160.00, 'ILS', NULL, false, NULL, NULL, NULL, '', '2026-03-03 09:00:59.495572+00', NULL, false, NULL, 2, false, '', '2026-03-02 09:00:59.177+00', '2026-03-02 09:00:59.495572+00', 2, 15, 7),
	(18, 'Cancelled', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'CANCELLED', 'NORMAL', 130.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 90.00, true, NULL, 0, false, '', '2026-03-02 09:01:00.861+00', '2026-03-02 09:01:01.11309+00', 2, 19, 7),
	(15, 'Ready', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'READY_TO_START', 'NORMAL', 100.00, 'ILS', NULL, true, 32.096904, 34.771429, NULL, '', NULL, 90.00, true, NULL, 1, false, '', '2026-03-02 09:00:59.611+00', '2026-03-02 09:00:59.975454+00', 2, 16, 7),
	(17, 'Completed', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'COMPLETED', 'NORMAL', 120.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 90.00, true, NULL, 1, false, '', '2026-03-02 09:01:00.557+00', '2026-03-02 09:01:00.813978+00', 2, 18, 7),
	(19, 'Declined', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 140.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, '2026-03-03 09:01:01.413386+00', 1, false, '', '2026-03-02 09:01:01.18+00', '2026-03-02 09:01:01.413386+00', 2, 20, NULL),
	(20, 'Left', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 150.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, true, '2026-03-03 09:01:01.751903+00', 0, false, '', '2026-03-02 09:01:01.486+00', '2026-03-02 09:01:01.751903+00', 2, 21, NULL),
	(21, 'Cancelled by staff', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'CANCELLED', 'NORMAL', 160.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, false, '', '2026-03-02 09:01:01.826+00', '2026-03-02 09:01:01.884751+00', 2, 22, NULL),
	(23, 'Expired', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'EXPIRED', 'NORMAL', 110.00, 'ILS', '2026-03-02 09:01:07.173+00', false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, false, '', '2026-03-02 09:01:02.173+00', '2026-03-02 09:01:07.232422+00', 2, 24, NULL),
	(24, 'Of a suspended-client', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'CANCELLED', 'NORMAL', 120.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, false, '', '2026-03-02 09:01:08.193+00', '2026-03-02 09:01:08.775821+00', 3, 25, NULL),
	(25, 'Of a deleted-client', '', 'CANCELLED', 'NORMAL', 130.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, false, '', '2026-03-02 09:01:08.399+00', '2026-03-02 09:01:09.14817+00', 4, 26, NULL);

INSERT INTO public.link_interests VALUES
	(1, 1, 'req_475313be318fa99e102cfaca', 1),
	(2, 1, 'req_3b1b1c11910bf859649e2c53', 2),
	(3, 1, 'req_ef16071199769576259bab69', 3),
	(4, 1, 'req_ef16071199769576259bab69', 4),
	(5, 1, 'req_27f2aeaecee650cc13b9f4b8', 5),
	(6, 1, 'req_27f2aeaecee650cc13b9f4b8', 6),
	(7, 1, 'req_b98b78b68a135e69a5573b49', 1),
	(8, 1, 'req_0805e14c75bea69ec1f76b8a', 7);

INSERT INTO public.link_pins VALUES
	(1, 'wolt', 'pinned', 'https://wolt.com/en/isr/tel-aviv/restaurant/x', '2026-03-02 09:01:07.614402+00', 1),
	(2, 'wolt', 'no-link', '', '2026-03-02 09:01:07.937705+00', 1);

INSERT INTO public.link_requests VALUES
	('req_475313be318fa99e102cfaca', '[{"name": "Olive Oven", "placeId": "olive"}]', true, 1, '2026-03-02 09:00:57.775126+00', 2),
	('req_3b1b1c11910bf859649e2c53', '[{"name": "Quince Bakery", "placeId": "q"}]', true, 1, '2026-03-02 09:00:57.945576+00', 2),
	('req_ef16071199769576259bab69', '[{"name": "Unlisted Kiosk", "placeId": "nowhere"}, {"name": "Pinned Diner", "placeId": "pinned"}]', false, 1, '2026-03-02 09:01:07.985576+00', 7),
	('req_27f2aeaecee650cc13b9f4b8', '[{"name": "Olive Oven", "placeId": "no-link"}, {"name": "Quince Bakery", "placeId": "own"}]', false, 1, '2026-03-02 09:01:08.049525+00', 7),
	('req_b98b78b68a135e69a5573b49', '[{"name": "Olive Oven", "placeId": "olive"}]', false, 0, '2026-03-02 09:01:08.14957+00', 7),
	('req_0805e14c75bea69ec1f76b8a', '[{"name": "Saffron Noodles", "placeId": "saffron"}]', false, 1, '2026-03-02 09:01:25.673614+00', 7);

INSERT INTO public.lookup_attempts VALUES
	(1, 1, '2026-03-02 09:00:58.124591+00', 0.049, 'ok', 'Results: 1.', 2),
	(2, 1, '2026-03-02 09:00:57.965173+00', 0.016, 'ok', 'Results: 1.', 1),
	(3, 1, '2026-03-02 09:01:08.078706+00', 0.02, 'ok', 'Results: 0.', 4),
	(4, 1, '2026-03-02 09:01:08.178864+00', 0.015, 'ok', 'Results: 1.', 6);

INSERT INTO public.lookups VALUES
	(2, 'Quince Bakery', 'Tel Aviv', '', '', NULL, NULL, '877ed342e5423cf244a972762c8851f7d447006b4da657458530b366d9b2c59c', 'wolt', 'q', false, 'FOUND', 'https://wolt.com/en/isr/tel-aviv/restaurant/quince-bakery', 'search', 'The name agrees and the town agrees.', '[{"url": "https://wolt.com/en/isr/tel-aviv/restaurant/quince-bakery", "kept": true, "score": 0.35, "title": "Quince Bakery | Tel Aviv | Wolt", "reason": "The name agrees and the town agrees."}]', 'catalog', 1, '2026-03-02 09:00:59.634785+00', '2026-03-09 09:00:59.634785+00', 0, NULL, NULL, NULL, NULL, 0),
	(1, 'Olive Oven', 'Tel Aviv', '', '3 Sample Street', 32.07, 34.77, '23da2a070d08275b611e0f4447be9f324153692cf5ae45237c05fba7bfe08195', 'wolt', 'olive', true, 'FOUND', 'https://wolt.com/en/isr/tel-aviv/restaurant/olive-oven', 'search', 'The name agrees and the town agrees.', '[{"url": "https://wolt.com/en/isr/tel-aviv/restaurant/olive-oven", "kept": true, "score": 0.35, "title": "Olive Oven | Tel Aviv | Wolt", "reason": "The name agrees and the town agrees."}]', 'catalog', 1, '2026-03-02 09:00:59.63058+00', '2026-03-09 09:00:59.63058+00', 0, NULL, NULL, NULL, NULL, 0),
	(3, 'Pinned Diner', 'Tel Aviv', '', '', NULL, NULL, '55f2b7652ef28838bc886522a6b5d0dbcc726dd7509eb64362e44997f1b92954', 'wolt', 'pinned', true, 'FOUND', 'https://wolt.com/en/isr/tel-aviv/restaurant/x', 'pin', 'Pinned by staff.', '[]', '', 1, '2026-03-02 09:01:07.978857+00', NULL, 0, NULL, NULL, NULL, NULL, 0),
	(4, 'Unlisted Kiosk', 'Tel Aviv', '', '', NULL, NULL, 'eed3d541456a4ae05a5c199230337c85ad4f07c6f085d56eb6f311a287fe968c', 'wolt', 'nowhere', true, 'NOT_FOUND', '', 'search', 'The search found nothing.', '[]', 'catalog', 1, '2026-03-02 09:01:08.098611+00', '2026-03-03 09:01:08.098611+00', 0, NULL, NULL, NULL, NULL, 0),
	(5, 'Olive Oven', 'Tel Aviv', '', '', NULL, NULL, 'd75b8230bbe4adb079b9819bc3c3373b3e9e419e974e9919358b30b99a757801', 'wolt', 'no-link', false, 'NOT_FOUND', '', 'pin', 'Pinned by staff.', '[]', '', 1, '2026-03-02 09:01:08.042256+00', NULL, 0, NULL, NULL, NULL, NULL, 0),
	(6, 'Quince Bakery', 'Tel Aviv', '', '', NULL, NULL, 'fd25f482737842508194b3221884f2faa2543fbed6c6bb2d2cb79ac0bc7d9dd1', 'wolt', 'own', false, 'FOUND', 'https://wolt.com/en/isr/tel-aviv/restaurant/quince-bakery', 'search', 'The name agrees and the town agrees.', '[{"url": "https://wolt.com/en/isr/tel-aviv/restaurant/quince-bakery", "kept": true, "score": 0.35, "title": "Quince Bakery | Tel Aviv | Wolt", "reason": "The name agrees and the town agrees."}]', 'catalog', 1, '2026-03-02 09:01:08.194476+00', '2026-03-09 09:01:08.194476+00', 0, NULL, NULL, NULL, NULL, 0),
	(7, 'Saffron Noodles', 'Tel Aviv', '', '', NULL, NULL, 'e7b4bf17523d899b98ada8f7c2d1021c051b952324ce27084d6005738de38aec', 'wolt', 'saffron', false, 'PENDING', '', '', '', '[]', '', 0, NULL, NULL, 0, NULL, '2026-03-02 09:01:25.667837+00', NULL, NULL, 0);

INSERT INTO public.notifications VALUES
	(1, 'JOB_NEARBY', 3, false, '2026-03-02 09:00:56.119+00', 9),
	(2, 'JOB_NEARBY', 4, false, '2026-03-02 09:00:56.216+00', 9),
	(3, 'JOB_NEARBY', 5, false, '2026-03-02 09:00:56.306+00', 9),
	(4, 'JOB_NEARBY', 6, false, '2026-03-02 09:00:56.372+00', 9),
	(5, 'JOB_NEARBY', 7, false, '2026-03-02 09:00:56.427+00', 9),
	(6, 'JOB_NEARBY', 8, false, '2026-03-02 09:00:56.473+00', 8),
	(7, 'JOB_NEARBY', 8, false, '2026-03-02 09:00:56.473+00', 9),
	(8, 'JOB_NEARBY', 9, false, '2026-03-02 09:00:56.523+00', 8),
	(9, 'JOB_NEARBY', 9, false, '2026-03-02 09:00:56.523+00', 9),
	(10, 'JOB_NEARBY', 10, false, '2026-03-02 09:00:56.654+00', 8),
	(11, 'JOB_NEARBY', 10, false, '2026-03-02 09:00:56.654+00', 9),
	(12, 'JOB_NEARBY', 11, false, '2026-03-02 09:00:56.814+00', 8),
	(13, 'JOB_NEARBY', 11, false, '2026-03-02 09:00:56.814+00', 9),
	(14, 'BID_PLACED', 11, false, '2026-03-02 09:00:58.104+00', 2),
	(15, 'JOB_NEARBY', 12, false, '2026-03-02 09:00:57.007+00', 8),
	(16, 'JOB_NEARBY', 12, false, '2026-03-02 09:00:57.007+00', 9),
	(17, 'BID_PLACED', 12, false, '2026-03-02 09:00:58.306+00', 2),
	(18, 'BID_UPDATED', 12, false, '2026-03-02 09:00:58.398+00', 2),
	(19, 'BID_PLACED', 12, false, '2026-03-02 09:00:58.462+00', 2),
	(20, 'BID_WITHDRAWN', 12, false, '2026-03-02 09:00:58.533+00', 2),
	(21, 'JOB_NEARBY', 13, false, '2026-03-02 09:00:57.89+00', 8),
	(22, 'JOB_NEARBY', 13, false, '2026-03-02 09:00:57.89+00', 9),
	(23, 'JOB_NEARBY', 14, false, '2026-03-02 09:00:58.05+00', 8),
	(24, 'JOB_NEARBY', 14, false, '2026-03-02 09:00:58.05+00', 9),
	(25, 'BID_PLACED', 14, false, '2026-03-02 09:00:59.366+00', 2),
	(26, 'BID_PLACED', 14, false, '2026-03-02 09:00:59.441+00', 2),
	(27, 'BID_ACCEPTED', 14, false, '2026-03-02 09:00:59.55+00', 7),
	(28, 'JOB_NEARBY', 15, false, '2026-03-02 09:00:58.441+00', 8),
	(29, 'JOB_NEARBY', 15, false, '2026-03-02 09:00:58.441+00', 9),
	(30, 'BID_PLACED', 15, false, '2026-03-02 09:00:59.737+00', 2),
	(31, 'BID_PLACED', 15, false, '2026-03-02 09:00:59.81+00', 2),
	(32, 'BID_ACCEPTED', 15, false, '2026-03-02 09:00:59.921+00', 7),
	(33, 'JOB_CONFIRMED', 15, false, '2026-03-02 09:01:00.005+00', 2),
	(34, 'BID_REJECTED', 15, false, '2026-03-02 09:01:00.006+00', 8),
	(35, 'JOB_NEARBY', 16, false, '2026-03-02 09:00:58.924+00', 8),
	(36, 'JOB_NEARBY', 16, false, '2026-03-02 09:00:58.924+00', 9),
	(37, 'BID_PLACED', 16, false, '2026-03-02 09:01:00.225+00', 2),
	(38, 'BID_PLACED', 16, false, '2026-03-02 09:01:00.303+00', 2),
	(39, 'BID_ACCEPTED', 16, false, '2026-03-02 09:01:00.392+00', 7),
	(40, 'JOB_CONFIRMED', 16, false, '2026-03-02 09:01:00.442+00', 2),
	(41, 'BID_REJECTED', 16, false, '2026-03-02 09:01:00.445+00', 8),
	(42, 'JOB_STARTED', 16, false, '2026-03-02 09:01:00.507+00', 2),
	(43, 'JOB_NEARBY', 17, false, '2026-03-02 09:00:59.354+00', 8),
	(44, 'JOB_NEARBY', 17, false, '2026-03-02 09:00:59.354+00', 9),
	(45, 'BID_PLACED', 17, false, '2026-03-02 09:01:00.617+00', 2),
	(46, 'BID_PLACED', 17, false, '2026-03-02 09:01:00.656+00', 2),
	(47, 'BID_ACCEPTED', 17, false, '2026-03-02 09:01:00.704+00', 7),
	(48, 'JOB_CONFIRMED', 17, false, '2026-03-02 09:01:00.746+00', 2),
	(49, 'BID_REJECTED', 17, false, '2026-03-02 09:01:00.747+00', 8),
	(50, 'JOB_STARTED', 17, false, '2026-03-02 09:01:00.789+00', 2),
	(51, 'JOB_COMPLETED', 17, false, '2026-03-02 09:01:00.826+00', 7),
	(52, 'JOB_NEARBY', 18, false, '2026-03-02 09:00:59.671+00', 8),
	(53, 'JOB_NEARBY', 18, false, '2026-03-02 09:00:59.671+00', 9),
	(54, 'BID_PLACED', 18, false, '2026-03-02 09:01:00.953+00', 2),
	(55, 'BID_PLACED', 18, false, '2026-03-02 09:01:00.981+00', 2),
	(56, 'BID_ACCEPTED', 18, false, '2026-03-02 09:01:01.018+00', 7),
	(57, 'JOB_CONFIRMED', 18, false, '2026-03-02 09:01:01.067+00', 2),
	(58, 'BID_REJECTED', 18, false, '2026-03-02 09:01:01.068+00', 8),
	(59, 'JOB_CANCELLED', 18, false, '2026-03-02 09:01:01.131+00', 7),
	(60, 'JOB_NEARBY', 19, false, '2026-03-02 09:00:59.984+00', 8),
	(61, 'JOB_NEARBY', 19, false, '2026-03-02 09:00:59.984+00', 9),
	(62, 'BID_PLACED', 19, false, '2026-03-02 09:01:01.263+00', 2),
	(63, 'BID_PLACED', 19, false, '2026-03-02 09:01:01.317+00', 2),
	(64, 'BID_ACCEPTED', 19, false, '2026-03-02 09:01:01.388+00', 7),
	(65, 'JOB_DECLINED', 19, false, '2026-03-02 09:01:01.43+00', 2),
	(66, 'JOB_REOPENED', 19, false, '2026-03-02 09:01:01.431+00', 8),
	(67, 'JOB_NEARBY', 19, false, '2026-03-02 09:01:00.228+00', 8),
	(68, 'JOB_NEARBY', 19, false, '2026-03-02 09:01:00.228+00', 9),
	(69, 'JOB_NEARBY', 20, false, '2026-03-02 09:01:00.31+00', 8),
	(70, 'JOB_NEARBY', 20, false, '2026-03-02 09:01:00.31+00', 9),
	(71, 'BID_PLACED', 20, false, '2026-03-02 09:01:01.573+00', 2),
	(72, 'BID_PLACED', 20, false, '2026-03-02 09:01:01.613+00', 2),
	(73, 'BID_ACCEPTED', 20, false, '2026-03-02 09:01:01.668+00', 7),
	(74, 'JOB_CONFIRMED', 20, false, '2026-03-02 09:01:01.713+00', 2),
	(75, 'BID_REJECTED', 20, false, '2026-03-02 09:01:01.714+00', 8),
	(76, 'JOB_REOPENED', 20, false, '2026-03-02 09:01:01.769+00', 2),
	(77, 'JOB_REOPENED', 20, false, '2026-03-02 09:01:01.769+00', 8),
	(78, 'JOB_NEARBY', 20, false, '2026-03-02 09:01:00.567+00', 8),
	(79, 'JOB_NEARBY', 20, false, '2026-03-02 09:01:00.567+00', 9),
	(80, 'JOB_NEARBY', 21, false, '2026-03-02 09:01:00.636+00', 8),
	(81, 'JOB_NEARBY', 21, false, '2026-03-02 09:01:00.636+00', 9),
	(82, 'JOB_CANCELLED', 21, false, '2026-03-02 09:01:01.9+00', 2),
	(83, 'JOB_NEARBY', 22, false, '2026-03-02 09:01:00.755+00', 9),
	(85, 'JOB_CANCELLED', 22, false, '2026-03-02 09:01:02.081+00', 8),
	(86, 'JOB_NEARBY', 23, false, '2026-03-02 09:01:00.995+00', 9),
	(89, 'JOB_EXPIRED', 23, false, '2026-03-02 09:01:07.26+00', 8),
	(84, 'BID_PLACED', 22, true, '2026-03-02 09:01:02.019+00', 2),
	(87, 'BID_PLACED', 23, true, '2026-03-02 09:01:02.269+00', 2),
	(88, 'JOB_EXPIRED', 23, true, '2026-03-02 09:01:07.26+00', 2),
	(90, 'JOB_NEARBY', 24, false, '2026-03-02 09:01:07.038+00', 9),
	(91, 'BID_PLACED', 24, false, '2026-03-02 09:01:08.342+00', 3),
	(92, 'JOB_NEARBY', 25, false, '2026-03-02 09:01:07.235+00', 9),
	(94, 'BID_PLACED', 12, false, '2026-03-02 09:01:08.654+00', 2),
	(95, 'BID_PLACED', 12, false, '2026-03-02 09:01:08.719+00', 2),
	(96, 'JOB_CANCELLED', 24, false, '2026-03-02 09:01:08.81+00', 7),
	(97, 'BID_WITHDRAWN', 12, false, '2026-03-02 09:01:08.941+00', 2),
	(99, 'JOB_CANCELLED', 25, false, '2026-03-02 09:01:09.224+00', 7),
	(100, 'BID_WITHDRAWN', 12, false, '2026-03-02 09:01:09.457+00', 2);

INSERT INTO public.saved_searches VALUES
	(1, 32.08, 34.78, 10, '{}', DEFAULT, '2026-03-02 09:00:45.769+00', 9),
	(2, 32.08, 34.78, 2.5, '{3}', DEFAULT, '2026-03-02 09:00:45.789+00', 8);

INSERT INTO public.search_gates VALUES
	('catalog', '2026-03-02 09:01:09.141626+00', '2026-03-02', 4, 0, NULL, NULL);

INSERT INTO public.skills VALUES
	(1, 'inşaat'),
	(2, 'i̇nşaat'),
	(3, 'plumbing'),
	(4, 'strasse'),
	(5, 'κηπουροσ'),
	(6, 'ניקיון'),
	(7, 'gardening'),
	(8, 'painting');

INSERT INTO public.token_blacklist_blacklistedtoken VALUES
	(1, '2026-03-02 09:01:27.218929+00', 12);

INSERT INTO public.token_blacklist_outstandingtoken VALUES
	(1, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTYzNCwiaWF0IjoxNzcyNDQyMDM0LCJqdGkiOiJhODI3NmUzYzkzZWU0Njk4OTZhOTk2NWRiMzIwN2Y5NyIsInVzZXJfaWQiOiIyIn0.h04-StmqAfcYmnneoCOehEQ9uqw-3our2WnemzUZ62o', '2026-03-02 09:00:34.88559+00', '2026-03-16 09:00:34+00', 2, 'a8276e3c93ee469896a9965db3207f97'),
	(2, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTYzNiwiaWF0IjoxNzcyNDQyMDM2LCJqdGkiOiI0MGE4OTc2NjgzMzM0Mzk1OWIzZjdlZjBiNTQ2MDQ1MyIsInVzZXJfaWQiOiIzIn0.YWC6ua7IBabNKpx7cr7uHnWfPaJftON74UaofPvSXV8', '2026-03-02 09:00:36.029964+00', '2026-03-16 09:00:36+00', 3, '40a89766833343959b3f7ef0b5460453'),
	(4, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTYzOCwiaWF0IjoxNzcyNDQyMDM4LCJqdGkiOiIwMDBmMWU2OGZjODY0YjNkYmUxNmEwNzY0NWNmNDQ2MCIsInVzZXJfaWQiOiI1In0.dE5UmPrimL76B8JjcW4yWpDUeba37R9rElPl6NnNPpQ', '2026-03-02 09:00:38.142046+00', '2026-03-16 09:00:38+00', 5, '000f1e68fc864b3dbe16a07645cf4460'),
	(5, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTYzOSwiaWF0IjoxNzcyNDQyMDM5LCJqdGkiOiJiZmE4MGU3ZWQ0Nzc0MDdiOGZmODVkZTUzZTkwNzMwNSIsInVzZXJfaWQiOiI2In0.za99gQaY_DPyJlkXA-FqRGCkSsV410MnVOvVgFVP-74', '2026-03-02 09:00:39.039872+00', '2026-03-16 09:00:39+00', 6, 'bfa80e7ed477407b8ff85de53e907305'),
	(6, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTY0MCwiaWF0IjoxNzcyNDQyMDQwLCJqdGkiOiI5NGI1MzJjZWI5ZjA0YjI4OTc0ZjY3NzA2NTA5Y2YxOCIsInVzZXJfaWQiOiI3In0.3xg5XVaDZxr8pb-26_l_8YT8AU8t8rlVlnVLUsfgt3M', '2026-03-02 09:00:40.109581+00', '2026-03-16 09:00:40+00', 7, '94b532ceb9f04b28974f67706509cf18'),
	(7, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTY0MSwiaWF0IjoxNzcyNDQyMDQxLCJqdGkiOiJkNzMyZmU0Y2MwMTY0ZjdlOTZlNDU5MzE2ODNiZDI2MCIsInVzZXJfaWQiOiI4In0.iYxtlv3oReSaDTPZhK_JNaRxslq1xtdeuWXsWXgxOeI', '2026-03-02 09:00:41.309668+00', '2026-03-16 09:00:41+00', 8, 'd732fe4cc0164f7e96e45931683bd260'),
	(8, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTY0MiwiaWF0IjoxNzcyNDQyMDQyLCJqdGkiOiI4NDliNzNkMTM4MTU0OWM3OTcyYTNmYTEyMThmOGZlYSIsInVzZXJfaWQiOiI5In0.BvFfqM2rMv8EjtudcXBHpFqmsF8Ka3B6Pr0pypGeZd0', '2026-03-02 09:00:42.349817+00', '2026-03-16 09:00:42+00', 9, '849b73d1381549c7972a3fa1218f8fea'),
	(9, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTY0MywiaWF0IjoxNzcyNDQyMDQzLCJqdGkiOiJkNDExMTUwOTJhNGI0NjkyODVhNWEyMDNkMzE5YmZhNCIsInVzZXJfaWQiOiIxMCJ9.rpD-X7cdqCB2mRSyDsA1aUymF1hb3m4VTmhI-4liE3E', '2026-03-02 09:00:43.52159+00', '2026-03-16 09:00:43+00', 10, 'd41115092a4b469285a5a203d319bfa4'),
	(11, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTY0NSwiaWF0IjoxNzcyNDQyMDQ1LCJqdGkiOiJmZjYwYzczZmU1NTA0ZDgwYTNlOTlhODY3NWM4MmY4NiIsInVzZXJfaWQiOiIxMiJ9.GV8cdEF_iwc5iXOsE8HTnX3emtS6tQJPlmI12098qjc', '2026-03-02 09:00:45.666472+00', '2026-03-16 09:00:45+00', 12, 'ff60c73fe5504d80a3e99a8675c82f86'),
	(12, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTY4NywiaWF0IjoxNzcyNDQyMDg3LCJqdGkiOiI5OWYwMTE0ZGRkMWU0ZDNjYTE2MTA1NDFkMDk0MWI0OCIsInVzZXJfaWQiOiI3In0.k4ec2BU9LEJZLdTRPx5FyRsfWY8nZ3rS0J7c6AbkBrI', '2026-03-02 09:01:27.181029+00', '2026-03-16 09:01:27+00', 7, '99f0114ddd1e4d3ca1610541d0941b48');

INSERT INTO public.users VALUES
	(1, 'pbkdf2_sha256$1000000$nOyWOST01ytMZy9SpWdGsX$94tv59hhWKHHxAj8uzjcDlaai5ll+HoRoBgnjwHvPeo=', '2026-03-02 09:00:33.664873+00', true, 'staff@example.com', 'Sample staff', '', 'CLIENT', true, true, '2026-03-02 09:00:15.424087+00', NULL, NULL, 0, 1772442034686353, 0, NULL),
	(2, 'pbkdf2_sha256$1000000$2wBgi4RvpF9jGlHHyf2WRu$NGiwc+kWBOHMAJz86FhLjhOQTouh4gIH6DbYL4q4Zgw=', NULL, false, 'client@example.com', 'Sample client שלום', '+972 3 555 0100', 'CLIENT', true, false, '2026-03-02 09:00:33.76093+00', NULL, NULL, 0, 0, 0, NULL),
	(9, 'pbkdf2_sha256$1000000$iylthwohz1oXcdU6ueCv8H$zk1l5fNn3xvMk5MnlCBhb2clH7oV58Px4gVuvBuqmZA=', NULL, false, 'watcher@example.com', 'Sample watcher שלום', '+972 3 555 0107', 'WORKER', true, false, '2026-03-02 09:00:41.321942+00', NULL, NULL, 0, 0, 0, NULL),
	(7, 'pbkdf2_sha256$1000000$LiF8mhvbOcHuqJNTKZw0L6$kiiSsbDvVtDDVSyWjyhG0yp6Aziqum3DfP9s+JlFA8g=', NULL, false, 'worker@example.com', 'Sample worker שלום', '+972 3 555 0105', 'WORKER', true, false, '2026-03-02 09:00:39.0453+00', NULL, NULL, 0, 1772442046729983, 1772442046729977, 1),
	(8, 'pbkdf2_sha256$1000000$MQL0Oe3iMKCyhPsUXZzfTt$aOxts/rTZbuQhu9PtWqcFb/bCu1hNLvsrL0LOgIT9ok=', NULL, false, 'rival@example.com', 'Sample rival שלום', '+972 3 555 0106', 'WORKER', true, false, '2026-03-02 09:00:40.12181+00', NULL, NULL, 0, 1772442046755764, 1772442046755740, NULL),
	(3, 'pbkdf2_sha256$1000000$Zl246bqlumW9FQccYGgdOW$4MbmKNUKrobqc6n3axSLyPTxL0bESUXiyWQRx5xIes8=', NULL, false, 'suspended-client@example.com', 'Sample suspended-client שלום', '+972 3 555 0101', 'CLIENT', false, false, '2026-03-02 09:00:34.910507+00', NULL, NULL, 1, 1772442069798174, 0, NULL),
	(10, 'pbkdf2_sha256$1000000$2OtU8B0zPqTNgbuAPGkL1Y$BF77R1o6KYlhXcziPgg6jcCdWdmxsyq7A9WgXVgJL8s=', NULL, false, 'suspended-worker@example.com', 'Sample suspended-worker שלום', '+972 3 555 0108', 'WORKER', false, false, '2026-03-02 09:00:42.362213+00', NULL, NULL, 1, 1772442069920349, 0, NULL),
	(12, 'pbkdf2_sha256$1000000$arlb9ye5djzex4Oot7Ayul$kZumDKfpiIh/ez2A3dWyzxqDZWMKMzCwt1QMJb5iegs=', NULL, false, 'reinstated@example.com', 'Sample reinstated שלום', '+972 3 555 0110', 'WORKER', true, false, '2026-03-02 09:00:44.652593+00', NULL, NULL, 1, 1772442070129619, 0, NULL),
	(4, '!OY0EX3CyYdhqGyw5RGyPDoqoqalsIaldf2pF7Ctz', NULL, false, 'deleted-4-1772442069.148170@deleted.invalid', 'Deleted user', '', 'CLIENT', false, false, '2026-03-02 09:00:36.037018+00', '2026-03-02 09:01:09.14817+00', NULL, 1, 1772442070340495, 0, NULL),
	(11, '!exaNcyM6Mrs4TyoEuqg0CeSjXfX6IUM5EGZDsNMN', NULL, false, 'deleted-11-1772442069.401453@deleted.invalid', 'Deleted user', '', 'WORKER', false, false, '2026-03-02 09:00:43.530029+00', '2026-03-02 09:01:09.401453+00', NULL, 1, 1772442070489667, 0, NULL),
	(5, 'pbkdf2_sha256$1000000$epjYn6BJZvkeA17F5RpohH$dM4dG57hey4KfbCJVeqEqEUkdY6q1yZnFJBI8/JYonU=', NULL, false, 'forgetful@example.com', 'Sample forgetful שלום', '+972 3 555 0103', 'CLIENT', true, false, '2026-03-02 09:00:37.173923+00', NULL, NULL, 0, 1772442072250270, 0, NULL),
	(6, 'pbkdf2_sha256$1000000$9BJ8wdEJujwgdBCW8tLbTC$OzR+CL97qrNdyJKQXKi4yGrpsPREjdbtWqn4UZ8vIO4=', NULL, false, 'waiting@example.com', 'Sample waiting שלום', '+972 3 555 0104', 'CLIENT', true, false, '2026-03-02 09:00:38.151774+00', NULL, '2026-03-02 09:01:23.719546+00', 0, 1772442084739204, 0, NULL);

INSERT INTO public.worker_skills VALUES
	(1, 7, 1),
	(2, 7, 2),
	(3, 7, 3),
	(4, 7, 4),
	(5, 7, 5),
	(6, 7, 6),
	(7, 8, 3);

SELECT pg_catalog.setval('public.addresses_id_seq', 28, true);

SELECT pg_catalog.setval('public.auth_group_id_seq', 1, false);

SELECT pg_catalog.setval('public.auth_group_permissions_id_seq', 1, false);

SELECT pg_catalog.setval('public.auth_permission_id_seq', 132, true);

SELECT pg_catalog.setval('public.bids_id_seq', 23, true);

SELECT pg_catalog.setval('public.catalog_venues_id_seq', 3, true);

SELECT pg_catalog.setval('public.django_admin_log_id_seq', 10, true);

SELECT pg_catalog.setval('public.django_celery_beat_clockedschedule_id_seq', 1, false);

SELECT pg_catalog.setval('public.django_celery_beat_crontabschedule_id_seq', 1, true);

SELECT pg_catalog.setval('public.django_celery_beat_intervalschedule_id_seq', 10, true);

SELECT pg_catalog.setval('public.django_celery_beat_periodictask_id_seq', 11, true);

SELECT pg_catalog.setval('public.django_celery_beat_solarschedule_id_seq', 1, false);

SELECT pg_catalog.setval('public.django_content_type_id_seq', 36, true);

SELECT pg_catalog.setval('public.django_migrations_id_seq', 58, true);

SELECT pg_catalog.setval('public.failed_geo_syncs_id_seq', 143, true);

SELECT pg_catalog.setval('public.geo_reconciliations_id_seq', 1, true);

SELECT pg_catalog.setval('public.idempotency_keys_id_seq', 1, true);

SELECT pg_catalog.setval('public.imported_places_id_seq', 3, true);

SELECT pg_catalog.setval('public.job_events_id_seq', 78, true);

SELECT pg_catalog.setval('public.job_skills_id_seq', 28, true);

SELECT pg_catalog.setval('public.jobs_id_seq', 27, true);

SELECT pg_catalog.setval('public.link_interests_id_seq', 8, true);

SELECT pg_catalog.setval('public.link_pins_id_seq', 2, true);

SELECT pg_catalog.setval('public.lookup_attempts_id_seq', 4, true);

SELECT pg_catalog.setval('public.lookups_id_seq', 7, true);

SELECT pg_catalog.setval('public.notifications_id_seq', 100, true);

SELECT pg_catalog.setval('public.saved_searches_id_seq', 2, true);

SELECT pg_catalog.setval('public.skills_id_seq', 8, true);

SELECT pg_catalog.setval('public.token_blacklist_blacklistedtoken_id_seq', 1, true);

SELECT pg_catalog.setval('public.token_blacklist_outstandingtoken_id_seq', 12, true);

SELECT pg_catalog.setval('public.users_groups_id_seq', 1, false);

SELECT pg_catalog.setval('public.users_id_seq', 12, true);

SELECT pg_catalog.setval('public.users_user_permissions_id_seq', 1, false);

SELECT pg_catalog.setval('public.worker_skills_id_seq', 7, true);

ALTER TABLE ONLY public.addresses
    ADD CONSTRAINT addresses_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.auth_group
    ADD CONSTRAINT auth_group_name_key UNIQUE (name);

ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_group_id_permission_id_0cd325b0_uniq UNIQUE (group_id, permission_id);

ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.auth_group
    ADD CONSTRAINT auth_group_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_content_type_id_codename_01ab375a_uniq UNIQUE (content_type_id, codename);

ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.bids
    ADD CONSTRAINT bids_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.catalog_venues
    ADD CONSTRAINT catalog_venues_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.catalog_venues
    ADD CONSTRAINT catalog_venues_url_key UNIQUE (url);

ALTER TABLE ONLY public.django_admin_log
    ADD CONSTRAINT django_admin_log_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_celery_beat_clockedschedule
    ADD CONSTRAINT django_celery_beat_clockedschedule_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_celery_beat_crontabschedule
    ADD CONSTRAINT django_celery_beat_crontabschedule_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_celery_beat_intervalschedule
    ADD CONSTRAINT django_celery_beat_intervalschedule_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_celery_beat_periodictask
    ADD CONSTRAINT django_celery_beat_periodictask_name_key UNIQUE (name);

ALTER TABLE ONLY public.django_celery_beat_periodictask
    ADD CONSTRAINT django_celery_beat_periodictask_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_celery_beat_periodictasks
    ADD CONSTRAINT django_celery_beat_periodictasks_pkey PRIMARY KEY (ident);

ALTER TABLE ONLY public.django_celery_beat_solarschedule
    ADD CONSTRAINT django_celery_beat_solar_event_latitude_longitude_ba64999a_uniq UNIQUE (event, latitude, longitude);

ALTER TABLE ONLY public.django_celery_beat_solarschedule
    ADD CONSTRAINT django_celery_beat_solarschedule_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_content_type
    ADD CONSTRAINT django_content_type_app_label_model_76bd3d3b_uniq UNIQUE (app_label, model);

ALTER TABLE ONLY public.django_content_type
    ADD CONSTRAINT django_content_type_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_migrations
    ADD CONSTRAINT django_migrations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_session
    ADD CONSTRAINT django_session_pkey PRIMARY KEY (session_key);

ALTER TABLE ONLY public.failed_geo_syncs
    ADD CONSTRAINT failed_geo_syncs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.feed_jobs
    ADD CONSTRAINT feed_jobs_pkey PRIMARY KEY (job_id);

ALTER TABLE ONLY public.feed_skills
    ADD CONSTRAINT feed_skills_pkey PRIMARY KEY (job_id, skill_id);

ALTER TABLE ONLY public.geo_reconciliations
    ADD CONSTRAINT geo_reconciliations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_key_per_user UNIQUE (user_id, key);

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.imported_places
    ADD CONSTRAINT imported_places_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.imported_places
    ADD CONSTRAINT imported_places_place_id_key UNIQUE (place_id);

ALTER TABLE ONLY public.job_events
    ADD CONSTRAINT job_events_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.job_skills
    ADD CONSTRAINT job_skills_job_id_skill_id_2b5a1343_uniq UNIQUE (job_id, skill_id);

ALTER TABLE ONLY public.job_skills
    ADD CONSTRAINT job_skills_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.link_interests
    ADD CONSTRAINT link_interests_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.link_pins
    ADD CONSTRAINT link_pins_one_a_place UNIQUE (place_id, provider);

ALTER TABLE ONLY public.link_pins
    ADD CONSTRAINT link_pins_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.link_requests
    ADD CONSTRAINT link_requests_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.lookup_attempts
    ADD CONSTRAINT lookup_attempts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.lookups
    ADD CONSTRAINT lookups_key_key UNIQUE (key);

ALTER TABLE ONLY public.lookups
    ADD CONSTRAINT lookups_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.rate_counters
    ADD CONSTRAINT rate_counters_pkey PRIMARY KEY (key);

ALTER TABLE ONLY public.saved_searches
    ADD CONSTRAINT saved_searches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.search_gates
    ADD CONSTRAINT search_gates_pkey PRIMARY KEY (backend);

ALTER TABLE ONLY public.skills
    ADD CONSTRAINT skills_name_key UNIQUE (name);

ALTER TABLE ONLY public.skills
    ADD CONSTRAINT skills_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.socket_tickets
    ADD CONSTRAINT socket_tickets_pkey PRIMARY KEY (digest);

ALTER TABLE ONLY public.token_blacklist_blacklistedtoken
    ADD CONSTRAINT token_blacklist_blacklistedtoken_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.token_blacklist_blacklistedtoken
    ADD CONSTRAINT token_blacklist_blacklistedtoken_token_id_key UNIQUE (token_id);

ALTER TABLE ONLY public.token_blacklist_outstandingtoken
    ADD CONSTRAINT token_blacklist_outstandingtoken_jti_hex_d9bdf6f7_uniq UNIQUE (jti);

ALTER TABLE ONLY public.token_blacklist_outstandingtoken
    ADD CONSTRAINT token_blacklist_outstandingtoken_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_email_key UNIQUE (email);

ALTER TABLE ONLY public.users_groups
    ADD CONSTRAINT users_groups_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.users_groups
    ADD CONSTRAINT users_groups_user_id_group_id_fc7788e8_uniq UNIQUE (user_id, group_id);

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_location_id_key UNIQUE (location_id);

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.users_user_permissions
    ADD CONSTRAINT users_user_permissions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.users_user_permissions
    ADD CONSTRAINT users_user_permissions_user_id_permission_id_3b86cbdf_uniq UNIQUE (user_id, permission_id);

ALTER TABLE ONLY public.worker_skills
    ADD CONSTRAINT worker_skills_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.worker_skills
    ADD CONSTRAINT worker_skills_user_id_skill_id_967a5410_uniq UNIQUE (user_id, skill_id);

CREATE INDEX auth_group_name_a6ea08ec_like ON public.auth_group USING btree (name varchar_pattern_ops);

CREATE INDEX auth_group_permissions_group_id_b120cbf9 ON public.auth_group_permissions USING btree (group_id);

CREATE INDEX auth_group_permissions_permission_id_84c5c92e ON public.auth_group_permissions USING btree (permission_id);

CREATE INDEX auth_permission_content_type_id_2f476e4b ON public.auth_permission USING btree (content_type_id);

CREATE INDEX bids_of_job ON public.bids USING btree (job_id, id DESC);

CREATE INDEX bids_of_worker ON public.bids USING btree (worker_id, id DESC);

CREATE INDEX catalog_venues_trigrams ON public.catalog_venues USING gin (search_text public.gin_trgm_ops);

CREATE INDEX catalog_venues_url_bbad9fb1_like ON public.catalog_venues USING btree (url varchar_pattern_ops);

CREATE INDEX django_admin_log_content_type_id_c4bce8eb ON public.django_admin_log USING btree (content_type_id);

CREATE INDEX django_admin_log_user_id_c564eba6 ON public.django_admin_log USING btree (user_id);

CREATE INDEX django_celery_beat_periodictask_clocked_id_47a69f82 ON public.django_celery_beat_periodictask USING btree (clocked_id);

CREATE INDEX django_celery_beat_periodictask_crontab_id_d3cba168 ON public.django_celery_beat_periodictask USING btree (crontab_id);

CREATE INDEX django_celery_beat_periodictask_interval_id_a8ca27da ON public.django_celery_beat_periodictask USING btree (interval_id);

CREATE INDEX django_celery_beat_periodictask_name_265a36b7_like ON public.django_celery_beat_periodictask USING btree (name varchar_pattern_ops);

CREATE INDEX django_celery_beat_periodictask_solar_id_a87ce72c ON public.django_celery_beat_periodictask USING btree (solar_id);

CREATE INDEX django_session_expire_date_a5c62663 ON public.django_session USING btree (expire_date);

CREATE INDEX django_session_session_key_c0390e0f_like ON public.django_session USING btree (session_key varchar_pattern_ops);

CREATE INDEX events_of_job ON public.job_events USING btree (job_id, id);

CREATE INDEX failed_geo_syncs_job_id_9b7f1d35 ON public.failed_geo_syncs USING btree (job_id);

CREATE INDEX feed_jobs_by_cell ON public.feed_jobs USING btree (cell, created_at DESC, job_id) INCLUDE (latitude, longitude);

CREATE INDEX feed_jobs_by_skill ON public.feed_jobs USING gin (skill_ids) WITH (gin_pending_list_limit='256');

CREATE INDEX feed_jobs_by_strip ON public.feed_jobs USING btree (strip, longitude) INCLUDE (latitude, job_id, created_at, price_currency, price_amount, bid_count);

CREATE INDEX feed_jobs_by_word ON public.feed_jobs USING gin (words) WITH (gin_pending_list_limit='256');

CREATE INDEX feed_jobs_nearest ON public.feed_jobs USING gist (point);

CREATE INDEX feed_jobs_newest ON public.feed_jobs USING btree (created_at DESC, job_id);

CREATE INDEX feed_skills_by_cell ON public.feed_skills USING btree (skill_id, cell, created_at DESC, job_id) INCLUDE (latitude, longitude, skill_ids);

CREATE INDEX feed_skills_by_strip ON public.feed_skills USING btree (skill_id, strip, longitude) INCLUDE (latitude, job_id, created_at, price_currency, price_amount, bid_count, skill_ids);

CREATE INDEX feed_skills_nearest ON public.feed_skills USING gist (skill_id, point);

CREATE INDEX geo_syncs_due ON public.failed_geo_syncs USING btree (next_attempt_at) WHERE (NOT resolved);

CREATE UNIQUE INDEX geo_syncs_unresolved ON public.failed_geo_syncs USING btree (job_id, transaction_id) WHERE (NOT resolved);

CREATE INDEX idempotency_keys_created_at_7cd299ac ON public.idempotency_keys USING btree (created_at);

CREATE INDEX idempotency_keys_job_id_dedd5a99 ON public.idempotency_keys USING btree (job_id);

CREATE INDEX imported_places_place_id_b5b1b8e9_like ON public.imported_places USING btree (place_id varchar_pattern_ops);

CREATE INDEX imported_places_trigrams ON public.imported_places USING gin (search_text public.gin_trgm_ops);

CREATE UNIQUE INDEX job_external_id_per_client ON public.jobs USING btree (client_id, external_id) WHERE (NOT ((external_id)::text = ''::text));

CREATE INDEX job_skills_job_id_680b1a54 ON public.job_skills USING btree (job_id);

CREATE INDEX job_skills_skill_id_2e20aa5e ON public.job_skills USING btree (skill_id);

CREATE INDEX jobs_awaiting_handshake ON public.jobs USING btree (confirm_by) WHERE ((job_status)::text = 'BID_SELECTED_AWAITING_HANDSHAKE'::text);

CREATE INDEX jobs_by_status ON public.jobs USING btree (job_status, id DESC);

CREATE INDEX jobs_expiring_at_start ON public.jobs USING btree (starts_at) WHERE ((starts_at IS NOT NULL) AND ((job_status)::text = 'OPEN_FOR_BIDS'::text));

CREATE INDEX jobs_expiring_of_age ON public.jobs USING btree (created_at) WHERE ((starts_at IS NULL) AND ((job_status)::text = 'OPEN_FOR_BIDS'::text));

CREATE INDEX jobs_job_location_id_25ef8791 ON public.jobs USING btree (job_location_id);

CREATE INDEX jobs_of_client ON public.jobs USING btree (client_id, id DESC);

CREATE INDEX jobs_of_worker ON public.jobs USING btree (worker_id, id DESC) WHERE (worker_id IS NOT NULL);

CREATE INDEX jobs_to_announce ON public.jobs USING btree (id) WHERE alerts_due;

CREATE INDEX link_interests_request_id_491b1f68 ON public.link_interests USING btree (request_id);

CREATE INDEX link_interests_request_id_491b1f68_like ON public.link_interests USING btree (request_id varchar_pattern_ops);

CREATE INDEX link_interests_waiting ON public.link_interests USING btree (lookup_id, wanted_version);

CREATE INDEX link_pins_pinned_by_id_fe6ca822 ON public.link_pins USING btree (pinned_by_id);

CREATE INDEX link_requests_by_user ON public.link_requests USING btree (user_id, created_at);

CREATE INDEX link_requests_id_ba946d94_like ON public.link_requests USING btree (id varchar_pattern_ops);

CREATE INDEX link_requests_to_prune ON public.link_requests USING btree (created_at) WHERE (NOT kept);

CREATE INDEX lookup_attempts_lookup_id_ac991e6c ON public.lookup_attempts USING btree (lookup_id);

CREATE INDEX lookup_attempts_started_at_a5bb2e30 ON public.lookup_attempts USING btree (started_at);

CREATE INDEX lookups_key_273e30a6_like ON public.lookups USING btree (key varchar_pattern_ops);

CREATE INDEX lookups_place_id_dfe4205c ON public.lookups USING btree (place_id);

CREATE INDEX lookups_place_id_dfe4205c_like ON public.lookups USING btree (place_id varchar_pattern_ops);

CREATE INDEX lookups_queue ON public.lookups USING btree (queued_at, id) WHERE (queued_at IS NOT NULL);

CREATE INDEX lookups_retries ON public.lookups USING btree (retry_at) WHERE (retry_at IS NOT NULL);

CREATE INDEX lookups_settled_at_4aee3e4d ON public.lookups USING btree (settled_at);

CREATE INDEX notifications_by_age ON public.notifications USING btree (created_at);

CREATE INDEX notifications_of_user ON public.notifications USING btree (user_id, id DESC);

CREATE UNIQUE INDEX one_live_bid_per_worker_and_job ON public.bids USING btree (job_id, worker_id) WHERE ((status)::text = ANY ((ARRAY['PENDING'::character varying, 'SELECTED'::character varying])::text[]));

CREATE UNIQUE INDEX one_selected_bid_per_job ON public.bids USING btree (job_id) WHERE ((status)::text = 'SELECTED'::text);

CREATE INDEX rate_counters_key_1c3fdf9c_like ON public.rate_counters USING btree (key varchar_pattern_ops);

CREATE INDEX saved_searches_by_reach ON public.saved_searches USING gist (reach);

CREATE INDEX saved_searches_worker_id_be89bdee ON public.saved_searches USING btree (worker_id);

CREATE INDEX search_gates_backend_8564dd68_like ON public.search_gates USING btree (backend varchar_pattern_ops);

CREATE INDEX skills_name_3120df3a_like ON public.skills USING btree (name varchar_pattern_ops);

CREATE INDEX socket_tickets_digest_3f8dfcf1_like ON public.socket_tickets USING btree (digest varchar_pattern_ops);

CREATE INDEX socket_tickets_expires_at_71927a2c ON public.socket_tickets USING btree (expires_at);

CREATE INDEX socket_tickets_user_id_9f6bf076 ON public.socket_tickets USING btree (user_id);

CREATE INDEX token_blacklist_outstandingtoken_jti_hex_d9bdf6f7_like ON public.token_blacklist_outstandingtoken USING btree (jti varchar_pattern_ops);

CREATE INDEX token_blacklist_outstandingtoken_user_id_83bc629a ON public.token_blacklist_outstandingtoken USING btree (user_id);

CREATE INDEX users_awaiting_reset_mail ON public.users USING btree (reset_requested_at) WHERE (reset_requested_at IS NOT NULL);

CREATE INDEX users_email_0ea73cca_like ON public.users USING btree (email varchar_pattern_ops);

CREATE INDEX users_groups_group_id_2f3517aa ON public.users_groups USING btree (group_id);

CREATE INDEX users_groups_user_id_f500bee5 ON public.users_groups USING btree (user_id);

CREATE INDEX users_inactive ON public.users USING btree (id) WHERE (NOT is_active);

CREATE INDEX users_staff ON public.users USING btree (id) WHERE is_staff;

CREATE INDEX users_user_permissions_permission_id_6d08dcd2 ON public.users_user_permissions USING btree (permission_id);

CREATE INDEX users_user_permissions_user_id_92473840 ON public.users_user_permissions USING btree (user_id);

CREATE INDEX worker_skills_skill_id_ca60ac02 ON public.worker_skills USING btree (skill_id);

CREATE INDEX worker_skills_user_id_898caa6a ON public.worker_skills USING btree (user_id);

CREATE TRIGGER bids_deleted AFTER DELETE ON public.bids REFERENCING OLD TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.bids_changed();

CREATE TRIGGER bids_inserted AFTER INSERT ON public.bids REFERENCING NEW TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.bids_changed();

CREATE TRIGGER bids_truncated AFTER TRUNCATE ON public.bids FOR EACH STATEMENT EXECUTE FUNCTION public.bids_truncated();

CREATE TRIGGER bids_updated AFTER UPDATE ON public.bids REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION public.bids_changed();

CREATE TRIGGER job_address_changed AFTER UPDATE ON public.addresses FOR EACH ROW WHEN ((old.* IS DISTINCT FROM new.*)) EXECUTE FUNCTION public.job_address_changed();

CREATE TRIGGER job_bid_count_changed BEFORE UPDATE ON public.jobs FOR EACH ROW WHEN ((old.bid_count <> new.bid_count)) EXECUTE FUNCTION public.job_bid_count_changed();

CREATE TRIGGER job_currency_changed AFTER UPDATE ON public.jobs FOR EACH ROW WHEN (((old.price_currency)::text <> (new.price_currency)::text)) EXECUTE FUNCTION public.job_currency_changed();

CREATE TRIGGER job_skills_deleted AFTER DELETE ON public.job_skills REFERENCING OLD TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.job_skills_changed();

CREATE TRIGGER job_skills_inserted AFTER INSERT ON public.job_skills REFERENCING NEW TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.job_skills_changed();

CREATE TRIGGER job_skills_truncated AFTER TRUNCATE ON public.job_skills FOR EACH STATEMENT EXECUTE FUNCTION public.jobs_truncated();

CREATE TRIGGER job_skills_updated AFTER UPDATE ON public.job_skills REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION public.job_skills_changed();

CREATE TRIGGER jobs_deleted AFTER DELETE ON public.jobs REFERENCING OLD TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.jobs_changed();

CREATE TRIGGER jobs_inserted AFTER INSERT ON public.jobs REFERENCING NEW TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.jobs_changed();

CREATE TRIGGER jobs_updated AFTER UPDATE ON public.jobs REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION public.jobs_changed();

CREATE TRIGGER profile_part_changed AFTER UPDATE ON public.addresses FOR EACH ROW WHEN ((old.* IS DISTINCT FROM new.*)) EXECUTE FUNCTION public.profile_part_changed();

CREATE TRIGGER profile_part_changed AFTER UPDATE ON public.skills FOR EACH ROW WHEN ((old.* IS DISTINCT FROM new.*)) EXECUTE FUNCTION public.profile_part_changed();

CREATE TRIGGER skill_renamed AFTER UPDATE ON public.skills FOR EACH ROW WHEN (((old.name)::text <> (new.name)::text)) EXECUTE FUNCTION public.skill_renamed();

CREATE TRIGGER user_changed BEFORE UPDATE ON public.users FOR EACH ROW EXECUTE FUNCTION public.user_changed();

CREATE TRIGGER worker_skill_changed AFTER INSERT OR DELETE OR UPDATE ON public.worker_skills FOR EACH ROW EXECUTE FUNCTION public.worker_skill_changed();

CREATE TRIGGER worker_skills_truncated AFTER TRUNCATE ON public.worker_skills FOR EACH STATEMENT EXECUTE FUNCTION public.worker_skills_truncated();

ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissio_permission_id_84c5c92e_fk_auth_perm FOREIGN KEY (permission_id) REFERENCES public.auth_permission(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_group_id_b120cbf9_fk_auth_group_id FOREIGN KEY (group_id) REFERENCES public.auth_group(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_content_type_id_2f476e4b_fk_django_co FOREIGN KEY (content_type_id) REFERENCES public.django_content_type(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.bids
    ADD CONSTRAINT bids_job_id_c9b91259_fk_jobs_id FOREIGN KEY (job_id) REFERENCES public.jobs(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.bids
    ADD CONSTRAINT bids_worker_id_2fb0ad25_fk_users_id FOREIGN KEY (worker_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.django_admin_log
    ADD CONSTRAINT django_admin_log_content_type_id_c4bce8eb_fk_django_co FOREIGN KEY (content_type_id) REFERENCES public.django_content_type(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.django_admin_log
    ADD CONSTRAINT django_admin_log_user_id_c564eba6_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.django_celery_beat_periodictask
    ADD CONSTRAINT django_celery_beat_p_clocked_id_47a69f82_fk_django_ce FOREIGN KEY (clocked_id) REFERENCES public.django_celery_beat_clockedschedule(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.django_celery_beat_periodictask
    ADD CONSTRAINT django_celery_beat_p_crontab_id_d3cba168_fk_django_ce FOREIGN KEY (crontab_id) REFERENCES public.django_celery_beat_crontabschedule(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.django_celery_beat_periodictask
    ADD CONSTRAINT django_celery_beat_p_interval_id_a8ca27da_fk_django_ce FOREIGN KEY (interval_id) REFERENCES public.django_celery_beat_intervalschedule(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.django_celery_beat_periodictask
    ADD CONSTRAINT django_celery_beat_p_solar_id_a87ce72c_fk_django_ce FOREIGN KEY (solar_id) REFERENCES public.django_celery_beat_solarschedule(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_job_id_dedd5a99_fk_jobs_id FOREIGN KEY (job_id) REFERENCES public.jobs(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_user_id_fe2a5406_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.job_events
    ADD CONSTRAINT job_events_actor_id_901b590d_fk_users_id FOREIGN KEY (actor_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.job_events
    ADD CONSTRAINT job_events_job_id_e9646c53_fk_jobs_id FOREIGN KEY (job_id) REFERENCES public.jobs(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.job_events
    ADD CONSTRAINT job_events_worker_id_a5fb5c55_fk_users_id FOREIGN KEY (worker_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.job_skills
    ADD CONSTRAINT job_skills_job_id_680b1a54_fk_jobs_id FOREIGN KEY (job_id) REFERENCES public.jobs(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.job_skills
    ADD CONSTRAINT job_skills_skill_id_2e20aa5e_fk_skills_id FOREIGN KEY (skill_id) REFERENCES public.skills(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_client_id_d72bc1fd_fk_users_id FOREIGN KEY (client_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_job_location_id_25ef8791_fk_addresses_id FOREIGN KEY (job_location_id) REFERENCES public.addresses(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_worker_id_df79821a_fk_users_id FOREIGN KEY (worker_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.link_interests
    ADD CONSTRAINT link_interests_lookup_id_d56e066b_fk_lookups_id FOREIGN KEY (lookup_id) REFERENCES public.lookups(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.link_interests
    ADD CONSTRAINT link_interests_request_id_491b1f68_fk_link_requests_id FOREIGN KEY (request_id) REFERENCES public.link_requests(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.link_pins
    ADD CONSTRAINT link_pins_pinned_by_id_fe6ca822_fk_users_id FOREIGN KEY (pinned_by_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.link_requests
    ADD CONSTRAINT link_requests_user_id_687d681c_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.lookup_attempts
    ADD CONSTRAINT lookup_attempts_lookup_id_ac991e6c_fk_lookups_id FOREIGN KEY (lookup_id) REFERENCES public.lookups(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_user_id_468e288d_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.saved_searches
    ADD CONSTRAINT saved_searches_worker_id_be89bdee_fk_users_id FOREIGN KEY (worker_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.socket_tickets
    ADD CONSTRAINT socket_tickets_user_id_9f6bf076_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.token_blacklist_blacklistedtoken
    ADD CONSTRAINT token_blacklist_blacklistedtoken_token_id_3cc7fe56_fk FOREIGN KEY (token_id) REFERENCES public.token_blacklist_outstandingtoken(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.token_blacklist_outstandingtoken
    ADD CONSTRAINT token_blacklist_outstandingtoken_user_id_83bc629a_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.users_groups
    ADD CONSTRAINT users_groups_group_id_2f3517aa_fk_auth_group_id FOREIGN KEY (group_id) REFERENCES public.auth_group(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.users_groups
    ADD CONSTRAINT users_groups_user_id_f500bee5_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_location_id_b7e5429e_fk_addresses_id FOREIGN KEY (location_id) REFERENCES public.addresses(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.users_user_permissions
    ADD CONSTRAINT users_user_permissio_permission_id_6d08dcd2_fk_auth_perm FOREIGN KEY (permission_id) REFERENCES public.auth_permission(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.users_user_permissions
    ADD CONSTRAINT users_user_permissions_user_id_92473840_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.worker_skills
    ADD CONSTRAINT worker_skills_skill_id_ca60ac02_fk_skills_id FOREIGN KEY (skill_id) REFERENCES public.skills(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.worker_skills
    ADD CONSTRAINT worker_skills_user_id_898caa6a_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;
