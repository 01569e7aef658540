"""Web Push: news for a browser whose page is closed."""
