"""examples.jsonl is model-written: a small deal for each corner, and whole seeded games."""

import json
from pathlib import Path

import pytest

from games import rules

LINES = Path(__file__).with_name("examples.jsonl").read_text(encoding="utf-8").splitlines()
EXAMPLES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["name"])
def test_the_record_holds_what_is_expected(example):
    record = rules.playout(example["input"])

    assert {key: record[key] for key in example["expected"]} == example["expected"]


def test_the_record_in_the_manual_plays_out_to_itself():
    manual = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    record = json.loads(manual.split("```json")[1].split("```")[0])

    assert rules.playout(record) == record
