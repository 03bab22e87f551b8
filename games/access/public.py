"""A game as one browser may know it. Presenters get this, and never a seed or a hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from math import ceil
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from games import rules
from games.models import GameSession, Hand, Layout, Mode, Reaction, Status
from games.models.namesakes import namesakes
from games.rules.highlights import Highlights

from . import comfort
from .scene import Scene, live_scene, recorded_scene


class Reacted(NamedTuple):
    reaction: Reaction
    at: datetime


@dataclass(frozen=True, slots=True)
class PublicSeat:
    seat: int
    name: str
    display_name: str
    character: int
    character_name: str
    has_namesake: bool
    picture: str
    is_computer: bool
    has_stand_in: bool
    earlier_wins: int
    asks: bool
    spotted: int | None  # How many it said rightly at once. None if it was never asked.
    is_away: bool
    offers_finish: bool
    offer_just_lapsed: bool
    just_refused_finish: bool
    reacted: Reacted | None


class PublicDeal(NamedTuple):
    cards: int
    centre: int
    dealer: int | None
    draws: Sequence[Sequence[tuple[int, rules.Card]]]


class Ended(NamedTuple):
    """What an ending makes known."""

    result: rules.Result
    seed: str
    highlights: Highlights
    held: Sequence[int]


class Invitation(NamedTuple):
    key: str
    code: str  # Blank unless its lobby is open.
    was_replaced: bool


class PublicClaim(NamedTuple):
    ticket: str
    seat: int


@dataclass(frozen=True, slots=True)
class PublicGame:
    id: UUID
    revision: int
    mode: Mode
    status: Status
    layout: Layout
    one_tap: bool
    in_kiosk: bool
    preset: str
    level: str
    house_rules: rules.HouseRules
    fingerprint: str  # Blank until the game has started.
    played_at: datetime
    seats: Sequence[PublicSeat]
    own: Sequence[int]  # The seats that this browser plays.
    deal: PublicDeal
    scene: Scene
    awaited: Sequence[int]
    has_waited: bool
    people_are_out: bool
    changes_in: int | None  # Seconds until it looks different with no new revision.
    may_start: bool
    lobby_expired: bool
    invitation: Invitation | None
    claims: Sequence[PublicClaim]  # Those that this browser may answer.
    ended: Ended | None
    watcher_key: str = ""  # The key that a browser with no seat came with.
    next_game: UUID | None = None  # The game that is on now at this one's table.

    @property
    def you(self) -> int | None:
        return self.own[0] if len(self.own) == 1 else None

    @property
    def watcher_query(self) -> str:
        """What a link to another of this table's pages must end with."""
        return f"?key={self.watcher_key}" if self.watcher_key else ""

    @property
    def away(self) -> list[int]:
        """The other people who have no device open at the table."""
        others = (seat for seat in self.seats if seat.seat not in self.own)
        return [seat.seat for seat in others if seat.is_away and self.mode == Mode.ONLINE]


def public_game(game: GameSession, owner: str = "", *, at_flip: int | None = None) -> PublicGame:
    """The game just now or, for a replay, as its history has it `at_flip`."""
    now, own = timezone.now(), game.seats_of(owner)
    in_lobby, lobby_expired = game.status == Status.LOBBY, game.lobby_expired(now)
    key, code = game.invite_key, "" if lobby_expired else game.join_code or ""
    centre, alike = len(game.deal["centre"]), namesakes(game.seats, comfort.current())
    scene = live_scene(game) if at_flip is None else recorded_scene(game, at_flip)
    ended = _ended(game) if game.is_finished else None
    if ended and scene.flip_count == game.flip_count:
        scene = scene.ending_with(ended.held)
    return PublicGame(
        id=game.id,
        revision=game.revision,
        mode=Mode(game.mode),
        status=Status(game.status),
        layout=Layout(game.layout),
        one_tap=game.one_tap,
        in_kiosk=game.kiosk_id is not None,
        preset=game.preset,
        level=game.level,
        house_rules=game.rules_in_play,
        fingerprint=game.fingerprint if game.started_at else "",
        played_at=game.last_played(now),
        seats=[_seat(hand, now, has_namesake=hand.seat in alike) for hand in game.seats],
        own=[hand.seat for hand in own],
        deal=PublicDeal(
            sum(game.dealt_counts) + centre, centre, game.deal["dealer"], game.deal["draws"]
        ),
        scene=scene,
        awaited=[hand.seat for hand in game.awaited],
        has_waited=game.has_waited(now),
        people_are_out=game.people_are_out,
        changes_in=_changes_in(game, now) if game.mode == Mode.ONLINE else None,
        may_start=in_lobby and bool(own) and game.may_host(own[0], now),
        lobby_expired=lobby_expired,
        invitation=Invitation(key, code, game.is_private) if own and key else None,
        claims=[PublicClaim(c.ticket, c.seat) for c in game.open_claims(now) if own],
        ended=ended,
    )


def _seat(hand: Hand, now: datetime, *, has_namesake: bool) -> PublicSeat:
    reacted = None
    if hand.reacted_at and hand.shows_reaction(now):
        reacted = Reacted(Reaction(hand.reaction), hand.reacted_at)
    return PublicSeat(
        seat=hand.seat,
        name=hand.name,
        display_name=hand.display_name,
        character=hand.character,
        character_name=hand.character_name,
        has_namesake=has_namesake,
        picture=hand.picture,
        is_computer=hand.is_computer,
        has_stand_in=bool(hand.stand_in),
        earlier_wins=hand.earlier_wins,
        asks=hand.asks,
        spotted=hand.spotted if hand.asked else None,
        is_away=hand.is_away(now),
        offers_finish=hand.offers_finish(now),
        offer_just_lapsed=hand.offer_just_lapsed(now),
        just_refused_finish=hand.just_refused_finish(now),
        reacted=reacted,
    )


def _ended(game: GameSession) -> Ended:
    assert game.highlights is not None
    held, highlights = game.state().owned, game.highlights.copy()
    highlights["chart"] = [*highlights["chart"][:-1], (game.flip_count, held)]
    return Ended(
        result=rules.Result(
            rules.Reason(game.reason), game.winner, game.rounds, game.wars, game.flip_count
        ),
        seed=game.seed,
        highlights=highlights,
        held=held,
    )


def _changes_in(game: GameSession, now: datetime) -> int | None:
    left = game.changes_in(now)
    return None if left is None else ceil(left.total_seconds())
