from django.urls import path

from jobs.api import (
    alert_views,
    bid_views,
    feed_views,
    job_views,
    map_views,
    message_views,
    notification_views,
)

urlpatterns = [
    path("worker/feed", feed_views.FeedView.as_view()),
    path("worker/map", map_views.MapView.as_view()),
    path("jobs", job_views.JobsView.as_view()),
    path("jobs/<int:id>", job_views.JobView.as_view()),
    path("jobs/<int:id>/cancel", job_views.CancelView.as_view()),
    path("jobs/<int:id>/confirm", job_views.ConfirmView.as_view()),
    path("jobs/<int:id>/decline", job_views.DeclineView.as_view()),
    path("jobs/<int:id>/start", job_views.StartView.as_view()),
    path("jobs/<int:id>/complete", job_views.CompleteView.as_view()),
    path("jobs/<int:id>/history", job_views.HistoryView.as_view()),
    path("jobs/<int:id>/bids", bid_views.JobBidsView.as_view()),
    path("bids", bid_views.BidsView.as_view()),
    path("bids/<int:id>", bid_views.BidView.as_view()),
    path("bids/<int:id>/accept", bid_views.AcceptView.as_view()),
    path("bids/<int:id>/withdraw", bid_views.WithdrawView.as_view()),
    path("bids/<int:id>/messages", message_views.MessagesView.as_view()),
    path("bids/<int:id>/messages/read", message_views.MessagesReadView.as_view()),
    path("saved-searches", alert_views.SavedSearchesView.as_view()),
    path("saved-searches/<int:id>", alert_views.SavedSearchView.as_view()),
    path("notifications", notification_views.NotificationsView.as_view()),
    path("notifications/read", notification_views.MarkReadView.as_view()),
]
