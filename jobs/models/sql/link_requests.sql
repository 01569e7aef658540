-- Tells a job's request for links when the job ends or goes.

CREATE OR REPLACE FUNCTION job_link_request_changed() RETURNS trigger LANGUAGE plpgsql AS $$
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

CREATE OR REPLACE TRIGGER job_link_request_inserted AFTER INSERT ON jobs FOR EACH ROW
    WHEN (NEW.place_request_id <> '') EXECUTE FUNCTION job_link_request_changed();

CREATE OR REPLACE TRIGGER job_link_request_deleted AFTER DELETE ON jobs FOR EACH ROW
    WHEN (OLD.place_request_id <> '') EXECUTE FUNCTION job_link_request_changed();

CREATE OR REPLACE TRIGGER job_link_request_updated AFTER UPDATE ON jobs FOR EACH ROW
    WHEN (OLD.place_request_id <> NEW.place_request_id
          OR (NEW.place_request_id <> '' AND OLD.job_status <> NEW.job_status))
    EXECUTE FUNCTION job_link_request_changed();
