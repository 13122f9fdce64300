"""Compile the kernels into libraries: python tools/build_engine.py [--system SYSTEM] BUILD...

Numba lowers the kernels once, to LLVM IR that suits any CPU. llvmlite makes an object of that for
each build, and Zig links it. The results go in build/engine/, under a hash of the sources.
"""

import argparse
import gc
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(PROJECT / "src"))
os.environ.update(
    NUMBA_OPT="0", NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="", NUMBA_DISABLE_JIT="0"
)

import llvmlite.binding as llvm  # noqa: E402
from filelock import FileLock  # noqa: E402

from wordsieve.engine import interface, library  # noqa: E402

SYSTEMS = {
    "linux": ("unknown-linux-gnu", "linux-none"),
    "darwin": ("apple-macosx11.0.0", "macos.11.0"),
    "win32": ("pc-windows-gnu", "windows-gnu"),
    "emscripten": ("unknown-emscripten", ""),
}
"""This gives, for each operating system, the end of its target name in LLVM and in Zig."""
WASM_FEATURES = (
    "+simd128,+bulk-memory,+mutable-globals,+sign-ext,+nontrapping-fptoint"
    ",-reference-types,-call-indirect-overlong"
)
"""LLVM turns these WebAssembly features on (+) or off (-) for the browser's build."""


def lower_to_llvm() -> str:
    """Return the LLVM IR of all the kernels, with the one C function that dispatches to them."""
    from numba.core import codegen

    module = llvm.parse_assembly("")

    def add_to_module(library: Any, kernel_module: Any) -> None:
        module.link_in(llvm.parse_assembly(str(kernel_module)))

    # Numba would link each kernel to copies of all that it calls, and make machine code that is
    # never run. That takes long, so every kernel goes into the one module instead.
    codegen.CPUCodeLibrary.add_ir_module = add_to_module
    codegen.CPUCodeLibrary.finalize = lambda library: None
    codegen.JITCodeLibrary.get_pointer_to_function = lambda library, name: 0
    codegen.JITCPUCodegen.set_env = lambda codegen, name, env: None
    gc.disable()  # collecting Numba's many small objects takes a third of the time
    from numba import types

    from wordsieve.engine.kernels import entries

    cases = ""
    blocks = ""
    for job, (name, declared) in enumerate(interface.JOBS.items()):
        caller = _make_entry_wrapper(
            getattr(entries, name), list(declared.__annotations__.values())[:-1]
        )
        caller.compile(types.int64(types.CPointer(types.int64)))
        (compiled,) = caller.overloads.values()
        # Numba's convention: the result and any error go through pointers, and a status returns.
        symbol = f'@"{compiled.fndesc.mangled_name}"'
        cases += f" i32 {job}, label %job{job}"
        blocks += f"""job{job}:
 %status{job} = call i32 {symbol}(ptr %result, ptr %error, ptr %slots)
 call void @llvm.memcpy.p0.p0.i32(ptr %slots, ptr %result, i32 8, i1 false)
 ret i32 %status{job}
"""
    return f"""{module}
define i32 @wordsieve_run(i32 %job, ptr %slots) {{
 %result = alloca i64
 %error = alloca ptr
 switch i32 %job, label %none [{cases}]
none:
 ret i32 1
{blocks}}}"""


def _make_entry_wrapper(entry: Any, kinds: list[Any]) -> Any:
    """Return a kernel that reads an entry point's arguments from the slots, and then calls it.

    `engine/interface.py` describes how the arguments are laid out.
    """
    from numba import from_dtype, types
    from numba.np.arrayobj import populate_array

    from wordsieve.engine.kernels.decorators import kernel, llvm_intrinsic

    def type_of(kind: Any) -> Any:
        """Return the Numba type that one of the interface's annotations stands for."""
        if hasattr(kind, "__metadata__"):
            return types.Array(from_dtype(kind.__metadata__[0]), kind.__metadata__[1], "C")
        if kind is int:
            return types.int64
        return types.BaseTuple.from_types([*map(type_of, kind.__annotations__.values())], kind)

    def read(context: Any, builder: Any, kind: Any, slots: Iterator[Any]) -> Any:
        """Emit code that reads a value of this Numba type from the next slots."""
        if isinstance(kind, types.BaseTuple):
            return context.make_tuple(
                builder, kind, [read(context, builder, k, slots) for k in kind]
            )
        if kind == types.int64:
            return next(slots)
        item = context.get_data_type(kind.dtype)
        data = builder.inttoptr(next(slots), item.as_pointer())
        shape = [next(slots) for _ in range(kind.ndim)]
        size = shape[0].type(context.get_abi_sizeof(item))
        strides = [builder.mul(shape[1], size), size] if kind.ndim == 2 else [size]
        array = context.make_array(kind)(context, builder)
        return populate_array(array, data, shape, strides, size, None)._getvalue()

    @llvm_intrinsic
    def arguments(typing: Any, pointer: Any) -> Any:
        result = types.Tuple([*map(type_of, kinds)])

        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            places = (context.get_constant(types.int64, place) for place in range(100))
            slots = (builder.load(builder.gep(values[0], [place])) for place in places)
            return read(context, builder, result, slots)

        return result(pointer), emit

    return kernel(lambda slots: entry(*arguments(slots)))


def build(system: str, name: str, folder: Path, path: Path, symbols: bool) -> None:
    """Compile the kernels' IR in `folder` for one system and CPU into a library at `path`."""
    from wordsieve.engine.kernels import targets

    llvm.set_option("llvm", "--disable-loop-idiom-all")  # Zig's memset is slower than our loops
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    family = {"arm64": "aarch64", "wasm32": "wasm32"}.get(name, "x86_64")
    cpu = name if family == "x86_64" else "apple-m1" if system == "darwin" else "generic"
    machine = llvm.Target.from_triple(f"{family}-{SYSTEMS[system][0]}").create_target_machine(
        cpu, WASM_FEATURES * (family == "wasm32"), opt=3, reloc="pic", codemodel="default"
    )
    module = llvm.parse_assembly((folder / "engine.ll").read_text("utf-8"))
    module.link_in(llvm.parse_assembly(targets.definitions(name)))
    module.triple = machine.triple
    module.data_layout = str(machine.target_data)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != "wordsieve_run":
            value.linkage = "internal"
    if system == "win32":
        module.get_function("wordsieve_run").storage_class = "dllexport"
    for _ in range(2):  # the second round, on what the first has inlined, gains about 5%
        passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(3))
        passes.getModulePassManager().run(module, passes)
    if system == "emscripten":
        link = [
            "wasm-ld",
            "--experimental-pic",
            "-shared",
            "--export=wordsieve_run",
            "-o",
            path.name,
        ]
    else:
        strip = "-fno-strip" if symbols else "-fstrip"
        link = ["build-lib", "-dynamic", strip, "-OReleaseFast", f"-femit-bin={path.name}"]
        link += ["-target", f"{family}-{SYSTEMS[system][1]}", *["-fno-entry"] * (system == "win32")]
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        Path(scratch, "engine.o").write_bytes(machine.emit_object(module))
        cache = {"ZIG_GLOBAL_CACHE_DIR": str(PROJECT / "build" / "zig")}
        command = [sys.executable, "-m", "ziglang", *link, "engine.o"]
        subprocess.run(command, cwd=scratch, env=os.environ | cache, check=True)
        Path(scratch, path.name).replace(path)


def main(system: str, names: list[str], symbols: bool) -> None:
    """Compile each of the named builds that is missing, and print each library's path.

    With `symbols` they are all compiled, and keep the kernels' names for a profiler to show.
    """
    folder = PROJECT / "build" / "engine" / library.fingerprint()
    folder.mkdir(parents=True, exist_ok=True)
    names = [library.build_in_use() if name == "best" else name for name in names]
    paths = {name: folder / (name + library.SUFFIXES.get(system, ".so")) for name in names}
    with FileLock(folder.parent / "lock"):
        if missing := [name for name in names if symbols or not paths[name].exists()]:
            print(f"Building the engine for {system}: {', '.join(missing)}", file=sys.stderr)
            for stale in set(folder.parent.glob("*/")) - {folder}:
                shutil.rmtree(stale, ignore_errors=True)
            if not (folder / "engine.ll").exists():
                (folder / "draft.ll").write_text(lower_to_llvm(), "utf-8")
                (folder / "draft.ll").replace(folder / "engine.ll")
            with ProcessPoolExecutor(len(missing)) as pool:
                jobs = [pool.submit(build, system, n, folder, paths[n], symbols) for n in missing]
                for job in jobs:
                    job.result()
    print(*paths.values(), sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", choices=SYSTEMS, default=sys.platform)
    parser.add_argument("--symbols", action="store_true", help="rebuild for a profiler")
    parser.add_argument("names", nargs="+", metavar="BUILD", help="such as x86-64-v3, or best")
    main(**vars(parser.parse_args()))
