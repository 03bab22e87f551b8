"""Looking after a kiosk, and clearing its tablets between deals."""

from contextlib import suppress
from uuid import UUID

from django.utils import timezone

from games.models import GameSession, Kiosk
from games.models.kiosk import FormerAddress
from games.models.periods import TABLET_NOTED_FOR, is_running

from .ending import dismiss
from .saving import changing, own_seats, writing


def lock_kiosk(kiosk: Kiosk) -> Kiosk:
    """As it is now, and saved. Of several fingers on a start screen, each waits its turn."""
    kiosks = Kiosk.objects.select_for_update(no_key=True)
    return kiosks.get(pk=kiosk.pk) if kiosk.pk else kiosks.get_or_create(slug=kiosk.slug)[0]


def clear_tablet(kiosk: Kiosk, owner: str) -> None:
    for game_id in GameSession.objects.open_at(kiosk, owner).values_list("pk", flat=True):
        with suppress(GameSession.DoesNotExist):
            if not undo_deal(game_id=game_id, owner=owner):
                dismiss(game_id=game_id, owner=owner)


def undo_deal(*, game_id: UUID, owner: str) -> Kiosk | None:
    """Delete a kiosk's game that has had no flip, so that a wrong number counts for nothing.

    Returns the kiosk, or None if the game stays.
    """
    with changing(game_id) as game:
        own_seats(game, owner)
        if kiosk := game.kiosk if game.is_at(0) else None:
            game.delete()
        return kiosk


def note_tablet(kiosk: Kiosk) -> None:
    """However many tablets call, this writes only now and then."""
    now = timezone.now()
    if kiosk.pk and not is_running(TABLET_NOTED_FOR, kiosk.seen_at, now):
        with writing():
            Kiosk.objects.filter(pk=kiosk.pk).update(seen_at=now)


def save_kiosk(kiosk: Kiosk) -> None:
    """Its old address goes on leading to it, until another kiosk is given that one."""
    before = Kiosk.objects.filter(pk=kiosk.pk).values_list("slug", flat=True).first()
    kiosk.save()
    FormerAddress.objects.filter(slug=kiosk.slug).delete()
    if before not in (None, kiosk.slug):
        FormerAddress.objects.update_or_create(slug=before, defaults={"kiosk": kiosk})
