"""Players who can't be told apart by name alone, in the reader's language."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from django.utils.translation import pgettext

from .comfort import USUAL, Comfort
from .emblems import shown_name

if TYPE_CHECKING:
    from .hand import Hand


def as_it_sounds(name: str) -> str:
    """So that "Zoë!" and "zoe" are alike."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(filter(str.isalnum, letters)) or name


def namesakes(hands: Sequence["Hand"], comfort: Comfort = USUAL) -> set[int]:
    """The seats whose typed name needs their animal's beside it."""
    typed = {hand.seat: as_it_sounds(hand.name) for hand in hands if hand.name}
    if not typed:
        return set()
    own = {hand.seat: as_it_sounds(shown_name(hand.character_name, comfort)) for hand in hands}
    heard = Counter((own | typed).values())
    heard[as_it_sounds(pgettext("the reader, among the players", "You"))] += 1
    heard.update(name + own[seat] for seat, name in typed.items())  # Someone may type "Sam (Fox)".
    return {seat for seat, name in typed.items() if heard[name] > 1 and name != own[seat]}
