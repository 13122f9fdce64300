"""Build the wheel, install it with no extras in a new environment, and use it from elsewhere."""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent


def main(folder: Path) -> None:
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
    environment = os.environ | {"WORDSIEVE_HOME": str(folder), "WORDSIEVE_CACHE": str(folder)}

    def run(line: str) -> subprocess.CompletedProcess[str]:
        command = [scripts / "wordsieve", *line.split()]
        return subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, text=True, timeout=600
        )

    assert json.loads(run("suggest --game classic --json").stdout)["total"] == 7920, (
        "the book is missing"
    )
    first, second = (run("suggest salet=..y.g --exact --json") for _ in range(2))
    assert json.loads(first.stdout)["proved"] and first.stdout == second.stdout, second.stderr
    installed = [path for path in folder.glob("venv/**/site-packages/**/*") if path.is_file()]
    ours = (
        path for path in installed if not {"pip", "setuptools", "pkg_resources"} & {*path.parts}
    )
    print(f"Installed size: {sum(path.stat().st_size for path in ours) / 1e6:.0f} MB")
    assert not list(folder.glob("venv/**/site-packages/numba")), "it depends on Numba"
    assert run("filter --green plane. --grey drs").stdout == "planet\n"
    for line in (
        "web",
        "filter --language es",
        "filter --image a.png",
        "openers crane --scheduler a",
    ):
        assert "pip install" in run(line).stderr, f"{line} does not name its extra"
    (package,) = folder.glob("venv/**/site-packages/wordsieve")
    assert all(
        (package / name).exists() for name in ("web/static/main.js", "data/letters.npz", "py.typed")
    )
    print("The wheel works outside the checkout.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
