"""Each seat as the table shows it, and where round the table it goes."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from django.utils.translation import pgettext

from games.access.public import PublicGame, PublicSeat
from games.access.scene import Scene
from games.models import Layout, Mode, Reaction
from games.text.turns import covered_deck_label, deck_label
from games.text.voice import Voice, seat_name

from .spread import Fan, Laid, drawn_for_dealer, spread

THICKEST_DECK = 9
SEAT_KEYS = "ALZMQPCNEIVU"  # Spread over the keyboard, so that hands don't collide.

# How many sit at the south, west, north and east edges. That order is clockwise.
_EDGES = {
    3: (1, 1, 0, 1),
    4: (1, 1, 1, 1),
    5: (2, 1, 1, 1),
    6: (2, 1, 2, 1),
    7: (3, 1, 2, 1),
    8: (3, 1, 3, 1),
    9: (3, 2, 2, 2),
    10: (3, 2, 3, 2),
    11: (4, 2, 3, 2),
    12: (4, 2, 4, 2),
}


class Arrangement(StrEnum):
    """How the seats are placed. The values are CSS classes."""

    ACROSS = "across"  # One's own seat below, and the others above.
    FACING = "across facing"  # Two players at opposite edges of a flat tablet.
    ROWS = "rows"
    ROUND = "rows round"  # Three or more, round a flat tablet.


class Deck(NamedTuple):
    """A deck that this browser plays."""

    label: str
    ready: bool
    key: str
    is_pointed_at: bool


@dataclass(slots=True)
class SeatView:
    number: int
    name: str
    picture: str
    count: int
    count_before: int | None
    thickness: int
    thickness_before: int | None
    up: Laid | None
    fan: Fan | None
    turned: Laid | None
    is_highest: bool
    is_fighting: bool
    states: list[str]  # CSS classes.
    is_out: bool
    deck: Deck | None = None
    stand_in: bool = False
    reaction: Reaction | None = None
    reaction_moment: str = ""
    headline: str = ""


class Side(NamedTuple):
    name: str
    seats: Sequence[SeatView]


def seat_view(game: PublicGame, scene: Scene, hand: PublicSeat, voice: Voice) -> SeatView:
    seat, last, count = hand.seat, scene.last, scene.counts[hand.seat]
    up, fan, turned = spread(scene, seat)
    if last is None:
        up, fan = drawn_for_dealer(game.deal.draws, seat)
    is_highest = up is not None and (last.highest if last else (game.deal.dealer,)) == (seat,)
    before = scene.counts_before
    is_fighting = seat in scene.at_war
    is_out = not count and not is_fighting
    states = {
        "taker": last is not None and last.taker == seat,
        "beaten": last is not None and up is not None and seat not in last.highest,
        "played": last is not None and any(play.seat == seat for play in last.plays),
        "fighting": is_fighting,
        "out": is_out,
    }
    return SeatView(
        number=seat,
        name=pgettext("the reader’s seat", "You")
        if seat == voice.you and not hand.name
        else seat_name(hand),
        picture=hand.picture,
        count=count,
        count_before=before[seat] if before else None,
        thickness=_thickness(scene.counts, seat),
        thickness_before=_thickness(before, seat) if before else None,
        up=up,
        fan=fan,
        turned=turned,
        is_highest=is_highest,
        is_fighting=is_fighting,
        states=[state for state, applies in states.items() if applies],
        is_out=is_out,
    )


def _thickness(counts: Sequence[int], seat: int) -> int:
    return ceil(THICKEST_DECK * counts[seat] / sum(counts)) if counts[seat] else 0


def deck(seat: SeatView, voice: Voice, *, ready: bool, has_key: bool, hint: bool) -> Deck:
    if seat.stand_in:
        label = covered_deck_label(seat.number, voice)
    else:
        label = deck_label(seat.number, seat.count, voice)
    return Deck(label, ready, SEAT_KEYS[seat.number] if has_key else "", ready and hint)


def arrange(
    game: PublicGame, seats: list[SeatView], own: Sequence[int]
) -> tuple[Arrangement, list[Side]]:
    """Who sits on which side. The nearest side comes first, and has one's own seat."""
    shared = game.mode == Mode.SHARED and len(own) > 1
    flat = shared and game.layout == Layout.FLAT
    if not shared or len(seats) == 2:
        near = own[0] if own else 0
        sides = [Side("south", [seats[near]]), Side("north", seats[near + 1 :] + seats[:near])]
        return Arrangement.FACING if flat else Arrangement.ACROSS, sides

    sides, waiting = [], iter(seats)
    for name, places in zip(("south", "west", "north", "east"), _EDGES[len(seats)], strict=True):
        sides.append(Side(name, [next(waiting) for _ in range(places)]))
    return Arrangement.ROUND if flat else Arrangement.ROWS, [side for side in sides if side.seats]
