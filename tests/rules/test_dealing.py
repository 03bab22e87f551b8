from hashlib import sha256

import pytest

from games import rules


def test_a_shuffle_sorts_positions_by_their_digests():
    cards = ("2C", "3C", "4C", "5C", "2C")
    order = sorted(range(5), key=lambda i: sha256(f"żółw:pot:7:{i}".encode()).hexdigest())

    assert rules.shuffled(cards, "żółw", "pot:7") == tuple(cards[i] for i in order)


def test_the_deck_rises_by_rank_then_suit_with_jokers_last():
    deck = rules.make_deck(rules.HouseRules(decks=2, lowest_rank=11, joker_value=1), 2)

    assert deck[:9] == ("JC", "JC", "JD", "JD", "JH", "JH", "JS", "JS", "QC")
    assert deck[-5:] == ("AS", "JK", "JK", "JK", "JK")


@pytest.mark.parametrize(
    ("preset", "players", "each", "centre"),
    [
        ("classic", 4, 13, 0),
        ("classic", 5, 20, 4),
        ("numbers_only", 2, 18, 0),
        ("i_declare_war", 3, 17, 0),
        ("i_declare_war", 5, 10, 0),
        ("i_declare_war", 6, 8, 0),
        ("i_declare_war", 7, 14, 0),
    ],
)
def test_what_a_preset_deals(preset, players, each, centre):
    deal = rules.deal(rules.preset_rules(preset, players), players, "seed")

    assert [len(pile) for pile in deal.piles] == [each] * players
    assert (len(deal.centre), deal.dealer, deal.draws) == (centre, players - 1, ())


def test_every_seat_needs_two_cards():
    sixteen_cards = rules.HouseRules(highest_rank=5)

    assert len(rules.deal(sixteen_cards, 8, "seed").piles[7]) == 2
    with pytest.raises(rules.RulesError, match="16 cards are too few for 9 players"):
        rules.deal(sixteen_cards, 9, "seed")


def test_those_tied_for_dealer_draw_again_and_the_next_seat_gets_the_first_card():
    house_rules = rules.HouseRules(highest_rank=5, draw_for_dealer=True)
    deals = {seed: rules.deal(house_rules, 8, seed) for seed in "abcde"}
    assert any(len(deal.draws) > 1 for deal in deals.values())

    for seed, deal in deals.items():
        drawing = list(range(8))
        for draw in deal.draws:
            assert [seat for seat, _ in draw] == drawing
            best = max(rules.RANK_OF[card] for _, card in draw)
            drawing = [seat for seat, card in draw if rules.RANK_OF[card] == best]
        assert drawing == [deal.dealer]
        top = rules.shuffled(rules.make_deck(house_rules, 8), seed, "deal")[0]
        assert deal.piles[(deal.dealer + 1) % 8][0] == top
