from django.db import models


class JobStatus(models.TextChoices):
    OPEN_FOR_BIDS = "OPEN_FOR_BIDS"
    BID_SELECTED_AWAITING_HANDSHAKE = "BID_SELECTED_AWAITING_HANDSHAKE"
    READY_TO_START = "READY_TO_START"
    IN_PROGRESS = "IN_PROGRESS"
    COMPLETED = "COMPLETED"
    CANCELLED = "CANCELLED"
    EXPIRED = "EXPIRED"


class Urgency(models.TextChoices):
    NORMAL = "NORMAL"
    MEDIUM = "MEDIUM"
    URGENT = "URGENT"
    SUPER_URGENT = "SUPER_URGENT"


class PaymentMethod(models.TextChoices):
    DIRECT = "DIRECT"
    CARD = "CARD"


class Visibility(models.TextChoices):
    PUBLIC = "PUBLIC"
    PRIVATE = "PRIVATE"


class Moderation(models.TextChoices):
    HELD = "HELD"
    REMOVED = "REMOVED"


class Party(models.TextChoices):
    CLIENT = "CLIENT"
    WORKER = "WORKER"
    STAFF = "STAFF"
    SYSTEM = "SYSTEM"


CONFIRMED = (JobStatus.READY_TO_START, JobStatus.IN_PROGRESS)
