"""What a tie brings: who fights, and what each fighter lays."""

from .state import Corner, Play, Seats
from .table import Table


def muster(table: Table, tied: Seats) -> Seats:
    """The seats that fight after a tie, once those who can't have dropped out."""
    fighters = tied
    if table.rules.war_players == "everyone":
        fighters = tuple(sorted({*tied, *table.holders()}))
    if table.rules.short_hand == "lose":
        dropouts = _forfeit_short_hands(table, fighters)
    else:
        dropouts = _empty_hands_that_drop_out(table, fighters)
    return tuple(seat for seat in fighters if seat not in dropouts)


def war_plays(table: Table, fighters: Seats) -> tuple[Play, ...]:
    down = _cards_down(table, fighters)
    return tuple(_war_play(table, seat, down) for seat in fighters)


def _forfeit_short_hands(table: Table, fighters: Seats) -> list[int]:
    short = [seat for seat in fighters if table.counts[seat] <= table.rules.war_down]
    if len(short) == len(fighters):
        most = max(table.counts[seat] for seat in short)
        longest = [seat for seat in short if table.counts[seat] == most]
        if len(longest) == 1:
            short.remove(longest[0])
            table.note(Corner.LONGEST_HAND_STAYS, longest[0])
    for seat in short:
        table.forfeit(seat)
        table.note(Corner.SHORT_HAND_LOSES, seat)
    return short


def _empty_hands_that_drop_out(table: Table, fighters: Seats) -> list[int]:
    empty = [seat for seat in fighters if not table.counts[seat]]
    if len(empty) == len(fighters):
        table.note(Corner.NO_CARDS_TO_FIGHT, *empty)
    elif empty and table.rules.last_card == "loses":
        table.note(Corner.LAST_CARD_LOSES, *empty)
    elif empty:
        table.note(Corner.LAST_CARD_STANDS, *empty)
        return []
    return empty


def _cards_down(table: Table, fighters: Seats) -> int:
    if table.rules.short_hand != "match":
        return table.rules.war_down
    smallest = min(table.counts[seat] for seat in fighters)
    down = min(table.rules.war_down, max(smallest - 1, 0))
    if down < table.rules.war_down:
        table.note(Corner.MATCHED, *(seat for seat in fighters if table.counts[seat] == smallest))
    return down


def _war_play(table: Table, seat: int, down: int) -> Play:
    held = table.counts[seat]
    if not held:
        return Play(seat, (), table.laid[seat][-1])  # Its last card stands.
    if held <= down:
        table.note(Corner.LAID_FEWER, seat)
    cards = table.lay(seat, min(down + 1, held))
    return Play(seat, cards[:-1], cards[-1])
