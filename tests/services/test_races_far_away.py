"""Seats, links and lobbies, changed from several devices at the same instant."""

from contextlib import suppress

import pytest

from games import rules, services
from games.models import GameSession, Hand, Mode
from tests.factories import OWNER, OWNERS, open_lobby, reload, short_game

from .test_races import at_once, call

pytestmark = pytest.mark.django_db(transaction=True)


def ticket_for(game, owner, seat):
    return services.claim_seat(game_id=game.pk, owner=owner, seat=seat).claim_of(owner).ticket


def test_of_two_who_are_allowed_one_seat_one_has_it_in_every_game_of_the_run():
    game = short_game(mode=Mode.ONLINE)
    tickets = [ticket_for(game, owner, seat=1) for owner in OWNERS[2:4]]

    at_once(
        [call(services.allow_claim, game, ticket=ticket) for ticket in tickets]
        + [call(services.rematch, game)]
    )

    owners = list(Hand.objects.filter(seat=1).values_list("owner", flat=True))
    assert owners in ([OWNERS[2]] * 2, [OWNERS[3]] * 2)


def test_a_link_that_is_replaced_during_a_rematch_opens_neither_game():
    game = short_game(mode=Mode.ONLINE)

    at_once([call(services.replace_invitation, game), call(services.rematch, game, OWNERS[1])])

    key = reload(game).invite_key
    assert key != game.invite_key
    assert list(GameSession.objects.values_list("invite_key", "is_private")) == [(key, True)] * 2


def test_nobody_who_joins_loses_their_seat_to_a_smaller_table():
    game = open_lobby(players=6)
    joins = [call(services.join, game, owner, name="") for owner in OWNERS[1:5]]
    smaller = {"players": 3, "preset": "classic", "house_rules": rules.preset_rules("classic", 3)}

    *refusals, _ = at_once([*joins, call(services.set_up_lobby, game, **smaller)])

    game = reload(game)
    seated = {owner for owner, refusal in zip(OWNERS[1:], refusals, strict=False) if not refusal}
    assert {hand.owner for hand in game.taken_seats} == {OWNER, *seated}
    assert game.players == len(game.seats) == len(game.dealt_counts)


def test_a_seat_that_is_left_as_it_is_allowed_is_never_taken_twice():
    game = open_lobby(guests=1)
    ticket = ticket_for(game, OWNERS[2], seat=1)

    def leave():
        with suppress(services.NotYourSeatError):
            services.leave_lobby(game_id=game.pk, owner=OWNERS[1])

    at_once([leave, call(services.allow_claim, game, ticket=ticket)])

    game = reload(game)
    assert (game.seats[1].owner, game.claims) in (("", []), (OWNERS[2], []))
