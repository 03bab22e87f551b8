"""What an admin can do with games: take them out, or, after confirming, change them."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.models import CHANGE, DELETION, LogEntry
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.http import content_disposition_header

from games.models import GameSession
from games.models.game import GameQuerySet
from games.records.export import FORMATS
from games.services import upkeep
from games.text.words import counted

from .strict import ModelAdmin

GAMES_NAMED = 10  # On the page that asks for confirmation.

Action: TypeAlias = Callable[[ModelAdmin, HttpRequest, Any], HttpResponseBase | None]


class Change(NamedTuple):
    """The `{}` in a sentence stands for a number of games."""

    permission: str
    service: Callable[..., int]
    label: str
    effect: str
    done: str
    nothing_to_do: str
    log_message: str
    log_flag: int = CHANGE

    def ask(
        self, model_admin: ModelAdmin, request: HttpRequest, games: GameQuerySet, back_url: str
    ) -> HttpResponse:
        """The page that asks for confirmation. It posts back whatever chose the games."""
        count = games.count()
        context = {
            **model_admin.admin_site.each_context(request),
            "opts": model_admin.opts,
            "title": self.label.format(counted(count, "game")) + "?",
            "effect": self.effect,
            "back_url": back_url,
            "games": games.only("names", "created_at", "flip_count")[:GAMES_NAMED],
            "more": max(count - GAMES_NAMED, 0),
            "choice": [
                (name, value)
                for name in ("action", "select_across", ACTION_CHECKBOX_NAME)
                for value in request.POST.getlist(name)
            ],
        }
        return TemplateResponse(request, "admin/games/gamesession/confirm.html", context)

    def make(self, request: HttpRequest, games: GameQuerySet) -> None:
        user_id = request.user.pk
        assert user_id is not None

        def log(batch: list[GameSession]) -> None:
            LogEntry.objects.log_actions(user_id, batch, self.log_flag, self.log_message)

        if count := self.service(games, log=log):
            messages.success(request, self.done.format(counted(count, "game")))
        else:
            messages.warning(request, self.nothing_to_do)


END = Change(
    permission="end",
    service=upkeep.end_games,
    label="End {}",
    effect="A game that is still on is marked abandoned, with no winner. Its players can’t go on.",
    done="Ended {}.",
    nothing_to_do="There was nothing to end: only a game that is still on can be ended.",
    log_message="Ended the game.",
)
STRIP = Change(
    permission="strip",
    service=upkeep.strip_names,
    label="Strip the names from {}",
    effect="The names that players typed are erased, and their seats go by their animals’ names.",
    done="Stripped the names from {}.",
    nothing_to_do="There were no typed names to strip.",
    log_message="Stripped the players’ names.",
)
DELETE = Change(
    permission="delete",
    service=upkeep.delete_games,
    label="Delete {}",
    effect="The hands and every flip are deleted too, and links to a replay stop working.",
    done="Deleted {}.",
    nothing_to_do="There was nothing left to delete.",
    log_message="Deleted the game.",
    log_flag=DELETION,
)


def is_confirmed(request: HttpRequest) -> bool:
    return request.POST.get("post") == "yes"


def _change_action(change: Change) -> Action:
    @admin.action(
        permissions=[change.permission], description=change.label.format("selected games")
    )
    def action(model_admin: ModelAdmin, request: HttpRequest, games: Any) -> HttpResponse | None:
        if not is_confirmed(request):
            return change.ask(model_admin, request, games, request.get_full_path())
        change.make(request, games)
        return None

    # Named so that ours replaces Django's `delete_selected`.
    action.__name__ = f"{change.permission}_selected"
    return action


def _download(games: GameQuerySet, extension: str) -> StreamingHttpResponse:
    content_type, text = FORMATS[extension]
    filename = f"war-games-{timezone.localdate()}.{extension}"
    disposition = content_disposition_header(as_attachment=True, filename=filename)
    return StreamingHttpResponse(
        text(games), content_type=content_type, headers={"Content-Disposition": disposition}
    )


@admin.action(permissions=["view"], description="Export selected games as CSV")
def export_csv(model_admin: ModelAdmin, request: HttpRequest, games: Any) -> HttpResponseBase:
    return _download(games, "csv")


@admin.action(permissions=["view"], description="Export ended games’ records as JSON Lines")
def export_jsonl(
    model_admin: ModelAdmin, request: HttpRequest, games: Any
) -> HttpResponseBase | None:
    if games.finished().exists():
        return _download(games, "jsonl")
    messages.warning(request, "Only a game that has ended has a record, and none of those has.")
    return None


ACTIONS = (export_csv, export_jsonl, *map(_change_action, (END, STRIP, DELETE)))
