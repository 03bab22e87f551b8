"""The cards that lie in front of one seat: its latest face-up card, and a fan of the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext, ngettext

from games import rules
from games.access.scene import FACE_DOWN, Scene
from games.text.cards import card_name
from games.text.voice import listed

CARD_WIDTH = 100
_FAN_ROOM = 260
_TIGHTEST_STEP = 38  # Just shows a card's corner index.
_LOOSEST_STEP = 78


class Laid(NamedTuple):
    card: rules.Card
    moment: str = ""  # Names its arrival, so that the page plays that only once.
    beat: int = 0  # Its place in the chant.
    turns_over: bool = False


class Fan(NamedTuple):
    cards: list[tuple[int, Laid]]  # Each with its distance from the left.
    width: int
    description: str


class Spread(NamedTuple):
    up: Laid | None
    fan: Fan | None
    turned: Laid | None  # In the coming flip. It waits on the deck, beside the last result.


def spread(scene: Scene, seat: int) -> Spread:
    up: Laid | None = None
    earlier: list[Laid] = []
    held = None
    for flip in scene.flips:
        for play in flip.plays:
            if play.seat == seat and held != 0:  # A card that stands is listed again, not laid.
                earlier += [Laid(up.card)] if up else []
                earlier += _face_down(play, flip.number)
                up = _face_up(play, flip.number)
        for loser, cards in flip.forfeits:
            earlier += [Laid(card, turns_over=bool(card)) for card in cards if loser == seat]
        held = flip.counts[seat]

    turned = None
    if (coming := scene.turned.get(seat)) and held != 0:
        earlier += _face_down(coming, scene.flip_count + 1)
        turned = _face_up(coming, scene.flip_count + 1)
    return Spread(up, _fan(earlier), turned)


def drawn_for_dealer(
    draws: Sequence[Sequence[tuple[int, rules.Card]]], seat: int
) -> tuple[Laid | None, Fan | None]:
    cards = [Laid(card) for draw in draws for drawer, card in draw if drawer == seat]
    return (cards[-1] if cards else None), _fan(cards[:-1])


def _face_down(play: rules.Play, number: int) -> list[Laid]:
    moment = _moment(play, number)
    return [Laid(card, moment, beat, bool(card)) for beat, card in enumerate(play.down)]


def _face_up(play: rules.Play, number: int) -> Laid:
    return Laid(play.up, _moment(play, number), len(play.down))


def _moment(play: rules.Play, number: int) -> str:
    return f"play-{number}-{play.seat}"


def _fan(cards: Sequence[Laid]) -> Fan | None:
    if not cards:
        return None
    gaps = len(cards) - 1
    step = max(_TIGHTEST_STEP, min(_LOOSEST_STEP, _FAN_ROOM // max(gaps, 1)))
    names = [card_name(laid.card) for laid in cards if laid.card != FACE_DOWN]
    if hidden := len(cards) - len(names):
        names.append(
            ngettext("%(count)s face-down card", "%(count)s face-down cards", hidden)
            % {"count": hidden}
        )
    return Fan(
        cards=[(step * place, laid) for place, laid in enumerate(cards)],
        width=CARD_WIDTH + step * gaps,
        description=gettext("Also laid: %(cards)s.") % {"cards": listed(names)},
    )
