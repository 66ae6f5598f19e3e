"""The page and its loader, with `stand_in.js` in place of a game. These need no build for the web."""

import functools
import http.server
import io
import json
import lzma
import random
import threading
import zipfile

import pytest

from visit import ROOT

OWN_PAGE = """<!doctype html><a id="before" href="#">Before</a>
<div id="footlight" style="width: 400px; height: 100px"></div>
<a id="after" href="#">After</a><script src="footlight.js"></script>"""
SIZED_FILES = ["game.wasm.lzma", "game.zip", "game.js", "snippets/page.js", "fonts/Sans.ttf.lzma"]
SITE = ROOT / "runtime/player/site"
# A module with one custom section, so that half of it is no module.
PROGRAM = b"\0asm\x01\0\0\0\0\x20\x01x" + bytes(30)


def compress(content):
    return lzma.compress(content, lzma.FORMAT_ALONE, filters=[{"id": lzma.FILTER_LZMA1, "pb": 0}])


def site_files():
    pack = io.BytesIO()
    with zipfile.ZipFile(pack, "w") as archive:
        archive.writestr("main.xaml", "<Canvas/>")
    files = {
        "game.wasm.lzma": compress(PROGRAM),
        "game.zip": pack.getvalue(),
        "game.js": (ROOT / "tests/web/stand_in.js").read_bytes(),
        "snippets/page.js": (ROOT / "runtime/footlight/src/host/web/page.js").read_bytes(),
        "fonts/Sans.ttf.lzma": compress(bytes(100)),
        "fonts/Serif.ttf.lzma": compress(bytes(range(256))),
        "index.html": (SITE / "index.html").read_bytes(),
        "own.html": OWN_PAGE.encode(),
    }
    names = [*SIZED_FILES, "fonts/Serif.ttf.lzma"]
    wasm, pack, glue, snippet, sans, serif = ({"url": name, "size": len(files[name])} for name in names)
    listing = {
        "wasm": wasm | {"contentSize": len(PROGRAM)},
        "pack": pack,
        "glue": glue,
        "imports": [snippet],
        "fonts": [
            sans | {"name": "Sans.ttf", "contentSize": 100, "isEarly": True},
            serif | {"name": "Serif.ttf", "contentSize": 256},
        ],
        "leftOut": ["SVG", "physics"],
    }
    loader = (SITE / "footlight.js").read_text().replace("FOOTLIGHT_LZMA", (SITE / "lzma.js").read_text())
    loader = loader.replace("FOOTLIGHT_FILES", json.dumps(listing))
    return files | {"footlight.js": loader.encode()}


class Handler(http.server.SimpleHTTPRequestHandler):
    """Serves the site. `faults` says what goes wrong with a file."""

    def __init__(self, faults, is_over, *arguments):
        self.faults, self.is_over = faults, is_over
        super().__init__(*arguments)

    def do_GET(self):
        name = self.path[1:] or "index.html"
        body, fault = site_files().get(name), self.faults.get(name)
        if body is None or fault == "missing":
            return self.send_error(404)
        if fault == "replaced":
            body, fault = b"<!doctype html>" * 100, None
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(name))
        if fault != "truncated":
            self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if fault else body)
        if fault == "stalled":
            self.is_over.wait()

    def log_message(self, *_):
        pass


@pytest.fixture
def faults():
    return {}


@pytest.fixture
def site(faults):
    is_over = threading.Event()
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, faults, is_over))
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/"
    is_over.set()
    server.shutdown()


@pytest.fixture
def play(site, visitor):
    def play(name="", script=""):
        visit = visitor(400, 200)
        visit.page.add_init_script(script)
        visit.page.goto(site + name)
        visit.until(lambda: visit.state() == "playing")
        return visit

    return play


def received(visit, kind):
    visit.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return [event for event in visit.page.evaluate("received") if event["kind"] == kind]


def is_taken_from_the_browser(visit, **key):
    script = """(key) => !footlight.canvas.dispatchEvent(
        new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }))"""
    return visit.page.evaluate(script, key)


def test_a_click_on_the_bars_leaves_the_keys_with_the_game(play):
    visit = play()
    visit.page.mouse.click(20, 150)
    visit.page.keyboard.press("a")
    assert [event["text"] for event in received(visit, "key-down")] == ["KeyA"]
    assert received(visit, "focus-lost") == []


def test_tab_leaves_the_game_only_for_a_page_that_has_more_and_only_after_the_last_control(play):
    alone = play()
    alone.page.keyboard.press("Tab")
    assert len(received(alone, "key-down")) == 1

    visit = play("own.html")
    visit.page.evaluate("hasTabStop = true")
    visit.page.keyboard.press("Tab")
    assert len(received(visit, "key-down")) == 1
    visit.page.evaluate("hasTabStop = false")
    for keys, link in [("Tab", "after"), ("Shift+Tab", "before")]:
        visit.page.evaluate("footlight.canvas.focus(); page.closeTextField(); page.openTextField(false, 0, 0, 20)")
        visit.page.keyboard.press(keys)
        assert visit.page.evaluate("document.activeElement.id") == link


def test_alt_left_stays_the_browsers(play):
    visit = play()
    assert is_taken_from_the_browser(visit, code="ArrowLeft", key="ArrowLeft")
    assert not is_taken_from_the_browser(visit, code="ArrowLeft", key="ArrowLeft", altKey=True)


def test_a_shortcut_goes_by_its_letter_or_in_another_alphabet_by_its_place(play):
    visit = play()
    assert is_taken_from_the_browser(visit, code="KeyW", key="z", ctrlKey=True)
    assert is_taken_from_the_browser(visit, code="KeyZ", key="я", ctrlKey=True)
    assert not is_taken_from_the_browser(visit, code="KeyZ", key="w", ctrlKey=True)
    is_taken_from_the_browser(visit, code="KeyV", key="k", ctrlKey=True)
    is_taken_from_the_browser(visit, code="Period", key="v", ctrlKey=True)
    assert [event["isPaste"] for event in received(visit, "key-down")] == [False] * 4 + [True]


def test_a_word_that_is_being_composed_is_sent_as_it_grows_and_kept_by_a_tap(play):
    visit = play()
    visit.page.evaluate("page.openTextField(false, 0, 0, 20)")
    input_method = visit.page.context.new_cdp_session(visit.page)
    for text in ("An", "Anna"):
        input_method.send("Input.imeSetComposition", {"text": text, "selectionStart": 0, "selectionEnd": 0})
    visit.page.mouse.click(200, 50)
    assert [event["text"] for event in received(visit, "composition")] == ["An", "Anna", ""]
    assert [event["text"] for event in received(visit, "text")] == ["Anna"]


def test_a_password_box_asks_for_a_password_keyboard(play):
    visit = play()
    visit.page.evaluate("page.openTextField(true, 0, 0, 20)")
    assert visit.page.evaluate("document.activeElement.type") == "password"
    visit.page.keyboard.insert_text("é")
    assert [event["text"] for event in received(visit, "text")] == ["é"]


def test_a_browser_with_no_full_screen_as_an_iphones_refuses_it_without_an_error(play):
    visit = play(
        script="""delete Document.prototype.fullscreenElement; delete Document.prototype.exitFullscreen;
        delete Element.prototype.requestFullscreen"""
    )
    visit.page.evaluate("page.setFullScreen(true); page.setFullScreen(false)")
    assert [event["number"] for event in received(visit, "full-screen")] == [0]
    assert (visit.state(), visit.problems) == ("playing", [])


def test_a_font_that_the_game_did_not_start_with_is_fetched_whole_when_it_is_asked_for(play):
    page = play().page
    assert not page.evaluate("performance.getEntriesByType('resource').some(({ name }) => name.includes('Serif'))")
    assert page.evaluate("[...footlight.font('Serif.ttf')]") == list(range(256))


def test_the_games_icon_becomes_the_tabs(play):
    visit = play()
    visit.page.evaluate("page.setIcon(1, 1, new Uint8Array([255, 0, 0, 255]))")
    assert visit.page.get_attribute("link[rel=icon]", "href").startswith("data:image/png")


def test_a_save_in_another_tab_is_noticed(play, site):
    visit = play()
    before = visit.page.evaluate("page.storageChanges()")
    other = visit.page.context.new_page()
    other.goto(site)
    other.evaluate("localStorage.best = 830")
    visit.until(lambda: visit.page.evaluate("page.storageChanges()") > before)


@pytest.mark.parametrize("fault", ["missing", "cut", "truncated", "stalled"])
@pytest.mark.parametrize("name", [*SIZED_FILES, "footlight.js"])
def test_a_file_that_does_not_arrive_is_named_and_can_be_tried_again(site, visitor, faults, name, fault):
    faults[name] = fault
    visit = visitor(640, 360)
    if fault == "stalled":
        visit.page.clock.install()
    visit.page.goto(site, wait_until="commit")
    while fault == "stalled" and visit.state() != "failed":
        visit.page.wait_for_timeout(300)
        visit.page.clock.fast_forward(21_000)
    words = {"missing": "could not be downloaded", "stalled": "has stalled"}.get(fault, "was cut short")
    sentence = visit.page.get_by_role("alert").inner_text()
    assert name in sentence and (words in sentence or name == "footlight.js"), sentence
    faults.clear()
    visit.page.get_by_text("Try again").click()
    visit.page.wait_for_selector("[data-state=playing]")


def test_a_page_that_a_host_sends_in_place_of_the_program_is_refused(site, visitor, faults):
    faults["game.wasm.lzma"] = "replaced"
    visit = visitor(640, 360)
    visit.page.goto(site)
    assert visit.page.get_by_role("alert").inner_text() == "game.wasm.lzma cannot be used: it is damaged"


def test_a_trap_says_what_the_site_leaves_out_and_another_error_does_not(play):
    # A module whose start function is `unreachable`.
    trap = list(b"\0asm\1\0\0\0\1\4\1\x60\0\0\3\2\1\0\x08\1\0\x0a\5\1\3\0\0\x0b")
    visit = play()
    script = "(bytes) => WebAssembly.instantiate(new Uint8Array(bytes)).catch((it) => page.end(page.describe(it)))"
    visit.page.evaluate(script, trap)
    assert "leaves out SVG, physics" in visit.page.get_by_role("alert").inner_text()

    visit = play()
    visit.page.evaluate("page.end('a fault of its own')")
    assert visit.page.get_by_role("alert").inner_text() == "a fault of its own"


DECODE = """([source, file, contentSize, chunk]) => {
    const decode = eval(`(${source})`)(file.length, contentSize);
    const content = [];
    try {
        for (let at = 0; at < file.length; at += chunk) content.push(...decode(file.slice(at, at + chunk)));
    } catch (error) {
        return error.message;
    }
    return content;
}"""


def test_lzma_gives_the_content_however_the_file_is_divided_and_a_damaged_file_ends(visitor):
    page = visitor(100, 100).page
    source = (SITE / "lzma.js").read_text()
    chance = random.Random(1)
    noise = chance.randbytes(3000)
    content = source.encode() + noise + bytes(1000) + b"ab" * 99 + noise[:500] + source.upper().encode()
    file = list(compress(content))
    for chunk in [1, 33, 4096, len(file)]:
        assert page.evaluate(DECODE, [source, file, len(content), chunk]) == list(content)
    for _ in range(10):
        damaged = file.copy()
        damaged[chance.randrange(20, len(file) // 2)] ^= 0x10
        assert page.evaluate(DECODE, [source, damaged, len(content), 4096]) == "it is damaged"
