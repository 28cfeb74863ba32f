import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from filelock import FileLock

from tests.browser.chromium import Player, chromium
from tests.tiny import run


@pytest.fixture(scope="session")
def publish(request):
    """The real command, with a data folder that keeps the runtime from one run of the tests to the next."""
    home = request.config.cache.mkdir("publishing")

    def publish(out, *arguments, **env):
        done = run("publish", *arguments, "--out", out, SOLO_HOME=str(home), **env)
        assert done.returncode == 0, done.stderr
        return out

    publish.home = home
    return publish


@pytest.fixture(scope="session", autouse=True)
def ours(publish, tmp_path_factory):
    """The page of all our adventures, published once for all the processes that run tests."""
    base = tmp_path_factory.getbasetemp()
    page = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "solo.html"
    with FileLock(page.with_suffix(".lock")):
        return page if page.exists() else publish(page)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visitor(browser):
    """Makes a player in a fresh browser, or in a tab `beside` another. No page may log an error."""
    players = []

    def visitor(beside=None, script="", **options):
        options = {"reduced_motion": "reduce", "viewport": {"width": 1280, "height": 800}} | options
        context = beside.page.context if beside else browser.new_context(**options)
        players.append(player := Player(context.new_page()))
        if script:
            player.page.add_init_script(script)
        return player

    yield visitor
    for player in players:
        player.page.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def player(visitor):
    return visitor()


@pytest.fixture
def host():
    """A static host on this machine. It serves its `pages`, and notes each path that it is `asked` for."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(server.pages.get(self.path, b""))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages, server.asked, server.address = {}, [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
