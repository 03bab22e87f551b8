"""Cards by name. A rank has a form for each place in a sentence, since many languages bend it."""

from django.utils.translation import pgettext_lazy

from games import rules

_COURT = {11: "J", 12: "Q", 13: "K", 14: "A"}
_LETTERS = {
    # Translators: The jack's letter. J Q K A, B D R T V W and the Cyrillic letters of Ukrainian
    # cards are drawn. With any other, the card keeps its English letter.
    "J": pgettext_lazy("in the corner of a card", "J"),
    # Translators: The queen's letter.
    "Q": pgettext_lazy("in the corner of a card", "Q"),
    # Translators: The king's letter.
    "K": pgettext_lazy("in the corner of a card", "K"),
    # Translators: The ace's letter.
    "A": pgettext_lazy("in the corner of a card", "A"),
}
_NAMES = {
    # Translators: A rank by itself, with no article, as in "jack of clubs".
    "J": pgettext_lazy("card", "jack"),
    "Q": pgettext_lazy("card", "queen"),
    "K": pgettext_lazy("card", "king"),
    "A": pgettext_lazy("card", "ace"),
    rules.JOKER: pgettext_lazy("card", "joker"),
}
_SUBJECTS = {
    # Translators: These fill %(card)s in "The %(card)s beats the %(beaten)s". Where the article
    # depends on the card, put it here and leave it out of the sentences. A number may be a word.
    "1": pgettext_lazy("card, as a subject", "1"),
    "2": pgettext_lazy("card, as a subject", "2"),
    "3": pgettext_lazy("card, as a subject", "3"),
    "4": pgettext_lazy("card, as a subject", "4"),
    "5": pgettext_lazy("card, as a subject", "5"),
    "6": pgettext_lazy("card, as a subject", "6"),
    "7": pgettext_lazy("card, as a subject", "7"),
    "8": pgettext_lazy("card, as a subject", "8"),
    "9": pgettext_lazy("card, as a subject", "9"),
    "10": pgettext_lazy("card, as a subject", "10"),
    "J": pgettext_lazy("card, as a subject", "jack"),
    "Q": pgettext_lazy("card, as a subject", "queen"),
    "K": pgettext_lazy("card, as a subject", "king"),
    "A": pgettext_lazy("card, as a subject", "ace"),
    rules.JOKER: pgettext_lazy("card, as a subject", "joker"),
}
_OBJECTS = {
    # Translators: These fill %(beaten)s, with any article or particle that depends on the card.
    "1": pgettext_lazy("card, as an object", "1"),
    "2": pgettext_lazy("card, as an object", "2"),
    "3": pgettext_lazy("card, as an object", "3"),
    "4": pgettext_lazy("card, as an object", "4"),
    "5": pgettext_lazy("card, as an object", "5"),
    "6": pgettext_lazy("card, as an object", "6"),
    "7": pgettext_lazy("card, as an object", "7"),
    "8": pgettext_lazy("card, as an object", "8"),
    "9": pgettext_lazy("card, as an object", "9"),
    "10": pgettext_lazy("card, as an object", "10"),
    "J": pgettext_lazy("card, as an object", "jack"),
    "Q": pgettext_lazy("card, as an object", "queen"),
    "K": pgettext_lazy("card, as an object", "king"),
    "A": pgettext_lazy("card, as an object", "ace"),
    rules.JOKER: pgettext_lazy("card, as an object", "joker"),
}
_TIED = {
    # Translators: These fill %(cards)s in "Ada and Ben tie with %(cards)s."
    "1": pgettext_lazy("tied cards", "1s"),
    "2": pgettext_lazy("tied cards", "2s"),
    "3": pgettext_lazy("tied cards", "3s"),
    "4": pgettext_lazy("tied cards", "4s"),
    "5": pgettext_lazy("tied cards", "5s"),
    "6": pgettext_lazy("tied cards", "6s"),
    "7": pgettext_lazy("tied cards", "7s"),
    "8": pgettext_lazy("tied cards", "8s"),
    "9": pgettext_lazy("tied cards", "9s"),
    "10": pgettext_lazy("tied cards", "10s"),
    "J": pgettext_lazy("tied cards", "jacks"),
    "Q": pgettext_lazy("tied cards", "queens"),
    "K": pgettext_lazy("tied cards", "kings"),
    "A": pgettext_lazy("tied cards", "aces"),
    rules.JOKER: pgettext_lazy("tied cards", "jokers"),
}
_SUITS = {
    "C": pgettext_lazy("card", "%(rank)s of clubs"),
    "D": pgettext_lazy("card", "%(rank)s of diamonds"),
    "H": pgettext_lazy("card", "%(rank)s of hearts"),
    "S": pgettext_lazy("card", "%(rank)s of spades"),
}


def face_of(card: rules.Card, house_rules: rules.HouseRules) -> rules.Card:
    """A card as it is shown and named. A low ace is a 1."""
    return f"1{card[-1]}" if house_rules.lowest_rank == 1 and card.startswith("A") else card


def index_of(value: int) -> str:
    """The rank in the code of a card of this value."""
    return _COURT.get(value, str(value))


def corner_of(index: str) -> str:
    """What a card of this rank has in its corner, in the reader's language."""
    return str(_LETTERS.get(index, index))


def rank_name(value: int) -> str:
    return str(_NAMES[_COURT[value]] if value in _COURT else value)


def bare_rank_of(card: rules.Card) -> str:
    """Outside any sentence."""
    return str(_NAMES.get(_index(card), _index(card)))


def rank_of(card: rules.Card) -> str:
    """The subject of a sentence, as in "Your king is highest"."""
    return str(_SUBJECTS[_index(card)])


def beaten_rank_of(card: rules.Card) -> str:
    """The object of a sentence, as in "The ace beats your king"."""
    return str(_OBJECTS[_index(card)])


def tied_ranks_of(card: rules.Card) -> str:
    """Several of a rank, as in "They tie with kings"."""
    return str(_TIED[_index(card)])


def card_name(card: rules.Card) -> str:
    rank = bare_rank_of(card)
    return rank if card == rules.JOKER else _SUITS[card[-1]] % {"rank": rank}


def _index(card: rules.Card) -> str:
    return card if card == rules.JOKER else card[:-1]
