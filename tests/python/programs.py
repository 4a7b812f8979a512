"""Runs the real program and the examples, with a relay that records every frame."""

import json
import os
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("BLACKJACK_PROGRAM", ROOT / "target/debug/blackjack")).resolve()
BOT = [sys.executable, ROOT / "examples/bot.py"]
# -I -S hides every installed package, so the verifier has the standard library alone.
VERIFY = [sys.executable, "-I", "-S", ROOT / "examples/verify.py"]
PATIENCE_SECONDS = 120


@contextmanager
def environment():
    """Keeps the developer's own settings, tokens and proxies out of a run."""
    kept = {name: text for name, text in os.environ.items() if not name.startswith("BLACKJACK_")}
    with tempfile.TemporaryDirectory() as home:
        yield kept | {"BLACKJACK_HOME": home, "BLACKJACK_LANG": "en", "no_proxy": "*"}


def run(*command, stdin="", home=None):
    with environment() as env:
        env["BLACKJACK_HOME"] = str(home or env["BLACKJACK_HOME"])
        return subprocess.run(
            command,
            input=stdin,
            env=env,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
        )


def succeed(*command, **how):
    result = run(*command, **how)
    assert result.returncode == 0, result.stderr + result.stdout[-2000:]
    return result.stdout


@contextmanager
def server(*flags):
    """Gives the link that a new server prints for its guests."""
    command = [PROGRAM, "serve", "--listen", "127.0.0.1:0", "--store", "memory", "--pace", "0"]
    with (
        environment() as env,
        subprocess.Popen(
            [*command, "--log", "error", *flags], env=env, stdout=subprocess.PIPE, encoding="utf-8"
        ) as process,
    ):
        try:
            assert process.stdout.readline().startswith("listening on http://127.0.0.1:")
            yield next(line for line in process.stdout if "http://" in line).split()[-1]
        finally:
            process.kill()


def dial(link):
    return connect(f"ws://{link.split('/')[2]}/ws", proxy=None, max_queue=None)


def history(link):
    return parse(succeed(PROGRAM, "history", link, "--format", "json"))


def parse(lines):
    return [json.loads(line) for line in lines.splitlines()]


@contextmanager
def relay(link, frames, extra=()):
    """Gives a link that leads to the same server, and adds (sender, text) to `frames`.

    Clients get the `extra` messages after each of the server's.
    """

    def carry(sender, source, sink, extra):
        with suppress(ConnectionClosed):
            for text in source:
                frames.append((sender, text))
                for frame in [text, *map(json.dumps, extra)]:
                    sink.send(frame)
        sink.close()

    def handle(client):
        with dial(link) as upstream:
            back = threading.Thread(target=carry, args=("server", upstream, client, extra))
            back.start()
            carry("client", client, upstream, ())
            back.join()

    with serve(handle, "127.0.0.1", 0, max_queue=None) as listener:
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{listener.socket.getsockname()[1]}"
