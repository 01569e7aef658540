"""Finding open jobs.

A request is parsed into an `Asked`, which `feed` or `map` turns into a `Query`. `plans.choose`
says how its page is found. Each plan builds SQL with `Matches`, from the query's area
(`areas`), filters (`jobs.filters`) and order (`orders`), and reads the page as `cards`.
"""
