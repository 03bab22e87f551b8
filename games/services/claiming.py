"""Giving a seat back to a player who comes with another browser."""

import secrets
from uuid import UUID

from django.db.models import F
from django.utils import timezone

from games import rules
from games.models import GameSession, Hand
from games.models.claim import Claim

from .runs import changing_run
from .saving import NotYourSeatError, own_seats, save

TICKET_BYTES = 8
MOST_CLAIMS = rules.MAX_PLAYERS


def claim_seat(*, game_id: UUID, owner: str, seat: int) -> GameSession:
    """Ask for a person's seat in the run's latest game. A browser asks for one seat at a time."""
    with changing_run(game_id) as game:
        if not owner or not game.invite_key or owner in game.removed_owners:
            raise NotYourSeatError
        if not game.seats_of(owner) and any(h.seat == seat and h.owner for h in game.seats):
            now, earlier = timezone.now(), game.claim_of(owner)
            is_repeated = earlier and earlier.is_open_for(seat, now)
            ticket = earlier.ticket if earlier and is_repeated else secrets.token_hex(TICKET_BYTES)
            others = [c for c in game.all_claims if c.owner != owner and c.time_left(now)]
            game.all_claims = [*others, Claim(ticket, owner, seat, now)][-MOST_CLAIMS:]
            save(game, ["claims"])
        return game


def allow_claim(*, game_id: UUID, owner: str, ticket: str) -> GameSession:
    """Anyone seated can. The seat moves in every game of the run, and its old browser has none."""
    with changing_run(game_id) as game:
        own_seats(game, owner)
        if claim := _open_claim(game, ticket):
            run, hand = GameSession.objects.run_of(game), game.seats[claim.seat]
            Hand.objects.filter(game__in=run, seat=claim.seat).update(owner=claim.owner)
            run.update(revision=F("revision") + 1)
            hand.owner, hand.seen_at = claim.owner, timezone.now()
            game.all_claims = [
                other._replace(is_refused=True) if other.seat == claim.seat else other
                for other in game.all_claims
                if other != claim
            ]
            save(game, ["claims"], ["seen_at"])
        return game


def refuse_claim(*, game_id: UUID, owner: str, ticket: str) -> GameSession:
    with changing_run(game_id) as game:
        own_seats(game, owner)
        if claim := _open_claim(game, ticket):
            refused = claim._replace(is_refused=True)
            game.all_claims = [refused if other == claim else other for other in game.all_claims]
            save(game, ["claims"])
        return game


def _open_claim(game: GameSession, ticket: str) -> Claim | None:
    return next((c for c in game.open_claims(timezone.now()) if c.ticket == ticket), None)
