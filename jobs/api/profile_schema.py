"""A public profile, for OpenAPI. `GET /users/{id}` and a bid's `worker` share it."""

from rest_framework import serializers

from aroundu.accounts.models import Role


class RatingSerializer(serializers.Serializer):
    average = serializers.FloatField(allow_null=True, help_text="1 to 5. Null with no reviews.")
    count = serializers.IntegerField()


# Named in the schema as it was when only bids had it.
class BidderSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    role = serializers.ChoiceField(Role.choices)
    memberSince = serializers.DateTimeField()
    rating = RatingSerializer()
    completedJobs = serializers.IntegerField()
    completionRate = serializers.FloatField(
        allow_null=True,
        help_text="0 to 1: of their confirmed jobs that have ended, those not walked out of.",
    )


class PublicProfileSerializer(BidderSerializer):
    pass


SAMPLE_PROFILE = {
    "id": 7,
    "name": "Sample Worker",
    "role": "WORKER",
    "memberSince": "2026-01-05T10:00:00.000Z",
    "rating": {"average": 4.67, "count": 3},
    "completedJobs": 4,
    "completionRate": 0.8,
}
