from django.urls import path

from enrichment.api import views

urlpatterns = [
    path("places", views.PlacesView.as_view()),
    path("places/lookup", views.PlaceLookupView.as_view()),
    path("search", views.PlaceSearchView.as_view()),
    path("search/<slug:requestId>", views.LinkRequestView.as_view()),
]
