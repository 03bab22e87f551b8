"""Keeps `games/locale/` in step with the source, with Babel in place of the gettext programs."""
