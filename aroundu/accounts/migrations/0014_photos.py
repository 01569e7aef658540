from django.contrib.postgres.fields import ArrayField
from django.db import migrations, models

PHOTOS = ArrayField(ArrayField(models.BigIntegerField()), null=True, blank=True, editable=False)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0013_has_blocks"), ("photos", "0001_initial")]

    operations = [
        migrations.AddField("user", "photos", PHOTOS),
        migrations.RunSQL("CALL count_photo_uses_in('users')", migrations.RunSQL.noop),
    ]
