-- What one hire adds to its parties' profiles. For a client, a worker's leaving is not the end of
-- the job. Nor does a hidden job count for them: its bidders see it end, and would only have to
-- look for the profile whose figures moved. Figures named all_* do count it, and are shown only
-- coarsely, as a job's clientStanding.
CREATE OR REPLACE FUNCTION figures_of_hire(hire hires)
RETURNS TABLE (user_id bigint, party text, figure text, amount int) LANGUAGE sql IMMUTABLE AS $$
    SELECT user_id, party, figure, 1 FROM (
        SELECT hire.ending = 'COMPLETED' AS completed,
               hire.ending IN ('COMPLETED', 'CANCELLED') AND hire.confirmed_at IS NOT NULL
                   OR hire.blamed = 'CLIENT' AS closed,
               hire.ending = 'WORKER_LEFT' AND hire.ended_by = 'WORKER'
                   OR hire.blamed = 'WORKER' AS worker_left,
               hire.ending = 'CANCELLED' AND hire.ended_by = 'CLIENT'
                   OR hire.blamed = 'CLIENT' AS client_left
    ) its, LATERAL (VALUES
        (hire.worker_id, 'WORKER', completed OR closed OR worker_left, worker_left),
        (hire.client_id, 'CLIENT', closed AND NOT hire.job_is_hidden, client_left)
    ) side (user_id, party, counts, walked_out), LATERAL (VALUES
        ('ended', counts), ('completed', counts AND completed), ('walked_out', counts AND walked_out),
        ('all_hires', party = 'CLIENT' AND closed AND completed)
    ) fact (figure, holds)
    WHERE hire.ending <> '' AND holds
$$;

-- What one review adds, once it is published. But for all_*, it follows `Review.objects.on_profiles`.
CREATE OR REPLACE FUNCTION figures_of_review(review reviews)
RETURNS TABLE (user_id bigint, party text, figure text, amount int) LANGUAGE sql IMMUTABLE AS $$
    SELECT review.subject_id, CASE WHEN review.by_client THEN 'WORKER' ELSE 'CLIENT' END,
           prefix || name, amount
    FROM (VALUES ('ratings', 1), ('stars', review.rating)) fact (name, amount), (VALUES
        ('', review.by_client OR NOT review.job_was_hidden), ('all_', NOT review.by_client)
    ) total (prefix, counts)
    WHERE counts AND NOT review.is_taken_down
$$;

CREATE OR REPLACE FUNCTION hires_changed() RETURNS trigger LANGUAGE plpgsql SET jit = off AS $$
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        DELETE FROM profile_figures WHERE figure !~ '(ratings|stars)$';
    END IF;
    IF TG_OP IN ('UPDATE', 'DELETE') THEN
        PERFORM add_to_figure(f.user_id, f.party, f.figure, -sum(f.amount))
        FROM old_rows hire, figures_of_hire(hire) f GROUP BY f.user_id, f.party, f.figure;
    END IF;
    IF TG_OP IN ('UPDATE', 'INSERT') THEN
        PERFORM add_to_figure(f.user_id, f.party, f.figure, sum(f.amount))
        FROM new_rows hire, figures_of_hire(hire) f GROUP BY f.user_id, f.party, f.figure;
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION reviews_changed() RETURNS trigger LANGUAGE plpgsql SET jit = off AS $$
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        DELETE FROM profile_figures WHERE figure ~ '(ratings|stars)$';
    END IF;
    IF TG_OP IN ('UPDATE', 'DELETE') THEN
        PERFORM add_to_figure(f.user_id, f.party, f.figure, -sum(f.amount))
        FROM old_rows review, figures_of_review(review) f WHERE review.is_published
        GROUP BY f.user_id, f.party, f.figure;
    END IF;
    IF TG_OP IN ('UPDATE', 'INSERT') THEN
        PERFORM add_to_figure(f.user_id, f.party, f.figure, sum(f.amount))
        FROM new_rows review, figures_of_review(review) f WHERE review.is_published
        GROUP BY f.user_id, f.party, f.figure;
    END IF;
    RETURN NULL;
END $$;
