"""The changes that an admin can make to games, each after confirming it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from django.contrib import messages
from django.contrib.admin.models import CHANGE, DELETION, LogEntry
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from games.access.heavy_work import heavy
from games.models import GameSession
from games.models.game import GameQuerySet
from games.services import upkeep
from games.text.voice import grouped

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text


class Change(NamedTuple):
    permission: str
    service: Callable[..., int]
    question: "Text"
    effect: "Text"
    done: "Text"
    nothing_to_do: "Text"
    log_message: str  # It is stored, so it is in no reader's language.
    log_flag: int = CHANGE

    def ask(self, count: int) -> str:
        return self.question % _counting(count)

    @heavy
    def make(self, request: HttpRequest, games: GameQuerySet) -> None:
        user_id = request.user.pk
        assert user_id is not None

        def log(batch: list[GameSession]) -> None:
            LogEntry.objects.log_actions(user_id, batch, self.log_flag, self.log_message)

        if count := self.service(games, log=log):
            messages.success(request, self.done % _counting(count))
        else:
            messages.warning(request, self.nothing_to_do)


def _counting(count: int) -> dict[str, object]:
    return {"number": count, "count": grouped(count)}


END = Change(
    permission="end",
    service=upkeep.end_games,
    question=ngettext_lazy("End %(count)s game?", "End %(count)s games?", "number"),
    effect=_(
        "A game that is still on is marked abandoned, with no winner. Its players can’t go on."
    ),
    done=ngettext_lazy("Ended %(count)s game.", "Ended %(count)s games.", "number"),
    nothing_to_do=_("There was nothing to end: only a game that is still on can be ended."),
    log_message="Ended the game.",
)
STRIP = Change(
    permission="strip",
    service=upkeep.strip_names,
    question=ngettext_lazy(
        "Strip the names from %(count)s game?", "Strip the names from %(count)s games?", "number"
    ),
    effect=_(
        "The names that players typed are erased, and their seats go by their animals’ names."
    ),
    done=ngettext_lazy(
        "Stripped the names from %(count)s game.",
        "Stripped the names from %(count)s games.",
        "number",
    ),
    nothing_to_do=_("There were no typed names to strip."),
    log_message="Stripped the players’ names.",
)
DELETE = Change(
    permission="delete",
    service=upkeep.delete_games,
    question=ngettext_lazy("Delete %(count)s game?", "Delete %(count)s games?", "number"),
    effect=_("The hands, flips and answers are deleted too, and links to a replay stop working."),
    done=ngettext_lazy("Deleted %(count)s game.", "Deleted %(count)s games.", "number"),
    nothing_to_do=_("There was nothing left to delete."),
    log_message="Deleted the game.",
    log_flag=DELETION,
)
