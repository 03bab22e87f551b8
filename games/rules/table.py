"""The cards on the table while one flip is worked out."""

from itertools import compress
from operator import add

from .cards import Card, Cards, shuffled
from .state import Corner, Position, Seats, State


class Table:
    """A scratch copy of a state's cards, and the only place where cards move."""

    __slots__ = (
        "centre",
        "corners",
        "flip_number",
        "forfeits",
        "held",
        "laid",
        "rules",
        "seed",
        "stacks",
        "wars_won",
        "won_piles",
    )

    def __init__(self, state: State) -> None:
        self.rules = state.rules
        self.seed = state.seed
        self.flip_number = state.flips + 1
        self.stacks = list(state.stacks)
        self.won_piles = list(state.won_piles)
        self.laid = list(state.laid)
        self.centre = state.centre
        self.held = list(state.to_play)
        self.wars_won = state.wars_won
        self.forfeits: tuple[tuple[int, Cards], ...] = ()
        self.corners: dict[Corner, Seats] = {}

    def holders(self) -> Seats:
        return tuple(compress(range(len(self.held)), self.held))

    def counts(self) -> tuple[int, ...]:
        """What each seat holds, and what it has put aside."""
        if self.rules.pickup == "aside":
            return tuple(map(add, self.held, map(len, self.won_piles)))
        return tuple(self.held)

    def pot(self) -> Cards:
        """The pot in seat order."""
        return sum(self.laid, self.centre)

    def position(self) -> Position:
        return (*self.stacks, self.centre)

    def note(self, corner: Corner, *seats: int) -> None:
        self.corners[corner] = self.corners.get(corner, ()) + seats

    def lay(self, seat: int, count: int) -> Cards:
        """Move a seat's top cards into the pot."""
        stack = self.stacks[seat]
        if len(stack) < count:
            stack += shuffled(self.won_piles[seat], self.seed, f"pile:{self.flip_number}:{seat}")
            self.won_piles[seat] = ()
            self.note(Corner.PILE_SHUFFLED, seat)
        cards, self.stacks[seat] = stack[:count], stack[count:]
        self.laid[seat] += cards
        self.held[seat] -= count
        return cards

    def lay_chosen(self, seat: int, down: int, chosen: Card) -> Cards:
        """Lay cards from behind a seat's open ones, then other open ones, then the chosen card."""
        stack, choose_from = self.stacks[seat], self.rules.choose_from
        still_open, behind = list(stack[:choose_from]), stack[choose_from:]
        still_open.remove(chosen)
        lacking = max(down - len(behind), 0)
        cards = (*behind[:down], *still_open[:lacking], chosen)
        self.stacks[seat] = (*cards, *still_open[lacking:], *behind[down:])
        return self.lay(seat, len(cards))

    def forfeit(self, seat: int) -> None:
        if self.held[seat]:
            self.forfeits += ((seat, self.lay(seat, self.held[seat])),)

    def give_pot(self, taker: int, pot: Cards) -> None:
        match self.rules.pickup:
            case "shuffle":
                self.stacks[taker] += shuffled(pot, self.seed, f"pot:{self.flip_number}")
            case "won_pile" | "aside":
                self.won_piles[taker] += pot
            case "seat_order":
                self.stacks[taker] += pot
            case "winner_first":
                self.stacks[taker] += self._pot_clockwise_from(taker)
            case "winner_last":
                self.stacks[taker] += self._pot_clockwise_from(taker + 1)
        if self.rules.pickup != "aside":
            self.held[taker] += len(pot)
        if self.centre:
            self.note(Corner.CENTRE_WON, taker)
        self._clear(centre=())

    def score_war(self, taker: int) -> None:
        self.wars_won = tuple(won + (seat == taker) for seat, won in enumerate(self.wars_won))

    def leave_pot(self, pot: Cards) -> None:
        self.note(Corner.POT_TO_CENTRE)
        self._clear(centre=pot)

    def _pot_clockwise_from(self, seat: int) -> Cards:
        return sum(self.laid[seat:] + self.laid[:seat], self.centre)

    def _clear(self, *, centre: Cards) -> None:
        self.centre = centre
        self.laid = [()] * len(self.laid)
