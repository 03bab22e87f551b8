"""A family's score, which each deal takes on from the last, in whatever order they are played."""

from collections.abc import Sequence

from django.db.models import F, Q

from games.models import GameSession, Hand, Mode, household


def latest_score(seats: Sequence[Hand], owner: str) -> list[int]:
    """The wins of these players, as the game that they last played here has them."""
    last = household.latest_by_company(owner).get(household.company(seats))
    if last is None:
        return [0] * len(seats)
    return [_wins(last, hand) for hand in household.same_players(seats, last)]


def score_after(game: GameSession) -> list[int]:
    """The wins that its rematch begins with. Its players may have played others since."""
    own = [_wins(game, hand) for hand in game.seats]
    if not _is_at_home(game):
        return own
    return max(own, latest_score(game.seats, game.seats[0].owner), key=sum)


def pass_on_win(game: GameSession) -> None:
    """Count a locked game's win in its players' other games, from which the score may go on."""
    if game.winner is None or not _is_at_home(game):
        return
    others = household.remembered_games(game.seats[0].owner).exclude(pk=game.pk)
    others = others.filter(Q(ended_at=None) | Q(played_at__gt=game.played_at))
    latest = others.order_by("-played_at").only("pk")[: household.MOST_RECALLED]
    company = household.company(game.seats)
    winners = [
        household.same_players(game.seats, other)[game.winner].pk
        for other in latest.prefetch_related("hands")
        if household.company(other.seats) == company
    ]
    # Two games that end at once mustn't wait for each other.
    free = Hand.objects.filter(pk__in=winners).select_for_update(skip_locked=True)
    Hand.objects.filter(pk__in=[hand.pk for hand in free]).update(
        earlier_wins=F("earlier_wins") + 1
    )


def _wins(game: GameSession, hand: Hand) -> int:
    return hand.earlier_wins + (hand.seat == game.winner)


def _is_at_home(game: GameSession) -> bool:
    """A kiosk, or a table on separate devices, has only one game on at a time."""
    return game.mode != Mode.ONLINE and not game.kiosk_id
