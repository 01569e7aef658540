from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_outbox"), ("core", "0002_fold_case")]

    operations = [
        migrations.RunSQL(
            "CREATE INDEX users_name_words ON users"
            " USING gin (array_to_tsvector(split_words(fold_case(name))))",
            "DROP INDEX users_name_words",
        )
    ]
