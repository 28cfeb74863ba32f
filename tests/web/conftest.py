import threading
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from solo.web import bytecode, pins, runtime

# Stand-ins for the runtime's files, so that these tests need no network. tests/browser has the real ones.
FILES = {
    "pyodide": {
        "pyodide.mjs": b"export {};" * 100,
        "python_stdlib.zip": bytecode.zipped({"os.py": b"", "pydoc.py": b""}),
    },
    "msgspec": {"msgspec.whl": bytecode.zipped({"msgspec/__init__.py": b"", "LICENSE": b"Wheel's terms"})},
    "@fontsource-variable/literata": {"files/normal.woff2": b"type", "LICENSE": b"Typeface's terms"},
}


@pytest.fixture
def cdn(tmp_path, monkeypatch):
    """A server on this machine in the CDN's place, for an author with no Node.js. Its files are in `root`."""
    root, packages = tmp_path / "cdn", []
    for name in ("PYODIDE", "MSGSPEC", "TYPEFACE"):
        real = getattr(pins, name)
        hashes = {file: sha256(data).hexdigest() for file, data in FILES[real.name].items()}
        packages.append(real._replace(files=hashes, client="npm"))
        monkeypatch.setattr(pins, name, packages[-1])
        for file, data in FILES[real.name].items():
            path = root / (real.folder or f"npm/{real.name}@{real.version}") / file
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            server.asked.append(self.path)

        def log_error(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root)) as server:
        server.root, server.asked = root, []
        monkeypatch.setattr(pins, "PACKAGES", packages)
        monkeypatch.setattr(pins, "CDN", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("PATH", "")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv(runtime.MIRROR, raising=False)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
