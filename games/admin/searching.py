"""Finding games by whatever an admin types or pastes."""

from django.db.models import Q

from games.access import invitations
from games.models import GameSession, selection


def sought(typed: str) -> Q:
    """A name such as "Deedee" looks like an id too, so an id counts only if some game has it."""
    for exactly in (selection.with_id(typed), _with_invitation(typed)):
        if exactly and GameSession.objects.filter(exactly).exists():
            return exactly
    return selection.with_names(typed)


def _with_invitation(typed: str) -> Q | None:
    if (found := invitations.read(typed)) is None:
        return None
    if invitations.is_key(found):
        return Q(invite_key=found)
    return Q(join_code=found) | Q(spent_code=found)
