"""These helpers drive Debian's Firefox and WebKit, since Playwright drives only its own builds."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

IPHONE_USER_AGENT = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/16.4 Mobile/15E148 Safari/604.1"
)
_TIMEOUT_SECONDS = 120
"""A test waits at most this many seconds for a browser."""
_OFFLINE_PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,",
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "app.normandy.enabled": False,
}
"""These preferences stop Firefox from making requests of its own to the internet."""


def eventually(attempt, what):
    """Call `attempt` until it returns a true value, and return that.

    `what` names it on a timeout.
    """
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    while not (found := attempt()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return found


class Tab:
    """This is a browser tab, driven by a `send(command, parameters)` with Marionette's commands."""

    def __init__(self, send):
        self._send = send

    def goto(self, url):
        self._send("Navigate", {"url": url})

    def run(self, script, *args):
        """Run a function body of JavaScript in the page, and return its result."""
        return self._send("ExecuteScript", {"script": script, "args": args})

    def text(self, selector, pattern="."):
        """Wait until the selected element's text matches a pattern, and return that text."""

        def matching():
            text = self.run("return document.querySelector(arguments[0])?.textContent", selector)
            return text if re.search(pattern, text or "") else None

        return eventually(matching, f"{pattern} in {selector}")

    def tap(self, selector):
        """Wait until the selected element exists, and click it."""
        script = "const it = document.querySelector(arguments[0]); it?.click(); return !!it"
        eventually(lambda: self.run(script, selector), selector)


@contextmanager
def _run_and_connect(command, folder):
    """Run `command(port)` with `folder` as its home, and yield a socket connected to that port."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = {"HOME": str(folder)}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(
        command(port), env=os.environ | environment, start_new_session=True, **quiet
    )
    try:
        yield eventually(lambda: _try_to_connect(port), command(port)[0])
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _try_to_connect(port):
    """Return a socket connected to a port on loopback, or None if nothing listens there yet."""
    try:
        return socket.create_connection(("127.0.0.1", port), _TIMEOUT_SECONDS)
    except ConnectionRefusedError:
        return None


@contextmanager
def firefox(folder):
    """Start a headless Firefox with its profile in `folder`, and yield a `Tab`."""

    def command(port):
        preferences = _OFFLINE_PREFERENCES | {"marionette.port": port}
        lines = (
            f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items()
        )
        Path(folder, "user.js").write_text("".join(lines))
        return ["firefox-esr", "--headless", "--marionette", "--profile", folder]

    with (
        _run_and_connect(command, folder) as connection,
        connection,
        connection.makefile("rb") as replies,
    ):

        def receive():
            size = b"".join(iter(lambda: replies.read(1) or b":", b":"))
            return json.loads(replies.read(int(size)))

        def send(name, parameters):
            text = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
            connection.sendall(b"%d:%s" % (len(text), text))
            *_, error, result = receive()
            assert not error, error
            return result.get("value")

        receive()
        send("NewSession", {})
        yield Tab(send)


@contextmanager
def webkit(folder):
    """Start WebKit, and yield a `Tab`.

    It has an iPhone's user agent, so that Pyodide runs the code that it runs on an iPhone.
    """
    options = {
        "binary": str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))),
        "args": ["--automation", f"--user-agent={IPHONE_USER_AGENT}"],
    }
    paths = {"Navigate": "url", "ExecuteScript": "execute/sync"}
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def command(port):
        return ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]

    with _run_and_connect(command, folder) as connection, connection:

        def post(path, body):
            url = f"http://127.0.0.1:{connection.getpeername()[1]}/session{path}"
            try:
                with opener.open(url, json.dumps(body).encode(), _TIMEOUT_SECONDS) as reply:
                    return json.load(reply)["value"]
            except urllib.error.HTTPError as error:
                raise AssertionError(error.read()) from None

        capabilities = {"alwaysMatch": {"webkitgtk:browserOptions": options}}
        session = post("", {"capabilities": capabilities})["sessionId"]
        yield Tab(lambda name, parameters: post(f"/{session}/{paths[name]}", parameters))


ENGINES = {"Firefox": (firefox, "firefox-esr"), "WebKit": (webkit, "WebKitWebDriver")}
"""This maps each browser's name to the function that starts it and the program that it needs."""


def installed():
    """Return the function that starts each installed browser, by the browser's name."""
    return {name: start for name, (start, program) in ENGINES.items() if shutil.which(program)}
