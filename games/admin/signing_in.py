from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import reverse


def sign_in(request: HttpRequest) -> HttpResponse:
    """Django's own page, but it leads to the overview unless another page was asked for."""
    response = admin.site.login(request)
    leads_home = response.get("Location") == reverse("admin:index")
    if leads_home and request.user.has_perm("games.view_gamesession"):
        response["Location"] = reverse("admin:games_gamesession_overview")
    return response
