-- The peers' copy of the jobs.
CREATE EXTENSION IF NOT EXISTS postgis;

-- For the idiomatic peer: one table, with the indexes for place, skills and words.
CREATE TABLE peer_jobs AS
SELECT job.id, job.title, job.description, job.job_status AS status, job.urgency, job.price_amount,
       job.price_currency, job.bid_count, job.created_at, address.latitude, address.longitude,
       address.city, ST_MakePoint(address.longitude, address.latitude)::geography AS position,
       feed_jobs.skill_ids,
       -- Read by the tuned peer alone.
       array_to_json(ARRAY(
           SELECT row_to_json(skill) FROM (
               SELECT id, name FROM skills WHERE id = ANY (feed_jobs.skill_ids) ORDER BY id) skill
       ))::text AS skills_json
FROM jobs job
JOIN addresses address ON address.id = job.job_location_id
JOIN feed_jobs ON feed_jobs.job_id = job.id
ORDER BY job.id;
ALTER TABLE peer_jobs ADD PRIMARY KEY (id);
CREATE INDEX ON peer_jobs USING gist (position);
CREATE INDEX ON peer_jobs USING gin (skill_ids);
CREATE INDEX ON peer_jobs USING gin (to_tsvector('simple', title || ' ' || description));

-- For the tuned peer: an index by date, on an expression that only it orders by, and a side table.
CREATE INDEX ON peer_jobs ((created_at AT TIME ZONE 'UTC') DESC, id) INCLUDE (position);
CREATE TABLE peer_job_skills AS
SELECT skill_id, job_id, position FROM job_skills JOIN peer_jobs ON peer_jobs.id = job_id;
CREATE INDEX ON peer_job_skills USING gist (skill_id, position);
