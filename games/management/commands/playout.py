import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games import rules
from games.management.pipes import writing_to
from games.records.request_file import Entry, UnreadableFileError, read_entries


class Command(BaseCommand):
    help = (
        "Play out requests, one JSON object a line, and write one game record a line. "
        'The simplest request is {"players": 2, "seed": "any text"}, and a record is one too.'
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="The requests, or - for standard input.")

    def handle(self, *, file: str, **options: Any) -> None:
        played = refused = 0
        try:
            for entry in read_entries(file):
                if error := entry.error or self.play(entry):
                    self.stderr.write(f"line {entry.line}: {error}")
                    refused += 1
                else:
                    played += 1
        except UnreadableFileError as unreadable:
            raise CommandError(unreadable) from None
        if refused:
            raise CommandError(f"{refused:,} refused, {played:,} played")
        if not played:
            self.stderr.write("There were no requests to play.")

    def play(self, entry: Entry) -> str | None:
        """Write a request's record, or return why it has none."""
        try:
            record = rules.playout(entry.value)
        except rules.RulesError as error:
            return str(error)
        with writing_to(self.stdout):
            self.stdout.write(json.dumps(record, separators=(",", ":")))
        return None
