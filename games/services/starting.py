"""Dealing new games."""

import secrets
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple, Self
from uuid import UUID

from django.utils import timezone

from games import rules
from games.access import invitations
from games.models import GameSession, Hand, Kiosk, Layout, Level, Mode, Status
from games.models.characters import any_other, cast
from games.rules.later_fields import LaterFields

from .choosing import choose_ahead
from .ending import dismiss, end
from .saving import changing, own_seats, save, writing

SEED_BYTES = 16


class _Player(NamedTuple):
    owner: str = ""
    name: str = ""
    earlier_wins: int = 0


class Player(LaterFields, _Player):
    """Who takes a seat. With no owner, the computer does. One who `asks` says who won.

    `picture` is the character that they would like to be.
    """

    later_fields = ("asks", "picture")

    asks: bool = False
    picture: int | None = None

    def __new__(
        cls,
        owner: str = "",
        name: str = "",
        earlier_wins: int = 0,
        asks: bool = False,
        picture: int | None = None,
    ) -> Self:
        return super().__new__(cls, owner, name, earlier_wins)._replace(asks=asks, picture=picture)


def with_any_robots(players: Sequence[Player]) -> list[Player]:
    """These players, with the computer's seats played by robots that come by chance."""
    settled = [seat for seat, each in enumerate(players) if each.owner or each.picture is not None]
    usual = cast([player.picture for player in players])
    characters = {seat: usual[seat] for seat in settled}
    for seat in range(len(players)):
        if seat not in characters:
            characters[seat] = any_other(list(characters.values()))
    return [player._replace(picture=characters[seat]) for seat, player in enumerate(players)]


def start_game(
    *,
    mode: str,
    players: Sequence[Player],
    preset: str = rules.DEFAULT_PRESET,
    house_rules: rules.HouseRules | None = None,
    layout: str = Layout.FLAT,
    one_tap: bool = False,
    kiosk: Kiosk | None = None,
    lobby: bool = False,
    seed: str | None = None,
    level: str = Level.EASY,
) -> GameSession:
    """Deal a game. With `lobby`, it waits for guests to take the seats that have no owner."""
    house_rules = house_rules or rules.preset_rules(preset, len(players))
    seed = new_seed() if seed is None else seed
    deal = rules.deal(house_rules, len(players), seed)
    now = timezone.now()
    game = GameSession(
        mode=mode,
        status=Status.LOBBY if lobby else Status.PLAYING,
        kiosk=kiosk,
        preset=preset,
        players=len(players),
        layout=layout,
        one_tap=one_tap,
        level=Level(level),
        seed=seed,
        house_rules=house_rules.spelled_out(),
        fingerprint=rules.fingerprint(seed, house_rules.spelled_out()),
        deal=deal._asdict(),
        created_at=now,
        started_at=None if lobby else now,
        played_at=now,
        invite_key=invitations.new_key() if mode == Mode.ONLINE else None,
    )
    characters = cast([player.picture for player in players])
    game.seats = [
        Hand(
            game=game,
            seat=seat,
            seen_at=now if player.owner else None,
            asks=player.asks,
            cast_as=characters[seat],
            **player._asdict(),
        )
        for seat, player in enumerate(players)
    ]
    game.set_state(rules.start(house_rules, seed, deal))
    game.set_names()
    choose_ahead(game)
    with writing():
        game.join_code = unused_join_code() if lobby else None
        game.save(force_insert=True)
        Hand.objects.bulk_create(game.seats)
    return game


def start_kiosk_game(*, kiosk: Kiosk, owner: str, people: int) -> GameSession:
    """Deal for this many people, and close whatever the tablet's last visitors left."""
    with writing():
        # Locked, so that of several fingers on a start screen each closes the last one's game.
        kiosk, _ = Kiosk.objects.select_for_update(no_key=True).get_or_create(slug=kiosk.slug)
        for game_id in GameSession.objects.open_at(kiosk, owner).values_list("pk", flat=True):
            dismiss(game_id=game_id, owner=owner)
        person = Player(owner, asks=kiosk.asks)
        players = [person] * people if people > 1 else [person, Player()]
        return start_game(
            mode=Mode.SHARED if people > 1 else Mode.COMPUTER,
            players=players,
            preset=kiosk.preset,
            house_rules=kiosk.house_rules(len(players)),
            layout=kiosk.layout,
            kiosk=kiosk,
            level=kiosk.level,
        )


def rematch(
    *, game_id: UUID, owner: str, around_deal: AbstractContextManager[None] | None = None
) -> GameSession:
    """The game for these players to play next. However many of them ask, there is one.

    `around_deal` is entered only by the one request that deals it, and may refuse by raising.
    """
    while True:
        with changing(game_id) as game:
            own_seats(game, owner)
            if game.status == Status.PLAYING and game.people_are_out:
                end(game, rules.abandon(game.state()))
            if not game.is_finished:
                return game
            if game.rematch_id is None:
                if game.dismissed:  # Its kiosk's next visitors don't inherit its score.
                    return game
                with around_deal or nullcontext():
                    game.rematch = _deal_again(game)
                game.dismissed = game.kiosk_id is not None
                save(game, ["rematch", "dismissed"])
                return game.rematch
            game_id = game.rematch_id


def new_seed() -> str:
    return secrets.token_hex(SEED_BYTES)


def unused_join_code() -> str:
    while GameSession.objects.filter(join_code=(code := invitations.new_code())).exists():
        pass
    return code


def _deal_again(game: GameSession) -> GameSession:
    return start_game(
        mode=game.mode,
        players=[
            Player(
                owner=hand.owner,
                name=hand.name,
                earlier_wins=hand.earlier_wins + (hand.seat == game.winner),
                asks=hand.asks,
                picture=hand.character,
            )
            for hand in game.seats
        ],
        preset=game.preset,
        house_rules=game.rules_in_play,
        layout=game.layout,
        one_tap=game.one_tap,
        kiosk=game.kiosk,
        level=game.level,
    )
