//! Python's standard library. The expected values are CPython's.

use footlight_script::ScriptOptions;

use super::{Scripted, page};

#[test]
fn dataclasses_enums_and_typing_work_as_in_cpython() {
    let code = "
from dataclasses import asdict, astuple, dataclass, field, replace
from enum import Enum, Flag, IntEnum, StrEnum, auto
from typing import ClassVar, NamedTuple, Protocol, TypedDict, get_type_hints, runtime_checkable

class State(Enum):
    IDLE = auto()
    BUSY = auto()
Side = Flag('Side', 'LEFT RIGHT')

@dataclass(order=True, slots=True)
class Slime:
    count: ClassVar[int] = 0
    hp: int = 3
    bag: list[str] = field(default_factory=list)
@dataclass(frozen=True, kw_only=True)
class Cell:
    x: int
@dataclass(init=False)
class Bare:
    x: int = 1
class Pair(NamedTuple):
    a: int
    b: str = 'b'
class Save(TypedDict):
    level: int
@runtime_checkable
class Flies(Protocol):
    def fly(self) -> None: ...
class Box[T]:
    def fly(self): pass
";
    let mut game = Scripted::new("", code);
    game.gives(&[
        ("State(2), State['IDLE'].value, Side.LEFT | Side.RIGHT", "(<State.BUSY: 2>, 1, <Side.LEFT|RIGHT: 3>)"),
        (
            "Slime(), Slime(1) < Slime(2), asdict(replace(Slime(), hp=9))",
            "(Slime(hp=3, bag=[]), True, {'hp': 9, 'bag': []})",
        ),
        (
            "{Cell(x=1), Cell(x=1)}, Bare(), Pair(1), Save(level=2)",
            "({Cell(x=1)}, Bare(x=1), Pair(a=1, b='b'), {'level': 2})",
        ),
        ("isinstance(Box[int](), Flies), get_type_hints(Cell)", "(True, {'x': <class 'int'>})"),
    ]);
    game.refuses(&[("Cell(x=1).x = 2", "FrozenInstanceError"), ("State(7)", "not a valid State")]);
}

#[test]
fn containers_and_algorithms_work_as_in_cpython() {
    let code = "import bisect, collections.abc, copy, functools, heapq, itertools, operator\nfrom collections import *";
    Scripted::new("", code).gives(&[
        ("Counter('abb').most_common(1), deque('abc', 2)", "([('b', 2)], deque(['b', 'c'], maxlen=2))"),
        ("defaultdict(list)[1], OrderedDict(a=1), ChainMap({}, {1: 2})[1]", "([], OrderedDict({'a': 1}), 2)"),
        ("namedtuple('P', 'x y')(1, 2), isinstance({}, collections.abc.Mapping)", "(P(x=1, y=2), True)"),
        ("functools.reduce(operator.mul, range(1, 5)), functools.cache(abs)(-2)", "(24, 2)"),
        ("functools.singledispatch(str)(1), functools.partial(pow, 2)(3)", "('1', 8)"),
        (
            "heapq.nsmallest(2, [3, 1, 2]), bisect.bisect([1, 3], 2), list(itertools.pairwise('abc'))",
            "([1, 2], 1, [('a', 'b'), ('b', 'c')])",
        ),
        ("copy.deepcopy({'at': [Point(1, 2.5), Colors.Red]})", "{'at': [Point(1, 2.5), Color(255, 255, 0, 0)]}"),
    ]);
}

#[test]
fn text_and_data_formats_work_as_in_cpython() {
    let code =
        "import base64, csv, json, pprint, re, string, struct, textwrap, warnings\nfrom fractions import Fraction";
    let mut game = Scripted::new("", code);
    game.gives(&[
        (
            r#"json.loads('{"a": [1, 2.5, null]}'), json.dumps({'b': True, 'a': 'é'}, sort_keys=True)"#,
            r#"({'a': [1, 2.5, None]}, '{"a": "\\u00e9", "b": true}')"#,
        ),
        (
            r"re.sub(r'(?P<n>\d+)', r'<\g<n>>', 'a12'), re.split(r'\W+', 'é, b'), re.I | re.M",
            "('a<12>', ['é', 'b'], re.IGNORECASE|re.MULTILINE)",
        ),
        (
            "string.Template('$n!').substitute(n=1), string.digits, textwrap.wrap('aa bb cc', 5)",
            "('1!', '0123456789', ['aa bb', 'cc'])",
        ),
        (r#"list(csv.reader(['1,"a,b"'])), struct.unpack('<H', base64.b64decode('AQI='))"#, "([['1', 'a,b']], (513,))"),
        (
            "Fraction(1, 2) + 1, pprint.pformat({2: 1, 1: 2}), warnings.warn('old')",
            "(Fraction(3, 2), '{1: 2, 2: 1}', None)",
        ),
    ]);
    assert!(game.printed.borrow().contains("UserWarning: old"));
}

#[test]
fn a_level_file_is_read_as_xml_from_the_assets_and_from_nowhere_else() {
    let level = "\u{feff}<?xml version='1.0' encoding='utf-8'?>\r\n<level name='Café'><rock x='1'/><rock x='2'>big</rock></level>";
    let code = "import xml.etree.ElementTree as ET\nlevel = ET.parse('one.xml').getroot()";
    let files = [("main.xaml", &*page("")), ("page.py", code), ("one.xml", level)];
    let mut game = Scripted::with_files(&files, ScriptOptions::new()).unwrap();
    game.gives(&[
        (
            "[it.tag for _, it in ET.iterparse('one.xml')], 'é'.encode('cp1252')",
            r"(['rock', 'rock', 'level'], b'\xe9')",
        ),
        ("level.get('name'), [it.get('x') for it in level.iter('rock')]", "('Café', ['1', '2'])"),
        ("level.find(\"rock[@x='2']\").text, ET.tostring(ET.fromstring('<a b=\"c\"/>'))", "('big', b'<a b=\"c\" />')"),
    ]);
    game.refuses(&[
        ("ET.parse('../one.xml')", "outside the game's folder"),
        ("ET.ElementTree(level).write('out.xml')", "PermissionError"),
        ("ET.fromstring('<a></b>')", "ParseError"),
        ("ET.fromstring('<level><rock/>')", "ParseError"),
        ("ET.fromstring('')", "ParseError"),
        ("ET.fromstring('<a>' * 100_000)", "nested more than"),
    ]);
}

#[test]
fn the_date_is_the_runs_and_goes_on_in_a_pause() {
    let mut game = Scripted::new("", "import time\nfrom datetime import *\nimport time\nGame.IsPaused = True");
    game.run_to(1.5).gives(&[
        (
            "datetime.now(), date.today()",
            "(datetime.datetime(2000, 1, 1, 12, 0, 1, 500000), datetime.date(2000, 1, 1))",
        ),
        (
            "datetime.now(UTC).isoformat(), time.strftime('%Y %H'), time.time()",
            "('2000-01-01T12:00:01.500000+00:00', '2000 12', 0.0)",
        ),
        (
            "f'{date(2024, 2, 28) + timedelta(2):%a %d %b}', datetime.now().astimezone().utcoffset()",
            "('Fri 01 Mar', datetime.timedelta(0))",
        ),
        ("datetime.strptime('3 May 1999', '%d %B %Y').date()", "datetime.date(1999, 5, 3)"),
    ]);
}

#[test]
fn a_games_own_file_hides_a_module_of_the_library_but_not_from_the_library() {
    let files = [
        ("main.xaml", &*page("")),
        ("page.py", "import re, enum\nfrom enum import WORD"),
        ("enum.py", "from dataclasses import dataclass\nWORD = 'own'\n@dataclass\nclass Own:\n    n: 'int'"),
    ];
    let mut game = Scripted::with_files(&files, ScriptOptions::new()).unwrap();
    game.gives(&[("WORD, enum.Own(1), re.match('a', 'A', re.I)[0]", "('own', Own(n=1), 'A')")]);
}

#[test]
fn the_library_is_loaded_only_when_it_is_imported() {
    Scripted::new("", "import sys").gives(&[("{'typing', 'collections', 're', 'enum'} & set(sys.modules)", "set()")]);
}

#[test]
fn an_error_within_the_library_is_placed_at_the_scripts_line() {
    let found = Scripted::new("", "import json\n\njson.loads('{')").only_problem();
    assert!(found.file().ends_with("page.py") && found.line() == 3, "{found}");
}

#[test]
fn the_interpreter_gives_cpythons_numbers_and_formats() {
    Scripted::new("", "").gives(&[
        ("-640.0 % 640, round(0.15, 1), round(0.45, 1)", "(0.0, 0.1, 0.5)"),
        ("f'{True:>4}|{\"Marigold\":<8.5}|{2.5:,.0%}|{-0.004:z.1f}|{\"Renée\":.4}'", "'   1|Marig   |250%|0.0|René'"),
    ]);
}
