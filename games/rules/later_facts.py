"""What only some house rules add to a state and to a flip. The classic game needs none of it."""

from .choosing import open_cards
from .comparing import compare
from .ending import renews_kept_position
from .state import Flip, State


def carry_over(
    before: State, after: State, flip: Flip, wars_won: tuple[int, ...], war_down: int | None
) -> State:
    """Add what the next flip needs to know."""
    rules = after.rules
    if rules.wars_to_win:
        renewed = after.kept and not after.depth and renews_kept_position(after.rounds)
        kept_wars_won = wars_won if renewed else before.kept_wars_won
        after = after._replace(wars_won=wars_won, kept_wars_won=kept_wars_won)
    if after.depth and rules.war_length != "fixed":
        after = after._replace(war_down=war_down)
    if after.depth and rules.score != "card":
        turned = {play.seat: play.turned for play in flip.plays}
        seats = range(len(after.stacks))
        after = after._replace(last_turned=tuple(turned.get(seat, ()) for seat in seats))
    return after


def tell_more(flip: Flip, after: State, war_down: int | None) -> Flip:
    """Add all that a table shows, so that a replay needs no rule."""
    rules = after.rules
    facts: dict[str, object] = {}
    if rules.upset or rules.wins == "lowest":
        facts["why"] = compare(rules, flip.plays).why
    if rules.score != "card":
        facts["scores"] = compare(rules, flip.plays).scores
    if rules.pickup == "aside":
        facts["to_play"] = after.to_play
    if rules.wars_to_win:
        facts["wars_won"] = after.wars_won
    if rules.choose_from > 1:
        facts["open_cards"] = tuple(open_cards(after, seat) for seat in range(len(after.stacks)))
    if rules.war_length != "fixed":
        facts["war_down"] = war_down
    return flip._replace(**facts) if facts else flip
