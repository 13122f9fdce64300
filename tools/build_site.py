"""Write the static site: python tools/build_site.py [FOLDER]. Needs Node.js and the dev extra.

Every file but the page, its manifest and its service worker lies in a folder named for its
contents, so versions never mix, and a day's new answers make visitors fetch only the page.
"""

import argparse
import gzip
import hashlib
import io
import json
import os
import re
import shutil
import sys
from collections.abc import Callable, Collection, Iterable
from datetime import UTC, date, datetime, timedelta
from importlib import metadata
from itertools import product
from pathlib import Path
from typing import Any
from unittest.mock import patch

from PIL import Image, ImageDraw
from runtime import PROJECT, SCRIPTS, WASM, files_for_the_browser, runtime, unzipped

import wordsieve
from wordsieve.formats.bundled import DATA
from wordsieve.formats.folders import cache_folder
from wordsieve.game import limits
from wordsieve.game.constraints import Mode
from wordsieve.game.days import History
from wordsieve.game.variant import Variant
from wordsieve.solver import book
from wordsieve.variants import language as languages
from wordsieve.variants.catalogue import DEFAULT, OFFERED
from wordsieve.variants.english import ENGLISH
from wordsieve.variants.nyt import history as store
from wordsieve.web import browser
from wordsieve.web.catalogue import STATIC, as_script, index_page

POLICY = "default-src 'self'; base-uri 'none'"
DAYS_COSTED, PROVED_MODES = 3, ("normal", "hard")
NOT_THE_PAGES = {"worker.js", "python.js", "support.js"}
MEGABYTES = "160"
"""The engine's in a browser. A phone closes a page that takes much more, and it never shrinks."""
ICON_SIZES = 192, 512
NUMPY_NOTICES = re.compile(r"licenses/(LICENSE|.*/(ma|pythoncapi-compat|highway|multiarray)/)")
Files = dict[str, bytes]


def compressed(data: bytes) -> bytes:
    """That is done here, since a host may not do it."""
    return gzip.compress(data, 9, mtime=0)


def pack(files: Files) -> bytes:
    """As python.js reads it."""
    index = json.dumps([[name, len(data)] for name, data in files.items()]).encode()
    return compressed(b"".join([index, b"\n", *files.values()]))


def named(stem: str, files: Files) -> str:
    digest = hashlib.sha256(b"".join(name.encode() + data for name, data in files.items()))
    return f"{stem}-{digest.hexdigest()[:10]}"


def past_answers(now: datetime) -> dict[str, Any]:
    """Only days that have ended in every time zone. An undated word might be today's."""
    own = History(store.in_the_file().dated).before(store.day_in_progress(now))
    known = store.with_bundled(own)
    until = max(known.dated)
    return {
        "history": {str(day): word for day, word in sorted(own.dated.items())},
        "until": str(until),
        "missing": len(known.missing_days(until)),
    }


def asking(history: dict[str, str]) -> Callable[[str, dict[str, object]], Any]:
    """The service, as a visitor's browser will have it."""
    answer = browser.start(json.dumps(history))

    def ask(route: str, options: dict[str, object]) -> Any:
        """It asks again for as long as the service has more to find."""
        while True:
            # A guarantee is kept by repeating work, which needs the memory to be the same.
            with patch.dict(os.environ, WORDSIEVE_MEMORY=MEGABYTES):
                status, text = json.loads(answer(route, json.dumps(options | {"page": True})))
            assert status == 200, text
            if not (reply := json.loads(text))["page"].get("unfinished"):
                return reply

    return ask


def start_on(day: date, mode: Mode, history: dict[str, str]) -> wordsieve.Position:
    dated = {date.fromisoformat(when): word for when, word in history.items()}
    return wordsieve.Game.nyt(store.with_bundled(History(dated)), day, mode=mode).start()


def first_two_guesses(start: wordsieve.Position, ask: Callable[[list[str]], Any]) -> dict[str, Any]:
    """Proved advice for the start and for every reply to it, by the rows that lead there.

    Each is searched to the end first. `ask` then finds that remembered, and gives the page's reply.
    """
    opener = wordsieve.suggest(start, seconds=None).guess
    replies = [outcome for outcome in start.split(opener).values() if not outcome.solved]
    advice = {}
    for position in (start, *replies):
        wordsieve.suggest(position, seconds=None)
        rows = [str(clue) for clue in position.clues]
        advice[" ".join(rows)] = reply = ask(rows) | {"groups": []}
        assert reply["proved"], rows
    return advice


def coming_days(history: dict[str, str], first: date, proofs: int) -> dict[str, Any]:
    """What the visitors of the next few days need not wait for. So many days are proved."""
    ask, proved, remembered = asking(history), {}, {}
    for ahead, mode in product(range(max(proofs, DAYS_COSTED)), PROVED_MODES):
        day = first + timedelta(ahead)
        start, fields = start_on(day, mode, history), {"today": str(day), "mode": mode, "limit": 0}
        wordsieve.suggest(start, repeatable=True)
        findings: list[book.Finding] = ["shortlist"]
        if ahead < proofs:
            print(f"Proving the first two guesses of {day}, in {mode} mode...", flush=True)
            proved[f"{day} {mode}"] = first_two_guesses(
                start, lambda rows, fields=fields: ask("suggest", fields | {"clues": rows})
            )
            findings.append("proof")
        for path in (book.path_of(start.game, finding) for finding in findings):
            remembered[path.relative_to(cache_folder()).as_posix()] = path.read_text("utf-8")
    return {"proved": proved, "remembered": remembered}


def prepared_starts(history: dict[str, str], codes: Iterable[str]) -> dict[str, Any]:
    """The service's replies at the start of each game that the book has, as site.js names them.

    They are shown on any day, so they are asked for in the way that owes nothing to a day's proof.
    """
    ask = asking(history)
    games: list[tuple[object, Variant, dict[str, object]]] = []
    for name, variant in OFFERED.items():
        games.append((name, variant, {"game": name}))
        if variant.has_puzzles:
            games.append((f"{name} without history", variant, {"game": name, "history": False}))
    games += [(n, ENGLISH, {"length": n}) for n in limits.LENGTHS if n != DEFAULT.length]
    starts = {f"{code} normal": {"game": ask("game", {"language": code})} for code in codes}
    for key, variant, options in games:
        for mode in variant.in_book:
            advice = ask("suggest", options | {"mode": mode, "limit": 0, "repeatable": True})
            advice["groups"] = []  # they would make the page too long
            starts[f"{key} {mode}"] = {
                "game": ask("game", options | {"mode": mode}),
                "advice": advice,
            }
    for start in starts.values():  # the page has these already
        del start["game"]["languages"], start["game"]["page"]["variant"]
    return starts


def language_lists(codes: Iterable[str]) -> tuple[Files, dict[str, dict[str, str]]]:
    """A pack for each language and length, with the file that the service looks for."""
    packs, index = {}, {}
    for code in codes:
        spelling = languages.spelling_of(code, None)
        for length, weights in languages.build_lists(spelling, limits.LENGTHS).items():
            name = languages.list_path(spelling, length).relative_to(cache_folder()).as_posix()
            packs[f"{code}-{length}.pack"] = pack({name: json.dumps(weights).encode()})
            index[f"{code} {length}"] = {"name": name, "path": f"{code}-{length}.pack"}
    return packs, index


def icon(size: int) -> bytes:
    """As icon.svg, with the margin that a home screen may crop."""
    picture = Image.new("RGB", (1024, 1024), "#f6f5f0")
    for place, colour in enumerate(["#787c7e", "#c9b458", "#538d4e", "#538d4e"]):
        x, y = 232 + place % 2 * 300, 232 + place // 2 * 300
        ImageDraw.Draw(picture).rounded_rectangle((x, y, x + 260, y + 260), 54, colour)
    picture.resize((size, size), Image.Resampling.LANCZOS).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def credits() -> bytes:
    """The licences of all that the site carries, and of nothing else."""
    texts = [PROJECT / "LICENSE", DATA / "SOURCES.md", DATA / "SCOWL-LICENSE.txt"]
    parts = [*map(Path.read_bytes, texts), (PROJECT / "tools" / "pyodide-notices.txt").read_bytes()]
    for name, text in unzipped(runtime() / "numpy.whl").items():
        if NUMPY_NOTICES.search(name):
            # What follows a rule is about libraries that only NumPy's other wheels have.
            parts += [f"== {name}".encode(), text.partition(b"\n----\n\n")[0]]
    licence = next(path for path in metadata.files("charset-normalizer") if path.name == "LICENSE")
    return b"\n\n".join([*parts, b"== charset-normalizer", licence.read_binary()])


def manifest(app: str) -> str:
    """It keeps its address and its `id`, by which a browser knows an app that was installed."""
    icons = [
        {
            "src": f"{app}/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in ICON_SIZES
    ]
    names = dict.fromkeys(["id", "name", "short_name"], "wordsieve")
    look = {"display": "standalone", "background_color": "#f6f5f0", "icons": icons}
    return json.dumps(names | {"start_url": "./", "scope": "./"} | look)


def lasting_files(codes: Collection[str]) -> tuple[dict[str, Files], dict[str, Any]]:
    """The folders that do not change with the day, and what the page must know of them."""
    theirs, ours = files_for_the_browser()
    lists, index = language_lists(codes)
    app = {
        path.name: path.read_bytes() for path in sorted(STATIC.iterdir()) if path.suffix != ".html"
    }
    app |= {"wordsieve.pack": pack(ours), "credits.txt": credits()}
    app |= {f"icon-{size}.png": icon(size) for size in ICON_SIZES}
    python = {name: (runtime() / name).read_bytes() for name in SCRIPTS} | {
        "python.pack": pack({name: data for name, data in theirs.items() if name != WASM}),
        "wasm.pack": compressed(theirs[WASM]),
    }
    # Not every host knows that .mjs is JavaScript.
    python = {name.replace(".mjs", ".js"): data for name, data in python.items()}
    parts = {"app": app, "python": python, "languages": lists}
    names = {stem: named(stem, files) for stem, files in parts.items()}
    packs = [("python", "wasm.pack"), ("python", "python.pack"), ("app", "wordsieve.pack")]
    return {names[stem]: files for stem, files in parts.items()}, {
        "app": names["app"],
        "megabytes": MEGABYTES,
        "runtime": names["python"],
        "packs": {f"{names[stem]}/{name}": len(parts[stem][name]) for stem, name in packs},
        "languages": {
            k: v | {"path": f"{names['languages']}/{v['path']}"} for k, v in index.items()
        },
        "names": {code: languages.NAMES[code] for code in codes},
        "credits": f"{names['app']}/credits.txt",
    }


def parts_of_site(
    codes: Collection[str] = (*languages.NAMES,), proofs: int = 0
) -> tuple[dict[str, Files], dict[str, Any]]:
    """The lasting folders, and all that today's page carries."""
    folders, about = lasting_files(codes)
    site = about | past_answers(now := datetime.now(UTC))
    site |= coming_days(site["history"], store.day_in_progress(now), proofs)
    return folders, site | {"starts": prepared_starts(site["history"], codes)}


def write_site(target: Path, folders: dict[str, Files], site: dict[str, Any]) -> None:
    page, app = index_page({}), site["app"]
    version = named("page", {"site": json.dumps(site).encode(), "page": page.encode()})
    modules = sorted({path.name for path in STATIC.glob("*.js")} - NOT_THE_PAGES)
    head = f"""  <meta http-equiv="Content-Security-Policy" content="{POLICY}">
  <link rel="manifest" href="manifest.json">
  <link rel="apple-touch-icon" href="{app}/icon-192.png">
  {"".join(f'<link rel="modulepreload" href="{app}/{name}">' for name in modules)}
  {as_script("site", site | {"version": version})}
</head>"""
    kept = [f"{folder}/{name}" for folder in (app, site["runtime"]) for name in folders[folder]]
    constants = {"VERSION": version, "FILES": kept, "FOLDERS": list(folders)}
    worker = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    if target.exists() and any(target.iterdir()) and not (target / "sw.js").exists():
        sys.exit(f"{target} holds something else. Name an empty folder.")
    shutil.rmtree(target, ignore_errors=True)
    for folder, files in folders.items():
        (target / folder).mkdir(parents=True)
        for name, content in files.items():
            (target / folder / name).write_bytes(content)
    (target / "index.html").write_text(
        page.replace('"static/', f'"{app}/').replace("</head>", head), "utf-8"
    )
    (target / "manifest.json").write_text(manifest(app), "utf-8")
    (target / "sw.js").write_text(
        worker + (PROJECT / "tools" / "sw.js").read_text("utf-8"), "utf-8"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=PROJECT / "site")
    parser.add_argument(
        "--prove",
        nargs="?",
        const=1,
        default=0,
        type=int,
        metavar="DAYS",
        help="prove the first two guesses of today's game, or of so many days; minutes for each",
    )
    given = parser.parse_args()
    write_site(folder := given.folder, *parts_of_site(proofs=given.prove))
    print(f"Wrote {folder}. To try it: python -m http.server --bind 127.0.0.1 -d {folder}")
