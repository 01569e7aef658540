-- A token version is taken from the clock too: a restore takes a counter back.
CREATE OR REPLACE FUNCTION user_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.profile_version := version_after(OLD.profile_version);
    -- Saving a stale copy of the row must not take a version back.
    NEW.skills_version := greatest(OLD.skills_version, NEW.skills_version);
    NEW.token_version := greatest(OLD.token_version, NEW.token_version);
    IF NEW.password <> OLD.password OR NEW.is_active <> OLD.is_active THEN
        NEW.token_version := version_after(NEW.token_version);
    END IF;
    RETURN NEW;
END $$;
