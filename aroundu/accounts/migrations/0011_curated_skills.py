from django.db import migrations, models

# The admin's log says which skills staff added (flag 1) or made public.
_CURATE = """
    UPDATE skills SET is_curated = true WHERE NOT is_private AND id::text IN (
        SELECT object_id FROM django_admin_log
        JOIN django_content_type model ON model.id = content_type_id
        WHERE (app_label, model.model) = ('accounts', 'skill')
          AND (action_flag = 1 OR strpos(change_message, '"Private"') > 0));
    SET CONSTRAINTS ALL IMMEDIATE
"""


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0010_inbox_digests"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [
        migrations.AddField(
            "skill",
            "is_curated",
            models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.RunSQL(_CURATE, migrations.RunSQL.noop),
    ]
