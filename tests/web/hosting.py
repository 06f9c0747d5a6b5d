"""A static host for a copy of the built game, under a sub-path, that fails when a test says so."""

import functools
import shutil
import sys
import tempfile
import threading
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "web"))

import assemble  # noqa: E402
from serve import Server  # noqa: E402

BUILT = ROOT / "dist/web"
SUB_PATH = "games/needle drop"


class Handler(SimpleHTTPRequestHandler):
    """Sets no special header, and does not even know the type of a wasm file."""

    extensions_map = {".wasm": "application/octet-stream"}

    def do_GET(self):
        host = self.server.host
        host.requests.append(self.path)
        if any(part in self.path for part in host.held):
            host.release.wait()
        try:
            if host.is_offline:
                self.connection.close()
            elif any(part in self.path for part in host.missing):
                self.send_error(404)
            else:
                super().do_GET()
        except ConnectionError:
            pass

    def end_headers(self):
        for name, value in self.server.host.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, *_):
        pass


class Host:
    def __init__(self, headers=None):
        self.scratch = tempfile.TemporaryDirectory()
        self.root = Path(self.scratch.name)
        self.folder = self.root / SUB_PATH
        shutil.copytree(BUILT, self.folder)
        (self.root / "blank.html").write_text('<link rel="icon" href="data:,">')
        self.headers = headers or {}
        self.requests, self.missing, self.held, self.is_offline = [], [], [], False
        self.release = threading.Event()
        self.server = Server(("127.0.0.1", 0), functools.partial(Handler, directory=self.root))
        self.server.host = self
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def origin(self, name="127.0.0.1"):
        return f"http://{name}:{self.server.server_port}"

    def address(self, name="127.0.0.1"):
        return f"{self.origin(name)}/{SUB_PATH.replace(' ', '%20')}/"

    def version(self):
        return next(self.folder.glob("v-*")).name

    def publish_update(self):
        """Replaces the whole folder, as an upload does, with a build that differs in one comment."""
        old = self.folder / self.version()
        own = {file.name: file.read_bytes() for file in old.iterdir()}
        own["gl.js"] += b"\n// Another version.\n"
        files = assemble.site(own)
        shutil.rmtree(self.folder)
        for name, contents in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(contents)

    def close(self):
        self.release.set()
        self.server.shutdown()
        self.server.server_close()
        self.scratch.cleanup()
