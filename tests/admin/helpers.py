from datetime import timedelta

from bs4 import BeautifulSoup
from django.contrib.auth.models import Permission, User
from django.db.models import F
from django.test import Client

from games import services
from games.models import GameSession, Mode
from tests.factories import OWNER, make_game, play, reload

GAMES = "/admin/games/gamesession/"
OVERVIEW = f"{GAMES}overview/"
KIOSKS = "/admin/games/kiosk/"

# Round 1 is a war that seat 0 wins. Round 2 is a double war, which ends the game.
TWO_WARS = ["7C 2C AC 9C 3C 5C 4C KC", "7D 2D 8D 9D 3D 5D 4D QD"]
ONE_DOWN = {"war_down": 1}


def signed_in(user):
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def staff_who_may(*verbs):
    user = User.objects.create_user("-".join(["staff", *verbs]), is_staff=True)
    codenames = [f"{verb}_gamesession" for verb in verbs]
    user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    return signed_in(user)


def short_game(**options):
    """Seat 0 has won in one flip."""
    return play(make_game(piles=["AC", "2D"], **options))


def war_game(flips=None, **options):
    return play(make_game(piles=TWO_WARS, overrides=ONE_DOWN, **options), flips)


def make_lobby(name=""):
    players = [services.Player(OWNER, name), services.Player()]
    return reload(services.start_game(mode=Mode.ONLINE, players=players, lobby=True))


def changed(game, **fields):
    GameSession.objects.filter(pk=game.pk).update(**fields)
    return reload(game)


def aged(game, **age):
    times = ("created_at", "started_at", "played_at", "ended_at")
    return changed(game, **{field: F(field) - timedelta(**age) for field in times})


def page_of(game, view="change"):
    return f"{GAMES}{game.pk}/{view}/"


def get(client, url, **query):
    response = client.get(url, query)
    assert response.status_code == 200
    return BeautifulSoup(response.content, "html.parser")


def texts(page, selector):
    return [" ".join(found.get_text(" ").split()) for found in page.select(selector)]


def cards(page, selector):
    return [use["href"].partition("#card-")[2] for use in page.select(f"{selector} .card use")]


def listed(client, **query):
    boxes = get(client, GAMES, **query).select("#result_list .action-select")
    return [box["value"] for box in boxes]


def ids(*games):
    return [str(game.pk) for game in games]


def act(client, action, *games, url=GAMES, **fields):
    return client.post(url, {"action": action, "_selected_action": ids(*games), **fields})
