#!/usr/bin/env python
"""Django's command line, the same as the installed `war` command."""

from war_site.cli import main

if __name__ == "__main__":
    main()
