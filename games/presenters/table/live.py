"""A game's table for one browser, just now: what it can tap, and what it is asked."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil
from typing import NamedTuple

from games.models import GameSession, Hand, Layout, Mode, Reaction, Status
from games.models.game import PATIENCE
from games.models.hand import FINISH_OFFER_LASTS
from games.text.words import Voice, counted

from .ending import Ending, ending
from .news import Cue
from .scene import live_scene
from .seats import deck
from .table import Table, table, voice_for

REACTION_SHOWN_FOR = timedelta(seconds=4)
_ENDING_BEATS = 5  # The last flip gets this long on view before the celebration.


class Prompt(NamedTuple):
    """A question with buttons. `kind` names its template."""

    kind: str
    text: str
    seat: int | None = None


@dataclass(slots=True)
class LiveTable:
    table: Table
    is_seated: bool
    first_focus: int | None  # The seat whose deck has the focus when the page opens.
    can_turn: bool
    advances_itself: bool  # Only computers fight.
    waiting: str
    prompt: Prompt | None
    other_layout: str
    refresh_in: int | None  # Seconds until the table looks different with no new revision.
    ending: Ending | None


def live_table(game: GameSession, owner: str, now: datetime) -> LiveTable:
    own = [hand.seat for hand in game.seats_of(owner)]
    voice = voice_for(game, own)
    awaited = [hand.seat for hand in game.awaited]
    shown = table(game, live_scene(game), own, _opening(own))
    is_playing = game.status == Status.PLAYING

    _show_reactions(game, shown, voice, now)
    is_nudged = any(s.reaction == Reaction.NUDGE and s.number not in own for s in shown.seats)
    for hand, seat in zip(game.seats, shown.seats, strict=True):
        seat.stand_in = is_playing and bool(hand.stand_in)
        if hand.seat in awaited:
            seat.states.append("awaited")
        if hand.seat in own:
            seat.states.append("own")
            turns_a_card = hand.seat in awaited or game.one_tap or not awaited
            ready = is_playing and (turns_a_card or seat.stand_in)
            hint = is_nudged or not shown.flip
            seat.deck = deck(seat, voice, ready=ready, has_key=len(own) > 1, hint=hint)

    prompt = _prompt(game, own, voice, now) if own and is_playing else None
    if prompt:
        shown.cues.append(Cue(f"prompt-{prompt.kind}", "bell", announce=prompt.text))
    ended = ending(game, voice) if game.is_finished else None
    if ended:
        told = f"{ended.headline} {ended.kind_word}"
        beat = shown.beats + _ENDING_BEATS if ended.follows_a_flip else 0
        shown.cues.append(Cue("ending", "fanfare", beat, told, told))
    return LiveTable(
        table=shown,
        is_seated=bool(own),
        first_focus=None if ended else shown.sides[0].seats[0].number,
        can_turn=is_playing and bool(own) and (not awaited or not set(own).isdisjoint(awaited)),
        advances_itself=is_playing and not awaited,
        waiting=_waiting(game, own, awaited, voice) if is_playing else "",
        prompt=prompt,
        other_layout=_other_layout(game) if len(own) > 1 else "",
        refresh_in=_refresh_in(game, now) if game.mode == Mode.ONLINE else None,
        ending=ended,
    )


def _show_reactions(game: GameSession, shown: Table, voice: Voice, now: datetime) -> None:
    for hand, seat in zip(game.seats, shown.seats, strict=True):
        if hand.reacted_at and now - hand.reacted_at < REACTION_SHOWN_FOR:
            seat.reaction = Reaction(hand.reaction)
            seat.reaction_moment = f"reaction-{hand.seat}-{hand.reacted_at.timestamp()}"
            said = f"{voice.does([hand.seat], 'says', 'say')}: {seat.reaction.label}"
            shown.cues.append(Cue(seat.reaction_moment, "bell", announce=said))


def _opening(own: Sequence[int]) -> str:
    if not own:
        return "You are watching"
    return "Tap your deck!" if len(own) == 1 else "Everyone, tap your deck!"


def _waiting(game: GameSession, own: Sequence[int], awaited: Sequence[int], voice: Voice) -> str:
    people = sum(not hand.is_computer for hand in game.seats)
    if len(awaited) == people > 1:
        who = "everyone"
    else:
        who = counted(len(awaited), "player") if len(awaited) > 2 else voice.who(awaited)
    if not own:
        return f"Watching: waiting for {who}" if awaited else "Watching"
    if not awaited:
        return "" if game.people_are_out else "The computer plays on"
    return f"Waiting for {who}" if people > 1 and not game.one_tap else ""


def _prompt(game: GameSession, own: Sequence[int], voice: Voice, now: datetime) -> Prompt | None:
    if offering := [hand.seat for hand in game.seats if hand.offers_finish(now)]:
        if own[0] in offering:
            return Prompt("finish_asked", "Asking the others to finish now.")
        return Prompt("finish", f"{voice.does(offering, 'wants', 'want')} to finish now.")
    if game.people_are_out:
        return Prompt("out", "The computers play on.")
    if any(game.seats[seat].stand_in for seat in own) and game.mode == Mode.ONLINE:
        return Prompt("stand_in", "The computer is playing for you.", own[0])
    late = [hand.seat for hand in game.awaited if hand.seat not in own]
    if late and game.has_waited(now) and own[0] not in (hand.seat for hand in game.awaited):
        return Prompt("cover", f"{voice.does(late, 'seems', 'seem')} to be away.")
    return None


def _other_layout(game: GameSession) -> str:
    return Layout.UPRIGHT if game.layout == Layout.FLAT else Layout.FLAT


def _refresh_in(game: GameSession, now: datetime) -> int | None:
    times = [time for hand in game.seats for time in _expiries(hand)]
    if game.awaited:
        times.append(game.played_at + PATIENCE)
    return min((ceil((time - now).total_seconds()) for time in times if time > now), default=None)


def _expiries(hand: Hand) -> list[datetime]:
    shown = [(hand.reacted_at, REACTION_SHOWN_FOR), (hand.offered_finish_at, FINISH_OFFER_LASTS)]
    return [since + period for since, period in shown if since]
