"""Reading one page of the game list quickly, however many games there are."""

from uuid import UUID

from django.http import HttpRequest

from games.models import GameSession

from .columns import LISTED_FIELDS
from .strict import StrictChangeList


class GameList(StrictChangeList):
    def get_results(self, request: HttpRequest) -> None:
        """Sort ids alone, which an index can mostly give, and then read just those rows."""
        super().get_results(request)
        ids = self._ids_on_page()
        rows = GameSession.objects.select_related("kiosk").only(*LISTED_FIELDS).in_bulk(ids)
        self.result_list = [rows[pk] for pk in ids if pk in rows]

    def _ids_on_page(self) -> list[UUID]:
        count, ids = self.result_count, self.queryset.values_list("pk", flat=True)
        start = (self.page_num - 1) * self.list_per_page if self.multi_page else 0
        stop = min(start + self.list_per_page, count)
        if start <= count // 2:
            return list(ids[start:stop])
        # A sort costs more the further it must go, so count later pages from the other end.
        return list(ids.reverse()[count - stop : count - start])[::-1]
