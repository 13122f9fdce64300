"""A stand-in for the NYT's two routes, on loopback. No test contacts the NYT."""

import json
import threading
import time
from contextlib import contextmanager, suppress
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def puzzle(day, word="crane"):
    number = (day - date(2021, 6, 19)).days
    return {"id": 1, "solution": word, "print_date": str(day), "days_since_launch": number}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, parts = self.server, self.path.removesuffix(".json").split("/")
        days = [*map(date.fromisoformat, parts[-2 if "archive" in parts else -1 :])]
        server.asked.append(tuple(days) if days[1:] else days[0])
        step = server.script.pop(0) if server.script else 404 if days[0] in server.gaps else 200
        if step in ("drip", "escape"):
            start = b"HTTP/1.1 200 OK\r\nX: " if step == "drip" else b"\x1b[2J\r\n"
            with suppress(OSError):
                for part in [start] + [b"x"] * 100 * (step == "drip"):
                    self.wfile.write(part)
                    time.sleep(0.05)
            return
        self.send_response(step if isinstance(step, int) else 200)
        self.end_headers()
        span = range((days[-1] - days[0]).days + 3)  # it gives more than it was asked for
        good = [puzzle(days[0] + timedelta(n)) for n in span][:31] if days[1:] else puzzle(days[0])
        body = step if isinstance(step, list) else good
        self.wfile.write(step if isinstance(step, bytes) else json.dumps(body).encode())

    def log_message(self, *_):
        pass


@contextmanager
def standing_in():
    """It gives the replies in its `script` first, and then good ones but for its `gaps`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.script, server.asked, server.gaps, server.closing = [], [], (), threading.Event()
        server.daily = f"http://127.0.0.1:{server.server_port}/YYYY-MM-DD.json"
        server.both = server.daily.replace("/YYYY", "/svc/wordle/v2/YYYY")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()
