"""`history update`, against a stand-in server on loopback. Nothing here contacts the NYT."""

import json
import threading
import time
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from wordsieve.history import fetch as fetching
from wordsieve.history import store as history

DAYS = [date.today() - timedelta(back) for back in (4, 3, 2, 1)]


@pytest.fixture
def update(cli, monkeypatch):
    """Run the command against a server that gives these replies first, and then good ones."""
    for name, value in {"PAUSE": 0, "TIMEOUT": 0.3, "BACKOFF": (0, 0, 0)}.items():
        monkeypatch.setattr(fetching, name, value)
    script, asked = [], []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(day := self.path.strip("/").removesuffix(".json"))
            step = script.pop(0) if script else 200
            if step == "hang":
                time.sleep(0.6)
                return
            self.send_response(step if isinstance(step, int) else 200)
            self.end_headers()
            good = json.dumps({"id": 1, "solution": "crane", "print_date": day}).encode()
            self.wfile.write(step if isinstance(step, bytes) else good)

        def log_message(self, *_):
            pass

    def call(*replies):
        script[:], asked[:] = replies, []
        url = f"http://127.0.0.1:{server.server_port}/YYYY-MM-DD.json"
        return cli(f"history update --from {DAYS[0]} --url {url}"), list(
            map(date.fromisoformat, asked)
        )

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield call
        server.shutdown()


def test_it_asks_for_the_missing_days_before_today(update):
    history.store(history.History({DAYS[1]: "slate"}))
    ran, asked = update()
    assert (ran.status, asked) == (0, [DAYS[0], *DAYS[2:]])
    assert update()[1] == []


def test_it_retries_passing_faults(update):
    ran, asked = update(429, 503, "hang")
    assert (ran.status, asked) == (0, [DAYS[0]] * 3 + DAYS)


def test_it_keeps_what_it_got_when_cut_off(update):
    ran, _ = update(200, 200, 500, 500, 500, 500)
    assert (ran.status, list(history.stored().dated)) == (2, DAYS[:2])
    assert "Kept 2 of 4" in ran.err


@pytest.mark.parametrize(
    "reply",
    [
        404,
        302,
        b"<html>",
        b"[]",
        b'{"solution": "crane", "print_date": "2021-01-01"}',
        b'{"solution": "=cmd()"}',
    ],
)
def test_a_bad_reply_is_not_stored(update, reply):
    ran, _ = update(reply)
    assert (ran.status, list(history.stored().dated)) == (2, DAYS[1:])


def test_only_web_addresses_are_accepted(cli):
    assert "not a web address" in cli("history update --url answers.json").err
