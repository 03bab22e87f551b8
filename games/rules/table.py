"""The cards on the table while one flip is worked out."""

from itertools import compress

from .cards import Cards, shuffled
from .state import Corner, Seats, State


class Table:
    """A scratch copy of a state's cards, and the only place where cards move."""

    __slots__ = (
        "centre",
        "corners",
        "counts",
        "flip_number",
        "forfeits",
        "laid",
        "rules",
        "seed",
        "stacks",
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
        self.counts = list(state.counts)
        self.forfeits: tuple[tuple[int, Cards], ...] = ()
        self.corners: dict[Corner, Seats] = {}

    def holders(self) -> Seats:
        return tuple(compress(range(len(self.counts)), self.counts))

    def pot(self) -> Cards:
        """The pot in seat order."""
        return sum(self.laid, self.centre)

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
        self.counts[seat] -= count
        return cards

    def forfeit(self, seat: int) -> None:
        if self.counts[seat]:
            self.forfeits += ((seat, self.lay(seat, self.counts[seat])),)

    def give_pot(self, taker: int, pot: Cards) -> None:
        match self.rules.pickup:
            case "shuffle":
                self.stacks[taker] += shuffled(pot, self.seed, f"pot:{self.flip_number}")
            case "won_pile":
                self.won_piles[taker] += pot
            case "seat_order":
                self.stacks[taker] += pot
            case "winner_first":
                self.stacks[taker] += self._pot_clockwise_from(taker)
            case "winner_last":
                self.stacks[taker] += self._pot_clockwise_from(taker + 1)
        self.counts[taker] += len(pot)
        if self.centre:
            self.note(Corner.CENTRE_WON, taker)
        self._clear(centre=())

    def leave_pot(self, pot: Cards) -> None:
        self.note(Corner.POT_TO_CENTRE)
        self._clear(centre=pot)

    def _pot_clockwise_from(self, seat: int) -> Cards:
        return sum(self.laid[seat:] + self.laid[:seat], self.centre)

    def _clear(self, *, centre: Cards) -> None:
        self.centre = centre
        self.laid = [()] * len(self.laid)
