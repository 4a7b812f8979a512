"""Players for the tests. Each takes a link and plays until its rounds are over."""

import hashlib
import json
import random
import secrets

from programs import BOT, PATIENCE_SECONDS, PROGRAM, dial, succeed


class Client:
    def __init__(self, socket, name):
        self.socket = socket
        self.player = self.ask("hello", version=1, name=name)["player"]

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def receive(self):
        return json.loads(self.socket.recv(PATIENCE_SECONDS))

    def until(self, **fields):
        while not fields.items() <= (message := self.receive()).items():
            assert message["type"] != "error", message
        return message

    def ask(self, kind, **fields):
        request = secrets.token_hex(4)
        self.send(kind, id=request, **fields)
        reply = self.until(re=request)
        assert reply["type"] != "error", reply
        return reply


def bot(link, rounds):
    return succeed(*BOT, link, "--rounds", str(rounds))


def terminal(link, rounds):
    # Whatever does not fit a question is refused, and the next line is read.
    answers = "15\ny\nn\nn\n" * 20 * rounds
    command = [PROGRAM, "join", link, "--plain", "--name", "포비", "--rounds", str(rounds)]
    return succeed(*command, stdin=answers)


def gambler(link, rounds, script=(), reveals=True):
    """Takes part in the shuffle. Follows `script`, then makes every kind of choice at random."""
    chance, script = random.Random(21), list(script)
    with dial(link) as socket:
        client = Client(socket, "gambler")
        client.ask("join", table="main")
        secret = None
        while rounds:
            match message := client.receive():
                case {"type": "prompt", "kind": "bet", "prompt": prompt}:
                    secret = secrets.token_hex(32)
                    promise = hashlib.sha256(f"blackjack/1/commitment\n{secret}\n".encode())
                    amount = chance.randint(message["min"], min(message["max"], 99))
                    client.send("bet", prompt=prompt, amount=amount, commitment=promise.hexdigest())
                case {"type": "prompt", "prompt": prompt, "actions": actions}:
                    # The rare chances are never passed up.
                    rare = [action for action in actions if action in ("split", "insure", "rebuy")]
                    action = script.pop(0) if script else chance.choice(rare or actions)
                    client.send("act", prompt=prompt, action=action)
                case {"type": "bets_closed"} if secret and reveals:
                    client.send("reveal", hash=message["hash"], secret=secret)
                case {"type": "settled"} if secret:
                    rounds, secret = rounds - 1, None
                case {"type": "error"}:
                    raise AssertionError(message)
        client.ask("leave")
