-- Keeps listings equal to the workers who chose to be listed.

-- Where a worker is taken to be: by the middle of their square in a fixed grid, 1.1 km to a side.
-- Every home in the square gives the same point, so no number of queries tells more than the square.
-- The id shifts it by up to 11 m each way, so that neighbours do not tie and a page is read alone.
CREATE OR REPLACE FUNCTION listed_point(user_id bigint, latitude float8, longitude float8)
RETURNS cube LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    middle float8 := least(floor(without_underflow(latitude) * 100), 8999) + 0.5;
    squares_around int := ceil(36000 * cos(radians(middle / 100)));
    square int := floor((longitude + 180) / 360 * squares_around)::int % squares_around;
    north float8 := radians((middle + (user_id * 0.7548776662466927 % 1 - 0.5) / 50) / 100);
    east float8 := 2 * pi() / squares_around
        * (square + 0.5 + (user_id * 0.5698402909980532 % 1 - 0.5) / 50) - pi();
BEGIN
    RETURN cube(ARRAY[cos(north) * cos(east), cos(north) * sin(east), sin(north)]);
END $$;

-- A change to a user's address or skills also updates the user's row, and so comes here.
CREATE OR REPLACE FUNCTION listed_user_changed() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    WITH wanted AS (
        SELECT trade, listed_point(NEW.id, latitude, longitude) AS point
        FROM addresses, (
            SELECT '' AS trade
            UNION SELECT (SELECT trade_id FROM skills WHERE id = skill_id)
            FROM worker_skills WHERE user_id = NEW.id
        ) theirs
        WHERE addresses.id = NEW.location_id AND trade IS NOT NULL AND NEW.listed AND NEW.is_active
          AND 'WORKER' = ANY (coalesce(NEW.chosen_roles, ARRAY[NEW.role]))
    ), dropped AS (
        DELETE FROM listings WHERE user_id = OLD.id AND trade <> ALL (ARRAY(SELECT trade FROM wanted))
    )
    INSERT INTO listings AS stored (user_id, trade, point) SELECT NEW.id, trade, point FROM wanted
    ON CONFLICT (user_id, trade) DO UPDATE SET point = excluded.point
    WHERE stored.point <> excluded.point;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER listed_user_inserted AFTER INSERT ON users
    FOR EACH ROW WHEN (NEW.listed) EXECUTE FUNCTION listed_user_changed();

CREATE OR REPLACE TRIGGER listed_user_updated AFTER UPDATE ON users
    FOR EACH ROW WHEN (OLD.listed OR NEW.listed) EXECUTE FUNCTION listed_user_changed();

CREATE OR REPLACE TRIGGER listed_user_deleted AFTER DELETE ON users
    FOR EACH ROW WHEN (OLD.listed) EXECUTE FUNCTION listed_user_changed();

CREATE OR REPLACE FUNCTION listed_skill_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE users SET listed = true
    WHERE listed AND id IN (SELECT user_id FROM worker_skills WHERE skill_id = NEW.id);
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER listed_skill_changed AFTER UPDATE ON skills FOR EACH ROW
    WHEN (OLD.trade_id IS DISTINCT FROM NEW.trade_id) EXECUTE FUNCTION listed_skill_changed();
