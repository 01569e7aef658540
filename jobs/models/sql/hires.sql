-- Keeps hires and bids in line with their job.

-- A step ends a hire before it changes the job. If SQL closes, reopens or revives a job by itself,
-- this brings the hire into line.
CREATE OR REPLACE FUNCTION job_hire_changed() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    wanted text := CASE
        WHEN NEW.hire_id IS DISTINCT FROM OLD.hire_id THEN 'REOPENED'
        WHEN NEW.job_status IN ('COMPLETED', 'CANCELLED') THEN NEW.job_status
        ELSE '' END;
BEGIN
    UPDATE hires SET ending = wanted, ended_by = '', ended_at = CASE WHEN wanted <> '' THEN now() END
    WHERE id = OLD.hire_id AND ending IN ('', 'COMPLETED', 'CANCELLED') AND ending <> wanted;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER job_hire_changed AFTER UPDATE ON jobs FOR EACH ROW
    WHEN (OLD.hire_id IS NOT NULL
          AND (OLD.job_status <> NEW.job_status OR OLD.hire_id IS DISTINCT FROM NEW.hire_id))
    EXECUTE FUNCTION job_hire_changed();

-- Bids and hires hold a copy of their job's client.
CREATE OR REPLACE FUNCTION bid_lacks_client() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.client_id := (SELECT client_id FROM jobs WHERE id = NEW.job_id);
    RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER bid_lacks_client BEFORE INSERT OR UPDATE ON bids FOR EACH ROW
    WHEN (NEW.client_id IS NULL) EXECUTE FUNCTION bid_lacks_client();

CREATE OR REPLACE FUNCTION job_client_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE bids SET client_id = NEW.client_id WHERE job_id = NEW.id;
    UPDATE hires SET client_id = NEW.client_id WHERE job_id = NEW.id;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER job_client_changed AFTER UPDATE ON jobs FOR EACH ROW
    WHEN (OLD.client_id <> NEW.client_id) EXECUTE FUNCTION job_client_changed();
