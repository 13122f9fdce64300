"""These tests run `history update` against a stand-in server on loopback, and never the NYT."""

import ssl
import sys
import urllib.error
from datetime import date, timedelta

import pytest
from stand_in import puzzle, standing_in

from wordsieve.cli import history_refresh
from wordsieve.game.days import History
from wordsieve.variants.nyt import consent, feed, fetch, history

DAYS = [date.today() - timedelta(back) for back in (4, 3, 2, 1)]
"""These are the four days before today, earliest first."""


@pytest.fixture
def server(monkeypatch, stale):
    """Yield a local stand-in for the NYT's server, with the client's waits shortened."""
    for name, value in {"PAUSE": 0, "TIMEOUT": 1.5, "BACKOFF": (0, 0, 0)}.items():
        monkeypatch.setattr(feed, name, value)
    with standing_in() as server:
        monkeypatch.setenv("WORDSIEVE_HISTORY_URL", server.both)
        yield server


@pytest.fixture
def update(cli, server):
    """Return a function that runs `history update`, and returns its result and the days asked for.

    The server gives the function's arguments as its first replies, and then good replies.
    """

    def call(*replies, url=server.daily, since=DAYS[0]):
        server.script[:], server.asked[:] = replies, []
        return cli(f"history update --from {since} --url {url}"), server.asked

    return call


def test_it_asks_for_the_missing_days_before_today(update):
    history.store(History({DAYS[1]: "slate"}))
    ran, asked = update()
    assert (ran.status, asked) == (0, [DAYS[0], *DAYS[2:]])
    assert "still lacks" in ran.out and "up to date" not in ran.out
    assert update()[1] == []


def test_it_retries_passing_faults(update):
    ran, asked = update(429, 503, "drip")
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


def test_a_month_a_request_and_never_a_day_that_has_not_ended(cli, server):
    missing = history.known().missing_days(date.today())
    assert "up to date" in cli(f"history update --date {date.today() + timedelta(9)}").out
    assert [*history.stored().dated] == missing and server.asked[-1][1] == DAYS[-1]
    assert len(server.asked) == -(-len(missing) // 31)


@pytest.mark.parametrize("reply", [403, b"{}", b"<html>", []])
def test_the_daily_route_takes_over(update, server, reply):
    ran, asked = update(reply, url=server.both)
    assert (ran.status, asked[1:], [*history.stored().dated]) == (0, DAYS, DAYS)


def test_of_two_puzzles_on_a_day_the_daily_one_is_kept(update, server):
    special = {"days_since_launch": 9}
    two = [puzzle(DAYS[0], "extra") | special, puzzle(DAYS[0], "plumb")]
    unclear = [puzzle(DAYS[1], word) | special for word in ("extra", "other")]
    assert update(two + unclear, url=server.both)[1][1:] == DAYS[1:]
    assert [*history.stored().dated.values()] == ["plumb", "crane", "crane", "crane"]


def test_imported_answers_are_checked_once_and_corrected(update, server):
    history.store(History(dict.fromkeys(DAYS, "crane") | {DAYS[1]: "slate"}))
    assert (
        f"{DAYS[1]}: the NYT has CRANE, and your history had SLATE"
        in update(url=server.both)[0].err
    )
    assert {*history.stored().dated.values()} == {"crane"} and update(url=server.both)[1] == []


@pytest.mark.parametrize("route", ["daily", "both"])
def test_a_fetched_answer_outranks_a_saved_games(cli, update, server, route):
    cli(f"journal add rigor vigor --date {DAYS[1]}")
    ran, _ = update(url=getattr(server, route))
    assert f"{DAYS[1]}: the NYT has CRANE, and your history had VIGOR" in ran.err
    cli(f"journal add slate brick --date {DAYS[1]}")
    assert history.known().dated[DAYS[1]] == "crane"


def test_to_stop_fetching_and_to_fetch_is_a_conflict(cli):
    ran = cli("history update --no-auto --auto")
    assert (ran.status, consent.load_fetch_settings().automatic) == (
        2,
        None,
    ) and "--auto" in ran.err


def test_a_gap_blocks_nothing_but_a_wrong_address_is_given_up(update, server):
    days = [date.today() - timedelta(back) for back in range(60, 0, -1)]
    server.gaps = days
    assert len(update(since=days[0])[1]) == 20
    server.gaps = days[:6]
    assert (update(since=days[0])[0].status, [*history.stored().dated]) == (2, days[6:])


def test_a_servers_escape_codes_stay_text(update):
    ran, _ = update(*["escape"] * 4)
    assert ran.status == 2 and "[2J" in ran.err and "\x1b" not in ran.err


def test_a_certificate_failure_has_its_own_advice(update, server, monkeypatch):
    error = ssl.SSLCertVerificationError()
    error.verify_message = "certificate has expired"

    def refuse(address):
        server.asked.append(address)
        raise urllib.error.URLError(error)

    monkeypatch.setattr(feed, "_download", refuse)
    ran, asked = update(url=server.both)
    assert len(asked) == 1 and "SSL_CERT_FILE" in ran.err and "again later" not in ran.err


@pytest.fixture
def solve_interactively(cli, monkeypatch):
    """Return a function that runs `solve` as if a person typed the given lines at a terminal."""

    def call(*lines, wait=True, flags=""):
        typed = iter(lines)
        started = []

        def read_line(prompt):
            sys.stdout.write(prompt)
            if wait and "y or n" not in prompt and consent.load_fetch_settings().automatic:
                assert started[0].done.wait(60)
            return next(typed, None)

        real = history_refresh.HistoryRefresh.__init__
        with monkeypatch.context() as patch:
            patch.setattr(
                history_refresh.HistoryRefresh,
                "__init__",
                lambda *a: started.append(a[0]) or real(*a),
            )
            patch.setattr("wordsieve.cli.prompt.read_line", read_line)
            patch.setattr("wordsieve.cli.screen.is_interactive", lambda: True)
            return cli(f"solve --strategy first {flags}")

    return call


def test_a_no_is_remembered_and_nothing_is_fetched_unasked(cli, solve_interactively, server):
    assert "y or n" not in solve_interactively(flags="--game classic").out
    assert solve_interactively("..y.g").out.count("y or n") == 2  # other input is not a refusal
    assert "y or n" in solve_interactively("").out and "y or n" not in solve_interactively().out
    consent.save_fetch_settings(automatic=True)
    assert cli("solve --strategy first").status == cli("suggest").status == 0
    assert server.asked == []


def test_a_yes_keeps_the_history_current_until_it_is_taken_back(cli, solve_interactively, server):
    assert "y or n" in solve_interactively("y").out and cli("history --json").json["missing"] == 0
    cli(f"history remove {DAYS[-1]}")
    assert "y or n" not in solve_interactively().out and server.asked[-1] == (DAYS[-1], DAYS[-1])
    cli(f"history remove {DAYS[-1]}")
    cli("history update --no-auto")
    solve_interactively()
    assert cli("history --json").json["missing"] == 1


def test_advice_does_not_wait_for_a_fetch_that_hangs(solve_interactively, server, monkeypatch):
    monkeypatch.setattr(fetch, "update_quietly", lambda _: [] * server.closing.wait())
    assert "Solved in 2" in solve_interactively("y", "rigor .gggg", "ggggg", wait=False).out
