from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("accounts", "0017_authenticators")]

    operations = [
        migrations.RunSQL(
            "CREATE INDEX users_by_phone ON users"
            " (right(regexp_replace(phone, '[^0-9]', '', 'g'), 7)) WHERE phone <> ''",
            "DROP INDEX users_by_phone",
        ),
        migrations.RunSQL(
            "CREATE INDEX users_by_domain ON users (split_part(email, '@', 2), id)",
            "DROP INDEX users_by_domain",
        ),
    ]
