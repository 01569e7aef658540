-- Gives the oldest {hires} jobs a sample hire, in the tables of releases 0.1 and 0.2. Each job has
-- three bids. One in ten was first left by another worker, and one in ten is still in progress.

CREATE TEMPORARY TABLE hired AS
SELECT id, client_id, price_amount, price_currency, id % 10 = 0 AS was_left,
       CASE id % 10 WHEN 1 THEN 'IN_PROGRESS' WHEN 2 THEN 'CANCELLED' ELSE 'COMPLETED' END AS status,
       workers[1 + id % 400 : 3 + id % 400] AS bidders
FROM (SELECT * FROM jobs ORDER BY id LIMIT {hires}) jobs,
     (SELECT array_agg(id ORDER BY id) AS workers FROM users WHERE role = 'WORKER') everyone;

UPDATE jobs SET job_status = status, worker_id = bidders[1], agreed_amount = hired.price_amount,
                was_hired = true
FROM hired WHERE hired.id = jobs.id;

INSERT INTO bids (job_id, worker_id, price_amount, price_currency, message, status, created_at,
                  updated_at)
SELECT id, bidders[place], price_amount, price_currency, 'A sample bid',
       CASE WHEN place = 1 AND status <> 'CANCELLED' THEN 'SELECTED'
            WHEN place = 2 AND was_left THEN 'WITHDRAWN' ELSE 'REJECTED' END, now(), now()
FROM hired, generate_series(1, 3) place;

INSERT INTO job_events (job_id, action, party, actor_id, worker_id, status, price_amount,
                        price_currency, created_at)
SELECT id, action, party, CASE party WHEN 'CLIENT' THEN client_id ELSE bidders[place] END,
       bidders[place], afterwards, price_amount, price_currency, now() + step * interval '1 ms'
FROM hired, (VALUES
    (1, 1, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS'),
    (2, 2, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS'),
    (3, 3, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS'),
    (4, 2, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE'),
    (5, 2, 'CONFIRMED', 'WORKER', 'READY_TO_START'),
    (6, 2, 'WORKER_LEFT', 'WORKER', 'OPEN_FOR_BIDS'),
    (7, 1, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE'),
    (8, 1, 'CONFIRMED', 'WORKER', 'READY_TO_START'),
    (9, 1, 'STARTED', 'WORKER', 'IN_PROGRESS'),
    (10, 1, 'COMPLETED', 'CLIENT', 'COMPLETED'),
    (10, 1, 'CANCELLED', 'CLIENT', 'CANCELLED')
) steps (step, place, action, party, afterwards)
WHERE (was_left OR step NOT BETWEEN 4 AND 6) AND (step < 10 OR action = status)
ORDER BY id, step;
