from django.urls import path

from jobs.integrations.api import event_views, webhook_views

urlpatterns = [
    path("events", event_views.EventsView.as_view()),
    path("webhooks", webhook_views.WebhooksView.as_view()),
    path("webhooks/<int:id>", webhook_views.WebhookView.as_view()),
    path("webhooks/<int:id>/rotate-secret", webhook_views.RotateSecretView.as_view()),
    path("webhooks/<int:id>/deliveries", webhook_views.DeliveriesView.as_view()),
]
