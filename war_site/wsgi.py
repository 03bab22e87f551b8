"""The entry point for `runserver` and other WSGI servers. With no streams here, devices poll."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "war_site.settings")

application = get_wsgi_application()
