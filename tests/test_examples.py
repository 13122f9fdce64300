"""These tests run the programs in examples/. test_training.py has more on the Gymnasium one."""

import re
import runpy

import pytest
from support import ROOT

from wordsieve import Game

EXPECTED_OUTPUT = {
    "chat_bot.py": r"> hint salet=..y.g\nIt .*Words left: 13. Play CLUNG. Best possible.*> salet",
    "gymnasium_env.py": r"G G G G G  reward",
    "own_rule.py": r"Open with ALIEN: 2.73 guesses on average. Best possible, win guaranteed",
    "own_strategy.py": r"first: 3.\d\d .*most_groups: 3.\d\d .*optimal: 3.\d\d .* 0 lost",
}


@pytest.mark.parametrize("path", sorted((ROOT / "examples").glob("*.py")), ids=lambda p: p.name)
def test_each_example_runs_and_so_does_its_command_line(path, capsys, cli, monkeypatch, unhurried):
    monkeypatch.chdir(ROOT)
    names = runpy.run_path(str(path), run_name="__main__")
    assert re.search(EXPECTED_OUTPUT[path.name], capsys.readouterr().out, re.DOTALL)
    for line in re.findall(r"(?m)^    wordsieve (.*)", names["__doc__"]):
        assert cli(line).status == 0


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("", "Send your rows"),
        ("hint", "Send your rows"),
        ("hello there", "hello"),
        ("CRANE=GGGGG", "Well done!"),
        ("crane=ggggy", "No word fits"),
        ("rigor=.gggg", "Words left: 1. Play VIGOR."),
    ],
)
def test_the_bot_has_a_reply_to_every_kind_of_message(message, expected):
    reply = runpy.run_path(str(ROOT / "examples" / "chat_bot.py"))["reply"]
    assert expected in reply(message, Game.classic())


def test_the_chat_bot_questions_a_word_that_is_not_in_the_list():
    reply = runpy.run_path(str(ROOT / "examples" / "chat_bot.py"))["reply"]
    assert "ZZZZZ is not in the word list" in reply("zzzzz=.....", Game.classic())
