"""What anyone at the table can see. Tables are drawn from this, and never from the hands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games import rules
from games.models import GameSession, Status

FACE_DOWN = ""  # Stands for a card that nobody has seen.


class Scene(NamedTuple):
    flips: Sequence[rules.Flip]  # The latest round, so far.
    turned: Mapping[int, rules.Play]  # What seats have already laid in the coming flip.
    counts: Sequence[int]
    centre: int

    @property
    def last(self) -> rules.Flip | None:
        return self.flips[-1] if self.flips else None

    @property
    def flip_count(self) -> int:
        return self.flips[-1].number if self.flips else 0

    @property
    def counts_before(self) -> Sequence[int]:
        """The counts before a war flip, which stay on show while it is chanted."""
        return self.flips[-2].counts if len(self.flips) > 1 else ()

    @property
    def at_war(self) -> rules.Seats:
        return self.flips[-1].fighters if self.flips else ()


def live_scene(game: GameSession) -> Scene:
    turned = {}
    if game.status == Status.PLAYING and any(hand.has_turned for hand in game.seats):
        # The rules are deterministic, so a turned card is read from the coming flip.
        _, coming = game.coming_flip()
        turned = {p.seat: _concealed(p) for p in coming.plays if game.seats[p.seat].has_turned}
    return _after(game, game.latest_flips())._replace(turned=turned)


def recorded_scene(game: GameSession, number: int) -> Scene:
    """The table after any flip of a game's history."""
    depth = game.flips.filter(number=number).values_list("depth", flat=True).first() or 0
    return _after(game, game.flips.filter(number__range=(number - depth, number)).facts())


def _after(game: GameSession, flips: Sequence[rules.Flip]) -> Scene:
    """The table after some flips of one round, or with none, after the deal."""
    if not flips:
        return Scene((), {}, game.dealt_counts, len(game.deal["centre"]))
    return Scene(as_seen(flips), {}, flips[-1].counts, flips[-1].centre)


def as_seen(flips: Sequence[rules.Flip]) -> Sequence[rules.Flip]:
    """One round's flips as the table saw them. Cards turn over only once their pot is taken."""
    if flips[-1].taker is not None:
        return flips
    return [
        flip._replace(
            plays=tuple(map(_concealed, flip.plays)),
            forfeits=tuple((seat, (FACE_DOWN,) * len(cards)) for seat, cards in flip.forfeits),
        )
        for flip in flips
    ]


def _concealed(play: rules.Play) -> rules.Play:
    return play._replace(down=(FACE_DOWN,) * len(play.down))
