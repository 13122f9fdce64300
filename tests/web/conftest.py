"""These fixtures provide the page's servers, the static site and a browser."""

import pickle
import shutil

import pytest
from filelock import FileLock
from phone import PHONE, running_server, static_host

# Full Chromium uses twice the CPU of its headless shell. These flags save some of the difference.
CHROMIUM_FLAGS = [
    *("--disable-quic", "--disable-gpu"),
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
]
SERVER_AND_SITE = ["server", pytest.param("site", marks=pytest.mark.thorough)]
"""A test with these parameters runs against both `wordsieve web` and the static site."""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Yield the URL of a `wordsieve web` that the tests share."""
    with running_server(tmp_path_factory.mktemp("home")) as url:
        yield url


@pytest.fixture(scope="session")
def server_without_clock(tmp_path_factory):
    """Yield the URL of a shared `wordsieve web` whose searches never run out of time."""
    with running_server(tmp_path_factory.mktemp("home"), clock=False) as url:
        yield url


@pytest.fixture
def new_server(home):
    """Yield the URL of a `wordsieve web` for one test, with nothing cached and no time limit."""
    with running_server(home, clock=False) as url:
        yield url


@pytest.fixture(scope="session")
def site_parts(tmp_path_factory, worker_id):
    """Return the slow-to-build parts of the static site, built once for all the test processes."""
    if not shutil.which("node"):
        pytest.skip("Node.js is not installed, so the static site cannot be built")
    import build_site

    base_folder = tmp_path_factory.getbasetemp()
    path = (base_folder if worker_id == "master" else base_folder.parent) / "site.pickle"
    with FileLock(f"{path}.lock"), pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDSIEVE_HOME", str(base_folder / "builder"))
        if not path.exists():
            path.write_bytes(pickle.dumps(build_site.build_site_parts(["de", "ru"])))
    return pickle.loads(path.read_bytes())


@pytest.fixture(scope="session")
def site(site_parts, tmp_path_factory):
    """Yield the URL of the static site, which is served under a sub-path."""
    import build_site

    folder = tmp_path_factory.mktemp("host")
    build_site.write_site(folder / "some" / "where", *site_parts)
    with static_host(folder) as host:
        yield f"{host}some/where/"


@pytest.fixture(params=SERVER_AND_SITE)
def url(request):
    """Return the page's URL, first under `wordsieve web` and then on the static site."""
    return request.getfixturevalue(request.param)


@pytest.fixture(params=SERVER_AND_SITE)
def url_without_clock(request, page):
    """Return the page's URL, on a server or static site whose searches never run out of time."""
    if request.param == "server":
        return request.getfixturevalue("server_without_clock")

    def stop_the_clock(route):
        response = route.fetch()
        route.fulfill(response=response, body=f"performance.now = () => 1;\n{response.text()}")

    page.context.route("**/worker.js", stop_the_clock)
    return request.getfixturevalue("site")


@pytest.fixture(scope="session")
def browser():
    """Yield a headless Chromium, or skip the test if none is installed."""
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.skip("Chromium is not installed, so the page is not tested")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=40_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture
def page(browser):
    """Yield a phone-sized page, and fail on any script error or request to a second origin."""
    context = browser.new_context(**PHONE)
    script_errors = []
    origins = set()
    context.on("weberror", lambda error: script_errors.append(error.error))
    context.on("request", lambda request: origins.add(request.url.split("/")[2]))
    yield context.new_page()
    context.close()
    assert script_errors == [] and len(origins) <= 1
