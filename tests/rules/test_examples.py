"""The examples are model-written: a small deal for each corner, and whole seeded games."""

import json
from pathlib import Path

import pytest

from games import rules

EXAMPLES = [
    json.loads(line)
    for name in ("examples.jsonl", "more_examples.jsonl")
    for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["name"])
def test_the_record_holds_what_is_expected(example):
    record = rules.playout(example["input"])

    assert {key: record[key] for key in example["expected"]} == example["expected"]


def test_the_record_in_the_manual_plays_out_to_itself():
    manual = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    record = json.loads(manual.split("```json")[1].split("```")[0])

    assert rules.playout(record) == record
