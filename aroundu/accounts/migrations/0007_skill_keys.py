from django.conf import settings
from django.db import migrations, models

# A profile shows only a skill's name, and marking a skill must not rewrite all its workers.
PROFILES_FOLLOW_NAMES = """
    CREATE OR REPLACE TRIGGER profile_part_changed AFTER UPDATE ON skills
    FOR EACH ROW WHEN (OLD.name <> NEW.name) EXECUTE FUNCTION profile_part_changed()
"""
# Release 0.1 stored names case-folded. The dot that this left on an i, and the Greek final sigma,
# can be put right. Which ss was a ß cannot be known. The jobs app's migration moves the links.
RESPELL_AND_MERGE = r"""
    CREATE TEMPORARY TABLE respelt ON COMMIT DROP AS
    SELECT id, spelling, first_value(id) OVER (
        PARTITION BY key ORDER BY name = spelling DESC, strpos(name, 'ı') > 0 DESC, id) AS kept
    FROM skills, normalize(regexp_replace(
        replace(name, U&'i\0307', 'i'), '(?<=[Ά-ώἀ-ῼ])σ(?![Ά-ώἀ-ῼ])', 'ς', 'g')) spelling;

    UPDATE skills SET merged_into_id = kept, is_leaving = true
    FROM respelt WHERE respelt.id = skills.id AND kept <> skills.id;
    UPDATE skills SET name = spelling
    FROM respelt WHERE respelt.id = skills.id AND kept = skills.id AND name <> spelling;
    SET CONSTRAINTS ALL IMMEDIATE
"""


class Migration(migrations.Migration):
    dependencies = [("accounts", "0006_known_addresses"), ("core", "0002_fold_case")]

    operations = [
        migrations.AddField(
            "skill",
            "key",
            models.GeneratedField(
                expression=models.Func("name", function="fold_case"),
                output_field=models.TextField(),
                db_persist=True,
                db_index=True,
            ),
        ),
        migrations.AddField(
            "skill",
            "is_private",
            models.BooleanField(
                "private",
                default=False,
                db_default=False,
                help_text="Not offered to others until a job names it, or while only one worker has it.",
            ),
        ),
        migrations.AddField(
            "skill",
            "coined_by",
            models.ForeignKey(
                settings.AUTH_USER_MODEL,
                models.SET_NULL,
                null=True,
                editable=False,
                related_name="+",
            ),
        ),
        migrations.AddField(
            "skill",
            "merged_into",
            models.ForeignKey(
                "accounts.skill", models.CASCADE, null=True, editable=False, related_name="aliases"
            ),
        ),
        migrations.AddField(
            "skill",
            "is_leaving",
            models.BooleanField(default=False, db_default=False, editable=False),
        ),
        migrations.RunSQL([PROFILES_FOLLOW_NAMES, RESPELL_AND_MERGE], migrations.RunSQL.noop),
        migrations.AddConstraint(
            "skill",
            models.UniqueConstraint(
                name="one_skill_in_any_case",
                fields=["key"],
                condition=models.Q(merged_into=None, is_leaving=False),
            ),
        ),
        migrations.AddIndex(
            "skill",
            models.Index(name="skills_leaving", fields=["id"], condition=models.Q(is_leaving=True)),
        ),
    ]
