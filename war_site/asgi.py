"""The entry point that `war serve` runs: the whole site, with its live updates."""

from war_site import wsgi

# This imports models, which needs Django to have been set up by the import above.
from war_site.gateway import Gateway

application = Gateway(wsgi.application)
