-- Functions that both the triggers and the queries call.

-- The haversine on a sphere of 6,371 km. Both feed engines order by this one definition.
CREATE OR REPLACE FUNCTION distance_km(lat1 float8, lon1 float8, lat2 float8, lon2 float8) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN 2 * 6371.0::float8 * asin(sqrt(least(1,
    sin(radians(lat2 - lat1) / 2) ^ 2
    + cos(radians(lat1)) * cos(radians(lat2)) * sin(radians(lon2 - lon1) / 2) ^ 2)));

-- A text's distinct words, folded, and cut to a length that can be indexed.
CREATE OR REPLACE FUNCTION words_of(content text) RETURNS text[]
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE AS $$
    BEGIN
        RETURN ARRAY(
            SELECT DISTINCT left(word, 64) FROM unnest(split_words(fold_case(content))) word);
    END $$;

-- PostgreSQL raises an error when a square underflows, so a vanishing coordinate becomes zero.
CREATE OR REPLACE FUNCTION without_underflow(coordinate float8) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN abs(coordinate) < 1e-30 THEN 0 ELSE coordinate END;

CREATE OR REPLACE FUNCTION unresolved_geo_syncs(most int) RETURNS SETOF failed_geo_syncs
LANGUAGE plpgsql STABLE SET enable_seqscan = off SET enable_sort = off SET jit = off AS $$
BEGIN
    RETURN QUERY SELECT * FROM failed_geo_syncs WHERE NOT resolved ORDER BY job_id LIMIT most;
END $$;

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

-- Every four letters in a row, and every five less one. A slip in five letters leaves one of these.
CREATE OR REPLACE FUNCTION fragments_of(word text) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL RESTRICTED COST 100000 AS $$
DECLARE
    fragments text[] := ARRAY[right(word, 4)];
    five text;
BEGIN
    FOR start IN 1 .. length(word) - 4 LOOP
        five := substr(word, start, 5);
        fragments := fragments || ARRAY[
            left(five, 4), left(five, 3) || right(five, 1), left(five, 2) || right(five, 2),
            left(five, 1) || right(five, 3)];
    END LOOP;
    RETURN fragments;
END $$;
