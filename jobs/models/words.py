"""The text of open jobs, as `search` reads it. A trigger writes both tables with each change."""

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models import Func

# The function search_keys numbers squares in the same way.
SQUARE_DEGREES = 2


class FeedText(models.Model):
    """A job's title, skill names and description, as the function searched_text gives them."""

    job_id = models.BigIntegerField(primary_key=True)
    latitude = models.FloatField()
    longitude = models.FloatField()
    words = models.TextField(db_collation="C")
    runs = models.TextField(db_collation="C", help_text="In scripts written without spaces.")
    skill_ids = ArrayField(models.BigIntegerField())

    class Meta:
        db_table = "feed_texts"
        default_permissions = ()
        indexes = [
            GinIndex(
                Func(
                    Func("words", function="listed_words"),
                    *("runs", "skill_ids", "latitude", "longitude"),
                    function="search_keys",
                    output_field=models.TextField(),
                ),
                name="feed_texts_by_key",
                gin_pending_list_limit=256,
            )
        ]

    def __str__(self) -> str:
        return f"job {self.job_id}"


class FeedWord(models.Model):
    """A word of some open job. Until they are pruned, there are also repeats and unused words."""

    word = models.TextField(db_collation="C")

    class Meta:
        db_table = "feed_words"
        default_permissions = ()
        indexes = [
            models.Index(name="feed_words_in_order", fields=["word"]),
            GinIndex(
                Func("word", function="fragments_of"),
                name="feed_words_by_fragment",
                gin_pending_list_limit=64,
            ),
        ]

    def __str__(self) -> str:
        return self.word
