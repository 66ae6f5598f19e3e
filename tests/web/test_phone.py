"""Our own games on an emulated phone, upright and on its side. The tests give each frame its time."""

import json
import math
import shutil

import pytest
from PIL import ImageChops

from visit import OUT, ROOT, differing

SCREENS = {"upright": (390, 720), "sideways": (720, 390)}
# From its first call, `playFrames` alone runs the game's frames, 1/60 s apart however slowly they are drawn.
CLOCK = """
const request = requestAnimationFrame;
let waiting = [], time = 0, isHeld = false;
window.requestAnimationFrame = (frame) =>
  request((now) => (isHeld ? waiting.push(frame) : frame((time = now))));
window.playFrames = async (count) => {
  isHeld = true;
  for (let played = 0; played < count; played++) {
    await new Promise(request);
    time += 1000 / 60;
    waiting.splice(0).forEach((frame) => frame(time));
  }
};
"""
FULL_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('It is full.', 'QuotaExceededError'); }"


class Player:
    """Plays one game. A place that is negative counts from the right or the bottom."""

    def __init__(self, visit, site):
        self.visit, self.site = visit, site
        self.game = site.split("/")[-2]
        self.width, self.height = visit.page.viewport_size.values()
        self.fingers = {}
        self.touch_screen = visit.page.context.new_cdp_session(visit.page)
        visit.page.add_init_script(f"{{{CLOCK}}}")
        self.load()

    def load(self):
        self.visit.open(self.site)
        self.wait(0.1)

    def wait(self, seconds):
        self.visit.page.evaluate("playFrames", round(seconds * 60))

    def middle(self, across, down):
        return self.width // 2 + across, self.height // 2 + down

    def hold(self, x, y, finger=0):
        """Puts a finger down, or moves it."""
        kind = "touchMove" if finger in self.fingers else "touchStart"
        self.fingers[finger] = {"id": finger, "x": x % self.width, "y": y % self.height}
        self.touch_screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(self.fingers.values())})

    def lift(self, finger=0):
        lifted = self.fingers.pop(finger)
        self.touch_screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [lifted]})

    def tap(self, x, y):
        self.hold(x, y, finger=9)
        self.wait(0.05)
        self.lift(finger=9)
        self.wait(0.05)

    def picture(self, name=None):
        return self.visit.picture(name and f"{self.game}-{self.width}x{self.height}-{name}")

    def is_still(self):
        before = self.picture()
        self.wait(0.2)
        return differing(before, self.picture(), 8) == 0

    def is_heard_within(self, seconds):
        self.visit.page.evaluate("loudest = 0")
        self.wait(seconds)
        return self.visit.has_sounded()

    def saved(self):
        text = self.visit.page.evaluate("(key) => localStorage[key]", f"footlight/{self.game}/settings.json")
        return json.loads(text)["values"] if text else {}


@pytest.fixture(params=SCREENS)
def phone(request, visitor):
    visit = visitor(*SCREENS[request.param], has_touch=True, is_mobile=True)
    yield visit
    assert (visit.state(), visit.problems) == ("playing", [])


@pytest.fixture(scope="session")
def starter(footlight, export):
    """Gives the site of what `footlight new` makes."""
    shutil.rmtree(OUT / "starters", ignore_errors=True)
    for template in ("firefly", "platformer"):
        footlight("new", OUT / "starters" / template, "--template", template)
    return lambda template: export(OUT / "starters" / template)


def box_of(picture, colour, tolerance=4):
    """The box around all the pixels of a colour."""
    masks = [
        channel.point(lambda level, wanted=wanted: 255 * (abs(level - wanted) <= tolerance))
        for channel, wanted in zip(picture.split(), colour, strict=True)
    ]
    return ImageChops.darker(ImageChops.darker(*masks[:2]), masks[2]).getbbox()


def play_replay(player, level, send):
    """Plays the way to the beacon from one of Lantern's own tests. The level has been chosen at 0.5 s."""
    text = (ROOT / f"examples/lantern/tests/{level}.replay").read_text()
    frame = 30
    for line in text.splitlines():
        match line.split():
            case [time, "key", "down" | "up" as phase, key]:
                due = math.ceil(float(time) * 60)
                player.wait((due - frame) / 60)
                frame = due
                send(key, phase == "down")
    player.wait(2)


def test_lanterns_first_level_is_finished_by_keys(export, visitor):
    player = Player(visitor(640, 360), export("examples/lantern"))
    keyboard = player.visit.page.keyboard

    def send(key, is_down):
        name = key if key == "Space" else f"Arrow{key}"
        (keyboard.down if is_down else keyboard.up)(name)

    keyboard.press("Enter")
    player.wait(0.1)
    keyboard.press("Enter")
    play_replay(player, "wood", send)
    player.picture("cleared")
    assert player.saved()["wood"] > 0
    assert (player.visit.has_sounded(), player.visit.problems) == (True, [])


def start_lantern(player):
    player.tap(*player.middle(0, 28))
    player.hold(*player.middle(-116, -20))
    player.wait(0.05)
    player.lift()


def test_lanterns_first_level_is_finished_by_touch(export, phone):
    player = Player(phone, export("examples/lantern"))
    buttons = {"Left": (50, -50, 1), "Right": (128, -50, 2), "Space": (-60, -60, 3)}

    def send(key, is_down):
        x, y, finger = buttons[key]
        if is_down:
            player.hold(x, y, finger)
        else:
            player.lift(finger)

    player.picture("title")
    start_lantern(player)
    play_replay(player, "wood", send)
    player.picture("cleared")
    assert player.saved()["wood"] > 0


def test_lantern_is_paused_and_muted_while_a_finger_runs(export, phone):
    player = Player(phone, export("examples/lantern"))
    start_lantern(player)
    player.wait(0.7)
    player.hold(128, -50)
    player.wait(0.2)
    player.picture("help")
    assert not player.is_still()
    player.tap(-74, 26)
    player.tap(-27, 26)
    player.picture("paused")
    assert (player.is_still(), player.saved()["muted"]) == (True, True)
    player.lift()
    player.tap(*player.middle(0, -16))
    assert not player.is_still()


def test_lanterns_options_are_filled_in_by_touch_and_outlast_a_reload(export, phone):
    player = Player(phone, export("examples/lantern"))

    def open_options():
        player.tap(*player.middle(0, 72))

    def panel(name):
        return player.picture(name).crop((*player.middle(-176, -140), *player.middle(176, 140)))

    open_options()
    defaults = panel("options")
    player.tap(*player.middle(56, 22))
    player.tap(*player.middle(168, -22))
    # From the middle of the music's thumb.
    for across in (98, 50, -10):
        player.hold(*player.middle(across, -66))
        player.wait(0.05)
    player.lift()
    player.wait(0.1)
    chosen = panel("options-chosen")
    saved = player.saved()
    assert (saved["footlight-language-1"], round(saved["music"], 1), saved["sounds"]) == ("es", 0.2, 1)

    player.load()
    open_options()
    # A little of the scenery shows through.
    assert differing(panel("options-reloaded"), chosen, 20) == 0
    assert differing(defaults, chosen, 20) > 1000
    assert player.saved() == saved


def serve(player):
    """Starts Breakout, and serves."""
    player.tap(*player.middle(0, 0))
    player.wait(0.5)
    player.tap(*player.middle(0, 0))


def caption(player, index, name=None):
    """What Breakout shows as the score, 0, or as the best, 1."""
    return player.picture(name).crop((16 + 84 * index, 22, 92 + 84 * index, 46))


def play_until_it_changes(player, index):
    """A ball that is served at a slant takes over three seconds to cross an upright screen."""
    none = caption(player, index)
    serve(player)
    for _ in range(8):
        player.wait(1)
        if differing(caption(player, index), none, 20) > 0:
            return
    pytest.fail("nothing has been scored")


def test_breakout_keeps_the_best_score_through_a_reload_in_mid_game(export, phone):
    player = Player(phone, export("examples/breakout"))
    none = caption(player, 1, "title")
    play_until_it_changes(player, 1)
    best = caption(player, 1, "rally")
    player.load()
    assert differing(caption(player, 1), best, 20) == 0
    assert differing(none, best, 20) > 0


def test_breakout_scores_when_it_cannot_save(export, phone):
    phone.page.add_init_script(FULL_STORAGE)
    player = Player(phone, export("examples/breakout"))
    play_until_it_changes(player, 0)
    assert player.saved() == {}


def test_in_breakout_a_second_finger_takes_over_and_a_third_pauses_and_mutes(export, phone):
    player = Player(phone, export("examples/breakout"))

    def paddle():
        below_bricks = player.picture().crop((0, player.height * 3 // 4, player.width, player.height))
        left, _, right, _ = box_of(below_bricks, (0xFF, 0x4F, 0xA3))
        return (left + right) / 2

    serve(player)
    for finger, across in enumerate((-100, 100)):
        x, y = player.middle(across, 100)
        player.hold(x, y, finger)
        player.wait(0.05)
        assert paddle() == pytest.approx(x, abs=4)
    player.tap(-66, 24)
    player.tap(-22, 24)
    player.picture("paused")
    held = paddle()
    player.hold(*player.middle(0, 100), finger=1)
    player.wait(0.3)
    assert paddle() == held
    player.tap(-22, 24)
    assert not player.is_heard_within(5)
    assert player.saved()["best"] > 0


def test_the_firefly_follows_the_newest_finger_and_pauses(starter, phone):
    player = Player(phone, starter("firefly"))
    player.picture("start")
    for finger, across in enumerate((-120, 120)):
        x, y = player.middle(across, 60)
        player.hold(x, y, finger)
        player.wait(1)
        left, _, right, _ = box_of(player.picture(), (0xE8, 0x73, 0x4F))
        assert (left + right) / 2 == pytest.approx(x, abs=16)
    player.tap(-28, 28)
    player.picture("paused")
    assert player.is_still()


def test_the_platformer_is_run_jumped_paused_and_muted_by_touch(starter, phone):
    player = Player(phone, starter("platformer"))
    player.picture("start")
    player.hold(136, -54)
    # It catches the first firefly.
    assert player.is_heard_within(1.2)
    player.tap(-72, 26)
    player.wait(1)
    player.hold(-54, -54, finger=1)
    assert not player.is_heard_within(0.2)
    player.tap(-26, 26)
    player.picture("paused")
    assert player.is_still()
