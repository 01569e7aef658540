-- A photo goes when its last use ends. One that was never used is left to the pruning.
CREATE FUNCTION count_photo_uses() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
DECLARE
    earlier bigint[] := ARRAY(SELECT unnest(OLD.photos[:][1:1]));
    later bigint[] := ARRAY(SELECT unnest(NEW.photos[:][1:1]));
BEGIN
    UPDATE photos SET uses = uses + (id = ANY (later))::int - (id = ANY (earlier))::int
    WHERE id = ANY (earlier || later);
    DELETE FROM photos WHERE id = ANY (earlier) AND uses <= 0;
    RETURN NULL;
END $$;

-- For a migration that gives a table a `photos` column.
CREATE PROCEDURE count_photo_uses_in(holder regclass) LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format($triggers$
        CREATE TRIGGER photos_added AFTER INSERT ON %1$s FOR EACH ROW
            WHEN (NEW.photos IS NOT NULL) EXECUTE FUNCTION count_photo_uses();
        CREATE TRIGGER photos_changed AFTER UPDATE OF photos ON %1$s FOR EACH ROW
            WHEN (OLD.photos IS DISTINCT FROM NEW.photos) EXECUTE FUNCTION count_photo_uses();
        CREATE TRIGGER photos_removed AFTER DELETE ON %1$s FOR EACH ROW
            WHEN (OLD.photos IS NOT NULL) EXECUTE FUNCTION count_photo_uses();
    $triggers$, holder);
END $$;

-- The outbox's sweep finds the item, and aroundu.photos.files takes it.
CREATE FUNCTION photo_deleted() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO outbox (kind, created_at, due_at, owner, lane, payload)
    VALUES ('photo removal', now(), now(), OLD.owner_id, OLD.owner_id,
            jsonb_build_object('photo_id', OLD.id));
    RETURN NULL;
END $$;

CREATE TRIGGER photo_deleted AFTER DELETE ON photos
    FOR EACH ROW EXECUTE FUNCTION photo_deleted();
