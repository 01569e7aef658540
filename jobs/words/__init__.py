"""`search`.

`typed` reads the words, and `rule` says what each needs of a job, given the `site_words`. The feed
and the map get those needs from `wanted`, ask the `index` for candidates and check each with `sql`.
Saved searches check the same needs in Python.
"""
