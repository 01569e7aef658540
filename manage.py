#!/usr/bin/env python
"""The `aroundu` command, from a checkout."""

from aroundu.cli import main

if __name__ == "__main__":
    main()
