"""What import-linter cannot hold."""

import ast
import re

import pytest
from support import ROOT

SOURCES = sorted((ROOT / "src").rglob("*.py"))
NOT_OURS = {"_replace", "_asdict", "_exit", "_getvalue", "_fields", "_repr_html_"}


@pytest.mark.parametrize("path", SOURCES, ids=lambda p: p.stem)
def test_no_module_uses_anothers_private_names(path):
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
    assert {name for name in used - defined if re.match("_[^_]", name)} == set()
