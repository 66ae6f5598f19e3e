"""The exporter, a server for what it makes, and a browser that visits that."""

import functools
import http.server
import os
import subprocess
import threading

import pytest
from playwright.sync_api import sync_playwright

from visit import CHROMIUM, OUT, ROOT, Visit

# Both kinds of graphics, in software.
FLAGS = [
    "--enable-unsafe-swiftshader",
    "--use-angle=swiftshader",
    "--enable-unsafe-webgpu",
    "--use-webgpu-adapter=swiftshader",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--autoplay-policy=user-gesture-required",
    "--disable-quic",
]


@pytest.fixture(scope="session")
def footlight():
    def run(*arguments, **variables):
        subprocess.run(
            [os.environ["FOOTLIGHT"], *map(str, arguments)], cwd=ROOT, env=os.environ | variables, check=True
        )

    return run


@pytest.fixture(scope="session")
def export(footlight):
    """Exports a game once, and gives the address of its site."""

    class Quiet(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=OUT / "sites"))
    threading.Thread(target=server.serve_forever, daemon=True).start()

    @functools.cache
    def export(game, *arguments):
        name = os.path.basename(game)
        footlight("export", game, "--web", "-o", OUT / "sites" / name, *arguments)
        return f"http://127.0.0.1:{server.server_port}/{name}/"

    yield export
    server.shutdown()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


@pytest.fixture
def visitor(browser):
    """Makes a player with a browser profile of their own."""
    contexts = []

    def visitor(width, height, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        return Visit(contexts[-1].new_page())

    yield visitor
    for context in contexts:
        context.close()
