"""This build hook compiles the search engine, and puts it in the wheel.

To build a wheel for another platform, set WORDSIEVE_PLATFORM to that platform's name.
"""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

X86_BUILDS = ["x86-64-v2", "x86-64-v3", "x86-64-v4"]
"""A wheel for x86 has one build of the engine for each of these levels of CPU."""

ARM_BUILDS = ["arm64"]
"""A wheel for ARM has only this build of the engine."""

PLATFORMS = {
    "linux-x86_64": (X86_BUILDS, "manylinux_2_17_x86_64.musllinux_1_1_x86_64"),
    "linux-arm64": (ARM_BUILDS, "manylinux_2_17_aarch64.musllinux_1_1_aarch64"),
    "darwin-x86_64": (X86_BUILDS, "macosx_11_0_x86_64"),
    "darwin-arm64": (ARM_BUILDS, "macosx_11_0_arm64"),
    "win32-x86_64": (X86_BUILDS, "win_amd64"),
    "win32-arm64": (ARM_BUILDS, "win_arm64"),
    "emscripten-wasm32": (["wasm32"], "pyemscripten_2026_0_wasm32"),
}
"""This table gives each platform's builds of the engine, and the platform tag of its wheel.

The engine needs no C library, so one Linux wheel suits both glibc and musl.
"""


def this_platform() -> str:
    """Return the platform of the running Python, such as `linux-x86_64`.

    Under emulation, this differs from the platform of the hardware.
    """
    machine = os.uname().machine if hasattr(os, "uname") else sysconfig.get_platform()[4:]
    machine = {"amd64": "x86_64", "aarch64": "arm64"}.get(machine, machine)
    return f"{sys.platform}-{machine}"


class EngineHook(BuildHookInterface):
    """Hatchling calls this hook to compile the engine before it builds a wheel."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Compile the engine, and add its libraries to the wheel unless the install is editable."""
        platform = os.environ.get("WORDSIEVE_PLATFORM") or this_platform()
        if platform not in PLATFORMS:
            sys.exit(f"wordsieve has no engine for {platform}. It has: {', '.join(PLATFORMS)}.")
        builds, tag = PLATFORMS[platform]
        if version == "editable":
            # A checkout loads the engine from build/, and compiles other builds on demand.
            builds = ["best"]
        builder = [sys.executable, str(Path(self.root, "tools", "build_engine.py"))]
        printed = subprocess.check_output([*builder, "--system", platform.split("-")[0], *builds])
        if version != "editable":
            for path in os.fsdecode(printed).splitlines():
                build_data["force_include"][path] = f"wordsieve/engine/lib/{Path(path).name}"
            build_data.update(pure_python=False, tag=f"py3-none-{tag}")
