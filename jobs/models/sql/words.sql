-- Keeps feed_texts, the index of `search`, equal to the open jobs.

-- The settings, and each OFFSET 0, keep plans made on empty tables to lookups by key.
CREATE OR REPLACE FUNCTION project_texts(job_ids bigint[]) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET jit = off AS $$
DECLARE
    written text[];
    is_safe_from_pruning boolean;
BEGIN
    WITH fresh AS (
        SELECT changed.job_id, entry.*
        FROM unnest(job_ids) changed (job_id) LEFT JOIN LATERAL (
            SELECT latitude, longitude, words, runs, skill_ids
            FROM (SELECT latitude, longitude, skill_ids, skill_names FROM feed_jobs
                  WHERE job_id = changed.job_id OFFSET 0) shown,
                 (SELECT title, description FROM jobs WHERE id = changed.job_id OFFSET 0) job,
                 searched_text(title, skill_names, description)
            OFFSET 0
        ) entry ON true
    ), closed AS (
        DELETE FROM feed_texts
        WHERE job_id = ANY (ARRAY(SELECT job_id FROM fresh WHERE words IS NULL))
    ), opened_or_edited AS (
        INSERT INTO feed_texts AS stored (job_id, latitude, longitude, words, runs, skill_ids)
        SELECT * FROM fresh WHERE words IS NOT NULL
        ON CONFLICT (job_id) DO UPDATE SET (latitude, longitude, words, runs, skill_ids)
            = (excluded.latitude, excluded.longitude, excluded.words, excluded.runs,
               excluded.skill_ids)
        WHERE stored IS DISTINCT FROM excluded
        RETURNING words
    )
    SELECT array_agg(word) INTO written
    FROM (SELECT DISTINCT unnest(listed_words(words)) AS word FROM opened_or_edited) listed;
    IF written IS NULL THEN
        RETURN;
    END IF;

    -- No writer waits here: feed_words has no unique words, and the lock is only tried. A writer
    -- who cannot be sure that the rows it sees will stay adds its own. See jobs/words/pruning.py.
    is_safe_from_pruning := current_setting('transaction_isolation') = 'read committed'
        AND pg_try_advisory_xact_lock_shared(hashtext('prune words'), 0);
    INSERT INTO feed_words (word)
    SELECT wanted FROM unnest(written) wanted
    WHERE NOT (is_safe_from_pruning AND EXISTS (SELECT FROM feed_words WHERE word = wanted OFFSET 0));
END $$;

CREATE OR REPLACE FUNCTION job_texts_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        PERFORM project_texts(ARRAY(SELECT job_id FROM feed_texts));
    ELSIF TG_OP = 'UPDATE' THEN
        PERFORM project_texts(array_agg(id))
        FROM (SELECT id FROM old_rows UNION SELECT id FROM new_rows) job HAVING count(*) > 0;
    ELSE
        PERFORM project_texts(array_agg(id)) FROM changed_rows HAVING count(*) > 0;
    END IF;
    RETURN NULL;
END $$;

-- Triggers fire in the order of their names, so each follows the one that writes feed_jobs.
CREATE OR REPLACE TRIGGER jobs_inserted_text AFTER INSERT ON jobs REFERENCING NEW TABLE AS changed_rows
    FOR EACH STATEMENT EXECUTE FUNCTION job_texts_changed();

CREATE OR REPLACE TRIGGER jobs_deleted_text AFTER DELETE ON jobs REFERENCING OLD TABLE AS changed_rows
    FOR EACH STATEMENT EXECUTE FUNCTION job_texts_changed();

CREATE OR REPLACE TRIGGER jobs_updated_text AFTER UPDATE ON jobs
    REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows
    FOR EACH STATEMENT EXECUTE FUNCTION job_texts_changed();

CREATE OR REPLACE TRIGGER job_skills_truncated_text AFTER TRUNCATE ON job_skills
    FOR EACH STATEMENT EXECUTE FUNCTION job_texts_changed();
