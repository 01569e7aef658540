from django.urls import path

from aroundu.integrations.api import event_views

urlpatterns = [
    path("events", event_views.EventsView.as_view()),
]
