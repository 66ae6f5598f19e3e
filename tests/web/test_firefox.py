"""A smoke test in Firefox, which needs geckodriver on PATH and a display for its WebGL."""

import io
import json
import os
import shutil

import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Firefox, FirefoxOptions, FirefoxService
from selenium.webdriver.support.wait import WebDriverWait

from visit import OUT, PATIENCE, differing

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
GECKODRIVER = shutil.which("geckodriver")


@pytest.fixture
def firefox():
    if not (FIREFOX and GECKODRIVER and os.environ.get("DISPLAY")):
        pytest.skip("it needs Firefox, geckodriver and a display")
    options = FirefoxOptions()
    options.binary_location = FIREFOX
    # Software graphics are on its block list.
    options.set_preference("webgl.force-enabled", True)
    with Firefox(options, FirefoxService(GECKODRIVER)) as firefox:
        yield firefox


def test_breakout_scores_and_saves_in_firefox(export, firefox):
    def until(script):
        return WebDriverWait(firefox, PATIENCE).until(lambda _: firefox.execute_script(script))

    def picture():
        return Image.open(io.BytesIO(firefox.get_screenshot_as_png())).convert("RGB")

    firefox.set_window_size(800, 700)
    firefox.get(export("examples/breakout"))
    state = until("const { state } = document.getElementById('footlight').dataset; return state != 'loading' && state")
    assert state == "playing", firefox.find_element("id", "footlight").text
    title = picture()
    canvas = firefox.find_element("tag name", "canvas")
    ActionChains(firefox).click(canvas).pause(1).click(canvas).perform()
    saved = until("return localStorage['footlight/breakout/settings.json']")
    rally = picture()
    rally.save(OUT / "breakout-firefox.png")
    assert json.loads(saved)["values"]["best"] > 0
    assert differing(title, rally, 60) > 5000
