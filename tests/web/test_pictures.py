"""A browser draws what a native program does."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from visit import CHROMIUM, OUT, ROOT, differing

WIDTH, HEIGHT = 2000, 1800
# In levels of 255. The shaders reach the adapter through different compilers.
TOLERANCE = 2


def browsers_adapter():
    """Chromium's software Vulkan. It places vertices to 1/16 of a pixel and Mesa's to 1/256, so their edges differ."""
    program = Path(CHROMIUM).resolve()
    folders = [program.parent, program.parent.parent / "lib" / program.name]
    return next(str(driver) for folder in folders for driver in folder.glob("vk_swiftshader_icd.json"))


@pytest.fixture(scope="module")
def scenes(footlight):
    """A game that shows the scenes of the pixel tests side by side, and its native picture."""
    folder = shutil.copytree(ROOT / "tests/pixels/scenes", OUT / "scenes", dirs_exist_ok=True)
    names = sorted(path.name for path in folder.glob("*.xaml") if not path.name.startswith(("root_", "main.")))
    (folder / "main.xaml").write_text(
        f"""<WrapPanel xmlns:x="http://schemas.microsoft.com/winfx/2006/xaml" Width="{WIDTH}" Height="{HEIGHT}">
              <x:Code Source="main.py" Type="text/ironpython"/>
            </WrapPanel>"""
    )
    (folder / "main.py").write_text(
        f"for name in {names}:\n    Game.Root.Children.Add(XamlReader.Load(Game.ReadText(name)))\n"
    )
    footlight("render", folder, "-o", OUT / "scenes-native.png", VK_DRIVER_FILES=browsers_adapter())
    return folder, Image.open(OUT / "scenes-native.png").convert("RGB")


@pytest.mark.parametrize("graphics", ["webgl2", "webgpu"])
def test_still_scenes_match_their_native_picture(export, visitor, scenes, graphics):
    folder, native = scenes
    assert differing(native, Image.new("RGB", native.size, "white"), 0) > WIDTH * HEIGHT / 10
    visit = visitor(WIDTH, HEIGHT).open(export(folder), graphics)
    assert differing(visit.picture(f"scenes-{graphics}"), native, TOLERANCE) == 0


def test_the_deepest_markup_fills_the_room_that_a_page_of_its_own_gives(export, visitor):
    folder = OUT / "deep"
    folder.mkdir(parents=True, exist_ok=True)
    corner = '<Rectangle Width="10" Height="10" Fill="Red" HorizontalAlignment="Right" VerticalAlignment="Bottom"/>'
    (folder / "main.xaml").write_text("<Grid>" * 254 + corner + "</Grid>" * 254)
    (folder / "index.html").write_text(
        """<body style="margin: 0; background: blue">
           <div id="footlight" style="width: 300px; height: 100px"></div><script src="footlight.js"></script>"""
    )
    picture = visitor(400, 200).open(export(folder)).picture()
    colours = [picture.getpixel(place) for place in [(289, 89), (290, 90), (299, 99), (300, 100)]]
    assert colours == [(255, 255, 255), (255, 0, 0), (255, 0, 0), (0, 0, 255)]
