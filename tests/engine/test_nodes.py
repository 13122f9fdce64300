"""Any change to the search shows in its node counts. If the change was meant, record new ones."""

import json

import pytest
from signature import POSITIONS, signature
from support import ROOT

RECORDED = json.loads((ROOT / "tests" / "engine" / "nodes.json").read_text())


@pytest.mark.parametrize("position", POSITIONS)
def test_the_search_is_as_recorded(position):
    assert signature(position) == RECORDED[position], "to record: python tests/signature.py"
