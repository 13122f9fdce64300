import pickle
import shutil

import pytest
from filelock import FileLock
from phone import PHONE, hosting, serving

# The shell takes half the CPU of the whole browser. These flags save some of the difference.
LEAN = [
    *("--disable-quic", "--disable-gpu"),
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
]
BOTH = ["server", pytest.param("site", marks=pytest.mark.thorough)]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as url:
        yield url


@pytest.fixture(scope="session")
def unhurried_server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home"), clock=False) as url:
        yield url


@pytest.fixture
def new_server(home):
    """Unhurried, and with nothing found out yet."""
    with serving(home, clock=False) as url:
        yield url


@pytest.fixture(scope="session")
def site_parts(tmp_path_factory, worker_id):
    """The slow part of the static site, built once for all the test processes."""
    if not shutil.which("node"):
        pytest.skip("Node.js is not installed, so the static site cannot be built")
    import build_site

    own = tmp_path_factory.getbasetemp()
    path = (own if worker_id == "master" else own.parent) / "site.pickle"
    with FileLock(f"{path}.lock"), pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDSIEVE_HOME", str(own / "builder"))
        if not path.exists():
            path.write_bytes(pickle.dumps(build_site.parts_of_site(["de", "ru"])))
    return pickle.loads(path.read_bytes())


@pytest.fixture(scope="session")
def site(site_parts, tmp_path_factory):
    """The static site, under a sub-path."""
    import build_site

    folder = tmp_path_factory.mktemp("host")
    build_site.write_site(folder / "some" / "where", *site_parts)
    with hosting(folder) as host:
        yield f"{host}some/where/"


@pytest.fixture(params=BOTH)
def url(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(params=BOTH)
def unhurried_url(request, page):
    """For a test that needs its searches to finish, however slow the machine."""
    if request.param == "server":
        return request.getfixturevalue("unhurried_server")

    def stop_the_clock(route):
        response = route.fetch()
        route.fulfill(response=response, body=f"performance.now = () => 1;\n{response.text()}")

    page.context.route("**/worker.js", stop_the_clock)
    return request.getfixturevalue("site")


@pytest.fixture(scope="session")
def browser():
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("Chromium is not installed, so the page is not tested")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=40_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=LEAN)


@pytest.fixture
def page(browser):
    """A phone. Fails the test on any script error, or any request to a second origin."""
    context, faults, origins = browser.new_context(**PHONE), [], set()
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("request", lambda request: origins.add(request.url.split("/")[2]))
    yield context.new_page()
    context.close()
    assert faults == [] and len(origins) <= 1
