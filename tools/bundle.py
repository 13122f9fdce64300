"""This module joins and minifies the page's scripts and styles, for the static site.

A first visit then makes a few small requests. `wordsieve web` serves the source files as they are.
"""

import subprocess
import tempfile
from pathlib import Path

from filelock import FileLock
from packages import read_npm_files
from runtime import PROJECT, Files

from wordsieve.web.catalogue import STATIC

ESBUILD_PIN = "esbuild-wasm@0.28.2"
"""The site is bundled by this version of esbuild, whose WebAssembly build runs on any system."""

ESBUILD_FILES = ("bin/esbuild", "esbuild.wasm", "wasm_exec.js", "wasm_exec_node.js")
"""These files of the package are all that its command needs."""

OLDEST_BROWSERS = "safari16.4,chrome112,firefox115"
"""Minifying may use no syntax that these browsers lack."""

ENTRY_POINTS = ("main.js", "support.js", "worker/worker.js", "styles/all.css")
"""Each of these files becomes one file of the site, under its base name, with all it imports."""


def _esbuild_command() -> Path:
    """Return the path of esbuild's script for Node.js, downloading it the first time."""
    folder = PROJECT / "build" / ESBUILD_PIN
    (folder / "bin").mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / ESBUILD_FILES[-1]).exists():
            contents = read_npm_files(ESBUILD_PIN, *(f"package/{name}" for name in ESBUILD_FILES))
            for name, data in zip(ESBUILD_FILES, contents, strict=True):
                (folder / name).write_bytes(data)
    return folder / ESBUILD_FILES[0]


def bundle_page() -> Files:
    """Return the page's bundled scripts and styles, and its icon."""
    flags = ["--bundle", "--minify", "--charset=utf8", "--entry-names=[name]", "--log-level=error"]
    with tempfile.TemporaryDirectory() as scratch:
        command = ["node", _esbuild_command(), *ENTRY_POINTS, *flags, f"--outdir={scratch}"]
        subprocess.run([*command, f"--target={OLDEST_BROWSERS}"], cwd=STATIC, check=True)
        paths = [*sorted(Path(scratch).iterdir()), STATIC / "icon.svg"]
        return {path.name: path.read_bytes() for path in paths}
