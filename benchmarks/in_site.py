"""The part of `benchmarks.hosting` that runs inside the site, through `war shell`."""

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

TRANSACTION_CONTROL = ("BEGIN", "COMMIT", "SAVEPOINT", "RELEASE")


def count_statements() -> tuple[int, int]:
    """The most SQL statements in any flip of a whole game, and those in /healthz."""
    client = Client(headers={"Host": "localhost"})
    form = {"mode": "computer", "players": 2, "preset": "classic", "round_limit": 100}
    table = client.post("/games/new/", form)["Location"]
    counts: list[int] = []
    page = ""
    while 'data-status="finished"' not in page:
        with CaptureQueriesContext(connection) as queries:
            tap = {"flip": len(counts), "seat": 0}
            response = client.post(f"{table}turn/", tap, headers={"HX-Request": "true"})
        if response.status_code != 200:
            raise RuntimeError(f"A tap got {response.status_code}.")
        page = response.text
        counts.append(sum(not query["sql"].startswith(TRANSACTION_CONTROL) for query in queries))
    with CaptureQueriesContext(connection) as queries:
        client.get("/healthz")
    return max(counts), len(queries)
