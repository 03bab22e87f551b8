"""What anyone at the table can see. Tables are drawn from this, and never from the hands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games import rules
from games.models import GameSession, Status
from games.models.question import LastAnswer, Question

FACE_DOWN = ""  # Stands for a card that nobody has seen.


class Scene(NamedTuple):
    flips: Sequence[rules.Flip]  # The latest round, so far.
    turned: Mapping[int, rules.Play]  # What seats have already laid in the coming flip.
    counts: Sequence[int]
    centre: int
    to_play: Sequence[int]  # The counts, without any cards put aside.
    wars_won: Sequence[int]  # Empty unless wars win the game.
    open_cards: Sequence[rules.Cards]  # Empty unless seats choose.
    question: Question | None = None  # The coming flip waits for its answer.
    answered: LastAnswer | None = None  # Of the latest flip.

    @property
    def last(self) -> rules.Flip | None:
        return self.flips[-1] if self.flips else None

    @property
    def flip_count(self) -> int:
        return self.flips[-1].number if self.flips else 0

    @property
    def at_war(self) -> rules.Seats:
        return self.flips[-1].fighters if self.flips else ()

    def ending_with(self, held: Sequence[int]) -> "Scene":
        """After a game's last flip. If that left a war unfought, its cards count as unplayed."""
        by_seat = zip(self.to_play, self.counts, held, strict=True)
        to_play = [left + owned - count for left, count, owned in by_seat]
        return self._replace(counts=held, to_play=to_play)


def live_scene(game: GameSession) -> Scene:
    turned = {}
    if game.status == Status.PLAYING and any(hand.has_turned for hand in game.seats):
        # The rules are deterministic, so a turned card is read from the coming flip.
        _, coming = game.coming_flip()
        turned = {p.seat: _concealed(p) for p in coming.plays if game.seats[p.seat].has_turned}
    scene = _after(game, game.latest_flips())
    return scene._replace(turned=turned, question=game.question, answered=game.last_answer)


def recorded_scene(game: GameSession, number: int) -> Scene:
    """The table after any flip of a game's history."""
    depth = game.flips.filter(number=number).values_list("depth", flat=True).first() or 0
    return _after(game, game.flips.filter(number__range=(number - depth, number)).facts())


def _after(game: GameSession, flips: Sequence[rules.Flip]) -> Scene:
    """The table after some flips of one round, or with none, after the deal."""
    if flips:
        last = flips[-1]
        to_play = last.to_play or last.counts
        return Scene(
            as_seen(flips), {}, last.counts, last.centre, to_play, last.wars_won, last.open_cards
        )
    counts, played = game.dealt_counts, game.every_rule
    shows = played["choose_from"] > 1 and game.started_at is not None
    open_cards = [tuple(pile[: played["choose_from"]]) for pile in game.deal["piles"] if shows]
    wars_won = [0] * game.players if played["wars_to_win"] else []
    return Scene((), {}, counts, len(game.deal["centre"]), counts, wars_won, open_cards)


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
