import re
from argparse import ArgumentTypeError
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db.models import Q
from tqdm import tqdm

from games import rules
from games.management.pipes import writing_to
from games.models import GameSession, selection
from games.records.request_file import STANDARD_INPUT, UnreadableFileError, read_entries
from games.records.verification import DifferenceError, GivenDealError, verify_game, verify_record

DIFFERS = 1
CANNOT_CHECK = 2
GAMES_PER_BATCH = 500


class Verdict(NamedTuple):
    where: str
    fault: str = ""
    was_checked: bool = True


def fingerprint(typed: str) -> str:
    digits = re.sub(r"[\s-]", "", typed).lower()
    if not re.fullmatch("[0-9a-f]{8,64}", digits):
        raise ArgumentTypeError("give at least its first 8 characters, which are 0-9 and a-f")
    return digits


class Command(BaseCommand):
    help = (
        "Checks games' fingerprints, deals and flips against their seeds, and names the first "
        "thing that differs in each. Exits with 1 if any differs, and 2 if any can't be "
        "read or has piles that were given."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "sources",
            nargs="*",
            metavar="GAME|FILE",
            help="A game's id or link, or a file of records (- for standard input). "
            "With none, every stored game is checked.",
        )
        parser.add_argument(
            "--fingerprint",
            type=fingerprint,
            help="The fingerprint that was noted during play. The game must have it.",
        )

    def handle(self, *args: str, sources: list[str], **options: Any) -> None:
        self.noted = options["fingerprint"] or ""
        if self.noted and len(sources) != 1:
            raise CommandError("--fingerprint needs one game or file.", returncode=CANNOT_CHECK)
        checked = differing = unchecked = 0
        for verdict in self.verdicts(sources):
            if not verdict.was_checked:
                unchecked += 1
                self.stderr.write(f"{verdict.where}: {verdict.fault}")
                continue
            checked += 1
            differing += bool(verdict.fault)
            if verdict.fault or options["verbosity"] > 1:
                self.say(f"{verdict.where}: {verdict.fault or 'all matches'}")

        summary = f"Checked {checked:,} {'game' if checked == 1 else 'games'}"
        if differing:
            raise CommandError(f"{summary}: {differing:,} did not match.", returncode=DIFFERS)
        if unchecked:
            raise CommandError(
                f"{summary}, but {unchecked:,} could not be checked in full.",
                returncode=CANNOT_CHECK,
            )
        self.say(f"{summary}: nothing differs.")

    def say(self, line: str) -> None:
        with tqdm.external_write_mode(), writing_to(self.stdout):
            self.stdout.write(line)

    def verdicts(self, sources: list[str]) -> Iterator[Verdict]:
        if not sources:
            yield from self.stored(Q())
        for source in sources:
            named = None if _is_file(source) else selection.with_id(source)
            found = False
            for verdict in self.stored(named) if named else self.records(source):
                found = True
                yield verdict
            if not found:
                fault = "there is no such game or file" if named else "it holds no records"
                yield Verdict(source, fault, was_checked=False)

    def stored(self, which: Q) -> Iterator[Verdict]:
        games = GameSession.objects.filter(which).only("created_at")
        each = chain.from_iterable(games.in_batches(GAMES_PER_BATCH))
        # The bar shows only on a terminal, and only when the wait is long.
        for game in tqdm(
            each, total=games.count(), unit="game", delay=2, leave=False, disable=None
        ):
            fault = self.fault_in(game)
            if not fault or games.filter(pk=game.pk).exists():  # It may just have been deleted.
                yield Verdict(f"Game {game.pk}", fault)

    def fault_in(self, game: GameSession) -> str:
        try:
            verify_game(GameSession.objects.load(game.pk), noted_fingerprint=self.noted)
        except GameSession.DoesNotExist:
            return "it has no hands"
        except DifferenceError as difference:
            return str(difference)
        return ""

    def records(self, path: str) -> Iterator[Verdict]:
        name = "Standard input" if path == STANDARD_INPUT else path
        try:
            for entry in read_entries(path):
                where = f"{name}, line {entry.line}"
                if entry.error:
                    yield Verdict(where, entry.error, was_checked=False)
                else:
                    yield self.judge(where, entry.value)
        except UnreadableFileError as error:
            yield Verdict(name, str(error), was_checked=False)

    def judge(self, where: str, record: object) -> Verdict:
        try:
            verify_record(record, noted_fingerprint=self.noted)
        except DifferenceError as difference:
            return Verdict(where, str(difference))
        except (rules.RulesError, GivenDealError) as error:
            return Verdict(where, str(error), was_checked=False)
        return Verdict(where)


def _is_file(source: str) -> bool:
    try:
        return Path(source).exists()
    except OSError:  # A long link is too long for a file's name.
        return False
