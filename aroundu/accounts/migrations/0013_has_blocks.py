from django.db import migrations, models

# The stored column `folded` is worked out again only when its name is written.
FOLD_SKILLS_ANEW = "UPDATE skills SET name = name WHERE folded <> without_accents(fold_case(name))"


class Migration(migrations.Migration):
    dependencies = [("accounts", "0012_skill_trades"), ("core", "0010_same_letters")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="has_blocks",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.RunSQL(FOLD_SKILLS_ANEW, migrations.RunSQL.noop),
    ]
