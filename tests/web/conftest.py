import os
import re
import shutil
import subprocess
import sys

import pytest


@pytest.fixture(scope="session")
def url(tmp_path_factory):
    """A real `wordsieve web` on loopback."""
    command = [sys.executable, "-m", "wordsieve", "web", "--no-browser", "--port", "0"]
    environment = {
        key: value
        for key, value in os.environ.items()
        if not key.startswith("WORDSIEVE_") or key == "WORDSIEVE_CACHE"
    }
    environment["WORDSIEVE_HOME"] = str(tmp_path_factory.mktemp("home"))
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        yield re.search(r"http://\S+", server.stdout.readline())[0]
        server.kill()


@pytest.fixture(scope="session")
def browser():
    path = next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
    )
    if not path:
        pytest.skip("Chromium is not installed, so the page is not tested")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture
def page(browser, url):
    """Fails the test on any script error, or any request that leaves our server."""
    page, faults = browser.new_page(), []
    page.on("pageerror", faults.append)
    page.on("request", lambda request: request.url.startswith(url) or faults.append(request.url))
    yield page
    page.close()
    assert faults == []
