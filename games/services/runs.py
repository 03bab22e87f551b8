"""A run of games on separate devices: one invitation, and the same people in the same seats."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db.models import F

from games.access import invitations
from games.models import GameSession, Hand, Status

from .saving import changing, own_seats, save, writing

_CARRIED_ON = ("invite_key", "spent_code", "removed_owners", "is_private", "claims")


@contextmanager
def changing_run(game_id: UUID) -> Iterator[GameSession]:
    """The latest game of this one's run, none of which anybody else can change meanwhile."""
    with writing():
        locked: list[UUID] = []
        while game_id not in locked:  # Its key may be replaced while this waits for the lock.
            run = GameSession.objects.run_of(GameSession.objects.get(pk=game_id))
            locked = list(run.order_by("pk").select_for_update().values_list("pk", flat=True))
        with changing(run.values_list("pk", flat=True).latest("place_in_run")) as game:
            yield game


def carry_on(game: GameSession, again: GameSession, owner: str) -> None:
    """Make the rematch that `owner` has just dealt the next game of a locked game's run."""
    for field in _CARRIED_ON:
        setattr(again, field, getattr(game, field))
    if again.status == Status.LOBBY:  # Its seats may yet change, so the run begins afresh.
        game.invite_key = None
    else:
        again.place_in_run = game.place_in_run + 1
    game.claims = []
    game.save(update_fields=["invite_key", "claims"])
    again.save(update_fields=[*_CARRIED_ON, "place_in_run"])
    for earlier, hand in zip(game.seats, again.seats, strict=True):
        if hand.owner != owner:  # Being dealt in doesn't bring anyone to the table.
            hand.seen_at = earlier.seen_at
    Hand.objects.bulk_update(again.seats, ["seen_at"])


def replace_invitation(*, game_id: UUID, owner: str) -> GameSession:
    """The host makes a new link. From now on even a finished game needs it, or a seat."""
    with changing_run(game_id) as game:
        own_seats(game, owner, seat=0)
        if game.invite_key:
            run, key = GameSession.objects.run_of(game), invitations.new_key()
            run.update(invite_key=key, is_private=True, revision=F("revision") + 1)
            game.invite_key, game.is_private, game.claims = key, True, []
            if game.status == Status.LOBBY:
                replace_code(game)
            save(game, ["claims", "join_code", "spent_code"])
        return game


def replace_code(game: GameSession) -> None:
    """The old code still leads those who have a seat to it. It saves nothing."""
    game.spend_code()
    game.join_code = unused_join_code()


def unused_join_code() -> str:
    while GameSession.objects.filter(join_code=(code := invitations.new_code())).exists():
        pass
    return code
