import csv
import json

from tests.admin.helpers import GAMES, act
from tests.factories import make_game, short_game, war_game


def test_the_csv_of_the_chosen_games_is_streamed(reviewer):
    chosen, other = short_game(names=["美咲"]), short_game()
    response = act(reviewer, "export_csv", chosen)
    assert response.streaming
    assert response["Content-Type"] == "text/csv; charset=utf-8"
    assert response["Content-Disposition"].startswith('attachment; filename="war-games-')
    text = response.getvalue().decode()
    assert text.startswith("\ufeffid,")
    assert "美咲" in text
    assert str(other.pk) not in text


def test_records_are_of_all_the_ended_games_that_match(reviewer):
    ended = [short_game(names=["Ada"]), war_game(names=["Ada"])]
    make_game(names=["Ada"])
    short_game()
    response = act(reviewer, "export_jsonl", ended[0], url=f"{GAMES}?q=ada&o=5", select_across=1)
    records = [json.loads(line) for line in response.getvalue().splitlines()]
    assert records == [game.record() for game in ended]


def test_there_are_no_records_of_games_in_play(reviewer):
    response = act(reviewer, "export_jsonl", make_game())
    assert "Only a game that has ended has a record" in reviewer.get(response.url).text


def test_a_csv_with_semicolons_has_the_same_cells(reviewer):
    game = short_game(names=['Zoë; "Z", Jr'])
    commas, semicolons = (
        list(csv.reader(act(reviewer, action, game).getvalue().decode().splitlines(), delimiter=by))
        for action, by in [("export_csv", ","), ("export_csv_semicolons", ";")]
    )
    assert semicolons == commas
    assert (commas[0][0], commas[1][5]) == ("\ufeffid", 'Zoë; "Z", Jr, Bolt')
