"""A browser draws what a native program does."""

import shutil

import pytest
from PIL import Image

from visit import OUT, ROOT, differing

WIDTH, HEIGHT = 2000, 2000
# As for the pixel tests' references: adapters round colours and weigh texels a little differently.
ADAPTER_TOLERANCE = 6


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
    footlight("render", folder, "-o", OUT / "scenes-native.png")
    return folder, Image.open(OUT / "scenes-native.png").convert("RGB")


@pytest.mark.parametrize("graphics", ["webgl2", "webgpu"])
def test_still_scenes_match_their_native_picture(export, visitor, scenes, graphics):
    folder, native = scenes
    assert differing(native, Image.new("RGB", native.size, "white"), 0) > WIDTH * HEIGHT / 10
    visit = visitor(WIDTH, HEIGHT).open(export(folder), graphics)
    assert differing(visit.picture(f"scenes-{graphics}"), native, ADAPTER_TOLERANCE) == 0
