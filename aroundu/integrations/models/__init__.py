from aroundu.integrations.models.batch import EventBatch
from aroundu.integrations.models.key import ApiKey
from aroundu.integrations.models.webhook import Delivery, DeliveryStatus, OffBecause, Webhook

__all__ = ["ApiKey", "Delivery", "DeliveryStatus", "EventBatch", "OffBecause", "Webhook"]
