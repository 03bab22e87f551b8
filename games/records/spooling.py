"""A game's record as JSON in a temporary file, so that a long one never has to fit in memory."""

import json
from tempfile import SpooledTemporaryFile
from typing import IO

from games.models import GameSession

FLIPS_PER_BATCH = 500
BYTES_IN_MEMORY = 256 * 1024
PIECE_BYTES = 64 * 1024  # How much of it to send at a time.


def spooled_record(game: GameSession, comma: str, colon: str, end: str = "") -> IO[bytes] | None:
    """What `json.dumps` would make of `game.record()`. None if the game is deleted meanwhile."""

    def as_json(value: object) -> str:
        return json.dumps(value, separators=(comma, colon))

    opening = f'"flips"{colon}['
    head, _, tail = as_json(game.record(flips=[])).partition(opening)
    file = SpooledTemporaryFile(BYTES_IN_MEMORY)  # noqa: SIM115 (The caller closes it.)
    file.write(f"{head}{opening}".encode())
    written = 0
    for batch in game.flips.facts_in_batches(FLIPS_PER_BATCH):
        entries = as_json(game.record(flips=batch)["flips"])[1:-1]
        file.write(f"{comma if written else ''}{entries}".encode())
        written += len(batch)
    file.write(f"{tail}{end}".encode())
    file.seek(0)
    if 0 < written == game.flip_count or GameSession.objects.filter(pk=game.pk).exists():
        return file
    file.close()
    return None
