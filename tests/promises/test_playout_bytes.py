"""Every request that release 1.0.0 accepted gives the same bytes from `war playout`.

Each line of `digests.txt` is the SHA-256 digest of the line that 1.0.0 wrote for the same line of
`requests.jsonl`. Only that release may make them.
"""

from hashlib import sha256
from io import StringIO
from pathlib import Path

from django.core.management import call_command

FOLDER = Path(__file__).parent / "playout"
DIGESTS = (FOLDER / "digests.txt").read_text().split()


def digests_of_playout(path):
    written = StringIO()
    call_command("playout", str(path), stdout=written)
    return [sha256(line.encode()).hexdigest() for line in written.getvalue().splitlines(True)]


def test_every_request_gives_the_bytes_that_it_gave():
    pairs = zip(digests_of_playout(FOLDER / "requests.jsonl"), DIGESTS, strict=True)

    assert [line for line, (now, then) in enumerate(pairs, start=1) if now != then] == []
