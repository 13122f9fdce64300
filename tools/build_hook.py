"""Puts the compiled engine in the wheel. WORDSIEVE_PLATFORM names a platform to cross-build for."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

X86, ARM = ["x86-64-v2", "x86-64-v3", "x86-64-v4"], ["arm64"]
PLATFORMS = {  # The libraries need no C library, so one wheel suits glibc and musl.
    "linux-x86_64": (X86, "manylinux_2_17_x86_64.musllinux_1_1_x86_64"),
    "linux-arm64": (ARM, "manylinux_2_17_aarch64.musllinux_1_1_aarch64"),
    "darwin-x86_64": (X86, "macosx_11_0_x86_64"),
    "darwin-arm64": (ARM, "macosx_11_0_arm64"),
    "win32-x86_64": (X86, "win_amd64"),
    "win32-arm64": (ARM, "win_arm64"),
    "emscripten-wasm32": (["wasm32"], "pyemscripten_2026_0_wasm32"),
}


def this_platform() -> str:
    """By the Python that is running, which under emulation is not the machine's own kind."""
    machine = os.uname().machine if hasattr(os, "uname") else sysconfig.get_platform()[4:]
    return f"{sys.platform}-{ ({'amd64': 'x86_64', 'aarch64': 'arm64'}.get(machine, machine)) }"


class EngineHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        platform = os.environ.get("WORDSIEVE_PLATFORM") or this_platform()
        if platform not in PLATFORMS:
            sys.exit(f"wordsieve has no engine for {platform}. It has: {', '.join(PLATFORMS)}.")
        names, tag = PLATFORMS[platform]
        if version == "editable":  # a checkout loads from build/, and builds others when asked
            names = ["best"]
        builder = [sys.executable, Path(self.root, "tools", "build_engine.py")]
        printed = subprocess.check_output([*builder, "--system", platform.split("-")[0], *names])
        if version != "editable":
            for path in os.fsdecode(printed).splitlines():
                build_data["force_include"][path] = f"wordsieve/engine/lib/{Path(path).name}"
            build_data.update(pure_python=False, tag=f"py3-none-{tag}")
