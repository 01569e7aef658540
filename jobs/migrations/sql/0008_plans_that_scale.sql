-- A function keeps the plan that it made first, perhaps while its tables were empty. The settings,
-- and each OFFSET 0, keep those plans to lookups by key.

CREATE FUNCTION unresolved_geo_syncs(most int) RETURNS SETOF failed_geo_syncs
LANGUAGE plpgsql STABLE SET enable_seqscan = off SET enable_sort = off SET jit = off AS $$
BEGIN
    RETURN QUERY SELECT * FROM failed_geo_syncs WHERE NOT resolved ORDER BY job_id LIMIT most;
END $$;

CREATE OR REPLACE FUNCTION live_bids(of_job bigint) RETURNS bigint LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    RETURN (SELECT count(*) FROM (SELECT status FROM bids WHERE job_id = of_job OFFSET 0) bid
            WHERE status IN ('PENDING', 'SELECTED'));
END $$;

CREATE OR REPLACE FUNCTION refuse_bids_in_another_currency(job_ids bigint[]) RETURNS void
LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
BEGIN
    IF EXISTS (
        SELECT FROM jobs, LATERAL (SELECT * FROM bids WHERE job_id = jobs.id OFFSET 0) bid
        WHERE jobs.id = ANY (job_ids) AND bid.status IN ('PENDING', 'SELECTED')
          AND bid.price_currency <> jobs.price_currency
    ) THEN
        RAISE check_violation USING
            MESSAGE = 'live_bid_in_job_currency: a live bid must be in its job''s currency',
            CONSTRAINT = 'live_bid_in_job_currency';
    END IF;
END $$;

CREATE OR REPLACE FUNCTION bids_changed() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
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
    UPDATE jobs SET bid_count = live_bids(id), updated_at = now()
    WHERE id = ANY (job_ids) AND bid_count <> live_bids(id);
    PERFORM refuse_bids_in_another_currency(job_ids);
    RETURN NULL;
END $$;

ALTER FUNCTION job_skills_changed SET enable_seqscan = off SET jit = off;
ALTER FUNCTION skill_renamed SET enable_seqscan = off SET jit = off;
