import json
from argparse import ArgumentTypeError
from concurrent.futures import BrokenExecutor
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games import rules
from games.management.arguments import whole_number
from games.management.pipes import writing_to
from games.simulation import CHOOSERS, MAX_WORKERS, Report, simulate

MAX_GAMES = 100_000_000


def house_rule(text: str) -> tuple[str, rules.RuleValue]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError("write a house rule as NAME=VALUE, such as war_down=1")
    try:
        return name.strip(), rules.parse_rule(name.strip(), value)
    except rules.RulesError as error:
        raise ArgumentTypeError(error) from None


def ways_to_choose(text: str) -> list[str]:
    ways = [way.strip().lower() for way in text.split(",")]
    if not set(ways) <= set(CHOOSERS):
        raise ArgumentTypeError(f"choose from {', '.join(CHOOSERS)}, with commas between seats")
    return ways


def choosers_by_seat(ways: list[str], house_rules: rules.HouseRules, players: int) -> list[str]:
    if house_rules.choose_from == 1:
        if ways:
            raise CommandError("--choose needs a game with choices, such as pick_your_card")
        return []
    if len(ways) not in (0, 1, players):
        raise CommandError(
            f"--choose names {len(ways)} ways: give one, or one for each of {players} seats"
        )
    return ways if len(ways) == players else (ways or [CHOOSERS[0]]) * players


class Command(BaseCommand):
    help = "Play many seeded games, and sum up their lengths, endings and winners."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--preset",
            choices=rules.ALL_PRESETS,
            metavar="NAME",
            default=rules.DEFAULT_PRESET,
            help="The rules to start from: %(choices)s (default: %(default)s).",
        )
        parser.add_argument(
            "--players",
            type=int,
            default=rules.MIN_PLAYERS,
            metavar="N",
            help=f"From {rules.MIN_PLAYERS} to {rules.MAX_PLAYERS} (default: %(default)s).",
        )
        parser.add_argument(
            "--games",
            type=whole_number(1, MAX_GAMES),
            default=1000,
            metavar="N",
            help="How many games to play (default: %(default)s).",
        )
        parser.add_argument(
            "--seed", default="", help="Any text. The same seed gives the same games."
        )
        parser.add_argument(
            "--rule",
            type=house_rule,
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help="A departure from the preset. Repeat it for more: "
            f"{', '.join(rules.HOUSE_RULES)}.",
        )
        parser.add_argument(
            "--choose",
            type=ways_to_choose,
            default=[],
            metavar="HOW[,HOW...]",
            help="How all seats choose their cards, or each in seat order: "
            f"{', '.join(CHOOSERS)} (default: {CHOOSERS[0]}).",
        )
        parser.add_argument(
            "--workers",
            type=whole_number(1, MAX_WORKERS),
            metavar="N",
            help="How many processes play (default: one for each core). The result is the same.",
        )
        parser.add_argument("--json", action="store_true", help="Print the summary as JSON.")

    def handle(self, *, preset: str, players: int, games: int, seed: str, **options: Any) -> None:
        try:
            house_rules = rules.preset_rules(preset, players, dict(options["rule"]))
            rules.deal(house_rules, players, rules.read_seed(seed))
        except rules.RulesError as error:
            raise CommandError(error) from None
        choosers = choosers_by_seat(options["choose"], house_rules, players)
        # With `disable=None`, the bar shows only on a terminal.
        with tqdm(total=games, unit=" games", leave=False, disable=None) as progress:
            try:
                summary = simulate(
                    house_rules,
                    players=players,
                    games=games,
                    seed=seed,
                    choosers=choosers,
                    workers=options["workers"],
                    on_progress=progress.update,
                )
            except (BrokenExecutor, OSError):
                raise CommandError("a worker process failed: try fewer with --workers") from None
        report = Report(preset, players, house_rules, seed, summary, choosers)
        with writing_to(self.stdout):
            self.stdout.write(json.dumps(report.as_json()) if options["json"] else report.as_text())
