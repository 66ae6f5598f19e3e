"""Sites are small, and what an export trims from a program is not missed."""

import gzip
import re
import shutil

import pytest
from PIL import Image

from visit import OUT, ROOT, differing

LIBRARY = """
import abc, ast, base64, binascii, bisect, calendar, codecs, collections.abc, contextlib, copy, csv, dataclasses
import datetime, enum, fractions, functools, heapq, inspect, io, itertools, json, math, operator, pprint, random
import re, string, struct, textwrap, time, tokenize, types, typing, warnings, weakref

@dataclasses.dataclass(order=True)
class Score:
    points: int

print(max(Score(3), Score(7)), json.loads('{"a": [1]}'), re.sub(r"\\d+", "#", "a12"), "tab\\t\\u2605"[-1])
print(datetime.datetime.strptime("1999-12-31", "%Y-%m-%d").strftime("%A"), len(str(7**3000)), "é".encode("cp1252"))
"""
PARTS = """
import unicodedata
from xml.etree import ElementTree
print("\\N{BLACK STAR}", unicodedata.name("a"), ElementTree.fromstring("<a b='c'/>").get("b"))
"""


def game(name, script, children=""):
    folder = OUT / name
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "main.xaml").write_text(
        f"""<Canvas xmlns:x="http://schemas.microsoft.com/winfx/2006/xaml" Width="100" Height="100">
              <x:Code Source="main.py" Type="text/ironpython"/>{children}
            </Canvas>"""
    )
    (folder / "main.py").write_text(script)
    return folder


@pytest.mark.parametrize(
    ("name", "arguments", "limit"), [("breakout", [], 6e6), ("asteroids", ["--", "--example", "asteroids"], 3e6)]
)
def test_a_whole_site_is_within_its_size_when_gzipped(export, name, arguments, limit):
    export(f"examples/{name}", *arguments)
    files = [path for path in (OUT / "sites" / name).rglob("*") if path.is_file()]
    assert 1e6 < sum(len(gzip.compress(path.read_bytes())) for path in files) <= limit


def test_the_library_works_in_a_player_with_every_part_trimmed(export, visitor):
    visit = visitor(100, 100).open(export(game("library", LIBRARY)))
    visit.hears("Score(points=7) {'a': [1]} a# ★", r"Friday 2536 b'\xe9'")
    assert visit.problems == []
    # A part whose entry points have been renamed or inlined is not listed.
    parts = re.findall(r'name: (".*"),', (ROOT / "runtime/player/src/export/trim/parts.rs").read_text())
    assert f'"leftOut":[{",".join(parts)}]' in (OUT / "sites/library/footlight.js").read_text()


def test_a_game_keeps_the_parts_that_its_files_use(export, visitor):
    folder = game("parts", PARTS, '<Image Source="photo.png" Width="100" Height="100"/>')
    Image.new("RGB", (8, 8), "blue").save(folder / "photo.png", "JPEG")
    visit = visitor(100, 100).open(export(folder))
    visit.hears("★ LATIN SMALL LETTER A c")
    assert differing(visit.picture(), Image.new("RGB", (100, 100), "blue"), 4) == 0


def test_a_part_that_no_file_names_is_missed_with_advice_and_no_trim_keeps_it(export, visitor):
    folder = game("hidden", "print(__import__('unicode' + 'data').category('a'))")
    visit = visitor(100, 100)
    visit.page.goto(export(folder) + "?webgl")
    assert "--no-trim" in visit.page.get_by_role("alert").inner_text()

    whole = shutil.copytree(folder, OUT / "whole", dirs_exist_ok=True)
    visitor(100, 100).open(export(whole, "--no-trim")).hears("Ll")
