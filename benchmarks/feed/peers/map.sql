-- For the map's peer: narrow tables of planar points, each stored in its index's order, as
-- PostGIS's performance tips advise.
CREATE TABLE peer_points AS
SELECT job_id, ST_Point(longitude, latitude, 4326)::geometry(Point, 4326) AS point FROM feed_jobs;
CREATE INDEX peer_points_by_place ON peer_points USING gist (point);
CLUSTER peer_points USING peer_points_by_place;

-- Sorted as it is made, which spares building this slower index twice.
CREATE TABLE peer_skill_points AS
SELECT skill_id, job_id, point FROM job_skills JOIN peer_points USING (job_id)
ORDER BY skill_id, point;
CREATE INDEX ON peer_skill_points USING gist (skill_id, point);
