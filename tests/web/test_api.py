"""These tests call the web API over HTTP."""

import asyncio
import json
import re
import socket
import subprocess
import sys
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest

from wordsieve.web import routes


@pytest.fixture
def post(server):
    """Return a function that posts to a route, and returns the status and the parsed reply."""

    def call(route, body, at=server, **headers):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        request = urllib.request.Request(
            f"{at}api/{route}", data, {"Content-Type": "application/json", **headers}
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
def test_replies_are_the_same_as_the_command_lines(
    post, cli, unhurried, server_without_clock, command, clues
):
    expected = cli(f"{command} --game classic --json {clues}").json
    expected = {key: expected[key] for key in expected.keys() - {"pipeline", "portable"}}
    body = {"game": "classic", "clues": clues.split()}
    assert post(command, body, at=server_without_clock) == (200, expected)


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


def test_an_abandoned_search_stops_and_one_that_waits_never_starts():
    started = []

    def search(stop, queued_seconds):
        started.append(queued_seconds)
        return stop.wait(30)

    async def two_at_once():
        search_slots = asyncio.Semaphore(1)
        running = routes.run_queued_search(search_slots, lambda: asyncio.sleep(0.2), search)
        return await asyncio.gather(
            running, routes.run_queued_search(search_slots, lambda: asyncio.sleep(0), search)
        )

    with ThreadPoolExecutor() as pool:  # Playwright may hold this thread's event loop
        stopped, (status, _) = pool.submit(asyncio.run, two_at_once()).result()
    assert (stopped, status, len(started)) == (True, 499, 1)


def test_the_players_day_counts_only_where_no_date_is_set(post):
    def chances(**days):
        return post("filter", {"clues": ["rigor=.ggg."], **days})[1]["probabilities"]

    assert chances(today="2022-01-01") == chances(date="2022-01-01") != chances()
    assert chances(today="2022-01-01", date="2026-01-01") == chances(date="2026-01-01")
    assert (
        post("review", {"clues": ["salet"], "game": "classic", "today": "2026-01-01"})[1]["date"]
        is None
    )


def test_the_address_printed_for_ipv6_answers():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    command = [
        sys.executable,
        "-m",
        "wordsieve",
        "web",
        "--no-browser",
        "--port",
        "0",
        "--host",
        "::",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            assert (
                urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url).status == 200
            )
        finally:
            server.kill()
