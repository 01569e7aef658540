from django.db import migrations

CARRY_OVER = """
    INSERT INTO outbox (kind, payload, created_at, due_at, failures, last_error)
    SELECT 'reset mail',
           jsonb_build_object('user_id', id, 'asked_at', extract(epoch FROM reset_requested_at)),
           reset_requested_at, reset_requested_at, 0, ''
    FROM users WHERE reset_requested_at IS NOT NULL
"""


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_versions_from_the_clock"),
        ("core", "0003_outbox"),
    ]

    operations = [
        migrations.RunSQL(CARRY_OVER, migrations.RunSQL.noop),
        migrations.RemoveIndex(
            model_name="user",
            name="users_awaiting_reset_mail",
        ),
        migrations.RemoveField(
            model_name="user",
            name="reset_requested_at",
        ),
    ]
