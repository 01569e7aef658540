-- Raises a user's versions on every change, however it is made.

-- Taken from the clock, so that a version is not used again after a restore from backup.
CREATE FUNCTION version_after(version bigint) RETURNS bigint LANGUAGE sql VOLATILE
RETURN greatest(version + 1, (extract(epoch FROM clock_timestamp()) * 1e6)::bigint);

CREATE FUNCTION user_changed() RETURNS trigger LANGUAGE plpgsql AS $$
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

CREATE TRIGGER user_changed BEFORE UPDATE ON users
    FOR EACH ROW EXECUTE FUNCTION user_changed();

CREATE FUNCTION worker_skill_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE users SET skills_version = version_after(skills_version)
    WHERE id IN (OLD.user_id, NEW.user_id);
    RETURN NULL;
END $$;

CREATE TRIGGER worker_skill_changed AFTER INSERT OR UPDATE OR DELETE ON worker_skills
    FOR EACH ROW EXECUTE FUNCTION worker_skill_changed();

CREATE FUNCTION profile_part_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_TABLE_NAME = 'addresses' THEN
        UPDATE users SET profile_version = profile_version + 1 WHERE location_id = NEW.id;
    ELSE
        UPDATE users SET profile_version = profile_version + 1
        WHERE id IN (SELECT user_id FROM worker_skills WHERE skill_id = NEW.id);
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER profile_part_changed AFTER UPDATE ON addresses
    FOR EACH ROW WHEN (OLD IS DISTINCT FROM NEW) EXECUTE FUNCTION profile_part_changed();
CREATE TRIGGER profile_part_changed AFTER UPDATE ON skills
    FOR EACH ROW WHEN (OLD IS DISTINCT FROM NEW) EXECUTE FUNCTION profile_part_changed();

CREATE FUNCTION worker_skills_truncated() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE users SET skills_version = version_after(skills_version) WHERE skills_version > 0;
    RETURN NULL;
END $$;

CREATE TRIGGER worker_skills_truncated AFTER TRUNCATE ON worker_skills
    FOR EACH STATEMENT EXECUTE FUNCTION worker_skills_truncated();
