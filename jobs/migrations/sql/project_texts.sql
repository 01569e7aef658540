-- Each word stands between two spaces of its own, so LIKE's _ can never join two of them.
-- `runs` has the words with a letter of a script that is written without spaces, and `words` the
-- rest, with the other pieces of those runs.
-- Folding can make a text 18 times as long, so the text and each word are cut to lengths that no
-- ordinary job reaches. That bounds what matching one job can cost.
CREATE OR REPLACE FUNCTION searched_part(content text, longest int, OUT words text, OUT runs text)
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    cased text COLLATE "C";
    folded text COLLATE "C";
    other_spellings text COLLATE "C" := '';
    listed text[];
    -- Apostrophes, the marks of Hebrew abbreviations, and what cannot be seen.
    joiners CONSTANT text := U&'''"`\2018\2019\201D\05F3\05F4\00AD\200B\200C\200D\2060';
    unspaced CONSTANT text :=
        '[\u0e00-\u109f\u1780-\u17ff\u1950-\u19df\u1a20-\u1aaf\u3005-\u3007\u3040-\u312f'
        '\u31a0-\u31ff\u3400-\u9fff\ua000-\ua48f\ua980-\ua9df\uf900-\ufaff\U00020000-\U0003ffff]';
BEGIN
    runs := '';
    IF octet_length(content) = length(content) THEN
        folded := lower(left(content, longest) COLLATE "C");
    ELSE
        cased := left(fold_case(content), longest);
        folded := left(without_accents(cased), longest);
        -- "Tür" is also "tuer".
        IF cased ~ '[äöü]' THEN
            other_spellings := without_accents(array_to_string(ARRAY(
                SELECT spelt FROM string_to_table(cased, ' ') part,
                     replace(replace(replace(part, 'ä', 'ae'), 'ö', 'oe'), 'ü', 'ue') spelt
                WHERE spelt <> part), ' '));
        END IF;
    END IF;
    IF folded ~ ('[+#' || joiners || ']') THEN
        -- "C++" is also "cplusplus", and "Joe's" is also "joes".
        other_spellings := array_to_string(ARRAY(
            SELECT name[1] || CASE name[2] WHEN '#' THEN 'sharp' ELSE 'plusplus' END
            FROM regexp_matches(folded, '\m([a-z])(\+\+|#)', 'g') name
            UNION ALL
            SELECT joined FROM string_to_table(folded, ' ') part, translate(part, joiners, '') joined
            WHERE joined <> part), ' ') || ' ' || other_spellings;
    END IF;
    folded := folded || ' ' || left(other_spellings, longest / 2);
    IF octet_length(folded) = length(folded) THEN
        listed := array_remove(
            string_to_array(regexp_replace(folded, '[^0-9a-z ]+', ' ', 'g'), ' '), '');
    ELSE
        IF folded ~ unspaced THEN
            runs := ' ' || array_to_string(ARRAY(
                SELECT word FROM unnest(split_words(folded)) word WHERE word ~ unspaced), '  ') || ' ';
            folded := regexp_replace(folded, unspaced || '+', ' ', 'g');
        END IF;
        listed := split_words(folded);
    END IF;
    words := CASE WHEN listed = '{}' THEN ''
        ELSE ' ' || array_to_string(listed::varchar(200)[], '  ') || ' ' END;
END $$;

-- The heading, which is the title and the skills, then a bar, then the description.
CREATE OR REPLACE FUNCTION searched_text(
    title text, skill_names text[], description text, OUT words text, OUT runs text)
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    heading record := searched_part(title || ' ' || array_to_string(skill_names, ' '), 2000);
    body record := searched_part(description, 8000);
BEGIN
    words := heading.words || '|' || body.words;
    runs := CASE WHEN heading.runs = '' AND body.runs = '' THEN ''
        ELSE heading.runs || '|' || body.runs END;
END $$;

-- The words, with any of over 64 letters as pieces that overlap by half.
CREATE OR REPLACE FUNCTION listed_words(words text) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    whole text[] := string_to_array(btrim(replace(words, '|', '')), '  ');
BEGIN
    IF whole = whole::varchar(64)[]::text[] THEN
        RETURN whole;
    END IF;
    RETURN ARRAY(
        SELECT substr(word, start, 64)
        FROM unnest(whole) word, generate_series(1, greatest(1, length(word) - 32), 32) start);
END $$;

-- A job's keys in the index: each listed word, each character and pair of characters of a run, each
-- skill as #id, and the empty word. All end in the job's square, so a search reads nothing of other
-- towns. The cost keeps the planner from ever working them out in place of reading the index.
CREATE OR REPLACE FUNCTION search_keys(
    listed text[], runs text, skill_ids bigint[], latitude float8, longitude float8)
RETURNS tsvector LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL RESTRICTED COST 100000 AS $$
DECLARE
    square text :=
        ' ' || (floor((latitude + 90) / 2)::int * 180 + floor((longitude + 180) / 2)::int % 180);
BEGIN
    IF runs <> '' THEN
        listed := listed || ARRAY(
            SELECT piece FROM (
                SELECT letter, letter || lead(letter) OVER () AS pair
                FROM string_to_table(replace(runs, '|', ''), NULL) letter
            ) letters, unnest(ARRAY[letter, pair]) piece
            WHERE strpos(piece, ' ') = 0);
    END IF;
    RETURN array_to_tsvector(string_to_array(
        array_to_string(listed || ''::text, square || ',') || square
        || coalesce(',#' || nullif(array_to_string(skill_ids, square || ',#'), '') || square, ''),
        ','));
END $$;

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
