"""A stripped name is gone from everywhere that it was copied to."""

import io

import pytest
from bs4 import BeautifulSoup
from django.contrib.admin.models import LogEntry
from django.core.management import call_command

from games import services
from games.models import GameSession, Kiosk, Mode, related
from games.records.verification import verify_game
from games.services import upkeep
from tests import factories
from tests.admin.helpers import GAMES, act, get, listed, page_of, texts
from tests.factories import OWNER, OWNERS, TOKENS, ids, make_game, reload, short_game
from tests.web.visitor import Visitor, at

NAME = "Wilhelmina"


def run_of(length, **options):
    """Games that are each the rematch of the one before. The last is still on."""
    games = [make_game(names=[NAME], **options)]
    while len(games) < length:
        upkeep.end_games(GameSession.objects.filter(pk=games[-1].pk))
        games.append(services.rematch(game_id=games[-1].pk, owner=OWNER))
    return [reload(game) for game in games]


def all_that_is_stored():
    dump = io.StringIO()
    call_command("dumpdata", stdout=dump)
    return dump.getvalue().lower()


@pytest.mark.parametrize("mode", Mode.values)
@pytest.mark.parametrize("chosen", [0, 2, 3])
def test_it_covers_the_whole_run_and_says_so(admin, monkeypatch, mode, chosen):
    monkeypatch.setattr(related, "_VALUES_PER_QUERY", 1)
    run, other = run_of(4, mode=mode), short_game(names=["Ada"])
    page = get(admin, page_of(run[chosen], "strip"))
    assert texts(page, "#content h1") == ["Strip the names from 4 games?"]
    assert texts(page, "#content strong") == [
        "A rematch has the same names, so this covers the whole run: 3 more games."
    ]
    assert [link["href"] for link in page.select("#content li a")] == list(map(page_of, run))

    done = admin.post(page_of(run[chosen], "strip"), {"post": "yes"}, follow=True)

    assert "Stripped the names from 4 games." in done.text
    assert NAME.lower() not in all_that_is_stored()
    assert sorted(LogEntry.objects.values_list("object_id", flat=True)) == sorted(ids(*run))
    assert listed(admin, q="ada") == ids(other)
    for game in run:
        verify_game(reload(game))


def test_every_game_that_a_search_found_is_stripped(admin):
    games = [*run_of(2), make_game(names=[NAME])]
    act(admin, "strip_selected", games[0], url=f"{GAMES}?q=wilhelm", select_across=1, post="yes")
    assert NAME.lower() not in all_that_is_stored()


def test_the_same_devices_other_games_are_offered(admin):
    chosen, *same_child = short_game(names=[NAME.upper()]), *run_of(2)
    namesake = services.start_game(
        mode=Mode.COMPUTER, players=[services.Player(OWNERS[1], NAME), services.Player()]
    )
    short_game(names=["Ada"])
    url = page_of(chosen, "strip")
    page = get(admin, url)
    assert texts(page, ".offer") == [
        "Also strip 2 other games with these names on the same device or kiosk."
    ]

    admin.post(url, {"post": "yes", "also": page.select_one(".offer [checked]")["value"]})

    assert listed(admin, q=NAME) == ids(namesake)
    assert len(listed(admin, q="ada")) == 1
    assert [reload(game).seats[0].name for game in same_child] == ["", ""]


def test_an_offer_that_is_turned_down_leaves_the_other_games(admin):
    chosen, other = short_game(names=[NAME]), short_game(names=[NAME])
    admin.post(page_of(chosen, "strip"), {"post": "yes"})
    assert listed(admin, q=NAME) == ids(other)


def test_a_kiosks_regular_leaves_its_start_screen_and_its_earlier_tablets_games(admin, library):
    library.regulars = [NAME, "Ada", "Ben"]
    library.save()
    chosen = short_game(mode=Mode.SHARED, names=[NAME, "Ada"], kiosk=library)
    players = [services.Player(OWNERS[1], NAME), services.Player()]
    services.start_game(mode=Mode.COMPUTER, players=players, kiosk=library)
    page = get(admin, page_of(chosen, "strip"))
    assert texts(page, ".offer") == [
        "Also strip 1 other game with these names on the same device or kiosk.",
        f"Also take “{NAME}” off the regulars’ names at The library.",
        "Also take “Ada” off the regulars’ names at The library.",
    ]
    all_but_ada = [box["value"] for box in page.select(".offer [checked]")][:-1]

    admin.post(page_of(chosen, "strip"), {"post": "yes", "also": all_but_ada})

    assert NAME.lower() not in all_that_is_stored()
    changed = Kiosk.objects.get()
    assert changed.regulars == ["Ada", "Ben"]
    assert changed.updated_at > library.updated_at  # So an open start screen reloads.


def test_only_the_regular_who_was_searched_for_is_ticked(admin, library):
    library.regulars = ["Zoë", "Ada"]
    library.save()
    game = short_game(mode=Mode.SHARED, names=library.regulars, kiosk=library)
    from_the_list = act(admin, "strip_selected", game, url=f"{GAMES}?q=zoe")
    its_page = get(admin, page_of(game), _changelist_filters="q=zoe")
    from_its_page = admin.get(its_page.select_one("a[href*='/strip/']")["href"])
    for asked in (from_the_list, from_its_page):
        ticked = BeautifulSoup(asked.content, "html.parser").select(".offer [checked]")
        assert [box["value"] for box in ticked] == [f"{library.pk}:Zoë"]


def test_a_rematch_that_is_dealt_meanwhile_is_stripped_too(monkeypatch):
    game, strip_names = short_game(names=[NAME]), upkeep.strip_names

    def after_play_again(games, log):
        services.rematch(game_id=game.pk, owner=OWNER)
        return strip_names(games, log=log)

    monkeypatch.setattr(upkeep, "strip_names", after_play_again)
    assert upkeep.strip_runs([game.pk]) == 2
    assert NAME.lower() not in all_that_is_stored()


def test_deleting_games_leaves_their_run_whole(admin):
    first, second, third, last = run_of(4)
    act(admin, "delete_selected", second, third, post="yes")
    assert reload(first).rematch == last


def test_the_name_leaves_the_home_page_an_open_table_and_its_menu(admin):
    first, latest = run_of(2, mode=Mode.ONLINE)
    factories.play(latest, 1)
    guest = Visitor(TOKENS[1])
    pages = ["/", latest, at(first, "replay/")]
    assert [NAME in guest.open(url).html for url in pages] == [True] * 3
    table = guest.open(latest)
    menu_shown, revision = table.one("#table")["data-menu"], reload(latest).revision

    admin.post(page_of(first, "strip"), {"post": "yes"})

    assert [NAME in guest.open(url).html for url in pages] == [False] * 3
    swapped = guest.open(latest, htmx=True, revision=revision)
    assert NAME not in swapped.html
    assert swapped.one("#table")["data-menu"] != menu_shown  # So the page asks for its menu again.


def test_a_story_links_to_the_games_before_and_after_it(admin):
    first, second, third = run_of(3)
    links = [[a["href"] for a in get(admin, page_of(g)).select(".run a")] for g in (first, second)]
    assert links == [[page_of(second)], [page_of(first), page_of(third)]]
    assert not get(admin, page_of(short_game())).select(".run")
