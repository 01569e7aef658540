"""Photos: taking them in, keeping their files, and the links that show them.

What shows photos has a `photos_field`. Triggers count each photo's uses, and delete a photo when
its last use ends, however that comes about. docs/photos.md has the rules.
"""
