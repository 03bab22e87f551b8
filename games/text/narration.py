"""A flip, a deal and a result, each in a plain sentence."""

from games import rules
from games.models import GameSession
from games.rules import Corner, Reason

from .words import Voice, card_name, counted, listed, rank_name

_WAR_NAMES = ("War!", "Double war!", "Triple war!")

# What is said of the seats that a corner applied to: of one, then of several or of "you".
_CORNERS = {
    Corner.MATCHED: ("was short, so all laid fewer cards", "were short, so all laid fewer cards"),
    Corner.LAID_FEWER: ("was short and laid fewer cards", "were short and laid fewer cards"),
    Corner.LAST_CARD_STANDS: ("fights on with the last card", "fight on with the last card"),
    Corner.LAST_CARD_LOSES: ("loses by tying on the last card", "lose by tying on the last card"),
    Corner.SHORT_HAND_LOSES: ("has too few cards for a war", "have too few cards for a war"),
    Corner.LONGEST_HAND_STAYS: ("was short too, but had most", "were short too, but had most"),
    Corner.NO_CARDS_TO_FIGHT: ("has no cards to fight with", "have no cards to fight with"),
    Corner.CENTRE_WON: ("wins the centre too", "win the centre too"),
    Corner.PILE_SHUFFLED: ("shuffled the won pile", "shuffled the won pile"),
    Corner.OUT: ("is out", "are out"),
    Corner.LEVEL_AT_LIMIT: ("is level, so play goes on", "are level, so play goes on"),
}


def war_name(depth: int) -> str:
    """What a war this deep is called, counting from 1."""
    return _WAR_NAMES[depth - 1] if depth <= len(_WAR_NAMES) else f"War number {depth}!"


def war_cry(preset: str, depth: int) -> str:
    """What a tie is greeted with."""
    if preset != "i_declare_war":
        return war_name(depth)
    return "I declare war!" if depth == 1 else f"I declare war! {war_name(depth)}"


def chant(preset: str, down: int) -> tuple[str, ...]:
    """A word for each face-down card, and then one, perhaps empty, for the card turned up."""
    if down == 3:
        return ("W", "A", "R", "") if preset == "i_declare_war" else ("We,", "want,", "war!", "")
    return (*("One,", "two,", "three,", "four,", "five,")[:down], "War!")


def headline(flip: rules.Flip, voice: Voice, preset: str) -> str:
    if flip.fighters:
        return war_cry(preset, flip.depth + 1)
    if flip.taker is None:
        return f"{counted(flip.pot, 'card')} go to the centre"
    return f"{voice.does([flip.taker], 'takes', 'take')} {counted(flip.pot, 'card')}"


def comparison(flip: rules.Flip, voice: Voice) -> str:
    """Which cards decided a flip, with no full stop: "Fox’s king beats your 9"."""
    ups = {play.seat: rank_name(play.up) for play in flip.plays}
    top = flip.highest[0]
    if len(flip.highest) > 1:
        tied = listed([f"{rank}s" for rank in dict.fromkeys(ups[s] for s in flip.highest)])
        return f"{voice.does(flip.highest, 'ties', 'tie')} with {tied}"
    best = f"{voice.whose(top, your='Your')} {ups.pop(top)}"
    if len(ups) == 1:
        ((seat, rank),) = ups.items()
        return f"{best} beats {voice.whose(seat)} {rank}"
    if voice.you in ups:
        return f"{best} beats your {ups[voice.you]} and the rest"
    return f"{best} is highest"


def flip_sentence(flip: rules.Flip, voice: Voice, preset: str) -> str:
    """One short sentence that names the cards and the taker."""
    return f"{comparison(flip, voice)}: {outcome_sentence(flip, voice, preset)}"


def outcome_sentence(flip: rules.Flip, voice: Voice, preset: str) -> str:
    """The headline with its full stop. A war cry needs none."""
    return headline(flip, voice, preset) + ("" if flip.fighters else ".")


def turn_sentence(play: rules.Play, voice: Voice) -> str:
    return f"{voice.does([play.seat], 'turns', 'turn')} the {card_name(play.up)}."


def corner_notes(flip: rules.Flip, voice: Voice) -> list[str]:
    notes = []
    for corner, seats in flip.corners:
        if corner != Corner.POT_TO_CENTRE:
            notes.append(f"{voice.does(seats, *_CORNERS[corner])}.")
        elif any(flip.counts):
            notes.append("The next taker gets the pot.")
    return notes


def deal_notes(game: GameSession, voice: Voice) -> list[str]:
    notes = []
    if draws := game.deal["draws"]:
        dealer = game.deal["dealer"]
        drew = f"drew the highest card ({rank_name(dict(draws[-1])[dealer])})"
        notes.append(f"{voice.does([dealer], drew, drew)} and dealt.")
    if centre := len(game.deal["centre"]):
        notes.append(f"The first taker gets {counted(centre, 'extra card')}.")
    return notes


def result_headline(game: GameSession, voice: Voice) -> str:
    if game.winner is not None:
        return f"{voice.does([game.winner], 'wins', 'win')}!"
    return "The game was left unfinished" if game.reason == Reason.ABANDONED else "It’s a draw!"


def result_sentence(game: GameSession, voice: Voice) -> str:
    """Who won and why."""
    rounds = counted(game.rounds, "round")
    won = "" if game.winner is None else voice.does([game.winner], "won", "won")
    match Reason(game.reason):
        case Reason.ALL_CARDS:
            return f"{won} all the cards in {rounds}."
        case Reason.ROUND_LIMIT:
            return f"{won} with the most cards after {rounds}."
        case Reason.STOPPED if not game.rounds and not won:
            return "Play stopped before the first card was turned."
        case Reason.STOPPED if won:
            return f"{won} with the most cards when play stopped after {rounds}."
        case Reason.STOPPED:
            return f"The lead was shared when play stopped after {rounds}."
        case Reason.EXHAUSTED:
            return f"Everyone ran out of cards in the same war, in round {game.rounds:,}."
        case Reason.CYCLE:
            return f"After {rounds} the same cards kept coming round, so nobody could win."
        case Reason.ABANDONED:
            return f"The players left after {rounds}, so nobody won."
