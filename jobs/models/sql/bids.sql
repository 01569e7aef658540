-- Keeps jobs.bid_count equal to the live bids, and live bids in their job's currency.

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

CREATE OR REPLACE TRIGGER bids_inserted AFTER INSERT ON bids REFERENCING NEW TABLE AS changed_rows
    FOR EACH STATEMENT EXECUTE FUNCTION bids_changed();

CREATE OR REPLACE TRIGGER bids_deleted AFTER DELETE ON bids REFERENCING OLD TABLE AS changed_rows
    FOR EACH STATEMENT EXECUTE FUNCTION bids_changed();

CREATE OR REPLACE TRIGGER bids_updated AFTER UPDATE ON bids
    REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows
    FOR EACH STATEMENT EXECUTE FUNCTION bids_changed();

CREATE OR REPLACE FUNCTION bids_truncated() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE jobs SET bid_count = 0, updated_at = now() WHERE bid_count > 0;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER bids_truncated AFTER TRUNCATE ON bids
    FOR EACH STATEMENT EXECUTE FUNCTION bids_truncated();

-- Saving a stale copy of a job must not bring its old count back.
CREATE OR REPLACE FUNCTION job_bid_count_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.bid_count := live_bids(NEW.id);
    RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER job_bid_count_changed BEFORE UPDATE ON jobs
    FOR EACH ROW WHEN (OLD.bid_count <> NEW.bid_count) EXECUTE FUNCTION job_bid_count_changed();

CREATE OR REPLACE FUNCTION job_currency_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM refuse_bids_in_another_currency(ARRAY[NEW.id]);
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER job_currency_changed AFTER UPDATE ON jobs
    FOR EACH ROW WHEN (OLD.price_currency <> NEW.price_currency)
    EXECUTE FUNCTION job_currency_changed();
