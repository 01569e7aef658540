SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE EXTENSION IF NOT EXISTS btree_gist WITH SCHEMA public;

COMMENT ON EXTENSION btree_gist IS 'support for indexing common datatypes in GiST';

CREATE EXTENSION IF NOT EXISTS cube WITH SCHEMA public;

COMMENT ON EXTENSION cube IS 'data type for multidimensional cubes';

CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;

COMMENT ON EXTENSION pg_trgm IS 'text similarity measurement and index searching based on trigrams';

CREATE FUNCTION public.bids_changed() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    IF TG_OP = 'UPDATE' THEN
        job_ids := ARRAY(SELECT job_id FROM old_rows UNION SELECT job_id FROM new_rows);
    ELSE
        job_ids := ARRAY(SELECT DISTINCT job_id FROM changed_rows);
    END IF;
    -- The lock comes first, so that the count sees whatever its last holder committed.
    PERFORM FROM jobs WHERE id = ANY (job_ids) ORDER BY id FOR NO KEY UPDATE;
    UPDATE jobs SET bid_count = live_bids(id), updated_at = now()
    WHERE id = ANY (job_ids) AND bid_count <> live_bids(id);
    PERFORM refuse_bids_in_another_currency(job_ids);
    RETURN NULL;
END $$;

CREATE FUNCTION public.bids_truncated() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE jobs SET bid_count = 0, updated_at = now() WHERE bid_count > 0;
    RETURN NULL;
END $$;

CREATE FUNCTION public.distance_km(lat1 double precision, lon1 double precision, lat2 double precision, lon2 double precision) RETURNS double precision
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (((2)::double precision * (6371.0)::double precision) * asin(sqrt(LEAST((1)::double precision, ((sin((radians((lat2 - lat1)) / (2)::double precision)) ^ (2)::double precision) + ((cos(radians(lat1)) * cos(radians(lat2))) * (sin((radians((lon2 - lon1)) / (2)::double precision)) ^ (2)::double precision)))))));

CREATE FUNCTION public.email_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
    BEGIN
        NEW.email_verified_at := NULL;
        RETURN NEW;
    END $$;

CREATE FUNCTION public.fold_case(content text) RETURNS text
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
BEGIN
    IF octet_length(content) = length(content) THEN
        RETURN lower(content COLLATE "C");
    END IF;
    RETURN (
        SELECT normalize(replace(
            string_agg(coalesce('{"A": "a", "B": "b", "C": "c", "D": "d", "E": "e", "F": "f", "G": "g", "H": "h", "I": "i", "J": "j", "K": "k", "L": "l", "M": "m", "N": "n", "O": "o", "P": "p", "Q": "q", "R": "r", "S": "s", "T": "t", "U": "u", "V": "v", "W": "w", "X": "x", "Y": "y", "Z": "z", "µ": "μ", "À": "à", "Á": "á", "Â": "â", "Ã": "ã", "Ä": "ä", "Å": "å", "Æ": "æ", "Ç": "ç", "È": "è", "É": "é", "Ê": "ê", "Ë": "ë", "Ì": "ì", "Í": "í", "Î": "î", "Ï": "ï", "Ð": "ð", "Ñ": "ñ", "Ò": "ò", "Ó": "ó", "Ô": "ô", "Õ": "õ", "Ö": "ö", "Ø": "ø", "Ù": "ù", "Ú": "ú", "Û": "û", "Ü": "ü", "Ý": "ý", "Þ": "þ", "ß": "ss", "Ā": "ā", "Ă": "ă", "Ą": "ą", "Ć": "ć", "Ĉ": "ĉ", "Ċ": "ċ", "Č": "č", "Ď": "ď", "Đ": "đ", "Ē": "ē", "Ĕ": "ĕ", "Ė": "ė", "Ę": "ę", "Ě": "ě", "Ĝ": "ĝ", "Ğ": "ğ", "Ġ": "ġ", "Ģ": "ģ", "Ĥ": "ĥ", "Ħ": "ħ", "Ĩ": "ĩ", "Ī": "ī", "Ĭ": "ĭ", "Į": "į", "İ": "i̇", "Ĳ": "ĳ", "Ĵ": "ĵ", "Ķ": "ķ", "Ĺ": "ĺ", "Ļ": "ļ", "Ľ": "ľ", "Ŀ": "ŀ", "Ł": "ł", "Ń": "ń", "Ņ": "ņ", "Ň": "ň", "ŉ": "ʼn", "Ŋ": "ŋ", "Ō": "ō", "Ŏ": "ŏ", "Ő": "ő", "Œ": "œ", "Ŕ": "ŕ", "Ŗ": "ŗ", "Ř": "ř", "Ś": "ś", "Ŝ": "ŝ", "Ş": "ş", "Š": "š", "Ţ": "ţ", "Ť": "ť", "Ŧ": "ŧ", "Ũ": "ũ", "Ū": "ū", "Ŭ": "ŭ", "Ů": "ů", "Ű": "ű", "Ų": "ų", "Ŵ": "ŵ", "Ŷ": "ŷ", "Ÿ": "ÿ", "Ź": "ź", "Ż": "ż", "Ž": "ž", "ſ": "s", "Ɓ": "ɓ", "Ƃ": "ƃ", "Ƅ": "ƅ", "Ɔ": "ɔ", "Ƈ": "ƈ", "Ɖ": "ɖ", "Ɗ": "ɗ", "Ƌ": "ƌ", "Ǝ": "ǝ", "Ə": "ə", "Ɛ": "ɛ", "Ƒ": "ƒ", "Ɠ": "ɠ", "Ɣ": "ɣ", "Ɩ": "ɩ", "Ɨ": "ɨ", "Ƙ": "ƙ", "Ɯ": "ɯ", "Ɲ": "ɲ", "Ɵ": "ɵ", "Ơ": "ơ", "Ƣ": "ƣ", "Ƥ": "ƥ", "Ʀ": "ʀ", "Ƨ": "ƨ", "Ʃ": "ʃ", "Ƭ": "ƭ", "Ʈ": "ʈ", "Ư": "ư", "Ʊ": "ʊ", "Ʋ": "ʋ", "Ƴ": "ƴ", "Ƶ": "ƶ", "Ʒ": "ʒ", "Ƹ": "ƹ", "Ƽ": "ƽ", "Ǆ": "ǆ", "ǅ": "ǆ", "Ǉ": "ǉ", "ǈ": "ǉ", "Ǌ": "ǌ", "ǋ": "ǌ", "Ǎ": "ǎ", "Ǐ": "ǐ", "Ǒ": "ǒ", "Ǔ": "ǔ", "Ǖ": "ǖ", "Ǘ": "ǘ", "Ǚ": "ǚ", "Ǜ": "ǜ", "Ǟ": "ǟ", "Ǡ": "ǡ", "Ǣ": "ǣ", "Ǥ": "ǥ", "Ǧ": "ǧ", "Ǩ": "ǩ", "Ǫ": "ǫ", "Ǭ": "ǭ", "Ǯ": "ǯ", "ǰ": "ǰ", "Ǳ": "ǳ", "ǲ": "ǳ", "Ǵ": "ǵ", "Ƕ": "ƕ", "Ƿ": "ƿ", "Ǹ": "ǹ", "Ǻ": "ǻ", "Ǽ": "ǽ", "Ǿ": "ǿ", "Ȁ": "ȁ", "Ȃ": "ȃ", "Ȅ": "ȅ", "Ȇ": "ȇ", "Ȉ": "ȉ", "Ȋ": "ȋ", "Ȍ": "ȍ", "Ȏ": "ȏ", "Ȑ": "ȑ", "Ȓ": "ȓ", "Ȕ": "ȕ", "Ȗ": "ȗ", "Ș": "ș", "Ț": "ț", "Ȝ": "ȝ", "Ȟ": "ȟ", "Ƞ": "ƞ", "Ȣ": "ȣ", "Ȥ": "ȥ", "Ȧ": "ȧ", "Ȩ": "ȩ", "Ȫ": "ȫ", "Ȭ": "ȭ", "Ȯ": "ȯ", "Ȱ": "ȱ", "Ȳ": "ȳ", "Ⱥ": "ⱥ", "Ȼ": "ȼ", "Ƚ": "ƚ", "Ⱦ": "ⱦ", "Ɂ": "ɂ", "Ƀ": "ƀ", "Ʉ": "ʉ", "Ʌ": "ʌ", "Ɇ": "ɇ", "Ɉ": "ɉ", "Ɋ": "ɋ", "Ɍ": "ɍ", "Ɏ": "ɏ", "ͅ": "ι", "Ͱ": "ͱ", "Ͳ": "ͳ", "Ͷ": "ͷ", "Ϳ": "ϳ", "Ά": "ά", "Έ": "έ", "Ή": "ή", "Ί": "ί", "Ό": "ό", "Ύ": "ύ", "Ώ": "ώ", "ΐ": "ΐ", "Α": "α", "Β": "β", "Γ": "γ", "Δ": "δ", "Ε": "ε", "Ζ": "ζ", "Η": "η", "Θ": "θ", "Ι": "ι", "Κ": "κ", "Λ": "λ", "Μ": "μ", "Ν": "ν", "Ξ": "ξ", "Ο": "ο", "Π": "π", "Ρ": "ρ", "Σ": "σ", "Τ": "τ", "Υ": "υ", "Φ": "φ", "Χ": "χ", "Ψ": "ψ", "Ω": "ω", "Ϊ": "ϊ", "Ϋ": "ϋ", "ΰ": "ΰ", "ς": "σ", "Ϗ": "ϗ", "ϐ": "β", "ϑ": "θ", "ϕ": "φ", "ϖ": "π", "Ϙ": "ϙ", "Ϛ": "ϛ", "Ϝ": "ϝ", "Ϟ": "ϟ", "Ϡ": "ϡ", "Ϣ": "ϣ", "Ϥ": "ϥ", "Ϧ": "ϧ", "Ϩ": "ϩ", "Ϫ": "ϫ", "Ϭ": "ϭ", "Ϯ": "ϯ", "ϰ": "κ", "ϱ": "ρ", "ϴ": "θ", "ϵ": "ε", "Ϸ": "ϸ", "Ϲ": "ϲ", "Ϻ": "ϻ", "Ͻ": "ͻ", "Ͼ": "ͼ", "Ͽ": "ͽ", "Ѐ": "ѐ", "Ё": "ё", "Ђ": "ђ", "Ѓ": "ѓ", "Є": "є", "Ѕ": "ѕ", "І": "і", "Ї": "ї", "Ј": "ј", "Љ": "љ", "Њ": "њ", "Ћ": "ћ", "Ќ": "ќ", "Ѝ": "ѝ", "Ў": "ў", "Џ": "џ", "А": "а", "Б": "б", "В": "в", "Г": "г", "Д": "д", "Е": "е", "Ж": "ж", "З": "з", "И": "и", "Й": "й", "К": "к", "Л": "л", "М": "м", "Н": "н", "О": "о", "П": "п", "Р": "р", "С": "с", "Т": "т", "У": "у", "Ф": "ф", "Х": "х", "Ц": "ц", "Ч": "ч", "Ш": "ш", "Щ": "щ", "Ъ": "ъ", "Ы": "ы", "Ь": "ь", "Э": "э", "Ю": "ю", "Я": "я", "Ѡ": "ѡ", "Ѣ": "ѣ", "Ѥ": "ѥ", "Ѧ": "ѧ", "Ѩ": "ѩ", "Ѫ": "ѫ", "Ѭ": "ѭ", "Ѯ": "ѯ", "Ѱ": "ѱ", "Ѳ": "ѳ", "Ѵ": "ѵ", "Ѷ": "ѷ", "Ѹ": "ѹ", "Ѻ": "ѻ", "Ѽ": "ѽ", "Ѿ": "ѿ", "Ҁ": "ҁ", "Ҋ": "ҋ", "Ҍ": "ҍ", "Ҏ": "ҏ", "Ґ": "ґ", "Ғ": "ғ", "Ҕ": "ҕ", "Җ": "җ", "Ҙ": "ҙ", "Қ": "қ", "Ҝ": "ҝ", "Ҟ": "ҟ", "Ҡ": "ҡ", "Ң": "ң", "Ҥ": "ҥ", "Ҧ": "ҧ", "Ҩ": "ҩ", "Ҫ": "ҫ", "Ҭ": "ҭ", "Ү": "ү", "Ұ": "ұ", "Ҳ": "ҳ", "Ҵ": "ҵ", "Ҷ": "ҷ", "Ҹ": "ҹ", "Һ": "һ", "Ҽ": "ҽ", "Ҿ": "ҿ", "Ӏ": "ӏ", "Ӂ": "ӂ", "Ӄ": "ӄ", "Ӆ": "ӆ", "Ӈ": "ӈ", "Ӊ": "ӊ", "Ӌ": "ӌ", "Ӎ": "ӎ", "Ӑ": "ӑ", "Ӓ": "ӓ", "Ӕ": "ӕ", "Ӗ": "ӗ", "Ә": "ә", "Ӛ": "ӛ", "Ӝ": "ӝ", "Ӟ": "ӟ", "Ӡ": "ӡ", "Ӣ": "ӣ", "Ӥ": "ӥ", "Ӧ": "ӧ", "Ө": "ө", "Ӫ": "ӫ", "Ӭ": "ӭ", "Ӯ": "ӯ", "Ӱ": "ӱ", "Ӳ": "ӳ", "Ӵ": "ӵ", "Ӷ": "ӷ", "Ӹ": "ӹ", "Ӻ": "ӻ", "Ӽ": "ӽ", "Ӿ": "ӿ", "Ԁ": "ԁ", "Ԃ": "ԃ", "Ԅ": "ԅ", "Ԇ": "ԇ", "Ԉ": "ԉ", "Ԋ": "ԋ", "Ԍ": "ԍ", "Ԏ": "ԏ", "Ԑ": "ԑ", "Ԓ": "ԓ", "Ԕ": "ԕ", "Ԗ": "ԗ", "Ԙ": "ԙ", "Ԛ": "ԛ", "Ԝ": "ԝ", "Ԟ": "ԟ", "Ԡ": "ԡ", "Ԣ": "ԣ", "Ԥ": "ԥ", "Ԧ": "ԧ", "Ԩ": "ԩ", "Ԫ": "ԫ", "Ԭ": "ԭ", "Ԯ": "ԯ", "Ա": "ա", "Բ": "բ", "Գ": "գ", "Դ": "դ", "Ե": "ե", "Զ": "զ", "Է": "է", "Ը": "ը", "Թ": "թ", "Ժ": "ժ", "Ի": "ի", "Լ": "լ", "Խ": "խ", "Ծ": "ծ", "Կ": "կ", "Հ": "հ", "Ձ": "ձ", "Ղ": "ղ", "Ճ": "ճ", "Մ": "մ", "Յ": "յ", "Ն": "ն", "Շ": "շ", "Ո": "ո", "Չ": "չ", "Պ": "պ", "Ջ": "ջ", "Ռ": "ռ", "Ս": "ս", "Վ": "վ", "Տ": "տ", "Ր": "ր", "Ց": "ց", "Ւ": "ւ", "Փ": "փ", "Ք": "ք", "Օ": "օ", "Ֆ": "ֆ", "և": "եւ", "Ⴀ": "ⴀ", "Ⴁ": "ⴁ", "Ⴂ": "ⴂ", "Ⴃ": "ⴃ", "Ⴄ": "ⴄ", "Ⴅ": "ⴅ", "Ⴆ": "ⴆ", "Ⴇ": "ⴇ", "Ⴈ": "ⴈ", "Ⴉ": "ⴉ", "Ⴊ": "ⴊ", "Ⴋ": "ⴋ", "Ⴌ": "ⴌ", "Ⴍ": "ⴍ", "Ⴎ": "ⴎ", "Ⴏ": "ⴏ", "Ⴐ": "ⴐ", "Ⴑ": "ⴑ", "Ⴒ": "ⴒ", "Ⴓ": "ⴓ", "Ⴔ": "ⴔ", "Ⴕ": "ⴕ", "Ⴖ": "ⴖ", "Ⴗ": "ⴗ", "Ⴘ": "ⴘ", "Ⴙ": "ⴙ", "Ⴚ": "ⴚ", "Ⴛ": "ⴛ", "Ⴜ": "ⴜ", "Ⴝ": "ⴝ", "Ⴞ": "ⴞ", "Ⴟ": "ⴟ", "Ⴠ": "ⴠ", "Ⴡ": "ⴡ", "Ⴢ": "ⴢ", "Ⴣ": "ⴣ", "Ⴤ": "ⴤ", "Ⴥ": "ⴥ", "Ⴧ": "ⴧ", "Ⴭ": "ⴭ", "ᏸ": "Ᏸ", "ᏹ": "Ᏹ", "ᏺ": "Ᏺ", "ᏻ": "Ᏻ", "ᏼ": "Ᏼ", "ᏽ": "Ᏽ", "ᲀ": "в", "ᲁ": "д", "ᲂ": "о", "ᲃ": "с", "ᲄ": "т", "ᲅ": "т", "ᲆ": "ъ", "ᲇ": "ѣ", "ᲈ": "ꙋ", "Ა": "ა", "Ბ": "ბ", "Გ": "გ", "Დ": "დ", "Ე": "ე", "Ვ": "ვ", "Ზ": "ზ", "Თ": "თ", "Ი": "ი", "Კ": "კ", "Ლ": "ლ", "Მ": "მ", "Ნ": "ნ", "Ო": "ო", "Პ": "პ", "Ჟ": "ჟ", "Რ": "რ", "Ს": "ს", "Ტ": "ტ", "Უ": "უ", "Ფ": "ფ", "Ქ": "ქ", "Ღ": "ღ", "Ყ": "ყ", "Შ": "შ", "Ჩ": "ჩ", "Ც": "ც", "Ძ": "ძ", "Წ": "წ", "Ჭ": "ჭ", "Ხ": "ხ", "Ჯ": "ჯ", "Ჰ": "ჰ", "Ჱ": "ჱ", "Ჲ": "ჲ", "Ჳ": "ჳ", "Ჴ": "ჴ", "Ჵ": "ჵ", "Ჶ": "ჶ", "Ჷ": "ჷ", "Ჸ": "ჸ", "Ჹ": "ჹ", "Ჺ": "ჺ", "Ჽ": "ჽ", "Ჾ": "ჾ", "Ჿ": "ჿ", "Ḁ": "ḁ", "Ḃ": "ḃ", "Ḅ": "ḅ", "Ḇ": "ḇ", "Ḉ": "ḉ", "Ḋ": "ḋ", "Ḍ": "ḍ", "Ḏ": "ḏ", "Ḑ": "ḑ", "Ḓ": "ḓ", "Ḕ": "ḕ", "Ḗ": "ḗ", "Ḙ": "ḙ", "Ḛ": "ḛ", "Ḝ": "ḝ", "Ḟ": "ḟ", "Ḡ": "ḡ", "Ḣ": "ḣ", "Ḥ": "ḥ", "Ḧ": "ḧ", "Ḩ": "ḩ", "Ḫ": "ḫ", "Ḭ": "ḭ", "Ḯ": "ḯ", "Ḱ": "ḱ", "Ḳ": "ḳ", "Ḵ": "ḵ", "Ḷ": "ḷ", "Ḹ": "ḹ", "Ḻ": "ḻ", "Ḽ": "ḽ", "Ḿ": "ḿ", "Ṁ": "ṁ", "Ṃ": "ṃ", "Ṅ": "ṅ", "Ṇ": "ṇ", "Ṉ": "ṉ", "Ṋ": "ṋ", "Ṍ": "ṍ", "Ṏ": "ṏ", "Ṑ": "ṑ", "Ṓ": "ṓ", "Ṕ": "ṕ", "Ṗ": "ṗ", "Ṙ": "ṙ", "Ṛ": "ṛ", "Ṝ": "ṝ", "Ṟ": "ṟ", "Ṡ": "ṡ", "Ṣ": "ṣ", "Ṥ": "ṥ", "Ṧ": "ṧ", "Ṩ": "ṩ", "Ṫ": "ṫ", "Ṭ": "ṭ", "Ṯ": "ṯ", "Ṱ": "ṱ", "Ṳ": "ṳ", "Ṵ": "ṵ", "Ṷ": "ṷ", "Ṹ": "ṹ", "Ṻ": "ṻ", "Ṽ": "ṽ", "Ṿ": "ṿ", "Ẁ": "ẁ", "Ẃ": "ẃ", "Ẅ": "ẅ", "Ẇ": "ẇ", "Ẉ": "ẉ", "Ẋ": "ẋ", "Ẍ": "ẍ", "Ẏ": "ẏ", "Ẑ": "ẑ", "Ẓ": "ẓ", "Ẕ": "ẕ", "ẖ": "ẖ", "ẗ": "ẗ", "ẘ": "ẘ", "ẙ": "ẙ", "ẚ": "aʾ", "ẛ": "ṡ", "ẞ": "ss", "Ạ": "ạ", "Ả": "ả", "Ấ": "ấ", "Ầ": "ầ", "Ẩ": "ẩ", "Ẫ": "ẫ", "Ậ": "ậ", "Ắ": "ắ", "Ằ": "ằ", "Ẳ": "ẳ", "Ẵ": "ẵ", "Ặ": "ặ", "Ẹ": "ẹ", "Ẻ": "ẻ", "Ẽ": "ẽ", "Ế": "ế", "Ề": "ề", "Ể": "ể", "Ễ": "ễ", "Ệ": "ệ", "Ỉ": "ỉ", "Ị": "ị", "Ọ": "ọ", "Ỏ": "ỏ", "Ố": "ố", "Ồ": "ồ", "Ổ": "ổ", "Ỗ": "ỗ", "Ộ": "ộ", "Ớ": "ớ", "Ờ": "ờ", "Ở": "ở", "Ỡ": "ỡ", "Ợ": "ợ", "Ụ": "ụ", "Ủ": "ủ", "Ứ": "ứ", "Ừ": "ừ", "Ử": "ử", "Ữ": "ữ", "Ự": "ự", "Ỳ": "ỳ", "Ỵ": "ỵ", "Ỷ": "ỷ", "Ỹ": "ỹ", "Ỻ": "ỻ", "Ỽ": "ỽ", "Ỿ": "ỿ", "Ἀ": "ἀ", "Ἁ": "ἁ", "Ἂ": "ἂ", "Ἃ": "ἃ", "Ἄ": "ἄ", "Ἅ": "ἅ", "Ἆ": "ἆ", "Ἇ": "ἇ", "Ἐ": "ἐ", "Ἑ": "ἑ", "Ἒ": "ἒ", "Ἓ": "ἓ", "Ἔ": "ἔ", "Ἕ": "ἕ", "Ἠ": "ἠ", "Ἡ": "ἡ", "Ἢ": "ἢ", "Ἣ": "ἣ", "Ἤ": "ἤ", "Ἥ": "ἥ", "Ἦ": "ἦ", "Ἧ": "ἧ", "Ἰ": "ἰ", "Ἱ": "ἱ", "Ἲ": "ἲ", "Ἳ": "ἳ", "Ἴ": "ἴ", "Ἵ": "ἵ", "Ἶ": "ἶ", "Ἷ": "ἷ", "Ὀ": "ὀ", "Ὁ": "ὁ", "Ὂ": "ὂ", "Ὃ": "ὃ", "Ὄ": "ὄ", "Ὅ": "ὅ", "ὐ": "ὐ", "ὒ": "ὒ", "ὔ": "ὔ", "ὖ": "ὖ", "Ὑ": "ὑ", "Ὓ": "ὓ", "Ὕ": "ὕ", "Ὗ": "ὗ", "Ὠ": "ὠ", "Ὡ": "ὡ", "Ὢ": "ὢ", "Ὣ": "ὣ", "Ὤ": "ὤ", "Ὥ": "ὥ", "Ὦ": "ὦ", "Ὧ": "ὧ", "ᾀ": "ἀι", "ᾁ": "ἁι", "ᾂ": "ἂι", "ᾃ": "ἃι", "ᾄ": "ἄι", "ᾅ": "ἅι", "ᾆ": "ἆι", "ᾇ": "ἇι", "ᾈ": "ἀι", "ᾉ": "ἁι", "ᾊ": "ἂι", "ᾋ": "ἃι", "ᾌ": "ἄι", "ᾍ": "ἅι", "ᾎ": "ἆι", "ᾏ": "ἇι", "ᾐ": "ἠι", "ᾑ": "ἡι", "ᾒ": "ἢι", "ᾓ": "ἣι", "ᾔ": "ἤι", "ᾕ": "ἥι", "ᾖ": "ἦι", "ᾗ": "ἧι", "ᾘ": "ἠι", "ᾙ": "ἡι", "ᾚ": "ἢι", "ᾛ": "ἣι", "ᾜ": "ἤι", "ᾝ": "ἥι", "ᾞ": "ἦι", "ᾟ": "ἧι", "ᾠ": "ὠι", "ᾡ": "ὡι", "ᾢ": "ὢι", "ᾣ": "ὣι", "ᾤ": "ὤι", "ᾥ": "ὥι", "ᾦ": "ὦι", "ᾧ": "ὧι", "ᾨ": "ὠι", "ᾩ": "ὡι", "ᾪ": "ὢι", "ᾫ": "ὣι", "ᾬ": "ὤι", "ᾭ": "ὥι", "ᾮ": "ὦι", "ᾯ": "ὧι", "ᾲ": "ὰι", "ᾳ": "αι", "ᾴ": "άι", "ᾶ": "ᾶ", "ᾷ": "ᾶι", "Ᾰ": "ᾰ", "Ᾱ": "ᾱ", "Ὰ": "ὰ", "Ά": "ά", "ᾼ": "αι", "ι": "ι", "ῂ": "ὴι", "ῃ": "ηι", "ῄ": "ήι", "ῆ": "ῆ", "ῇ": "ῆι", "Ὲ": "ὲ", "Έ": "έ", "Ὴ": "ὴ", "Ή": "ή", "ῌ": "ηι", "ῒ": "ῒ", "ΐ": "ΐ", "ῖ": "ῖ", "ῗ": "ῗ", "Ῐ": "ῐ", "Ῑ": "ῑ", "Ὶ": "ὶ", "Ί": "ί", "ῢ": "ῢ", "ΰ": "ΰ", "ῤ": "ῤ", "ῦ": "ῦ", "ῧ": "ῧ", "Ῠ": "ῠ", "Ῡ": "ῡ", "Ὺ": "ὺ", "Ύ": "ύ", "Ῥ": "ῥ", "ῲ": "ὼι", "ῳ": "ωι", "ῴ": "ώι", "ῶ": "ῶ", "ῷ": "ῶι", "Ὸ": "ὸ", "Ό": "ό", "Ὼ": "ὼ", "Ώ": "ώ", "ῼ": "ωι", "Ω": "ω", "K": "k", "Å": "å", "Ⅎ": "ⅎ", "Ⅰ": "ⅰ", "Ⅱ": "ⅱ", "Ⅲ": "ⅲ", "Ⅳ": "ⅳ", "Ⅴ": "ⅴ", "Ⅵ": "ⅵ", "Ⅶ": "ⅶ", "Ⅷ": "ⅷ", "Ⅸ": "ⅸ", "Ⅹ": "ⅹ", "Ⅺ": "ⅺ", "Ⅻ": "ⅻ", "Ⅼ": "ⅼ", "Ⅽ": "ⅽ", "Ⅾ": "ⅾ", "Ⅿ": "ⅿ", "Ↄ": "ↄ", "Ⓐ": "ⓐ", "Ⓑ": "ⓑ", "Ⓒ": "ⓒ", "Ⓓ": "ⓓ", "Ⓔ": "ⓔ", "Ⓕ": "ⓕ", "Ⓖ": "ⓖ", "Ⓗ": "ⓗ", "Ⓘ": "ⓘ", "Ⓙ": "ⓙ", "Ⓚ": "ⓚ", "Ⓛ": "ⓛ", "Ⓜ": "ⓜ", "Ⓝ": "ⓝ", "Ⓞ": "ⓞ", "Ⓟ": "ⓟ", "Ⓠ": "ⓠ", "Ⓡ": "ⓡ", "Ⓢ": "ⓢ", "Ⓣ": "ⓣ", "Ⓤ": "ⓤ", "Ⓥ": "ⓥ", "Ⓦ": "ⓦ", "Ⓧ": "ⓧ", "Ⓨ": "ⓨ", "Ⓩ": "ⓩ", "Ⰰ": "ⰰ", "Ⰱ": "ⰱ", "Ⰲ": "ⰲ", "Ⰳ": "ⰳ", "Ⰴ": "ⰴ", "Ⰵ": "ⰵ", "Ⰶ": "ⰶ", "Ⰷ": "ⰷ", "Ⰸ": "ⰸ", "Ⰹ": "ⰹ", "Ⰺ": "ⰺ", "Ⰻ": "ⰻ", "Ⰼ": "ⰼ", "Ⰽ": "ⰽ", "Ⰾ": "ⰾ", "Ⰿ": "ⰿ", "Ⱀ": "ⱀ", "Ⱁ": "ⱁ", "Ⱂ": "ⱂ", "Ⱃ": "ⱃ", "Ⱄ": "ⱄ", "Ⱅ": "ⱅ", "Ⱆ": "ⱆ", "Ⱇ": "ⱇ", "Ⱈ": "ⱈ", "Ⱉ": "ⱉ", "Ⱊ": "ⱊ", "Ⱋ": "ⱋ", "Ⱌ": "ⱌ", "Ⱍ": "ⱍ", "Ⱎ": "ⱎ", "Ⱏ": "ⱏ", "Ⱐ": "ⱐ", "Ⱑ": "ⱑ", "Ⱒ": "ⱒ", "Ⱓ": "ⱓ", "Ⱔ": "ⱔ", "Ⱕ": "ⱕ", "Ⱖ": "ⱖ", "Ⱗ": "ⱗ", "Ⱘ": "ⱘ", "Ⱙ": "ⱙ", "Ⱚ": "ⱚ", "Ⱛ": "ⱛ", "Ⱜ": "ⱜ", "Ⱝ": "ⱝ", "Ⱞ": "ⱞ", "Ⱟ": "ⱟ", "Ⱡ": "ⱡ", "Ɫ": "ɫ", "Ᵽ": "ᵽ", "Ɽ": "ɽ", "Ⱨ": "ⱨ", "Ⱪ": "ⱪ", "Ⱬ": "ⱬ", "Ɑ": "ɑ", "Ɱ": "ɱ", "Ɐ": "ɐ", "Ɒ": "ɒ", "Ⱳ": "ⱳ", "Ⱶ": "ⱶ", "Ȿ": "ȿ", "Ɀ": "ɀ", "Ⲁ": "ⲁ", "Ⲃ": "ⲃ", "Ⲅ": "ⲅ", "Ⲇ": "ⲇ", "Ⲉ": "ⲉ", "Ⲋ": "ⲋ", "Ⲍ": "ⲍ", "Ⲏ": "ⲏ", "Ⲑ": "ⲑ", "Ⲓ": "ⲓ", "Ⲕ": "ⲕ", "Ⲗ": "ⲗ", "Ⲙ": "ⲙ", "Ⲛ": "ⲛ", "Ⲝ": "ⲝ", "Ⲟ": "ⲟ", "Ⲡ": "ⲡ", "Ⲣ": "ⲣ", "Ⲥ": "ⲥ", "Ⲧ": "ⲧ", "Ⲩ": "ⲩ", "Ⲫ": "ⲫ", "Ⲭ": "ⲭ", "Ⲯ": "ⲯ", "Ⲱ": "ⲱ", "Ⲳ": "ⲳ", "Ⲵ": "ⲵ", "Ⲷ": "ⲷ", "Ⲹ": "ⲹ", "Ⲻ": "ⲻ", "Ⲽ": "ⲽ", "Ⲿ": "ⲿ", "Ⳁ": "ⳁ", "Ⳃ": "ⳃ", "Ⳅ": "ⳅ", "Ⳇ": "ⳇ", "Ⳉ": "ⳉ", "Ⳋ": "ⳋ", "Ⳍ": "ⳍ", "Ⳏ": "ⳏ", "Ⳑ": "ⳑ", "Ⳓ": "ⳓ", "Ⳕ": "ⳕ", "Ⳗ": "ⳗ", "Ⳙ": "ⳙ", "Ⳛ": "ⳛ", "Ⳝ": "ⳝ", "Ⳟ": "ⳟ", "Ⳡ": "ⳡ", "Ⳣ": "ⳣ", "Ⳬ": "ⳬ", "Ⳮ": "ⳮ", "Ⳳ": "ⳳ", "Ꙁ": "ꙁ", "Ꙃ": "ꙃ", "Ꙅ": "ꙅ", "Ꙇ": "ꙇ", "Ꙉ": "ꙉ", "Ꙋ": "ꙋ", "Ꙍ": "ꙍ", "Ꙏ": "ꙏ", "Ꙑ": "ꙑ", "Ꙓ": "ꙓ", "Ꙕ": "ꙕ", "Ꙗ": "ꙗ", "Ꙙ": "ꙙ", "Ꙛ": "ꙛ", "Ꙝ": "ꙝ", "Ꙟ": "ꙟ", "Ꙡ": "ꙡ", "Ꙣ": "ꙣ", "Ꙥ": "ꙥ", "Ꙧ": "ꙧ", "Ꙩ": "ꙩ", "Ꙫ": "ꙫ", "Ꙭ": "ꙭ", "Ꚁ": "ꚁ", "Ꚃ": "ꚃ", "Ꚅ": "ꚅ", "Ꚇ": "ꚇ", "Ꚉ": "ꚉ", "Ꚋ": "ꚋ", "Ꚍ": "ꚍ", "Ꚏ": "ꚏ", "Ꚑ": "ꚑ", "Ꚓ": "ꚓ", "Ꚕ": "ꚕ", "Ꚗ": "ꚗ", "Ꚙ": "ꚙ", "Ꚛ": "ꚛ", "Ꜣ": "ꜣ", "Ꜥ": "ꜥ", "Ꜧ": "ꜧ", "Ꜩ": "ꜩ", "Ꜫ": "ꜫ", "Ꜭ": "ꜭ", "Ꜯ": "ꜯ", "Ꜳ": "ꜳ", "Ꜵ": "ꜵ", "Ꜷ": "ꜷ", "Ꜹ": "ꜹ", "Ꜻ": "ꜻ", "Ꜽ": "ꜽ", "Ꜿ": "ꜿ", "Ꝁ": "ꝁ", "Ꝃ": "ꝃ", "Ꝅ": "ꝅ", "Ꝇ": "ꝇ", "Ꝉ": "ꝉ", "Ꝋ": "ꝋ", "Ꝍ": "ꝍ", "Ꝏ": "ꝏ", "Ꝑ": "ꝑ", "Ꝓ": "ꝓ", "Ꝕ": "ꝕ", "Ꝗ": "ꝗ", "Ꝙ": "ꝙ", "Ꝛ": "ꝛ", "Ꝝ": "ꝝ", "Ꝟ": "ꝟ", "Ꝡ": "ꝡ", "Ꝣ": "ꝣ", "Ꝥ": "ꝥ", "Ꝧ": "ꝧ", "Ꝩ": "ꝩ", "Ꝫ": "ꝫ", "Ꝭ": "ꝭ", "Ꝯ": "ꝯ", "Ꝺ": "ꝺ", "Ꝼ": "ꝼ", "Ᵹ": "ᵹ", "Ꝿ": "ꝿ", "Ꞁ": "ꞁ", "Ꞃ": "ꞃ", "Ꞅ": "ꞅ", "Ꞇ": "ꞇ", "Ꞌ": "ꞌ", "Ɥ": "ɥ", "Ꞑ": "ꞑ", "Ꞓ": "ꞓ", "Ꞗ": "ꞗ", "Ꞙ": "ꞙ", "Ꞛ": "ꞛ", "Ꞝ": "ꞝ", "Ꞟ": "ꞟ", "Ꞡ": "ꞡ", "Ꞣ": "ꞣ", "Ꞥ": "ꞥ", "Ꞧ": "ꞧ", "Ꞩ": "ꞩ", "Ɦ": "ɦ", "Ɜ": "ɜ", "Ɡ": "ɡ", "Ɬ": "ɬ", "Ɪ": "ɪ", "Ʞ": "ʞ", "Ʇ": "ʇ", "Ʝ": "ʝ", "Ꭓ": "ꭓ", "Ꞵ": "ꞵ", "Ꞷ": "ꞷ", "Ꞹ": "ꞹ", "Ꞻ": "ꞻ", "Ꞽ": "ꞽ", "Ꞿ": "ꞿ", "Ꟁ": "ꟁ", "Ꟃ": "ꟃ", "Ꞔ": "ꞔ", "Ʂ": "ʂ", "Ᶎ": "ᶎ", "Ꟈ": "ꟈ", "Ꟊ": "ꟊ", "Ꟑ": "ꟑ", "Ꟗ": "ꟗ", "Ꟙ": "ꟙ", "Ꟶ": "ꟶ", "ꭰ": "Ꭰ", "ꭱ": "Ꭱ", "ꭲ": "Ꭲ", "ꭳ": "Ꭳ", "ꭴ": "Ꭴ", "ꭵ": "Ꭵ", "ꭶ": "Ꭶ", "ꭷ": "Ꭷ", "ꭸ": "Ꭸ", "ꭹ": "Ꭹ", "ꭺ": "Ꭺ", "ꭻ": "Ꭻ", "ꭼ": "Ꭼ", "ꭽ": "Ꭽ", "ꭾ": "Ꭾ", "ꭿ": "Ꭿ", "ꮀ": "Ꮀ", "ꮁ": "Ꮁ", "ꮂ": "Ꮂ", "ꮃ": "Ꮃ", "ꮄ": "Ꮄ", "ꮅ": "Ꮅ", "ꮆ": "Ꮆ", "ꮇ": "Ꮇ", "ꮈ": "Ꮈ", "ꮉ": "Ꮉ", "ꮊ": "Ꮊ", "ꮋ": "Ꮋ", "ꮌ": "Ꮌ", "ꮍ": "Ꮍ", "ꮎ": "Ꮎ", "ꮏ": "Ꮏ", "ꮐ": "Ꮐ", "ꮑ": "Ꮑ", "ꮒ": "Ꮒ", "ꮓ": "Ꮓ", "ꮔ": "Ꮔ", "ꮕ": "Ꮕ", "ꮖ": "Ꮖ", "ꮗ": "Ꮗ", "ꮘ": "Ꮘ", "ꮙ": "Ꮙ", "ꮚ": "Ꮚ", "ꮛ": "Ꮛ", "ꮜ": "Ꮜ", "ꮝ": "Ꮝ", "ꮞ": "Ꮞ", "ꮟ": "Ꮟ", "ꮠ": "Ꮠ", "ꮡ": "Ꮡ", "ꮢ": "Ꮢ", "ꮣ": "Ꮣ", "ꮤ": "Ꮤ", "ꮥ": "Ꮥ", "ꮦ": "Ꮦ", "ꮧ": "Ꮧ", "ꮨ": "Ꮨ", "ꮩ": "Ꮩ", "ꮪ": "Ꮪ", "ꮫ": "Ꮫ", "ꮬ": "Ꮬ", "ꮭ": "Ꮭ", "ꮮ": "Ꮮ", "ꮯ": "Ꮯ", "ꮰ": "Ꮰ", "ꮱ": "Ꮱ", "ꮲ": "Ꮲ", "ꮳ": "Ꮳ", "ꮴ": "Ꮴ", "ꮵ": "Ꮵ", "ꮶ": "Ꮶ", "ꮷ": "Ꮷ", "ꮸ": "Ꮸ", "ꮹ": "Ꮹ", "ꮺ": "Ꮺ", "ꮻ": "Ꮻ", "ꮼ": "Ꮼ", "ꮽ": "Ꮽ", "ꮾ": "Ꮾ", "ꮿ": "Ꮿ", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st", "ﬓ": "մն", "ﬔ": "մե", "ﬕ": "մի", "ﬖ": "վն", "ﬗ": "մխ", "Ａ": "ａ", "Ｂ": "ｂ", "Ｃ": "ｃ", "Ｄ": "ｄ", "Ｅ": "ｅ", "Ｆ": "ｆ", "Ｇ": "ｇ", "Ｈ": "ｈ", "Ｉ": "ｉ", "Ｊ": "ｊ", "Ｋ": "ｋ", "Ｌ": "ｌ", "Ｍ": "ｍ", "Ｎ": "ｎ", "Ｏ": "ｏ", "Ｐ": "ｐ", "Ｑ": "ｑ", "Ｒ": "ｒ", "Ｓ": "ｓ", "Ｔ": "ｔ", "Ｕ": "ｕ", "Ｖ": "ｖ", "Ｗ": "ｗ", "Ｘ": "ｘ", "Ｙ": "ｙ", "Ｚ": "ｚ", "𐐀": "𐐨", "𐐁": "𐐩", "𐐂": "𐐪", "𐐃": "𐐫", "𐐄": "𐐬", "𐐅": "𐐭", "𐐆": "𐐮", "𐐇": "𐐯", "𐐈": "𐐰", "𐐉": "𐐱", "𐐊": "𐐲", "𐐋": "𐐳", "𐐌": "𐐴", "𐐍": "𐐵", "𐐎": "𐐶", "𐐏": "𐐷", "𐐐": "𐐸", "𐐑": "𐐹", "𐐒": "𐐺", "𐐓": "𐐻", "𐐔": "𐐼", "𐐕": "𐐽", "𐐖": "𐐾", "𐐗": "𐐿", "𐐘": "𐑀", "𐐙": "𐑁", "𐐚": "𐑂", "𐐛": "𐑃", "𐐜": "𐑄", "𐐝": "𐑅", "𐐞": "𐑆", "𐐟": "𐑇", "𐐠": "𐑈", "𐐡": "𐑉", "𐐢": "𐑊", "𐐣": "𐑋", "𐐤": "𐑌", "𐐥": "𐑍", "𐐦": "𐑎", "𐐧": "𐑏", "𐒰": "𐓘", "𐒱": "𐓙", "𐒲": "𐓚", "𐒳": "𐓛", "𐒴": "𐓜", "𐒵": "𐓝", "𐒶": "𐓞", "𐒷": "𐓟", "𐒸": "𐓠", "𐒹": "𐓡", "𐒺": "𐓢", "𐒻": "𐓣", "𐒼": "𐓤", "𐒽": "𐓥", "𐒾": "𐓦", "𐒿": "𐓧", "𐓀": "𐓨", "𐓁": "𐓩", "𐓂": "𐓪", "𐓃": "𐓫", "𐓄": "𐓬", "𐓅": "𐓭", "𐓆": "𐓮", "𐓇": "𐓯", "𐓈": "𐓰", "𐓉": "𐓱", "𐓊": "𐓲", "𐓋": "𐓳", "𐓌": "𐓴", "𐓍": "𐓵", "𐓎": "𐓶", "𐓏": "𐓷", "𐓐": "𐓸", "𐓑": "𐓹", "𐓒": "𐓺", "𐓓": "𐓻", "𐕰": "𐖗", "𐕱": "𐖘", "𐕲": "𐖙", "𐕳": "𐖚", "𐕴": "𐖛", "𐕵": "𐖜", "𐕶": "𐖝", "𐕷": "𐖞", "𐕸": "𐖟", "𐕹": "𐖠", "𐕺": "𐖡", "𐕼": "𐖣", "𐕽": "𐖤", "𐕾": "𐖥", "𐕿": "𐖦", "𐖀": "𐖧", "𐖁": "𐖨", "𐖂": "𐖩", "𐖃": "𐖪", "𐖄": "𐖫", "𐖅": "𐖬", "𐖆": "𐖭", "𐖇": "𐖮", "𐖈": "𐖯", "𐖉": "𐖰", "𐖊": "𐖱", "𐖌": "𐖳", "𐖍": "𐖴", "𐖎": "𐖵", "𐖏": "𐖶", "𐖐": "𐖷", "𐖑": "𐖸", "𐖒": "𐖹", "𐖔": "𐖻", "𐖕": "𐖼", "𐲀": "𐳀", "𐲁": "𐳁", "𐲂": "𐳂", "𐲃": "𐳃", "𐲄": "𐳄", "𐲅": "𐳅", "𐲆": "𐳆", "𐲇": "𐳇", "𐲈": "𐳈", "𐲉": "𐳉", "𐲊": "𐳊", "𐲋": "𐳋", "𐲌": "𐳌", "𐲍": "𐳍", "𐲎": "𐳎", "𐲏": "𐳏", "𐲐": "𐳐", "𐲑": "𐳑", "𐲒": "𐳒", "𐲓": "𐳓", "𐲔": "𐳔", "𐲕": "𐳕", "𐲖": "𐳖", "𐲗": "𐳗", "𐲘": "𐳘", "𐲙": "𐳙", "𐲚": "𐳚", "𐲛": "𐳛", "𐲜": "𐳜", "𐲝": "𐳝", "𐲞": "𐳞", "𐲟": "𐳟", "𐲠": "𐳠", "𐲡": "𐳡", "𐲢": "𐳢", "𐲣": "𐳣", "𐲤": "𐳤", "𐲥": "𐳥", "𐲦": "𐳦", "𐲧": "𐳧", "𐲨": "𐳨", "𐲩": "𐳩", "𐲪": "𐳪", "𐲫": "𐳫", "𐲬": "𐳬", "𐲭": "𐳭", "𐲮": "𐳮", "𐲯": "𐳯", "𐲰": "𐳰", "𐲱": "𐳱", "𐲲": "𐳲", "𑢠": "𑣀", "𑢡": "𑣁", "𑢢": "𑣂", "𑢣": "𑣃", "𑢤": "𑣄", "𑢥": "𑣅", "𑢦": "𑣆", "𑢧": "𑣇", "𑢨": "𑣈", "𑢩": "𑣉", "𑢪": "𑣊", "𑢫": "𑣋", "𑢬": "𑣌", "𑢭": "𑣍", "𑢮": "𑣎", "𑢯": "𑣏", "𑢰": "𑣐", "𑢱": "𑣑", "𑢲": "𑣒", "𑢳": "𑣓", "𑢴": "𑣔", "𑢵": "𑣕", "𑢶": "𑣖", "𑢷": "𑣗", "𑢸": "𑣘", "𑢹": "𑣙", "𑢺": "𑣚", "𑢻": "𑣛", "𑢼": "𑣜", "𑢽": "𑣝", "𑢾": "𑣞", "𑢿": "𑣟", "𖹀": "𖹠", "𖹁": "𖹡", "𖹂": "𖹢", "𖹃": "𖹣", "𖹄": "𖹤", "𖹅": "𖹥", "𖹆": "𖹦", "𖹇": "𖹧", "𖹈": "𖹨", "𖹉": "𖹩", "𖹊": "𖹪", "𖹋": "𖹫", "𖹌": "𖹬", "𖹍": "𖹭", "𖹎": "𖹮", "𖹏": "𖹯", "𖹐": "𖹰", "𖹑": "𖹱", "𖹒": "𖹲", "𖹓": "𖹳", "𖹔": "𖹴", "𖹕": "𖹵", "𖹖": "𖹶", "𖹗": "𖹷", "𖹘": "𖹸", "𖹙": "𖹹", "𖹚": "𖹺", "𖹛": "𖹻", "𖹜": "𖹼", "𖹝": "𖹽", "𖹞": "𖹾", "𖹟": "𖹿", "𞤀": "𞤢", "𞤁": "𞤣", "𞤂": "𞤤", "𞤃": "𞤥", "𞤄": "𞤦", "𞤅": "𞤧", "𞤆": "𞤨", "𞤇": "𞤩", "𞤈": "𞤪", "𞤉": "𞤫", "𞤊": "𞤬", "𞤋": "𞤭", "𞤌": "𞤮", "𞤍": "𞤯", "𞤎": "𞤰", "𞤏": "𞤱", "𞤐": "𞤲", "𞤑": "𞤳", "𞤒": "𞤴", "𞤓": "𞤵", "𞤔": "𞤶", "𞤕": "𞤷", "𞤖": "𞤸", "𞤗": "𞤹", "𞤘": "𞤺", "𞤙": "𞤻", "𞤚": "𞤼", "𞤛": "𞤽", "𞤜": "𞤾", "𞤝": "𞤿", "𞤞": "𞥀", "𞤟": "𞥁", "𞤠": "𞥂", "𞤡": "𞥃", "ı": "i"}'::jsonb ->> letter, letter), ''), U&'i\0307', 'i'), NFKC)
        FROM string_to_table(normalize(content, NFKC), NULL) letter);
END $$;

CREATE FUNCTION public.fragments_of(word text) RETURNS text[]
    LANGUAGE plpgsql IMMUTABLE STRICT COST 100000 PARALLEL RESTRICTED
    AS $$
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

CREATE FUNCTION public.job_address_changed() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    UPDATE jobs SET
        updated_at = now(),
        hidden_latitude = CASE WHEN hide_exact_location THEN
            greatest(-90, least(90, hidden_latitude + (NEW.latitude - OLD.latitude))) END,
        hidden_longitude = CASE WHEN hide_exact_location THEN
            (hidden_longitude + (NEW.longitude - OLD.longitude) + 540)::numeric % 360 - 180 END
    WHERE job_location_id = NEW.id;
    RETURN NULL;
END $$;

CREATE FUNCTION public.job_bid_count_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.bid_count := live_bids(NEW.id);
    RETURN NEW;
END $$;

CREATE FUNCTION public.job_currency_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM refuse_bids_in_another_currency(ARRAY[NEW.id]);
    RETURN NULL;
END $$;

CREATE FUNCTION public.job_link_request_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    is_over boolean := NEW.job_status IN ('COMPLETED', 'CANCELLED', 'EXPIRED');
BEGIN
    IF OLD.place_request_id IS DISTINCT FROM NEW.place_request_id THEN
        UPDATE link_requests SET kept = false WHERE id = OLD.place_request_id;
    END IF;
    UPDATE link_requests SET finished = is_over
    WHERE id = NEW.place_request_id AND finished <> is_over;
    RETURN NULL;
END $$;

CREATE FUNCTION public.job_skills_changed() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        PERFORM FROM skills WHERE id IN (SELECT skill_id FROM changed_rows) FOR KEY SHARE;
    END IF;
    IF TG_OP = 'UPDATE' THEN
        PERFORM FROM skills WHERE id IN (SELECT skill_id FROM new_rows) FOR KEY SHARE;
        PERFORM touch_jobs(ARRAY(SELECT job_id FROM old_rows UNION SELECT job_id FROM new_rows));
    ELSE
        PERFORM touch_jobs(ARRAY(SELECT DISTINCT job_id FROM changed_rows));
    END IF;
    RETURN NULL;
END $$;

CREATE FUNCTION public.job_texts_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION public.jobs_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'UPDATE' THEN
        PERFORM project_jobs(array_agg(id), array_agg(client_id))
        FROM (SELECT id, client_id FROM old_rows UNION SELECT id, client_id FROM new_rows) job
        HAVING count(*) > 0;
    ELSE
        PERFORM project_jobs(array_agg(id), array_agg(client_id)) FROM changed_rows
        HAVING count(*) > 0;
    END IF;
    RETURN NULL;
END $$;

CREATE FUNCTION public.jobs_truncated() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM project_jobs(array_agg(job_id), array_agg(coalesce(client_id, 0)))
    FROM feed_jobs LEFT JOIN jobs ON jobs.id = job_id
    HAVING count(*) > 0;
    RETURN NULL;
END $$;

CREATE FUNCTION public.listed_words(words text) RETURNS text[]
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
DECLARE
    whole text[] := string_to_array(substr(words, 2), '  ');
BEGIN
    IF whole = whole::varchar(64)[]::text[] THEN
        RETURN whole;
    END IF;
    RETURN ARRAY(
        SELECT substr(word, start, 64)
        FROM unnest(whole) word, generate_series(1, greatest(1, length(word) - 32), 32) start);
END $$;

CREATE FUNCTION public.live_bids(of_job bigint) RETURNS bigint
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    RETURN (SELECT count(*) FROM (SELECT status FROM bids WHERE job_id = of_job OFFSET 0) bid
            WHERE status IN ('PENDING', 'SELECTED'));
END $$;

CREATE FUNCTION public.profile_part_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_TABLE_NAME = 'addresses' THEN
        UPDATE users SET profile_version = profile_version + 1 WHERE location_id = NEW.id;
    ELSE
        UPDATE users SET profile_version = profile_version + 1
        WHERE id IN (SELECT user_id FROM worker_skills WHERE skill_id = NEW.id);
    END IF;
    RETURN NULL;
END $$;

CREATE FUNCTION public.project_jobs(job_ids bigint[], owner_ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
    displaced bigint[];
BEGIN
    WITH changed AS (
        SELECT pair.job_id, array_agg(DISTINCT pair.client_id) AS client_ids
        FROM unnest(job_ids, owner_ids) AS pair (job_id, client_id)
        GROUP BY pair.job_id
    ), compared AS (
        SELECT changed.*, fresh.*,
               fresh.words IS NOT NULL AS is_open, shown.job_id IS NOT NULL AS was_open,
               shown.latitude AS previous_latitude, shown.longitude AS previous_longitude,
               (shown.latitude, shown.longitude, shown.created_at, shown.skill_ids)
                   IS DISTINCT FROM
                   (fresh.latitude, fresh.longitude, fresh.created_at, fresh.skill_ids)
                   AS affects_feed,
               (shown.price_amount, shown.price_currency, shown.bid_count, shown.starts_at)
                   IS DISTINCT FROM
                   (fresh.price_amount, fresh.price_currency, fresh.bid_count, fresh.starts_at)
                   AS affects_order,
               (shown.urgency, shown.words, shown.title, shown.city, shown.skill_names)
                   IS DISTINCT FROM
                   (fresh.urgency, fresh.words, fresh.title, fresh.city, fresh.skill_names)
                   AS affects_rest,
               shown.placed_by
        FROM changed
        LEFT JOIN LATERAL (SELECT * FROM feed_jobs WHERE job_id = changed.job_id OFFSET 0) shown
            ON true
        LEFT JOIN LATERAL (
            SELECT job.urgency, job.price_amount, job.price_currency, job.bid_count,
                   job.title, address.city, needed.skill_ids, needed.skill_names,
                   words_of(job.title || ' ' || job.description) AS words,
                   date_trunc('milliseconds', job.created_at) AS created_at,
                   date_trunc('milliseconds', job.starts_at) AS starts_at,
                   without_underflow(CASE WHEN job.hide_exact_location
                       THEN job.hidden_latitude ELSE address.latitude END) AS latitude,
                   without_underflow(CASE WHEN job.hide_exact_location
                       THEN job.hidden_longitude ELSE address.longitude END) AS longitude
            FROM (SELECT * FROM jobs WHERE id = changed.job_id OFFSET 0) job,
                 LATERAL (SELECT * FROM addresses WHERE id = job_location_id OFFSET 0) address,
                 LATERAL (
                     SELECT coalesce(array_agg(id), '{}') AS skill_ids,
                            coalesce(array_agg(name::text), '{}') AS skill_names
                     FROM (
                         SELECT id, name FROM skills
                         WHERE id = ANY (ARRAY(SELECT skill_id FROM job_skills WHERE job_id = job.id))
                         ORDER BY id
                     ) skill
                 ) needed
            WHERE job.job_status = 'OPEN_FOR_BIDS'
            OFFSET 0
        ) fresh ON true
    ), written_ahead AS (
        INSERT INTO failed_geo_syncs AS earlier (
            job_id, transaction_id, operation, latitude, longitude, previous_latitude,
            previous_longitude, affects_feed, client_ids, next_attempt_at)
        SELECT job_id, txid_current(),
               CASE WHEN is_open = was_open THEN 'UPDATE' WHEN is_open THEN 'ADD' ELSE 'REMOVE' END,
               coalesce(latitude, previous_latitude), coalesce(longitude, previous_longitude),
               previous_latitude, previous_longitude, affects_feed, client_ids,
               -- The writer's own sync goes first.
               clock_timestamp() + interval '1 second'
        FROM compared
        ON CONFLICT (job_id, transaction_id) WHERE NOT resolved DO UPDATE SET
            operation = coalesce(nullif(excluded.operation, 'UPDATE'), earlier.operation),
            latitude = coalesce(excluded.latitude, earlier.latitude),
            longitude = coalesce(excluded.longitude, earlier.longitude),
            affects_feed = earlier.affects_feed OR excluded.affects_feed,
            client_ids = ARRAY(SELECT DISTINCT unnest(earlier.client_ids || excluded.client_ids))
    ), closed AS (
        DELETE FROM feed_jobs
        WHERE job_id = ANY (ARRAY(SELECT job_id FROM compared WHERE was_open AND NOT is_open))
    ), opened_or_edited AS (
        INSERT INTO feed_jobs (
            job_id, latitude, longitude, point, strip, cell, created_at, skill_ids, urgency,
            price_amount, price_currency, bid_count, placed_by, words, starts_at, title, city,
            skill_names)
        SELECT job_id, latitude, longitude,
               cube(ARRAY[cos(radians(latitude)) * cos(radians(longitude)),
                          cos(radians(latitude)) * sin(radians(longitude)),
                          sin(radians(latitude))]),
               floor((latitude + 90) * 50),
               floor((latitude + 90) * 10)::int * 3600 + floor((longitude + 180) * 10)::int % 3600,
               created_at, skill_ids, urgency, price_amount, price_currency, bid_count,
               CASE WHEN affects_feed THEN txid_current() ELSE placed_by END, words, starts_at,
               title, city, skill_names
        FROM compared WHERE is_open AND (affects_feed OR affects_order OR affects_rest)
        ON CONFLICT (job_id) DO UPDATE SET (
            latitude, longitude, point, strip, cell, created_at, skill_ids, urgency,
            price_amount, price_currency, bid_count, placed_by, words, starts_at, title, city,
            skill_names
        ) = (
            excluded.latitude, excluded.longitude, excluded.point, excluded.strip, excluded.cell,
            excluded.created_at, excluded.skill_ids, excluded.urgency, excluded.price_amount,
            excluded.price_currency, excluded.bid_count, excluded.placed_by, excluded.words,
            excluded.starts_at, excluded.title, excluded.city, excluded.skill_names)
    )
    SELECT array_agg(job_id) INTO displaced FROM compared WHERE affects_feed OR affects_order;

    DELETE FROM feed_skills WHERE job_id = ANY (displaced);
    INSERT INTO feed_skills (
        job_id, skill_id, latitude, longitude, point, strip, cell, created_at, skill_ids,
        price_amount, price_currency, bid_count, starts_at)
    SELECT job_id, unnest(skill_ids), latitude, longitude, point, strip, cell, created_at,
           skill_ids, price_amount, price_currency, bid_count, starts_at
    FROM feed_jobs WHERE job_id = ANY (displaced);
END $$;

CREATE FUNCTION public.project_texts(job_ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    AS $$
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
                 searched_text(concat_ws(' ', title, description, array_to_string(skill_names, ' ')))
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

CREATE FUNCTION public.refuse_bids_in_another_currency(job_ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    IF EXISTS (
        SELECT FROM jobs, LATERAL (SELECT * FROM bids WHERE job_id = jobs.id OFFSET 0) bid
        WHERE jobs.id = ANY (job_ids) AND bid.status IN ('PENDING', 'SELECTED')
          AND bid.price_currency <> jobs.price_currency
    ) THEN
        RAISE check_violation USING
            MESSAGE = 'live_bid_in_job_currency: a live bid must be in its job''s currency',
            CONSTRAINT = 'live_bid_in_job_currency';
    END IF;
END $$;

CREATE FUNCTION public.search_keys(listed text[], runs text, latitude double precision, longitude double precision) RETURNS tsvector
    LANGUAGE plpgsql IMMUTABLE STRICT COST 100000 PARALLEL RESTRICTED
    AS $$
DECLARE
    square text :=
        ' ' || (floor((latitude + 90) / 2)::int * 180 + floor((longitude + 180) / 2)::int % 180);
BEGIN
    IF runs <> '' THEN
        listed := listed || ARRAY(
            SELECT piece FROM (
                SELECT letter, letter || lead(letter) OVER () AS pair
                FROM string_to_table(runs, NULL) letter
            ) letters, unnest(ARRAY[letter, pair]) piece
            WHERE strpos(piece, ' ') = 0);
    END IF;
    RETURN array_to_tsvector(string_to_array(
        array_to_string(listed || ''::text, square || ',') || square, ','));
END $$;

CREATE FUNCTION public.searched_text(content text, OUT words text, OUT runs text) RETURNS record
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
DECLARE
    folded text COLLATE "C" := without_accents(fold_case(content));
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
    words := ' ' || array_to_string(split_words(folded), '  ');
END $$;

CREATE FUNCTION public.skill_renamed() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    PERFORM touch_jobs(ARRAY(SELECT job_id FROM job_skills WHERE skill_id = NEW.id));
    RETURN NULL;
END $$;

CREATE FUNCTION public.split_words(content text) RETURNS text[]
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
BEGIN
    IF octet_length(content) = length(content) THEN
        RETURN array_remove(regexp_split_to_array(content COLLATE "C", '[^0-9A-Za-z]+'), '');
    END IF;
    RETURN array_remove(regexp_split_to_array(
        ' ' || content COLLATE "C", '[^0-9A-Za-zª-ª²-³µ-µ¹-º¼-¾À-ÖØ-öø-ˁˆ-ˑˠ-ˤˬ-ˬˮ-ˮ̀-ʹͶ-ͷͺ-ͽͿ-ͿΆ-ΆΈ-ΊΌ-ΌΎ-ΡΣ-ϵϷ-ҁ҃-҇Ҋ-ԯԱ-Ֆՙ-ՙՠ-ֈ֑-ֽֿ-ֿׁ-ׂׄ-ׇׅ-ׇא-תׯ-ײؐ-ؚؠ-٩ٮ-ۓە-ۜ۟-۪ۨ-ۼۿ-ۿܐ-݊ݍ-ޱ߀-ߵߺ-ߺ߽-߽ࠀ-࠭ࡀ-࡛ࡠ-ࡪࡰ-ࢇࢉ-ࢎ࢘-ࣣ࣡-ॣ०-९ॱ-ঃঅ-ঌএ-ঐও-নপ-রল-লশ-হ়-ৄে-ৈো-ৎৗ-ৗড়-ঢ়য়-ৣ০-ৱ৴-৹ৼ-ৼ৾-৾ਁ-ਃਅ-ਊਏ-ਐਓ-ਨਪ-ਰਲ-ਲ਼ਵ-ਸ਼ਸ-ਹ਼-਼ਾ-ੂੇ-ੈੋ-੍ੑ-ੑਖ਼-ੜਫ਼-ਫ਼੦-ੵઁ-ઃઅ-ઍએ-ઑઓ-નપ-રલ-ળવ-હ઼-ૅે-ૉો-્ૐ-ૐૠ-ૣ૦-૯ૹ-૿ଁ-ଃଅ-ଌଏ-ଐଓ-ନପ-ରଲ-ଳଵ-ହ଼-ୄେ-ୈୋ-୍୕-ୗଡ଼-ଢ଼ୟ-ୣ୦-୯ୱ-୷ஂ-ஃஅ-ஊஎ-ஐஒ-கங-சஜ-ஜஞ-டண-தந-பம-ஹா-ூெ-ைொ-்ௐ-ௐௗ-ௗ௦-௲ఀ-ఌఎ-ఐఒ-నప-హ఼-ౄె-ైొ-్ౕ-ౖౘ-ౚౝ-ౝౠ-ౣ౦-౯౸-౾ಀ-ಃಅ-ಌಎ-ಐಒ-ನಪ-ಳವ-ಹ಼-ೄೆ-ೈೊ-್ೕ-ೖೝ-ೞೠ-ೣ೦-೯ೱ-ೲഀ-ഌഎ-ഐഒ-ൄെ-ൈൊ-ൎൔ-ൣ൦-൸ൺ-ൿඁ-ඃඅ-ඖක-නඳ-රල-ලව-ෆ්-්ා-ුූ-ූෘ-ෟ෦-෯ෲ-ෳก-ฺเ-๎๐-๙ກ-ຂຄ-ຄຆ-ຊຌ-ຣລ-ລວ-ຽເ-ໄໆ-ໆ່-ໍ໐-໙ໜ-ໟༀ-ༀ༘-༙༠-༳༵-༵༷-༹༷-༹༾-ཇཉ-ཬཱ-྄྆-ྗྙ-ྼ࿆-࿆က-၉ၐ-ႝႠ-ჅჇ-ჇჍ-Ⴭა-ჺჼ-ቈቊ-ቍቐ-ቖቘ-ቘቚ-ቝበ-ኈኊ-ኍነ-ኰኲ-ኵኸ-ኾዀ-ዀዂ-ዅወ-ዖዘ-ጐጒ-ጕጘ-ፚ፝-፟፩-፼ᎀ-ᎏᎠ-Ᏽᏸ-ᏽᐁ-ᙬᙯ-ᙿᚁ-ᚚᚠ-ᛪᛮ-ᛸᜀ-᜕ᜟ-᜴ᝀ-ᝓᝠ-ᝬᝮ-ᝰᝲ-ᝳក-៓ៗ-ៗៜ-៝០-៩៰-៹᠐-᠙ᠠ-ᡸᢀ-ᢪᢰ-ᣵᤀ-ᤞᤠ-ᤫᤰ-᤻᥆-ᥭᥰ-ᥴᦀ-ᦫᦰ-ᧉ᧐-᧚ᨀ-ᨛᨠ-ᩞ᩠-᩿᩼-᪉᪐-᪙ᪧ-ᪧ᪰-᪽ᪿ-ᫎᬀ-ᭌ᭐-᭙᭫-᭳ᮀ-᯳ᰀ-᰷᱀-᱉ᱍ-ᱽᲀ-ᲈᲐ-ᲺᲽ-Ჿ᳐-᳔᳒-ᳺᴀ-ἕἘ-Ἕἠ-ὅὈ-Ὅὐ-ὗὙ-ὙὛ-ὛὝ-ὝὟ-ώᾀ-ᾴᾶ-ᾼι-ιῂ-ῄῆ-ῌῐ-ΐῖ-Ίῠ-Ῥῲ-ῴῶ-ῼ⁰-ⁱ⁴-⁹ⁿ-₉ₐ-ₜ⃐-⃜⃡-⃥⃡-⃰ℂ-ℂℇ-ℇℊ-ℓℕ-ℕℙ-ℝℤ-ℤΩ-Ωℨ-ℨK-ℭℯ-ℹℼ-ℿⅅ-ⅉⅎ-ⅎ⅐-↉①-⒛⓪-⓿❶-➓Ⰰ-ⳤⳫ-ⳳ⳽-⳽ⴀ-ⴥⴧ-ⴧⴭ-ⴭⴰ-ⵧⵯ-ⵯ⵿-ⶖⶠ-ⶦⶨ-ⶮⶰ-ⶶⶸ-ⶾⷀ-ⷆⷈ-ⷎⷐ-ⷖⷘ-ⷞⷠ-ⷿⸯ-ⸯ々-〇〡-〯〱-〵〸-〼ぁ-ゖ゙-゚ゝ-ゟァ-ヺー-ヿㄅ-ㄯㄱ-ㆎ㆒-㆕ㆠ-ㆿㇰ-ㇿ㈠-㈩㉈-㉏㉑-㉟㊀-㊉㊱-㊿㐀-䶿一-ꒌꓐ-ꓽꔀ-ꘌꘐ-ꘫꙀ-꙯ꙴ-꙽ꙿ-꛱ꜗ-ꜟꜢ-ꞈꞋ-ꟊꟐ-ꟑꟓ-ꟓꟕ-ꟙꟲ-ꠧ꠬-꠬꠰-꠵ꡀ-ꡳꢀ-ꣅ꣐-꣙꣠-ꣷꣻ-ꣻꣽ-꤭ꤰ-꥓ꥠ-ꥼꦀ-꧀ꧏ-꧙ꧠ-ꧾꨀ-ꨶꩀ-ꩍ꩐-꩙ꩠ-ꩶꩺ-ꫂꫛ-ꫝꫠ-ꫯꫲ-꫶ꬁ-ꬆꬉ-ꬎꬑ-ꬖꬠ-ꬦꬨ-ꬮꬰ-ꭚꭜ-ꭩꭰ-ꯪ꯬-꯭꯰-꯹가-힣ힰ-ퟆퟋ-ퟻ豈-舘並-龎ﬀ-ﬆﬓ-ﬗיִ-ﬨשׁ-זּטּ-לּמּ-מּנּ-סּףּ-פּצּ-ﮱﯓ-ﴽﵐ-ﶏﶒ-ﷇﷰ-ﷻ︠-︯ﹰ-ﹴﹶ-ﻼ０-９Ａ-Ｚａ-ｚｦ-ﾾￂ-ￇￊ-ￏￒ-ￗￚ-ￜ𐀀-𐀋𐀍-𐀦𐀨-𐀺𐀼-𐀽𐀿-𐁍𐁐-𐁝𐂀-𐃺𐄇-𐄳𐅀-𐅸𐆊-𐆋𐇽-𐇽𐊀-𐊜𐊠-𐋐𐋠-𐋻𐌀-𐌣𐌭-𐍊𐍐-𐍺𐎀-𐎝𐎠-𐏃𐏈-𐏏𐏑-𐏕𐐀-𐒝𐒠-𐒩𐒰-𐓓𐓘-𐓻𐔀-𐔧𐔰-𐕣𐕰-𐕺𐕼-𐖊𐖌-𐖒𐖔-𐖕𐖗-𐖡𐖣-𐖱𐖳-𐖹𐖻-𐖼𐘀-𐜶𐝀-𐝕𐝠-𐝧𐞀-𐞅𐞇-𐞰𐞲-𐞺𐠀-𐠅𐠈-𐠈𐠊-𐠵𐠷-𐠸𐠼-𐠼𐠿-𐡕𐡘-𐡶𐡹-𐢞𐢧-𐢯𐣠-𐣲𐣴-𐣵𐣻-𐤛𐤠-𐤹𐦀-𐦷𐦼-𐧏𐧒-𐨃𐨅-𐨆𐨌-𐨓𐨕-𐨗𐨙-𐨵𐨸-𐨿𐨺-𐩈𐩠-𐩾𐪀-𐪟𐫀-𐫇𐫉-𐫦𐫫-𐫯𐬀-𐬵𐭀-𐭕𐭘-𐭲𐭸-𐮑𐮩-𐮯𐰀-𐱈𐲀-𐲲𐳀-𐳲𐳺-𐴧𐴰-𐴹𐹠-𐹾𐺀-𐺩𐺫-𐺬𐺰-𐺱𐼀-𐼧𐼰-𐽔𐽰-𐾅𐾰-𐿋𐿠-𐿶𑀀-𑁆𑁒-𑁵𑁿-𑂺𑃂-𑃂𑃐-𑃨𑃰-𑃹𑄀-𑄴𑄶-𑄿𑅄-𑅇𑅐-𑅳𑅶-𑅶𑆀-𑇄𑇉-𑇌𑇎-𑇚𑇜-𑇜𑇡-𑇴𑈀-𑈑𑈓-𑈷𑈾-𑈾𑊀-𑊆𑊈-𑊈𑊊-𑊍𑊏-𑊝𑊟-𑊨𑊰-𑋪𑋰-𑋹𑌀-𑌃𑌅-𑌌𑌏-𑌐𑌓-𑌨𑌪-𑌰𑌲-𑌳𑌵-𑌹𑌻-𑍄𑍇-𑍈𑍋-𑍍𑍐-𑍐𑍗-𑍗𑍝-𑍣𑍦-𑍬𑍰-𑍴𑐀-𑑊𑑐-𑑙𑑞-𑑡𑒀-𑓅𑓇-𑓇𑓐-𑓙𑖀-𑖵𑖸-𑗀𑗘-𑗝𑘀-𑙀𑙄-𑙄𑙐-𑙙𑚀-𑚸𑛀-𑛉𑜀-𑜚𑜝-𑜫𑜰-𑜻𑝀-𑝆𑠀-𑠺𑢠-𑣲𑣿-𑤆𑤉-𑤉𑤌-𑤓𑤕-𑤖𑤘-𑤵𑤷-𑤸𑤻-𑥃𑥐-𑥙𑦠-𑦧𑦪-𑧗𑧚-𑧡𑧣-𑧤𑨀-𑨾𑩇-𑩇𑩐-𑪙𑪝-𑪝𑪰-𑫸𑰀-𑰈𑰊-𑰶𑰸-𑱀𑱐-𑱬𑱲-𑲏𑲒-𑲧𑲩-𑲶𑴀-𑴆𑴈-𑴉𑴋-𑴶𑴺-𑴺𑴼-𑴽𑴿-𑵇𑵐-𑵙𑵠-𑵥𑵧-𑵨𑵪-𑶎𑶐-𑶑𑶓-𑶘𑶠-𑶩𑻠-𑻶𑾰-𑾰𑿀-𑿔𒀀-𒎙𒐀-𒑮𒒀-𒕃𒾐-𒿰𓀀-𓐮𔐀-𔙆𖠀-𖨸𖩀-𖩞𖩠-𖩩𖩰-𖪾𖫀-𖫉𖫐-𖫭𖫰-𖫴𖬀-𖬶𖭀-𖭃𖭐-𖭙𖭛-𖭡𖭣-𖭷𖭽-𖮏𖹀-𖺖𖼀-𖽊𖽏-𖾇𖾏-𖾟𖿠-𖿡𖿣-𖿤𖿰-𖿱𗀀-𘟷𘠀-𘳕𘴀-𘴈𚿰-𚿳𚿵-𚿻𚿽-𚿾𛀀-𛄢𛅐-𛅒𛅤-𛅧𛅰-𛋻𛰀-𛱪𛱰-𛱼𛲀-𛲈𛲐-𛲙𛲝-𛲞𜼀-𜼭𜼰-𜽆𝅥-𝅩𝅭-𝅲𝅻-𝆂𝆅-𝆋𝆪-𝆭𝉂-𝉄𝋠-𝋳𝍠-𝍸𝐀-𝑔𝑖-𝒜𝒞-𝒟𝒢-𝒢𝒥-𝒦𝒩-𝒬𝒮-𝒹𝒻-𝒻𝒽-𝓃𝓅-𝔅𝔇-𝔊𝔍-𝔔𝔖-𝔜𝔞-𝔹𝔻-𝔾𝕀-𝕄𝕆-𝕆𝕊-𝕐𝕒-𝚥𝚨-𝛀𝛂-𝛚𝛜-𝛺𝛼-𝜔𝜖-𝜴𝜶-𝝎𝝐-𝝮𝝰-𝞈𝞊-𝞨𝞪-𝟂𝟄-𝟋𝟎-𝟿𝨀-𝨶𝨻-𝩬𝩵-𝩵𝪄-𝪄𝪛-𝪟𝪡-𝪯𝼀-𝼞𞀀-𞀆𞀈-𞀘𞀛-𞀡𞀣-𞀤𞀦-𞀪𞄀-𞄬𞄰-𞄽𞅀-𞅉𞅎-𞅎𞊐-𞊮𞋀-𞋹𞟠-𞟦𞟨-𞟫𞟭-𞟮𞟰-𞟾𞠀-𞣄𞣇-𞣖𞤀-𞥋𞥐-𞥙𞱱-𞲫𞲭-𞲯𞲱-𞲴𞴁-𞴭𞴯-𞴽𞸀-𞸃𞸅-𞸟𞸡-𞸢𞸤-𞸤𞸧-𞸧𞸩-𞸲𞸴-𞸷𞸹-𞸹𞸻-𞸻𞹂-𞹂𞹇-𞹇𞹉-𞹉𞹋-𞹋𞹍-𞹏𞹑-𞹒𞹔-𞹔𞹗-𞹗𞹙-𞹙𞹛-𞹛𞹝-𞹝𞹟-𞹟𞹡-𞹢𞹤-𞹤𞹧-𞹪𞹬-𞹲𞹴-𞹷𞹹-𞹼𞹾-𞹾𞺀-𞺉𞺋-𞺛𞺡-𞺣𞺥-𞺩𞺫-𞺻🄀-🄌🯰-🯹𠀀-𪛟𪜀-𫜸𫝀-𫠝𫠠-𬺡𬺰-𮯠丽-𪘀𰀀-𱍊][^0-9A-Za-zª-ª²-³µ-µ¹-º¼-¾À-ÖØ-öø-ˁˆ-ˑˠ-ˤˬ-ˬˮ-ˮͰ-ʹͶ-ͷͺ-ͽͿ-ͿΆ-ΆΈ-ΊΌ-ΌΎ-ΡΣ-ϵϷ-ҁҊ-ԯԱ-Ֆՙ-ՙՠ-ֈא-תׯ-ײؠ-ي٠-٩ٮ-ٯٱ-ۓە-ەۥ-ۦۮ-ۼۿ-ۿܐ-ܐܒ-ܯݍ-ޥޱ-ޱ߀-ߪߴ-ߵߺ-ߺࠀ-ࠕࠚ-ࠚࠤ-ࠤࠨ-ࠨࡀ-ࡘࡠ-ࡪࡰ-ࢇࢉ-ࢎࢠ-ࣉऄ-हऽ-ऽॐ-ॐक़-ॡ०-९ॱ-ঀঅ-ঌএ-ঐও-নপ-রল-লশ-হঽ-ঽৎ-ৎড়-ঢ়য়-ৡ০-ৱ৴-৹ৼ-ৼਅ-ਊਏ-ਐਓ-ਨਪ-ਰਲ-ਲ਼ਵ-ਸ਼ਸ-ਹਖ਼-ੜਫ਼-ਫ਼੦-੯ੲ-ੴઅ-ઍએ-ઑઓ-નપ-રલ-ળવ-હઽ-ઽૐ-ૐૠ-ૡ૦-૯ૹ-ૹଅ-ଌଏ-ଐଓ-ନପ-ରଲ-ଳଵ-ହଽ-ଽଡ଼-ଢ଼ୟ-ୡ୦-୯ୱ-୷ஃ-ஃஅ-ஊஎ-ஐஒ-கங-சஜ-ஜஞ-டண-தந-பம-ஹௐ-ௐ௦-௲అ-ఌఎ-ఐఒ-నప-హఽ-ఽౘ-ౚౝ-ౝౠ-ౡ౦-౯౸-౾ಀ-ಀಅ-ಌಎ-ಐಒ-ನಪ-ಳವ-ಹಽ-ಽೝ-ೞೠ-ೡ೦-೯ೱ-ೲഄ-ഌഎ-ഐഒ-ഺഽ-ഽൎ-ൎൔ-ൖ൘-ൡ൦-൸ൺ-ൿඅ-ඖක-නඳ-රල-ලව-ෆ෦-෯ก-ะา-ำเ-ๆ๐-๙ກ-ຂຄ-ຄຆ-ຊຌ-ຣລ-ລວ-ະາ-ຳຽ-ຽເ-ໄໆ-ໆ໐-໙ໜ-ໟༀ-ༀ༠-༳ཀ-ཇཉ-ཬྈ-ྌက-ဪဿ-၉ၐ-ၕၚ-ၝၡ-ၡၥ-ၦၮ-ၰၵ-ႁႎ-ႎ႐-႙Ⴀ-ჅჇ-ჇჍ-Ⴭა-ჺჼ-ቈቊ-ቍቐ-ቖቘ-ቘቚ-ቝበ-ኈኊ-ኍነ-ኰኲ-ኵኸ-ኾዀ-ዀዂ-ዅወ-ዖዘ-ጐጒ-ጕጘ-ፚ፩-፼ᎀ-ᎏᎠ-Ᏽᏸ-ᏽᐁ-ᙬᙯ-ᙿᚁ-ᚚᚠ-ᛪᛮ-ᛸᜀ-ᜑᜟ-ᜱᝀ-ᝑᝠ-ᝬᝮ-ᝰក-ឳៗ-ៗៜ-ៜ០-៩៰-៹᠐-᠙ᠠ-ᡸᢀ-ᢄᢇ-ᢨᢪ-ᢪᢰ-ᣵᤀ-ᤞ᥆-ᥭᥰ-ᥴᦀ-ᦫᦰ-ᧉ᧐-᧚ᨀ-ᨖᨠ-ᩔ᪀-᪉᪐-᪙ᪧ-ᪧᬅ-ᬳᭅ-ᭌ᭐-᭙ᮃ-ᮠᮮ-ᯥᰀ-ᰣ᱀-᱉ᱍ-ᱽᲀ-ᲈᲐ-ᲺᲽ-Ჿᳩ-ᳬᳮ-ᳳᳵ-ᳶᳺ-ᳺᴀ-ᶿḀ-ἕἘ-Ἕἠ-ὅὈ-Ὅὐ-ὗὙ-ὙὛ-ὛὝ-ὝὟ-ώᾀ-ᾴᾶ-ᾼι-ιῂ-ῄῆ-ῌῐ-ΐῖ-Ίῠ-Ῥῲ-ῴῶ-ῼ⁰-ⁱ⁴-⁹ⁿ-₉ₐ-ₜℂ-ℂℇ-ℇℊ-ℓℕ-ℕℙ-ℝℤ-ℤΩ-Ωℨ-ℨK-ℭℯ-ℹℼ-ℿⅅ-ⅉⅎ-ⅎ⅐-↉①-⒛⓪-⓿❶-➓Ⰰ-ⳤⳫ-ⳮⳲ-ⳳ⳽-⳽ⴀ-ⴥⴧ-ⴧⴭ-ⴭⴰ-ⵧⵯ-ⵯⶀ-ⶖⶠ-ⶦⶨ-ⶮⶰ-ⶶⶸ-ⶾⷀ-ⷆⷈ-ⷎⷐ-ⷖⷘ-ⷞⸯ-ⸯ々-〇〡-〩〱-〵〸-〼ぁ-ゖゝ-ゟァ-ヺー-ヿㄅ-ㄯㄱ-ㆎ㆒-㆕ㆠ-ㆿㇰ-ㇿ㈠-㈩㉈-㉏㉑-㉟㊀-㊉㊱-㊿㐀-䶿一-ꒌꓐ-ꓽꔀ-ꘌꘐ-ꘫꙀ-ꙮꙿ-ꚝꚠ-ꛯꜗ-ꜟꜢ-ꞈꞋ-ꟊꟐ-ꟑꟓ-ꟓꟕ-ꟙꟲ-ꠁꠃ-ꠅꠇ-ꠊꠌ-ꠢ꠰-꠵ꡀ-ꡳꢂ-ꢳ꣐-꣙ꣲ-ꣷꣻ-ꣻꣽ-ꣾ꤀-ꤥꤰ-ꥆꥠ-ꥼꦄ-ꦲꧏ-꧙ꧠ-ꧤꧦ-ꧾꨀ-ꨨꩀ-ꩂꩄ-ꩋ꩐-꩙ꩠ-ꩶꩺ-ꩺꩾ-ꪯꪱ-ꪱꪵ-ꪶꪹ-ꪽꫀ-ꫀꫂ-ꫂꫛ-ꫝꫠ-ꫪꫲ-ꫴꬁ-ꬆꬉ-ꬎꬑ-ꬖꬠ-ꬦꬨ-ꬮꬰ-ꭚꭜ-ꭩꭰ-ꯢ꯰-꯹가-힣ힰ-ퟆퟋ-ퟻ豈-舘並-龎ﬀ-ﬆﬓ-ﬗיִ-יִײַ-ﬨשׁ-זּטּ-לּמּ-מּנּ-סּףּ-פּצּ-ﮱﯓ-ﴽﵐ-ﶏﶒ-ﷇﷰ-ﷻﹰ-ﹴﹶ-ﻼ０-９Ａ-Ｚａ-ｚｦ-ﾾￂ-ￇￊ-ￏￒ-ￗￚ-ￜ𐀀-𐀋𐀍-𐀦𐀨-𐀺𐀼-𐀽𐀿-𐁍𐁐-𐁝𐂀-𐃺𐄇-𐄳𐅀-𐅸𐆊-𐆋𐊀-𐊜𐊠-𐋐𐋡-𐋻𐌀-𐌣𐌭-𐍊𐍐-𐍵𐎀-𐎝𐎠-𐏃𐏈-𐏏𐏑-𐏕𐐀-𐒝𐒠-𐒩𐒰-𐓓𐓘-𐓻𐔀-𐔧𐔰-𐕣𐕰-𐕺𐕼-𐖊𐖌-𐖒𐖔-𐖕𐖗-𐖡𐖣-𐖱𐖳-𐖹𐖻-𐖼𐘀-𐜶𐝀-𐝕𐝠-𐝧𐞀-𐞅𐞇-𐞰𐞲-𐞺𐠀-𐠅𐠈-𐠈𐠊-𐠵𐠷-𐠸𐠼-𐠼𐠿-𐡕𐡘-𐡶𐡹-𐢞𐢧-𐢯𐣠-𐣲𐣴-𐣵𐣻-𐤛𐤠-𐤹𐦀-𐦷𐦼-𐧏𐧒-𐨀𐨐-𐨓𐨕-𐨗𐨙-𐨵𐩀-𐩈𐩠-𐩾𐪀-𐪟𐫀-𐫇𐫉-𐫤𐫫-𐫯𐬀-𐬵𐭀-𐭕𐭘-𐭲𐭸-𐮑𐮩-𐮯𐰀-𐱈𐲀-𐲲𐳀-𐳲𐳺-𐴣𐴰-𐴹𐹠-𐹾𐺀-𐺩𐺰-𐺱𐼀-𐼧𐼰-𐽅𐽑-𐽔𐽰-𐾁𐾰-𐿋𐿠-𐿶𑀃-𑀷𑁒-𑁯𑁱-𑁲𑁵-𑁵𑂃-𑂯𑃐-𑃨𑃰-𑃹𑄃-𑄦𑄶-𑄿𑅄-𑅄𑅇-𑅇𑅐-𑅲𑅶-𑅶𑆃-𑆲𑇁-𑇄𑇐-𑇚𑇜-𑇜𑇡-𑇴𑈀-𑈑𑈓-𑈫𑊀-𑊆𑊈-𑊈𑊊-𑊍𑊏-𑊝𑊟-𑊨𑊰-𑋞𑋰-𑋹𑌅-𑌌𑌏-𑌐𑌓-𑌨𑌪-𑌰𑌲-𑌳𑌵-𑌹𑌽-𑌽𑍐-𑍐𑍝-𑍡𑐀-𑐴𑑇-𑑊𑑐-𑑙𑑟-𑑡𑒀-𑒯𑓄-𑓅𑓇-𑓇𑓐-𑓙𑖀-𑖮𑗘-𑗛𑘀-𑘯𑙄-𑙄𑙐-𑙙𑚀-𑚪𑚸-𑚸𑛀-𑛉𑜀-𑜚𑜰-𑜻𑝀-𑝆𑠀-𑠫𑢠-𑣲𑣿-𑤆𑤉-𑤉𑤌-𑤓𑤕-𑤖𑤘-𑤯𑤿-𑤿𑥁-𑥁𑥐-𑥙𑦠-𑦧𑦪-𑧐𑧡-𑧡𑧣-𑧣𑨀-𑨀𑨋-𑨲𑨺-𑨺𑩐-𑩐𑩜-𑪉𑪝-𑪝𑪰-𑫸𑰀-𑰈𑰊-𑰮𑱀-𑱀𑱐-𑱬𑱲-𑲏𑴀-𑴆𑴈-𑴉𑴋-𑴰𑵆-𑵆𑵐-𑵙𑵠-𑵥𑵧-𑵨𑵪-𑶉𑶘-𑶘𑶠-𑶩𑻠-𑻲𑾰-𑾰𑿀-𑿔𒀀-𒎙𒐀-𒑮𒒀-𒕃𒾐-𒿰𓀀-𓐮𔐀-𔙆𖠀-𖨸𖩀-𖩞𖩠-𖩩𖩰-𖪾𖫀-𖫉𖫐-𖫭𖬀-𖬯𖭀-𖭃𖭐-𖭙𖭛-𖭡𖭣-𖭷𖭽-𖮏𖹀-𖺖𖼀-𖽊𖽐-𖽐𖾓-𖾟𖿠-𖿡𖿣-𖿣𗀀-𘟷𘠀-𘳕𘴀-𘴈𚿰-𚿳𚿵-𚿻𚿽-𚿾𛀀-𛄢𛅐-𛅒𛅤-𛅧𛅰-𛋻𛰀-𛱪𛱰-𛱼𛲀-𛲈𛲐-𛲙𝋠-𝋳𝍠-𝍸𝐀-𝑔𝑖-𝒜𝒞-𝒟𝒢-𝒢𝒥-𝒦𝒩-𝒬𝒮-𝒹𝒻-𝒻𝒽-𝓃𝓅-𝔅𝔇-𝔊𝔍-𝔔𝔖-𝔜𝔞-𝔹𝔻-𝔾𝕀-𝕄𝕆-𝕆𝕊-𝕐𝕒-𝚥𝚨-𝛀𝛂-𝛚𝛜-𝛺𝛼-𝜔𝜖-𝜴𝜶-𝝎𝝐-𝝮𝝰-𝞈𝞊-𝞨𝞪-𝟂𝟄-𝟋𝟎-𝟿𝼀-𝼞𞄀-𞄬𞄷-𞄽𞅀-𞅉𞅎-𞅎𞊐-𞊭𞋀-𞋫𞋰-𞋹𞟠-𞟦𞟨-𞟫𞟭-𞟮𞟰-𞟾𞠀-𞣄𞣇-𞣏𞤀-𞥃𞥋-𞥋𞥐-𞥙𞱱-𞲫𞲭-𞲯𞲱-𞲴𞴁-𞴭𞴯-𞴽𞸀-𞸃𞸅-𞸟𞸡-𞸢𞸤-𞸤𞸧-𞸧𞸩-𞸲𞸴-𞸷𞸹-𞸹𞸻-𞸻𞹂-𞹂𞹇-𞹇𞹉-𞹉𞹋-𞹋𞹍-𞹏𞹑-𞹒𞹔-𞹔𞹗-𞹗𞹙-𞹙𞹛-𞹛𞹝-𞹝𞹟-𞹟𞹡-𞹢𞹤-𞹤𞹧-𞹪𞹬-𞹲𞹴-𞹷𞹹-𞹼𞹾-𞹾𞺀-𞺉𞺋-𞺛𞺡-𞺣𞺥-𞺩𞺫-𞺻🄀-🄌🯰-🯹𠀀-𪛟𪜀-𫜸𫝀-𫠝𫠠-𬺡𬺰-𮯠丽-𪘀𰀀-𱍊]*'), '');
END $$;

CREATE FUNCTION public.touch_jobs(job_ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    UPDATE jobs SET updated_at = now() WHERE id = ANY (job_ids);
END $$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.failed_geo_syncs (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    operation character varying(6) NOT NULL,
    latitude double precision,
    longitude double precision,
    retry_count integer DEFAULT 0 NOT NULL,
    last_error character varying(1000) DEFAULT ''::character varying NOT NULL,
    created_at timestamp with time zone DEFAULT statement_timestamp() NOT NULL,
    resolved boolean DEFAULT false NOT NULL,
    resolved_at timestamp with time zone,
    next_attempt_at timestamp with time zone DEFAULT statement_timestamp() NOT NULL,
    redis_was_down boolean DEFAULT false NOT NULL,
    affects_feed boolean DEFAULT true NOT NULL,
    previous_latitude double precision,
    previous_longitude double precision,
    client_ids bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    transaction_id bigint,
    CONSTRAINT failed_geo_syncs_retry_count_check CHECK ((retry_count >= 0))
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='500', autovacuum_vacuum_cost_delay='0', vacuum_index_cleanup='on');

CREATE FUNCTION public.unresolved_geo_syncs(most integer) RETURNS SETOF public.failed_geo_syncs
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    RETURN QUERY SELECT * FROM failed_geo_syncs WHERE NOT resolved ORDER BY job_id LIMIT most;
END $$;

CREATE FUNCTION public.user_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.profile_version := version_after(OLD.profile_version);
    -- Saving a stale copy of the row must not take a version back.
    NEW.skills_version := greatest(OLD.skills_version, NEW.skills_version);
    NEW.token_version := greatest(OLD.token_version, NEW.token_version);
    IF NEW.password <> OLD.password OR NEW.is_active <> OLD.is_active THEN
        NEW.token_version := version_after(NEW.token_version);
    END IF;
    RETURN NEW;
END $$;

CREATE FUNCTION public.version_after(version bigint) RETURNS bigint
    LANGUAGE sql
    RETURN GREATEST((version + 1), ((EXTRACT(epoch FROM clock_timestamp()) * '1000000'::numeric))::bigint);

CREATE FUNCTION public.without_accents(bare text) RETURNS text
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
BEGIN
    IF octet_length(bare) = length(bare) THEN
        RETURN bare;
    END IF;
    bare := regexp_replace(normalize(bare, NFD) COLLATE "C",
        '[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\ufe20-\ufe2f\u02bb\u02bc'
        '\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u0640\u064b-\u065f\u0670]+',
        '', 'g');
    bare := replace(replace(replace(bare, 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th');
    RETURN normalize(translate(bare, 'łđðøħıəǝŧ', 'lddohieet'), NFC);
END $$;

CREATE FUNCTION public.without_underflow(coordinate double precision) RETURNS double precision
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (abs(coordinate) < (0.000000000000000000000000000001)::double precision) THEN (0)::double precision ELSE coordinate END;

CREATE FUNCTION public.words_of(content text) RETURNS text[]
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    AS $$
    BEGIN
        RETURN ARRAY(
            SELECT DISTINCT left(word, 64) FROM unnest(split_words(fold_case(content))) word);
    END $$;

CREATE FUNCTION public.worker_skill_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE users SET skills_version = version_after(skills_version)
    WHERE id IN (OLD.user_id, NEW.user_id);
    RETURN NULL;
END $$;

CREATE FUNCTION public.worker_skills_truncated() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE users SET skills_version = version_after(skills_version) WHERE skills_version > 0;
    RETURN NULL;
END $$;

CREATE TABLE public.addresses (
    id bigint NOT NULL,
    latitude double precision NOT NULL,
    longitude double precision NOT NULL,
    address character varying(300) NOT NULL,
    city character varying(100) NOT NULL,
    CONSTRAINT address_is_on_earth CHECK ((((latitude >= ('-90.0'::numeric)::double precision) AND (latitude <= (90.0)::double precision)) AND ((longitude >= ('-180.0'::numeric)::double precision) AND (longitude <= (180.0)::double precision))))
);

ALTER TABLE public.addresses ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.addresses_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.api_keys (
    id bigint NOT NULL,
    name character varying(100) NOT NULL,
    digest character varying(64) NOT NULL,
    prefix character varying(12) NOT NULL,
    created_at timestamp with time zone NOT NULL,
    last_used_at timestamp with time zone,
    revoked_at timestamp with time zone,
    client_id bigint
);

ALTER TABLE public.api_keys ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.api_keys_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.auth_group (
    id integer NOT NULL,
    name character varying(150) NOT NULL
);

ALTER TABLE public.auth_group ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_group_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.auth_group_permissions (
    id bigint NOT NULL,
    group_id integer NOT NULL,
    permission_id integer NOT NULL
);

ALTER TABLE public.auth_group_permissions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_group_permissions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.auth_permission (
    id integer NOT NULL,
    name character varying(255) NOT NULL,
    content_type_id integer NOT NULL,
    codename character varying(100) NOT NULL
);

ALTER TABLE public.auth_permission ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_permission_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.bids (
    id bigint NOT NULL,
    price_amount numeric NOT NULL,
    price_currency character varying(3) NOT NULL,
    message text NOT NULL,
    status character varying(9) NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    worker_id bigint NOT NULL,
    job_id bigint NOT NULL,
    ended_because character varying(30) DEFAULT ''::character varying NOT NULL,
    job_changed boolean DEFAULT false NOT NULL,
    leave_reason text DEFAULT ''::text NOT NULL,
    CONSTRAINT bid_price CHECK (((price_amount > (0)::numeric) AND (price_amount < ('10000000000'::bigint)::numeric) AND ((price_currency)::text ~ '^[A-Z]{3}$'::text))),
    CONSTRAINT bid_status CHECK (((status)::text = ANY ((ARRAY['PENDING'::character varying, 'SELECTED'::character varying, 'REJECTED'::character varying, 'WITHDRAWN'::character varying])::text[])))
);

ALTER TABLE public.bids ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.bids_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.blocks (
    id bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    blocked_id bigint NOT NULL,
    blocker_id bigint NOT NULL,
    job_id bigint,
    CONSTRAINT block_of_another CHECK ((NOT (blocker_id = blocked_id)))
);

ALTER TABLE public.blocks ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.blocks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.catalog_changes (
    id bigint NOT NULL
);

ALTER TABLE public.catalog_changes ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.catalog_changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.catalog_venues (
    id bigint NOT NULL,
    url character varying(500) NOT NULL,
    name character varying(200) NOT NULL,
    city character varying(100) NOT NULL,
    address character varying(300) NOT NULL,
    latitude double precision,
    longitude double precision,
    country character varying(3) NOT NULL,
    regions text[] NOT NULL,
    terms text[] NOT NULL
);

ALTER TABLE public.catalog_venues ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.catalog_venues_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_admin_log (
    id integer NOT NULL,
    action_time timestamp with time zone NOT NULL,
    object_id text,
    object_repr character varying(200) NOT NULL,
    action_flag smallint NOT NULL,
    change_message text NOT NULL,
    content_type_id integer,
    user_id bigint NOT NULL,
    CONSTRAINT django_admin_log_action_flag_check CHECK ((action_flag >= 0))
);

ALTER TABLE public.django_admin_log ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_admin_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_celery_beat_clockedschedule (
    id integer NOT NULL,
    clocked_time timestamp with time zone NOT NULL
);

ALTER TABLE public.django_celery_beat_clockedschedule ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_celery_beat_clockedschedule_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_celery_beat_crontabschedule (
    id integer NOT NULL,
    minute character varying(240) NOT NULL,
    hour character varying(96) NOT NULL,
    day_of_week character varying(64) NOT NULL,
    day_of_month character varying(124) NOT NULL,
    month_of_year character varying(64) NOT NULL,
    timezone character varying(63) NOT NULL
);

ALTER TABLE public.django_celery_beat_crontabschedule ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_celery_beat_crontabschedule_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_celery_beat_intervalschedule (
    id integer NOT NULL,
    every integer NOT NULL,
    period character varying(24) NOT NULL
);

ALTER TABLE public.django_celery_beat_intervalschedule ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_celery_beat_intervalschedule_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_celery_beat_periodictask (
    id integer NOT NULL,
    name character varying(200) NOT NULL,
    task character varying(200) NOT NULL,
    args text NOT NULL,
    kwargs text NOT NULL,
    queue character varying(200),
    exchange character varying(200),
    routing_key character varying(200),
    expires timestamp with time zone,
    enabled boolean NOT NULL,
    last_run_at timestamp with time zone,
    total_run_count integer NOT NULL,
    date_changed timestamp with time zone NOT NULL,
    description text NOT NULL,
    crontab_id integer,
    interval_id integer,
    solar_id integer,
    one_off boolean NOT NULL,
    start_time timestamp with time zone,
    priority integer,
    headers text NOT NULL,
    clocked_id integer,
    expire_seconds integer,
    CONSTRAINT django_celery_beat_periodictask_expire_seconds_check CHECK ((expire_seconds >= 0)),
    CONSTRAINT django_celery_beat_periodictask_priority_check CHECK ((priority >= 0)),
    CONSTRAINT django_celery_beat_periodictask_total_run_count_check CHECK ((total_run_count >= 0))
);

ALTER TABLE public.django_celery_beat_periodictask ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_celery_beat_periodictask_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_celery_beat_periodictasks (
    ident smallint NOT NULL,
    last_update timestamp with time zone NOT NULL
);

CREATE TABLE public.django_celery_beat_solarschedule (
    id integer NOT NULL,
    event character varying(24) NOT NULL,
    latitude numeric(9,6) NOT NULL,
    longitude numeric(9,6) NOT NULL
);

ALTER TABLE public.django_celery_beat_solarschedule ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_celery_beat_solarschedule_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_content_type (
    id integer NOT NULL,
    app_label character varying(100) NOT NULL,
    model character varying(100) NOT NULL
);

ALTER TABLE public.django_content_type ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_content_type_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_migrations (
    id bigint NOT NULL,
    app character varying(255) NOT NULL,
    name character varying(255) NOT NULL,
    applied timestamp with time zone NOT NULL
);

ALTER TABLE public.django_migrations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_migrations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_session (
    session_key character varying(40) NOT NULL,
    session_data text NOT NULL,
    expire_date timestamp with time zone NOT NULL
);

CREATE TABLE public.event_batches (
    id bigint NOT NULL,
    action text NOT NULL,
    client_id bigint,
    row_ids bigint[] NOT NULL,
    "position" bigint
);

ALTER TABLE public.event_batches ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.event_batches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE public.failed_geo_syncs ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.failed_geo_syncs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.feed_jobs (
    latitude double precision NOT NULL,
    longitude double precision NOT NULL,
    point public.cube NOT NULL,
    strip integer NOT NULL,
    cell integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    skill_ids bigint[] NOT NULL,
    price_amount numeric NOT NULL,
    price_currency text NOT NULL COLLATE pg_catalog."C",
    bid_count integer NOT NULL,
    job_id bigint NOT NULL,
    placed_by bigint NOT NULL,
    urgency text NOT NULL,
    words text[] NOT NULL,
    starts_at timestamp with time zone,
    title text NOT NULL,
    city text NOT NULL,
    skill_names text[] NOT NULL
)
WITH (fillfactor='90', autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='1000', autovacuum_vacuum_insert_scale_factor='0.01');
ALTER TABLE ONLY public.feed_jobs ALTER COLUMN strip SET (n_distinct=1000);
ALTER TABLE ONLY public.feed_jobs ALTER COLUMN cell SET (n_distinct=1000);

CREATE TABLE public.feed_skills (
    latitude double precision NOT NULL,
    longitude double precision NOT NULL,
    point public.cube NOT NULL,
    strip integer NOT NULL,
    cell integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    skill_ids bigint[] NOT NULL,
    price_amount numeric NOT NULL,
    price_currency text NOT NULL COLLATE pg_catalog."C",
    bid_count integer NOT NULL,
    job_id bigint NOT NULL,
    skill_id bigint NOT NULL,
    starts_at timestamp with time zone
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='1000', autovacuum_vacuum_insert_scale_factor='0.01');
ALTER TABLE ONLY public.feed_skills ALTER COLUMN strip SET (n_distinct=1000);
ALTER TABLE ONLY public.feed_skills ALTER COLUMN cell SET (n_distinct=1000);

CREATE TABLE public.feed_texts (
    job_id bigint NOT NULL,
    latitude double precision NOT NULL,
    longitude double precision NOT NULL,
    words text NOT NULL COLLATE pg_catalog."C",
    runs text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='1000', autovacuum_vacuum_insert_scale_factor='0.01');

CREATE TABLE public.feed_words (
    id bigint NOT NULL,
    word text NOT NULL COLLATE pg_catalog."C"
);

ALTER TABLE public.feed_words ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.feed_words_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.geo_reconciliations (
    id bigint NOT NULL,
    reason character varying(100) NOT NULL,
    started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    open_jobs bigint NOT NULL,
    missing bigint NOT NULL,
    stale bigint NOT NULL,
    moved bigint NOT NULL,
    error character varying(1000) NOT NULL,
    CONSTRAINT geo_reconciliations_missing_check CHECK ((missing >= 0)),
    CONSTRAINT geo_reconciliations_moved_check CHECK ((moved >= 0)),
    CONSTRAINT geo_reconciliations_open_jobs_check CHECK ((open_jobs >= 0)),
    CONSTRAINT geo_reconciliations_stale_check CHECK ((stale >= 0))
);

ALTER TABLE public.geo_reconciliations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.geo_reconciliations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.geo_sync_marks (
    lane smallint NOT NULL,
    ticket bigint NOT NULL
)
WITH (fillfactor='25', autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='500', autovacuum_vacuum_cost_delay='0');

CREATE TABLE public.heartbeat (
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    stopped_tasks jsonb NOT NULL
);

ALTER TABLE public.heartbeat ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.heartbeat_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.idempotency_keys (
    id bigint NOT NULL,
    key character varying(255) NOT NULL,
    fingerprint character varying(64) NOT NULL,
    created_at timestamp with time zone NOT NULL,
    user_id bigint NOT NULL,
    job_id bigint
);

ALTER TABLE public.idempotency_keys ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.idempotency_keys_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.imported_places (
    id bigint NOT NULL,
    name character varying(200) NOT NULL,
    city character varying(100) NOT NULL,
    country character varying(100) NOT NULL,
    address character varying(300) NOT NULL,
    latitude double precision,
    longitude double precision,
    place_id character varying(255) NOT NULL,
    search_text text NOT NULL
);

ALTER TABLE public.imported_places ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.imported_places_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.job_events (
    id bigint NOT NULL,
    action character varying(19) NOT NULL,
    party character varying(6) NOT NULL,
    status character varying(31) NOT NULL,
    price_amount numeric,
    price_currency character varying(3) NOT NULL,
    created_at timestamp with time zone NOT NULL,
    actor_id bigint,
    job_id bigint NOT NULL,
    worker_id bigint,
    bid_id bigint,
    external_id text DEFAULT ''::text NOT NULL
);

ALTER TABLE public.job_events ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.job_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.job_skills (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    skill_id bigint NOT NULL
);

ALTER TABLE public.job_skills ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.job_skills_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.jobs (
    id bigint NOT NULL,
    title character varying(200) NOT NULL,
    description text NOT NULL,
    job_status character varying(31) NOT NULL,
    urgency character varying(12) NOT NULL,
    price_amount numeric NOT NULL,
    price_currency character varying(3) NOT NULL,
    starts_at timestamp with time zone,
    hide_exact_location boolean DEFAULT false NOT NULL,
    hidden_latitude double precision,
    hidden_longitude double precision,
    place jsonb,
    place_request_id character varying(64) DEFAULT ''::character varying NOT NULL,
    confirm_by timestamp with time zone,
    agreed_amount numeric,
    was_hired boolean DEFAULT false NOT NULL,
    open_until timestamp with time zone,
    bid_count integer DEFAULT 0 NOT NULL,
    external_id character varying(100) DEFAULT ''::character varying NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    client_id bigint NOT NULL,
    job_location_id bigint NOT NULL,
    worker_id bigint,
    completed_at timestamp with time zone,
    auto_complete_at timestamp with time zone,
    cancel_reason text DEFAULT ''::text NOT NULL,
    dispute_reason text DEFAULT ''::text NOT NULL,
    disputed_at timestamp with time zone,
    disputed_by character varying(6) DEFAULT ''::character varying NOT NULL,
    finished_at timestamp with time zone,
    reminded_at timestamp with time zone,
    stalled_at timestamp with time zone,
    CONSTRAINT hidden_job_has_a_point_to_show CHECK (((NOT hide_exact_location) OR ((hidden_latitude IS NOT NULL) AND ((hidden_latitude >= ('-90.0'::numeric)::double precision) AND (hidden_latitude <= (90.0)::double precision)) AND (hidden_longitude IS NOT NULL) AND ((hidden_longitude >= ('-180.0'::numeric)::double precision) AND (hidden_longitude <= (180.0)::double precision))))),
    CONSTRAINT job_agreed_price CHECK (((agreed_amount > (0)::numeric) AND (agreed_amount < ('10000000000'::bigint)::numeric))),
    CONSTRAINT job_has_a_title CHECK ((NOT ((title)::text = ''::text))),
    CONSTRAINT job_price CHECK (((price_amount > (0)::numeric) AND (price_amount < ('10000000000'::bigint)::numeric) AND ((price_currency)::text ~ '^[A-Z]{3}$'::text))),
    CONSTRAINT job_status CHECK (((job_status)::text = ANY ((ARRAY['OPEN_FOR_BIDS'::character varying, 'BID_SELECTED_AWAITING_HANDSHAKE'::character varying, 'READY_TO_START'::character varying, 'IN_PROGRESS'::character varying, 'COMPLETED'::character varying, 'CANCELLED'::character varying, 'EXPIRED'::character varying])::text[]))),
    CONSTRAINT job_urgency CHECK (((urgency)::text = ANY ((ARRAY['NORMAL'::character varying, 'MEDIUM'::character varying, 'URGENT'::character varying, 'SUPER_URGENT'::character varying])::text[]))),
    CONSTRAINT job_worker_fits_status CHECK ((((agreed_amount IS NULL) AND ((job_status)::text = ANY (ARRAY[('OPEN_FOR_BIDS'::character varying)::text, ('EXPIRED'::character varying)::text])) AND (worker_id IS NULL)) OR ((agreed_amount IS NULL) AND (confirm_by IS NOT NULL) AND ((job_status)::text = 'BID_SELECTED_AWAITING_HANDSHAKE'::text) AND (worker_id IS NOT NULL)) OR ((agreed_amount IS NOT NULL) AND ((job_status)::text = ANY (ARRAY[('READY_TO_START'::character varying)::text, ('IN_PROGRESS'::character varying)::text])) AND (worker_id IS NOT NULL)) OR ((job_status)::text = ANY (ARRAY[('COMPLETED'::character varying)::text, ('CANCELLED'::character varying)::text])))),
    CONSTRAINT jobs_bid_count_check CHECK ((bid_count >= 0))
);

ALTER TABLE public.jobs ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.known_addresses (
    digest character varying(64) NOT NULL,
    used_at timestamp with time zone NOT NULL,
    user_id bigint NOT NULL
);

CREATE TABLE public.link_interests (
    id bigint NOT NULL,
    wanted_version integer NOT NULL,
    request_id character varying(40) NOT NULL,
    lookup_id bigint NOT NULL,
    CONSTRAINT link_interests_wanted_version_check CHECK ((wanted_version >= 0))
);

ALTER TABLE public.link_interests ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.link_interests_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.link_pins (
    id bigint NOT NULL,
    provider character varying(30) NOT NULL,
    place_id character varying(255) NOT NULL,
    url character varying(500) NOT NULL,
    pinned_at timestamp with time zone NOT NULL,
    pinned_by_id bigint
);

ALTER TABLE public.link_pins ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.link_pins_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.link_requests (
    id character varying(40) NOT NULL,
    places jsonb NOT NULL,
    kept boolean NOT NULL,
    lookups_started integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    user_id bigint NOT NULL,
    deferred_place jsonb,
    finished boolean DEFAULT false NOT NULL,
    last_answer jsonb,
    private boolean DEFAULT false NOT NULL,
    CONSTRAINT link_requests_lookups_started_check CHECK ((lookups_started >= 0))
);

CREATE TABLE public.lookup_attempts (
    id bigint NOT NULL,
    number smallint NOT NULL,
    started_at timestamp with time zone NOT NULL,
    seconds double precision NOT NULL,
    outcome character varying(30) NOT NULL,
    detail text NOT NULL,
    lookup_id bigint NOT NULL,
    CONSTRAINT lookup_attempts_number_check CHECK ((number >= 0))
);

ALTER TABLE public.lookup_attempts ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.lookup_attempts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.lookups (
    id bigint NOT NULL,
    name character varying(200) NOT NULL,
    city character varying(100) NOT NULL,
    country character varying(100) NOT NULL,
    address character varying(300) NOT NULL,
    latitude double precision,
    longitude double precision,
    key character varying(64) NOT NULL,
    provider character varying(30) NOT NULL,
    place_id character varying(255) NOT NULL,
    official boolean NOT NULL,
    status character varying(10) NOT NULL,
    url character varying(500) NOT NULL,
    source character varying(10) NOT NULL,
    reason text NOT NULL,
    candidates jsonb NOT NULL,
    backend character varying(200) NOT NULL,
    version integer NOT NULL,
    settled_at timestamp with time zone,
    expires_at timestamp with time zone,
    failures integer NOT NULL,
    retry_at timestamp with time zone,
    queued_at timestamp with time zone,
    claim uuid,
    held_until timestamp with time zone,
    starts integer NOT NULL,
    asker_id bigint,
    private boolean DEFAULT false NOT NULL,
    miss character varying(20) DEFAULT 'no_match'::character varying NOT NULL,
    CONSTRAINT lookups_are_queued_until_settled CHECK (((queued_at IS NOT NULL) OR (NOT ((status)::text = 'PENDING'::text)))),
    CONSTRAINT lookups_failures_check CHECK ((failures >= 0)),
    CONSTRAINT lookups_have_a_url_when_found CHECK (((((status)::text = 'FOUND'::text) AND (NOT ((url)::text = ''::text))) OR ((NOT ((status)::text = 'FOUND'::text)) AND ((url)::text = ''::text)))),
    CONSTRAINT lookups_starts_check CHECK ((starts >= 0)),
    CONSTRAINT lookups_version_check CHECK ((version >= 0))
);

ALTER TABLE public.lookups ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.lookups_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.mail_turns (
    user_id bigint NOT NULL,
    owed_since timestamp with time zone,
    mailed_through timestamp with time zone
);

CREATE TABLE public.messages (
    id bigint NOT NULL,
    text text NOT NULL,
    sender_was_hidden boolean NOT NULL,
    read boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL,
    bid_id bigint NOT NULL,
    recipient_id bigint NOT NULL,
    sender_id bigint NOT NULL,
    CONSTRAINT message_has_text CHECK ((NOT (text = ''::text))),
    CONSTRAINT message_to_another CHECK ((NOT (sender_id = recipient_id)))
);

ALTER TABLE public.messages ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.notifications (
    id bigint NOT NULL,
    kind character varying(30) NOT NULL,
    job_id bigint NOT NULL,
    read boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL,
    user_id bigint NOT NULL,
    bid_id bigint,
    job_title text DEFAULT ''::text NOT NULL,
    title_author_id bigint
);

ALTER TABLE public.notifications ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.notifications_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.outbox (
    id bigint NOT NULL,
    kind character varying(40) NOT NULL,
    payload jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    failures integer NOT NULL,
    last_error character varying(1000) NOT NULL,
    lane bigint,
    CONSTRAINT outbox_failures_check CHECK ((failures >= 0))
);

ALTER TABLE public.outbox ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.pending_emails (
    user_id bigint NOT NULL,
    email character varying(254) NOT NULL,
    token_version bigint NOT NULL,
    asked_at timestamp with time zone NOT NULL
);

CREATE TABLE public.primary_start (
    id bigint NOT NULL,
    started character varying(40) NOT NULL
);

ALTER TABLE public.primary_start ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.primary_start_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.rate_counters (
    key character varying(64) NOT NULL,
    used integer NOT NULL,
    resets_at timestamp with time zone NOT NULL
);

CREATE TABLE public.reports (
    id bigint NOT NULL,
    reason text NOT NULL,
    kind character varying(7) NOT NULL,
    target_id bigint NOT NULL,
    job_id bigint,
    quote text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    closed_at timestamp with time zone,
    accused_id bigint NOT NULL,
    reporter_id bigint NOT NULL,
    CONSTRAINT report_kind CHECK (((kind)::text = ANY ((ARRAY['job'::character varying, 'user'::character varying, 'message'::character varying, 'review'::character varying])::text[])))
);

ALTER TABLE public.reports ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.reports_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.reviews (
    id bigint NOT NULL,
    by_client boolean NOT NULL,
    job_was_hidden boolean NOT NULL,
    rating smallint NOT NULL,
    text text NOT NULL,
    publish_by timestamp with time zone NOT NULL,
    is_published boolean NOT NULL,
    is_taken_down boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    author_id bigint NOT NULL,
    job_id bigint NOT NULL,
    subject_id bigint NOT NULL,
    CONSTRAINT review_rating CHECK (((rating >= 1) AND (rating <= 5))),
    CONSTRAINT reviews_rating_check CHECK ((rating >= 0))
);

ALTER TABLE public.reviews ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.reviews_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.saved_searches (
    id bigint NOT NULL,
    latitude double precision NOT NULL,
    longitude double precision NOT NULL,
    radius double precision NOT NULL,
    skill_ids bigint[] NOT NULL,
    reach public.cube GENERATED ALWAYS AS (public.cube_enlarge(public.cube(ARRAY[(cos(radians((latitude + (360.0)::double precision))) * cos(radians((longitude + (360.0)::double precision)))), (cos(radians((latitude + (360.0)::double precision))) * sin(radians((longitude + (360.0)::double precision)))), sin(radians((latitude + (360.0)::double precision)))]), ((radius + (0.001)::double precision) / (6371.0)::double precision), 3)) STORED,
    created_at timestamp with time zone NOT NULL,
    worker_id bigint NOT NULL,
    name character varying(100) DEFAULT ''::character varying NOT NULL,
    search character varying(200) DEFAULT ''::character varying NOT NULL,
    CONSTRAINT saved_search_is_on_earth CHECK ((((latitude >= ('-90.0'::numeric)::double precision) AND (latitude <= (90.0)::double precision)) AND ((longitude >= ('-180.0'::numeric)::double precision) AND (longitude <= (180.0)::double precision)) AND ((radius >= (0.0)::double precision) AND (radius <= (500.0)::double precision))))
);

ALTER TABLE public.saved_searches ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.saved_searches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.search_gates (
    backend character varying(200) NOT NULL,
    next_slot_at timestamp with time zone NOT NULL,
    day date NOT NULL,
    searches integer NOT NULL,
    failures integer NOT NULL,
    opened_at timestamp with time zone,
    next_probe_at timestamp with time zone,
    CONSTRAINT search_gates_failures_check CHECK ((failures >= 0)),
    CONSTRAINT search_gates_searches_check CHECK ((searches >= 0))
);

CREATE TABLE public.skills (
    id bigint NOT NULL,
    name character varying(50) NOT NULL,
    key text GENERATED ALWAYS AS (public.fold_case((name)::text)) STORED,
    is_private boolean DEFAULT false NOT NULL,
    coined_by_id bigint,
    merged_into_id bigint,
    is_leaving boolean DEFAULT false NOT NULL,
    folded text GENERATED ALWAYS AS (public.without_accents(public.fold_case((name)::text))) STORED,
    CONSTRAINT skill_has_a_name CHECK ((NOT ((name)::text = ''::text)))
);

ALTER TABLE public.skills ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.skills_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.socket_tickets (
    digest character varying(64) NOT NULL,
    token_version bigint NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    user_id bigint NOT NULL,
    login_id text DEFAULT ''::text NOT NULL,
    api_version smallint DEFAULT 1 NOT NULL
);

CREATE TABLE public.token_blacklist_blacklistedtoken (
    id bigint NOT NULL,
    blacklisted_at timestamp with time zone NOT NULL,
    token_id bigint NOT NULL
);

ALTER TABLE public.token_blacklist_blacklistedtoken ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.token_blacklist_blacklistedtoken_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.token_blacklist_outstandingtoken (
    id bigint NOT NULL,
    token text NOT NULL,
    created_at timestamp with time zone,
    expires_at timestamp with time zone NOT NULL,
    user_id bigint,
    jti character varying(255) NOT NULL
);

ALTER TABLE public.token_blacklist_outstandingtoken ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.token_blacklist_outstandingtoken_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.unread_scan (
    id bigint NOT NULL,
    through timestamp with time zone NOT NULL
);

ALTER TABLE public.unread_scan ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.unread_scan_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.users (
    id bigint NOT NULL,
    password character varying(128) NOT NULL,
    last_login timestamp with time zone,
    is_superuser boolean NOT NULL,
    email character varying(254) NOT NULL,
    name character varying(100) NOT NULL,
    phone character varying(30) NOT NULL,
    role character varying(6) NOT NULL,
    is_active boolean NOT NULL,
    is_staff boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    deleted_at timestamp with time zone,
    token_version bigint DEFAULT public.version_after((0)::bigint) NOT NULL,
    profile_version bigint DEFAULT public.version_after((0)::bigint) NOT NULL,
    skills_version bigint DEFAULT public.version_after((0)::bigint) NOT NULL,
    location_id bigint,
    email_notifications boolean DEFAULT true NOT NULL,
    email_verified_at timestamp with time zone,
    CONSTRAINT user_email_is_lower CHECK (((email)::text = lower((email)::text))),
    CONSTRAINT user_has_a_role CHECK (((role)::text = ANY ((ARRAY['CLIENT'::character varying, 'WORKER'::character varying])::text[])))
);

CREATE TABLE public.users_groups (
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    group_id integer NOT NULL
);

ALTER TABLE public.users_groups ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.users_groups_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE public.users ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.users_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.users_user_permissions (
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    permission_id integer NOT NULL
);

ALTER TABLE public.users_user_permissions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.users_user_permissions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.webhook_deliveries (
    id bigint NOT NULL,
    action text NOT NULL,
    batch_id bigint NOT NULL,
    row_id bigint NOT NULL,
    event_id text DEFAULT ''::text NOT NULL,
    status character varying(9) DEFAULT 'PENDING'::character varying NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    first_attempt_at timestamp with time zone,
    last_attempt_at timestamp with time zone,
    outcome text DEFAULT ''::text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    webhook_id bigint NOT NULL,
    CONSTRAINT webhook_deliveries_attempts_check CHECK ((attempts >= 0))
);

ALTER TABLE public.webhook_deliveries ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.webhook_deliveries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.webhooks (
    id bigint NOT NULL,
    url character varying(2000) NOT NULL,
    actions text[] NOT NULL,
    secret text NOT NULL,
    old_secret text NOT NULL,
    old_secret_until timestamp with time zone,
    off_because character varying(20) NOT NULL,
    failing_since timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    client_id bigint,
    key_id bigint,
    CONSTRAINT webhook_has_an_owner CHECK (((client_id IS NOT NULL) OR (key_id IS NOT NULL)))
);

ALTER TABLE public.webhooks ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.webhooks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.worker_skills (
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    skill_id bigint NOT NULL
);

ALTER TABLE public.worker_skills ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.worker_skills_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

INSERT INTO public.addresses VALUES
	(1, 32.08, 34.78, '2 Sample Street', 'Tel Aviv'),
	(2, 32.09, 34.79, '', 'Tel Aviv'),
	(3, 32.06, 34.77, '', 'Tel Aviv'),
	(4, 32.082, 34.779, '1 Sample Street', 'תל אביב'),
	(5, 32.083, 34.7785, '1 Sample Street', 'תל אביב'),
	(6, 32.083999999999996, 34.778, '1 Sample Street', 'תל אביב'),
	(7, 32.085, 34.7775, '1 Sample Street', 'תל אביב'),
	(8, 32.086, 34.777, '1 Sample Street', 'תל אביב'),
	(9, 32.086999999999996, 34.7765, '1 Sample Street', 'תל אביב'),
	(10, 32.088, 34.776, '1 Sample Street', 'תל אביב'),
	(11, 32.089, 34.7755, '1 Sample Street', 'תל אביב'),
	(12, 32.089999999999996, 34.775, '1 Sample Street', 'תל אביב'),
	(13, 32.091, 34.7745, '1 Sample Street', 'תל אביב'),
	(14, 32.092, 34.774, '1 Sample Street', 'תל אביב'),
	(16, 32.094, 34.773, '1 Sample Street', 'תל אביב'),
	(17, 32.095, 34.7725, '1 Sample Street', 'תל אביב'),
	(18, 32.096, 34.772, '1 Sample Street', 'תל אביב'),
	(19, 32.097, 34.7715, '1 Sample Street', 'תל אביב'),
	(20, 32.098, 34.771, '1 Sample Street', 'תל אביב'),
	(21, 32.099, 34.7705, '1 Sample Street', 'תל אביב'),
	(22, 32.1, 34.77, '1 Sample Street', 'תל אביב'),
	(23, 32.101, 34.7695, '1 Sample Street', 'תל אביב'),
	(24, 32.102, 34.769, '1 Sample Street', 'תל אביב'),
	(25, 32.103, 34.7685, '1 Sample Street', 'תל אביב'),
	(26, 32.104, 34.768, '1 Sample Street', 'תל אביב'),
	(27, 32.105, 34.7675, '1 Sample Street', 'תל אביב'),
	(28, 32.106, 34.767, '1 Sample Street', 'תל אביב'),
	(29, 32.107, 34.7665, '1 Sample Street', 'תל אביב'),
	(30, 32.108, 34.766, '1 Sample Street', 'תל אביב'),
	(31, 32.109, 34.7655, '1 Sample Street', 'תל אביב'),
	(32, 32.11, 34.765, '1 Sample Street', 'תל אביב'),
	(33, 32.111, 34.7645, '1 Sample Street', 'תל אביב'),
	(34, 32.111999999999995, 34.764, '1 Sample Street', 'תל אביב'),
	(35, 32.113, 34.7635, '1 Sample Street', 'תל אביב'),
	(36, 32.114, 34.763, '1 Sample Street', 'תל אביב'),
	(37, 32.114999999999995, 34.7625, '1 Sample Street', 'תל אביב'),
	(38, 32.116, 34.762, '1 Sample Street', 'תל אביב'),
	(39, 32.117, 34.7615, '1 Sample Street', 'תל אביב'),
	(40, 32.117999999999995, 34.761, '1 Sample Street', 'תל אביב'),
	(41, 32.119, 34.7605, '1 Sample Street', 'תל אביב'),
	(42, 32.12, 34.76, '1 Sample Street', 'תל אביב'),
	(43, 32.120999999999995, 34.7595, '1 Sample Street', 'תל אביב'),
	(45, 32.123, 34.7585, '1 Sample Street', 'תל אביב'),
	(46, 32.123999999999995, 34.758, '1 Sample Street', 'תל אביב'),
	(15, 32.1, 34.8, '', 'תל אביב'),
	(47, 32.1, 34.8, '', 'תל אביב'),
	(48, 32.126, 34.757, '1 Sample Street', 'תל אביב'),
	(49, 32.126999999999995, 34.7565, '1 Sample Street', 'תל אביב'),
	(50, 32.128, 34.756, '1 Sample Street', 'תל אביב');

INSERT INTO public.api_keys VALUES
	(1, 'Sample key', 'b5c34301a80ff3781da301a37097e31e5eb83e4aa80b9e75334210fdac21d3f5', 'au_d40afa', '2026-03-02 09:00:20.694553+00', '2026-03-02 09:00:21.514549+00', NULL, 2),
	(2, 'Sample operator', '87f5d9a3f3a15771bb7415a388630e2b148f58a688aed6ae86d32c5b20d2a934', 'au_b1f9f4', '2026-03-02 09:00:21.433946+00', '2026-03-02 09:00:21.522399+00', NULL, NULL);

INSERT INTO public.auth_permission VALUES
	(1, 'Can add rate counter', 1, 'add_ratecounter'),
	(2, 'Can change rate counter', 1, 'change_ratecounter'),
	(3, 'Can delete rate counter', 1, 'delete_ratecounter'),
	(4, 'Can view rate counter', 1, 'view_ratecounter'),
	(5, 'Can view outbox item', 2, 'view_outboxitem'),
	(6, 'Can change outbox item', 2, 'change_outboxitem'),
	(7, 'Can add heartbeat', 3, 'add_heartbeat'),
	(8, 'Can change heartbeat', 3, 'change_heartbeat'),
	(9, 'Can delete heartbeat', 3, 'delete_heartbeat'),
	(10, 'Can view heartbeat', 3, 'view_heartbeat'),
	(11, 'Can add address', 5, 'add_address'),
	(12, 'Can change address', 5, 'change_address'),
	(13, 'Can delete address', 5, 'delete_address'),
	(14, 'Can view address', 5, 'view_address'),
	(15, 'Can add skill', 6, 'add_skill'),
	(16, 'Can change skill', 6, 'change_skill'),
	(17, 'Can delete skill', 6, 'delete_skill'),
	(18, 'Can view skill', 6, 'view_skill'),
	(19, 'Can add user', 7, 'add_user'),
	(20, 'Can change user', 7, 'change_user'),
	(21, 'Can delete user', 7, 'delete_user'),
	(22, 'Can view user', 7, 'view_user'),
	(23, 'Can add known address', 8, 'add_knownaddress'),
	(24, 'Can change known address', 8, 'change_knownaddress'),
	(25, 'Can delete known address', 8, 'delete_knownaddress'),
	(26, 'Can view known address', 8, 'view_knownaddress'),
	(27, 'Can add ticket', 10, 'add_ticket'),
	(28, 'Can change ticket', 10, 'change_ticket'),
	(29, 'Can delete ticket', 10, 'delete_ticket'),
	(30, 'Can view ticket', 10, 'view_ticket'),
	(31, 'Can add search gate', 11, 'add_searchgate'),
	(32, 'Can change search gate', 11, 'change_searchgate'),
	(33, 'Can delete search gate', 11, 'delete_searchgate'),
	(34, 'Can view search gate', 11, 'view_searchgate'),
	(35, 'Can add catalog venue', 12, 'add_catalogvenue'),
	(36, 'Can change catalog venue', 12, 'change_catalogvenue'),
	(37, 'Can delete catalog venue', 12, 'delete_catalogvenue'),
	(38, 'Can view catalog venue', 12, 'view_catalogvenue'),
	(39, 'Can add imported place', 13, 'add_importedplace'),
	(40, 'Can change imported place', 13, 'change_importedplace'),
	(41, 'Can delete imported place', 13, 'delete_importedplace'),
	(42, 'Can view imported place', 13, 'view_importedplace'),
	(43, 'Can add link request', 14, 'add_linkrequest'),
	(44, 'Can change link request', 14, 'change_linkrequest'),
	(45, 'Can delete link request', 14, 'delete_linkrequest'),
	(46, 'Can view link request', 14, 'view_linkrequest'),
	(47, 'Can add lookup', 15, 'add_lookup'),
	(48, 'Can change lookup', 15, 'change_lookup'),
	(49, 'Can delete lookup', 15, 'delete_lookup'),
	(50, 'Can view lookup', 15, 'view_lookup'),
	(51, 'Can add interest', 16, 'add_interest'),
	(52, 'Can change interest', 16, 'change_interest'),
	(53, 'Can delete interest', 16, 'delete_interest'),
	(54, 'Can view interest', 16, 'view_interest'),
	(55, 'Can add attempt', 17, 'add_attempt'),
	(56, 'Can change attempt', 17, 'change_attempt'),
	(57, 'Can delete attempt', 17, 'delete_attempt'),
	(58, 'Can view attempt', 17, 'view_attempt'),
	(59, 'Can add pin', 18, 'add_pin'),
	(60, 'Can change pin', 18, 'change_pin'),
	(61, 'Can delete pin', 18, 'delete_pin'),
	(62, 'Can view pin', 18, 'view_pin'),
	(63, 'Can add reconciliation', 20, 'add_reconciliation'),
	(64, 'Can change reconciliation', 20, 'change_reconciliation'),
	(65, 'Can delete reconciliation', 20, 'delete_reconciliation'),
	(66, 'Can view reconciliation', 20, 'view_reconciliation'),
	(67, 'Can add failed geo sync', 21, 'add_failedgeosync'),
	(68, 'Can change failed geo sync', 21, 'change_failedgeosync'),
	(69, 'Can delete failed geo sync', 21, 'delete_failedgeosync'),
	(70, 'Can view failed geo sync', 21, 'view_failedgeosync'),
	(71, 'Can add job', 24, 'add_job'),
	(72, 'Can change job', 24, 'change_job'),
	(73, 'Can delete job', 24, 'delete_job'),
	(74, 'Can view job', 24, 'view_job'),
	(75, 'Can add bid', 26, 'add_bid'),
	(76, 'Can change bid', 26, 'change_bid'),
	(77, 'Can delete bid', 26, 'delete_bid'),
	(78, 'Can view bid', 26, 'view_bid'),
	(79, 'Can add job event', 27, 'add_jobevent'),
	(80, 'Can change job event', 27, 'change_jobevent'),
	(81, 'Can delete job event', 27, 'delete_jobevent'),
	(82, 'Can view job event', 27, 'view_jobevent'),
	(83, 'Can add notification', 28, 'add_notification'),
	(84, 'Can change notification', 28, 'change_notification'),
	(85, 'Can delete notification', 28, 'delete_notification'),
	(86, 'Can view notification', 28, 'view_notification'),
	(87, 'Can add saved search', 29, 'add_savedsearch'),
	(88, 'Can change saved search', 29, 'change_savedsearch'),
	(89, 'Can delete saved search', 29, 'delete_savedsearch'),
	(90, 'Can view saved search', 29, 'view_savedsearch'),
	(91, 'Can add message', 30, 'add_message'),
	(92, 'Can change message', 30, 'change_message'),
	(93, 'Can delete message', 30, 'delete_message'),
	(94, 'Can view message', 30, 'view_message'),
	(95, 'Can view disputed or stalled job', 32, 'view_dispute'),
	(96, 'Can change disputed or stalled job', 32, 'change_dispute'),
	(97, 'Can add block', 33, 'add_block'),
	(98, 'Can change block', 33, 'change_block'),
	(99, 'Can delete block', 33, 'delete_block'),
	(100, 'Can view block', 33, 'view_block'),
	(101, 'Can add report', 34, 'add_report'),
	(102, 'Can change report', 34, 'change_report'),
	(103, 'Can delete report', 34, 'delete_report'),
	(104, 'Can view report', 34, 'view_report'),
	(105, 'Can add review', 35, 'add_review'),
	(106, 'Can change review', 35, 'change_review'),
	(107, 'Can delete review', 35, 'delete_review'),
	(108, 'Can view review', 35, 'view_review'),
	(109, 'Can view API key', 40, 'view_apikey'),
	(110, 'Can add API key', 40, 'add_apikey'),
	(111, 'Can change API key', 40, 'change_apikey'),
	(112, 'Can view webhook', 42, 'view_webhook'),
	(113, 'Can change webhook', 42, 'change_webhook'),
	(114, 'Can view webhook delivery', 43, 'view_delivery'),
	(115, 'Can change webhook delivery', 43, 'change_delivery'),
	(116, 'Can add log entry', 44, 'add_logentry'),
	(117, 'Can change log entry', 44, 'change_logentry'),
	(118, 'Can delete log entry', 44, 'delete_logentry'),
	(119, 'Can view log entry', 44, 'view_logentry'),
	(120, 'Can add permission', 45, 'add_permission'),
	(121, 'Can change permission', 45, 'change_permission'),
	(122, 'Can delete permission', 45, 'delete_permission'),
	(123, 'Can view permission', 45, 'view_permission'),
	(124, 'Can add group', 46, 'add_group'),
	(125, 'Can change group', 46, 'change_group'),
	(126, 'Can delete group', 46, 'delete_group'),
	(127, 'Can view group', 46, 'view_group'),
	(128, 'Can add content type', 47, 'add_contenttype'),
	(129, 'Can change content type', 47, 'change_contenttype'),
	(130, 'Can delete content type', 47, 'delete_contenttype'),
	(131, 'Can view content type', 47, 'view_contenttype'),
	(132, 'Can add session', 48, 'add_session'),
	(133, 'Can change session', 48, 'change_session'),
	(134, 'Can delete session', 48, 'delete_session'),
	(135, 'Can view session', 48, 'view_session'),
	(136, 'Can add crontab', 49, 'add_crontabschedule'),
	(137, 'Can change crontab', 49, 'change_crontabschedule'),
	(138, 'Can delete crontab', 49, 'delete_crontabschedule'),
	(139, 'Can view crontab', 49, 'view_crontabschedule'),
	(140, 'Can add interval', 50, 'add_intervalschedule'),
	(141, 'Can change interval', 50, 'change_intervalschedule'),
	(142, 'Can delete interval', 50, 'delete_intervalschedule'),
	(143, 'Can view interval', 50, 'view_intervalschedule'),
	(144, 'Can add periodic task', 51, 'add_periodictask'),
	(145, 'Can change periodic task', 51, 'change_periodictask'),
	(146, 'Can delete periodic task', 51, 'delete_periodictask'),
	(147, 'Can view periodic task', 51, 'view_periodictask'),
	(148, 'Can add periodic task track', 52, 'add_periodictasks'),
	(149, 'Can change periodic task track', 52, 'change_periodictasks'),
	(150, 'Can delete periodic task track', 52, 'delete_periodictasks'),
	(151, 'Can view periodic task track', 52, 'view_periodictasks'),
	(152, 'Can add solar event', 53, 'add_solarschedule'),
	(153, 'Can change solar event', 53, 'change_solarschedule'),
	(154, 'Can delete solar event', 53, 'delete_solarschedule'),
	(155, 'Can view solar event', 53, 'view_solarschedule'),
	(156, 'Can add clocked', 54, 'add_clockedschedule'),
	(157, 'Can change clocked', 54, 'change_clockedschedule'),
	(158, 'Can delete clocked', 54, 'delete_clockedschedule'),
	(159, 'Can view clocked', 54, 'view_clockedschedule'),
	(160, 'Can add Blacklisted Token', 55, 'add_blacklistedtoken'),
	(161, 'Can change Blacklisted Token', 55, 'change_blacklistedtoken'),
	(162, 'Can delete Blacklisted Token', 55, 'delete_blacklistedtoken'),
	(163, 'Can view Blacklisted Token', 55, 'view_blacklistedtoken'),
	(164, 'Can add Outstanding Token', 56, 'add_outstandingtoken'),
	(165, 'Can change Outstanding Token', 56, 'change_outstandingtoken'),
	(166, 'Can delete Outstanding Token', 56, 'delete_outstandingtoken'),
	(167, 'Can view Outstanding Token', 56, 'view_outstandingtoken');

INSERT INTO public.bids VALUES
	(1, 70.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:00:16.330498+00', '2026-03-02 09:00:16.356804+00', 7, 3, '', false, ''),
	(2, 71.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:00:17.785876+00', '2026-03-02 09:00:17.80542+00', 7, 4, '', false, ''),
	(3, 72.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:00:18.634273+00', '2026-03-02 09:00:18.651052+00', 7, 5, '', false, ''),
	(4, 73.00, 'ILS', 'Sample offer from worker', 'REJECTED', '2026-03-02 09:00:19.604477+00', '2026-03-02 09:00:20.014256+00', 7, 6, 'TIMED_OUT', false, ''),
	(5, 74.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:00:21.571567+00', '2026-03-02 09:00:21.58741+00', 7, 8, '', false, ''),
	(6, 75.00, 'ILS', 'Sample offer from worker', 'WITHDRAWN', '2026-03-02 09:00:21.658981+00', '2026-03-02 09:00:21.715044+00', 7, 9, 'WORKER_LEFT', false, 'Sample: ill'),
	(7, 76.00, 'ILS', 'Sample offer from rival', 'SELECTED', '2026-03-02 09:00:21.7369+00', '2026-03-02 09:00:21.753121+00', 8, 9, '', false, ''),
	(8, 76.00, 'ILS', 'Sample offer from worker', 'REJECTED', '2026-03-02 09:00:21.842396+00', '2026-03-02 09:00:21.898839+00', 7, 10, 'REJECTED', false, ''),
	(9, 77.00, 'ILS', 'Sample offer from worker', 'REJECTED', '2026-03-02 09:00:21.930495+00', '2026-03-02 09:00:21.97407+00', 7, 11, 'JOB_CANCELLED', false, ''),
	(13, 81.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:00:22.232492+00', '2026-03-02 09:00:22.250907+00', 7, 15, '', false, ''),
	(14, 82.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:00:22.340466+00', '2026-03-02 09:00:22.357734+00', 7, 16, '', false, ''),
	(15, 83.00, 'ILS', 'Sample offer from worker', 'REJECTED', '2026-03-02 09:00:22.437803+00', '2026-03-02 09:00:22.49632+00', 7, 17, 'JOB_CANCELLED', false, ''),
	(16, 84.00, 'ILS', 'Sample offer from worker', 'REJECTED', '2026-03-02 09:00:22.528378+00', '2026-03-02 09:00:22.589246+00', 7, 18, 'REOPENED_BY_STAFF', false, ''),
	(17, 85.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:00:22.622914+00', '2026-03-02 09:00:22.640959+00', 7, 19, '', false, ''),
	(18, 86.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:00:22.761799+00', '2026-03-02 09:00:22.779277+00', 7, 20, '', false, ''),
	(19, 87.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:00:22.876998+00', '2026-03-02 09:00:22.894322+00', 7, 21, '', false, ''),
	(20, 88.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:00:22.991369+00', '2026-03-02 09:00:23.010545+00', 7, 22, '', false, ''),
	(21, 90.00, 'ILS', 'Sample offer from worker', 'PENDING', '2026-03-02 09:00:23.286605+00', '2026-03-02 09:00:23.28662+00', 7, 32, '', false, ''),
	(27, 90.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:00:23.633017+00', '2026-03-02 09:00:23.649126+00', 7, 36, '', false, ''),
	(23, 90.00, 'ILS', 'Sample offer from worker', 'WITHDRAWN', '2026-03-02 09:00:23.391757+00', '2026-03-02 09:00:23.407229+00', 7, 33, 'WITHDRAWN', false, ''),
	(26, 95.00, 'ILS', 'Sample offer from rival', 'REJECTED', '2026-03-02 09:00:23.616771+00', '2026-03-02 09:00:23.66294+00', 8, 36, 'NOT_CHOSEN', false, ''),
	(22, 85.00, 'ILS', 'Sample offer from rival', 'PENDING', '2026-03-02 09:00:23.34413+00', '2026-03-02 09:00:23.370677+00', 8, 33, '', true, ''),
	(24, 95.00, 'ILS', 'Sample offer from rival', 'PENDING', '2026-03-02 09:00:23.542551+00', '2026-03-02 09:00:23.542566+00', 8, 35, '', false, ''),
	(25, 90.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:00:23.560908+00', '2026-03-02 09:00:23.579457+00', 7, 35, '', false, ''),
	(29, 90.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:00:23.713472+00', '2026-03-02 09:00:23.729552+00', 7, 37, '', false, ''),
	(28, 95.00, 'ILS', 'Sample offer from rival', 'REJECTED', '2026-03-02 09:00:23.697419+00', '2026-03-02 09:00:23.74329+00', 8, 37, 'NOT_CHOSEN', false, ''),
	(31, 90.00, 'ILS', 'Sample offer from worker', 'SELECTED', '2026-03-02 09:00:23.810352+00', '2026-03-02 09:00:23.827566+00', 7, 38, '', false, ''),
	(30, 95.00, 'ILS', 'Sample offer from rival', 'REJECTED', '2026-03-02 09:00:23.791064+00', '2026-03-02 09:00:23.845322+00', 8, 38, 'NOT_CHOSEN', false, ''),
	(32, 95.00, 'ILS', 'Sample offer from rival', 'REJECTED', '2026-03-02 09:00:23.911133+00', '2026-03-02 09:00:23.9619+00', 8, 39, 'NOT_CHOSEN', false, ''),
	(33, 90.00, 'ILS', 'Sample offer from worker', 'REJECTED', '2026-03-02 09:00:23.928598+00', '2026-03-02 09:00:23.979488+00', 7, 39, 'JOB_CANCELLED', false, ''),
	(34, 95.00, 'ILS', 'Sample offer from rival', 'PENDING', '2026-03-02 09:00:24.020467+00', '2026-03-02 09:00:24.020482+00', 8, 40, '', false, ''),
	(35, 90.00, 'ILS', 'Sample offer from worker', 'WITHDRAWN', '2026-03-02 09:00:24.041787+00', '2026-03-02 09:00:24.077506+00', 7, 40, 'DECLINED', false, ''),
	(36, 95.00, 'ILS', 'Sample offer from rival', 'REJECTED', '2026-03-02 09:00:24.129785+00', '2026-03-02 09:00:24.174909+00', 8, 41, 'NOT_CHOSEN', false, ''),
	(37, 90.00, 'ILS', 'Sample offer from worker', 'WITHDRAWN', '2026-03-02 09:00:24.145413+00', '2026-03-02 09:00:24.189605+00', 7, 41, 'WORKER_LEFT', false, ''),
	(39, 90.00, 'ILS', 'Sample offer from rival', 'REJECTED', '2026-03-02 09:00:24.316656+00', '2026-03-02 09:00:28.483684+00', 8, 44, 'JOB_EXPIRED', false, ''),
	(40, 90.00, 'ILS', 'Sample offer from worker', 'REJECTED', '2026-03-02 09:00:28.610527+00', '2026-03-02 09:00:28.699409+00', 7, 45, 'JOB_CANCELLED', false, ''),
	(11, 79.00, 'ILS', 'Sample offer from suspended-worker', 'WITHDRAWN', '2026-03-02 09:00:22.111063+00', '2026-03-02 09:00:28.720261+00', 10, 13, 'WORKER_LEFT', false, ''),
	(42, 90.00, 'ILS', 'Sample offer from suspended-worker', 'WITHDRAWN', '2026-03-02 09:00:28.66311+00', '2026-03-02 09:00:28.720261+00', 10, 33, 'WITHDRAWN', false, ''),
	(12, 80.00, 'ILS', 'Sample offer from worker', 'REJECTED', '2026-03-02 09:00:22.172295+00', '2026-03-02 09:00:28.771671+00', 7, 14, 'JOB_CANCELLED', false, ''),
	(41, 90.00, 'ILS', 'Sample offer from worker', 'REJECTED', '2026-03-02 09:00:28.644902+00', '2026-03-02 09:00:28.771671+00', 7, 46, 'JOB_CANCELLED', false, ''),
	(43, 90.00, 'ILS', '', 'WITHDRAWN', '2026-03-02 09:00:28.680649+00', '2026-03-02 09:00:28.810575+00', 11, 33, 'WITHDRAWN', false, ''),
	(10, 78.00, 'ILS', '', 'SELECTED', '2026-03-02 09:00:22.00901+00', '2026-03-02 09:00:22.031737+00', 11, 12, '', false, '');

INSERT INTO public.blocks VALUES
	(1, '2026-03-02 09:00:23.094+00', 6, 9, 23),
	(2, '2026-03-02 09:00:23.099+00', 8, 5, NULL);

INSERT INTO public.catalog_venues VALUES
	(1, 'https://wolt.com/en/isr/tel-aviv/restaurant/olive-oven', 'Olive Oven', 'Tel Aviv', '', NULL, NULL, 'isr', '{=telaviv,"@160,173"}', '{"=32.08088,34.78057",olive,oven,~l,~ln,~n}'),
	(2, 'https://wolt.com/en/isr/tel-aviv/restaurant/quince-bakery', 'Quince Bakery', 'Tel Aviv', '', NULL, NULL, 'isr', '{=telaviv,"@160,173"}', '{"=32.08088,34.78057",bakery,quince,~bkr,~knk,~knkb}'),
	(3, 'https://wolt.com/en/isr/tel-aviv/restaurant/saffron-noodles', 'Saffron Noodles', 'Tel Aviv', '', NULL, NULL, 'isr', '{=telaviv,"@160,173"}', '{"=32.08088,34.78057",noodles,saffron,~ndls,~sprn}');

INSERT INTO public.django_admin_log VALUES
	(1, '2026-03-02 09:00:22.414283+00', '16', 'Verdict: complete', 2, 'Completed.', 32, 1),
	(2, '2026-03-02 09:00:22.504771+00', '17', 'Verdict: cancel', 2, 'Cancelled.', 32, 1),
	(3, '2026-03-02 09:00:22.599858+00', '18', 'Verdict: reopen', 2, 'Reopened.', 32, 1),
	(4, '2026-03-02 09:00:22.692454+00', '19', 'Verdict: resume', 2, 'Resumed.', 32, 1),
	(5, '2026-03-02 09:00:23.492382+00', '33', 'Edited by staff', 2, '[{"changed": {"fields": ["Title"]}}]', 24, 1),
	(6, '2026-03-02 09:00:24.23705+00', '42', 'Cancelled by staff', 2, 'Cancelled.', 24, 1),
	(7, '2026-03-02 09:00:28.541487+00', '1', 'pinned', 1, '[{"added": {}}]', 18, 1),
	(8, '2026-03-02 09:00:28.560585+00', '2', 'no-link', 1, '[{"added": {}}]', 18, 1),
	(9, '2026-03-02 09:00:28.712715+00', '3', 'suspended-client@example.com', 2, 'Suspended.', 7, 1),
	(10, '2026-03-02 09:00:28.739857+00', '10', 'suspended-worker@example.com', 2, 'Suspended.', 7, 1),
	(11, '2026-03-02 09:00:28.750611+00', '12', 'reinstated@example.com', 2, 'Suspended.', 7, 1),
	(12, '2026-03-02 09:00:28.757278+00', '12', 'reinstated@example.com', 2, 'Reinstated.', 7, 1),
	(13, '2026-03-02 09:00:28.909637+00', '15', 'Prune idempotency keys: every 3600 seconds', 2, '[{"changed": {"fields": ["Enabled"]}}]', 51, 1),
	(14, '2026-03-02 09:00:29.021548+00', '1', '30 4 * * * (m/h/dM/MY/d) UTC', 2, '[{"changed": {"fields": ["Minute(s)", "Hour(s)"]}}]', 49, 1);

INSERT INTO public.django_celery_beat_crontabschedule VALUES
	(1, '30', '4', '*', '*', '*', 'UTC');

INSERT INTO public.django_celery_beat_intervalschedule VALUES
	(1, 3, 'seconds'),
	(2, 5, 'seconds'),
	(3, 3, 'seconds'),
	(4, 10, 'seconds'),
	(5, 3600, 'seconds'),
	(6, 3600, 'seconds'),
	(7, 60, 'seconds'),
	(8, 3600, 'seconds'),
	(9, 10, 'seconds'),
	(10, 3600, 'seconds'),
	(11, 3, 'seconds'),
	(12, 3600, 'seconds'),
	(13, 3600, 'seconds'),
	(14, 5, 'seconds'),
	(15, 3600, 'seconds');

INSERT INTO public.django_celery_beat_periodictask VALUES
	(5, 'Prune events', 'integrations.prune', '[]', '{}', NULL, NULL, NULL, NULL, true, NULL, 0, '2026-03-02 09:00:04.091648+00', 'Drops old events and webhook deliveries.', NULL, 5, NULL, false, NULL, NULL, '{}', NULL, 7200),
	(6, 'Prune notifications', 'jobs.prune_notifications', '[]', '{}', NULL, NULL, NULL, NULL, true, NULL, 0, '2026-03-02 09:00:04.094478+00', 'Deletes old notifications.', NULL, 6, NULL, false, NULL, NULL, '{}', NULL, 7200),
	(7, 'Publish reviews', 'jobs.publish_reviews', '[]', '{}', NULL, NULL, NULL, NULL, true, NULL, 0, '2026-03-02 09:00:04.097399+00', 'Announces the reviews whose 14 days are up.', NULL, 7, NULL, false, NULL, NULL, '{}', NULL, 120),
	(8, 'Prune searched words', 'jobs.prune_words', '[]', '{}', NULL, NULL, NULL, NULL, true, NULL, 0, '2026-03-02 09:00:04.100159+00', 'Forgets words that no open job has.', NULL, 8, NULL, false, NULL, NULL, '{}', NULL, 7200),
	(10, 'Erase old addresses', 'jobs.erase_old_addresses', '[]', '{}', NULL, NULL, NULL, NULL, true, NULL, 0, '2026-03-02 09:00:04.105829+00', 'Erases finished jobs'' addresses, if JOB_ADDRESS_KEEP_DAYS is set.', NULL, 10, NULL, false, NULL, NULL, '{}', NULL, 7200),
	(12, 'Prune Wolt lookups', 'enrichment.prune', '[]', '{}', NULL, NULL, NULL, NULL, true, NULL, 0, '2026-03-02 09:00:04.11157+00', 'Deletes old link requests and lookups.', NULL, 12, NULL, false, NULL, NULL, '{}', NULL, 7200),
	(13, 'Prune expired tokens and counters', 'accounts.prune', '[]', '{}', NULL, NULL, NULL, NULL, true, NULL, 0, '2026-03-02 09:00:04.114345+00', 'Deletes expired tokens and rate counters.', NULL, 13, NULL, false, NULL, NULL, '{}', NULL, 7200),
	(16, 'Reconcile the geo index', 'jobs.reconcile_geo_index', '[]', '{}', NULL, NULL, NULL, NULL, true, NULL, 0, '2026-03-02 09:00:04.12528+00', 'Compares the whole index with PostgreSQL, and mends what differs.', 1, NULL, NULL, false, NULL, NULL, '{"installed_time_zone": "UTC"}', NULL, NULL),
	(4, 'Publish events', 'integrations.publish_events', '[]', '{}', NULL, NULL, NULL, NULL, true, '2026-03-02 09:00:24.189514+00', 2, '2026-03-02 09:00:04.08876+00', 'Gives new events their ids.', NULL, 4, NULL, false, NULL, NULL, '{}', NULL, 30),
	(9, 'Mail what is unread', 'jobs.mail_unread', '[]', '{}', NULL, NULL, NULL, NULL, true, '2026-03-02 09:00:24.19239+00', 2, '2026-03-02 09:00:04.103054+00', 'Queues mail of what has stayed unread.', NULL, 9, NULL, false, NULL, NULL, '{}', NULL, 30),
	(15, 'Prune idempotency keys', 'jobs.prune_idempotency_keys', '[]', '{}', NULL, NULL, NULL, NULL, false, NULL, 0, '2026-03-02 09:00:28.908574+00', 'Deletes expired Idempotency-Key records.', NULL, 15, NULL, false, NULL, NULL, '{}', NULL, 7200),
	(2, 'Watch the geo index', 'jobs.watch_geo_index', '[]', '{}', NULL, NULL, NULL, NULL, true, '2026-03-02 09:00:29.193362+00', 5, '2026-03-02 09:00:04.083076+00', 'Rebuilds the index if it is missing or incomplete.', NULL, 2, NULL, false, NULL, NULL, '{}', NULL, 30),
	(14, 'Expire jobs and handshakes', 'jobs.sweep_deadlines', '[]', '{}', NULL, NULL, NULL, NULL, true, '2026-03-02 09:00:29.453726+00', 5, '2026-03-02 09:00:04.117387+00', 'Acts on jobs whose deadline has passed.', NULL, 14, NULL, false, NULL, NULL, '{}', NULL, 30),
	(1, 'Retry failed geo syncs', 'jobs.retry_geo_syncs', '[]', '{}', NULL, NULL, NULL, NULL, true, '2026-03-02 09:00:32.718562+00', 9, '2026-03-02 09:00:04.079679+00', 'Sends Redis the changes that failed to reach it.', NULL, 1, NULL, false, NULL, NULL, '{}', NULL, 30),
	(3, 'Work through the outbox', 'outbox.deliver', '[]', '{}', NULL, NULL, NULL, NULL, true, '2026-03-02 09:00:32.974252+00', 9, '2026-03-02 09:00:04.085919+00', 'Sends the alerts, mail and webhooks due.', NULL, 3, NULL, false, NULL, NULL, '{}', NULL, 30),
	(11, 'Sweep Wolt lookups', 'enrichment.sweep', '[]', '{}', NULL, NULL, NULL, NULL, true, '2026-03-02 09:00:32.976706+00', 9, '2026-03-02 09:00:04.108721+00', 'Wakes a worker for lookups that are waiting.', NULL, 11, NULL, false, NULL, NULL, '{}', NULL, 30);

INSERT INTO public.django_celery_beat_periodictasks VALUES
	(1, '2026-03-02 09:00:29.019258+00');

INSERT INTO public.django_content_type VALUES
	(1, 'core', 'ratecounter'),
	(2, 'core', 'outboxitem'),
	(3, 'core', 'heartbeat'),
	(4, 'core', 'primarystart'),
	(5, 'accounts', 'address'),
	(6, 'accounts', 'skill'),
	(7, 'accounts', 'user'),
	(8, 'accounts', 'knownaddress'),
	(9, 'accounts', 'pendingemail'),
	(10, 'sockets', 'ticket'),
	(11, 'enrichment', 'searchgate'),
	(12, 'enrichment', 'catalogvenue'),
	(13, 'enrichment', 'importedplace'),
	(14, 'enrichment', 'linkrequest'),
	(15, 'enrichment', 'lookup'),
	(16, 'enrichment', 'interest'),
	(17, 'enrichment', 'attempt'),
	(18, 'enrichment', 'pin'),
	(19, 'enrichment', 'catalogchange'),
	(20, 'jobs', 'reconciliation'),
	(21, 'jobs', 'failedgeosync'),
	(22, 'jobs', 'feedjob'),
	(23, 'jobs', 'feedskill'),
	(24, 'jobs', 'job'),
	(25, 'jobs', 'idempotencykey'),
	(26, 'jobs', 'bid'),
	(27, 'jobs', 'jobevent'),
	(28, 'jobs', 'notification'),
	(29, 'jobs', 'savedsearch'),
	(30, 'jobs', 'message'),
	(31, 'jobs', 'geosyncmark'),
	(32, 'jobs', 'dispute'),
	(33, 'jobs', 'block'),
	(34, 'jobs', 'report'),
	(35, 'jobs', 'review'),
	(36, 'jobs', 'feedtext'),
	(37, 'jobs', 'feedword'),
	(38, 'jobs', 'mailturn'),
	(39, 'jobs', 'unreadscan'),
	(40, 'integrations', 'apikey'),
	(41, 'integrations', 'eventbatch'),
	(42, 'integrations', 'webhook'),
	(43, 'integrations', 'delivery'),
	(44, 'admin', 'logentry'),
	(45, 'auth', 'permission'),
	(46, 'auth', 'group'),
	(47, 'contenttypes', 'contenttype'),
	(48, 'sessions', 'session'),
	(49, 'django_celery_beat', 'crontabschedule'),
	(50, 'django_celery_beat', 'intervalschedule'),
	(51, 'django_celery_beat', 'periodictask'),
	(52, 'django_celery_beat', 'periodictasks'),
	(53, 'django_celery_beat', 'solarschedule'),
	(54, 'django_celery_beat', 'clockedschedule'),
	(55, 'token_blacklist', 'blacklistedtoken'),
	(56, 'token_blacklist', 'outstandingtoken');

INSERT INTO public.django_migrations VALUES
	(1, 'core', '0001_initial', '2026-03-02 09:00:00.942404+00'),
	(2, 'core', '0002_fold_case', '2026-03-02 09:00:01.508902+00'),
	(3, 'core', '0003_outbox', '2026-03-02 09:00:01.512809+00'),
	(4, 'core', '0004_heartbeat', '2026-03-02 09:00:01.51451+00'),
	(5, 'core', '0005_without_accents', '2026-03-02 09:00:01.515244+00'),
	(6, 'contenttypes', '0001_initial', '2026-03-02 09:00:01.517475+00'),
	(7, 'contenttypes', '0002_remove_content_type_name', '2026-03-02 09:00:01.520341+00'),
	(8, 'auth', '0001_initial', '2026-03-02 09:00:01.53+00'),
	(9, 'auth', '0002_alter_permission_name_max_length', '2026-03-02 09:00:01.531713+00'),
	(10, 'auth', '0003_alter_user_email_max_length', '2026-03-02 09:00:01.533572+00'),
	(11, 'auth', '0004_alter_user_username_opts', '2026-03-02 09:00:01.535433+00'),
	(12, 'auth', '0005_alter_user_last_login_null', '2026-03-02 09:00:01.537307+00'),
	(13, 'auth', '0006_require_contenttypes_0002', '2026-03-02 09:00:01.53772+00'),
	(14, 'auth', '0007_alter_validators_add_error_messages', '2026-03-02 09:00:01.539455+00'),
	(15, 'auth', '0008_alter_user_username_max_length', '2026-03-02 09:00:01.541255+00'),
	(16, 'auth', '0009_alter_user_last_name_max_length', '2026-03-02 09:00:01.542925+00'),
	(17, 'auth', '0010_alter_group_name_max_length', '2026-03-02 09:00:01.545108+00'),
	(18, 'auth', '0011_update_proxy_permissions', '2026-03-02 09:00:01.547309+00'),
	(19, 'auth', '0012_alter_user_first_name_max_length', '2026-03-02 09:00:01.549162+00'),
	(20, 'accounts', '0001_initial', '2026-03-02 09:00:01.565807+00'),
	(21, 'accounts', '0002_versions', '2026-03-02 09:00:01.567129+00'),
	(22, 'accounts', '0003_versions_from_the_clock', '2026-03-02 09:00:01.578114+00'),
	(23, 'accounts', '0004_outbox', '2026-03-02 09:00:01.584229+00'),
	(24, 'accounts', '0005_name_search', '2026-03-02 09:00:01.586166+00'),
	(25, 'accounts', '0006_known_addresses', '2026-03-02 09:00:01.591471+00'),
	(26, 'accounts', '0007_skill_keys', '2026-03-02 09:00:01.616831+00'),
	(27, 'accounts', '0008_verified_emails', '2026-03-02 09:00:01.629677+00'),
	(28, 'accounts', '0009_folded_skill_names', '2026-03-02 09:00:01.634842+00'),
	(29, 'admin', '0001_initial', '2026-03-02 09:00:01.641607+00'),
	(30, 'admin', '0002_logentry_remove_auto_add', '2026-03-02 09:00:01.645581+00'),
	(31, 'admin', '0003_logentry_add_action_flag_choices', '2026-03-02 09:00:01.649577+00'),
	(32, 'core', '0006_outbox_lanes', '2026-03-02 09:00:01.653384+00'),
	(33, 'core', '0007_primary_start', '2026-03-02 09:00:01.654769+00'),
	(34, 'django_celery_beat', '0001_initial', '2026-03-02 09:00:01.663736+00'),
	(35, 'django_celery_beat', '0002_auto_20161118_0346', '2026-03-02 09:00:01.667338+00'),
	(36, 'django_celery_beat', '0003_auto_20161209_0049', '2026-03-02 09:00:01.670076+00'),
	(37, 'django_celery_beat', '0004_auto_20170221_0000', '2026-03-02 09:00:01.671379+00'),
	(38, 'django_celery_beat', '0005_add_solarschedule_events_choices', '2026-03-02 09:00:01.672874+00'),
	(39, 'django_celery_beat', '0006_auto_20180322_0932', '2026-03-02 09:00:01.687908+00'),
	(40, 'django_celery_beat', '0007_auto_20180521_0826', '2026-03-02 09:00:01.695817+00'),
	(41, 'django_celery_beat', '0008_auto_20180914_1922', '2026-03-02 09:00:01.71193+00'),
	(42, 'django_celery_beat', '0006_auto_20180210_1226', '2026-03-02 09:00:01.721538+00'),
	(43, 'django_celery_beat', '0006_periodictask_priority', '2026-03-02 09:00:01.725824+00'),
	(44, 'django_celery_beat', '0009_periodictask_headers', '2026-03-02 09:00:01.730179+00'),
	(45, 'django_celery_beat', '0010_auto_20190429_0326', '2026-03-02 09:00:01.895447+00'),
	(46, 'django_celery_beat', '0011_auto_20190508_0153', '2026-03-02 09:00:01.901889+00'),
	(47, 'django_celery_beat', '0012_periodictask_expire_seconds', '2026-03-02 09:00:01.906591+00'),
	(48, 'django_celery_beat', '0013_auto_20200609_0727', '2026-03-02 09:00:01.912569+00'),
	(49, 'django_celery_beat', '0014_remove_clockedschedule_enabled', '2026-03-02 09:00:01.914331+00'),
	(50, 'django_celery_beat', '0015_edit_solarschedule_events_choices', '2026-03-02 09:00:01.915829+00'),
	(51, 'django_celery_beat', '0016_alter_crontabschedule_timezone', '2026-03-02 09:00:01.920144+00'),
	(52, 'django_celery_beat', '0017_alter_crontabschedule_month_of_year', '2026-03-02 09:00:01.923605+00'),
	(53, 'django_celery_beat', '0018_improve_crontab_helptext', '2026-03-02 09:00:01.927053+00'),
	(54, 'django_celery_beat', '0019_alter_periodictasks_options', '2026-03-02 09:00:01.927902+00'),
	(55, 'enrichment', '0001_initial', '2026-03-02 09:00:01.989793+00'),
	(56, 'enrichment', '0002_private_lookups_and_finished_jobs', '2026-03-02 09:00:02.033986+00'),
	(57, 'enrichment', '0003_venue_positions', '2026-03-02 09:00:02.054913+00'),
	(58, 'enrichment', '0004_reasons_and_positions', '2026-03-02 09:00:02.067867+00'),
	(59, 'enrichment', '0005_operators_lookups', '2026-03-02 09:00:02.073415+00'),
	(60, 'jobs', '0001_initial', '2026-03-02 09:00:02.519609+00'),
	(61, 'jobs', '0002_feed', '2026-03-02 09:00:02.523445+00'),
	(62, 'jobs', '0003_feed_without_cards', '2026-03-02 09:00:02.526421+00'),
	(63, 'jobs', '0004_words_in_any_case', '2026-03-02 09:00:02.528441+00'),
	(64, 'jobs', '0005_events_and_outbox', '2026-03-02 09:00:02.582867+00'),
	(65, 'integrations', '0001_api_keys', '2026-03-02 09:00:02.595853+00'),
	(66, 'integrations', '0002_event_batches', '2026-03-02 09:00:02.600825+00'),
	(67, 'integrations', '0003_webhooks', '2026-03-02 09:00:02.761669+00'),
	(68, 'jobs', '0006_link_requests_follow_jobs', '2026-03-02 09:00:02.764468+00'),
	(69, 'jobs', '0007_released_skills', '2026-03-02 09:00:02.76766+00'),
	(70, 'jobs', '0008_plans_that_scale', '2026-03-02 09:00:02.771402+00'),
	(71, 'jobs', '0009_amounts_of_any_scale', '2026-03-02 09:00:02.81175+00'),
	(72, 'jobs', '0010_whole_feed_entries', '2026-03-02 09:00:02.827385+00'),
	(73, 'jobs', '0011_completion_time', '2026-03-02 09:00:02.846562+00'),
	(74, 'jobs', '0012_messages', '2026-03-02 09:00:02.869314+00'),
	(75, 'jobs', '0013_geo_sync_marks', '2026-03-02 09:00:02.87182+00'),
	(76, 'jobs', '0014_start_times_in_strips', '2026-03-02 09:00:02.877054+00'),
	(77, 'jobs', '0015_hires_end', '2026-03-02 09:00:03.188769+00'),
	(78, 'jobs', '0016_reviews_and_safety', '2026-03-02 09:00:03.534446+00'),
	(79, 'jobs', '0017_search', '2026-03-02 09:00:03.56806+00'),
	(80, 'jobs', '0018_external_ids', '2026-03-02 09:00:03.602571+00'),
	(81, 'jobs', '0019_unread_mail', '2026-03-02 09:00:03.63037+00'),
	(82, 'jobs', '0020_notification_kinds', '2026-03-02 09:00:03.641484+00'),
	(83, 'jobs', '0021_plans_for_one_town', '2026-03-02 09:00:03.64275+00'),
	(84, 'sessions', '0001_initial', '2026-03-02 09:00:03.645137+00'),
	(85, 'sockets', '0001_initial', '2026-03-02 09:00:03.660554+00'),
	(86, 'sockets', '0002_ticket_login', '2026-03-02 09:00:03.687391+00'),
	(87, 'sockets', '0003_api_version', '2026-03-02 09:00:03.700508+00'),
	(88, 'token_blacklist', '0001_initial', '2026-03-02 09:00:03.732179+00'),
	(89, 'token_blacklist', '0002_outstandingtoken_jti_hex', '2026-03-02 09:00:03.74724+00'),
	(90, 'token_blacklist', '0003_auto_20171017_2007', '2026-03-02 09:00:03.89229+00'),
	(91, 'token_blacklist', '0004_auto_20171017_2013', '2026-03-02 09:00:03.906684+00'),
	(92, 'token_blacklist', '0005_remove_outstandingtoken_jti', '2026-03-02 09:00:03.919512+00'),
	(93, 'token_blacklist', '0006_auto_20171017_2113', '2026-03-02 09:00:03.931783+00'),
	(94, 'token_blacklist', '0007_auto_20171017_2214', '2026-03-02 09:00:03.959987+00'),
	(95, 'token_blacklist', '0008_migrate_to_bigautofield', '2026-03-02 09:00:03.983635+00'),
	(96, 'token_blacklist', '0010_fix_migrate_to_bigautofield', '2026-03-02 09:00:04.000145+00'),
	(97, 'token_blacklist', '0011_linearizes_history', '2026-03-02 09:00:04.000708+00'),
	(98, 'token_blacklist', '0012_alter_outstandingtoken_user', '2026-03-02 09:00:04.013935+00'),
	(99, 'token_blacklist', '0013_alter_blacklistedtoken_options_and_more', '2026-03-02 09:00:04.027553+00');

INSERT INTO public.django_session VALUES
	('q24hshg6hrhkayn5drpet1887j98o9wn', '.eJxVjEsOwjAMBe-SNYqcj0nNkn3PUDlOTAuolfpZIe4OlbqA7ZuZ9zIdb2vfbUudu6GYi3Hm9Ltllkcdd1DuPN4mK9O4zkO2u2IPuth2KvV5Pdy_g56X_lt79WdhClKzpoAOsaGKiETgoWhWkJQpiXotIgC5YWCNxI24kJRcSj5GD4AxgINk3h-Nyzud:1vwz8L:oIK8Pd9bk9fjG4yKyt8uWNPJGzPRhQ6xB4AgwrwGI6I', '2026-03-16 09:00:09.0734+00');

INSERT INTO public.event_batches VALUES
	(1, 'POSTED', 2, '{1,2}', 1772442021703777),
	(2, 'POSTED', 2, '{3}', 1772442021703778),
	(3, 'BID_PLACED', 2, '{4}', 1772442021703779),
	(4, 'NOTIFICATION_CREATED', NULL, '{1}', 1772442021703780),
	(5, 'BID_ACCEPTED', 2, '{5}', 1772442021703781),
	(6, 'NOTIFICATION_CREATED', NULL, '{2}', 1772442021703782),
	(101, 'NOTIFICATION_CREATED', NULL, '{55,56}', 1772442021949292),
	(205, 'NOTIFICATION_CREATED', NULL, '{108}', 1772442022855360),
	(207, 'BID_PLACED', 2, '{115}', 1772442022855362),
	(208, 'NOTIFICATION_CREATED', NULL, '{109}', 1772442022855363),
	(211, 'CONFIRMED', 2, '{117}', 1772442022855366),
	(212, 'NOTIFICATION_CREATED', NULL, '{111}', 1772442022855367),
	(215, 'COMPLETED', 2, '{119}', 1772442022855370),
	(216, 'NOTIFICATION_CREATED', NULL, '{113}', 1772442022855371),
	(217, 'REVIEW_PUBLISHED', 2, '{120}', 1772442022855372),
	(218, 'NOTIFICATION_CREATED', NULL, '{114}', 1772442022855373),
	(219, 'REVIEW_PUBLISHED', 2, '{121}', 1772442022855374),
	(220, 'NOTIFICATION_CREATED', NULL, '{115}', 1772442022855375),
	(253, 'NOTIFICATION_CREATED', NULL, '{126}', 1772442023218287),
	(254, 'NOTIFICATION_CREATED', NULL, '{127,128}', 1772442023218289),
	(290, 'NOTIFICATION_CREATED', NULL, '{147}', 1772442023881702),
	(349, 'NOTIFICATION_CREATED', NULL, '{179}', 1772442024175816),
	(363, 'NOTIFICATION_CREATED', NULL, '{186}', 1772442033011368),
	(364, 'NOTIFICATION_CREATED', NULL, '{187}', 1772442033011369),
	(392, 'NOTIFICATION_CREATED', NULL, '{200,201}', 1772442033011403),
	(7, 'CONFIRMED', 2, '{6}', 1772442021703783),
	(8, 'NOTIFICATION_CREATED', NULL, '{3}', 1772442021703784),
	(9, 'REMINDED', 2, '{7}', 1772442021703785),
	(10, 'NOTIFICATION_CREATED', NULL, '{4,5}', 1772442021703787),
	(11, 'STALLED', 2, '{8}', 1772442021703788),
	(12, 'NOTIFICATION_CREATED', NULL, '{6,7}', 1772442021703790),
	(13, 'POSTED', 2, '{9}', 1772442021703791),
	(14, 'BID_PLACED', 2, '{10}', 1772442021703792),
	(15, 'NOTIFICATION_CREATED', NULL, '{8}', 1772442021703793),
	(16, 'BID_ACCEPTED', 2, '{11}', 1772442021703794),
	(17, 'NOTIFICATION_CREATED', NULL, '{9}', 1772442021703795),
	(18, 'CONFIRMED', 2, '{12}', 1772442021703796),
	(19, 'NOTIFICATION_CREATED', NULL, '{10}', 1772442021703797),
	(20, 'STARTED', 2, '{13}', 1772442021703798),
	(21, 'NOTIFICATION_CREATED', NULL, '{11}', 1772442021703799),
	(22, 'REMINDED', 2, '{14}', 1772442021703800),
	(23, 'NOTIFICATION_CREATED', NULL, '{12,13}', 1772442021703802),
	(24, 'POSTED', 2, '{15}', 1772442021703803),
	(25, 'BID_PLACED', 2, '{16}', 1772442021703804),
	(26, 'NOTIFICATION_CREATED', NULL, '{14}', 1772442021703805),
	(27, 'BID_ACCEPTED', 2, '{17}', 1772442021703806),
	(28, 'NOTIFICATION_CREATED', NULL, '{15}', 1772442021703807),
	(29, 'CONFIRMED', 2, '{18}', 1772442021703808),
	(30, 'NOTIFICATION_CREATED', NULL, '{16}', 1772442021703809),
	(31, 'STARTED', 2, '{19}', 1772442021703810),
	(32, 'NOTIFICATION_CREATED', NULL, '{17}', 1772442021703811),
	(33, 'FINISHED', 2, '{20}', 1772442021703812),
	(34, 'NOTIFICATION_CREATED', NULL, '{18}', 1772442021703813),
	(35, 'POSTED', 2, '{21}', 1772442021703814),
	(36, 'BID_PLACED', 2, '{22}', 1772442021703815),
	(37, 'NOTIFICATION_CREATED', NULL, '{19}', 1772442021703816),
	(38, 'BID_ACCEPTED', 2, '{23}', 1772442021703817),
	(39, 'NOTIFICATION_CREATED', NULL, '{20}', 1772442021703818),
	(40, 'COMPLETED', 2, '{24}', 1772442021703819),
	(41, 'NOTIFICATION_CREATED', NULL, '{21,22}', 1772442021703821),
	(42, 'HANDSHAKE_TIMED_OUT', 2, '{25}', 1772442021703822),
	(43, 'NOTIFICATION_CREATED', NULL, '{23,24}', 1772442021703824),
	(44, 'NOTIFICATION_CREATED', NULL, '{25,26}', 1772442021703826),
	(45, 'NOTIFICATION_CREATED', NULL, '{27,28}', 1772442021703828),
	(46, 'POSTED', 2, '{26}', 1772442021703829),
	(47, 'POSTED', 2, '{27}', 1772442021703830),
	(48, 'BID_PLACED', 2, '{28}', 1772442021703831),
	(49, 'NOTIFICATION_CREATED', NULL, '{29}', 1772442021703832),
	(50, 'BID_ACCEPTED', 2, '{29}', 1772442021703833),
	(51, 'NOTIFICATION_CREATED', NULL, '{30}', 1772442021703834),
	(52, 'CONFIRMED', 2, '{30}', 1772442021703835),
	(53, 'NOTIFICATION_CREATED', NULL, '{31}', 1772442021703836),
	(54, 'STARTED', 2, '{31}', 1772442021703837),
	(55, 'NOTIFICATION_CREATED', NULL, '{32}', 1772442021703838),
	(56, 'FINISHED', 2, '{32}', 1772442021703839),
	(57, 'NOTIFICATION_CREATED', NULL, '{33}', 1772442021703840),
	(58, 'POSTED', 2, '{33}', 1772442021703841),
	(59, 'BID_PLACED', 2, '{34}', 1772442021703842),
	(60, 'NOTIFICATION_CREATED', NULL, '{34}', 1772442021703843),
	(61, 'BID_ACCEPTED', 2, '{35}', 1772442021703844),
	(62, 'NOTIFICATION_CREATED', NULL, '{35}', 1772442021703845),
	(63, 'CONFIRMED', 2, '{36}', 1772442021703846),
	(64, 'NOTIFICATION_CREATED', NULL, '{36}', 1772442021703847),
	(65, 'STARTED', 2, '{37}', 1772442021703848),
	(66, 'NOTIFICATION_CREATED', NULL, '{37}', 1772442021703849),
	(67, 'WORKER_LEFT', 2, '{38}', 1772442021703850),
	(68, 'NOTIFICATION_CREATED', NULL, '{38}', 1772442021703851),
	(69, 'NOTIFICATION_CREATED', NULL, '{39,40}', 1772442021703853),
	(70, 'BID_PLACED', 2, '{39}', 1772442021703854),
	(71, 'NOTIFICATION_CREATED', NULL, '{41}', 1772442021703855),
	(72, 'BID_ACCEPTED', 2, '{40}', 1772442021703856),
	(73, 'NOTIFICATION_CREATED', NULL, '{42}', 1772442021703857),
	(74, 'CONFIRMED', 2, '{41}', 1772442021703858),
	(75, 'NOTIFICATION_CREATED', NULL, '{43}', 1772442021703859),
	(76, 'STARTED', 2, '{42}', 1772442021703860),
	(77, 'NOTIFICATION_CREATED', NULL, '{44}', 1772442021703861),
	(78, 'FINISHED', 2, '{43}', 1772442021703862),
	(79, 'NOTIFICATION_CREATED', NULL, '{45}', 1772442021703863),
	(80, 'COMPLETED', 2, '{44}', 1772442021703864),
	(81, 'NOTIFICATION_CREATED', NULL, '{46}', 1772442021703865),
	(82, 'POSTED', 2, '{45}', 1772442021703866),
	(191, 'NOTIFICATION_CREATED', NULL, '{98,99}', 1772442022855345),
	(193, 'NOTIFICATION_CREATED', NULL, '{101,102}', 1772442022855348),
	(83, 'BID_PLACED', 2, '{46}', 1772442021949273),
	(84, 'NOTIFICATION_CREATED', NULL, '{47}', 1772442021949274),
	(87, 'BID_UNACCEPTED', 2, '{48}', 1772442021949277),
	(88, 'NOTIFICATION_CREATED', NULL, '{49}', 1772442021949278),
	(91, 'POSTED', 2, '{50}', 1772442021949281),
	(94, 'BID_ACCEPTED', 2, '{52}', 1772442021949284),
	(95, 'NOTIFICATION_CREATED', NULL, '{52}', 1772442021949285),
	(98, 'CANCELLED', 2, '{54}', 1772442021949288),
	(99, 'NOTIFICATION_CREATED', NULL, '{54}', 1772442021949289),
	(102, 'BID_PLACED', 2, '{56}', 1772442021949293),
	(103, 'NOTIFICATION_CREATED', NULL, '{57}', 1772442021949294),
	(106, 'CONFIRMED', 2, '{58}', 1772442021949297),
	(107, 'NOTIFICATION_CREATED', NULL, '{59}', 1772442021949298),
	(110, 'COMPLETED', 2, '{60}', 1772442021949301),
	(111, 'NOTIFICATION_CREATED', NULL, '{61}', 1772442021949302),
	(113, 'BID_PLACED', 2, '{62}', 1772442022107077),
	(114, 'NOTIFICATION_CREATED', NULL, '{62}', 1772442022107078),
	(117, 'CONFIRMED', 2, '{64}', 1772442022107081),
	(118, 'NOTIFICATION_CREATED', NULL, '{64}', 1772442022107082),
	(120, 'BID_PLACED', 4, '{66}', 1772442022107084),
	(121, 'NOTIFICATION_CREATED', NULL, '{65}', 1772442022107085),
	(124, 'CONFIRMED', 4, '{68}', 1772442022107088),
	(125, 'NOTIFICATION_CREATED', NULL, '{67}', 1772442022107089),
	(127, 'BID_PLACED', 2, '{70}', 1772442022107091),
	(128, 'NOTIFICATION_CREATED', NULL, '{68}', 1772442022107092),
	(131, 'CONFIRMED', 2, '{72}', 1772442022387885),
	(132, 'NOTIFICATION_CREATED', NULL, '{70}', 1772442022387886),
	(135, 'FINISHED', 2, '{74}', 1772442022387889),
	(136, 'NOTIFICATION_CREATED', NULL, '{72}', 1772442022387890),
	(139, 'POSTED', 2, '{76}', 1772442022387893),
	(142, 'BID_ACCEPTED', 2, '{78}', 1772442022387896),
	(143, 'NOTIFICATION_CREATED', NULL, '{75}', 1772442022387897),
	(146, 'DISPUTED', 2, '{80}', 1772442022387900),
	(147, 'NOTIFICATION_CREATED', NULL, '{77}', 1772442022387901),
	(150, 'POSTED', 2, '{82}', 1772442022387905),
	(153, 'BID_ACCEPTED', 2, '{84}', 1772442022387908),
	(154, 'NOTIFICATION_CREATED', NULL, '{81}', 1772442022387909),
	(157, 'DISPUTED', 2, '{86}', 1772442022387912),
	(158, 'NOTIFICATION_CREATED', NULL, '{83}', 1772442022387913),
	(161, 'POSTED', 2, '{88}', 1772442022387917),
	(164, 'BID_ACCEPTED', 2, '{90}', 1772442022623355),
	(165, 'NOTIFICATION_CREATED', NULL, '{87}', 1772442022623356),
	(168, 'DISPUTED', 2, '{92}', 1772442022623359),
	(169, 'NOTIFICATION_CREATED', NULL, '{89}', 1772442022623360),
	(172, 'POSTED', 2, '{94}', 1772442022623364),
	(175, 'BID_ACCEPTED', 2, '{96}', 1772442022623367),
	(176, 'NOTIFICATION_CREATED', NULL, '{93}', 1772442022623368),
	(179, 'DISPUTED', 2, '{98}', 1772442022623371),
	(180, 'NOTIFICATION_CREATED', NULL, '{95}', 1772442022623372),
	(183, 'MESSAGE_SENT', 2, '{100}', 1772442022623376),
	(185, 'MESSAGE_SENT', 2, '{102}', 1772442022623378),
	(187, 'MESSAGE_SENT', 2, '{104}', 1772442022623380),
	(190, 'BID_PLACED', 2, '{107}', 1772442022855343),
	(192, 'NOTIFICATION_CREATED', NULL, '{100}', 1772442022855346),
	(196, 'CONFIRMED', 2, '{109}', 1772442022855351),
	(197, 'NOTIFICATION_CREATED', NULL, '{104}', 1772442022855352),
	(200, 'COMPLETED', 2, '{111}', 1772442022855355),
	(201, 'NOTIFICATION_CREATED', NULL, '{106}', 1772442022855356),
	(202, 'REVIEW_PUBLISHED', 2, '{112}', 1772442022855357),
	(203, 'NOTIFICATION_CREATED', NULL, '{107}', 1772442022855358),
	(204, 'REVIEW_PUBLISHED', 2, '{113}', 1772442022855359),
	(85, 'BID_ACCEPTED', 2, '{47}', 1772442021949275),
	(86, 'NOTIFICATION_CREATED', NULL, '{48}', 1772442021949276),
	(89, 'BID_REJECTED', 2, '{49}', 1772442021949279),
	(90, 'NOTIFICATION_CREATED', NULL, '{50}', 1772442021949280),
	(92, 'BID_PLACED', 2, '{51}', 1772442021949282),
	(93, 'NOTIFICATION_CREATED', NULL, '{51}', 1772442021949283),
	(96, 'CONFIRMED', 2, '{53}', 1772442021949286),
	(97, 'NOTIFICATION_CREATED', NULL, '{53}', 1772442021949287),
	(100, 'POSTED', 2, '{55}', 1772442021949290),
	(104, 'BID_ACCEPTED', 2, '{57}', 1772442021949295),
	(105, 'NOTIFICATION_CREATED', NULL, '{58}', 1772442021949296),
	(108, 'STARTED', 2, '{59}', 1772442021949299),
	(109, 'NOTIFICATION_CREATED', NULL, '{60}', 1772442021949300),
	(112, 'POSTED', 2, '{61}', 1772442022107076),
	(115, 'BID_ACCEPTED', 2, '{63}', 1772442022107079),
	(116, 'NOTIFICATION_CREATED', NULL, '{63}', 1772442022107080),
	(119, 'POSTED', 4, '{65}', 1772442022107083),
	(122, 'BID_ACCEPTED', 4, '{67}', 1772442022107086),
	(123, 'NOTIFICATION_CREATED', NULL, '{66}', 1772442022107087),
	(126, 'POSTED', 2, '{69}', 1772442022107090),
	(129, 'BID_ACCEPTED', 2, '{71}', 1772442022387883),
	(130, 'NOTIFICATION_CREATED', NULL, '{69}', 1772442022387884),
	(133, 'STARTED', 2, '{73}', 1772442022387887),
	(134, 'NOTIFICATION_CREATED', NULL, '{71}', 1772442022387888),
	(137, 'DISPUTED', 2, '{75}', 1772442022387891),
	(138, 'NOTIFICATION_CREATED', NULL, '{73}', 1772442022387892),
	(140, 'BID_PLACED', 2, '{77}', 1772442022387894),
	(141, 'NOTIFICATION_CREATED', NULL, '{74}', 1772442022387895),
	(144, 'CONFIRMED', 2, '{79}', 1772442022387898),
	(145, 'NOTIFICATION_CREATED', NULL, '{76}', 1772442022387899),
	(148, 'COMPLETED', 2, '{81}', 1772442022387902),
	(149, 'NOTIFICATION_CREATED', NULL, '{78,79}', 1772442022387904),
	(151, 'BID_PLACED', 2, '{83}', 1772442022387906),
	(152, 'NOTIFICATION_CREATED', NULL, '{80}', 1772442022387907),
	(155, 'CONFIRMED', 2, '{85}', 1772442022387910),
	(156, 'NOTIFICATION_CREATED', NULL, '{82}', 1772442022387911),
	(159, 'CANCELLED', 2, '{87}', 1772442022387914),
	(160, 'NOTIFICATION_CREATED', NULL, '{84,85}', 1772442022387916),
	(162, 'BID_PLACED', 2, '{89}', 1772442022623353),
	(163, 'NOTIFICATION_CREATED', NULL, '{86}', 1772442022623354),
	(166, 'CONFIRMED', 2, '{91}', 1772442022623357),
	(167, 'NOTIFICATION_CREATED', NULL, '{88}', 1772442022623358),
	(170, 'REOPENED', 2, '{93}', 1772442022623361),
	(171, 'NOTIFICATION_CREATED', NULL, '{90,91}', 1772442022623363),
	(173, 'BID_PLACED', 2, '{95}', 1772442022623365),
	(174, 'NOTIFICATION_CREATED', NULL, '{92}', 1772442022623366),
	(177, 'CONFIRMED', 2, '{97}', 1772442022623369),
	(178, 'NOTIFICATION_CREATED', NULL, '{94}', 1772442022623370),
	(181, 'RESUMED', 2, '{99}', 1772442022623373),
	(182, 'NOTIFICATION_CREATED', NULL, '{96,97}', 1772442022623375),
	(184, 'MESSAGE_SENT', 2, '{101}', 1772442022623377),
	(186, 'MESSAGE_SENT', 2, '{103}', 1772442022623379),
	(188, 'MESSAGE_SENT', 2, '{105}', 1772442022623381),
	(189, 'POSTED', 2, '{106}', 1772442022623382),
	(194, 'BID_ACCEPTED', 2, '{108}', 1772442022855349),
	(195, 'NOTIFICATION_CREATED', NULL, '{103}', 1772442022855350),
	(198, 'STARTED', 2, '{110}', 1772442022855353),
	(199, 'NOTIFICATION_CREATED', NULL, '{105}', 1772442022855354),
	(206, 'POSTED', 2, '{114}', 1772442022855361),
	(209, 'BID_ACCEPTED', 2, '{116}', 1772442022855364),
	(210, 'NOTIFICATION_CREATED', NULL, '{110}', 1772442022855365),
	(213, 'STARTED', 2, '{118}', 1772442022855368),
	(214, 'NOTIFICATION_CREATED', NULL, '{112}', 1772442022855369),
	(221, 'POSTED', 2, '{122}', 1772442022855376),
	(224, 'BID_ACCEPTED', 2, '{124}', 1772442023073084),
	(225, 'NOTIFICATION_CREATED', NULL, '{117}', 1772442023073085),
	(228, 'STARTED', 2, '{126}', 1772442023073088),
	(229, 'NOTIFICATION_CREATED', NULL, '{119}', 1772442023073089),
	(233, 'BLOCK_CREATED', NULL, '{1}', 1772442023073093),
	(235, 'REPORT_CREATED', NULL, '{1}', 1772442023073095),
	(237, 'POSTED', 2, '{129}', 1772442023073097),
	(239, 'POSTED', 2, '{131}', 1772442023073099),
	(241, 'POSTED', 2, '{133}', 1772442023073101),
	(222, 'BID_PLACED', 2, '{123}', 1772442023073082),
	(223, 'NOTIFICATION_CREATED', NULL, '{116}', 1772442023073083),
	(226, 'CONFIRMED', 2, '{125}', 1772442023073086),
	(227, 'NOTIFICATION_CREATED', NULL, '{118}', 1772442023073087),
	(230, 'COMPLETED', 2, '{127}', 1772442023073090),
	(231, 'NOTIFICATION_CREATED', NULL, '{120}', 1772442023073091),
	(232, 'POSTED', 6, '{128}', 1772442023073092),
	(234, 'BLOCK_CREATED', NULL, '{2}', 1772442023073094),
	(236, 'REPORT_CREATED', NULL, '{2}', 1772442023073096),
	(238, 'POSTED', 2, '{130}', 1772442023073098),
	(240, 'POSTED', 2, '{132}', 1772442023073100),
	(242, 'POSTED', 2, '{134}', 1772442023073102),
	(244, 'POSTED', 2, '{136}', 1772442023218278),
	(248, 'BID_PLACED', 2, '{138}', 1772442023218282),
	(249, 'NOTIFICATION_CREATED', NULL, '{123}', 1772442023218283),
	(255, 'BID_PLACED', 2, '{140}', 1772442023218290),
	(256, 'NOTIFICATION_CREATED', NULL, '{129}', 1772442023218291),
	(259, 'BID_PLACED', 2, '{142}', 1772442023558062),
	(260, 'NOTIFICATION_CREATED', NULL, '{131}', 1772442023558063),
	(263, 'EDITED', 2, '{144}', 1772442023558066),
	(264, 'NOTIFICATION_CREATED', NULL, '{133}', 1772442023558067),
	(265, 'EDITED', 2, '{145}', 1772442023558068),
	(266, 'NOTIFICATION_CREATED', NULL, '{134}', 1772442023558069),
	(268, 'NOTIFICATION_CREATED', NULL, '{135}', 1772442023558071),
	(269, 'POSTED', 2, '{147}', 1772442023558072),
	(270, 'NOTIFICATION_CREATED', NULL, '{136}', 1772442023558073),
	(275, 'BID_PLACED', 2, '{149}', 1772442023558078),
	(276, 'NOTIFICATION_CREATED', NULL, '{140}', 1772442023558079),
	(279, 'POSTED', 2, '{151}', 1772442023558082),
	(282, 'BID_PLACED', 2, '{153}', 1772442023558085),
	(283, 'NOTIFICATION_CREATED', NULL, '{143}', 1772442023558086),
	(286, 'CONFIRMED', 2, '{155}', 1772442023558089),
	(287, 'BID_REJECTED', 2, '{156}', 1772442023558090),
	(288, 'NOTIFICATION_CREATED', NULL, '{145,146}', 1772442023558092),
	(291, 'BID_PLACED', 2, '{158}', 1772442023881703),
	(292, 'NOTIFICATION_CREATED', NULL, '{148}', 1772442023881704),
	(295, 'BID_ACCEPTED', 2, '{160}', 1772442023881707),
	(296, 'NOTIFICATION_CREATED', NULL, '{150}', 1772442023881708),
	(300, 'STARTED', 2, '{163}', 1772442023881713),
	(301, 'NOTIFICATION_CREATED', NULL, '{153}', 1772442023881714),
	(303, 'BID_PLACED', 2, '{165}', 1772442023881716),
	(304, 'NOTIFICATION_CREATED', NULL, '{154}', 1772442023881717),
	(307, 'BID_ACCEPTED', 2, '{167}', 1772442023881720),
	(308, 'NOTIFICATION_CREATED', NULL, '{156}', 1772442023881721),
	(312, 'STARTED', 2, '{170}', 1772442023881726),
	(313, 'NOTIFICATION_CREATED', NULL, '{159}', 1772442023881727),
	(316, 'POSTED', 2, '{172}', 1772442023881730),
	(319, 'BID_PLACED', 2, '{174}', 1772442023881733),
	(320, 'NOTIFICATION_CREATED', NULL, '{162}', 1772442023881734),
	(323, 'CONFIRMED', 2, '{176}', 1772442023881737),
	(324, 'BID_REJECTED', 2, '{177}', 1772442023881738),
	(325, 'NOTIFICATION_CREATED', NULL, '{164,165}', 1772442023881740),
	(328, 'POSTED', 2, '{179}', 1772442023881743),
	(331, 'BID_PLACED', 2, '{181}', 1772442024175795),
	(332, 'NOTIFICATION_CREATED', NULL, '{168}', 1772442024175796),
	(335, 'DECLINED', 2, '{183}', 1772442024175799),
	(336, 'NOTIFICATION_CREATED', NULL, '{170,171}', 1772442024175801),
	(338, 'BID_PLACED', 2, '{185}', 1772442024175803),
	(339, 'NOTIFICATION_CREATED', NULL, '{172}', 1772442024175804),
	(342, 'BID_ACCEPTED', 2, '{187}', 1772442024175807),
	(343, 'NOTIFICATION_CREATED', NULL, '{174}', 1772442024175808),
	(347, 'WORKER_LEFT', 2, '{190}', 1772442024175813),
	(348, 'NOTIFICATION_CREATED', NULL, '{177,178}', 1772442024175815),
	(365, 'EXPIRED', 2, '{198}', 1772442033011370),
	(366, 'BID_REJECTED', 2, '{199}', 1772442033011371),
	(368, 'POSTED', 3, '{200}', 1772442033011374),
	(243, 'POSTED', 2, '{135}', 1772442023218277),
	(245, 'POSTED', 2, '{137}', 1772442023218279),
	(252, 'POSTED', 2, '{139}', 1772442023218286),
	(257, 'BID_UPDATED', 2, '{141}', 1772442023558060),
	(258, 'NOTIFICATION_CREATED', NULL, '{130}', 1772442023558061),
	(261, 'BID_WITHDRAWN', 2, '{143}', 1772442023558064),
	(262, 'NOTIFICATION_CREATED', NULL, '{132}', 1772442023558065),
	(267, 'POSTED', 2, '{146}', 1772442023558070),
	(273, 'BID_PLACED', 2, '{148}', 1772442023558076),
	(274, 'NOTIFICATION_CREATED', NULL, '{139}', 1772442023558077),
	(277, 'BID_ACCEPTED', 2, '{150}', 1772442023558080),
	(278, 'NOTIFICATION_CREATED', NULL, '{141}', 1772442023558081),
	(280, 'BID_PLACED', 2, '{152}', 1772442023558083),
	(281, 'NOTIFICATION_CREATED', NULL, '{142}', 1772442023558084),
	(284, 'BID_ACCEPTED', 2, '{154}', 1772442023558087),
	(285, 'NOTIFICATION_CREATED', NULL, '{144}', 1772442023558088),
	(289, 'POSTED', 2, '{157}', 1772442023558093),
	(293, 'BID_PLACED', 2, '{159}', 1772442023881705),
	(294, 'NOTIFICATION_CREATED', NULL, '{149}', 1772442023881706),
	(297, 'CONFIRMED', 2, '{161}', 1772442023881709),
	(298, 'BID_REJECTED', 2, '{162}', 1772442023881710),
	(299, 'NOTIFICATION_CREATED', NULL, '{151,152}', 1772442023881712),
	(302, 'POSTED', 2, '{164}', 1772442023881715),
	(305, 'BID_PLACED', 2, '{166}', 1772442023881718),
	(306, 'NOTIFICATION_CREATED', NULL, '{155}', 1772442023881719),
	(309, 'CONFIRMED', 2, '{168}', 1772442023881722),
	(310, 'BID_REJECTED', 2, '{169}', 1772442023881723),
	(311, 'NOTIFICATION_CREATED', NULL, '{157,158}', 1772442023881725),
	(314, 'COMPLETED', 2, '{171}', 1772442023881728),
	(315, 'NOTIFICATION_CREATED', NULL, '{160}', 1772442023881729),
	(317, 'BID_PLACED', 2, '{173}', 1772442023881731),
	(318, 'NOTIFICATION_CREATED', NULL, '{161}', 1772442023881732),
	(321, 'BID_ACCEPTED', 2, '{175}', 1772442023881735),
	(322, 'NOTIFICATION_CREATED', NULL, '{163}', 1772442023881736),
	(326, 'CANCELLED', 2, '{178}', 1772442023881741),
	(327, 'NOTIFICATION_CREATED', NULL, '{166}', 1772442023881742),
	(329, 'BID_PLACED', 2, '{180}', 1772442024175793),
	(330, 'NOTIFICATION_CREATED', NULL, '{167}', 1772442024175794),
	(333, 'BID_ACCEPTED', 2, '{182}', 1772442024175797),
	(334, 'NOTIFICATION_CREATED', NULL, '{169}', 1772442024175798),
	(337, 'POSTED', 2, '{184}', 1772442024175802),
	(340, 'BID_PLACED', 2, '{186}', 1772442024175805),
	(341, 'NOTIFICATION_CREATED', NULL, '{173}', 1772442024175806),
	(344, 'CONFIRMED', 2, '{188}', 1772442024175809),
	(345, 'BID_REJECTED', 2, '{189}', 1772442024175810),
	(346, 'NOTIFICATION_CREATED', NULL, '{175,176}', 1772442024175812),
	(350, 'POSTED', 2, '{191}', 1772442024175817),
	(353, 'POSTED', 2, '{193}', 1772442024175820),
	(358, 'DELETED', 2, '{195}', 1772442024175825),
	(359, 'NOTIFICATION_CREATED', NULL, '{184}', 1772442024175826),
	(361, 'BID_PLACED', 2, '{197}', 1772442024207273),
	(362, 'NOTIFICATION_CREATED', NULL, '{185}', 1772442024207274),
	(369, 'BID_PLACED', 3, '{201}', 1772442033011375),
	(370, 'NOTIFICATION_CREATED', NULL, '{190}', 1772442033011376),
	(372, 'BID_PLACED', 4, '{203}', 1772442033011378),
	(373, 'NOTIFICATION_CREATED', NULL, '{191}', 1772442033011379),
	(376, 'BID_PLACED', 2, '{205}', 1772442033011382),
	(377, 'NOTIFICATION_CREATED', NULL, '{193}', 1772442033011383),
	(381, 'WORKER_LEFT', 2, '{208}', 1772442033011387),
	(382, 'NOTIFICATION_CREATED', NULL, '{195}', 1772442033011388),
	(383, 'BID_WITHDRAWN', 2, '{209}', 1772442033011389),
	(384, 'NOTIFICATION_CREATED', NULL, '{196}', 1772442033011390),
	(389, 'BID_WITHDRAWN', 2, '{215}', 1772442033011398),
	(390, 'NOTIFICATION_CREATED', NULL, '{199}', 1772442033011399),
	(391, 'ERASED', 2, '{216,217}', 1772442033011401),
	(393, 'POSTED', 2, '{218}', 1772442033011404),
	(395, 'POSTED', 2, '{219}', 1772442036504923),
	(246, 'NOTIFICATION_CREATED', NULL, '{121}', 1772442023218280),
	(247, 'NOTIFICATION_CREATED', NULL, '{122}', 1772442023218281),
	(250, 'NOTIFICATION_CREATED', NULL, '{124}', 1772442023218284),
	(251, 'NOTIFICATION_CREATED', NULL, '{125}', 1772442023218285),
	(271, 'NOTIFICATION_CREATED', NULL, '{137}', 1772442023558074),
	(272, 'NOTIFICATION_CREATED', NULL, '{138}', 1772442023558075),
	(351, 'CANCELLED', 2, '{192}', 1772442024175818),
	(352, 'NOTIFICATION_CREATED', NULL, '{180}', 1772442024175819),
	(354, 'NOTIFICATION_CREATED', NULL, '{181}', 1772442024175821),
	(355, 'NOTIFICATION_CREATED', NULL, '{182}', 1772442024175822),
	(356, 'BID_PLACED', 2, '{194}', 1772442024175823),
	(357, 'NOTIFICATION_CREATED', NULL, '{183}', 1772442024175824),
	(360, 'POSTED', 2, '{196}', 1772442024175827),
	(367, 'NOTIFICATION_CREATED', NULL, '{188,189}', 1772442033011373),
	(371, 'POSTED', 4, '{202}', 1772442033011377),
	(374, 'BID_PLACED', 2, '{204}', 1772442033011380),
	(375, 'NOTIFICATION_CREATED', NULL, '{192}', 1772442033011381),
	(378, 'CANCELLED', 3, '{206}', 1772442033011384),
	(379, 'BID_REJECTED', 3, '{207}', 1772442033011385),
	(380, 'NOTIFICATION_CREATED', NULL, '{194}', 1772442033011386),
	(385, 'CANCELLED', 4, '{210,211}', 1772442033011392),
	(386, 'BID_REJECTED', 4, '{212}', 1772442033011393),
	(387, 'NOTIFICATION_CREATED', NULL, '{197,198}', 1772442033011395),
	(388, 'ERASED', 4, '{213,214}', 1772442033011397),
	(394, 'NOTIFICATION_CREATED', NULL, '{202}', 1772442033011405),
	(396, 'POSTED', 2, '{220}', 1772442036504924);

INSERT INTO public.failed_geo_syncs VALUES
	(267, 49, 'ADD', 32.128, 34.756, 0, 'ConnectionError: Error 2 connecting to no-redis.sock. No such file or directory.', '2026-03-02 09:00:36.230443+00', false, NULL, '2026-03-02 09:00:51.250075+00', true, true, NULL, NULL, '{2}', 1759);

INSERT INTO public.feed_jobs VALUES
	(32.09, 34.79, '(0.6957740229648225, 0.48339547025309076, 0.531250720758231)', 6104, 4394147, '2026-03-02 09:00:16.17+00', '{3,8}', 120.50, 'ILS', 0, 1, 1108, 'NORMAL', '{imported,a,wall,paint}', NULL, 'Imported: paint a wall', 'Tel Aviv', '{plumbing,painting}'),
	(32.06, 34.77, '(0.6961711177977021, 0.48331113495867994, 0.5308070473997597)', 6103, 4394147, '2026-03-02 09:00:16.17+00', '{7}', 99.00, 'EUR', 0, 2, 1108, 'NORMAL', '{саду,imported,работа,в}', NULL, 'Imported: работа в саду', 'Tel Aviv', '{gardening}'),
	(32.085, 34.7775, '(0.6959175434572434, 0.4832701061070693, 0.5311767853094651)', 6104, 4394147, '2026-03-02 09:00:19.536+00', '{3}', 150.00, 'ILS', 0, 6, 1168, 'NORMAL', '{two,lines,sample,timed,b,out,quotes,and,with,markup}', NULL, 'Timed out', 'תל אביב', '{plumbing}'),
	(32.086, 34.777, '(0.6959141458319028, 0.48325874508308786, 0.5311915727228477)', 6104, 4394147, '2026-03-02 09:00:21.534+00', '{3}', 160.00, 'ILS', 0, 7, 1184, 'NORMAL', '{two,lines,put,sample,b,quotes,and,with,markup}', NULL, 'Put', 'תל אביב', '{plumbing}'),
	(32.089, 34.7755, '(0.6959039508122095, 0.48322466170455536, 0.5312359339921161)', 6104, 4394147, '2026-03-02 09:00:21.823+00', '{3}', 120.00, 'ILS', 0, 10, 1235, 'NORMAL', '{two,lines,sample,b,quotes,and,with,unaccepted,markup}', NULL, 'Unaccepted', 'תל אביב', '{plumbing}'),
	(32.097, 34.7715, '(0.695876748372754, 0.483133770448377, 0.5313542235895916)', 6104, 4394147, '2026-03-02 09:00:22.508+00', '{3}', 130.00, 'ILS', 0, 18, 1355, 'NORMAL', '{two,lines,sample,verdict,b,quotes,and,with,reopen,markup}', NULL, 'Verdict: reopen', 'תל אביב', '{plumbing}'),
	(32.103, 34.7685, '(0.6958563315374201, 0.48306559986371195, 0.5314429339897148)', 6105, 4397747, '2026-03-02 09:00:23.111+00', '{5}', 120.00, 'ILS', 0, 24, 1448, 'NORMAL', '{wanted,two,lines,sample,b,quotes,and,with,κηπουροσ,markup}', NULL, 'Wanted: ΚΗΠΟΥΡΟΣ', 'תל אביב', '{κηπουρος}'),
	(32.105, 34.7675, '(0.6958495230674007, 0.48304287592776585, 0.5314725028280429)', 6105, 4397747, '2026-03-02 09:00:23.147+00', '{1}', 140.00, 'ILS', 0, 26, 1457, 'NORMAL', '{wanted,two,lines,sample,inşaat,b,quotes,and,with,markup}', NULL, 'Wanted: İnşaat', 'תל אביב', '{inşaat}'),
	(32.107, 34.7665, '(0.695842713168259, 0.4830201517880753, 0.531502071018788)', 6105, 4397747, '2026-03-02 09:00:23.178+00', '{6}', 160.00, 'ILS', 0, 28, 1461, 'NORMAL', '{wanted,two,lines,sample,b,quotes,and,with,markup,ניקיון}', NULL, 'Wanted: ניקיון', 'תל אביב', '{ניקיון}'),
	(32.109, 34.7655, '(0.6958359018399941, 0.482997427444711, 0.531531638561914)', 6105, 4397747, '2026-03-02 09:00:23.209+00', '{3}', 5000.00, 'JPY', 0, 30, 1467, 'NORMAL', '{two,lines,sample,b,quotes,and,with,yen,markup}', '2026-06-01 08:00:00+00', 'Yen', 'תל אביב', '{plumbing}'),
	(32.113354, 34.762007, '(0.6958321610587124, 0.48293197372867386, 0.531596004863552)', 6105, 4397747, '2026-03-02 09:00:23.254+00', '{3}', 130.00, 'ILS', 1, 32, 1477, 'NORMAL', '{two,lines,sample,hidden,b,quotes,and,with,markup}', NULL, 'Hidden', 'תל אביב', '{plumbing}'),
	(32.113, 34.7635, '(0.6958222748960918, 0.4829519781472437, 0.5315907717051641)', 6105, 4397747, '2026-03-02 09:00:23.501+00', '{3}', 150.00, 'ILS', 0, 34, 1518, 'NORMAL', '{markup,posted,two,a,lines,sample,key,b,quotes,and,with}', '2026-06-01 06:00:00+00', 'Posted with a key', 'תל אביב', '{plumbing}'),
	(32.111999999999995, 34.764, '(0.6958256821679892, 0.4829633405479307, 0.531575988662238)', 6105, 4397747, '2026-03-02 09:00:23.314+00', '{3}', 300.00, 'ILS', 1, 33, 1492, 'NORMAL', '{staff,two,lines,sample,edited,b,quotes,and,with,by,markup}', NULL, 'Edited by staff', 'תל אביב', '{plumbing}'),
	(32.103274, 34.766168, '(0.6958739044636627, 0.4830358281376742, 0.5314469849588466)', 6105, 4397747, '2026-03-02 09:00:23.076+00', '{3}', 110.00, 'ILS', 0, 23, 1440, 'NORMAL', '{two,lines,sample,hidden,b,quotes,and,with,blocked,markup}', NULL, 'Blocked, hidden', 'תל אביב', '{plumbing}'),
	(32.104, 34.768, '(0.6958529274810507, 0.4830542379212113, 0.5314577184898244)', 6105, 4397747, '2026-03-02 09:00:23.13+00', '{4}', 130.00, 'ILS', 0, 25, 1453, 'NORMAL', '{wanted,two,lines,sample,b,quotes,and,with,strasse,markup}', NULL, 'Wanted: Straße', 'תל אביב', '{straße}'),
	(32.106, 34.767, '(0.69584611829647, 0.48303151388338417, 0.5314872870043656)', 6105, 4397747, '2026-03-02 09:00:23.162+00', '{1}', 150.00, 'ILS', 0, 27, 1459, 'NORMAL', '{wanted,two,lines,sample,inşaat,b,quotes,and,with,markup}', NULL, 'Wanted: inşaat', 'תל אביב', '{inşaat}'),
	(32.108, 34.766, '(0.695839307682767, 0.4830087896418479, 0.5315168548713056)', 6105, 4397747, '2026-03-02 09:00:23.194+00', '{3}', 12.00, 'KWD', 0, 29, 1463, 'SUPER_URGENT', '{two,lines,sample,dinars,b,quotes,and,with,markup}', NULL, 'Dinars', 'תל אביב', '{plumbing}'),
	(32.11, 34.765, '(0.6958324956399403, 0.4829860651966732, 0.5315464220906084)', 6105, 4397747, '2026-03-02 09:00:23.226+00', '{3}', 120.00, 'ILS', 0, 31, 1471, 'URGENT', '{two,a,lines,sample,at,b,quotes,and,with,place,markup}', NULL, 'At a place', 'תל אביב', '{plumbing}'),
	(32.119, 34.7605, '(0.695801823761793, 0.4828838026752554, 0.5316794665619953)', 6105, 4397747, '2026-03-02 09:00:23.997+00', '{3}', 140.00, 'ILS', 1, 40, 1611, 'NORMAL', '{two,lines,sample,b,declined,quotes,and,with,markup}', NULL, 'Declined', 'תל אביב', '{plumbing}'),
	(32.12, 34.76, '(0.6957984139889232, 0.4828724399186955, 0.5316942484713041)', 6106, 4397747, '2026-03-02 09:00:24.11+00', '{3}', 150.00, 'ILS', 0, 41, 1628, 'NORMAL', '{left,two,lines,sample,b,quotes,and,with,markup}', NULL, 'Left', 'תל אביב', '{plumbing}'),
	(32.092, 34.774, '(0.6958937525770074, 0.48319057786632624, 0.5312802938049712)', 6104, 4394147, '2026-03-02 09:00:22.09+00', '{3}', 150.00, 'ILS', 0, 13, 1709, 'NORMAL', '{markup,two,worker,suspended,a,lines,hired,sample,b,quotes,and,with}', NULL, 'Hired a suspended worker', 'תל אביב', '{plumbing}'),
	(32.126, 34.757, '(0.6957779478487744, 0.4828042623127691, 0.5317829365257698)', 6106, 4397747, '2026-03-02 09:00:30.357+00', '{3}', 140.00, 'ILS', 0, 47, 1744, 'NORMAL', '{two,lines,sample,refused,b,quotes,and,with,receiver,by,the,markup}', NULL, 'Refused by the receiver', 'תל אביב', '{plumbing}'),
	(32.126999999999995, 34.7565, '(0.6957745355749271, 0.48279289920076934, 0.5317977173012407)', 6106, 4397747, '2026-03-02 09:00:35.963+00', '{3}', 150.00, 'ILS', 0, 48, 1757, 'NORMAL', '{markup,unannounced,two,lines,sample,b,quotes,and,with}', NULL, 'Unannounced', 'תל אביב', '{plumbing}'),
	(32.128, 34.756, '(0.6957711229437966, 0.4827815360380276, 0.531812497914717)', 6106, 4397747, '2026-03-02 09:00:36.024+00', '{3}', 160.00, 'ILS', 0, 49, 1759, 'NORMAL', '{two,unsynced,lines,sample,b,quotes,and,with,markup}', NULL, 'Unsynced', 'תל אביב', '{plumbing}');

INSERT INTO public.feed_skills VALUES
	(32.09, 34.79, '(0.6957740229648225, 0.48339547025309076, 0.531250720758231)', 6104, 4394147, '2026-03-02 09:00:16.17+00', '{3,8}', 120.50, 'ILS', 0, 1, 3, NULL),
	(32.09, 34.79, '(0.6957740229648225, 0.48339547025309076, 0.531250720758231)', 6104, 4394147, '2026-03-02 09:00:16.17+00', '{3,8}', 120.50, 'ILS', 0, 1, 8, NULL),
	(32.06, 34.77, '(0.6961711177977021, 0.48331113495867994, 0.5308070473997597)', 6103, 4394147, '2026-03-02 09:00:16.17+00', '{7}', 99.00, 'EUR', 0, 2, 7, NULL),
	(32.085, 34.7775, '(0.6959175434572434, 0.4832701061070693, 0.5311767853094651)', 6104, 4394147, '2026-03-02 09:00:19.536+00', '{3}', 150.00, 'ILS', 0, 6, 3, NULL),
	(32.086, 34.777, '(0.6959141458319028, 0.48325874508308786, 0.5311915727228477)', 6104, 4394147, '2026-03-02 09:00:21.534+00', '{3}', 160.00, 'ILS', 0, 7, 3, NULL),
	(32.089, 34.7755, '(0.6959039508122095, 0.48322466170455536, 0.5312359339921161)', 6104, 4394147, '2026-03-02 09:00:21.823+00', '{3}', 120.00, 'ILS', 0, 10, 3, NULL),
	(32.097, 34.7715, '(0.695876748372754, 0.483133770448377, 0.5313542235895916)', 6104, 4394147, '2026-03-02 09:00:22.508+00', '{3}', 130.00, 'ILS', 0, 18, 3, NULL),
	(32.103274, 34.766168, '(0.6958739044636627, 0.4830358281376742, 0.5314469849588466)', 6105, 4397747, '2026-03-02 09:00:23.076+00', '{3}', 110.00, 'ILS', 0, 23, 3, NULL),
	(32.103, 34.7685, '(0.6958563315374201, 0.48306559986371195, 0.5314429339897148)', 6105, 4397747, '2026-03-02 09:00:23.111+00', '{5}', 120.00, 'ILS', 0, 24, 5, NULL),
	(32.104, 34.768, '(0.6958529274810507, 0.4830542379212113, 0.5314577184898244)', 6105, 4397747, '2026-03-02 09:00:23.13+00', '{4}', 130.00, 'ILS', 0, 25, 4, NULL),
	(32.105, 34.7675, '(0.6958495230674007, 0.48304287592776585, 0.5314725028280429)', 6105, 4397747, '2026-03-02 09:00:23.147+00', '{1}', 140.00, 'ILS', 0, 26, 1, NULL),
	(32.106, 34.767, '(0.69584611829647, 0.48303151388338417, 0.5314872870043656)', 6105, 4397747, '2026-03-02 09:00:23.162+00', '{1}', 150.00, 'ILS', 0, 27, 1, NULL),
	(32.107, 34.7665, '(0.695842713168259, 0.4830201517880753, 0.531502071018788)', 6105, 4397747, '2026-03-02 09:00:23.178+00', '{6}', 160.00, 'ILS', 0, 28, 6, NULL),
	(32.108, 34.766, '(0.695839307682767, 0.4830087896418479, 0.5315168548713056)', 6105, 4397747, '2026-03-02 09:00:23.194+00', '{3}', 12.00, 'KWD', 0, 29, 3, NULL),
	(32.109, 34.7655, '(0.6958359018399941, 0.482997427444711, 0.531531638561914)', 6105, 4397747, '2026-03-02 09:00:23.209+00', '{3}', 5000.00, 'JPY', 0, 30, 3, '2026-06-01 08:00:00+00'),
	(32.11, 34.765, '(0.6958324956399403, 0.4829860651966732, 0.5315464220906084)', 6105, 4397747, '2026-03-02 09:00:23.226+00', '{3}', 120.00, 'ILS', 0, 31, 3, NULL),
	(32.113354, 34.762007, '(0.6958321610587124, 0.48293197372867386, 0.531596004863552)', 6105, 4397747, '2026-03-02 09:00:23.254+00', '{3}', 130.00, 'ILS', 1, 32, 3, NULL),
	(32.113, 34.7635, '(0.6958222748960918, 0.4829519781472437, 0.5315907717051641)', 6105, 4397747, '2026-03-02 09:00:23.501+00', '{3}', 150.00, 'ILS', 0, 34, 3, '2026-06-01 06:00:00+00'),
	(32.119, 34.7605, '(0.695801823761793, 0.4828838026752554, 0.5316794665619953)', 6105, 4397747, '2026-03-02 09:00:23.997+00', '{3}', 140.00, 'ILS', 1, 40, 3, NULL),
	(32.12, 34.76, '(0.6957984139889232, 0.4828724399186955, 0.5316942484713041)', 6106, 4397747, '2026-03-02 09:00:24.11+00', '{3}', 150.00, 'ILS', 0, 41, 3, NULL),
	(32.092, 34.774, '(0.6958937525770074, 0.48319057786632624, 0.5312802938049712)', 6104, 4394147, '2026-03-02 09:00:22.09+00', '{3}', 150.00, 'ILS', 0, 13, 3, NULL),
	(32.111999999999995, 34.764, '(0.6958256821679892, 0.4829633405479307, 0.531575988662238)', 6105, 4397747, '2026-03-02 09:00:23.314+00', '{3}', 300.00, 'ILS', 1, 33, 3, NULL),
	(32.126, 34.757, '(0.6957779478487744, 0.4828042623127691, 0.5317829365257698)', 6106, 4397747, '2026-03-02 09:00:30.357+00', '{3}', 140.00, 'ILS', 0, 47, 3, NULL),
	(32.126999999999995, 34.7565, '(0.6957745355749271, 0.48279289920076934, 0.5317977173012407)', 6106, 4397747, '2026-03-02 09:00:35.963+00', '{3}', 150.00, 'ILS', 0, 48, 3, NULL),
	(32.128, 34.756, '(0.6957711229437966, 0.4827815360380276, 0.531812497914717)', 6106, 4397747, '2026-03-02 09:00:36.024+00', '{3}', 160.00, 'ILS', 0, 49, 3, NULL);

INSERT INTO public.feed_texts VALUES
	(1, 32.09, 34.79, ' imported  paint  a  wall  plumbing  painting', ''),
	(2, 32.06, 34.77, ' imported  работа  в  саду  gardening', ''),
	(6, 32.085, 34.7775, ' timed  out  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', ''),
	(7, 32.086, 34.777, ' put  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', ''),
	(10, 32.089, 34.7755, ' unaccepted  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', ''),
	(18, 32.097, 34.7715, ' verdict  reopen  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', ''),
	(23, 32.103274, 34.766168, ' blocked  hidden  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', ''),
	(24, 32.103, 34.7685, ' wanted  κηπουροσ  sample  two  lines  with  quotes  and  b  markup  b  κηπουροσ  quotes', ''),
	(25, 32.104, 34.768, ' wanted  strasse  sample  two  lines  with  quotes  and  b  markup  b  strasse  quotes', ''),
	(26, 32.105, 34.7675, ' wanted  insaat  sample  two  lines  with  quotes  and  b  markup  b  insaat  quotes', ''),
	(27, 32.106, 34.767, ' wanted  insaat  sample  two  lines  with  quotes  and  b  markup  b  insaat  quotes', ''),
	(28, 32.107, 34.7665, ' wanted  ניקיון  sample  two  lines  with  quotes  and  b  markup  b  ניקיון  quotes', ''),
	(29, 32.108, 34.766, ' dinars  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', ''),
	(30, 32.109, 34.7655, ' yen  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', ''),
	(31, 32.11, 34.765, ' at  a  place  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', ''),
	(32, 32.113354, 34.762007, ' hidden  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', ''),
	(33, 32.111999999999995, 34.764, ' edited  by  staff  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', ''),
	(34, 32.113, 34.7635, ' posted  with  a  key  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', ''),
	(40, 32.119, 34.7605, ' declined  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', ''),
	(41, 32.12, 34.76, ' left  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', ''),
	(13, 32.092, 34.774, ' hired  a  suspended  worker  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', ''),
	(47, 32.126, 34.757, ' refused  by  the  receiver  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', ''),
	(48, 32.126999999999995, 34.7565, ' unannounced  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', ''),
	(49, 32.128, 34.756, ' unsynced  sample  two  lines  with  quotes  and  b  markup  b  plumbing  quotes', '');

INSERT INTO public.feed_words VALUES
	(1, 'a'),
	(2, 'gardening'),
	(3, 'imported'),
	(4, 'paint'),
	(5, 'painting'),
	(6, 'plumbing'),
	(7, 'wall'),
	(8, 'в'),
	(9, 'работа'),
	(10, 'саду'),
	(11, 'and'),
	(12, 'b'),
	(13, 'lines'),
	(14, 'markup'),
	(15, 'quotes'),
	(16, 'sample'),
	(17, 'stalled'),
	(18, 'two'),
	(19, 'with'),
	(20, 'reminded'),
	(21, 'by'),
	(22, 'clock'),
	(23, 'completed'),
	(24, 'the'),
	(25, 'out'),
	(26, 'timed'),
	(27, 'put'),
	(28, 'finished'),
	(29, 'hired'),
	(30, 'twice'),
	(31, 'unaccepted'),
	(32, 'called'),
	(33, 'off'),
	(34, 'deleted'),
	(35, 'worker'),
	(36, 'suspended'),
	(37, 'client'),
	(38, 'disputed'),
	(39, 'complete'),
	(40, 'verdict'),
	(41, 'cancel'),
	(42, 'reopen'),
	(43, 'resume'),
	(44, 'reviewed'),
	(45, 'hidden'),
	(46, 'half'),
	(47, 'blocked'),
	(48, 'wanted'),
	(49, 'κηπουροσ'),
	(50, 'strasse'),
	(51, 'insaat'),
	(52, 'ניקיון'),
	(53, 'dinars'),
	(54, 'yen'),
	(55, 'at'),
	(56, 'place'),
	(57, 'edited'),
	(58, 'staff'),
	(59, 'key'),
	(60, 'posted'),
	(61, 'awaiting'),
	(62, 'ready'),
	(63, 'in'),
	(64, 'progress'),
	(65, 'cancelled'),
	(66, 'declined'),
	(67, 'left'),
	(68, 'expired'),
	(69, 'of'),
	(70, 'receiver'),
	(71, 'refused'),
	(72, 'unannounced'),
	(73, 'unsynced');

INSERT INTO public.geo_reconciliations VALUES
	(1, 'Start-up', '2026-03-02 09:00:06.63797+00', '2026-03-02 09:00:06.644162+00', 0, 0, 0, 0, '');

INSERT INTO public.geo_sync_marks VALUES
	(0, 1758);

INSERT INTO public.heartbeat VALUES
	(1, '2026-03-02 09:00:33.312002+00', '{}');

INSERT INTO public.idempotency_keys VALUES
	(1, 'sample-key', 'a301788ce9797bec0102ee6d50ad076c600b68ed9bc6ea2dffb6847b33161b10', '2026-03-02 09:00:23.498021+00', 2, 34);

INSERT INTO public.imported_places VALUES
	(1, 'Olive Oven', 'Tel Aviv', '', '3 Sample Street', 32.07, 34.77, 'olive', 'olive oven tel aviv'),
	(2, 'Unlisted Kiosk', 'Tel Aviv', '', '', NULL, NULL, 'nowhere', 'unlisted kiosk tel aviv'),
	(3, 'Pinned Diner', 'Tel Aviv', '', '', NULL, NULL, 'pinned', 'pinned diner tel aviv');

INSERT INTO public.job_events VALUES
	(1, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 120.50, 'ILS', '2026-03-02 09:00:16.198948+00', 2, 1, NULL, NULL, ''),
	(2, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 99.00, 'EUR', '2026-03-02 09:00:16.198948+00', 2, 2, NULL, NULL, ''),
	(3, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 120.00, 'ILS', '2026-03-02 09:00:16.314281+00', 2, 3, NULL, NULL, ''),
	(4, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 70.00, 'ILS', '2026-03-02 09:00:16.337929+00', 7, 3, 7, 1, ''),
	(5, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 70.00, 'ILS', '2026-03-02 09:00:16.358506+00', 2, 3, 7, 1, ''),
	(6, 'CONFIRMED', 'WORKER', 'READY_TO_START', 70.00, 'ILS', '2026-03-02 09:00:16.375464+00', 7, 3, 7, 1, ''),
	(7, 'REMINDED', 'SYSTEM', 'READY_TO_START', 70.00, 'ILS', '2026-03-02 09:00:16.996106+00', NULL, 3, 7, 1, ''),
	(8, 'STALLED', 'SYSTEM', 'READY_TO_START', 70.00, 'ILS', '2026-03-02 09:00:17.67849+00', NULL, 3, 7, 1, ''),
	(9, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 130.00, 'ILS', '2026-03-02 09:00:17.7709+00', 2, 4, NULL, NULL, ''),
	(10, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 71.00, 'ILS', '2026-03-02 09:00:17.787098+00', 7, 4, 7, 2, ''),
	(11, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 71.00, 'ILS', '2026-03-02 09:00:17.806573+00', 2, 4, 7, 2, ''),
	(12, 'CONFIRMED', 'WORKER', 'READY_TO_START', 71.00, 'ILS', '2026-03-02 09:00:17.823142+00', 7, 4, 7, 2, ''),
	(13, 'STARTED', 'WORKER', 'IN_PROGRESS', 71.00, 'ILS', '2026-03-02 09:00:17.83742+00', 7, 4, 7, 2, ''),
	(14, 'REMINDED', 'SYSTEM', 'IN_PROGRESS', 71.00, 'ILS', '2026-03-02 09:00:18.483257+00', NULL, 4, 7, 2, ''),
	(15, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 140.00, 'ILS', '2026-03-02 09:00:18.619529+00', 2, 5, NULL, NULL, ''),
	(16, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 72.00, 'ILS', '2026-03-02 09:00:18.635671+00', 7, 5, 7, 3, ''),
	(17, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 72.00, 'ILS', '2026-03-02 09:00:18.652148+00', 2, 5, 7, 3, ''),
	(18, 'CONFIRMED', 'WORKER', 'READY_TO_START', 72.00, 'ILS', '2026-03-02 09:00:18.667441+00', 7, 5, 7, 3, ''),
	(19, 'STARTED', 'WORKER', 'IN_PROGRESS', 72.00, 'ILS', '2026-03-02 09:00:18.681427+00', 7, 5, 7, 3, ''),
	(20, 'FINISHED', 'WORKER', 'IN_PROGRESS', 72.00, 'ILS', '2026-03-02 09:00:19.479197+00', 7, 5, 7, 3, ''),
	(21, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 150.00, 'ILS', '2026-03-02 09:00:19.563756+00', 2, 6, NULL, NULL, ''),
	(22, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 73.00, 'ILS', '2026-03-02 09:00:19.611421+00', 7, 6, 7, 4, ''),
	(23, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 73.00, 'ILS', '2026-03-02 09:00:19.63443+00', 2, 6, 7, 4, ''),
	(24, 'COMPLETED', 'SYSTEM', 'COMPLETED', 72.00, 'ILS', '2026-03-02 09:00:19.840569+00', NULL, 5, 7, 3, ''),
	(25, 'HANDSHAKE_TIMED_OUT', 'SYSTEM', 'OPEN_FOR_BIDS', 73.00, 'ILS', '2026-03-02 09:00:20.016899+00', NULL, 6, 7, 4, ''),
	(26, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 160.00, 'ILS', '2026-03-02 09:00:21.537577+00', 2, 7, NULL, NULL, ''),
	(27, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 100.00, 'ILS', '2026-03-02 09:00:21.559073+00', 2, 8, NULL, NULL, ''),
	(28, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 74.00, 'ILS', '2026-03-02 09:00:21.572754+00', 7, 8, 7, 5, ''),
	(29, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 74.00, 'ILS', '2026-03-02 09:00:21.588536+00', 2, 8, 7, 5, ''),
	(30, 'CONFIRMED', 'WORKER', 'READY_TO_START', 74.00, 'ILS', '2026-03-02 09:00:21.604257+00', 7, 8, 7, 5, ''),
	(31, 'STARTED', 'WORKER', 'IN_PROGRESS', 74.00, 'ILS', '2026-03-02 09:00:21.617655+00', 7, 8, 7, 5, ''),
	(32, 'FINISHED', 'WORKER', 'IN_PROGRESS', 74.00, 'ILS', '2026-03-02 09:00:21.63103+00', 7, 8, 7, 5, ''),
	(33, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 110.00, 'ILS', '2026-03-02 09:00:21.645845+00', 2, 9, NULL, NULL, ''),
	(34, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 75.00, 'ILS', '2026-03-02 09:00:21.660069+00', 7, 9, 7, 6, ''),
	(35, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 75.00, 'ILS', '2026-03-02 09:00:21.676077+00', 2, 9, 7, 6, ''),
	(36, 'CONFIRMED', 'WORKER', 'READY_TO_START', 75.00, 'ILS', '2026-03-02 09:00:21.691314+00', 7, 9, 7, 6, ''),
	(37, 'STARTED', 'WORKER', 'IN_PROGRESS', 75.00, 'ILS', '2026-03-02 09:00:21.704482+00', 7, 9, 7, 6, ''),
	(38, 'WORKER_LEFT', 'WORKER', 'OPEN_FOR_BIDS', 75.00, 'ILS', '2026-03-02 09:00:21.717545+00', 7, 9, 7, 6, ''),
	(39, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 76.00, 'ILS', '2026-03-02 09:00:21.737977+00', 8, 9, 8, 7, ''),
	(40, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 76.00, 'ILS', '2026-03-02 09:00:21.754226+00', 2, 9, 8, 7, ''),
	(41, 'CONFIRMED', 'WORKER', 'READY_TO_START', 76.00, 'ILS', '2026-03-02 09:00:21.770124+00', 8, 9, 8, 7, ''),
	(42, 'STARTED', 'WORKER', 'IN_PROGRESS', 76.00, 'ILS', '2026-03-02 09:00:21.783116+00', 8, 9, 8, 7, ''),
	(43, 'FINISHED', 'WORKER', 'IN_PROGRESS', 76.00, 'ILS', '2026-03-02 09:00:21.79574+00', 8, 9, 8, 7, ''),
	(44, 'COMPLETED', 'CLIENT', 'COMPLETED', 76.00, 'ILS', '2026-03-02 09:00:21.807887+00', 2, 9, 8, 7, ''),
	(45, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 120.00, 'ILS', '2026-03-02 09:00:21.827105+00', 2, 10, NULL, NULL, ''),
	(46, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 76.00, 'ILS', '2026-03-02 09:00:21.843698+00', 7, 10, 7, 8, ''),
	(47, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 76.00, 'ILS', '2026-03-02 09:00:21.860698+00', 2, 10, 7, 8, ''),
	(48, 'BID_UNACCEPTED', 'CLIENT', 'OPEN_FOR_BIDS', 76.00, 'ILS', '2026-03-02 09:00:21.87873+00', 2, 10, 7, 8, ''),
	(49, 'BID_REJECTED', 'CLIENT', 'OPEN_FOR_BIDS', 76.00, 'ILS', '2026-03-02 09:00:21.900277+00', 2, 10, 7, 8, ''),
	(50, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 130.00, 'ILS', '2026-03-02 09:00:21.917181+00', 2, 11, NULL, NULL, ''),
	(51, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 77.00, 'ILS', '2026-03-02 09:00:21.931493+00', 7, 11, 7, 9, ''),
	(52, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 77.00, 'ILS', '2026-03-02 09:00:21.947785+00', 2, 11, 7, 9, ''),
	(53, 'CONFIRMED', 'WORKER', 'READY_TO_START', 77.00, 'ILS', '2026-03-02 09:00:21.963176+00', 7, 11, 7, 9, ''),
	(54, 'CANCELLED', 'CLIENT', 'CANCELLED', 77.00, 'ILS', '2026-03-02 09:00:21.975664+00', 2, 11, 7, 9, ''),
	(55, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 140.00, 'ILS', '2026-03-02 09:00:21.990561+00', 2, 12, NULL, NULL, ''),
	(56, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 78.00, 'ILS', '2026-03-02 09:00:22.010765+00', 11, 12, 11, 10, ''),
	(57, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 78.00, 'ILS', '2026-03-02 09:00:22.032925+00', 2, 12, 11, 10, ''),
	(58, 'CONFIRMED', 'WORKER', 'READY_TO_START', 78.00, 'ILS', '2026-03-02 09:00:22.048538+00', 11, 12, 11, 10, ''),
	(59, 'STARTED', 'WORKER', 'IN_PROGRESS', 78.00, 'ILS', '2026-03-02 09:00:22.061396+00', 11, 12, 11, 10, ''),
	(60, 'COMPLETED', 'CLIENT', 'COMPLETED', 78.00, 'ILS', '2026-03-02 09:00:22.073609+00', 2, 12, 11, 10, ''),
	(61, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 150.00, 'ILS', '2026-03-02 09:00:22.095657+00', 2, 13, NULL, NULL, ''),
	(62, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 79.00, 'ILS', '2026-03-02 09:00:22.112224+00', 10, 13, 10, 11, ''),
	(63, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 79.00, 'ILS', '2026-03-02 09:00:22.128402+00', 2, 13, 10, 11, ''),
	(64, 'CONFIRMED', 'WORKER', 'READY_TO_START', 79.00, 'ILS', '2026-03-02 09:00:22.143824+00', 10, 13, 10, 11, ''),
	(66, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 80.00, 'ILS', '2026-03-02 09:00:22.173299+00', 7, 14, 7, 12, ''),
	(68, 'CONFIRMED', 'WORKER', 'READY_TO_START', 80.00, 'ILS', '2026-03-02 09:00:22.204495+00', 7, 14, 7, 12, ''),
	(70, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 81.00, 'ILS', '2026-03-02 09:00:22.233496+00', 7, 15, 7, 13, ''),
	(72, 'CONFIRMED', 'WORKER', 'READY_TO_START', 81.00, 'ILS', '2026-03-02 09:00:22.268168+00', 7, 15, 7, 13, ''),
	(74, 'FINISHED', 'WORKER', 'IN_PROGRESS', 81.00, 'ILS', '2026-03-02 09:00:22.297614+00', 7, 15, 7, 13, ''),
	(76, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 110.00, 'ILS', '2026-03-02 09:00:22.326613+00', 2, 16, NULL, NULL, ''),
	(78, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 82.00, 'ILS', '2026-03-02 09:00:22.358828+00', 2, 16, 7, 14, ''),
	(80, 'DISPUTED', 'WORKER', 'READY_TO_START', 82.00, 'ILS', '2026-03-02 09:00:22.389443+00', 7, 16, 7, 14, ''),
	(82, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 120.00, 'ILS', '2026-03-02 09:00:22.423276+00', 2, 17, NULL, NULL, ''),
	(84, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 83.00, 'ILS', '2026-03-02 09:00:22.454649+00', 2, 17, 7, 15, ''),
	(86, 'DISPUTED', 'WORKER', 'READY_TO_START', 83.00, 'ILS', '2026-03-02 09:00:22.482847+00', 7, 17, 7, 15, ''),
	(88, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 130.00, 'ILS', '2026-03-02 09:00:22.511824+00', 2, 18, NULL, NULL, ''),
	(90, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 84.00, 'ILS', '2026-03-02 09:00:22.54603+00', 2, 18, 7, 16, ''),
	(92, 'DISPUTED', 'WORKER', 'READY_TO_START', 84.00, 'ILS', '2026-03-02 09:00:22.575103+00', 7, 18, 7, 16, ''),
	(94, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 140.00, 'ILS', '2026-03-02 09:00:22.60731+00', 2, 19, NULL, NULL, ''),
	(96, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 85.00, 'ILS', '2026-03-02 09:00:22.642049+00', 2, 19, 7, 17, ''),
	(98, 'DISPUTED', 'WORKER', 'READY_TO_START', 85.00, 'ILS', '2026-03-02 09:00:22.670984+00', 7, 19, 7, 17, ''),
	(100, 'MESSAGE_SENT', 'WORKER', 'IN_PROGRESS', 81.00, 'ILS', '2026-03-02 09:00:22.699197+00', 7, 15, 7, 13, ''),
	(102, 'MESSAGE_SENT', 'WORKER', 'IN_PROGRESS', 81.00, 'ILS', '2026-03-02 09:00:22.714129+00', 7, 15, 7, 13, ''),
	(104, 'MESSAGE_SENT', 'CLIENT', 'IN_PROGRESS', 74.00, 'ILS', '2026-03-02 09:00:22.728319+00', 2, 8, 7, 5, ''),
	(107, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 86.00, 'ILS', '2026-03-02 09:00:22.762938+00', 7, 20, 7, 18, ''),
	(109, 'CONFIRMED', 'WORKER', 'READY_TO_START', 86.00, 'ILS', '2026-03-02 09:00:22.796046+00', 7, 20, 7, 18, ''),
	(111, 'COMPLETED', 'CLIENT', 'COMPLETED', 86.00, 'ILS', '2026-03-02 09:00:22.821679+00', 2, 20, 7, 18, ''),
	(112, 'REVIEW_PUBLISHED', 'CLIENT', 'COMPLETED', 86.00, 'ILS', '2026-03-02 09:00:22.846779+00', 2, 20, 7, 18, ''),
	(113, 'REVIEW_PUBLISHED', 'WORKER', 'COMPLETED', 86.00, 'ILS', '2026-03-02 09:00:22.851171+00', 7, 20, 7, 18, ''),
	(115, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 87.00, 'ILS', '2026-03-02 09:00:22.878158+00', 7, 21, 7, 19, ''),
	(117, 'CONFIRMED', 'WORKER', 'READY_TO_START', 87.00, 'ILS', '2026-03-02 09:00:22.912617+00', 7, 21, 7, 19, ''),
	(119, 'COMPLETED', 'CLIENT', 'COMPLETED', 87.00, 'ILS', '2026-03-02 09:00:22.939571+00', 2, 21, 7, 19, ''),
	(120, 'REVIEW_PUBLISHED', 'CLIENT', 'COMPLETED', 87.00, 'ILS', '2026-03-02 09:00:22.964115+00', 2, 21, 7, 19, ''),
	(121, 'REVIEW_PUBLISHED', 'WORKER', 'COMPLETED', 87.00, 'ILS', '2026-03-02 09:00:22.968329+00', 7, 21, 7, 19, ''),
	(123, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 88.00, 'ILS', '2026-03-02 09:00:22.992541+00', 7, 22, 7, 20, ''),
	(125, 'CONFIRMED', 'WORKER', 'READY_TO_START', 88.00, 'ILS', '2026-03-02 09:00:23.028269+00', 7, 22, 7, 20, ''),
	(127, 'COMPLETED', 'CLIENT', 'COMPLETED', 88.00, 'ILS', '2026-03-02 09:00:23.056052+00', 2, 22, 7, 20, ''),
	(128, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 110.00, 'ILS', '2026-03-02 09:00:23.079646+00', 6, 23, NULL, NULL, ''),
	(130, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 130.00, 'ILS', '2026-03-02 09:00:23.135027+00', 2, 25, NULL, NULL, ''),
	(132, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 150.00, 'ILS', '2026-03-02 09:00:23.166316+00', 2, 27, NULL, NULL, ''),
	(134, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 12.00, 'KWD', '2026-03-02 09:00:23.198296+00', 2, 29, NULL, NULL, ''),
	(136, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 120.00, 'ILS', '2026-03-02 09:00:23.23552+00', 2, 31, NULL, NULL, ''),
	(138, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:23.287964+00', 7, 32, 7, 21, ''),
	(140, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:23.345439+00', 8, 33, 8, 22, ''),
	(142, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:23.392989+00', 7, 33, 7, 23, ''),
	(144, 'EDITED', 'CLIENT', 'OPEN_FOR_BIDS', 300.00, 'ILS', '2026-03-02 09:00:23.425568+00', 2, 33, NULL, NULL, ''),
	(145, 'EDITED', 'STAFF', 'OPEN_FOR_BIDS', 300.00, 'ILS', '2026-03-02 09:00:23.4868+00', 1, 33, NULL, NULL, ''),
	(147, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 160.00, 'ILS', '2026-03-02 09:00:23.523912+00', 2, 35, NULL, NULL, ''),
	(149, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:23.56217+00', 7, 35, 7, 25, ''),
	(151, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 100.00, 'ILS', '2026-03-02 09:00:23.600798+00', 2, 36, NULL, NULL, ''),
	(153, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:23.634238+00', 7, 36, 7, 27, ''),
	(155, 'CONFIRMED', 'WORKER', 'READY_TO_START', 90.00, 'ILS', '2026-03-02 09:00:23.666123+00', 7, 36, 7, 27, ''),
	(156, 'BID_REJECTED', 'WORKER', 'READY_TO_START', 95.00, 'ILS', '2026-03-02 09:00:23.666123+00', 7, 36, 8, 26, ''),
	(158, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 95.00, 'ILS', '2026-03-02 09:00:23.698486+00', 8, 37, 8, 28, ''),
	(160, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 90.00, 'ILS', '2026-03-02 09:00:23.730652+00', 2, 37, 7, 29, ''),
	(163, 'STARTED', 'WORKER', 'IN_PROGRESS', 90.00, 'ILS', '2026-03-02 09:00:23.760678+00', 7, 37, 7, 29, ''),
	(165, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 95.00, 'ILS', '2026-03-02 09:00:23.792271+00', 8, 38, 8, 30, ''),
	(167, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 90.00, 'ILS', '2026-03-02 09:00:23.828687+00', 2, 38, 7, 31, ''),
	(170, 'STARTED', 'WORKER', 'IN_PROGRESS', 90.00, 'ILS', '2026-03-02 09:00:23.863205+00', 7, 38, 7, 31, ''),
	(172, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 130.00, 'ILS', '2026-03-02 09:00:23.896288+00', 2, 39, NULL, NULL, ''),
	(174, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:23.92972+00', 7, 39, 7, 33, ''),
	(176, 'CONFIRMED', 'WORKER', 'READY_TO_START', 90.00, 'ILS', '2026-03-02 09:00:23.965449+00', 7, 39, 7, 33, ''),
	(177, 'BID_REJECTED', 'WORKER', 'READY_TO_START', 95.00, 'ILS', '2026-03-02 09:00:23.965449+00', 7, 39, 8, 32, ''),
	(179, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 140.00, 'ILS', '2026-03-02 09:00:24.001803+00', 2, 40, NULL, NULL, ''),
	(181, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:24.043592+00', 7, 40, 7, 35, ''),
	(183, 'DECLINED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:24.084953+00', 7, 40, 7, 35, ''),
	(65, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 160.00, 'ILS', '2026-03-02 09:00:22.159247+00', 4, 14, NULL, NULL, ''),
	(67, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 80.00, 'ILS', '2026-03-02 09:00:22.188939+00', 4, 14, 7, 12, ''),
	(69, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 100.00, 'ILS', '2026-03-02 09:00:22.21934+00', 2, 15, NULL, NULL, ''),
	(71, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 81.00, 'ILS', '2026-03-02 09:00:22.252061+00', 2, 15, 7, 13, ''),
	(73, 'STARTED', 'WORKER', 'IN_PROGRESS', 81.00, 'ILS', '2026-03-02 09:00:22.282133+00', 7, 15, 7, 13, ''),
	(75, 'DISPUTED', 'CLIENT', 'IN_PROGRESS', 81.00, 'ILS', '2026-03-02 09:00:22.311724+00', 2, 15, 7, 13, ''),
	(77, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 82.00, 'ILS', '2026-03-02 09:00:22.341604+00', 7, 16, 7, 14, ''),
	(79, 'CONFIRMED', 'WORKER', 'READY_TO_START', 82.00, 'ILS', '2026-03-02 09:00:22.375328+00', 7, 16, 7, 14, ''),
	(81, 'COMPLETED', 'STAFF', 'COMPLETED', 82.00, 'ILS', '2026-03-02 09:00:22.405728+00', 1, 16, 7, 14, ''),
	(83, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 83.00, 'ILS', '2026-03-02 09:00:22.438914+00', 7, 17, 7, 15, ''),
	(85, 'CONFIRMED', 'WORKER', 'READY_TO_START', 83.00, 'ILS', '2026-03-02 09:00:22.46993+00', 7, 17, 7, 15, ''),
	(87, 'CANCELLED', 'STAFF', 'CANCELLED', 83.00, 'ILS', '2026-03-02 09:00:22.497623+00', 1, 17, 7, 15, ''),
	(89, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 84.00, 'ILS', '2026-03-02 09:00:22.52956+00', 7, 18, 7, 16, ''),
	(91, 'CONFIRMED', 'WORKER', 'READY_TO_START', 84.00, 'ILS', '2026-03-02 09:00:22.561746+00', 7, 18, 7, 16, ''),
	(93, 'REOPENED', 'STAFF', 'OPEN_FOR_BIDS', 84.00, 'ILS', '2026-03-02 09:00:22.591022+00', 1, 18, 7, 16, ''),
	(95, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 85.00, 'ILS', '2026-03-02 09:00:22.62412+00', 7, 19, 7, 17, ''),
	(97, 'CONFIRMED', 'WORKER', 'READY_TO_START', 85.00, 'ILS', '2026-03-02 09:00:22.657501+00', 7, 19, 7, 17, ''),
	(99, 'RESUMED', 'STAFF', 'READY_TO_START', 85.00, 'ILS', '2026-03-02 09:00:22.686574+00', 1, 19, 7, 17, ''),
	(101, 'MESSAGE_SENT', 'CLIENT', 'IN_PROGRESS', 81.00, 'ILS', '2026-03-02 09:00:22.70701+00', 2, 15, 7, 13, ''),
	(103, 'MESSAGE_SENT', 'WORKER', 'IN_PROGRESS', 74.00, 'ILS', '2026-03-02 09:00:22.721279+00', 7, 8, 7, 5, ''),
	(105, 'MESSAGE_SENT', 'WORKER', 'IN_PROGRESS', 74.00, 'ILS', '2026-03-02 09:00:22.735221+00', 7, 8, 7, 5, ''),
	(106, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 150.00, 'ILS', '2026-03-02 09:00:22.746403+00', 2, 20, NULL, NULL, ''),
	(108, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 86.00, 'ILS', '2026-03-02 09:00:22.780388+00', 2, 20, 7, 18, ''),
	(110, 'STARTED', 'WORKER', 'IN_PROGRESS', 86.00, 'ILS', '2026-03-02 09:00:22.809367+00', 7, 20, 7, 18, ''),
	(114, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 160.00, 'ILS', '2026-03-02 09:00:22.861776+00', 2, 21, NULL, NULL, ''),
	(116, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 87.00, 'ILS', '2026-03-02 09:00:22.895454+00', 2, 21, 7, 19, ''),
	(118, 'STARTED', 'WORKER', 'IN_PROGRESS', 87.00, 'ILS', '2026-03-02 09:00:22.926993+00', 7, 21, 7, 19, ''),
	(122, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 100.00, 'ILS', '2026-03-02 09:00:22.978304+00', 2, 22, NULL, NULL, ''),
	(124, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 88.00, 'ILS', '2026-03-02 09:00:23.011649+00', 2, 22, 7, 20, ''),
	(126, 'STARTED', 'WORKER', 'IN_PROGRESS', 88.00, 'ILS', '2026-03-02 09:00:23.042745+00', 7, 22, 7, 20, ''),
	(129, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 120.00, 'ILS', '2026-03-02 09:00:23.115779+00', 2, 24, NULL, NULL, ''),
	(131, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 140.00, 'ILS', '2026-03-02 09:00:23.151521+00', 2, 26, NULL, NULL, ''),
	(133, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 160.00, 'ILS', '2026-03-02 09:00:23.182955+00', 2, 28, NULL, NULL, ''),
	(135, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 5000.00, 'JPY', '2026-03-02 09:00:23.213625+00', 2, 30, NULL, NULL, ''),
	(137, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 130.00, 'ILS', '2026-03-02 09:00:23.262955+00', 2, 32, NULL, NULL, ''),
	(139, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 140.00, 'ILS', '2026-03-02 09:00:23.321836+00', 2, 33, NULL, NULL, ''),
	(141, 'BID_UPDATED', 'WORKER', 'OPEN_FOR_BIDS', 85.00, 'ILS', '2026-03-02 09:00:23.371231+00', 8, 33, 8, 22, ''),
	(143, 'BID_WITHDRAWN', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:23.408714+00', 7, 33, 7, 23, ''),
	(146, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 150.00, 'ILS', '2026-03-02 09:00:23.505505+00', 2, 34, NULL, NULL, ''),
	(148, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 95.00, 'ILS', '2026-03-02 09:00:23.544205+00', 8, 35, 8, 24, ''),
	(150, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 90.00, 'ILS', '2026-03-02 09:00:23.580736+00', 2, 35, 7, 25, ''),
	(152, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 95.00, 'ILS', '2026-03-02 09:00:23.618116+00', 8, 36, 8, 26, ''),
	(154, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 90.00, 'ILS', '2026-03-02 09:00:23.650187+00', 2, 36, 7, 27, ''),
	(157, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 110.00, 'ILS', '2026-03-02 09:00:23.682176+00', 2, 37, NULL, NULL, ''),
	(159, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:23.714671+00', 7, 37, 7, 29, ''),
	(161, 'CONFIRMED', 'WORKER', 'READY_TO_START', 90.00, 'ILS', '2026-03-02 09:00:23.746477+00', 7, 37, 7, 29, ''),
	(162, 'BID_REJECTED', 'WORKER', 'READY_TO_START', 95.00, 'ILS', '2026-03-02 09:00:23.746477+00', 7, 37, 8, 28, ''),
	(164, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 120.00, 'ILS', '2026-03-02 09:00:23.776717+00', 2, 38, NULL, NULL, ''),
	(166, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:23.811508+00', 7, 38, 7, 31, ''),
	(168, 'CONFIRMED', 'WORKER', 'READY_TO_START', 90.00, 'ILS', '2026-03-02 09:00:23.848808+00', 7, 38, 7, 31, ''),
	(169, 'BID_REJECTED', 'WORKER', 'READY_TO_START', 95.00, 'ILS', '2026-03-02 09:00:23.848808+00', 7, 38, 8, 30, ''),
	(171, 'COMPLETED', 'CLIENT', 'COMPLETED', 90.00, 'ILS', '2026-03-02 09:00:23.876742+00', 2, 38, 7, 31, ''),
	(173, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 95.00, 'ILS', '2026-03-02 09:00:23.912423+00', 8, 39, 8, 32, ''),
	(175, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 90.00, 'ILS', '2026-03-02 09:00:23.947179+00', 2, 39, 7, 33, ''),
	(178, 'CANCELLED', 'CLIENT', 'CANCELLED', 90.00, 'ILS', '2026-03-02 09:00:23.981475+00', 2, 39, 7, 33, ''),
	(180, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 95.00, 'ILS', '2026-03-02 09:00:24.021871+00', 8, 40, 8, 34, ''),
	(182, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 90.00, 'ILS', '2026-03-02 09:00:24.062511+00', 2, 40, 7, 35, ''),
	(184, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 150.00, 'ILS', '2026-03-02 09:00:24.115708+00', 2, 41, NULL, NULL, ''),
	(186, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:24.146466+00', 7, 41, 7, 37, ''),
	(188, 'CONFIRMED', 'WORKER', 'READY_TO_START', 90.00, 'ILS', '2026-03-02 09:00:24.177828+00', 7, 41, 7, 37, ''),
	(189, 'BID_REJECTED', 'WORKER', 'READY_TO_START', 95.00, 'ILS', '2026-03-02 09:00:24.177828+00', 7, 41, 8, 36, ''),
	(191, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 160.00, 'ILS', '2026-03-02 09:00:24.210845+00', 2, 42, NULL, NULL, ''),
	(193, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 100.00, 'ILS', '2026-03-02 09:00:24.244785+00', 2, 43, NULL, NULL, ''),
	(185, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 95.00, 'ILS', '2026-03-02 09:00:24.130923+00', 8, 41, 8, 36, ''),
	(187, 'BID_ACCEPTED', 'CLIENT', 'BID_SELECTED_AWAITING_HANDSHAKE', 90.00, 'ILS', '2026-03-02 09:00:24.162256+00', 2, 41, 7, 37, ''),
	(190, 'WORKER_LEFT', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:24.191327+00', 7, 41, 7, 37, ''),
	(192, 'CANCELLED', 'STAFF', 'CANCELLED', NULL, '', '2026-03-02 09:00:24.229219+00', 1, 42, NULL, NULL, ''),
	(194, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:24.265134+00', 8, 43, 8, 38, ''),
	(196, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 110.00, 'ILS', '2026-03-02 09:00:24.299409+00', 2, 44, NULL, NULL, ''),
	(198, 'EXPIRED', 'SYSTEM', 'EXPIRED', NULL, '', '2026-03-02 09:00:28.486666+00', NULL, 44, NULL, NULL, ''),
	(199, 'BID_REJECTED', 'SYSTEM', 'EXPIRED', 90.00, 'ILS', '2026-03-02 09:00:28.486666+00', NULL, 44, 8, 39, ''),
	(200, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 120.00, 'ILS', '2026-03-02 09:00:28.596273+00', 3, 45, NULL, NULL, ''),
	(202, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 130.00, 'ILS', '2026-03-02 09:00:28.630232+00', 4, 46, NULL, NULL, ''),
	(204, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:28.664662+00', 10, 33, 10, 42, ''),
	(206, 'CANCELLED', 'SYSTEM', 'CANCELLED', NULL, '', '2026-03-02 09:00:28.701732+00', NULL, 45, NULL, NULL, ''),
	(207, 'BID_REJECTED', 'SYSTEM', 'CANCELLED', 90.00, 'ILS', '2026-03-02 09:00:28.701732+00', NULL, 45, 7, 40, ''),
	(210, 'CANCELLED', 'SYSTEM', 'CANCELLED', 80.00, 'ILS', '2026-03-02 09:00:28.774003+00', NULL, 14, 7, 12, ''),
	(211, 'CANCELLED', 'SYSTEM', 'CANCELLED', NULL, '', '2026-03-02 09:00:28.774003+00', NULL, 46, NULL, NULL, ''),
	(212, 'BID_REJECTED', 'SYSTEM', 'CANCELLED', 90.00, 'ILS', '2026-03-02 09:00:28.774003+00', NULL, 46, 7, 41, ''),
	(213, 'ERASED', 'SYSTEM', 'CANCELLED', 160.00, 'ILS', '2026-03-02 09:00:28.782708+00', NULL, 14, NULL, NULL, ''),
	(214, 'ERASED', 'SYSTEM', 'CANCELLED', 130.00, 'ILS', '2026-03-02 09:00:28.782708+00', NULL, 46, NULL, NULL, ''),
	(195, 'DELETED', 'CLIENT', 'OPEN_FOR_BIDS', 100.00, 'ILS', '2026-03-02 09:00:24.279674+00', 2, 43, NULL, NULL, ''),
	(197, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:24.318067+00', 8, 44, 8, 39, ''),
	(201, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:28.611871+00', 7, 45, 7, 40, ''),
	(203, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:28.64617+00', 7, 46, 7, 41, ''),
	(205, 'BID_PLACED', 'WORKER', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:28.681926+00', 11, 33, 11, 43, ''),
	(208, 'WORKER_LEFT', 'SYSTEM', 'OPEN_FOR_BIDS', 79.00, 'ILS', '2026-03-02 09:00:28.722465+00', NULL, 13, 10, 11, ''),
	(209, 'BID_WITHDRAWN', 'SYSTEM', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:28.729905+00', NULL, 33, 10, 42, ''),
	(215, 'BID_WITHDRAWN', 'SYSTEM', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:28.813163+00', NULL, 33, 11, 43, ''),
	(216, 'ERASED', 'SYSTEM', 'OPEN_FOR_BIDS', 90.00, 'ILS', '2026-03-02 09:00:28.819917+00', NULL, 33, 11, 43, ''),
	(217, 'ERASED', 'SYSTEM', 'COMPLETED', 78.00, 'ILS', '2026-03-02 09:00:28.819917+00', NULL, 12, 11, 10, ''),
	(218, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 140.00, 'ILS', '2026-03-02 09:00:30.361129+00', 2, 47, NULL, NULL, ''),
	(219, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 150.00, 'ILS', '2026-03-02 09:00:35.967541+00', 2, 48, NULL, NULL, ''),
	(220, 'POSTED', 'CLIENT', 'OPEN_FOR_BIDS', 160.00, 'ILS', '2026-03-02 09:00:36.039797+00', 2, 49, NULL, NULL, '');

INSERT INTO public.job_skills VALUES
	(1, 1, 8),
	(2, 1, 3),
	(3, 2, 7),
	(4, 3, 3),
	(5, 4, 3),
	(6, 5, 3),
	(7, 6, 3),
	(8, 7, 3),
	(9, 8, 3),
	(10, 9, 3),
	(11, 10, 3),
	(12, 11, 3),
	(13, 12, 3),
	(14, 13, 3),
	(15, 14, 3),
	(16, 15, 3),
	(17, 16, 3),
	(18, 17, 3),
	(19, 18, 3),
	(20, 19, 3),
	(21, 20, 3),
	(22, 21, 3),
	(23, 22, 3),
	(24, 23, 3),
	(25, 24, 5),
	(26, 25, 4),
	(27, 26, 1),
	(28, 27, 1),
	(29, 28, 6),
	(30, 29, 3),
	(31, 30, 3),
	(32, 31, 3),
	(33, 32, 3),
	(34, 33, 3),
	(35, 34, 3),
	(36, 35, 3),
	(37, 36, 3),
	(38, 37, 3),
	(39, 38, 3),
	(40, 39, 3),
	(41, 40, 3),
	(42, 41, 3),
	(43, 42, 3),
	(45, 44, 3),
	(46, 45, 3),
	(47, 46, 3),
	(48, 47, 3),
	(49, 48, 3),
	(50, 49, 3);

INSERT INTO public.jobs VALUES
	(1, 'Imported: paint a wall', '', 'OPEN_FOR_BIDS', 'NORMAL', 120.50, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, 'a1', '2026-03-02 09:00:16.17+00', '2026-03-02 09:00:16.17+00', 2, 2, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(2, 'Imported: работа в саду', '', 'OPEN_FOR_BIDS', 'NORMAL', 99.00, 'EUR', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, 'a2', '2026-03-02 09:00:16.17+00', '2026-03-02 09:00:16.17+00', 2, 3, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(3, 'Stalled', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'READY_TO_START', 'NORMAL', 120.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 70.00, true, NULL, 1, '', '2026-03-02 09:00:16.304+00', '2026-03-02 09:00:17.610139+00', 2, 4, 7, NULL, NULL, '', '', NULL, '', NULL, NULL, '2026-03-02 09:00:17.610139+00'),
	(4, 'Reminded', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'IN_PROGRESS', 'NORMAL', 130.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 71.00, true, NULL, 1, '', '2026-03-02 09:00:17.766+00', '2026-03-02 09:00:18.4174+00', 2, 5, 7, NULL, NULL, '', '', NULL, '', NULL, '2026-03-02 09:00:18.4174+00', NULL),
	(5, 'Completed by the clock', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'COMPLETED', 'NORMAL', 140.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 72.00, true, NULL, 1, '', '2026-03-02 09:00:18.614+00', '2026-03-02 09:00:19.837829+00', 2, 6, 7, '2026-03-02 09:00:19.837829+00', NULL, '', '', NULL, '', '2026-03-02 09:00:19.471619+00', NULL, NULL),
	(6, 'Timed out', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 150.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, '2026-03-03 09:00:20.014256+00', 0, '', '2026-03-02 09:00:19.536+00', '2026-03-02 09:00:20.014256+00', 2, 7, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(7, 'Put', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 160.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, 'order-1', '2026-03-02 09:00:21.534+00', '2026-03-02 09:00:21.714799+00', 2, 8, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(8, 'Finished', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'IN_PROGRESS', 'NORMAL', 100.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 74.00, true, NULL, 1, '', '2026-03-02 09:00:21.555+00', '2026-03-02 09:00:21.629238+00', 2, 9, 7, NULL, '2026-03-05 09:00:21.629238+00', '', '', NULL, '', '2026-03-02 09:00:21.629238+00', NULL, NULL),
	(9, 'Hired twice', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'COMPLETED', 'NORMAL', 110.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 76.00, true, '2026-03-03 09:00:21.715044+00', 1, '', '2026-03-02 09:00:21.642+00', '2026-03-02 09:00:21.806226+00', 2, 10, 8, '2026-03-02 09:00:21.806226+00', NULL, '', '', NULL, '', '2026-03-02 09:00:21.793797+00', NULL, NULL),
	(10, 'Unaccepted', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 120.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, '2026-03-03 09:00:21.876329+00', 0, '', '2026-03-02 09:00:21.823+00', '2026-03-02 09:00:22.080052+00', 2, 11, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(11, 'Called off', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'CANCELLED', 'NORMAL', 130.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 77.00, true, NULL, 0, '', '2026-03-02 09:00:21.913+00', '2026-03-02 09:00:21.97407+00', 2, 12, 7, NULL, NULL, 'Sample: sold', '', NULL, '', NULL, NULL, NULL),
	(12, 'Hired a deleted worker', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'COMPLETED', 'NORMAL', 140.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 78.00, true, NULL, 1, '', '2026-03-02 09:00:21.987+00', '2026-03-02 09:00:22.072095+00', 2, 13, 11, '2026-03-02 09:00:22.072095+00', NULL, '', '', NULL, '', NULL, NULL, NULL),
	(15, 'Disputed', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'IN_PROGRESS', 'NORMAL', 100.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 81.00, true, NULL, 1, '', '2026-03-02 09:00:22.216+00', '2026-03-02 09:00:22.310052+00', 2, 16, 7, NULL, NULL, '', 'Sample: the tap still drips', '2026-03-02 09:00:22.310052+00', 'CLIENT', '2026-03-02 09:00:22.295369+00', NULL, NULL),
	(16, 'Verdict: complete', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'COMPLETED', 'NORMAL', 110.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 82.00, true, NULL, 1, '', '2026-03-02 09:00:22.323+00', '2026-03-02 09:00:22.404359+00', 2, 17, 7, '2026-03-02 09:00:22.404359+00', NULL, '', 'Sample: the tap still drips', '2026-03-02 09:00:22.387531+00', 'WORKER', NULL, NULL, NULL),
	(17, 'Verdict: cancel', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'CANCELLED', 'NORMAL', 120.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 83.00, true, NULL, 0, '', '2026-03-02 09:00:22.419+00', '2026-03-02 09:00:22.49632+00', 2, 18, 7, NULL, NULL, 'Sample', 'Sample: the tap still drips', '2026-03-02 09:00:22.481039+00', 'WORKER', NULL, NULL, NULL),
	(18, 'Verdict: reopen', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 130.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, true, '2026-03-03 09:00:22.589246+00', 0, '', '2026-03-02 09:00:22.508+00', '2026-03-02 09:00:22.589246+00', 2, 19, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(19, 'Verdict: resume', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'READY_TO_START', 'NORMAL', 140.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 85.00, true, NULL, 1, '', '2026-03-02 09:00:22.603+00', '2026-03-02 09:00:22.684589+00', 2, 20, 7, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(20, 'Reviewed', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'COMPLETED', 'NORMAL', 150.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 86.00, true, NULL, 1, '', '2026-03-02 09:00:22.742+00', '2026-03-02 09:00:22.820151+00', 2, 21, 7, '2026-03-02 09:00:22.820151+00', NULL, '', '', NULL, '', NULL, NULL, NULL),
	(21, 'Reviewed, hidden', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'COMPLETED', 'NORMAL', 160.00, 'ILS', NULL, true, 32.101167, 34.773957, NULL, '', NULL, 87.00, true, NULL, 1, '', '2026-03-02 09:00:22.857+00', '2026-03-02 09:00:22.937927+00', 2, 22, 7, '2026-03-02 09:00:22.937927+00', NULL, '', '', NULL, '', NULL, NULL, NULL),
	(22, 'Half reviewed', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'COMPLETED', 'NORMAL', 100.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 88.00, true, NULL, 1, '', '2026-03-02 09:00:22.974+00', '2026-03-02 09:00:23.054227+00', 2, 23, 7, '2026-03-02 09:00:23.054227+00', NULL, '', '', NULL, '', NULL, NULL, NULL),
	(23, 'Blocked, hidden', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 110.00, 'ILS', NULL, true, 32.103274, 34.766168, NULL, '', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:23.076+00', '2026-03-02 09:00:23.258469+00', 6, 24, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(24, 'Wanted: ΚΗΠΟΥΡΟΣ', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 120.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:23.111+00', '2026-03-02 09:00:23.294007+00', 2, 25, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(25, 'Wanted: Straße', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 130.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:23.13+00', '2026-03-02 09:00:23.312489+00', 2, 26, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(26, 'Wanted: İnşaat', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 140.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:23.147+00', '2026-03-02 09:00:23.329931+00', 2, 27, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(27, 'Wanted: inşaat', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 150.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:23.162+00', '2026-03-02 09:00:23.344967+00', 2, 28, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(28, 'Wanted: ניקיון', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 160.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:23.178+00', '2026-03-02 09:00:23.361226+00', 2, 29, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(29, 'Dinars', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'SUPER_URGENT', 12.00, 'KWD', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:23.194+00', '2026-03-02 09:00:23.376956+00', 2, 30, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(30, 'Yen', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 5000.00, 'JPY', '2026-06-01 08:00:00+00', false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:23.209+00', '2026-03-02 09:00:23.392255+00', 2, 31, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(31, 'At a place', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'URGENT', 120.00, 'ILS', NULL, false, NULL, NULL, '{"city": "Tel Aviv", "name": "Olive Oven", "placeId": "olive"}', 'req_4023efa0c148ad0451edeed4', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:23.226+00', '2026-03-02 09:00:23.408537+00', 2, 32, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(32, 'Hidden', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 130.00, 'ILS', NULL, true, 32.113354, 34.762007, '{"city": "Tel Aviv", "name": "Quince Bakery", "placeId": "q"}', 'req_253c8e28d24a02ad832150f3', NULL, NULL, false, NULL, 1, '', '2026-03-02 09:00:23.254+00', '2026-03-02 09:00:23.464104+00', 2, 33, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(34, 'Posted with a key', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 150.00, 'ILS', '2026-06-01 06:00:00+00', false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:23.501+00', '2026-03-02 09:00:23.681438+00', 2, 35, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(37, 'In progress', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'IN_PROGRESS', 'NORMAL', 110.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 90.00, true, NULL, 1, '', '2026-03-02 09:00:23.678+00', '2026-03-02 09:00:23.7587+00', 2, 38, 7, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(38, 'Completed', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'COMPLETED', 'NORMAL', 120.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 90.00, true, NULL, 1, '', '2026-03-02 09:00:23.773+00', '2026-03-02 09:00:23.875097+00', 2, 39, 7, '2026-03-02 09:00:23.875097+00', NULL, '', '', NULL, '', NULL, NULL, NULL),
	(41, 'Left', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 150.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, true, '2026-03-03 09:00:24.189605+00', 0, '', '2026-03-02 09:00:24.11+00', '2026-03-02 09:00:24.189605+00', 2, 42, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(42, 'Cancelled by staff', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'CANCELLED', 'NORMAL', 160.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:24.207+00', '2026-03-02 09:00:24.227104+00', 2, 43, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(13, 'Hired a suspended worker', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 150.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, true, '2026-03-03 09:00:28.720261+00', 0, '', '2026-03-02 09:00:22.09+00', '2026-03-02 09:00:28.720261+00', 2, 14, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(33, 'Edited by staff', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 300.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 1, '', '2026-03-02 09:00:23.314+00', '2026-03-02 09:00:28.992799+00', 2, 34, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(47, 'Refused by the receiver', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 140.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:30.357+00', '2026-03-02 09:00:30.539299+00', 2, 48, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(48, 'Unannounced', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 150.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:35.963+00', '2026-03-02 09:00:36.145381+00', 2, 49, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(35, 'Awaiting', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'BID_SELECTED_AWAITING_HANDSHAKE', 'NORMAL', 160.00, 'ILS', NULL, false, NULL, NULL, NULL, '', '2026-03-03 09:00:23.575811+00', NULL, false, NULL, 2, '', '2026-03-02 09:00:23.519+00', '2026-03-02 09:00:23.575811+00', 2, 36, 7, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(36, 'Ready', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'READY_TO_START', 'NORMAL', 100.00, 'ILS', NULL, true, 32.117418, 34.764281, NULL, '', NULL, 90.00, true, NULL, 1, '', '2026-03-02 09:00:23.596+00', '2026-03-02 09:00:23.66294+00', 2, 37, 7, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(39, 'Cancelled', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'CANCELLED', 'NORMAL', 130.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 90.00, true, NULL, 0, '', '2026-03-02 09:00:23.89+00', '2026-03-02 09:00:23.979488+00', 2, 40, 7, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(40, 'Declined', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 140.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, '2026-03-03 09:00:24.077506+00', 1, '', '2026-03-02 09:00:23.997+00', '2026-03-02 09:00:24.077506+00', 2, 41, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(44, 'Expired', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'EXPIRED', 'NORMAL', 110.00, 'ILS', '2026-03-02 09:00:28.476+00', false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:24.295+00', '2026-03-02 09:00:28.483684+00', 2, 45, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(45, 'Of a suspended-client', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'CANCELLED', 'NORMAL', 120.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:28.592+00', '2026-03-02 09:00:28.699409+00', 3, 46, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(14, 'Hired by a deleted client', '', 'CANCELLED', 'NORMAL', 160.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, 80.00, true, NULL, 0, '', '2026-03-02 09:00:22.156+00', '2026-03-02 09:00:28.771671+00', 4, 15, 7, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(46, 'Of a deleted-client', '', 'CANCELLED', 'NORMAL', 130.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:28.626+00', '2026-03-02 09:00:28.771671+00', 4, 47, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL),
	(49, 'Unsynced', 'Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', 'OPEN_FOR_BIDS', 'NORMAL', 160.00, 'ILS', NULL, false, NULL, NULL, NULL, '', NULL, NULL, false, NULL, 0, '', '2026-03-02 09:00:36.024+00', '2026-03-02 09:00:36.225362+00', 2, 50, NULL, NULL, NULL, '', '', NULL, '', NULL, NULL, NULL);

INSERT INTO public.known_addresses VALUES
	('4d4d15ed1796215f916dfac61ecb6bff308b342aa4e5d129da272cd55e971e52', '2026-03-02 09:00:09.062922+00', 1),
	('68927d1b19cb44c90f3908f8c958ce601a24a1ffe5a0540f4e21d47d695ed6aa', '2026-03-02 09:00:09.489551+00', 2),
	('44d5a71c358f090f4567ba4747aa5ea223eff0319cef6a447a69e93f025d87b3', '2026-03-02 09:00:09.862336+00', 3),
	('f5fc7127f1cb1183ae8d519efa4874bd0a0813977b03a8a0a2ca3ee203a86ad9', '2026-03-02 09:00:10.593403+00', 5),
	('5d6dd62790c3b25975a2ac07030c231a70b69dc842f587510f1eb67a35c9a17e', '2026-03-02 09:00:10.958866+00', 6),
	('c98f1fa981fb1a48889bde01de974be79ccdd7fd7c882d8544374518d8e7ba69', '2026-03-02 09:00:11.697972+00', 8),
	('88099380978e225a8bad257b945abc00f2a6e3e59a6593541da2a861b055e496', '2026-03-02 09:00:12.06463+00', 9),
	('b9d1a8c412946d52202530559f14b37a5d1f38ba81261746010f3a290aa149e7', '2026-03-02 09:00:12.431958+00', 10),
	('551c40e78f0e10a50c70528aff2c5fed0a5d8cd3cf81a45cc751739eb92c51a7', '2026-03-02 09:00:13.16365+00', 12),
	('b94eca4d60f37d40e63c6e3614c5a40300b277fe05ca912e7eba5a76c0f504f5', '2026-03-02 09:00:36.273176+00', 7);

INSERT INTO public.link_interests VALUES
	(1, 1, 'req_4023efa0c148ad0451edeed4', 1),
	(2, 1, 'req_253c8e28d24a02ad832150f3', 2),
	(3, 1, 'req_052456fa8ed88025b86aeadc', 3),
	(4, 1, 'req_052456fa8ed88025b86aeadc', 4),
	(5, 1, 'req_4139a281be1d4f5a012967a3', 5),
	(6, 1, 'req_4139a281be1d4f5a012967a3', 6),
	(7, 1, 'req_e2780d1422d21860b2e1d041', 1),
	(8, 1, 'req_04a012c4fc55ddb210c347bc', 7);

INSERT INTO public.link_pins VALUES
	(1, 'wolt', 'pinned', 'https://wolt.com/en/isr/tel-aviv/restaurant/x', '2026-03-02 09:00:28.539652+00', 1),
	(2, 'wolt', 'no-link', '', '2026-03-02 09:00:28.55923+00', 1);

INSERT INTO public.link_requests VALUES
	('req_4023efa0c148ad0451edeed4', '[{"name": "Olive Oven", "placeId": "olive"}]', true, 1, '2026-03-02 09:00:23.227431+00', 2, NULL, false, NULL, false),
	('req_253c8e28d24a02ad832150f3', '[{"name": "Quince Bakery", "placeId": "q"}]', true, 1, '2026-03-02 09:00:23.25524+00', 2, NULL, false, NULL, true),
	('req_052456fa8ed88025b86aeadc', '[{"name": "Unlisted Kiosk", "placeId": "nowhere"}, {"name": "Pinned Diner", "placeId": "pinned"}]', false, 1, '2026-03-02 09:00:28.564053+00', 7, NULL, false, NULL, false),
	('req_4139a281be1d4f5a012967a3', '[{"name": "Olive Oven", "placeId": "no-link"}, {"name": "Quince Bakery", "placeId": "own"}]', false, 1, '2026-03-02 09:00:28.578141+00', 7, NULL, false, NULL, false),
	('req_e2780d1422d21860b2e1d041', '[{"city": "Tel Aviv", "name": "Olive Oven", "address": "3 Sample Street", "placeId": "olive", "latitude": 32.07, "longitude": 34.77, "distanceKm": null}]', false, 0, '2026-03-02 09:00:28.587559+00', 7, NULL, false, NULL, false),
	('req_04a012c4fc55ddb210c347bc', '[{"name": "Saffron Noodles", "placeId": "saffron"}]', false, 1, '2026-03-02 09:00:36.086591+00', 7, NULL, false, NULL, false);

INSERT INTO public.lookup_attempts VALUES
	(1, 1, '2026-03-02 09:00:23.122363+00', 0.228, 'ok', 'Results: 1.', 1),
	(2, 1, '2026-03-02 09:00:23.168373+00', 0.185, 'ok', 'Results: 1.', 2),
	(3, 1, '2026-03-02 09:00:28.450787+00', 0.001, 'ok', 'Results: 0.', 4),
	(4, 1, '2026-03-02 09:00:28.459349+00', 0.001, 'ok', 'Results: 1.', 6);

INSERT INTO public.lookups VALUES
	(1, 'Olive Oven', 'Tel Aviv', '', '3 Sample Street', 32.07, 34.77, '23da2a070d08275b611e0f4447be9f324153692cf5ae45237c05fba7bfe08195', 'wolt', 'olive', true, 'FOUND', 'https://wolt.com/en/isr/tel-aviv/restaurant/olive-oven', 'search', 'The name agrees, the town agrees and no other venue there has the name.', '[{"url": "https://wolt.com/en/isr/tel-aviv/restaurant/olive-oven", "kept": true, "score": 0.75, "title": "Olive Oven | Tel Aviv | Wolt", "reason": "The name agrees, the town agrees and no other venue there has the name."}]', 'catalog', 1, '2026-03-02 09:00:23.352533+00', '2026-03-09 09:00:23.352533+00', 0, NULL, NULL, NULL, NULL, 0, 2, false, 'no_match'),
	(2, 'Quince Bakery', 'Tel Aviv', '', '', NULL, NULL, '29542ffe3f403bb0cf85b1ebd918848bcbef13704c4c6e8c12c0242079dd55c4', 'wolt', 'q', false, 'FOUND', 'https://wolt.com/en/isr/tel-aviv/restaurant/quince-bakery', 'search', 'The name agrees, the town agrees and no other venue there has the name.', '[{"url": "https://wolt.com/en/isr/tel-aviv/restaurant/quince-bakery", "kept": true, "score": 0.75, "title": "Quince Bakery | Tel Aviv | Wolt", "reason": "The name agrees, the town agrees and no other venue there has the name."}]', 'catalog', 1, '2026-03-02 09:00:23.353885+00', '2026-03-09 09:00:23.353885+00', 0, NULL, NULL, NULL, NULL, 0, 2, true, 'no_match'),
	(3, 'Pinned Diner', 'Tel Aviv', '', '', NULL, NULL, '55f2b7652ef28838bc886522a6b5d0dbcc726dd7509eb64362e44997f1b92954', 'wolt', 'pinned', true, 'FOUND', 'https://wolt.com/en/isr/tel-aviv/restaurant/x', 'pin', 'Pinned by staff.', '[]', '', 1, '2026-03-02 09:00:28.564006+00', NULL, 0, NULL, NULL, NULL, NULL, 0, 7, false, 'no_match'),
	(4, 'Unlisted Kiosk', 'Tel Aviv', '', '', NULL, NULL, 'eed3d541456a4ae05a5c199230337c85ad4f07c6f085d56eb6f311a287fe968c', 'wolt', 'nowhere', true, 'NOT_FOUND', '', 'search', 'The search found nothing.', '[]', 'catalog', 1, '2026-03-02 09:00:28.452622+00', '2026-03-03 09:00:28.452622+00', 0, NULL, NULL, NULL, NULL, 0, 7, false, 'no_match'),
	(5, 'Olive Oven', 'Tel Aviv', '', '', NULL, NULL, 'd75b8230bbe4adb079b9819bc3c3373b3e9e419e974e9919358b30b99a757801', 'wolt', 'no-link', false, 'NOT_FOUND', '', 'pin', 'Pinned by staff.', '[]', '', 1, '2026-03-02 09:00:28.578099+00', NULL, 0, NULL, NULL, NULL, NULL, 0, 7, false, 'no_match'),
	(6, 'Quince Bakery', 'Tel Aviv', '', '', NULL, NULL, 'fd25f482737842508194b3221884f2faa2543fbed6c6bb2d2cb79ac0bc7d9dd1', 'wolt', 'own', false, 'FOUND', 'https://wolt.com/en/isr/tel-aviv/restaurant/quince-bakery', 'search', 'The name agrees, the town agrees and no other venue there has the name.', '[{"url": "https://wolt.com/en/isr/tel-aviv/restaurant/quince-bakery", "kept": true, "score": 0.75, "title": "Quince Bakery | Tel Aviv | Wolt", "reason": "The name agrees, the town agrees and no other venue there has the name."}]', 'catalog', 1, '2026-03-02 09:00:28.461004+00', '2026-03-09 09:00:28.461004+00', 0, NULL, NULL, NULL, NULL, 0, 7, false, 'no_match'),
	(7, 'Saffron Noodles', 'Tel Aviv', '', '', NULL, NULL, 'e7b4bf17523d899b98ada8f7c2d1021c051b952324ce27084d6005738de38aec', 'wolt', 'saffron', false, 'PENDING', '', '', '', '[]', '', 0, NULL, NULL, 0, NULL, '2026-03-02 09:00:36.08652+00', NULL, NULL, 0, 7, false, 'no_match');

INSERT INTO public.messages VALUES
	(2, 'Sample words from the client <b>שלום</b>', false, false, '2026-03-02 09:00:22.706+00', 13, 7, 2),
	(4, 'Sample words from the worker <b>שלום</b>', false, false, '2026-03-02 09:00:22.721+00', 5, 2, 7),
	(5, 'Sample words from the client <b>שלום</b>', false, false, '2026-03-02 09:00:22.728+00', 5, 7, 2),
	(6, 'Sample words from the worker <b>שלום</b>', false, false, '2026-03-02 09:00:22.734+00', 5, 2, 7),
	(1, 'Sample words from the worker <b>שלום</b>', false, true, '2026-03-02 09:00:22.698+00', 13, 2, 7),
	(3, 'Sample words from the worker <b>שלום</b>', false, true, '2026-03-02 09:00:22.713+00', 13, 2, 7);

INSERT INTO public.notifications VALUES
	(1, 'BID_PLACED', 3, false, '2026-03-02 09:00:16.341+00', 2, 1, 'Stalled', 2),
	(2, 'BID_ACCEPTED', 3, false, '2026-03-02 09:00:16.361+00', 7, 1, 'Stalled', 2),
	(3, 'JOB_CONFIRMED', 3, false, '2026-03-02 09:00:16.378+00', 2, 1, 'Stalled', 2),
	(4, 'JOB_REMINDER', 3, false, '2026-03-02 09:00:17.001+00', 2, 1, 'Stalled', 2),
	(5, 'JOB_REMINDER', 3, false, '2026-03-02 09:00:17.001+00', 7, 1, 'Stalled', 2),
	(6, 'JOB_STALLED', 3, false, '2026-03-02 09:00:17.683+00', 2, 1, 'Stalled', 2),
	(7, 'JOB_STALLED', 3, false, '2026-03-02 09:00:17.683+00', 7, 1, 'Stalled', 2),
	(8, 'BID_PLACED', 4, false, '2026-03-02 09:00:17.79+00', 2, 2, 'Reminded', 2),
	(9, 'BID_ACCEPTED', 4, false, '2026-03-02 09:00:17.809+00', 7, 2, 'Reminded', 2),
	(10, 'JOB_CONFIRMED', 4, false, '2026-03-02 09:00:17.826+00', 2, 2, 'Reminded', 2),
	(11, 'JOB_STARTED', 4, false, '2026-03-02 09:00:17.84+00', 2, 2, 'Reminded', 2),
	(12, 'JOB_REMINDER', 4, false, '2026-03-02 09:00:18.487+00', 2, 2, 'Reminded', 2),
	(13, 'JOB_REMINDER', 4, false, '2026-03-02 09:00:18.487+00', 7, 2, 'Reminded', 2),
	(14, 'BID_PLACED', 5, false, '2026-03-02 09:00:18.638+00', 2, 3, 'Completed by the clock', 2),
	(15, 'BID_ACCEPTED', 5, false, '2026-03-02 09:00:18.654+00', 7, 3, 'Completed by the clock', 2),
	(16, 'JOB_CONFIRMED', 5, false, '2026-03-02 09:00:18.67+00', 2, 3, 'Completed by the clock', 2),
	(17, 'JOB_STARTED', 5, false, '2026-03-02 09:00:18.684+00', 2, 3, 'Completed by the clock', 2),
	(18, 'JOB_FINISHED', 5, false, '2026-03-02 09:00:19.484+00', 2, 3, 'Completed by the clock', 2),
	(19, 'BID_PLACED', 6, false, '2026-03-02 09:00:19.614+00', 2, 4, 'Timed out', 2),
	(20, 'BID_ACCEPTED', 6, false, '2026-03-02 09:00:19.637+00', 7, 4, 'Timed out', 2),
	(21, 'JOB_COMPLETED', 5, false, '2026-03-02 09:00:19.843+00', 2, 3, 'Completed by the clock', 2),
	(22, 'JOB_COMPLETED', 5, false, '2026-03-02 09:00:19.843+00', 7, 3, 'Completed by the clock', 2),
	(23, 'HANDSHAKE_TIMED_OUT', 6, false, '2026-03-02 09:00:20.02+00', 2, 4, 'Timed out', 2),
	(24, 'HANDSHAKE_TIMED_OUT', 6, false, '2026-03-02 09:00:20.02+00', 7, 4, 'Timed out', 2),
	(25, 'JOB_NEARBY', 6, false, '2026-03-02 09:00:19.895+00', 8, NULL, 'Timed out', 2),
	(26, 'JOB_NEARBY', 6, false, '2026-03-02 09:00:19.895+00', 9, NULL, 'Timed out', 2),
	(27, 'JOB_NEARBY', 6, false, '2026-03-02 09:00:20.938+00', 8, NULL, 'Timed out', 2),
	(28, 'JOB_NEARBY', 6, false, '2026-03-02 09:00:20.938+00', 9, NULL, 'Timed out', 2),
	(29, 'BID_PLACED', 8, false, '2026-03-02 09:00:21.575+00', 2, 5, 'Finished', 2),
	(30, 'BID_ACCEPTED', 8, false, '2026-03-02 09:00:21.591+00', 7, 5, 'Finished', 2),
	(31, 'JOB_CONFIRMED', 8, false, '2026-03-02 09:00:21.607+00', 2, 5, 'Finished', 2),
	(32, 'JOB_STARTED', 8, false, '2026-03-02 09:00:21.62+00', 2, 5, 'Finished', 2),
	(33, 'JOB_FINISHED', 8, false, '2026-03-02 09:00:21.633+00', 2, 5, 'Finished', 2),
	(34, 'BID_PLACED', 9, false, '2026-03-02 09:00:21.662+00', 2, 6, 'Hired twice', 2),
	(35, 'BID_ACCEPTED', 9, false, '2026-03-02 09:00:21.678+00', 7, 6, 'Hired twice', 2),
	(36, 'JOB_CONFIRMED', 9, false, '2026-03-02 09:00:21.694+00', 2, 6, 'Hired twice', 2),
	(37, 'JOB_STARTED', 9, false, '2026-03-02 09:00:21.707+00', 2, 6, 'Hired twice', 2),
	(38, 'JOB_REOPENED', 9, false, '2026-03-02 09:00:21.721+00', 2, 6, 'Hired twice', 2),
	(39, 'JOB_NEARBY', 7, false, '2026-03-02 09:00:21.595+00', 8, NULL, 'Put', 2),
	(40, 'JOB_NEARBY', 7, false, '2026-03-02 09:00:21.595+00', 9, NULL, 'Put', 2),
	(41, 'BID_PLACED', 9, false, '2026-03-02 09:00:21.74+00', 2, 7, 'Hired twice', 2),
	(42, 'BID_ACCEPTED', 9, false, '2026-03-02 09:00:21.756+00', 8, 7, 'Hired twice', 2),
	(43, 'JOB_CONFIRMED', 9, false, '2026-03-02 09:00:21.772+00', 2, 7, 'Hired twice', 2),
	(44, 'JOB_STARTED', 9, false, '2026-03-02 09:00:21.785+00', 2, 7, 'Hired twice', 2),
	(45, 'JOB_FINISHED', 9, false, '2026-03-02 09:00:21.798+00', 2, 7, 'Hired twice', 2),
	(46, 'JOB_COMPLETED', 9, false, '2026-03-02 09:00:21.81+00', 8, 7, 'Hired twice', 2),
	(47, 'BID_PLACED', 10, false, '2026-03-02 09:00:21.846+00', 2, 8, 'Unaccepted', 2),
	(48, 'BID_ACCEPTED', 10, false, '2026-03-02 09:00:21.863+00', 7, 8, 'Unaccepted', 2),
	(49, 'BID_UNACCEPTED', 10, false, '2026-03-02 09:00:21.881+00', 7, 8, 'Unaccepted', 2),
	(50, 'BID_REJECTED', 10, false, '2026-03-02 09:00:21.903+00', 7, 8, 'Unaccepted', 2),
	(51, 'BID_PLACED', 11, false, '2026-03-02 09:00:21.934+00', 2, 9, 'Called off', 2),
	(52, 'BID_ACCEPTED', 11, false, '2026-03-02 09:00:21.95+00', 7, 9, 'Called off', 2),
	(53, 'JOB_CONFIRMED', 11, false, '2026-03-02 09:00:21.965+00', 2, 9, 'Called off', 2),
	(54, 'JOB_CANCELLED', 11, false, '2026-03-02 09:00:21.978+00', 7, 9, 'Called off', 2),
	(55, 'JOB_NEARBY', 10, false, '2026-03-02 09:00:21.868+00', 8, NULL, 'Unaccepted', 2),
	(56, 'JOB_NEARBY', 10, false, '2026-03-02 09:00:21.868+00', 9, NULL, 'Unaccepted', 2),
	(57, 'BID_PLACED', 12, false, '2026-03-02 09:00:22.014+00', 2, 10, 'Hired a deleted worker', 2),
	(59, 'JOB_CONFIRMED', 12, false, '2026-03-02 09:00:22.051+00', 2, 10, 'Hired a deleted worker', 2),
	(60, 'JOB_STARTED', 12, false, '2026-03-02 09:00:22.064+00', 2, 10, 'Hired a deleted worker', 2),
	(62, 'BID_PLACED', 13, false, '2026-03-02 09:00:22.115+00', 2, 11, 'Hired a suspended worker', 2),
	(63, 'BID_ACCEPTED', 13, false, '2026-03-02 09:00:22.13+00', 10, 11, 'Hired a suspended worker', 2),
	(64, 'JOB_CONFIRMED', 13, false, '2026-03-02 09:00:22.146+00', 2, 11, 'Hired a suspended worker', 2),
	(68, 'BID_PLACED', 15, false, '2026-03-02 09:00:22.236+00', 2, 13, 'Disputed', 2),
	(69, 'BID_ACCEPTED', 15, false, '2026-03-02 09:00:22.254+00', 7, 13, 'Disputed', 2),
	(70, 'JOB_CONFIRMED', 15, false, '2026-03-02 09:00:22.27+00', 2, 13, 'Disputed', 2),
	(72, 'JOB_FINISHED', 15, false, '2026-03-02 09:00:22.3+00', 2, 13, 'Disputed', 2),
	(75, 'BID_ACCEPTED', 16, false, '2026-03-02 09:00:22.361+00', 7, 14, 'Verdict: complete', 2),
	(77, 'JOB_DISPUTED', 16, false, '2026-03-02 09:00:22.392+00', 2, 14, 'Verdict: complete', 2),
	(81, 'BID_ACCEPTED', 17, false, '2026-03-02 09:00:22.457+00', 7, 15, 'Verdict: cancel', 2),
	(83, 'JOB_DISPUTED', 17, false, '2026-03-02 09:00:22.485+00', 2, 15, 'Verdict: cancel', 2),
	(87, 'BID_ACCEPTED', 18, false, '2026-03-02 09:00:22.548+00', 7, 16, 'Verdict: reopen', 2),
	(89, 'JOB_DISPUTED', 18, false, '2026-03-02 09:00:22.577+00', 2, 16, 'Verdict: reopen', 2),
	(93, 'BID_ACCEPTED', 19, false, '2026-03-02 09:00:22.644+00', 7, 17, 'Verdict: resume', 2),
	(95, 'JOB_DISPUTED', 19, false, '2026-03-02 09:00:22.673+00', 2, 17, 'Verdict: resume', 2),
	(100, 'BID_PLACED', 20, false, '2026-03-02 09:00:22.766+00', 2, 18, 'Reviewed', 2),
	(104, 'JOB_CONFIRMED', 20, false, '2026-03-02 09:00:22.799+00', 2, 18, 'Reviewed', 2),
	(106, 'JOB_COMPLETED', 20, false, '2026-03-02 09:00:22.824+00', 7, 18, 'Reviewed', 2),
	(107, 'REVIEW_RECEIVED', 20, false, '2026-03-02 09:00:22.849+00', 7, 18, 'Reviewed', 2),
	(108, 'REVIEW_RECEIVED', 20, false, '2026-03-02 09:00:22.853+00', 2, 18, 'Reviewed', 2),
	(109, 'BID_PLACED', 21, false, '2026-03-02 09:00:22.88+00', 2, 19, 'Reviewed, hidden', 2),
	(111, 'JOB_CONFIRMED', 21, false, '2026-03-02 09:00:22.915+00', 2, 19, 'Reviewed, hidden', 2),
	(113, 'JOB_COMPLETED', 21, false, '2026-03-02 09:00:22.942+00', 7, 19, 'Reviewed, hidden', 2),
	(114, 'REVIEW_RECEIVED', 21, false, '2026-03-02 09:00:22.966+00', 7, 19, 'Reviewed, hidden', 2),
	(115, 'REVIEW_RECEIVED', 21, false, '2026-03-02 09:00:22.97+00', 2, 19, 'Reviewed, hidden', 2),
	(116, 'BID_PLACED', 22, false, '2026-03-02 09:00:22.996+00', 2, 20, 'Half reviewed', 2),
	(118, 'JOB_CONFIRMED', 22, false, '2026-03-02 09:00:23.031+00', 2, 20, 'Half reviewed', 2),
	(120, 'JOB_COMPLETED', 22, false, '2026-03-02 09:00:23.059+00', 7, 20, 'Half reviewed', 2),
	(123, 'BID_PLACED', 32, false, '2026-03-02 09:00:23.296+00', 2, 21, 'Hidden', 2),
	(129, 'BID_PLACED', 33, false, '2026-03-02 09:00:23.348+00', 2, 22, 'Edited', 2),
	(131, 'BID_PLACED', 33, false, '2026-03-02 09:00:23.395+00', 2, 23, 'Edited', 2),
	(133, 'JOB_CHANGED', 33, false, '2026-03-02 09:00:23.428+00', 8, 22, 'Edited', 2),
	(134, 'JOB_CHANGED', 33, false, '2026-03-02 09:00:23.49+00', 8, 22, 'Edited by staff', 2),
	(140, 'BID_PLACED', 35, false, '2026-03-02 09:00:23.565+00', 2, 25, 'Awaiting', 2),
	(143, 'BID_PLACED', 36, false, '2026-03-02 09:00:23.636+00', 2, 27, 'Ready', 2),
	(145, 'JOB_CONFIRMED', 36, false, '2026-03-02 09:00:23.669+00', 2, 27, 'Ready', 2),
	(146, 'BID_REJECTED', 36, false, '2026-03-02 09:00:23.669+00', 8, 26, 'Ready', 2),
	(148, 'BID_PLACED', 37, false, '2026-03-02 09:00:23.701+00', 2, 28, 'In progress', 2),
	(150, 'BID_ACCEPTED', 37, false, '2026-03-02 09:00:23.733+00', 7, 29, 'In progress', 2),
	(153, 'JOB_STARTED', 37, false, '2026-03-02 09:00:23.763+00', 2, 29, 'In progress', 2),
	(154, 'BID_PLACED', 38, false, '2026-03-02 09:00:23.795+00', 2, 30, 'Completed', 2),
	(156, 'BID_ACCEPTED', 38, false, '2026-03-02 09:00:23.831+00', 7, 31, 'Completed', 2),
	(159, 'JOB_STARTED', 38, false, '2026-03-02 09:00:23.865+00', 2, 31, 'Completed', 2),
	(162, 'BID_PLACED', 39, false, '2026-03-02 09:00:23.932+00', 2, 33, 'Cancelled', 2),
	(164, 'JOB_CONFIRMED', 39, false, '2026-03-02 09:00:23.968+00', 2, 33, 'Cancelled', 2),
	(165, 'BID_REJECTED', 39, false, '2026-03-02 09:00:23.968+00', 8, 32, 'Cancelled', 2),
	(168, 'BID_PLACED', 40, false, '2026-03-02 09:00:24.046+00', 2, 35, 'Declined', 2),
	(170, 'JOB_DECLINED', 40, false, '2026-03-02 09:00:24.09+00', 2, 35, 'Declined', 2),
	(171, 'JOB_REOPENED', 40, false, '2026-03-02 09:00:24.09+00', 8, 34, 'Declined', 2),
	(172, 'BID_PLACED', 41, false, '2026-03-02 09:00:24.133+00', 2, 36, 'Left', 2),
	(174, 'BID_ACCEPTED', 41, false, '2026-03-02 09:00:24.164+00', 7, 37, 'Left', 2),
	(177, 'JOB_REOPENED', 41, false, '2026-03-02 09:00:24.194+00', 2, 37, 'Left', 2),
	(178, 'JOB_REOPENED', 41, false, '2026-03-02 09:00:24.194+00', 8, 36, 'Left', 2),
	(180, 'JOB_CANCELLED', 42, false, '2026-03-02 09:00:24.232+00', 2, NULL, 'Cancelled by staff', 2),
	(189, 'JOB_EXPIRED', 44, false, '2026-03-02 09:00:28.49+00', 8, 39, 'Expired', 2),
	(183, 'BID_PLACED', 43, true, '2026-03-02 09:00:24.268+00', 2, 38, 'Deleted', 2),
	(188, 'JOB_EXPIRED', 44, true, '2026-03-02 09:00:28.49+00', 2, NULL, 'Expired', 2),
	(192, 'BID_PLACED', 33, false, '2026-03-02 09:00:28.667+00', 2, 42, 'Edited by staff', 2),
	(194, 'JOB_CANCELLED', 45, false, '2026-03-02 09:00:28.705+00', 7, 40, 'Of a suspended-client', 3),
	(197, 'JOB_CANCELLED', 14, false, '2026-03-02 09:00:28.777+00', 7, 12, '', NULL),
	(198, 'JOB_CANCELLED', 46, false, '2026-03-02 09:00:28.777+00', 7, 41, '', NULL),
	(66, 'BID_ACCEPTED', 14, false, '2026-03-02 09:00:22.191+00', 7, 12, '', NULL),
	(71, 'JOB_STARTED', 15, false, '2026-03-02 09:00:22.284+00', 2, 13, 'Disputed', 2),
	(73, 'JOB_DISPUTED', 15, false, '2026-03-02 09:00:22.314+00', 7, 13, 'Disputed', 2),
	(74, 'BID_PLACED', 16, false, '2026-03-02 09:00:22.344+00', 2, 14, 'Verdict: complete', 2),
	(76, 'JOB_CONFIRMED', 16, false, '2026-03-02 09:00:22.378+00', 2, 14, 'Verdict: complete', 2),
	(78, 'JOB_COMPLETED', 16, false, '2026-03-02 09:00:22.408+00', 2, 14, 'Verdict: complete', 2),
	(79, 'JOB_COMPLETED', 16, false, '2026-03-02 09:00:22.408+00', 7, 14, 'Verdict: complete', 2),
	(80, 'BID_PLACED', 17, false, '2026-03-02 09:00:22.441+00', 2, 15, 'Verdict: cancel', 2),
	(82, 'JOB_CONFIRMED', 17, false, '2026-03-02 09:00:22.472+00', 2, 15, 'Verdict: cancel', 2),
	(84, 'JOB_CANCELLED', 17, false, '2026-03-02 09:00:22.5+00', 2, 15, 'Verdict: cancel', 2),
	(85, 'JOB_CANCELLED', 17, false, '2026-03-02 09:00:22.5+00', 7, 15, 'Verdict: cancel', 2),
	(86, 'BID_PLACED', 18, false, '2026-03-02 09:00:22.532+00', 2, 16, 'Verdict: reopen', 2),
	(88, 'JOB_CONFIRMED', 18, false, '2026-03-02 09:00:22.564+00', 2, 16, 'Verdict: reopen', 2),
	(90, 'JOB_REOPENED', 18, false, '2026-03-02 09:00:22.594+00', 2, 16, 'Verdict: reopen', 2),
	(91, 'JOB_REOPENED', 18, false, '2026-03-02 09:00:22.594+00', 7, 16, 'Verdict: reopen', 2),
	(92, 'BID_PLACED', 19, false, '2026-03-02 09:00:22.627+00', 2, 17, 'Verdict: resume', 2),
	(94, 'JOB_CONFIRMED', 19, false, '2026-03-02 09:00:22.66+00', 2, 17, 'Verdict: resume', 2),
	(96, 'JOB_RESUMED', 19, false, '2026-03-02 09:00:22.689+00', 2, 17, 'Verdict: resume', 2),
	(97, 'JOB_RESUMED', 19, false, '2026-03-02 09:00:22.689+00', 7, 17, 'Verdict: resume', 2),
	(103, 'BID_ACCEPTED', 20, false, '2026-03-02 09:00:22.782+00', 7, 18, 'Reviewed', 2),
	(105, 'JOB_STARTED', 20, false, '2026-03-02 09:00:22.811+00', 2, 18, 'Reviewed', 2),
	(110, 'BID_ACCEPTED', 21, false, '2026-03-02 09:00:22.898+00', 7, 19, 'Reviewed, hidden', 2),
	(112, 'JOB_STARTED', 21, false, '2026-03-02 09:00:22.929+00', 2, 19, 'Reviewed, hidden', 2),
	(117, 'BID_ACCEPTED', 22, false, '2026-03-02 09:00:23.014+00', 7, 20, 'Half reviewed', 2),
	(119, 'JOB_STARTED', 22, false, '2026-03-02 09:00:23.045+00', 2, 20, 'Half reviewed', 2),
	(130, 'BID_UPDATED', 33, false, '2026-03-02 09:00:23.374+00', 2, 22, 'Edited', 2),
	(132, 'BID_WITHDRAWN', 33, false, '2026-03-02 09:00:23.411+00', 2, 23, 'Edited', 2),
	(139, 'BID_PLACED', 35, false, '2026-03-02 09:00:23.547+00', 2, 24, 'Awaiting', 2),
	(141, 'BID_ACCEPTED', 35, false, '2026-03-02 09:00:23.583+00', 7, 25, 'Awaiting', 2),
	(142, 'BID_PLACED', 36, false, '2026-03-02 09:00:23.62+00', 2, 26, 'Ready', 2),
	(144, 'BID_ACCEPTED', 36, false, '2026-03-02 09:00:23.652+00', 7, 27, 'Ready', 2),
	(149, 'BID_PLACED', 37, false, '2026-03-02 09:00:23.717+00', 2, 29, 'In progress', 2),
	(151, 'JOB_CONFIRMED', 37, false, '2026-03-02 09:00:23.749+00', 2, 29, 'In progress', 2),
	(152, 'BID_REJECTED', 37, false, '2026-03-02 09:00:23.749+00', 8, 28, 'In progress', 2),
	(155, 'BID_PLACED', 38, false, '2026-03-02 09:00:23.814+00', 2, 31, 'Completed', 2),
	(157, 'JOB_CONFIRMED', 38, false, '2026-03-02 09:00:23.851+00', 2, 31, 'Completed', 2),
	(158, 'BID_REJECTED', 38, false, '2026-03-02 09:00:23.851+00', 8, 30, 'Completed', 2),
	(160, 'JOB_COMPLETED', 38, false, '2026-03-02 09:00:23.879+00', 7, 31, 'Completed', 2),
	(161, 'BID_PLACED', 39, false, '2026-03-02 09:00:23.915+00', 2, 32, 'Cancelled', 2),
	(163, 'BID_ACCEPTED', 39, false, '2026-03-02 09:00:23.951+00', 7, 33, 'Cancelled', 2),
	(166, 'JOB_CANCELLED', 39, false, '2026-03-02 09:00:23.984+00', 7, 33, 'Cancelled', 2),
	(167, 'BID_PLACED', 40, false, '2026-03-02 09:00:24.025+00', 2, 34, 'Declined', 2),
	(169, 'BID_ACCEPTED', 40, false, '2026-03-02 09:00:24.065+00', 7, 35, 'Declined', 2),
	(173, 'BID_PLACED', 41, false, '2026-03-02 09:00:24.149+00', 2, 37, 'Left', 2),
	(175, 'JOB_CONFIRMED', 41, false, '2026-03-02 09:00:24.18+00', 2, 37, 'Left', 2),
	(176, 'BID_REJECTED', 41, false, '2026-03-02 09:00:24.18+00', 8, 36, 'Left', 2),
	(184, 'JOB_CANCELLED', 43, false, '2026-03-02 09:00:24.282+00', 8, 38, 'Deleted', 2),
	(185, 'BID_PLACED', 44, true, '2026-03-02 09:00:24.321+00', 2, 39, 'Expired', 2),
	(190, 'BID_PLACED', 45, false, '2026-03-02 09:00:28.614+00', 3, 40, 'Of a suspended-client', 3),
	(193, 'BID_PLACED', 33, false, '2026-03-02 09:00:28.684+00', 2, 43, 'Edited by staff', 2),
	(195, 'JOB_REOPENED', 13, false, '2026-03-02 09:00:28.725+00', 2, 11, 'Hired a suspended worker', 2),
	(196, 'BID_WITHDRAWN', 33, false, '2026-03-02 09:00:28.732+00', 2, 42, 'Edited by staff', 2),
	(199, 'BID_WITHDRAWN', 33, false, '2026-03-02 09:00:28.816+00', 2, 43, 'Edited by staff', 2),
	(98, 'JOB_NEARBY', 18, false, '2026-03-02 09:00:22.626+00', 8, NULL, 'Verdict: reopen', 2),
	(99, 'JOB_NEARBY', 18, false, '2026-03-02 09:00:22.626+00', 9, NULL, 'Verdict: reopen', 2),
	(101, 'JOB_NEARBY', 18, false, '2026-03-02 09:00:22.633+00', 8, NULL, 'Verdict: reopen', 2),
	(102, 'JOB_NEARBY', 18, false, '2026-03-02 09:00:22.633+00', 9, NULL, 'Verdict: reopen', 2),
	(121, 'JOB_NEARBY', 24, false, '2026-03-02 09:00:23.152+00', 9, NULL, 'Wanted: ΚΗΠΟΥΡΟΣ', 2),
	(122, 'JOB_NEARBY', 25, false, '2026-03-02 09:00:23.156+00', 9, NULL, 'Wanted: Straße', 2),
	(124, 'JOB_NEARBY', 26, false, '2026-03-02 09:00:23.167+00', 9, NULL, 'Wanted: İnşaat', 2),
	(125, 'JOB_NEARBY', 27, false, '2026-03-02 09:00:23.173+00', 9, NULL, 'Wanted: inşaat', 2),
	(137, 'JOB_NEARBY', 32, false, '2026-03-02 09:00:23.402+00', 9, NULL, 'Hidden', 2),
	(138, 'JOB_NEARBY', 33, false, '2026-03-02 09:00:23.407+00', 9, NULL, 'Edited by staff', 2),
	(126, 'JOB_NEARBY', 28, false, '2026-03-02 09:00:23.201+00', 9, NULL, 'Wanted: ניקיון', 2),
	(127, 'JOB_NEARBY', 29, false, '2026-03-02 09:00:23.207+00', 8, NULL, 'Dinars', 2),
	(128, 'JOB_NEARBY', 29, false, '2026-03-02 09:00:23.207+00', 9, NULL, 'Dinars', 2),
	(135, 'JOB_NEARBY', 30, false, '2026-03-02 09:00:23.385+00', 9, NULL, 'Yen', 2),
	(136, 'JOB_NEARBY', 31, false, '2026-03-02 09:00:23.393+00', 9, NULL, 'At a place', 2),
	(147, 'JOB_NEARBY', 34, false, '2026-03-02 09:00:23.558+00', 9, NULL, 'Posted with a key', 2),
	(179, 'JOB_NEARBY', 40, false, '2026-03-02 09:00:24.067+00', 9, NULL, 'Declined', 2),
	(181, 'JOB_NEARBY', 40, false, '2026-03-02 09:00:24.121+00', 9, NULL, 'Declined', 2),
	(182, 'JOB_NEARBY', 41, false, '2026-03-02 09:00:24.126+00', 9, NULL, 'Left', 2),
	(186, 'JOB_NEARBY', 41, false, '2026-03-02 09:00:26.948+00', 9, NULL, 'Left', 2),
	(187, 'JOB_NEARBY', 44, false, '2026-03-02 09:00:26.966+00', 9, NULL, 'Expired', 2),
	(200, 'JOB_NEARBY', 13, false, '2026-03-02 09:00:29.998+00', 8, NULL, 'Hired a suspended worker', 2),
	(201, 'JOB_NEARBY', 13, false, '2026-03-02 09:00:29.998+00', 9, NULL, 'Hired a suspended worker', 2),
	(202, 'JOB_NEARBY', 47, false, '2026-03-02 09:00:33.008+00', 9, NULL, 'Refused by the receiver', 2);

INSERT INTO public.outbox VALUES
	(111, 'verification mail', '{"user_id": 8, "asked_at": "2026-03-02T09:00:30.170704+00:00"}', '2026-03-02 09:00:30.351366+00', '2026-03-02 09:00:38.000196+00', 1, 'SMTPConnectError(421, b''Busy'')', NULL),
	(112, 'webhooks', '{"delivery_id": 44}', '2026-03-02 09:00:30.36214+00', '2026-03-02 09:00:36.454141+00', 1, 'It answered 503.', 1),
	(114, 'reset mail', '{"user_id": 6, "asked_at": 1772442035.95698}', '2026-03-02 09:00:35.959155+00', '2026-03-02 09:00:35.959165+00', 0, '', NULL),
	(115, 'webhooks', '{"delivery_id": 45}', '2026-03-02 09:00:35.968685+00', '2026-03-02 09:00:35.968685+00', 0, '', 1),
	(116, 'alerts', '{"job_ids": [48]}', '2026-03-02 09:00:35.970784+00', '2026-03-02 09:00:35.970792+00', 0, '', NULL),
	(117, 'webhooks', '{"delivery_id": 46}', '2026-03-02 09:00:36.041536+00', '2026-03-02 09:00:36.041536+00', 0, '', 1),
	(118, 'alerts', '{"job_ids": [49]}', '2026-03-02 09:00:36.044493+00', '2026-03-02 09:00:36.044502+00', 0, '', NULL);

INSERT INTO public.pending_emails VALUES
	(3, 'suspended-client@example.com', 1772442009860408, '2026-03-02 09:00:09.678238+00'),
	(5, 'forgetful@example.com', 1772442010591805, '2026-03-02 09:00:10.409607+00'),
	(6, 'waiting@example.com', 1772442010956141, '2026-03-02 09:00:10.773914+00'),
	(9, 'watcher@example.com', 1772442012056999, '2026-03-02 09:00:11.87478+00'),
	(10, 'suspended-worker@example.com', 1772442012428693, '2026-03-02 09:00:12.24648+00'),
	(12, 'reinstated@example.com', 1772442013162335, '2026-03-02 09:00:12.980162+00'),
	(8, 'moving@example.com', 1772442011695825, '2026-03-02 09:00:30.170704+00');

INSERT INTO public.reports VALUES
	(1, 'Sample report', 'message', 6, 8, 'Sample words from the worker <b>שלום</b>', '2026-03-02 09:00:23.104+00', NULL, 7, 2),
	(2, 'Sample report', 'job', 23, 23, 'Blocked, hidden

Sample: two lines,
with \ ''quotes'' and <b>markup</b> 🔧', '2026-03-02 09:00:23.108+00', NULL, 6, 8);

INSERT INTO public.reviews VALUES
	(1, true, false, 3, 'Sample review by the client', '2026-03-16 09:00:22.820151+00', true, false, '2026-03-02 09:00:22.837+00', 2, 20, 7),
	(2, false, false, 4, 'Sample review by the worker', '2026-03-16 09:00:22.820151+00', true, false, '2026-03-02 09:00:22.843+00', 7, 20, 2),
	(3, true, true, 4, 'Sample review by the client', '2026-03-16 09:00:22.937927+00', true, false, '2026-03-02 09:00:22.954+00', 2, 21, 7),
	(4, false, true, 5, 'Sample review by the worker', '2026-03-16 09:00:22.937927+00', true, false, '2026-03-02 09:00:22.961+00', 7, 21, 2),
	(5, true, false, 3, 'Sample review by the client', '2026-03-16 09:00:23.054227+00', false, false, '2026-03-02 09:00:23.072+00', 2, 22, 7);

INSERT INTO public.saved_searches VALUES
	(1, 32.08, 34.78, 10, '{}', DEFAULT, '2026-03-02 09:00:13.195+00', 9, '', ''),
	(2, 32.08, 34.78, 2.5, '{3}', DEFAULT, '2026-03-02 09:00:13.204+00', 8, '', ''),
	(3, 32.08, 34.78, 5, '{}', DEFAULT, '2026-03-02 09:00:21.551+00', 8, '', 'dinar');

INSERT INTO public.search_gates VALUES
	('catalog', '2026-03-02 09:00:28.768139+00', '2026-03-02', 4, 0, NULL, NULL);

INSERT INTO public.skills VALUES
	(3, 'plumbing', DEFAULT, false, 7, NULL, false, DEFAULT),
	(7, 'gardening', DEFAULT, false, NULL, NULL, false, DEFAULT),
	(8, 'painting', DEFAULT, false, NULL, NULL, false, DEFAULT),
	(5, 'κηπουρος', DEFAULT, false, 7, NULL, false, DEFAULT),
	(4, 'straße', DEFAULT, false, 7, NULL, false, DEFAULT),
	(1, 'inşaat', DEFAULT, false, 7, NULL, false, DEFAULT),
	(6, 'ניקיון', DEFAULT, false, 7, NULL, false, DEFAULT);

INSERT INTO public.token_blacklist_blacklistedtoken VALUES
	(1, '2026-03-02 09:00:36.281312+00', 12);

INSERT INTO public.token_blacklist_outstandingtoken VALUES
	(1, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTYwOSwiaWF0IjoxNzcyNDQyMDA5LCJqdGkiOiJmYzIyZjkxZjc5MWM0NWRiYWI4ZjNkZjUzYWU1ZTZkZCIsInVzZXJfaWQiOiIyIn0.sQ5raIxE8mv_CevQ50n1yqoJyQh8uax7_2g5lm0zWCc', '2026-03-02 09:00:09.491964+00', '2026-03-16 09:00:09+00', 2, 'fc22f91f791c45dbab8f3df53ae5e6dd'),
	(2, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTYwOSwiaWF0IjoxNzcyNDQyMDA5LCJqdGkiOiI5NWRkODRjNWQzMTM0MmM5YjQ3MjNjZGRmMTBmN2FhOCIsInVzZXJfaWQiOiIzIn0.eSSgXt91Ii1D0mGcuKoGyRp7AyE5mizT6Dc2myPNOZc', '2026-03-02 09:00:09.864752+00', '2026-03-16 09:00:09+00', 3, '95dd84c5d31342c9b4723cddf10f7aa8'),
	(4, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTYxMCwiaWF0IjoxNzcyNDQyMDEwLCJqdGkiOiIxMjk3ZmQ4MmVmOGY0ZTVmODEzNGU3NWE3ZWRlMGYwNSIsInVzZXJfaWQiOiI1In0.KKg4K_LnVfXAE_xLkoni22gr1xji1VS0616b428gbr0', '2026-03-02 09:00:10.595483+00', '2026-03-16 09:00:10+00', 5, '1297fd82ef8f4e5f8134e75a7ede0f05'),
	(5, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTYxMCwiaWF0IjoxNzcyNDQyMDEwLCJqdGkiOiIxZTYyYjU2YzcyYTA0OTBiODgwMDZmYzhlN2FmZWQzNyIsInVzZXJfaWQiOiI2In0.4bLgYL91-3s3c9CcenLu7w8XNgqAK-mdZtfs1ib-l0w', '2026-03-02 09:00:10.960883+00', '2026-03-16 09:00:10+00', 6, '1e62b56c72a0490b88006fc8e7afed37'),
	(6, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTYxMSwiaWF0IjoxNzcyNDQyMDExLCJqdGkiOiJiMWIzNDcyZmY3MGU0YmYzOWFkMTQyZTU4ZmNiMDI5OCIsInVzZXJfaWQiOiI3In0.e-ODysbf40Pz2ylFBECSDutIFlnDgJ-2nTWQEkATsII', '2026-03-02 09:00:11.333199+00', '2026-03-16 09:00:11+00', 7, 'b1b3472ff70e4bf39ad142e58fcb0298'),
	(7, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTYxMSwiaWF0IjoxNzcyNDQyMDExLCJqdGkiOiI0YzFhYjJmZDJjYzQ0M2VjODQxZDVlMmYwMTkyMmVkMiIsInVzZXJfaWQiOiI4In0.WIWIZpHVCJQWz7FQWJGMtI55hVc2blC-JfMLXh4S9TI', '2026-03-02 09:00:11.700018+00', '2026-03-16 09:00:11+00', 8, '4c1ab2fd2cc443ec841d5e2f01922ed2'),
	(8, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTYxMiwiaWF0IjoxNzcyNDQyMDEyLCJqdGkiOiJlYTVmY2E4NjJiNGE0YmQyYmJjMDY0MmE2YTRkMzdkZCIsInVzZXJfaWQiOiI5In0.hdiOMA4XDwcwXMsGu9BDrztolS8tMwb1wpWxicN0_5I', '2026-03-02 09:00:12.066793+00', '2026-03-16 09:00:12+00', 9, 'ea5fca862b4a4bd2bbc0642a6a4d37dd'),
	(9, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTYxMiwiaWF0IjoxNzcyNDQyMDEyLCJqdGkiOiI4ZTZlNmI2YzMwNzc0ODVjOGRkYzViNGZkOTk2MzRkYyIsInVzZXJfaWQiOiIxMCJ9.uz38bFi91-STpFVy50Sx1lD9e33rvQMlctKeK1PUL2s', '2026-03-02 09:00:12.434345+00', '2026-03-16 09:00:12+00', 10, '8e6e6b6c3077485c8ddc5b4fd99634dc'),
	(11, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTYxMywiaWF0IjoxNzcyNDQyMDEzLCJqdGkiOiI2YTk4YzczYjgwMjI0NzE5YjQ1YzJjMWJjMDgyNzZjNSIsInVzZXJfaWQiOiIxMiJ9.EBb9BsWvST5uY3TU7qNagTPSZIIealRXKDZXkmq9kto', '2026-03-02 09:00:13.165846+00', '2026-03-16 09:00:13+00', 12, '6a98c73b80224719b45c2c1bc08276c5'),
	(12, 'eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ0b2tlbl90eXBlIjoicmVmcmVzaCIsImV4cCI6MTc3MzY1MTYzNiwiaWF0IjoxNzcyNDQyMDM2LCJqdGkiOiIxNjQ2NTlmOGY5YTg0MjgzYWQxNWRhZDA3OGQzOGJiMyIsInVzZXJfaWQiOiI3In0.br1sz-GoLLWNn2njS9fiSO0hQTsd5OtISaDusaVdouQ', '2026-03-02 09:00:36.275758+00', '2026-03-16 09:00:36+00', 7, '164659f8f9a84283ad15dad078d38bb3');

INSERT INTO public.unread_scan VALUES
	(1, '2026-03-02 08:55:24.208762+00');

INSERT INTO public.users VALUES
	(1, 'pbkdf2_sha256$1000000$LNSuRCCKPs0bpEWE6KEpqN$RqcmSMjg9mCm3wyBOOM0cRqjmoGg/gSLW5hYGn/PTQs=', '2026-03-02 09:00:09.071141+00', true, 'staff@example.com', 'Sample staff', '', 'CLIENT', true, true, '2026-03-02 09:00:05.041417+00', NULL, 1772442005430107, 1772442009255092, 1772442005430176, NULL, true, NULL),
	(5, 'pbkdf2_sha256$1000000$0V1CqQUgHCfXZlL73Yjenm$T2UD1p7ekBWlF0zLY0uOX0bBK1HDG1y0+0H3EBtQwb0=', NULL, false, 'forgetful@example.com', 'Sample forgetful שלום', '+972 3 555 0103', 'CLIENT', true, false, '2026-03-02 09:00:10.232689+00', NULL, 1772442010591805, 1772442010591811, 1772442010591811, NULL, true, NULL),
	(6, 'pbkdf2_sha256$1000000$TofcTwtZJBZJ4vI5dTFgnD$O9OS4IL8cAzLS9zkFTq7411svHxZwu5lIqJKeMxnOys=', NULL, false, 'waiting@example.com', 'Sample waiting שלום', '+972 3 555 0104', 'CLIENT', true, false, '2026-03-02 09:00:10.598685+00', NULL, 1772442010956141, 1772442010956147, 1772442010956147, NULL, true, NULL),
	(9, 'pbkdf2_sha256$1000000$rcSL4gjgIlApgYRkjLFgce$8meth5AXAmGB3GOjBDtQ4A1TG2VpgZmMpEdAPesba5k=', NULL, false, 'watcher@example.com', 'Sample watcher שלום', '+972 3 555 0107', 'WORKER', true, false, '2026-03-02 09:00:11.702966+00', NULL, 1772442012056999, 1772442012057004, 1772442012057004, NULL, true, NULL),
	(8, 'pbkdf2_sha256$1000000$hHNK65FHx2E99kJ5fzWyE5$1l6XW75pEmuZiZrCO37wLoDORJMk3zLDc8txXLxG5TY=', NULL, false, 'rival@example.com', 'Sample rival שלום', '+972 3 555 0106', 'WORKER', true, false, '2026-03-02 09:00:11.33628+00', NULL, 1772442011695825, 1772442013368772, 1772442013368757, NULL, true, NULL),
	(2, 'pbkdf2_sha256$1000000$UYRmcMMZXvXwJaa2GeeYhE$tXog0pyRw2mlYyBLSfhguVjep6xoaB9GsL1A0N4nnh8=', NULL, false, 'client@example.com', 'Sample client שלום', '+972 3 555 0100', 'CLIENT', true, false, '2026-03-02 09:00:09.099699+00', NULL, 1772442009461652, 1772442016475876, 1772442009461729, NULL, true, '2026-03-02 09:00:16.290891+00'),
	(7, 'pbkdf2_sha256$1000000$mVfp4pNcTlCbP7R3xy2pWl$tXAEHqPqZvOa4gwZXgPW7jf5clF4wifHCBx/dwriaBc=', NULL, false, 'worker@example.com', 'Sample worker שלום', '+972 3 555 0105', 'WORKER', true, false, '2026-03-02 09:00:10.963866+00', NULL, 1772442011319961, 1772442016480855, 1772442013360569, 1, true, '2026-03-02 09:00:16.296433+00'),
	(3, 'pbkdf2_sha256$1000000$64jNSXC5uVIw2WMhKQLck2$1o/rhUCEz4PlQKq29DxGYioRL3zBdFcsL4b3Ork4kxg=', NULL, false, 'suspended-client@example.com', 'Sample suspended-client שלום', '+972 3 555 0101', 'CLIENT', false, false, '2026-03-02 09:00:09.503818+00', NULL, 1772442028880725, 1772442028880644, 1772442009860414, NULL, true, NULL),
	(10, 'pbkdf2_sha256$1000000$max3zWK2dyE3MadlOALHrR$H7K8hj3L2/YQ+QVUdXkJ4ePXUox5hqvsn3wD5WqzZ2M=', NULL, false, 'suspended-worker@example.com', 'Sample suspended-worker שלום', '+972 3 555 0108', 'WORKER', false, false, '2026-03-02 09:00:12.069992+00', NULL, 1772442028901710, 1772442028901637, 1772442012428699, NULL, true, NULL),
	(12, 'pbkdf2_sha256$1000000$v8fuqBiXdkf0UXBsn7kMvg$x1au6tJmSKTiw0shJExkp2BqEhmE5DOa+iPMbWU5orw=', NULL, false, 'reinstated@example.com', 'Sample reinstated שלום', '+972 3 555 0110', 'WORKER', true, false, '2026-03-02 09:00:12.803606+00', NULL, 1772442028939489, 1772442028939478, 1772442013162341, NULL, true, NULL),
	(4, '!VEzfJGqXHZjcIbnf2P36LOqk9tnKaygLsCoG8i3V', NULL, false, 'deleted-4-1772442028.760021@deleted.invalid', 'Deleted user', '', 'CLIENT', false, false, '2026-03-02 09:00:09.868054+00', '2026-03-02 09:00:28.760021+00', 1772442028947150, 1772442028947141, 1772442010224079, NULL, true, NULL),
	(11, '!Mz8jt3jkFo0mlbyhU5iZhuNlTl4UoRYHK1tYzkji', NULL, false, 'deleted-11-1772442028.799681@deleted.invalid', 'Deleted user', '', 'WORKER', false, false, '2026-03-02 09:00:12.437736+00', '2026-03-02 09:00:28.799681+00', 1772442028986650, 1772442028986640, 1772442012796021, NULL, true, NULL);

INSERT INTO public.webhook_deliveries VALUES
	(1, 'POSTED', 46, 26, 'evt_1772442021703829', 'DELIVERED', 1, '2026-03-02 09:00:21.761049+00', '2026-03-02 09:00:21.761049+00', 'It answered 204.', '2026-03-02 09:00:21.538158+00', 1),
	(2, 'POSTED', 47, 27, 'evt_1772442021703830', 'DELIVERED', 1, '2026-03-02 09:00:21.761049+00', '2026-03-02 09:00:21.761049+00', 'It answered 204.', '2026-03-02 09:00:21.559653+00', 1),
	(3, 'POSTED', 58, 33, 'evt_1772442021703841', 'DELIVERED', 1, '2026-03-02 09:00:21.761049+00', '2026-03-02 09:00:21.761049+00', 'It answered 204.', '2026-03-02 09:00:21.646433+00', 1),
	(4, 'COMPLETED', 80, 44, 'evt_1772442021703864', 'DELIVERED', 1, '2026-03-02 09:00:21.879625+00', '2026-03-02 09:00:21.879625+00', 'It answered 204.', '2026-03-02 09:00:21.808513+00', 2),
	(5, 'POSTED', 82, 45, 'evt_1772442021703866', 'DELIVERED', 1, '2026-03-02 09:00:21.888042+00', '2026-03-02 09:00:21.888042+00', 'It answered 204.', '2026-03-02 09:00:21.827688+00', 1),
	(6, 'POSTED', 91, 50, 'evt_1772442021949281', 'DELIVERED', 1, '2026-03-02 09:00:21.953394+00', '2026-03-02 09:00:21.953394+00', 'It answered 204.', '2026-03-02 09:00:21.917759+00', 1),
	(7, 'POSTED', 100, 55, 'evt_1772442021949290', 'DELIVERED', 1, '2026-03-02 09:00:22.101325+00', '2026-03-02 09:00:22.101325+00', 'It answered 204.', '2026-03-02 09:00:21.991126+00', 1),
	(8, 'COMPLETED', 110, 60, 'evt_1772442021949301', 'DELIVERED', 1, '2026-03-02 09:00:22.102611+00', '2026-03-02 09:00:22.102611+00', 'It answered 204.', '2026-03-02 09:00:22.074207+00', 2),
	(9, 'POSTED', 112, 61, 'evt_1772442022107076', 'DELIVERED', 1, '2026-03-02 09:00:22.110093+00', '2026-03-02 09:00:22.110093+00', 'It answered 204.', '2026-03-02 09:00:22.096285+00', 1),
	(10, 'POSTED', 126, 69, 'evt_1772442022107090', 'DELIVERED', 1, '2026-03-02 09:00:22.282938+00', '2026-03-02 09:00:22.282938+00', 'It answered 204.', '2026-03-02 09:00:22.219884+00', 1),
	(11, 'POSTED', 139, 76, 'evt_1772442022387893', 'DELIVERED', 1, '2026-03-02 09:00:22.392639+00', '2026-03-02 09:00:22.392639+00', 'It answered 204.', '2026-03-02 09:00:22.327175+00', 1),
	(12, 'COMPLETED', 148, 81, 'evt_1772442022387902', 'DELIVERED', 1, '2026-03-02 09:00:22.49057+00', '2026-03-02 09:00:22.49057+00', 'It answered 204.', '2026-03-02 09:00:22.40635+00', 2),
	(13, 'POSTED', 150, 82, 'evt_1772442022387905', 'DELIVERED', 1, '2026-03-02 09:00:22.49379+00', '2026-03-02 09:00:22.49379+00', 'It answered 204.', '2026-03-02 09:00:22.423901+00', 1),
	(14, 'POSTED', 161, 88, 'evt_1772442022387917', 'DELIVERED', 1, '2026-03-02 09:00:22.629042+00', '2026-03-02 09:00:22.629042+00', 'It answered 204.', '2026-03-02 09:00:22.512397+00', 1),
	(15, 'POSTED', 172, 94, 'evt_1772442022623364', 'DELIVERED', 1, '2026-03-02 09:00:22.629042+00', '2026-03-02 09:00:22.629042+00', 'It answered 204.', '2026-03-02 09:00:22.607951+00', 1),
	(16, 'POSTED', 189, 106, 'evt_1772442022623382', 'DELIVERED', 1, '2026-03-02 09:00:22.817979+00', '2026-03-02 09:00:22.817979+00', 'It answered 204.', '2026-03-02 09:00:22.746945+00', 1),
	(17, 'COMPLETED', 200, 111, 'evt_1772442022855355', 'DELIVERED', 1, '2026-03-02 09:00:22.860204+00', '2026-03-02 09:00:22.860204+00', 'It answered 204.', '2026-03-02 09:00:22.822246+00', 2),
	(18, 'POSTED', 206, 114, 'evt_1772442022855361', 'DELIVERED', 1, '2026-03-02 09:00:22.934546+00', '2026-03-02 09:00:22.934546+00', 'It answered 204.', '2026-03-02 09:00:22.862356+00', 1),
	(19, 'COMPLETED', 215, 119, 'evt_1772442022855370', 'DELIVERED', 1, '2026-03-02 09:00:22.998575+00', '2026-03-02 09:00:22.998575+00', 'It answered 204.', '2026-03-02 09:00:22.940243+00', 2),
	(20, 'POSTED', 221, 122, 'evt_1772442022855376', 'DELIVERED', 1, '2026-03-02 09:00:23.001916+00', '2026-03-02 09:00:23.001916+00', 'It answered 204.', '2026-03-02 09:00:22.978848+00', 1),
	(21, 'COMPLETED', 230, 127, 'evt_1772442023073090', 'DELIVERED', 1, '2026-03-02 09:00:23.076318+00', '2026-03-02 09:00:23.076318+00', 'It answered 204.', '2026-03-02 09:00:23.056711+00', 2),
	(22, 'POSTED', 237, 129, 'evt_1772442023073097', 'DELIVERED', 1, '2026-03-02 09:00:23.163367+00', '2026-03-02 09:00:23.163367+00', 'It answered 204.', '2026-03-02 09:00:23.116376+00', 1),
	(23, 'POSTED', 238, 130, 'evt_1772442023073098', 'DELIVERED', 1, '2026-03-02 09:00:23.163367+00', '2026-03-02 09:00:23.163367+00', 'It answered 204.', '2026-03-02 09:00:23.136149+00', 1),
	(24, 'POSTED', 239, 131, 'evt_1772442023073099', 'DELIVERED', 1, '2026-03-02 09:00:23.176944+00', '2026-03-02 09:00:23.176944+00', 'It answered 204.', '2026-03-02 09:00:23.152123+00', 1),
	(25, 'POSTED', 240, 132, 'evt_1772442023073100', 'DELIVERED', 1, '2026-03-02 09:00:23.176944+00', '2026-03-02 09:00:23.176944+00', 'It answered 204.', '2026-03-02 09:00:23.166902+00', 1),
	(26, 'POSTED', 241, 133, 'evt_1772442023073101', 'DELIVERED', 1, '2026-03-02 09:00:23.206318+00', '2026-03-02 09:00:23.206318+00', 'It answered 204.', '2026-03-02 09:00:23.183568+00', 1),
	(27, 'POSTED', 242, 134, 'evt_1772442023073102', 'DELIVERED', 1, '2026-03-02 09:00:23.215549+00', '2026-03-02 09:00:23.215549+00', 'It answered 204.', '2026-03-02 09:00:23.198954+00', 1),
	(28, 'POSTED', 243, 135, 'evt_1772442023218277', 'DELIVERED', 1, '2026-03-02 09:00:23.220794+00', '2026-03-02 09:00:23.220794+00', 'It answered 204.', '2026-03-02 09:00:23.21433+00', 1),
	(29, 'POSTED', 244, 136, 'evt_1772442023218278', 'DELIVERED', 1, '2026-03-02 09:00:23.394673+00', '2026-03-02 09:00:23.394673+00', 'It answered 204.', '2026-03-02 09:00:23.236152+00', 1),
	(30, 'POSTED', 245, 137, 'evt_1772442023218279', 'DELIVERED', 1, '2026-03-02 09:00:23.394673+00', '2026-03-02 09:00:23.394673+00', 'It answered 204.', '2026-03-02 09:00:23.263576+00', 1),
	(31, 'POSTED', 252, 139, 'evt_1772442023218286', 'DELIVERED', 1, '2026-03-02 09:00:23.394673+00', '2026-03-02 09:00:23.394673+00', 'It answered 204.', '2026-03-02 09:00:23.322441+00', 1),
	(32, 'POSTED', 267, 146, 'evt_1772442023558070', 'DELIVERED', 1, '2026-03-02 09:00:23.565937+00', '2026-03-02 09:00:23.565937+00', 'It answered 204.', '2026-03-02 09:00:23.5062+00', 1),
	(33, 'POSTED', 269, 147, 'evt_1772442023558072', 'DELIVERED', 1, '2026-03-02 09:00:23.565937+00', '2026-03-02 09:00:23.565937+00', 'It answered 204.', '2026-03-02 09:00:23.524737+00', 1),
	(34, 'POSTED', 279, 151, 'evt_1772442023558082', 'DELIVERED', 1, '2026-03-02 09:00:23.655254+00', '2026-03-02 09:00:23.655254+00', 'It answered 204.', '2026-03-02 09:00:23.601416+00', 1),
	(35, 'POSTED', 289, 157, 'evt_1772442023558093', 'DELIVERED', 1, '2026-03-02 09:00:23.754129+00', '2026-03-02 09:00:23.754129+00', 'It answered 204.', '2026-03-02 09:00:23.682731+00', 1),
	(36, 'POSTED', 302, 164, 'evt_1772442023881715', 'DELIVERED', 1, '2026-03-02 09:00:23.888148+00', '2026-03-02 09:00:23.888148+00', 'It answered 204.', '2026-03-02 09:00:23.777334+00', 1),
	(37, 'COMPLETED', 314, 171, 'evt_1772442023881728', 'DELIVERED', 1, '2026-03-02 09:00:23.962212+00', '2026-03-02 09:00:23.962212+00', 'It answered 204.', '2026-03-02 09:00:23.877356+00', 2),
	(38, 'POSTED', 316, 172, 'evt_1772442023881730', 'DELIVERED', 1, '2026-03-02 09:00:23.972583+00', '2026-03-02 09:00:23.972583+00', 'It answered 204.', '2026-03-02 09:00:23.896937+00', 1),
	(39, 'POSTED', 328, 179, 'evt_1772442023881743', 'DELIVERED', 1, '2026-03-02 09:00:24.09155+00', '2026-03-02 09:00:24.09155+00', 'It answered 204.', '2026-03-02 09:00:24.002533+00', 1),
	(40, 'POSTED', 337, 184, 'evt_1772442024175802', 'DELIVERED', 1, '2026-03-02 09:00:24.1805+00', '2026-03-02 09:00:24.1805+00', 'It answered 204.', '2026-03-02 09:00:24.116397+00', 1),
	(41, 'POSTED', 350, 191, 'evt_1772442024175817', 'DELIVERED', 1, '2026-03-02 09:00:26.959504+00', '2026-03-02 09:00:26.959504+00', 'It answered 204.', '2026-03-02 09:00:24.211493+00', 1),
	(42, 'POSTED', 353, 193, 'evt_1772442024175820', 'DELIVERED', 1, '2026-03-02 09:00:26.959504+00', '2026-03-02 09:00:26.959504+00', 'It answered 204.', '2026-03-02 09:00:24.245375+00', 1),
	(43, 'POSTED', 360, 196, 'evt_1772442024175827', 'DELIVERED', 1, '2026-03-02 09:00:26.959504+00', '2026-03-02 09:00:26.959504+00', 'It answered 204.', '2026-03-02 09:00:24.30005+00', 1),
	(44, 'POSTED', 393, 218, 'evt_1772442033011404', 'PENDING', 1, '2026-03-02 09:00:33.016637+00', '2026-03-02 09:00:33.016637+00', 'It answered 503.', '2026-03-02 09:00:30.361776+00', 1),
	(45, 'POSTED', 395, 219, '', 'PENDING', 0, NULL, NULL, '', '2026-03-02 09:00:35.968273+00', 1),
	(46, 'POSTED', 396, 220, '', 'PENDING', 0, NULL, NULL, '', '2026-03-02 09:00:36.04092+00', 1);

INSERT INTO public.webhooks VALUES
	(2, 'http://127.0.0.1:36089/hooks', '{COMPLETED}', 'whsec_WLt+t/bnQrH+SORxn7m6SEnAnW3QR6XdCMb+1+8DEmU=', '', NULL, '', NULL, '2026-03-02 09:00:21.525526+00', NULL, 2),
	(3, 'http://127.0.0.1:36089/hooks', '{}', 'whsec_XyfyRgbEDdP92Ol5PhWMD6vS4CAPdHQ8fvtUf4mEUdg=', '', NULL, 'OWNER', NULL, '2026-03-02 09:00:21.528799+00', 2, NULL),
	(1, 'http://127.0.0.1:36089/hooks', '{POSTED}', 'whsec_xfbTMyBuC4+dC18EGlw+V2grD2J7krFjZAEcJDqp25o=', '', NULL, '', '2026-03-02 09:00:33.016637+00', '2026-03-02 09:00:21.519595+00', 2, 1);

INSERT INTO public.worker_skills VALUES
	(1, 7, 1),
	(2, 7, 3),
	(3, 7, 4),
	(4, 7, 5),
	(5, 7, 6),
	(6, 8, 3);

SELECT pg_catalog.setval('public.addresses_id_seq', 50, true);

SELECT pg_catalog.setval('public.api_keys_id_seq', 2, true);

SELECT pg_catalog.setval('public.auth_group_id_seq', 1, false);

SELECT pg_catalog.setval('public.auth_group_permissions_id_seq', 1, false);

SELECT pg_catalog.setval('public.auth_permission_id_seq', 167, true);

SELECT pg_catalog.setval('public.bids_id_seq', 43, true);

SELECT pg_catalog.setval('public.blocks_id_seq', 2, true);

SELECT pg_catalog.setval('public.catalog_changes_id_seq', 1, true);

SELECT pg_catalog.setval('public.catalog_venues_id_seq', 3, true);

SELECT pg_catalog.setval('public.django_admin_log_id_seq', 14, true);

SELECT pg_catalog.setval('public.django_celery_beat_clockedschedule_id_seq', 1, false);

SELECT pg_catalog.setval('public.django_celery_beat_crontabschedule_id_seq', 1, true);

SELECT pg_catalog.setval('public.django_celery_beat_intervalschedule_id_seq', 15, true);

SELECT pg_catalog.setval('public.django_celery_beat_periodictask_id_seq', 16, true);

SELECT pg_catalog.setval('public.django_celery_beat_solarschedule_id_seq', 1, false);

SELECT pg_catalog.setval('public.django_content_type_id_seq', 56, true);

SELECT pg_catalog.setval('public.django_migrations_id_seq', 99, true);

SELECT pg_catalog.setval('public.event_batches_id_seq', 396, true);

SELECT pg_catalog.setval('public.failed_geo_syncs_id_seq', 268, true);

SELECT pg_catalog.setval('public.feed_words_id_seq', 73, true);

SELECT pg_catalog.setval('public.geo_reconciliations_id_seq', 1, true);

SELECT pg_catalog.setval('public.heartbeat_id_seq', 1, false);

SELECT pg_catalog.setval('public.idempotency_keys_id_seq', 1, true);

SELECT pg_catalog.setval('public.imported_places_id_seq', 3, true);

SELECT pg_catalog.setval('public.job_events_id_seq', 220, true);

SELECT pg_catalog.setval('public.job_skills_id_seq', 50, true);

SELECT pg_catalog.setval('public.jobs_id_seq', 49, true);

SELECT pg_catalog.setval('public.link_interests_id_seq', 8, true);

SELECT pg_catalog.setval('public.link_pins_id_seq', 2, true);

SELECT pg_catalog.setval('public.lookup_attempts_id_seq', 4, true);

SELECT pg_catalog.setval('public.lookups_id_seq', 7, true);

SELECT pg_catalog.setval('public.messages_id_seq', 6, true);

SELECT pg_catalog.setval('public.notifications_id_seq', 202, true);

SELECT pg_catalog.setval('public.outbox_id_seq', 118, true);

SELECT pg_catalog.setval('public.primary_start_id_seq', 1, false);

SELECT pg_catalog.setval('public.reports_id_seq', 2, true);

SELECT pg_catalog.setval('public.reviews_id_seq', 5, true);

SELECT pg_catalog.setval('public.saved_searches_id_seq', 3, true);

SELECT pg_catalog.setval('public.skills_id_seq', 8, true);

SELECT pg_catalog.setval('public.token_blacklist_blacklistedtoken_id_seq', 1, true);

SELECT pg_catalog.setval('public.token_blacklist_outstandingtoken_id_seq', 12, true);

SELECT pg_catalog.setval('public.unread_scan_id_seq', 1, false);

SELECT pg_catalog.setval('public.users_groups_id_seq', 1, false);

SELECT pg_catalog.setval('public.users_id_seq', 12, true);

SELECT pg_catalog.setval('public.users_user_permissions_id_seq', 1, false);

SELECT pg_catalog.setval('public.webhook_deliveries_id_seq', 46, true);

SELECT pg_catalog.setval('public.webhooks_id_seq', 3, true);

SELECT pg_catalog.setval('public.worker_skills_id_seq', 6, true);

ALTER TABLE ONLY public.addresses
    ADD CONSTRAINT addresses_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_digest_key UNIQUE (digest);

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.auth_group
    ADD CONSTRAINT auth_group_name_key UNIQUE (name);

ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_group_id_permission_id_0cd325b0_uniq UNIQUE (group_id, permission_id);

ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.auth_group
    ADD CONSTRAINT auth_group_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_content_type_id_codename_01ab375a_uniq UNIQUE (content_type_id, codename);

ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.bids
    ADD CONSTRAINT bids_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.catalog_changes
    ADD CONSTRAINT catalog_changes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.catalog_venues
    ADD CONSTRAINT catalog_venues_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.catalog_venues
    ADD CONSTRAINT catalog_venues_url_key UNIQUE (url);

ALTER TABLE ONLY public.django_admin_log
    ADD CONSTRAINT django_admin_log_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_celery_beat_clockedschedule
    ADD CONSTRAINT django_celery_beat_clockedschedule_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_celery_beat_crontabschedule
    ADD CONSTRAINT django_celery_beat_crontabschedule_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_celery_beat_intervalschedule
    ADD CONSTRAINT django_celery_beat_intervalschedule_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_celery_beat_periodictask
    ADD CONSTRAINT django_celery_beat_periodictask_name_key UNIQUE (name);

ALTER TABLE ONLY public.django_celery_beat_periodictask
    ADD CONSTRAINT django_celery_beat_periodictask_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_celery_beat_periodictasks
    ADD CONSTRAINT django_celery_beat_periodictasks_pkey PRIMARY KEY (ident);

ALTER TABLE ONLY public.django_celery_beat_solarschedule
    ADD CONSTRAINT django_celery_beat_solar_event_latitude_longitude_ba64999a_uniq UNIQUE (event, latitude, longitude);

ALTER TABLE ONLY public.django_celery_beat_solarschedule
    ADD CONSTRAINT django_celery_beat_solarschedule_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_content_type
    ADD CONSTRAINT django_content_type_app_label_model_76bd3d3b_uniq UNIQUE (app_label, model);

ALTER TABLE ONLY public.django_content_type
    ADD CONSTRAINT django_content_type_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_migrations
    ADD CONSTRAINT django_migrations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_session
    ADD CONSTRAINT django_session_pkey PRIMARY KEY (session_key);

ALTER TABLE ONLY public.event_batches
    ADD CONSTRAINT event_batches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.failed_geo_syncs
    ADD CONSTRAINT failed_geo_syncs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.feed_jobs
    ADD CONSTRAINT feed_jobs_pkey PRIMARY KEY (job_id);

ALTER TABLE ONLY public.feed_skills
    ADD CONSTRAINT feed_skills_pkey PRIMARY KEY (job_id, skill_id);

ALTER TABLE ONLY public.feed_texts
    ADD CONSTRAINT feed_texts_pkey PRIMARY KEY (job_id);

ALTER TABLE ONLY public.feed_words
    ADD CONSTRAINT feed_words_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.geo_reconciliations
    ADD CONSTRAINT geo_reconciliations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.geo_sync_marks
    ADD CONSTRAINT geo_sync_marks_pkey PRIMARY KEY (lane);

ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_key_per_user UNIQUE (user_id, key);

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.imported_places
    ADD CONSTRAINT imported_places_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.imported_places
    ADD CONSTRAINT imported_places_place_id_key UNIQUE (place_id);

ALTER TABLE ONLY public.job_events
    ADD CONSTRAINT job_events_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.job_skills
    ADD CONSTRAINT job_skills_job_id_skill_id_2b5a1343_uniq UNIQUE (job_id, skill_id);

ALTER TABLE ONLY public.job_skills
    ADD CONSTRAINT job_skills_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.known_addresses
    ADD CONSTRAINT known_addresses_pkey PRIMARY KEY (digest);

ALTER TABLE ONLY public.link_interests
    ADD CONSTRAINT link_interests_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.link_pins
    ADD CONSTRAINT link_pins_one_a_place UNIQUE (place_id, provider);

ALTER TABLE ONLY public.link_pins
    ADD CONSTRAINT link_pins_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.link_requests
    ADD CONSTRAINT link_requests_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.lookup_attempts
    ADD CONSTRAINT lookup_attempts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.lookups
    ADD CONSTRAINT lookups_key_key UNIQUE (key);

ALTER TABLE ONLY public.lookups
    ADD CONSTRAINT lookups_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.mail_turns
    ADD CONSTRAINT mail_turns_pkey PRIMARY KEY (user_id);

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT one_block UNIQUE NULLS NOT DISTINCT (blocker_id, blocked_id, job_id);

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT one_review_per_party UNIQUE (job_id, by_client);

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.pending_emails
    ADD CONSTRAINT pending_emails_pkey PRIMARY KEY (user_id);

ALTER TABLE ONLY public.primary_start
    ADD CONSTRAINT primary_start_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.rate_counters
    ADD CONSTRAINT rate_counters_pkey PRIMARY KEY (key);

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.saved_searches
    ADD CONSTRAINT saved_searches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.search_gates
    ADD CONSTRAINT search_gates_pkey PRIMARY KEY (backend);

ALTER TABLE ONLY public.skills
    ADD CONSTRAINT skills_name_key UNIQUE (name);

ALTER TABLE ONLY public.skills
    ADD CONSTRAINT skills_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.socket_tickets
    ADD CONSTRAINT socket_tickets_pkey PRIMARY KEY (digest);

ALTER TABLE ONLY public.token_blacklist_blacklistedtoken
    ADD CONSTRAINT token_blacklist_blacklistedtoken_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.token_blacklist_blacklistedtoken
    ADD CONSTRAINT token_blacklist_blacklistedtoken_token_id_key UNIQUE (token_id);

ALTER TABLE ONLY public.token_blacklist_outstandingtoken
    ADD CONSTRAINT token_blacklist_outstandingtoken_jti_hex_d9bdf6f7_uniq UNIQUE (jti);

ALTER TABLE ONLY public.token_blacklist_outstandingtoken
    ADD CONSTRAINT token_blacklist_outstandingtoken_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.unread_scan
    ADD CONSTRAINT unread_scan_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_email_key UNIQUE (email);

ALTER TABLE ONLY public.users_groups
    ADD CONSTRAINT users_groups_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.users_groups
    ADD CONSTRAINT users_groups_user_id_group_id_fc7788e8_uniq UNIQUE (user_id, group_id);

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_location_id_key UNIQUE (location_id);

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.users_user_permissions
    ADD CONSTRAINT users_user_permissions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.users_user_permissions
    ADD CONSTRAINT users_user_permissions_user_id_permission_id_3b86cbdf_uniq UNIQUE (user_id, permission_id);

ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.worker_skills
    ADD CONSTRAINT worker_skills_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.worker_skills
    ADD CONSTRAINT worker_skills_user_id_skill_id_967a5410_uniq UNIQUE (user_id, skill_id);

CREATE INDEX api_keys_client_id_32fe6102 ON public.api_keys USING btree (client_id);

CREATE INDEX api_keys_digest_4edaa9d4_like ON public.api_keys USING btree (digest varchar_pattern_ops);

CREATE INDEX auth_group_name_a6ea08ec_like ON public.auth_group USING btree (name varchar_pattern_ops);

CREATE INDEX auth_group_permissions_group_id_b120cbf9 ON public.auth_group_permissions USING btree (group_id);

CREATE INDEX auth_group_permissions_permission_id_84c5c92e ON public.auth_group_permissions USING btree (permission_id);

CREATE INDEX auth_permission_content_type_id_2f476e4b ON public.auth_permission USING btree (content_type_id);

CREATE UNIQUE INDEX batches_in_order ON public.event_batches USING btree ("position") WHERE ("position" IS NOT NULL);

CREATE INDEX batches_of_action ON public.event_batches USING btree (action, "position") WHERE ("position" IS NOT NULL);

CREATE INDEX batches_of_client ON public.event_batches USING btree (client_id, "position") WHERE ("position" IS NOT NULL);

CREATE INDEX batches_of_client_and_action ON public.event_batches USING btree (client_id, action, "position") WHERE ("position" IS NOT NULL);

CREATE INDEX batches_to_publish ON public.event_batches USING btree (id) WHERE ("position" IS NULL);

CREATE INDEX bids_of_job ON public.bids USING btree (job_id, id DESC);

CREATE INDEX bids_of_worker ON public.bids USING btree (worker_id, id DESC);

CREATE INDEX blocks_blocked_id_bd10efad ON public.blocks USING btree (blocked_id);

CREATE INDEX blocks_job_id_bac2ed9d ON public.blocks USING btree (job_id);

CREATE INDEX catalog_venues_country ON public.catalog_venues USING btree (country);

CREATE INDEX catalog_venues_terms ON public.catalog_venues USING gin (regions, terms) WITH (fastupdate=off);

CREATE INDEX catalog_venues_url_bbad9fb1_like ON public.catalog_venues USING btree (url varchar_pattern_ops);

CREATE INDEX deliveries_by_age ON public.webhook_deliveries USING btree (created_at);

CREATE INDEX deliveries_by_status ON public.webhook_deliveries USING btree (status, id DESC);

CREATE INDEX deliveries_of_webhook ON public.webhook_deliveries USING btree (webhook_id, id DESC);

CREATE INDEX django_admin_log_content_type_id_c4bce8eb ON public.django_admin_log USING btree (content_type_id);

CREATE INDEX django_admin_log_user_id_c564eba6 ON public.django_admin_log USING btree (user_id);

CREATE INDEX django_celery_beat_periodictask_clocked_id_47a69f82 ON public.django_celery_beat_periodictask USING btree (clocked_id);

CREATE INDEX django_celery_beat_periodictask_crontab_id_d3cba168 ON public.django_celery_beat_periodictask USING btree (crontab_id);

CREATE INDEX django_celery_beat_periodictask_interval_id_a8ca27da ON public.django_celery_beat_periodictask USING btree (interval_id);

CREATE INDEX django_celery_beat_periodictask_name_265a36b7_like ON public.django_celery_beat_periodictask USING btree (name varchar_pattern_ops);

CREATE INDEX django_celery_beat_periodictask_solar_id_a87ce72c ON public.django_celery_beat_periodictask USING btree (solar_id);

CREATE INDEX django_session_expire_date_a5c62663 ON public.django_session USING btree (expire_date);

CREATE INDEX django_session_session_key_c0390e0f_like ON public.django_session USING btree (session_key varchar_pattern_ops);

CREATE INDEX events_of_job ON public.job_events USING btree (job_id, id);

CREATE INDEX events_with_external_id ON public.job_events USING btree (actor_id) WHERE (NOT (external_id = ''::text));

CREATE INDEX failed_geo_syncs_job_id_9b7f1d35 ON public.failed_geo_syncs USING btree (job_id);

CREATE INDEX feed_jobs_by_bids ON public.feed_jobs USING btree (cell, bid_count DESC, job_id) INCLUDE (latitude, longitude);

CREATE INDEX feed_jobs_by_cell ON public.feed_jobs USING btree (cell, created_at DESC, job_id) INCLUDE (latitude, longitude);

CREATE INDEX feed_jobs_by_price ON public.feed_jobs USING btree (cell, price_currency, price_amount DESC, job_id) INCLUDE (latitude, longitude);

CREATE INDEX feed_jobs_by_skill ON public.feed_jobs USING gin (skill_ids) WITH (gin_pending_list_limit='256');

CREATE INDEX feed_jobs_by_strip ON public.feed_jobs USING btree (strip, longitude) INCLUDE (latitude, job_id, created_at, price_currency, price_amount, bid_count, starts_at);

CREATE INDEX feed_jobs_by_urgency ON public.feed_jobs USING btree (urgency, strip, longitude) INCLUDE (latitude);

CREATE INDEX feed_jobs_nearest ON public.feed_jobs USING gist (point);

CREATE INDEX feed_jobs_newest ON public.feed_jobs USING btree (created_at DESC, job_id);

CREATE INDEX feed_skills_by_cell ON public.feed_skills USING btree (skill_id, cell, created_at DESC, job_id) INCLUDE (latitude, longitude, skill_ids);

CREATE INDEX feed_skills_by_strip ON public.feed_skills USING btree (skill_id, strip, longitude) INCLUDE (latitude, job_id, created_at, price_currency, price_amount, bid_count, starts_at, skill_ids);

CREATE INDEX feed_skills_nearest ON public.feed_skills USING gist (skill_id, point);

CREATE INDEX feed_texts_by_key ON public.feed_texts USING gin (public.search_keys(public.listed_words(words), runs, latitude, longitude)) WITH (gin_pending_list_limit='256');

CREATE INDEX feed_words_by_fragment ON public.feed_words USING gin (public.fragments_of(word)) WITH (gin_pending_list_limit='64');

CREATE INDEX feed_words_in_order ON public.feed_words USING btree (word);

CREATE INDEX geo_syncs_due ON public.failed_geo_syncs USING btree (next_attempt_at) WHERE ((next_attempt_at IS NOT NULL) AND (NOT resolved));

CREATE UNIQUE INDEX geo_syncs_unresolved ON public.failed_geo_syncs USING btree (job_id, transaction_id) WHERE (NOT resolved);

CREATE INDEX hires_of_client ON public.jobs USING btree (client_id) WHERE (agreed_amount IS NOT NULL);

CREATE INDEX idempotency_keys_created_at_7cd299ac ON public.idempotency_keys USING btree (created_at);

CREATE INDEX idempotency_keys_job_id_dedd5a99 ON public.idempotency_keys USING btree (job_id);

CREATE INDEX imported_places_place_id_b5b1b8e9_like ON public.imported_places USING btree (place_id varchar_pattern_ops);

CREATE INDEX imported_places_position ON public.imported_places USING btree (latitude, longitude);

CREATE INDEX imported_places_trigrams ON public.imported_places USING gin (search_text public.gin_trgm_ops);

CREATE UNIQUE INDEX job_external_id_per_client ON public.jobs USING btree (client_id, external_id) WHERE (NOT ((external_id)::text = ''::text));

CREATE INDEX job_skills_job_id_680b1a54 ON public.job_skills USING btree (job_id);

CREATE INDEX job_skills_skill_id_2e20aa5e ON public.job_skills USING btree (skill_id);

CREATE INDEX jobs_awaiting_handshake ON public.jobs USING btree (confirm_by) WHERE ((job_status)::text = 'BID_SELECTED_AWAITING_HANDSHAKE'::text);

CREATE INDEX jobs_before_staff ON public.jobs USING btree (id) WHERE (((job_status)::text = ANY ((ARRAY['READY_TO_START'::character varying, 'IN_PROGRESS'::character varying])::text[])) AND ((disputed_at IS NOT NULL) OR (stalled_at IS NOT NULL)));

CREATE INDEX jobs_by_status ON public.jobs USING btree (job_status, id DESC);

CREATE INDEX jobs_completing ON public.jobs USING btree (auto_complete_at) WHERE ((auto_complete_at IS NOT NULL) AND ((job_status)::text = 'IN_PROGRESS'::text));

CREATE INDEX jobs_expiring_at_start ON public.jobs USING btree (starts_at) WHERE ((starts_at IS NOT NULL) AND ((job_status)::text = 'OPEN_FOR_BIDS'::text));

CREATE INDEX jobs_expiring_of_age ON public.jobs USING btree (created_at) WHERE ((starts_at IS NULL) AND ((job_status)::text = 'OPEN_FOR_BIDS'::text));

CREATE INDEX jobs_job_location_id_25ef8791 ON public.jobs USING btree (job_location_id);

CREATE INDEX jobs_of_client ON public.jobs USING btree (client_id, id DESC);

CREATE INDEX jobs_of_client_by_change ON public.jobs USING btree (client_id, updated_at);

CREATE INDEX jobs_of_worker ON public.jobs USING btree (worker_id, id DESC) WHERE (worker_id IS NOT NULL);

CREATE INDEX jobs_reminded ON public.jobs USING btree (reminded_at) WHERE (((job_status)::text = ANY ((ARRAY['READY_TO_START'::character varying, 'IN_PROGRESS'::character varying])::text[])) AND (reminded_at IS NOT NULL));

CREATE INDEX jobs_to_remind ON public.jobs USING btree (GREATEST(updated_at, starts_at)) WHERE (((job_status)::text = ANY ((ARRAY['READY_TO_START'::character varying, 'IN_PROGRESS'::character varying])::text[])) AND (auto_complete_at IS NULL) AND (disputed_at IS NULL) AND (reminded_at IS NULL) AND (stalled_at IS NULL));

CREATE INDEX known_addresses_digest_6ddbea31_like ON public.known_addresses USING btree (digest varchar_pattern_ops);

CREATE INDEX known_addresses_used_at_8e56bea9 ON public.known_addresses USING btree (used_at);

CREATE INDEX known_addresses_user_id_7c107cce ON public.known_addresses USING btree (user_id);

CREATE INDEX link_interests_request_id_491b1f68 ON public.link_interests USING btree (request_id);

CREATE INDEX link_interests_request_id_491b1f68_like ON public.link_interests USING btree (request_id varchar_pattern_ops);

CREATE INDEX link_interests_waiting ON public.link_interests USING btree (lookup_id, wanted_version);

CREATE INDEX link_pins_pinned_by_id_fe6ca822 ON public.link_pins USING btree (pinned_by_id);

CREATE INDEX link_requests_by_user ON public.link_requests USING btree (user_id, created_at);

CREATE INDEX link_requests_id_ba946d94_like ON public.link_requests USING btree (id varchar_pattern_ops);

CREATE INDEX link_requests_to_let_go ON public.link_requests USING btree (id) WHERE (finished AND (last_answer IS NULL));

CREATE INDEX link_requests_to_prune ON public.link_requests USING btree (created_at) WHERE (NOT kept);

CREATE INDEX link_requests_to_start ON public.link_requests USING btree (created_at) WHERE ((deferred_place IS NOT NULL) AND (NOT finished) AND kept);

CREATE INDEX lookup_attempts_lookup_id_ac991e6c ON public.lookup_attempts USING btree (lookup_id);

CREATE INDEX lookup_attempts_started_at_a5bb2e30 ON public.lookup_attempts USING btree (started_at);

CREATE INDEX lookups_asker_id_0c26130a ON public.lookups USING btree (asker_id);

CREATE INDEX lookups_key_273e30a6_like ON public.lookups USING btree (key varchar_pattern_ops);

CREATE INDEX lookups_place_id_dfe4205c ON public.lookups USING btree (place_id);

CREATE INDEX lookups_place_id_dfe4205c_like ON public.lookups USING btree (place_id varchar_pattern_ops);

CREATE INDEX lookups_queue ON public.lookups USING btree (queued_at, id) WHERE (queued_at IS NOT NULL);

CREATE INDEX lookups_retries ON public.lookups USING btree (retry_at) WHERE (retry_at IS NOT NULL);

CREATE INDEX lookups_settled_at_4aee3e4d ON public.lookups USING btree (settled_at);

CREATE INDEX messages_by_age ON public.messages USING btree (created_at);

CREATE INDEX messages_of_bid ON public.messages USING btree (bid_id, id DESC);

CREATE INDEX messages_received ON public.messages USING btree (recipient_id, created_at);

CREATE INDEX messages_sender_id_dc5a0bbd ON public.messages USING btree (sender_id);

CREATE INDEX messages_unread ON public.messages USING btree (recipient_id, bid_id) WHERE (NOT read);

CREATE INDEX notifications_by_age ON public.notifications USING btree (created_at);

CREATE INDEX notifications_by_title_author ON public.notifications USING btree (title_author_id) WHERE (title_author_id IS NOT NULL);

CREATE INDEX notifications_of_user ON public.notifications USING btree (user_id, id DESC);

CREATE INDEX notifications_unread ON public.notifications USING btree (user_id, created_at) WHERE (NOT read);

CREATE UNIQUE INDEX one_live_bid_per_worker_and_job ON public.bids USING btree (job_id, worker_id) WHERE ((status)::text = ANY ((ARRAY['PENDING'::character varying, 'SELECTED'::character varying])::text[]));

CREATE UNIQUE INDEX one_selected_bid_per_job ON public.bids USING btree (job_id) WHERE ((status)::text = 'SELECTED'::text);

CREATE UNIQUE INDEX one_skill_in_any_case ON public.skills USING btree (key) WHERE ((NOT is_leaving) AND (merged_into_id IS NULL));

CREATE INDEX outbox_due ON public.outbox USING btree (kind, due_at) WHERE (lane IS NULL);

CREATE INDEX outbox_failing ON public.outbox USING btree (id) WHERE (failures > 0);

CREATE INDEX outbox_lanes ON public.outbox USING btree (kind, lane, due_at, id) WHERE (lane IS NOT NULL);

CREATE INDEX rate_counters_key_1c3fdf9c_like ON public.rate_counters USING btree (key varchar_pattern_ops);

CREATE INDEX reports_accused_id_9ae13c12 ON public.reports USING btree (accused_id);

CREATE INDEX reports_open ON public.reports USING btree (id DESC) WHERE (closed_at IS NULL);

CREATE INDEX reports_reporter_id_ef570044 ON public.reports USING btree (reporter_id);

CREATE INDEX reviews_author_id_6a4e9eab ON public.reviews USING btree (author_id);

CREATE INDEX reviews_of_subject ON public.reviews USING btree (subject_id, id DESC);

CREATE INDEX reviews_waiting ON public.reviews USING btree (publish_by) WHERE (NOT is_published);

CREATE INDEX saved_searches_by_reach ON public.saved_searches USING gist (reach);

CREATE INDEX saved_searches_worker_id_be89bdee ON public.saved_searches USING btree (worker_id);

CREATE INDEX search_gates_backend_8564dd68_like ON public.search_gates USING btree (backend varchar_pattern_ops);

CREATE INDEX skills_coined_by_id_bd64afa2 ON public.skills USING btree (coined_by_id);

CREATE INDEX skills_key_aa4955e2 ON public.skills USING btree (key);

CREATE INDEX skills_key_aa4955e2_like ON public.skills USING btree (key text_pattern_ops);

CREATE INDEX skills_leaving ON public.skills USING btree (id) WHERE is_leaving;

CREATE INDEX skills_merged_into_id_ca8fd5f1 ON public.skills USING btree (merged_into_id);

CREATE INDEX skills_name_3120df3a_like ON public.skills USING btree (name varchar_pattern_ops);

CREATE INDEX socket_tickets_digest_3f8dfcf1_like ON public.socket_tickets USING btree (digest varchar_pattern_ops);

CREATE INDEX socket_tickets_expires_at_71927a2c ON public.socket_tickets USING btree (expires_at);

CREATE INDEX socket_tickets_user_id_9f6bf076 ON public.socket_tickets USING btree (user_id);

CREATE INDEX token_blacklist_outstandingtoken_jti_hex_d9bdf6f7_like ON public.token_blacklist_outstandingtoken USING btree (jti varchar_pattern_ops);

CREATE INDEX token_blacklist_outstandingtoken_user_id_83bc629a ON public.token_blacklist_outstandingtoken USING btree (user_id);

CREATE INDEX users_email_0ea73cca_like ON public.users USING btree (email varchar_pattern_ops);

CREATE INDEX users_groups_group_id_2f3517aa ON public.users_groups USING btree (group_id);

CREATE INDEX users_groups_user_id_f500bee5 ON public.users_groups USING btree (user_id);

CREATE INDEX users_inactive ON public.users USING btree (id) WHERE (NOT is_active);

CREATE INDEX users_name_words ON public.users USING gin (array_to_tsvector(public.split_words(public.fold_case((name)::text))));

CREATE INDEX users_staff ON public.users USING btree (id) WHERE is_staff;

CREATE INDEX users_user_permissions_permission_id_6d08dcd2 ON public.users_user_permissions USING btree (permission_id);

CREATE INDEX users_user_permissions_user_id_92473840 ON public.users_user_permissions USING btree (user_id);

CREATE INDEX walk_outs ON public.job_events USING btree (worker_id) WHERE ((action)::text = 'WORKER_LEFT'::text);

CREATE INDEX webhooks_client_id_39355296 ON public.webhooks USING btree (client_id);

CREATE INDEX webhooks_key_id_e843cd9f ON public.webhooks USING btree (key_id);

CREATE INDEX worker_skills_skill_id_ca60ac02 ON public.worker_skills USING btree (skill_id);

CREATE INDEX worker_skills_user_id_898caa6a ON public.worker_skills USING btree (user_id);

CREATE TRIGGER bids_deleted AFTER DELETE ON public.bids REFERENCING OLD TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.bids_changed();

CREATE TRIGGER bids_inserted AFTER INSERT ON public.bids REFERENCING NEW TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.bids_changed();

CREATE TRIGGER bids_truncated AFTER TRUNCATE ON public.bids FOR EACH STATEMENT EXECUTE FUNCTION public.bids_truncated();

CREATE TRIGGER bids_updated AFTER UPDATE ON public.bids REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION public.bids_changed();

CREATE TRIGGER email_changed BEFORE UPDATE OF email ON public.users FOR EACH ROW WHEN ((((new.email)::text <> (old.email)::text) AND (new.email_verified_at = old.email_verified_at))) EXECUTE FUNCTION public.email_changed();

CREATE TRIGGER job_address_changed AFTER UPDATE ON public.addresses FOR EACH ROW WHEN ((old.* IS DISTINCT FROM new.*)) EXECUTE FUNCTION public.job_address_changed();

CREATE TRIGGER job_bid_count_changed BEFORE UPDATE ON public.jobs FOR EACH ROW WHEN ((old.bid_count <> new.bid_count)) EXECUTE FUNCTION public.job_bid_count_changed();

CREATE TRIGGER job_currency_changed AFTER UPDATE ON public.jobs FOR EACH ROW WHEN (((old.price_currency)::text <> (new.price_currency)::text)) EXECUTE FUNCTION public.job_currency_changed();

CREATE TRIGGER job_link_request_deleted AFTER DELETE ON public.jobs FOR EACH ROW WHEN (((old.place_request_id)::text <> ''::text)) EXECUTE FUNCTION public.job_link_request_changed();

CREATE TRIGGER job_link_request_inserted AFTER INSERT ON public.jobs FOR EACH ROW WHEN (((new.place_request_id)::text <> ''::text)) EXECUTE FUNCTION public.job_link_request_changed();

CREATE TRIGGER job_link_request_updated AFTER UPDATE ON public.jobs FOR EACH ROW WHEN ((((old.place_request_id)::text <> (new.place_request_id)::text) OR (((new.place_request_id)::text <> ''::text) AND ((old.job_status)::text <> (new.job_status)::text)))) EXECUTE FUNCTION public.job_link_request_changed();

CREATE TRIGGER job_skills_deleted AFTER DELETE ON public.job_skills REFERENCING OLD TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.job_skills_changed();

CREATE TRIGGER job_skills_inserted AFTER INSERT ON public.job_skills REFERENCING NEW TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.job_skills_changed();

CREATE TRIGGER job_skills_truncated AFTER TRUNCATE ON public.job_skills FOR EACH STATEMENT EXECUTE FUNCTION public.jobs_truncated();

CREATE TRIGGER job_skills_truncated_text AFTER TRUNCATE ON public.job_skills FOR EACH STATEMENT EXECUTE FUNCTION public.job_texts_changed();

CREATE TRIGGER job_skills_updated AFTER UPDATE ON public.job_skills REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION public.job_skills_changed();

CREATE TRIGGER jobs_deleted AFTER DELETE ON public.jobs REFERENCING OLD TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.jobs_changed();

CREATE TRIGGER jobs_deleted_text AFTER DELETE ON public.jobs REFERENCING OLD TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.job_texts_changed();

CREATE TRIGGER jobs_inserted AFTER INSERT ON public.jobs REFERENCING NEW TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.jobs_changed();

CREATE TRIGGER jobs_inserted_text AFTER INSERT ON public.jobs REFERENCING NEW TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.job_texts_changed();

CREATE TRIGGER jobs_updated AFTER UPDATE ON public.jobs REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION public.jobs_changed();

CREATE TRIGGER jobs_updated_text AFTER UPDATE ON public.jobs REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION public.job_texts_changed();

CREATE TRIGGER profile_part_changed AFTER UPDATE ON public.addresses FOR EACH ROW WHEN ((old.* IS DISTINCT FROM new.*)) EXECUTE FUNCTION public.profile_part_changed();

CREATE TRIGGER profile_part_changed AFTER UPDATE ON public.skills FOR EACH ROW WHEN (((old.name)::text <> (new.name)::text)) EXECUTE FUNCTION public.profile_part_changed();

CREATE TRIGGER skill_renamed AFTER UPDATE ON public.skills FOR EACH ROW WHEN (((old.name)::text <> (new.name)::text)) EXECUTE FUNCTION public.skill_renamed();

CREATE TRIGGER user_changed BEFORE UPDATE ON public.users FOR EACH ROW EXECUTE FUNCTION public.user_changed();

CREATE TRIGGER worker_skill_changed AFTER INSERT OR DELETE OR UPDATE ON public.worker_skills FOR EACH ROW EXECUTE FUNCTION public.worker_skill_changed();

CREATE TRIGGER worker_skills_truncated AFTER TRUNCATE ON public.worker_skills FOR EACH STATEMENT EXECUTE FUNCTION public.worker_skills_truncated();

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_client_id_32fe6102_fk_users_id FOREIGN KEY (client_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissio_permission_id_84c5c92e_fk_auth_perm FOREIGN KEY (permission_id) REFERENCES public.auth_permission(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_group_id_b120cbf9_fk_auth_group_id FOREIGN KEY (group_id) REFERENCES public.auth_group(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_content_type_id_2f476e4b_fk_django_co FOREIGN KEY (content_type_id) REFERENCES public.django_content_type(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.bids
    ADD CONSTRAINT bids_job_id_c9b91259_fk_jobs_id FOREIGN KEY (job_id) REFERENCES public.jobs(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.bids
    ADD CONSTRAINT bids_worker_id_2fb0ad25_fk_users_id FOREIGN KEY (worker_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_id_bd10efad_fk_users_id FOREIGN KEY (blocked_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocker_id_c428556e_fk_users_id FOREIGN KEY (blocker_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_job_id_bac2ed9d_fk_jobs_id FOREIGN KEY (job_id) REFERENCES public.jobs(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.django_admin_log
    ADD CONSTRAINT django_admin_log_content_type_id_c4bce8eb_fk_django_co FOREIGN KEY (content_type_id) REFERENCES public.django_content_type(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.django_admin_log
    ADD CONSTRAINT django_admin_log_user_id_c564eba6_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.django_celery_beat_periodictask
    ADD CONSTRAINT django_celery_beat_p_clocked_id_47a69f82_fk_django_ce FOREIGN KEY (clocked_id) REFERENCES public.django_celery_beat_clockedschedule(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.django_celery_beat_periodictask
    ADD CONSTRAINT django_celery_beat_p_crontab_id_d3cba168_fk_django_ce FOREIGN KEY (crontab_id) REFERENCES public.django_celery_beat_crontabschedule(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.django_celery_beat_periodictask
    ADD CONSTRAINT django_celery_beat_p_interval_id_a8ca27da_fk_django_ce FOREIGN KEY (interval_id) REFERENCES public.django_celery_beat_intervalschedule(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.django_celery_beat_periodictask
    ADD CONSTRAINT django_celery_beat_p_solar_id_a87ce72c_fk_django_ce FOREIGN KEY (solar_id) REFERENCES public.django_celery_beat_solarschedule(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_job_id_dedd5a99_fk_jobs_id FOREIGN KEY (job_id) REFERENCES public.jobs(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_user_id_fe2a5406_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.job_events
    ADD CONSTRAINT job_events_actor_id_901b590d_fk_users_id FOREIGN KEY (actor_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.job_events
    ADD CONSTRAINT job_events_worker_id_a5fb5c55_fk_users_id FOREIGN KEY (worker_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.job_skills
    ADD CONSTRAINT job_skills_job_id_680b1a54_fk_jobs_id FOREIGN KEY (job_id) REFERENCES public.jobs(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.job_skills
    ADD CONSTRAINT job_skills_skill_id_2e20aa5e_fk_skills_id FOREIGN KEY (skill_id) REFERENCES public.skills(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_client_id_d72bc1fd_fk_users_id FOREIGN KEY (client_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_job_location_id_25ef8791_fk_addresses_id FOREIGN KEY (job_location_id) REFERENCES public.addresses(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_worker_id_df79821a_fk_users_id FOREIGN KEY (worker_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.known_addresses
    ADD CONSTRAINT known_addresses_user_id_7c107cce_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.link_interests
    ADD CONSTRAINT link_interests_lookup_id_d56e066b_fk_lookups_id FOREIGN KEY (lookup_id) REFERENCES public.lookups(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.link_interests
    ADD CONSTRAINT link_interests_request_id_491b1f68_fk_link_requests_id FOREIGN KEY (request_id) REFERENCES public.link_requests(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.link_pins
    ADD CONSTRAINT link_pins_pinned_by_id_fe6ca822_fk_users_id FOREIGN KEY (pinned_by_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.link_requests
    ADD CONSTRAINT link_requests_user_id_687d681c_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.lookup_attempts
    ADD CONSTRAINT lookup_attempts_lookup_id_ac991e6c_fk_lookups_id FOREIGN KEY (lookup_id) REFERENCES public.lookups(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.lookups
    ADD CONSTRAINT lookups_asker_id_0c26130a_fk_users_id FOREIGN KEY (asker_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.mail_turns
    ADD CONSTRAINT mail_turns_user_id_d53febe1_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_bid_id_8b236ba6_fk_bids_id FOREIGN KEY (bid_id) REFERENCES public.bids(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_recipient_id_6dcabc5c_fk_users_id FOREIGN KEY (recipient_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_sender_id_dc5a0bbd_fk_users_id FOREIGN KEY (sender_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_user_id_468e288d_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.pending_emails
    ADD CONSTRAINT pending_emails_user_id_3ed856e6_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_accused_id_9ae13c12_fk_users_id FOREIGN KEY (accused_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_reporter_id_ef570044_fk_users_id FOREIGN KEY (reporter_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_author_id_6a4e9eab_fk_users_id FOREIGN KEY (author_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_job_id_df945dfd_fk_jobs_id FOREIGN KEY (job_id) REFERENCES public.jobs(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_subject_id_e78de26f_fk_users_id FOREIGN KEY (subject_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.saved_searches
    ADD CONSTRAINT saved_searches_worker_id_be89bdee_fk_users_id FOREIGN KEY (worker_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.skills
    ADD CONSTRAINT skills_coined_by_id_bd64afa2_fk_users_id FOREIGN KEY (coined_by_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.skills
    ADD CONSTRAINT skills_merged_into_id_ca8fd5f1_fk_skills_id FOREIGN KEY (merged_into_id) REFERENCES public.skills(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.socket_tickets
    ADD CONSTRAINT socket_tickets_user_id_9f6bf076_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.token_blacklist_blacklistedtoken
    ADD CONSTRAINT token_blacklist_blacklistedtoken_token_id_3cc7fe56_fk FOREIGN KEY (token_id) REFERENCES public.token_blacklist_outstandingtoken(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.token_blacklist_outstandingtoken
    ADD CONSTRAINT token_blacklist_outstandingtoken_user_id_83bc629a_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.users_groups
    ADD CONSTRAINT users_groups_group_id_2f3517aa_fk_auth_group_id FOREIGN KEY (group_id) REFERENCES public.auth_group(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.users_groups
    ADD CONSTRAINT users_groups_user_id_f500bee5_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_location_id_b7e5429e_fk_addresses_id FOREIGN KEY (location_id) REFERENCES public.addresses(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.users_user_permissions
    ADD CONSTRAINT users_user_permissio_permission_id_6d08dcd2_fk_auth_perm FOREIGN KEY (permission_id) REFERENCES public.auth_permission(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.users_user_permissions
    ADD CONSTRAINT users_user_permissions_user_id_92473840_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_client_id_39355296_fk_users_id FOREIGN KEY (client_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_key_id_e843cd9f_fk_api_keys_id FOREIGN KEY (key_id) REFERENCES public.api_keys(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.worker_skills
    ADD CONSTRAINT worker_skills_skill_id_ca60ac02_fk_skills_id FOREIGN KEY (skill_id) REFERENCES public.skills(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.worker_skills
    ADD CONSTRAINT worker_skills_user_id_898caa6a_fk_users_id FOREIGN KEY (user_id) REFERENCES public.users(id) DEFERRABLE INITIALLY DEFERRED;
