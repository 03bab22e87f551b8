"""Stripping names, which follows them to wherever they were copied."""

from collections.abc import Collection
from uuid import UUID

from django.utils.translation import gettext, gettext_noop, ngettext, ngettext_lazy
from django.utils.translation import gettext_lazy as _

from games.models import Kiosk, related
from games.models.game import GameQuerySet
from games.models.spelling import plain
from games.services import upkeep
from games.text.voice import grouped, isolated

from .changes import GAMES_NAMED, Change, Offer, Reach

ELSEWHERE = "elsewhere"


class Stripping(Change):
    def reach(self, games: GameQuerySet, search: str) -> Reach:
        chosen = _ids(games)
        runs = related.whole_runs(chosen)
        notes, offers = [], []
        if rematches := len(runs) - len(chosen):
            said = ngettext(
                "A rematch has the same names, so this covers the whole run: %(count)s more game.",
                "A rematch has the same names, so this covers the whole run: %(count)s more games.",
                rematches,
            )
            notes.append(said % {"count": grouped(rematches)})
        if others := len(_with_the_others(runs)) - len(runs):
            said = ngettext(
                "Also strip %(count)s other game with these names on the same device or kiosk.",
                "Also strip %(count)s other games with these names on the same device or kiosk.",
                others,
            )
            offers.append(Offer(ELSEWHERE, said % {"count": grouped(others)}))
        said = gettext("Also take “%(name)s” off the regulars’ names at %(kiosk)s.")
        regulars = _regulars(runs)
        meant = _meant([name for _kiosk, name in regulars.values()], search)
        for offer, (kiosk, name) in regulars.items():
            label = said % {"name": isolated(name), "kiosk": isolated(str(kiosk))}
            offers.append(Offer(offer, label, is_ticked=name in meant))
        named = games.model.objects.filter(pk__in=[*chosen, *runs.difference(chosen)][:GAMES_NAMED])
        return Reach(len(runs), named.order_by("created_at"), notes, offers)

    def apply(self, games: GameQuerySet, accepted: Collection[str], log: upkeep.Log) -> int:
        ids = related.whole_runs(_ids(games))
        for offer, (kiosk, name) in _regulars(ids).items():
            if offer in accepted:
                upkeep.forget_regular(kiosk.pk, name)
        if ELSEWHERE in accepted:
            ids = _with_the_others(ids)
        return self.service(ids, log=log)


def _ids(games: GameQuerySet) -> list[UUID]:
    """Read first, since games that were found by a name stop matching as it is stripped."""
    return list(games.values_list("pk", flat=True))


def _regulars(runs: set[UUID]) -> dict[str, tuple[Kiosk, str]]:
    """Each is an offer of its own, since only one of a game's players may have asked."""
    return {f"{kiosk.pk}:{name}": (kiosk, name) for kiosk, name in related.regulars_in(runs)}


def _meant(names: list[str], search: str) -> list[str]:
    """Those that were searched for, if any were. The rest only played with them."""
    words = plain(search).split()
    return [name for name in names if all(word in plain(name) for word in words)] or names


def _with_the_others(runs: set[UUID]) -> set[UUID]:
    return runs | related.whole_runs(related.under_the_same_names(runs) - runs)


STRIP = Stripping(
    permission="strip",
    service=upkeep.strip_runs,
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
    log_message=gettext_noop("Stripped the players’ names."),
)
