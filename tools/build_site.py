"""Write the static site: python tools/build_site.py [FOLDER]. This needs Node.js and the dev extra.

Every file but the page, its manifest and its service worker lies in a folder named for a hash of
its contents. So versions never mix, and a day's new answers make visitors fetch only the page.
"""

import argparse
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
from itertools import groupby, product
from pathlib import Path
from typing import Any
from unittest.mock import patch

import deflate
from bundle import bundle_page
from PIL import Image, ImageDraw
from runtime import (
    ENGINE_PATH,
    PROJECT,
    PYODIDE_SCRIPTS,
    WASM_PATH,
    Files,
    collect_browser_files,
    pyodide_folder,
    read_zip,
)

import wordsieve
from wordsieve.engine.interface import JOBS
from wordsieve.formats.bundled import DATA
from wordsieve.formats.folders import cache_folder
from wordsieve.game import limits
from wordsieve.game.constraints import Mode
from wordsieve.game.days import History
from wordsieve.game.variant import Variant
from wordsieve.solver import book
from wordsieve.variants import language
from wordsieve.variants.catalogue import DEFAULT, OFFERED
from wordsieve.variants.english import ENGLISH
from wordsieve.variants.nyt import history
from wordsieve.web import browser
from wordsieve.web.catalogue import index_page, json_script_tag

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'"
)

PRECOMPUTED_DAYS = 3
"""The site ships the costs of the shortlisted openers for at least this many coming days."""

PROVED_MODES: tuple[Mode, ...] = ("normal", "hard")
"""The openers of the coming days are worked out in advance for these modes of play."""

MAX_SNAPSHOT_BYTES = 45_000_000
"""A browser saves no snapshot of Python's memory that is larger than this.

With the site's unpacked files, that keeps its storage under 70 MB.
"""

ENGINE_MEGABYTES = "160"
"""The engine may use this much memory in a browser.

A phone closes a page that takes much more, and WebAssembly never gives memory back.
"""

ICON_SIZES = (192, 512)
"""The icon for a home screen is drawn at each of these widths, in pixels."""

NUMPY_LICENCE_PATHS = re.compile(
    r"licenses/(LICENSE|.*/(ma|pythoncapi-compat|highway|multiarray)/)"
)
"""This pattern matches the licence files, in NumPy's wheel, of the parts that the site ships."""

AnswersByDay = dict[str, str]
"""This mapping gives past answers by their ISO dates, as the page carries them."""

AskService = Callable[[str, dict[str, object]], Any]
"""Such a function takes a route of the web API and a request's fields, and returns the reply."""


def compress(data: bytes) -> bytes:
    """Return data in gzip format. The site compresses its large files because a host may not."""
    return bytes(deflate.gzip_compress(data, 12))  # this is 4% smaller than zlib can make it


def pack_files(files: Files) -> bytes:
    """Return a compressed archive for python.js: a JSON line of names and sizes, then the data."""
    index = json.dumps([[name, len(data)] for name, data in files.items()]).encode()
    return compress(b"".join([index, b"\n", *files.values()]))


def name_with_hash(prefix: str, files: Files) -> str:
    """Return a name that ends in a hash of these files, and so changes whenever they do."""
    digest = hashlib.sha256(b"".join(name.encode() + data for name, data in files.items()))
    return f"{prefix}-{digest.hexdigest()[:10]}"


def past_answers(now: datetime) -> dict[str, Any]:
    """Return the past answers from the user's history file that the site may publish.

    Only days that have ended in every time zone are included. Undated words are left out, since
    one might be today's answer. The result also gives the last known day and a count of gaps.
    """
    own = History(history.read_stored_file().dated).before(history.day_in_progress(now))
    known = history.with_bundled(own)
    until = max(known.dated)
    return {
        "history": {str(day): word for day, word in sorted(own.dated.items())},
        "until": str(until),
        "missing": len(known.missing_days(until)),
    }


def start_service(answers: AnswersByDay) -> AskService:
    """Return a function that gets the final reply to a request, as a visitor's browser would."""
    answer = browser.start(json.dumps(answers))

    def ask_once(route: str, fields: dict[str, object]) -> Any:
        # A guarantee is honoured by repeating work, which needs the same memory as in a browser.
        with patch.dict(os.environ, WORDSIEVE_MEMORY=ENGINE_MEGABYTES):
            status, text = json.loads(answer(route, json.dumps(fields | {"page": True})))
        assert status == 200, text
        return json.loads(text)

    def ask(route: str, fields: dict[str, object]) -> Any:
        """Repeat a request with more seconds in all, until it finishes or the page would stop."""
        reply = ask_once(route, fields)
        seconds = 1  # This is the service's default.
        while reply["page"].get("unfinished"):
            if seconds >= limits.PAGE_SECONDS:
                reply["page"]["unfinished"] = False
                break
            seconds += 1
            reply = ask_once(route, fields | {"seconds": seconds})
        return reply

    return ask


def nyt_start_position(day: date, mode: Mode, answers: AnswersByDay) -> wordsieve.Position:
    """Return the start of a day's NYT game, given these past answers and the bundled ones."""
    dated = {date.fromisoformat(when): word for when, word in answers.items()}
    return wordsieve.Game.nyt(history.with_bundled(History(dated)), day, mode=mode).start()


def prove_first_two_guesses(
    start: wordsieve.Position, ask: AskService, fields: dict[str, object]
) -> dict[str, Any]:
    """Return proved advice for a game's first guess and each second guess, keyed by the clues.

    Each position is first searched with no time limit. The service, asked with the `fields` that
    select the same game, then finds the result in its cache and words it for the page.
    """
    opener = wordsieve.suggest(start, seconds=None).guess
    outcomes = [outcome for outcome in start.split(opener).values() if not outcome.solved]
    advice = {}
    for position in (start, *outcomes):
        wordsieve.suggest(position, seconds=None)
        clues = [str(clue) for clue in position.clues]
        reply = ask("suggest", fields | {"clues": clues})
        assert reply["proved"], clues
        advice[" ".join(clues)] = reply | {"groups": []}
    return advice


def precompute_coming_days(answers: AnswersByDay, first: date, proofs: int) -> dict[str, Any]:
    """Work out the openers of the next few days' NYT games, so that visitors need not wait.

    The first two guesses are also proved best for `proofs` days, starting with `first`. The result
    holds that advice, and the cache files that the site installs in each browser.
    """
    ask = start_service(answers)
    proved = {}
    cache_files = {}
    for days_ahead, mode in product(range(max(proofs, PRECOMPUTED_DAYS)), PROVED_MODES):
        day = first + timedelta(days_ahead)
        start = nyt_start_position(day, mode, answers)
        wordsieve.suggest(start, repeatable=True)  # This caches the costs of the day's shortlist.
        paths = [book.cached_entry_path(start.game, "shortlist")]
        if days_ahead < proofs:
            print(f"Proving the first two guesses of {day}, in {mode} mode...", flush=True)
            fields = {"today": str(day), "mode": mode, "limit": 0}
            proved[f"{day} {mode}"] = prove_first_two_guesses(start, ask, fields)
            paths.append(book.cached_entry_path(start.game, "proof"))
        for path in paths:
            cache_files[path.relative_to(cache_folder()).as_posix()] = path.read_text("utf-8")
    return {"proved": proved, "remembered": cache_files}


def pack_days_words(answers: AnswersByDay, first: date) -> Files:
    """Return, for each of the coming days, a pack with the default game's words, likeliest first.

    `early-words.js` reads it. Each run of equal `weights` is a weight and a count, and `past` has a
    1 for each word that has been the answer. A later day uses the last pack.
    """
    packs = {}
    for days_ahead in range(PRECOMPUTED_DAYS):
        day = first + timedelta(days_ahead)
        game = nyt_start_position(day, "normal", answers).game
        words = {
            "words": "".join(game.answers),
            "weights": [[weight, len([*run])] for weight, run in groupby(game.weights)],
            "past": "".join("01"[word in game.past_answers] for word in game.answers),
        }
        packs[f"{day}.pack"] = pack_files({"words.json": json.dumps(words).encode()})
    return packs


def precompute_start_replies(
    answers: AnswersByDay, language_codes: Iterable[str]
) -> dict[str, Any]:
    """Return the service's replies at the start of each game, under the keys that site.js uses.

    Games in the opening book get their first advice too. That advice is shown on any day, so it is
    requested as `repeatable`, which ignores any proof that holds for one day only.
    """
    ask = start_service(answers)
    games: list[tuple[str, Variant, dict[str, object]]] = []
    for name, variant in OFFERED.items():
        games.append((name, variant, {"game": name}))
        if variant.has_puzzles:
            games.append((f"{name} without history", variant, {"game": name, "history": False}))
    for length in limits.LENGTHS:
        if length != DEFAULT.length:
            games.append((str(length), ENGLISH, {"length": length}))
    starts = {
        f"{code} normal": {"game": ask("game", {"language": code})} for code in language_codes
    }
    for key, variant, fields in games:
        for mode in variant.opening_book_modes:
            advice = ask("suggest", fields | {"mode": mode, "limit": 0, "repeatable": True})
            advice |= {"groups": [], "alternatives": [], "details": []}  # These come with Python.
            starts[f"{key} {mode}"] = {
                "game": ask("game", fields | {"mode": mode}),
                "advice": advice,
            }
    for start in starts.values():
        # Only the default game lists words before Python has loaded, and so needs to mask some.
        if start["game"]["game"] != DEFAULT.name:
            del start["game"]["page"]["offensive"]
        del start["game"]["languages"]  # The page already has this field and the next.
        del start["game"]["page"]["variant"]
    return starts


def pack_language_lists(language_codes: Iterable[str]) -> tuple[Files, dict[str, dict[str, str]]]:
    """Return an archive of the word list for each language and word length, and an index of them.

    The index gives each archive's `path`, and the `name` of the cache file that it unpacks to.
    """
    packs = {}
    index = {}
    for code in language_codes:
        spelling = language.spelling_of(code, None)
        for length, weights in language.build_lists(spelling, limits.LENGTHS).items():
            name = language.list_path(spelling, length).relative_to(cache_folder()).as_posix()
            packs[f"{code}-{length}.pack"] = pack_files({name: json.dumps(weights).encode()})
            index[f"{code} {length}"] = {"name": name, "path": f"{code}-{length}.pack"}
    return packs, index


def draw_icon(size: int) -> bytes:
    """Return a square PNG of the tiles in icon.svg, with a margin that a home screen may crop."""
    picture = Image.new("RGB", (1024, 1024), "#f6f5f0")
    for place, colour in enumerate(["#787c7e", "#c9b458", "#538d4e", "#538d4e"]):
        left = 232 + place % 2 * 300
        top = 232 + place // 2 * 300
        ImageDraw.Draw(picture).rounded_rectangle((left, top, left + 260, top + 260), 54, colour)
    file = io.BytesIO()
    picture.resize((size, size), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()


def collect_licences() -> bytes:
    """Return the text of credits.txt, which has the licence of everything that the site ships."""
    paths = [
        PROJECT / "LICENSE",
        DATA / "SOURCES.md",
        DATA / "SCOWL-LICENSE.txt",
        PROJECT / "tools" / "pyodide-notices.txt",
    ]
    parts = [path.read_bytes() for path in paths]
    for name, text in read_zip(pyodide_folder() / "numpy.whl").items():
        if NUMPY_LICENCE_PATHS.search(name):
            # The text after the dashes is about libraries that only NumPy's other wheels have.
            parts += [f"== {name}".encode(), text.partition(b"\n----\n\n")[0]]
    licence = next(path for path in metadata.files("charset-normalizer") if path.name == "LICENSE")
    return b"\n\n".join([*parts, b"== charset-normalizer", licence.read_binary()])


def make_manifest(app_folder: str) -> str:
    """Return the JSON of the web app manifest, which lets a visitor install the site.

    Its address and its `id` must never change, since a browser knows an installed app by them.
    """
    icons = [
        {
            "src": f"{app_folder}/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in ICON_SIZES
    ]
    manifest = {
        "id": "wordsieve",
        "name": "wordsieve",
        "short_name": "wordsieve",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f6f5f0",
        "icons": icons,
    }
    return json.dumps(manifest)


def build_hashed_folders(
    language_codes: Collection[str],
) -> tuple[dict[str, Files], dict[str, Any]]:
    """Return the site's folders that stay the same every day, and the page's index of them."""
    runtime_files, package_files = collect_browser_files()
    language_packs, language_index = pack_language_lists(language_codes)

    app = bundle_page()
    # The engine has a pack of its own, because the page uses it before Python has loaded.
    app["engine.pack"] = pack_files({ENGINE_PATH: package_files.pop(ENGINE_PATH)})
    app["wordsieve.pack"] = pack_files(package_files)
    app["credits.txt"] = collect_licences()
    for size in ICON_SIZES:
        app[f"icon-{size}.png"] = draw_icon(size)

    # Not every host knows that .mjs is JavaScript.
    python = {
        name.replace(".mjs", ".js"): (pyodide_folder() / name).read_bytes()
        for name in PYODIDE_SCRIPTS
    }
    python["python.pack"] = pack_files(
        {name: data for name, data in runtime_files.items() if name != WASM_PATH}
    )
    python["wasm.pack"] = compress(runtime_files[WASM_PATH])

    app_folder = name_with_hash("app", app)
    python_folder = name_with_hash("python", python)
    language_folder = name_with_hash("languages", language_packs)
    folders = {app_folder: app, python_folder: python, language_folder: language_packs}
    index = {
        "app": app_folder,
        "megabytes": ENGINE_MEGABYTES,
        "maxSnapshotBytes": MAX_SNAPSHOT_BYTES,
        "runtime": python_folder,
        "packs": {
            f"{python_folder}/wasm.pack": len(python["wasm.pack"]),
            f"{python_folder}/python.pack": len(python["python.pack"]),
            f"{app_folder}/wordsieve.pack": len(app["wordsieve.pack"]),
            f"{app_folder}/engine.pack": len(app["engine.pack"]),
        },
        "languages": {
            key: entry | {"path": f"{language_folder}/{entry['path']}"}
            for key, entry in language_index.items()
        },
        "names": {code: language.NAMES[code] for code in language_codes},
        "credits": f"{app_folder}/credits.txt",
    }
    return folders, index


def build_site_parts(
    language_codes: Collection[str] = (*language.NAMES,), proofs: int = 0
) -> tuple[dict[str, Files], dict[str, Any]]:
    """Build the site in memory, and return its folders and the data to embed in today's page.

    The first two guesses are proved best for `proofs` days, starting with today.
    """
    folders, site = build_hashed_folders(language_codes)
    now = datetime.now(UTC)
    site |= past_answers(now)
    today = history.day_in_progress(now)
    site |= precompute_coming_days(site["history"], today, proofs)
    days = pack_days_words(site["history"], today)
    days_folder = name_with_hash("days", days)
    folders[days_folder] = days
    site["early"] = {
        "engine": f"{site['app']}/engine.pack",
        "job": [*JOBS].index("keep_fitting"),
        "days": {name.removesuffix(".pack"): f"{days_folder}/{name}" for name in days},
    }
    site["starts"] = precompute_start_replies(site["history"], language_codes)
    return folders, site


def write_site(target: Path, folders: dict[str, Files], site: dict[str, Any]) -> None:
    """Write the static site into `target`, which must be empty or hold an earlier build.

    `folders` and `site` are the files and the page's embedded data, as `build_site_parts` gives
    them.
    """
    page = index_page({})
    app = site["app"]
    version = name_with_hash("page", {"site": json.dumps(site).encode(), "page": page.encode()})
    head = f"""  <meta http-equiv="Content-Security-Policy" content="{CONTENT_SECURITY_POLICY}">
  <link rel="manifest" href="manifest.json">
  <link rel="apple-touch-icon" href="{app}/icon-192.png">
  {json_script_tag("site", site | {"version": version})}
</head>"""
    page = re.sub('"static/(styles/)?', f'"{app}/', page).replace("</head>", head)

    offline_files = [
        f"{folder}/{name}" for folder in (app, site["runtime"]) for name in folders[folder]
    ]
    constants = {"VERSION": version, "FILES": offline_files, "FOLDERS": list(folders)}
    worker = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    worker += (PROJECT / "tools" / "sw.js").read_text("utf-8")

    if target.exists() and any(target.iterdir()) and not (target / "sw.js").exists():
        sys.exit(f"{target} holds something else. Name an empty folder.")
    shutil.rmtree(target, ignore_errors=True)
    for folder, files in folders.items():
        (target / folder).mkdir(parents=True)
        for name, content in files.items():
            (target / folder / name).write_bytes(content)
    (target / "index.html").write_text(page, "utf-8")
    (target / "manifest.json").write_text(make_manifest(app), "utf-8")
    (target / "sw.js").write_text(worker, "utf-8")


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
    arguments = parser.parse_args()
    folder = arguments.folder
    write_site(folder, *build_site_parts(proofs=arguments.prove))
    print(f"Wrote {folder}. To try it: python -m http.server --bind 127.0.0.1 -d {folder}")
