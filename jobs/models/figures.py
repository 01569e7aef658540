from django.db import models

from jobs.models.choices import Party


class ProfileFigure(models.Model):
    """Part of a total on a user's profile, such as their completed hires. Only triggers write it.

    A total is the sum of its rows, of which there is usually one. See `sql/profile_figures.sql`.
    """

    user_id = models.BigIntegerField()
    party = models.CharField(max_length=6, choices=Party)
    figure = models.TextField()
    amount = models.BigIntegerField()

    class Meta:
        db_table = "profile_figures"
        default_permissions = ()
        indexes = [models.Index(name="figures_of_user", fields=["user_id", "party", "figure"])]

    def __str__(self) -> str:
        return f"{self.figure} of user {self.user_id}"
