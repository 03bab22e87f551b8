"""The chart of cards held through a game, as lines for an SVG."""

from collections.abc import Sequence
from typing import NamedTuple

from games.models import Hand
from games.text.words import counted

WIDTH = 600
HEIGHT = 200


class Line(NamedTuple):
    seat: int
    name: str
    picture: str
    points: str


class Chart(NamedTuple):
    lines: list[Line]
    flips: int
    most: int  # The count at the top edge.
    description: str
    width: int = WIDTH
    height: int = HEIGHT


def chart(hands: Sequence[Hand], samples: Sequence[tuple[int, Sequence[int]]]) -> Chart:
    """`samples` is the `chart` of a game's highlights."""
    flips, last_counts = samples[-1]
    most = max(max(counts) for _, counts in samples)

    def points(seat: int) -> str:
        return " ".join(
            f"{WIDTH * number // max(flips, 1)},{HEIGHT - HEIGHT * counts[seat] // most}"
            for number, counts in samples
        )

    endings = "; ".join(
        f"{hand.display_name} from {samples[0][1][hand.seat]} to {last_counts[hand.seat]}"
        for hand in hands
    )
    return Chart(
        lines=[
            Line(hand.seat, hand.display_name, hand.picture, points(hand.seat)) for hand in hands
        ],
        flips=flips,
        most=most,
        description=f"Cards held over {counted(flips, 'flip')}: {endings}.",
    )
