"""What the table says about the latest flip: in writing, to a screen reader and aloud."""

from typing import NamedTuple

from django.utils.translation import gettext

from games.access.public import PublicGame
from games.access.scene import Scene
from games.text import chants, narration
from games.text.corners import corner_notes
from games.text.voice import Voice

_ROOM_FOR_DETAIL = 110


class News(NamedTuple):
    headline: str
    detail: str
    picture: str
    seat: int | None = None  # Whose picture it is.
    chanted: str = ""  # Written out for those who have turned motion off.

    @property
    def length(self) -> str:
        """For CSS, which sets fewer words larger."""
        if len(self.headline) > 24 or len(self.chanted + self.detail) > 62:
            return "wordy"
        return "brief" if len(self.headline) <= 14 and len(self.detail) <= 34 else "usual"


class Chant(NamedTuple):
    moment: str
    words: list[str]


class Cue(NamedTuple):
    """Something for the page to sound, announce or speak, once, a number of beats after a swap."""

    moment: str
    sound: str
    beat: int = 0
    announce: str = ""
    speak: str = ""


def news(game: PublicGame, scene: Scene, voice: Voice, opening: str) -> News:
    """`opening` is the headline before the first flip."""
    flip = scene.last
    if flip is None:
        notes = narration.deal_notes(game.deal, voice) or [gettext("The highest card wins.")]
        return News(opening, " ".join(notes), "crown")

    chanted = ""
    sentences = [narration.comparison(flip, voice), *corner_notes(flip, voice)]
    if len(sentences) == 1 and flip.fighters and flip.fighters != flip.highest:
        sentences.append(gettext("Everyone fights!"))
    elif len(sentences) == 1 and flip.depth:
        chanted = " ".join(chants.chant(game.preset, beats(scene)))
    elif len(" ".join(sentences)) > _ROOM_FOR_DETAIL:
        del sentences[0]  # The cards themselves show which was highest.
    headline, detail = narration.outcome(flip, voice, game.preset), " ".join(sentences)
    if flip.taker is None:
        return News(headline, detail, "swords", chanted=chanted)
    return News(headline, detail, game.seats[flip.taker].picture, flip.taker, chanted)


def beats(scene: Scene) -> int:
    """How many face-down cards were chanted before the latest flip's cards turned up."""
    return max(len(play.down) for play in scene.last.plays) if scene.last else 0


def chant(game: PublicGame, scene: Scene) -> Chant | None:
    """The words for the war cards laid most recently. Each player who lays some chants anew."""
    if scene.turned and scene.at_war:
        down = max(len(play.down) for play in scene.turned.values())
    elif not scene.turned and scene.last and scene.last.depth:
        down = beats(scene)
    else:
        return None
    words = chants.chant(game.preset, down)
    return Chant(f"chant-{scene.flip_count}-{len(scene.turned)}", words)


def cues(game: PublicGame, scene: Scene, voice: Voice, chanted: Chant | None) -> list[Cue]:
    found = []
    if flip := scene.last:
        moment = f"result-{flip.number}"
        if flip.fighters:
            sound = f"war{min(flip.depth + 1, 3)}"
        else:
            sound = "take" if voice.you in (None, flip.taker) else "give"
        notes = corner_notes(flip, voice)
        told = " ".join([narration.flip_sentences(flip, voice, game.preset), *notes])
        spoken = " ".join([narration.outcome(flip, voice, game.preset), *notes])
        found += [
            Cue(moment, "turn", beats(scene)),
            Cue(moment, sound, beats(scene) + 1, told, spoken),
        ]
    for seat, play in scene.turned.items():
        told = narration.turn_sentence(play, voice)
        found.append(Cue(f"turn-{scene.flip_count}-{seat}", "turn", len(play.down), told))
    if chanted:
        found += [
            Cue(chanted.moment, "down", beat, speak=w) for beat, w in enumerate(chanted.words)
        ]
    return found
