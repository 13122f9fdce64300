"""These tests check that a resume file is accepted only for the game that it was made for."""

import json

import pytest
from support import IGHT, ROOT

import wordsieve
from wordsieve import FileError, Game


def greens_only(guess, answer):
    """Return colours by a user's rule that marks exact matches green and all else grey."""
    return "".join(
        "g" if ours == theirs else "." for ours, theirs in zip(guess, answer, strict=True)
    )


def remove_checksums(path):
    """Rewrite a resume file with the checksum removed from every line."""
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    for line in lines:
        line.pop("check", None)
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))


@pytest.mark.parametrize("has_checksums", [True, False])
def test_another_games_losses_do_not_pass_for_the_days_weights(cli, tmp_path, has_checksums):
    path, command = tmp_path / "r.jsonl", "openers --hard --turns 2 light"
    assert cli(f"{command} --game classic --resume", path).status == 0
    if not has_checksums:
        remove_checksums(path)
    content = path.read_bytes()
    ran = cli(f"{command} --resume", path)
    assert (ran.status, ran.out) == (2, "") and "another game" in ran.err
    assert path.read_bytes() == content


def test_a_weighted_game_of_ones_own_does_not_pass_for_the_days(tmp_path):
    game = Game.from_words(IGHT[:4], dict.fromkeys(IGHT[:4], 0.25))
    wordsieve.openers(["light"], game, resume=tmp_path / "r.jsonl")
    with pytest.raises(FileError, match="another game"):
        wordsieve.openers(["light"], resume=tmp_path / "r.jsonl")


@pytest.mark.parametrize("earlier", [[], ["flown"], ["flown", "storm", "crane"]])
def test_the_hash_of_a_users_rule_does_not_depend_on_earlier_games(file, earlier):
    content = (ROOT / "tests" / "stored" / "resume-1-own-rule.jsonl").read_bytes()
    wordsieve.suggest(Game.from_words(IGHT + earlier, IGHT, feedback=greens_only).start())
    game = Game.from_words([*IGHT, "storm"], IGHT, feedback=greens_only, turns=9)
    path = file(content)
    ranking = wordsieve.openers(["light"], game, resume=path)
    assert ranking.openers[0].total == 36 and path.read_bytes() == content
