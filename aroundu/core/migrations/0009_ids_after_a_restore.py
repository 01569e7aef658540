"""After a restore from a dump, no id that was given out since the dump is given out again.

A dump holds no rows of a materialized view: the restore refreshes it, after it has set the
sequences. So `last_restore` runs `skip_lost_ids()` as part of every restore.
"""

from django.db import migrations

# Nobody knows how many ids were lost, so the clock gives a number that none has reached: 10,000 for
# each second since 2020. JavaScript and Lua still hold such numbers exactly.
CREATE = """
    CREATE FUNCTION skip_lost_ids() RETURNS timestamptz LANGUAGE sql AS 'SELECT NULL::timestamptz';
    CREATE MATERIALIZED VIEW last_restore AS SELECT skip_lost_ids() AS restored_at;

    CREATE OR REPLACE FUNCTION skip_lost_ids() RETURNS timestamptz
    LANGUAGE sql SET search_path FROM CURRENT AS $$
        SELECT setval(format('%I.%I', schemaname, sequencename), greatest(
            last_value, (extract(epoch FROM clock_timestamp() - '2020-01-01Z') * 10000)::bigint))
        FROM pg_sequences
        WHERE schemaname = current_schema() AND sequenceowner = current_user
          AND max_value > 2 ^ 53;
        SELECT now();
    $$;
"""
DROP = "DROP MATERIALIZED VIEW last_restore; DROP FUNCTION skip_lost_ids()"


class Migration(migrations.Migration):
    dependencies = [("core", "0008_lanes_by_owner")]

    operations = [migrations.RunSQL([CREATE], DROP)]
