"""The examples in the README and the manual are run as written."""

import doctest
import re

import pytest
from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [block for page in PAGES for block in pattern.findall(page.read_text("utf-8"))]


@pytest.mark.parametrize("block", blocks("pycon"), ids=lambda block: block.splitlines()[-1][:30])
def test_python_examples(block, unhurried):
    test = doctest.DocTestParser().get_doctest(block, {}, "example", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert result.attempted and not result.failed


@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block.splitlines()[0])
def test_command_examples(block, cli, tmp_path, monkeypatch, unhurried):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"^\$ wordsieve (.*)\n((?:[^$].*\n|\n)*)", block, re.MULTILINE)
    assert examples
    for line, shown in examples:
        ran = cli(line)
        assert (ran.status, ran.out.split()) == (0, shown.split())


def test_the_proof_that_is_shown_is_sound(cli, file):
    (proof,) = [block for block in blocks("json") if block.startswith('{"format":1,"guess"')]
    assert cli("verify", file(proof)).out.startswith("Proved")
