"""What import-linter cannot hold."""

import ast
import re

import pytest
from support import ROOT

PACKAGE = ROOT / "src" / "wordsieve"
SOURCES = sorted(PACKAGE.rglob("*.py"))
NOT_OURS = {"_replace", "_asdict", "_exit", "_getvalue", "_fields", "_repr_html_"}


def names_in(path):
    """Return the names that a module defines, and the attributes and imports that it uses."""
    defined, used = set(NOT_OURS), set()
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
                defined.add(name)
            case ast.Name(id=name, ctx=ast.Store()):
                defined.add(name)
            case ast.Attribute(value=ast.Name(id="self"), attr=name, ctx=ast.Store()):
                defined.add(name)
            case ast.Attribute(attr=name) | ast.alias(name=name) | ast.keyword(arg=str(name)):
                used.add(name)
    return defined, used


def files_that(pattern):
    """Return the source files outside `variants/` whose code, less its imports, has a pattern."""
    found = set()
    for path in SOURCES:
        tree = ast.parse(path.read_text("utf-8"))
        nodes = (n for n in ast.walk(tree) if isinstance(n, ast.Attribute | ast.Call))
        if "variants" not in path.parts and any(re.search(pattern, ast.unparse(n)) for n in nodes):
            found.add(path.relative_to(PACKAGE).as_posix())
    return found


@pytest.mark.parametrize("path", SOURCES, ids=lambda p: p.stem)
def test_no_module_uses_anothers_private_names(path):
    defined, used = names_in(path)
    if path.parent.name == "kinds":  # each solver inherits the steps that all of them share
        defined |= names_in(path.with_name("base.py"))[0]
    assert {name for name in used - defined if re.match("_[^_]", name)} == set()


def test_a_game_never_reads_the_clock():
    for path in (PACKAGE / "game").glob("*.py"):
        assert not {"today", "now"} & names_in(path)[1], path.name


def test_few_files_ask_which_kind_of_game_it_is():
    assert len(files_that(r"\.(adversary|lies|target|choose_reply)$")) <= 8


def test_few_files_ask_which_kind_of_budget_they_have():
    assert (
        len(files_that(r"\.(counts_work|is_timed|will_be_asked_again)$|\.limit\.repeatable$")) <= 3
    )


def test_only_a_solver_makes_or_changes_a_claim():
    makers = files_that(r"^Claim\(|\.claiming$|^replace\([\w.]*claim,")
    assert {name for name in makers if not name.startswith("solver/kinds/")} == {"solver/claim.py"}
