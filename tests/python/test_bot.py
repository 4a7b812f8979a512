"""examples/bot.py against the real server."""

import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from players import Client, bot
from programs import BOT, dial, history, relay, run, server, succeed


def report(records):
    return "".join(
        f"Round {record['round']}: {player['profit']:+}, now {player['chips']}\n"
        for record in records
        for player in record["players"]
    )


@pytest.mark.parametrize("rules", ["classic", "casino"])
def test_plays_its_rounds_and_reports_what_the_server_recorded(rules):
    with server("--rules", rules) as link:
        output = bot(link, 20)
        records = history(link)
    assert len(records) == 20
    assert output == report(records)


def test_declines_insurance_splits_doubles_surrenders_and_rebuys():
    stack = "8S AS 8H 9S 3S TS 9H  TH KS 6H QS"
    with server("--rules", "casino", "--stack", stack) as link:
        bot(link, 2)
        first, second = (record["players"][0] for record in history(link))
    assert (first["actions"], first.get("insurance", 0)) == (["split", "double", "stand"], 0)
    assert second["actions"] == ["surrender"]

    with server("--chips", "10", "--stack", "TS TH 8S QH") as link:
        assert bot(link, 2).startswith("Round 1: -10, now 0\nRound 2: ")


def test_ignores_messages_and_prompts_that_it_does_not_know():
    extra = [{"type": "fireworks"}, {"type": "prompt", "prompt": 0, "kind": "side_bet"}]
    with server() as direct, relay(direct, [], extra) as link:
        assert bot(link, 3) == report(history(direct))


@pytest.mark.parametrize("form", ["{}", "http://{}/", "ws://{}/ws", "http://{}/t/MAIN"])
def test_takes_each_form_of_address(form):
    with server() as link:
        assert bot(form.format(link.split("/")[2]), 1) == report(history(link))


def test_follows_a_private_link_and_says_when_its_code_is_wrong():
    with server("--private") as link:
        assert bot(link, 1) == report(history(link))
        result = run(*BOT, link + "x")
    assert result.returncode == 1
    assert "no_such_table" in result.stderr


def test_says_what_to_do_about_a_name_that_was_used_before():
    with server() as link:
        succeed(*BOT, link, "--name", "포비", "--rounds", "1")
        result = run(*BOT, link, "--name", "포비")
    assert result.returncode == 1
    assert "choose another --name" in result.stderr


@pytest.mark.parametrize(("order", "cause"), [("remove", "(removed)"), ("close", "was closed")])
def test_stops_when_the_owner_sends_it_away(order, cause):
    flags = ["--min-players", "2", "--operator-key", "a-key-for-tests"]
    with server(*flags) as link, dial(link) as connection, ThreadPoolExecutor() as pool:
        owner = Client(connection, "owner")
        owner.ask("operator", key="a-key-for-tests")
        owner.ask("join", table="main", watch=True)
        playing = pool.submit(run, *BOT, link)
        owner.send(order, player=owner.until(type="seated")["player"])
        result = playing.result()
    assert result.returncode == 1
    assert cause in result.stderr


def test_says_when_the_server_goes_away():
    with ThreadPoolExecutor() as pool:
        with server("--min-players", "2") as link, dial(link) as connection:
            watcher = Client(connection, "watcher")
            watcher.ask("join", table="main", watch=True)
            playing = pool.submit(run, *BOT, link)
            watcher.until(type="seated")
        result = playing.result()
    assert result.returncode == 1
    assert result.stderr.startswith("Lost the connection")


def test_says_when_nothing_listens():
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        result = run(*BOT, address)
    assert result.returncode == 1
    assert result.stderr.startswith(f"Cannot play at ws://{address}/ws: ")
