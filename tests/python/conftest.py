"""Real play that the tests of the verifier and of the schema share."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import pytest
from players import bot, gambler, terminal
from programs import history, relay, server

# Round 1: insurance wins. Round 2: split aces. Round 3: four hands, one of them doubled.
STACK = "9S AS 9H KS  AH 9D AD 8C KH 5C  8S 6S 8H TS 8D 8C 3S TH TD 2C 9C TC"
SCRIPT = ["insure", "split", "split", "split", "split", "double", "stand", "stand", "stand"]

# The server's flags, the rounds, and the players.
TABLES = {
    "classic": ("", 30, [gambler, terminal, bot]),
    "classic, other rules": ("--decks 2 --soft17 hit --soft21 stand --payout 6:5", 60, [gambler]),
    "classic, full": ("--bots 7", 20, [gambler]),
    "casino": ("--rules casino --bots 2", 30, [gambler, terminal, bot]),
    "casino, other rules": (
        "--rules casino --decks 1 --soft17 hit --soft21 ask --payout 6:5 --surrender off",
        100,
        [gambler],
    ),
    "casino, few chips": ("--rules casino --decks 8 --chips 100 --min-bet 1", 100, [gambler]),
    "stacked": (
        f"--rules casino --stack {','.join(STACK.split())}",
        5,
        [partial(gambler, script=SCRIPT)],
    ),
    "stacked in part": ("--bots 7 --stack AS,AH,AD,AC,2S,2H,2D,2C", 1, [gambler]),
    "no reveal": ("", 1, [partial(gambler, reveals=False)]),
}


@dataclass
class Evening:
    records: list
    frames: list


def play(flags, rounds, players):
    frames = []
    with (
        server(*flags.split(), "--min-players", str(len(players))) as direct,
        relay(direct, frames) as link,
        ThreadPoolExecutor() as pool,
    ):
        for playing in [pool.submit(player, link, rounds) for player in players]:
            playing.result()
        records = history(link)
    assert len(records) >= rounds
    return Evening(records, frames)


@pytest.fixture(scope="session")
def evenings():
    return {name: play(*table) for name, table in TABLES.items()}
