"""Tools for working on War, each run as `python -m scripts.NAME`."""
