-- The feed looks for a worker's blocks only if users.has_blocks says that there may be some.

CREATE OR REPLACE FUNCTION block_made() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off AS $$
BEGIN
    UPDATE users SET has_blocks = true WHERE id = NEW.blocker_id AND NOT has_blocks;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER block_made AFTER INSERT ON blocks
    FOR EACH ROW EXECUTE FUNCTION block_made();
