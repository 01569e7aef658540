-- Completed hires as release 0.2 stores them. The first {busy} are between the two busy users.
SET session_replication_role = replica;

INSERT INTO users (password, is_superuser, email, name, phone, role, is_active, is_staff, created_at)
SELECT '!', false, 'past' || n || '@example.com', 'Sample User', '',
       CASE n % 2 WHEN 0 THEN 'CLIENT' ELSE 'WORKER' END, true, false, now()
FROM generate_series(0, {hires} / 5 + 1) n;

CREATE TEMPORARY TABLE past AS
SELECT (SELECT max(id) FROM jobs) + n AS job_id, (SELECT max(id) FROM addresses) + n AS address_id,
       n AS bid_id, client.id AS client_id, worker.id AS worker_id,
       date_trunc('second', now()) - interval '20 days' + n * interval '1 second' AS at
FROM generate_series(1, {hires}) n
JOIN users client ON client.email
    = CASE WHEN n <= {busy} THEN 'busy-client' ELSE 'past' || n / 10 * 2 END || '@example.com'
JOIN users worker ON worker.email
    = CASE WHEN n <= {busy} THEN 'busy-worker' ELSE 'past' || n / 10 * 2 + 1 END || '@example.com'
ORDER BY n;

INSERT INTO addresses (id, latitude, longitude, address, city)
SELECT address_id, 52.52, 13.4, '1 Sample Street', 'Berlin' FROM past;

INSERT INTO jobs (id, client_id, worker_id, title, description, job_status, urgency, price_amount,
                  price_currency, agreed_amount, was_hired, bid_count, job_location_id, created_at,
                  updated_at, completed_at)
SELECT job_id, client_id, worker_id, 'Sample job', repeat('Sample words. ', 8), 'COMPLETED', 'NORMAL',
       50.00, 'EUR', 50.00, true, 1, address_id, at, at, at
FROM past;

INSERT INTO job_skills (job_id, skill_id) SELECT job_id, (SELECT min(id) FROM skills) FROM past;

INSERT INTO bids (id, job_id, worker_id, price_amount, price_currency, message, status, created_at,
                  updated_at)
SELECT bid_id, job_id, worker_id, 50.00, 'EUR', 'Sample offer', 'SELECTED', at, at FROM past;

INSERT INTO job_events (job_id, action, party, status, actor_id, bid_id, worker_id, price_amount,
                        price_currency, created_at)
SELECT job_id, action, party, status, CASE party WHEN 'CLIENT' THEN client_id ELSE worker_id END,
       CASE WHEN step > 1 THEN bid_id END, CASE WHEN step > 1 THEN worker_id END, 50.00, 'EUR', at
FROM past, (VALUES
    (1, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS'),
    (2, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS'),
    (3, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE'),
    (4, 'CONFIRMED', 'WORKER', 'READY_TO_START'),
    (5, 'STARTED', 'WORKER', 'IN_PROGRESS'),
    (6, 'COMPLETED', 'CLIENT', 'COMPLETED')) AS steps (step, action, party, status)
ORDER BY job_id, step;

INSERT INTO event_batches (action, client_id, row_ids, position)
SELECT action, client_id, ARRAY[id], date_part('epoch', now())::bigint * 1000000 - 10000000 + id
FROM job_events JOIN past USING (job_id) ORDER BY id;

INSERT INTO messages (bid_id, sender_id, recipient_id, text, sender_was_hidden, read, created_at)
SELECT bid_id, worker_id, client_id, 'Sample words', false, true, at FROM past;

INSERT INTO reviews (job_id, by_client, author_id, subject_id, job_was_hidden, rating, text,
                     publish_by, is_published, is_taken_down, created_at)
SELECT job_id, by_client, author_id, subject_id, false, 3 + bid_id % 3, 'Sample review', at, true,
       false, at
FROM past, LATERAL (VALUES (true, client_id, worker_id), (false, worker_id, client_id))
    AS sides (by_client, author_id, subject_id);

INSERT INTO notifications (user_id, kind, job_id, bid_id, job_title, title_author_id, read, created_at)
SELECT user_id, kind, job_id, bid_id, 'Sample job', client_id, true, at
FROM past, LATERAL (VALUES (client_id, 'BID_PLACED'), (worker_id, 'BID_ACCEPTED'))
    AS told (user_id, kind);

SELECT setval(pg_get_serial_sequence('jobs', 'id'), max(job_id)),
       setval(pg_get_serial_sequence('addresses', 'id'), max(address_id)),
       setval(pg_get_serial_sequence('bids', 'id'), max(bid_id))
FROM past;
