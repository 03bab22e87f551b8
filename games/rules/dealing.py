"""Making the deck, choosing the dealer and dealing."""

from itertools import count
from typing import NamedTuple, TypeAlias

from .cards import ACE, JOKER, RANKS, SUITS, Card, Cards, card_values, shuffled
from .errors import Refusal, RulesError
from .house_rules import HouseRules, check_players

MIN_HAND = 2
JOKERS_PER_DECK = 2

Draw: TypeAlias = tuple[tuple[int, Card], ...]


class Deal(NamedTuple):
    piles: tuple[Cards, ...]
    centre: Cards = ()
    dealer: int | None = None
    draws: tuple[Draw, ...] = ()  # The seats and their cards in each draw for dealer.


def deal(rules: HouseRules, players: int, seed: str) -> Deal:
    deck = make_deck(rules, players)
    dealer, draws = players - 1, tuple[Draw, ...]()
    if rules.draw_for_dealer:
        dealer, draws = _draw_for_dealer(deck, rules, players, seed)
    cards = shuffled(deck, seed, "deal")
    dealt = len(cards) - len(cards) % players
    piles = tuple(cards[(seat - dealer - 1) % players : dealt : players] for seat in range(players))
    return Deal(piles, cards[dealt:], dealer, draws)


def make_deck(rules: HouseRules, players: int) -> Cards:
    """The unshuffled deck. Refuses a set-up that would deal a seat too few cards."""
    check_players(players)
    deck = [
        RANKS[ACE if rank == 1 else rank] + suit
        for rank in range(rules.lowest_rank, rules.highest_rank + 1)
        for suit in SUITS
        for _ in range(rules.decks)
    ]
    if rules.joker_value is not None:
        deck += [JOKER] * JOKERS_PER_DECK * rules.decks
    if len(deck) < MIN_HAND * players:
        raise RulesError(
            f"{len(deck)} cards are too few for {players} players to get {MIN_HAND} each: "
            "use more ranks, two decks or fewer players",
            code=Refusal.TOO_FEW_CARDS,
            values={"cards": len(deck), "players": players, "least": MIN_HAND},
        )
    left_out = len(deck) % players if rules.extra_cards == "remove" else 0
    return tuple(deck[left_out:])


def _draw_for_dealer(
    deck: Cards, rules: HouseRules, players: int, seed: str
) -> tuple[int, tuple[Draw, ...]]:
    value = card_values(rules.lowest_rank, rules.joker_value)
    seats = list(range(players))
    draws: list[Draw] = []
    attempts = count(1)
    while len(seats) > 1:
        draw = tuple(zip(seats, shuffled(deck, seed, f"dealer:{next(attempts)}"), strict=False))
        highest = max(value[card] for _, card in draw)
        seats = [seat for seat, card in draw if value[card] == highest]
        draws.append(draw)
    return seats[0], tuple(draws)
