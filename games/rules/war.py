"""What a tie brings: how long the war is, and who fights it."""

from .cards import ACE, Card
from .comparing import value_of
from .house_rules import HouseRules
from .state import Corner, Seats
from .table import Table


def war_down_for(tied: Card, rules: HouseRules) -> int:
    """How many cards go down in the war that this tied card starts."""
    if rules.war_length == "fixed":
        return rules.war_down
    value = value_of(tied, rules)
    length = 11 if value >= ACE else min(value, 10)
    return length - 1 if rules.war_length == "rank" else length


def muster(table: Table, tied: Seats, war_down: int) -> Seats:
    """The seats that fight after a tie, once those who can't have dropped out."""
    fighters = tied
    if table.rules.war_players == "everyone":
        fighters = tuple(sorted({*tied, *table.holders()}))
    if table.rules.short_hand == "lose":
        dropouts = _forfeit_short_hands(table, fighters, war_down + table.rules.cards_up)
    else:
        dropouts = _empty_hands_that_drop_out(table, fighters)
    return tuple(seat for seat in fighters if seat not in dropouts)


def _forfeit_short_hands(table: Table, fighters: Seats, needed: int) -> list[int]:
    short = [seat for seat in fighters if table.held[seat] < needed]
    if len(short) == len(fighters):
        most = max(table.held[seat] for seat in short)
        longest = [seat for seat in short if table.held[seat] == most]
        if len(longest) == 1:
            short.remove(longest[0])
            table.note(Corner.LONGEST_HAND_STAYS, longest[0])
    for seat in short:
        table.forfeit(seat)
        table.note(Corner.SHORT_HAND_LOSES, seat)
    return short


def _empty_hands_that_drop_out(table: Table, fighters: Seats) -> list[int]:
    empty = [seat for seat in fighters if not table.held[seat]]
    if len(empty) == len(fighters):
        table.note(Corner.NO_CARDS_TO_FIGHT, *empty)
    elif empty and table.rules.last_card == "loses":
        table.note(Corner.LAST_CARD_LOSES, *empty)
    elif empty:
        table.note(Corner.LAST_CARD_STANDS, *empty)
        return []
    return empty
