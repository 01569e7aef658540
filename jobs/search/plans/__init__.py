"""The ways to find a page. Each is a module with `find(query, window) -> Found`.

Every plan is exact or declines, so the choice among them, in `jobs.search.planner`, changes only
the time.
"""
