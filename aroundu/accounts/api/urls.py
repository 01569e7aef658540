from django.urls import path

from aroundu.accounts.api import auth_views, email_views, export_views, profile_views, terms_views

urlpatterns = [
    path("auth/register", auth_views.RegisterView.as_view()),
    path("auth/token", auth_views.TokenView.as_view()),
    path("auth/token/refresh", auth_views.RefreshView.as_view()),
    path("auth/logout", auth_views.LogoutView.as_view()),
    path("auth/password/change", auth_views.PasswordChangeView.as_view()),
    path("auth/password/reset", auth_views.PasswordResetView.as_view()),
    path("auth/password/confirm", auth_views.PasswordConfirmView.as_view()),
    path("auth/email/verify", email_views.EmailVerifyView.as_view()),
    path("me", profile_views.MeView.as_view()),
    path("me/email", email_views.EmailView.as_view()),
    path("me/export", export_views.ExportView.as_view()),
    path("me/terms", terms_views.TermsView.as_view()),
]
