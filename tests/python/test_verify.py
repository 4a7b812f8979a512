"""examples/verify.py against real exports, and against `blackjack verify`."""

import copy
import itertools
import json
import re
import runpy

import pytest
from programs import PROGRAM, ROOT, VERIFY, parse, run, succeed

VECTORS = ROOT / "protocol/tests/data/rounds.jsonl"
EXAMPLE = runpy.run_path(str(VERIFY[-1]))


def export(records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def verdicts(result, count):
    named = dict(re.findall(r"\(line (\d+)\) is (not checked|false):", result.stdout.lower()))
    return [named.get(str(line), "checked") for line in range(1, count + 1)]


def verify(records):
    """Gives the example's run and verdicts, having seen that the program agrees with both."""
    ours = run(*VERIFY, "-", stdin=export(records))
    theirs = run(PROGRAM, "verify", "-", stdin=export(records))
    assert verdicts(ours, len(records)) == verdicts(theirs, len(records))
    assert ours.stdout.splitlines()[-1] == theirs.stdout.splitlines()[-1]
    assert ours.returncode == theirs.returncode
    return ours, verdicts(ours, len(records))


def due(record):
    silent = any("commitment" in player and "secret" not in player for player in record["players"])
    return "not checked" if silent or record["shuffle"].get("stack") else "checked"


@pytest.fixture
def records(evenings):
    return [record for evening in evenings.values() for record in evening.records]


def test_real_rounds_pass(records):
    result, found = verify(records)
    assert result.returncode == 0
    assert found == [due(record) for record in records]
    assert found.count("checked") >= 300
    assert "the shoe was stacked" in result.stdout
    assert "its secret is missing" in result.stdout


def test_the_real_rounds_cover_the_game(records):
    checked = [record for record in records if due(record) == "checked"]
    players = [player for record in checked for player in record["players"]]
    actions = {action for player in players for action in player["actions"]}
    assert actions == {"hit", "stand", "double", "split", "surrender"}
    outcomes = {hand["outcome"] for player in players for hand in player["hands"]}
    assert outcomes == {"win", "lose", "push", "blackjack", "surrender"}
    assert any(player.get("insurance") for player in players)
    assert any(player.get("bot") for player in players)
    assert {player["name"] for player in players if "secret" in player} >= {"gambler", "포비"}
    for rule in ["rules", "soft17", "soft21", "payout", "surrender"]:
        assert len({record[rule] for record in checked}) == 2


def test_the_stacked_rounds_cover_the_rare_hands(evenings):
    insured, aces, eights = (record["players"][0] for record in evenings["stacked"].records[:3])
    assert insured["profit"] == 2 * insured["insurance"] - insured["bet"]
    assert [hand["cards"] for hand in aces["hands"]] == [["AH", "KH"], ["AD", "5C"]]
    assert [hand["bet"] // eights["bet"] for hand in eights["hands"]] == [2, 1, 1, 1]


def test_the_published_records_get_their_verdicts():
    records = parse(VECTORS.read_text(encoding="utf-8"))
    assert verify(records)[1] == [record["expect"].replace("_", " ") for record in records]


def test_the_published_shoes_are_dealt():
    page = (ROOT / "docs/fairness.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| ([0-9a-f]+) \| (\d) \|(.*?)\| (\d+) \| (.+?) \|", page, re.M)
    assert len(rows) >= 6
    for seed, decks, stack, place, cards in rows:
        dealt = EXAMPLE["cards_in_order"](bytes.fromhex(seed.zfill(64)), int(decks), stack.split())
        assert " ".join(itertools.islice(dealt, int(place), int(place) + 6)) == cards


@pytest.mark.parametrize("actions", [["split"] * 4, ["surrender"]])
def test_a_fifth_hand_or_a_surrender_that_is_off_is_false(evenings, actions):
    record = copy.deepcopy(evenings["stacked"].records[2])
    record["surrender"] = False
    record["shuffle"] |= {"stack": ["8S"] * 8, "hash": EXAMPLE["terms_hash"](record)}
    record["players"][0]["actions"] = actions
    assert f"is false: seat 0 was not allowed to '{actions[0]}'" in verify([record])[0].stdout


def change_card(record):
    cards = record["players"][-1]["hands"][-1]["cards"]
    cards[-1] = cards[-1][0] + ("H" if cards[-1][1] == "S" else "S")


def change_hidden_card(record):
    cards = record["dealer"]["cards"]
    cards[1] = "2S" if cards[1] != "2S" else "3S"


def change_payout(record):
    # The sums still add up, so only the rules can show this.
    player = record["players"][0]
    player["hands"][0]["profit"] += 1
    player["profit"] += 1
    player["chips"] += 1
    record["dealer"]["profit"] -= 1


def change_server_secret(record):
    record["shuffle"]["secret"] = "0" * 64


def change_player_secret(record):
    max(record["players"], key=lambda player: "secret" in player)["secret"] = "0" * 64


def change_bet(record):
    record["players"][0]["bet"] += 1


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (change_card, r"hand \d of seat \d has cards"),
        (change_hidden_card, "the dealer has cards"),
        (change_payout, r"hand 0 of seat \d has profit"),
        (change_server_secret, "the secret of the server does not give its commitment"),
        (change_player_secret, r"the secret of seat \d does not give its commitment"),
        (change_bet, "the terms do not give their hash"),
    ],
)
def test_a_change_to_any_round_is_named(records, change, reason):
    changed = copy.deepcopy(records)
    for record in changed:
        change(record)
    result, found = verify([records[0], *changed])
    assert result.returncode == 1
    assert found == [due(records[0])] + ["false"] * len(changed)
    named = re.findall(rf"^Round (\d+) \(line \d+\) is false: {reason}", result.stdout, re.M)
    assert named == [str(record["round"]) for record in changed]


def test_version_zero_is_false(records):
    record = records[0]
    changed = [record | {"version": 0}, record | {"shuffle": record["shuffle"] | {"version": 0}}]
    assert verify(changed)[1] == ["false", "false"]


@pytest.mark.parametrize(
    ("old", "new"),
    [('"dealer"', '"dealer'), ('"dealer"', '"banker"'), ('"decks": 1', '"decks": 9000000000')],
)
def test_a_damaged_line_is_named_and_the_rest_are_checked(records, old, new):
    result = run(*VERIFY, "-", stdin=export(records[:3]).replace(old, new, 1))
    assert result.returncode == 1
    assert result.stdout.startswith("Line 1 is not one whole record: ")
    assert result.stdout.splitlines()[-1].startswith("2 rounds: ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_reads_a_file_as_windows_saves_it(records, tmp_path, encoding):
    path = tmp_path / "rounds.jsonl"
    path.write_text(export(records[:3]), encoding=encoding, newline="\r\n")
    assert succeed(*VERIFY, path) == succeed(*VERIFY, "-", stdin=export(records[:3]))


def test_an_empty_or_missing_file_does_not_pass(tmp_path):
    assert run(*VERIFY, "-").returncode == 1
    missing = run(*VERIFY, tmp_path / "missing.jsonl")
    assert missing.returncode == 1
    assert missing.stderr.startswith("Cannot read ")
