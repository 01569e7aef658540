-- Makes a hire of each acceptance in the jobs' history. A job's own columns have the last word on
-- its present hire, as an operator may have changed them, or written the job with no history.

SET CONSTRAINTS ALL IMMEDIATE;
SET LOCAL work_mem = '64MB';
-- Nothing that the feed shows, and no bid's status, changes.
ALTER TABLE jobs DISABLE TRIGGER USER;
ALTER TABLE bids DISABLE TRIGGER USER;

UPDATE bids SET client_id = jobs.client_id FROM jobs WHERE jobs.id = bids.job_id;

-- A job's steps fall into rounds. One begins with an acceptance, or after the job was opened again.
CREATE TEMPORARY TABLE steps ON COMMIT DROP AS
SELECT *, count(*) FILTER (WHERE begins) OVER (PARTITION BY job_id ORDER BY id) AS round
FROM (
    SELECT id, job_id, action, party, actor_id, worker_id, bid_id, price_amount, price_currency,
           status, created_at,
           action = 'BID_ACCEPTED' OR lag(status) OVER of_job = 'OPEN_FOR_BIDS'
               OR lag(worker_id) OVER of_job <> worker_id AS begins,
           lead(action) OVER of_job AS next_action, lead(party) OVER of_job AS next_party,
           lead(actor_id) OVER of_job AS next_actor_id, lead(created_at) OVER of_job AS next_at
    FROM job_events
    WHERE action IN (
        'BID_ACCEPTED', 'BID_UNACCEPTED', 'CONFIRMED', 'DECLINED', 'HANDSHAKE_TIMED_OUT', 'STARTED',
        'WORKER_LEFT', 'FINISHED', 'DISPUTED', 'STALLED', 'RESUMED', 'REOPENED', 'COMPLETED',
        'CANCELLED')
    WINDOW of_job AS (PARTITION BY job_id ORDER BY id)
) step;
ANALYZE steps;

-- A round with no worker is the cancelling of an open job.
CREATE TEMPORARY TABLE rounds ON COMMIT DROP AS
SELECT job_id, round, max(worker_id) AS worker_id, max(bid_id) AS bid_id,
       max(price_amount) AS amount, nullif(max(price_currency), '') AS currency,
       min(created_at) AS first_at, max(created_at) AS last_at,
       min(created_at) FILTER (WHERE status IN ('READY_TO_START', 'IN_PROGRESS')
                                  OR action IN ('WORKER_LEFT', 'REOPENED')) AS confirmed_at,
       min(created_at) FILTER (WHERE action = 'STARTED') AS started_at,
       min(created_at) FILTER (WHERE action = 'FINISHED') AS finished_at,
       (array_agg(action ORDER BY id DESC))[1] AS last_action,
       (array_agg(party ORDER BY id DESC))[1] AS last_party,
       bool_or(status = 'OPEN_FOR_BIDS') AS reopened,
       false AS is_present, NULL::bigint AS hire_id
FROM steps GROUP BY job_id, round HAVING max(worker_id) IS NOT NULL;
ANALYZE rounds;

UPDATE rounds SET is_present = true
FROM jobs, (SELECT job_id, max(round) AS round FROM rounds GROUP BY job_id) last
WHERE (rounds.job_id, rounds.round) = (last.job_id, last.round)
  AND jobs.id = rounds.job_id AND jobs.worker_id = rounds.worker_id AND NOT reopened;

-- Hires of which the history says nothing: a job's present one, or one that a review is about.
INSERT INTO rounds (job_id, worker_id, first_at, last_at, reopened, is_present)
SELECT id, worker_id, updated_at, updated_at, false, true FROM jobs
WHERE worker_id IS NOT NULL AND NOT EXISTS (SELECT FROM rounds WHERE job_id = jobs.id AND is_present);

CREATE TEMPORARY TABLE reviewed ON COMMIT DROP AS
SELECT id, job_id, created_at, CASE WHEN by_client THEN subject_id ELSE author_id END AS worker_id
FROM reviews;
ANALYZE reviewed;

INSERT INTO rounds (job_id, worker_id, first_at, last_at, confirmed_at, reopened, is_present)
SELECT job_id, worker_id, min(created_at), min(created_at), min(created_at), false, false
FROM reviewed
WHERE NOT EXISTS (
    SELECT FROM rounds WHERE (job_id, worker_id) = (reviewed.job_id, reviewed.worker_id))
GROUP BY job_id, worker_id;

UPDATE rounds SET hire_id = numbered.id
FROM (SELECT ctid AS place, row_number() OVER (ORDER BY first_at, job_id, round) AS id FROM rounds) numbered
WHERE rounds.ctid = numbered.place;
ANALYZE rounds;

INSERT INTO hires (
    id, job_id, bid_id, client_id, worker_id, amount, currency, starts_at, accepted_at,
    confirmed_at, started_at, finished_at, last_step_at, confirm_by, auto_complete_at, reminded_at,
    stalled_at, ended_at, ending, ended_by)
SELECT rounds.hire_id, jobs.id, bid.id, jobs.client_id, rounds.worker_id,
       coalesce(CASE WHEN is_present THEN agreed_amount END,
                CASE WHEN is_live THEN bid.price_amount END, rounds.amount, jobs.price_amount),
       coalesce(CASE WHEN NOT is_present THEN rounds.currency END, jobs.price_currency),
       CASE WHEN is_present THEN starts_at END,
       first_at,
       CASE WHEN NOT is_present THEN confirmed_at
            WHEN agreed_amount IS NOT NULL THEN coalesce(confirmed_at, last_at) END,
       started_at,
       CASE WHEN is_present THEN jobs.finished_at ELSE rounds.finished_at END,
       CASE WHEN is_live THEN jobs.updated_at ELSE last_at END,
       CASE WHEN is_live AND agreed_amount IS NULL THEN confirm_by END,
       CASE WHEN is_live THEN auto_complete_at END,
       CASE WHEN is_live THEN reminded_at END,
       CASE WHEN is_live THEN stalled_at END,
       CASE WHEN is_live THEN NULL WHEN is_recorded OR NOT is_present THEN last_at
            ELSE jobs.updated_at END,
       CASE WHEN is_live THEN '' WHEN is_present THEN job_status
            WHEN NOT reopened THEN 'REOPENED'
            WHEN last_action = 'BID_UNACCEPTED' THEN 'UNACCEPTED'
            WHEN last_action = 'HANDSHAKE_TIMED_OUT' THEN 'TIMED_OUT' ELSE last_action END,
       CASE WHEN is_recorded THEN last_party ELSE '' END
FROM rounds
JOIN jobs ON jobs.id = rounds.job_id
CROSS JOIN LATERAL (
    SELECT is_present AND job_status NOT IN ('COMPLETED', 'CANCELLED') AS is_live,
           -- Otherwise an operator ended it by SQL.
           reopened OR (is_present AND last_action = job_status) AS is_recorded
) state
-- Release 0.1's events name no bid, so it is the worker's latest at the time.
LEFT JOIN LATERAL (
    SELECT id, price_amount FROM bids
    WHERE job_id = jobs.id AND worker_id = rounds.worker_id
      AND coalesce(id = rounds.bid_id, created_at <= first_at OR (is_live AND status = 'SELECTED'))
    ORDER BY id DESC LIMIT 1
) bid ON true;

SELECT setval(pg_get_serial_sequence('hires', 'id'), max(id)) FROM hires HAVING count(*) > 0;
ANALYZE hires;

-- The reasons of disputes that staff resumed or reopened were not kept.
INSERT INTO hire_cases (hire_id, party, author_id, raised_at, verdict, decided_by_id, decided_at)
SELECT hires.id, steps.party, actor_id, steps.created_at,
       CASE WHEN next_party = 'STAFF' THEN next_action ELSE '' END,
       CASE WHEN next_party = 'STAFF' THEN next_actor_id END,
       CASE WHEN next_party = 'STAFF' THEN next_at END
FROM steps JOIN rounds USING (job_id, round) JOIN hires ON hires.id = rounds.hire_id
WHERE action = 'DISPUTED' OR (action = 'STALLED' AND next_party = 'STAFF')
ORDER BY steps.id;

UPDATE jobs SET hire_id = rounds.hire_id FROM rounds WHERE is_present AND rounds.job_id = jobs.id;

UPDATE hires SET dispute_id = standing.id
FROM (SELECT hire_id, max(id) AS id FROM hire_cases
      WHERE party <> 'SYSTEM' AND verdict <> 'RESUMED' GROUP BY hire_id) standing, jobs
WHERE hires.id = standing.hire_id AND jobs.id = hires.job_id
  AND (jobs.hire_id IS DISTINCT FROM hires.id OR disputed_at IS NOT NULL);

WITH unrecorded AS (
    INSERT INTO hire_cases (hire_id, party, author_id, raised_at)
    SELECT hires.id, disputed_by,
           CASE disputed_by WHEN 'CLIENT' THEN hires.client_id ELSE hires.worker_id END, disputed_at
    FROM jobs JOIN hires ON hires.id = jobs.hire_id
    WHERE disputed_at IS NOT NULL AND dispute_id IS NULL
    RETURNING id, hire_id
)
UPDATE hires SET dispute_id = unrecorded.id FROM unrecorded WHERE hires.id = unrecorded.hire_id;

UPDATE hire_cases SET reason = dispute_reason, raised_at = disputed_at
FROM jobs JOIN hires ON hires.id = jobs.hire_id WHERE hire_cases.id = hires.dispute_id;

UPDATE hire_cases SET verdict_reason = cancel_reason
FROM jobs WHERE jobs.hire_id = hire_cases.hire_id AND verdict = 'CANCELLED';

UPDATE reviews SET hire_id = last.hire_id
FROM reviewed
JOIN (SELECT job_id, worker_id, max(hire_id) AS hire_id FROM rounds GROUP BY job_id, worker_id) last
    USING (job_id, worker_id)
WHERE reviews.id = reviewed.id;

ALTER TABLE jobs ENABLE TRIGGER USER;
ALTER TABLE bids ENABLE TRIGGER USER;
