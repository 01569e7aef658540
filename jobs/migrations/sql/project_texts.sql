-- Each word follows a space, and two spaces part words, so LIKE's _ can never join two of them.
-- `runs` has the words with a letter of a script that is written without spaces, and `words` the
-- rest, with the other pieces of those runs.
-- Folding can make a text 18 times as long, so the text and each word are cut to lengths that no
-- ordinary job reaches. That bounds what matching one job can cost.
CREATE OR REPLACE FUNCTION searched_text(content text, OUT words text, OUT runs text)
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    folded text COLLATE "C" := left(without_accents(fold_case(content)), 8000);
    -- Apostrophes, the marks of Hebrew abbreviations, and what cannot be seen.
    joiners CONSTANT text := U&'''"`\2018\2019\201D\05F3\05F4\00AD\200B\200C\200D\2060';
    unspaced CONSTANT text :=
        '[\u0e00-\u109f\u1780-\u17ff\u1950-\u19df\u1a20-\u1aaf\u3005-\u3007\u3040-\u312f'
        '\u31a0-\u31ff\u3400-\u9fff\ua000-\ua48f\ua980-\ua9df\uf900-\ufaff\U00020000-\U0003ffff]';
BEGIN
    -- "Joe's" is found as "joe s" and as "joes".
    IF folded ~ ('[' || joiners || ']') THEN
        folded := folded || ' ' || array_to_string(ARRAY(
            SELECT joined FROM string_to_table(folded, ' ') part, translate(part, joiners, '') joined
            WHERE joined <> part), ' ');
    END IF;
    runs := '';
    IF octet_length(folded) > length(folded) AND folded ~ unspaced THEN
        runs := ' ' || array_to_string(ARRAY(
            SELECT word FROM unnest(split_words(folded)) word WHERE word ~ unspaced), '  ');
        folded := regexp_replace(folded, unspaced || '+', ' ', 'g');
    END IF;
    words := ' ' || array_to_string(split_words(folded)::varchar(200)[], '  ');
END $$;

-- Keeps feed_texts equal to the open jobs, and all of their words in feed_words.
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
            SELECT latitude, longitude, words, runs
            FROM (SELECT latitude, longitude, skill_names FROM feed_jobs
                  WHERE job_id = changed.job_id OFFSET 0) shown,
                 (SELECT title, description FROM jobs WHERE id = changed.job_id OFFSET 0) job,
                 -- The description is last, as it is what may be cut.
                 searched_text(concat_ws(' ', title, array_to_string(skill_names, ' '), description))
            OFFSET 0
        ) entry ON true
    ), closed AS (
        DELETE FROM feed_texts
        WHERE job_id = ANY (ARRAY(SELECT job_id FROM fresh WHERE words IS NULL))
    ), opened_or_edited AS (
        INSERT INTO feed_texts AS stored (job_id, latitude, longitude, words, runs)
        SELECT * FROM fresh WHERE words IS NOT NULL
        ON CONFLICT (job_id) DO UPDATE SET (latitude, longitude, words, runs)
            = (excluded.latitude, excluded.longitude, excluded.words, excluded.runs)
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
