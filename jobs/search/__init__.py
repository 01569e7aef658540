"""Finding open jobs.

A request is parsed into an `Asked`, which `feed` or `map` turns into a `Query`. `planner.choose`
says which of the `plans` finds its page. Each plan builds SQL with `Matches`, from the query's area
(`areas`), filters (`jobs.filters`) and order (`orders`), and reads the page as `cards`.
"""
