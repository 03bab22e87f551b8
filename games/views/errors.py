"""Error pages. They touch no database, and lead home or back to the kiosk."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.access import browsers


def error_page(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    kiosk_url = browsers.kiosk_url(request, page_exists=status != 404)
    context = {"title": title, "advice": advice, "kiosk_url": kiosk_url}
    return render(request, "error.html", context, status=status)


def bad_request(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return error_page(request, 400, "That didn’t make sense to us", "Nothing has changed.")


def forbidden(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return error_page(request, 403, "That isn’t yours to do", "Nothing has changed.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "Nothing is lost. Go back, reload the page and try again. War needs cookies to be on."
    return error_page(request, 403, "That page had grown old", advice)


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return error_page(request, 404, "That card isn’t in the deck", "We can’t find this page.")


def not_allowed(request: HttpRequest) -> HttpResponse:
    return error_page(request, 405, "That only works from its button", "Nothing has changed.")


def too_large(request: HttpRequest) -> HttpResponse:
    return error_page(request, 413, "That was too much to send", "Nothing has changed.")


def server_error(request: HttpRequest) -> HttpResponse:
    return error_page(request, 500, "We dropped the cards", "Your game is safe. Please try again.")


def unavailable(request: HttpRequest) -> HttpResponse:
    advice = "Your game is safe. Please try again in a moment."
    response = error_page(request, 503, "The table is resting", advice)
    response["Retry-After"] = "5"
    return response
