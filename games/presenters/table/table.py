"""The table as anyone would see it, whether live or in a replay."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext

from games.access.public import PublicGame
from games.access.scene import Scene
from games.text import narration, standing
from games.text.voice import Voice

from .news import Chant, Cue, News, beats, chant, cues, news
from .seats import Arrangement, SeatView, Side, arrange, seat_view


class Share(NamedTuple):
    seat: int
    start: int
    cards: int


class LeadBar(NamedTuple):
    shares: list[Share]
    shares_before: list[Share]
    cards: int
    description: str


@dataclass(slots=True)
class Table:
    flip: int
    status: str
    arrangement: Arrangement
    seats: list[SeatView]
    sides: list[Side]
    war: int  # How deep the undecided war is, up to 3.
    fought: int  # The same, for the war that the latest flip was fought in.
    beats: int
    centre: int
    lead: LeadBar
    progress: str
    news: News
    has_far_side: bool  # A tablet that lies flat shows its news both ways up.
    chant: Chant | None
    cues: list[Cue]


def table(game: PublicGame, voice: Voice, opening: str) -> Table:
    """`opening` is the headline before any flip."""
    scene, own = game.scene, game.own
    seats = [seat_view(game, scene, hand, voice) for hand in game.seats]
    arrangement, sides = arrange(game, seats, own)
    chanted = chant(game, scene)
    if arrangement is Arrangement.ROUND:
        for seat in own:
            seats[seat].headline = _seat_headline(game, scene, voice._replace(you=seat))
    return Table(
        flip=scene.flip_count,
        status=game.status,
        arrangement=arrangement,
        seats=seats,
        sides=sides,
        war=min(len(scene.flips), 3) if scene.at_war else 0,
        fought=min(scene.last.depth, 3) if scene.last else 0,
        beats=beats(scene),
        centre=scene.centre,
        lead=_lead_bar(game, scene, voice),
        progress=_progress(game, scene),
        news=news(game, scene, voice, opening),
        has_far_side=arrangement in (Arrangement.FACING, Arrangement.ROUND),
        chant=chanted,
        cues=cues(game, scene, voice, chanted),
    )


def _seat_headline(game: PublicGame, scene: Scene, voice: Voice) -> str:
    return (
        narration.outcome(scene.last, voice, game.preset)
        if scene.last
        else gettext("Tap your deck!")
    )


def _lead_bar(game: PublicGame, scene: Scene, voice: Voice) -> LeadBar:
    return LeadBar(
        shares=_shares(scene.counts),
        shares_before=_shares(scene.counts_before),
        cards=game.deal.cards,
        description=standing.lead_sentence(scene.counts, voice),
    )


def _shares(counts: Sequence[int]) -> list[Share]:
    return [Share(seat, sum(counts[:seat]), count) for seat, count in enumerate(counts) if count]


def _progress(game: PublicGame, scene: Scene) -> str:
    begun = scene.last.round if scene.last else 0
    limit = game.house_rules.round_limit
    if limit is None or (game.ended and scene.flip_count == game.ended.result.flips):
        return standing.round_number(max(begun, 1))
    return standing.rounds_left(limit - begun + bool(scene.at_war))
