"""Django's own apps, as this site sets them up."""

from django.contrib.staticfiles import apps as staticfiles


class StaticFilesConfig(staticfiles.StaticFilesConfig):
    default = False  # Or Django would take it for this package's own.
    ignore_patterns = [
        *staticfiles.StaticFilesConfig.ignore_patterns,
        # No page loads these. They would slow a first start, and some import missing files.
        "django_htmx/ext/*",
        "django_htmx/*-4.*",
    ]
