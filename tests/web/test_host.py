"""What the web host gives a game, as told by the one in `probe`."""

import io
import json
import zipfile

import pytest

from visit import Visit

NAVY, PAGE = (0, 0, 128), (11, 14, 23)
SAVES = "localStorage['footlight/probe/settings.json']"


@pytest.fixture
def site(export):
    return export("tests/web/probe")


def test_keys_are_named_for_their_place_and_come_up_when_the_focus_goes(site, visitor):
    visit = visitor(400, 200).open(site)
    keys = {
        "KeyW": "W", "Digit9": "D9", "ArrowLeft": "Left", "ShiftRight": "RightShift", "ControlLeft": "LeftCtrl",
        "MetaLeft": "LeftMeta", "BracketRight": "RightBracket", "Numpad7": "NumPad7", "NumpadAdd": "Add",
        "NumpadEnter": "NumPadEnter", "Backspace": "Back", "Tab": "Tab", "PageUp": "PageUp", "F2": "F2",
    }  # fmt: skip
    for code in keys:
        visit.page.keyboard.press(code)
    visit.hears(*(f"{way} {key}" for key in keys.values() for way in ("down", "up")))
    visit.page.keyboard.down("q")
    visit.page.evaluate("document.activeElement.blur()")
    visit.hears("down Q", "text q", "up Q")


def test_a_game_is_scaled_to_fit_and_the_pointer_follows_it(site, visitor):
    visit = visitor(400, 400, device_scale_factor=1.5).open(site)
    assert visit.page.title() == "probe"
    picture = visit.picture("fitted")
    assert [picture.getpixel((300, y)) for y in (149, 150, 449, 450)] == [PAGE, NAVY, NAVY, PAGE]
    mouse = visit.page.mouse
    mouse.move(100, 200)
    mouse.down()
    mouse.down(button="right")
    mouse.up()
    mouse.up(button="right")
    mouse.wheel(0, -120)
    visit.hears("press Left 50,50", "press Right 50,50", "release Left 50,50", "release Right 50,50", "wheel away")
    assert visit.page.evaluate("footlight.canvas.style.cursor") == "pointer"
    visit.page.set_viewport_size({"width": 600, "height": 200})
    visit.until(lambda: visit.page.evaluate("footlight.canvas.style.left") == "100px")
    mouse.click(300, 50)
    visit.hears("press Left 100,25")


def test_two_fingers_touch_and_the_first_is_the_pointer_too(site, visitor):
    visit = visitor(400, 200, has_touch=True).open(site)
    touch = visit.page.context.new_cdp_session(visit.page)
    fingers = [{"id": 0, "x": 100, "y": 100}, {"id": 1, "x": 300, "y": 40}]
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    visit.until(lambda: {"lift 50,50", "lift 150,20", "release Left 50,50"} <= set(visit.printed))
    assert sum(line.startswith("press") for line in visit.printed) == 1
    visit.hears("touch 50,50", "touch 150,20")


def test_a_text_box_takes_keys_composed_text_and_the_clipboard(site, visitor):
    visit = visitor(400, 200, permissions=["clipboard-read", "clipboard-write"]).open(site)
    page, keyboard = visit.page, visit.page.keyboard
    page.mouse.click(340, 170)
    visit.until(lambda: page.evaluate("document.activeElement.tagName") == "TEXTAREA")
    keyboard.type("ab")
    visit.hears("box ab")
    page.context.new_cdp_session(page).send(
        "Input.imeSetComposition", {"text": "e", "selectionStart": 1, "selectionEnd": 1}
    )
    keyboard.insert_text("éx")
    visit.hears("box abéx")
    # As an on-screen keyboard deletes: with no key.
    page.evaluate("document.execCommand('delete')")
    visit.hears("box abé")
    page.evaluate("navigator.clipboard.writeText('ΩΩ')")
    keyboard.press("Control+v")
    visit.hears("box abéΩΩ")
    keyboard.press("Control+a")
    keyboard.press("Control+c")
    visit.until(lambda: page.evaluate("navigator.clipboard.readText()") == "abéΩΩ")


def test_a_paste_reaches_a_game_whose_canvas_has_the_focus(site, visitor):
    visit = visitor(400, 200, permissions=["clipboard-write"]).open(site)
    visit.page.evaluate("addEventListener('paste', (event) => (window.wasTaken = event.defaultPrevented))")
    visit.page.evaluate("navigator.clipboard.writeText('level')")
    visit.page.keyboard.press("Control+v")
    visit.hears("down V")
    assert visit.page.evaluate("wasTaken")


def test_a_gamepad_is_read(site, visitor):
    visit = visitor(400, 200)
    visit.page.add_init_script("""
      const button = (pressed) => ({ pressed, touched: pressed, value: Number(pressed) });
      window.pad = (down) => ({ id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: performance.now(),
        axes: [0, down ? 1 : 0, 0, 0], buttons: Array.from({ length: 17 }, (_, at) => button(down && at === 0)) });
      window.isDown = false;
      navigator.getGamepads = () => [pad(isDown)];""")
    visit.open(site).page.keyboard.press("5")
    visit.hears("up D5")
    visit.page.evaluate("isDown = true")
    visit.hears("pad 1.0")


def test_saves_outlast_the_page_and_each_visit_has_its_own_seed(site, visitor):
    visit = visitor(400, 200).open(site)
    first = list(visit.printed)
    visit.page.keyboard.press("1")
    visit.hears("visits 0", "saved", "up D1")
    visit.open(site)
    assert visit.printed[0] == "visits 1" and visit.printed[1] != first[1]

    newer = json.dumps({"footlight-settings": 2})
    visit.page.evaluate(f"(text) => {SAVES} = text", newer)
    visit.open(site).page.keyboard.press("1")
    visit.until(lambda: any("cannot save the settings" in problem for problem in visit.problems))
    assert visit.page.evaluate(SAVES) == newer

    visit.page.evaluate(f"{SAVES} = 'broken'")
    visit.open(site)
    assert visit.page.evaluate("({ ...localStorage })") == {"footlight/probe/settings.damaged-1.json": "broken"}


def test_two_tabs_each_count_on_from_what_the_other_has_saved(site, visitor):
    first = visitor(400, 200).open(site)
    second = Visit(first.page.context.new_page()).open(site)
    for visit in (first, second, first):
        visit.page.bring_to_front()
        visit.page.keyboard.press("1")
        visit.hears("saved")
    assert json.loads(first.page.evaluate(SAVES))["values"] == {"visits": 3}


def test_where_storage_is_denied_a_save_succeeds_after_one_warning(site, visitor):
    visit = visitor(400, 200)
    visit.page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw Error('denied') } })")
    visit.open(site).page.keyboard.press("1")
    visit.hears("saved")
    assert len(visit.problems) == 1 and "denies storage" in visit.problems[0]


def test_a_game_survives_an_endless_loop_and_endless_recursion(site, visitor):
    visit = visitor(400, 200).open(site)
    for key in "32":
        visit.page.keyboard.press(key)
    visit.hears("up D3", "up D2")
    visit.until(lambda: len(visit.problems) == 2)
    assert "RecursionError" in visit.problems[0] and "endless loop" in visit.problems[1]


@pytest.mark.parametrize("graphics", ["webgl2", "webgpu"])
def test_an_element_renders_to_a_bitmap_and_the_frame_is_kept(site, visitor, graphics):
    visit = visitor(400, 200).open(site, graphics)
    before = visit.picture()
    visit.page.keyboard.press("4")
    visit.hears("photograph 20 #80FF0000 #00000000", "up D4")
    assert visit.picture() == before


def test_the_picture_comes_back_with_a_lost_context(site, visitor):
    visit = visitor(400, 200).open(site)
    before = visit.picture()
    visit.page.evaluate(
        "(loss = footlight.canvas.getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext()"
    )
    visit.until(lambda: visit.picture() != before)
    visit.page.evaluate("loss.restoreContext()")
    visit.until(lambda: visit.picture() == before)


def test_a_game_that_exits_offers_to_play_again(site, visitor):
    visit = visitor(400, 200).open(site)
    visit.page.keyboard.press("6")
    visit.until(lambda: visit.state() == "ended")
    visit.printed.clear()
    visit.page.get_by_text("Play again").click()
    visit.hears("visits 0")


def test_the_bar_shows_what_has_arrived_and_a_newer_game_is_refused(site, visitor):
    visit, held = visitor(640, 360), []
    visit.page.route("**/game.zip*", lambda route: held.append(route))
    visit.page.goto(site)
    visit.until(lambda: visit.page.get_by_role("progressbar").get_attribute("aria-valuenow") == "99")
    visit.picture("loading")
    newer = io.BytesIO()
    with zipfile.ZipFile(newer, "w") as pack:
        pack.writestr(".footlight-game.json", json.dumps({"footlight-game": 2}))
    held[0].fulfill(body=newer.getvalue())
    assert "needs a newer Footlight" in visit.page.get_by_role("alert").inner_text()
    visit.picture("failed")


def test_a_browser_with_no_graphics_is_told_so(site, visitor):
    visit = visitor(400, 200)
    visit.page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    visit.page.goto(site + "?webgl")
    assert "needs WebGL2 or WebGPU" in visit.page.get_by_role("alert").inner_text()
