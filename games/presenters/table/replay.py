"""A finished game at any of its flips, from recorded facts alone."""

from games.models import GameSession
from games.text import narration
from games.text.words import Voice

from .news import News
from .scene import recorded_scene
from .table import Table, table


def replay_table(game: GameSession, number: int) -> Table:
    depth = game.flips.filter(number=number).values_list("depth", flat=True).first() or 0
    flips = game.flips.filter(number__range=(number - depth, number)).facts()
    shown = table(game, recorded_scene(game, flips), own=(), opening="The deal")
    shown.progress = f"Flip {number:,} of {game.flip_count:,}"
    if flips:
        shown.progress += f", round {flips[-1].round:,}"
    if number == game.flip_count:
        shown.news, shown.war = _result(game), 0
    return shown


def _result(game: GameSession) -> News:
    voice = Voice.of(game.seats)
    picture = "handshake" if game.winner is None else game.seats[game.winner].picture
    headline, why = narration.result_headline(game, voice), narration.result_sentence(game, voice)
    return News(headline, why, picture, game.winner)


def flip_after_step(game: GameSession, number: int, step: str) -> int:
    """Where a replay's button leads from a flip. With no war to come, "war" leads to the end."""
    if step == "war":
        ties = game.flips.filter(number__gt=number).first_ties()
        tie: int | None = ties.values_list("number", flat=True).first()
        return tie or game.flip_count
    targets = {"first": 0, "back": number - 1, "forward": number + 1, "last": game.flip_count}
    return min(max(targets.get(step, number), 0), game.flip_count)
