import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Address",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("latitude", models.FloatField()),
                ("longitude", models.FloatField()),
                (
                    "address",
                    models.CharField(
                        blank=True, default="", max_length=300, verbose_name="street address"
                    ),
                ),
                ("city", models.CharField(blank=True, default="", max_length=100)),
            ],
            options={
                "verbose_name_plural": "addresses",
                "db_table": "addresses",
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            ("latitude__range", (-90, 90)), ("longitude__range", (-180, 180))
                        ),
                        name="address_is_on_earth",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Skill",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=50, unique=True)),
            ],
            options={
                "db_table": "skills",
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("name", ""), _negated=True), name="skill_has_a_name"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                ("email", models.EmailField(max_length=254, unique=True)),
                ("name", models.CharField(max_length=100)),
                ("phone", models.CharField(blank=True, default="", max_length=30)),
                (
                    "role",
                    models.CharField(
                        choices=[("CLIENT", "Client"), ("WORKER", "Worker")],
                        default="CLIENT",
                        max_length=6,
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(default=True, help_text="Off while suspended or deleted."),
                ),
                ("is_staff", models.BooleanField(default=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                ("deleted_at", models.DateTimeField(blank=True, editable=False, null=True)),
                ("reset_requested_at", models.DateTimeField(blank=True, editable=False, null=True)),
                ("token_version", models.BigIntegerField(default=0, editable=False)),
                ("profile_version", models.BigIntegerField(default=0, editable=False)),
                ("skills_version", models.BigIntegerField(default=0, editable=False)),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
                (
                    "location",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="accounts.address",
                    ),
                ),
                (
                    "skills",
                    models.ManyToManyField(
                        blank=True, db_table="worker_skills", related_name="+", to="accounts.skill"
                    ),
                ),
            ],
            options={
                "db_table": "users",
                "indexes": [
                    models.Index(
                        condition=models.Q(("reset_requested_at__isnull", False)),
                        fields=["reset_requested_at"],
                        name="users_awaiting_reset_mail",
                    ),
                    models.Index(
                        condition=models.Q(("is_active", False)),
                        fields=["id"],
                        name="users_inactive",
                    ),
                    models.Index(
                        condition=models.Q(("is_staff", True)), fields=["id"], name="users_staff"
                    ),
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            ("email", django.db.models.functions.text.Lower("email"))
                        ),
                        name="user_email_is_lower",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("role__in", ["CLIENT", "WORKER"])),
                        name="user_has_a_role",
                    ),
                ],
            },
        ),
    ]
