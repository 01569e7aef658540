"""Embedded PostgreSQL and Redis, and the process supervisor behind `aroundu up`."""
