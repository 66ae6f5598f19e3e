"""A game's page, as a player sees and hears it."""

import io
import os
import shutil
import time
from pathlib import Path

from PIL import Image, ImageChops

ROOT = Path(__file__).resolve().parents[2]
OUT = ROOT / "target/web-check"
CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
# Long enough for a busy machine that draws in software. A test that passes never waits this long.
PATIENCE = 90

# Notes which kind of graphics the canvas gives, and the loudest sample that is sent to a speaker that is on.
SPY = """
window.loudest = 0;
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...times) {
  if (this.context.state === "running") this.buffer.getChannelData(0).forEach((it) => (loudest = Math.max(loudest, it)));
  start.apply(this, times);
};
const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
  const context = getContext.call(this, kind, ...options);
  // The icon is drawn on a canvas of its own.
  if (context && kind !== "2d") window.graphics = kind;
  return context;
};
"""


class Visit:
    def __init__(self, page):
        self.page = page
        # What scripts have printed, and what else the console has had.
        self.printed, self.problems = [], []
        page.set_default_timeout(PATIENCE * 1000)
        page.add_init_script(SPY)
        page.on("console", self._heard)
        page.on("pageerror", lambda error: self.problems.append(str(error)))

    def _heard(self, message):
        if message.type == "log":
            self.printed.extend(message.text.splitlines())
        elif "GPU stall due to ReadPixels" not in message.text:
            self.problems.append(message.text)

    def open(self, site, graphics="webgl2"):
        self.page.goto(site + ("?webgl" if graphics == "webgl2" else ""))
        self.until(lambda: self.state() != "loading")
        assert self.state() == "playing", self.problems
        assert self.page.evaluate("graphics") == graphics
        return self

    def state(self):
        return self.page.get_attribute("#footlight", "data-state")

    def until(self, holds):
        end = time.monotonic() + PATIENCE
        while not holds():
            assert time.monotonic() < end and self.state() != "failed" or holds(), (self.printed, self.problems)
            self.page.wait_for_timeout(50)

    def hears(self, *lines):
        """Waits until these have been printed in this order, and forgets all that has been."""

        def has_them():
            rest = iter(self.printed)
            return all(line in rest for line in lines)

        self.until(has_them)
        self.printed.clear()

    def has_sounded(self):
        return self.page.evaluate("loudest") > 0.02

    def picture(self, name=None):
        """A screenshot, which is kept if it has a name."""
        png = self.page.screenshot(path=name and OUT / f"{name}.png")
        return Image.open(io.BytesIO(png)).convert("RGB")


def differing(first, second, tolerance):
    """How many pixels are further apart than this, in levels of 255."""
    channels = ImageChops.difference(first, second).split()
    return sum(ImageChops.lighter(ImageChops.lighter(*channels[:2]), channels[2]).histogram()[tolerance + 1 :])
