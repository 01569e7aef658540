"""What a Django team might build instead. Each runs behind AroundU's own server, middleware and
authentication, reads the same parameters and returns the same fields.
"""
