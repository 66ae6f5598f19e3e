"""The examples can be played."""

import json

from visit import PATIENCE, differing


def test_asteroids_starts_and_its_ship_fires(export, visitor):
    visit = visitor(960, 600).open(export("examples/asteroids", "--", "--example", "asteroids"))
    visit.page.wait_for_timeout(1500)
    title = visit.picture("asteroids-title")
    assert not visit.has_sounded()
    keyboard = visit.page.keyboard
    keyboard.press("Enter")
    for key in ("ArrowLeft", "Space"):
        keyboard.down(key)
    visit.until(visit.has_sounded)
    visit.page.wait_for_timeout(4000)
    keyboard.down("ArrowUp")
    visit.page.wait_for_timeout(600)
    assert differing(visit.picture("asteroids"), title, 60) > 5000
    assert (visit.state(), visit.problems) == ("playing", [])


def test_breakout_is_played_to_its_end_and_keeps_the_best_score(export, visitor):
    visit = visitor(800, 600).open(export("examples/breakout"))
    assert visit.page.title() == "Breakout"
    visit.picture("breakout-title")
    visit.page.mouse.click(400, 560)
    visit.page.wait_for_timeout(500)
    visit.page.mouse.click(400, 560)
    visit.page.wait_for_timeout(2500)
    visit.picture("breakout")

    def serve_and_look():
        visit.page.mouse.click(30, 560, delay=300)
        return visit.page.evaluate("localStorage['footlight/breakout/settings.json']")

    visit.until(serve_and_look)
    assert json.loads(serve_and_look())["values"]["best"] > 0
    assert (visit.has_sounded(), visit.problems) == (True, [])


def test_crowd_loads_its_packs_and_runs_with_webgpu(export, visitor):
    visit = visitor(800, 600).open(export("examples/crowd", "--", "--example", "crowd"), "webgpu")

    def press_and_listen():
        visit.page.keyboard.press("Space", delay=300)
        return visit.has_sounded()

    visit.until(press_and_listen)
    visit.page.wait_for_timeout(3000)
    visit.picture("crowd")
    assert (visit.state(), visit.problems) == ("playing", [])


def test_stunts_has_physics_and_scripted_levels(export, visitor):
    visit = visitor(1000, 600).open(export("examples/stunts", "--", "--example", "stunts"))
    start = visit.picture()
    visit.page.keyboard.down("ArrowUp")
    # The camera follows the bike.
    visit.until(lambda: differing(visit.picture("stunts"), start, 40) > 60_000)
    assert (visit.state(), visit.problems) == ("playing", [])


def test_the_particle_example_keeps_a_million_alive_with_webgl2(export, visitor):
    visit = visitor(480, 300).open(export("examples/particles", "--", "--example", "particles"))
    before = visit.picture()
    visit.page.keyboard.press("m")
    visit.until(lambda: differing(visit.picture(), before, 60) > 30_000)
    # These slow frames outlast the first particles, so that the emitter is full.
    visit.page.evaluate("async () => { for (let n = 0; n < 24; n++) await new Promise(requestAnimationFrame) }")
    # In software each of them takes many seconds, and a screenshot waits for all that are queued.
    visit.page.evaluate("() => { window.requestAnimationFrame = () => 0 }")
    visit.page.set_default_timeout(4 * PATIENCE * 1000)
    assert differing(visit.picture("million"), before, 60) > 30_000
    assert (visit.state(), visit.problems) == ("playing", [])
