"""Firefox and WebKit, as Debian has them. Playwright drives only its own builds of those."""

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

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/16.4 Mobile/15E148 Safari/604.1"
)
_PATIENCE = 120
_NO_NETWORK = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,",
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "app.normandy.enabled": False,
}


def eventually(attempt, what):
    deadline = time.monotonic() + _PATIENCE
    while not (found := attempt()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return found


class Tab:
    """`send` takes a WebDriver command, by the name that Marionette has for it."""

    def __init__(self, send):
        self._send = send

    def goto(self, url):
        self._send("Navigate", {"url": url})

    def run(self, script, *args):
        return self._send("ExecuteScript", {"script": script, "args": args})

    def text(self, selector, pattern="."):
        """Waits until it matches."""

        def matching():
            text = self.run("return document.querySelector(arguments[0])?.textContent", selector)
            return text if re.search(pattern, text or "") else None

        return eventually(matching, f"{pattern} in {selector}")

    def tap(self, selector):
        script = "const it = document.querySelector(arguments[0]); it?.click(); return !!it"
        eventually(lambda: self.run(script, selector), selector)


@contextmanager
def _running(command, folder):
    """With a home of its own. Yields a connection to the port that `command` is given."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    own = {"HOME": str(folder)}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command(port), env=os.environ | own, start_new_session=True, **quiet)
    try:
        yield eventually(lambda: _connection(port), command(port)[0])
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _connection(port):
    try:
        return socket.create_connection(("127.0.0.1", port), _PATIENCE)
    except ConnectionRefusedError:
        return None


@contextmanager
def firefox(folder):
    def command(port):
        chosen = _NO_NETWORK | {"marionette.port": port}
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in chosen.items())
        Path(folder, "user.js").write_text("".join(lines))
        return ["firefox-esr", "--headless", "--marionette", "--profile", folder]

    with _running(command, folder) as connection, connection, connection.makefile("rb") as replies:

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
    """With an iPhone's user agent, so that Pyodide takes the path that it takes there."""
    options = {
        "binary": str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))),
        "args": ["--automation", f"--user-agent={IPHONE}"],
    }
    paths = {"Navigate": "url", "ExecuteScript": "execute/sync"}
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def command(port):
        return ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]

    with _running(command, folder) as connection, connection:

        def post(path, body):
            url = f"http://127.0.0.1:{connection.getpeername()[1]}/session{path}"
            try:
                with direct.open(url, json.dumps(body).encode(), _PATIENCE) as reply:
                    return json.load(reply)["value"]
            except urllib.error.HTTPError as error:
                raise AssertionError(error.read()) from None

        wanted = {"alwaysMatch": {"webkitgtk:browserOptions": options}}
        session = post("", {"capabilities": wanted})["sessionId"]
        yield Tab(lambda name, parameters: post(f"/{session}/{paths[name]}", parameters))


ENGINES = {"Firefox": (firefox, "firefox-esr"), "WebKit": (webkit, "WebKitWebDriver")}


def installed():
    return {name: start for name, (start, program) in ENGINES.items() if shutil.which(program)}
