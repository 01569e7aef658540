from jobs.integrations.models.batch import EventBatch
from jobs.integrations.models.key import ApiKey
from jobs.integrations.models.webhook import Delivery, DeliveryStatus, OffBecause, Webhook

__all__ = ["ApiKey", "Delivery", "DeliveryStatus", "EventBatch", "OffBecause", "Webhook"]
