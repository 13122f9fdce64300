"""The examples in the README and the manual are run as written, and their links are followed."""

import doctest
import re
import runpy

import pytest
from support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [block for page in PAGES for block in pattern.findall(page.read_text("utf-8"))]


@pytest.mark.parametrize("block", blocks("pycon"), ids=lambda block: block.splitlines()[-1][:30])
def test_python_examples(block, unhurried):
    test = doctest.DocTestParser().get_doctest(block, {}, "example", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert result.attempted and not result.failed


@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block.splitlines()[0])
def test_command_examples(block, cli, tmp_path, monkeypatch, capsys, unhurried):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"^\$ (\w+) ?(.*)\n((?:[^$].*\n|\n)*)", block, re.MULTILINE)
    assert examples
    for program, line, shown in examples:
        if program == "echo":
            text, name = line.split(" > ")
            (tmp_path / name).write_text(text.strip("'"))
        elif program == "python":
            runpy.run_path(str(ROOT / line), run_name="__main__")
            assert capsys.readouterr().out.split() == shown.split()
        else:
            ran = cli(line, typed="".join(re.findall(r"(?m)^\w*> (.*\n)", shown)))
            assert (program, ran.status, ran.out.split()) == ("wordsieve", 0, shown.split())


def test_the_proof_that_is_shown_is_sound(cli, file):
    (proof,) = [block for block in blocks("json") if block.startswith('{"format":1,"guess"')]
    assert cli("verify", file(proof)).out.startswith("Proved")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
