from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.views.errors import error_page


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """200 when the database answers. When it doesn't, the middleware makes that a 503."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok\n", content_type="text/plain", headers={"Cache-Control": "no-store"})


def locked_out(request: HttpRequest, response: HttpResponse, credentials: object) -> HttpResponse:
    seconds = settings.AXES_COOLOFF_TIME.seconds
    advice = f"There were too many wrong passwords. Please try again in {seconds // 60} minutes."
    refusal = error_page(request, 429, "Signing in is locked for now", advice)
    refusal["Retry-After"] = seconds
    return refusal
