"""Build the wheel, install it with no extras in a new environment, and check that it works."""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
"""This is the root folder of the checkout."""

COMMANDS_THAT_NEED_EXTRAS = (
    "web",
    "filter --language es",
    "filter --image a.png",
    "openers crane --scheduler a",
)
"""Each of these commands needs an optional dependency, and must say how to install it."""


def build_and_install(folder: Path) -> Path:
    """Install a new wheel in a virtual environment in `folder`, and return its command's path."""
    quiet = ["--quiet", "--disable-pip-version-check"]
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", *quiet, "--no-deps", "-w", folder, PROJECT],
        check=True,
    )
    venv.create(folder / "venv", with_pip=True)
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run(
        [scripts / "python", "-m", "pip", "install", *quiet, *folder.glob("*.whl")], check=True
    )
    return scripts / "wordsieve"


def installed_megabytes(folder: Path) -> float:
    """Return the size of wordsieve and its dependencies in the virtual environment in `folder`."""
    installer_packages = {"pip", "setuptools", "pkg_resources"}
    sizes = (
        path.stat().st_size
        for path in folder.glob("venv/**/site-packages/**/*")
        if path.is_file() and installer_packages.isdisjoint(path.parts)
    )
    return sum(sizes) / 1e6


def check_wheel(folder: Path) -> None:
    """Install the wheel in the empty `folder`, and check its commands and its bundled files."""
    program = build_and_install(folder)
    environment = os.environ | {"WORDSIEVE_HOME": str(folder), "WORDSIEVE_CACHE": str(folder)}

    def run_wordsieve(line: str) -> subprocess.CompletedProcess[str]:
        command = [str(program), *line.split()]
        return subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, text=True, timeout=600
        )

    opening = json.loads(run_wordsieve("suggest --game classic --json").stdout)
    assert opening["total"] == 7920, "the book is missing"
    first, second = (run_wordsieve("suggest salet=..y.g --exact --json") for _ in range(2))
    assert json.loads(first.stdout)["proved"] and first.stdout == second.stdout, second.stderr
    print(f"Installed size: {installed_megabytes(folder):.0f} MB")
    assert not list(folder.glob("venv/**/site-packages/numba")), "it depends on Numba"
    assert run_wordsieve("filter --green plane. --grey drs").stdout == "planet\n"
    for line in COMMANDS_THAT_NEED_EXTRAS:
        assert "pip install" in run_wordsieve(line).stderr, f"{line} does not name its extra"
    (package,) = folder.glob("venv/**/site-packages/wordsieve")
    for name in ("web/static/main.js", "data/letters.npz", "py.typed"):
        assert (package / name).exists(), f"{name} is missing"
    print("The wheel works outside the checkout.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check_wheel(Path(scratch))
