"""The entry point that `war serve` runs: the whole site, with its live updates."""

import gc

from django.urls import get_resolver

from war_site import wsgi

# This imports models, which needs Django to have been set up by the import above.
from war_site.serving.gateway import Gateway

application = Gateway(wsgi.application)

# Load every view now, and exempt all that is loaded from garbage collection. Going through it
# again and again would stall every table for tens of milliseconds at a time.
get_resolver().reverse_dict  # noqa: B018
gc.freeze()
