from typing import Any

from django.db import migrations, models

from aroundu.accounts.email_addresses import inbox_digest

_SET = """
    UPDATE users SET inbox_digest = given.digest
    FROM unnest(%s::bigint[], %s::text[]) given (id, digest) WHERE users.id = given.id
"""


def digest_inboxes(apps: Any, editor: Any) -> None:
    users = apps.get_model("accounts", "User").objects.filter(deleted_at=None).order_by("pk")
    last = 0
    while batch := dict(users.filter(pk__gt=last).values_list("pk", "email")[:10_000]):
        editor.execute(_SET, [list(batch), [inbox_digest(email) for email in batch.values()]])
        last = max(batch)
    editor.execute("SET CONSTRAINTS ALL IMMEDIATE")


class Migration(migrations.Migration):
    dependencies = [("accounts", "0009_folded_skill_names")]

    operations = [
        migrations.AddField(
            "user",
            "inbox_digest",
            models.CharField(db_default="", default="", editable=False, max_length=32),
        ),
        migrations.RunPython(digest_inboxes, migrations.RunPython.noop),
        migrations.AddIndex("user", models.Index(fields=["inbox_digest"], name="users_by_inbox")),
    ]
