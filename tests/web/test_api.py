import asyncio
import json
import threading
import urllib.error
import urllib.request

import pytest

from wordsieve.web import routes


@pytest.fixture
def post(url):
    def call(route, body, **headers):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        request = urllib.request.Request(
            f"{url}api/{route}", data, {"Content-Type": "application/json", **headers}
        )
        try:
            reply = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
        except urllib.error.HTTPError as error:
            reply = error
        return reply.status, json.load(reply)

    return call


@pytest.mark.parametrize(
    ("command", "clues"),
    [
        ("filter", "salet=..y.g"),
        ("regex", "salet=..y.g"),
        ("suggest", "salet=g.y.g"),
        ("suggest", "rigor=ygggg"),
        ("review", "salet flint"),
    ],
)
def test_replies_are_the_same_as_the_command_lines(post, cli, command, clues):
    expected = cli(f"{command} --game classic --json {clues}").json
    expected = {key: expected[key] for key in expected.keys() - {"pipeline", "portable"}}
    assert post(command, {"game": "classic", "clues": clues.split()}) == (200, expected)


@pytest.mark.parametrize(
    "body",
    [
        {"clues": ["crane"]},
        {"words": "words.txt"},
        {"history": "history.csv"},
        {"seconds": 600},
        {"seconds": None},
        {"length": 99},
        {"clues": ["\ud800=g"]},
        {"date": "0001-01-01", "turns": 0},
        b"{",
        b'{"seconds": NaN}',
        b"\xff",
    ],
    ids=ascii,
)
def test_bad_input_gets_a_message(post, body):
    status, reply = post("suggest", body)
    assert status in (400, 422) and isinstance(reply["detail"], str)


def test_guards(post):
    assert post("filter", {}, Host="elsewhere.example")[0] == 400
    assert post("filter", {}, Origin="http://elsewhere.example")[0] == 400
    assert post("filter", b" " * 64_001)[0] == 413


def test_an_abandoned_search_is_told_to_stop():
    async def gone():
        return {"type": "http.disconnect"}

    result = []
    thread = threading.Thread(
        target=lambda: result.append(
            asyncio.run(routes.in_turn(asyncio.Semaphore(), gone, lambda stop, _: stop.wait(30)))
        )
    )
    thread.start()  # Playwright may hold this thread's event loop
    thread.join()
    assert result == [True]
