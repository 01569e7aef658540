from aroundu.integrations.models.batch import EventBatch
from aroundu.integrations.models.key import ApiKey

__all__ = ["ApiKey", "EventBatch"]
