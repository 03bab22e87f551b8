"""Every request that release 1.0.0 accepted gives the same bytes from `war playout`.

Each line of `digests.txt` is the SHA-256 digest of the line that 1.0.0 wrote for the same line of
`requests.jsonl`. Only that release may make them.
"""

import json
from hashlib import sha256
from io import StringIO
from pathlib import Path

import pytest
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


@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"])
def test_however_the_file_was_saved(tmp_path, encoding, indent):
    lines = (FOLDER / "requests.jsonl").read_bytes().splitlines()[-8:]
    requests = (json.dumps(json.loads(line), indent=indent, ensure_ascii=False) for line in lines)
    (tmp_path / "saved").write_text("\n\n".join(requests) + "\x1a", encoding, newline="\r\n")

    assert digests_of_playout(tmp_path / "saved") == DIGESTS[-8:]
