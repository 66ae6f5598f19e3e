//! What scripts can import, and what they cannot reach.

use footlight_script::ScriptOptions;

use super::{Scripted, page};

#[test]
fn scripts_import_their_siblings_once_and_from_folders() {
    let files = [
        ("main.xaml", &*page("")),
        ("page.py", "import ship, parts.engine\nfrom parts import fuel\nimport ship as again\nlives = 3"),
        ("ship.py", "print('ship')\ndef lives():\n    import page\n    return page.lives"),
        ("parts/engine.py", "from . import fuel\nfrom .fuel import LITRES\npower = LITRES * 2"),
        ("parts/fuel.py", "LITRES = 21"),
    ];
    let mut game = Scripted::with_files(&files, ScriptOptions::new()).unwrap();
    game.gives(&[("parts.engine.power, fuel.LITRES, again is ship, ship.lives()", "(42, 21, True, 3)")]);
    assert_eq!(*game.printed.borrow(), "ship\n");
}

#[test]
fn the_api_can_be_imported_by_its_own_name_or_by_silverlights() {
    let code = "from __future__ import annotations\nfrom typing import Any, Optional\nimport footlight\n\
                from System.Windows.Controls import Canvas as Old\nimport System.Windows.Media\nShip = Optional[Any]\nclass Box[T: int]: pass\nBox[int]()";
    Scripted::new("", code)
        .gives(&[("Old is Canvas is footlight.Canvas, System.Windows.Media.Colors is Colors", "(True, True)")]);
}

#[test]
fn scripts_have_no_files_processes_or_network() {
    let mut game = Scripted::new("", "import sys");
    for module in
        ["clr", "os", "os.path", "socket", "subprocess", "posix", "_io", "_imp", "marshal", "ctypes", "importlib"]
    {
        game.refuses(&[(&format!("import {module}"), "no access to other files, processes or the network")]);
    }
    game.refuses(&[
        ("import clr", "no .NET"),
        ("open('page.py')", "PermissionError"),
        ("input()", "PermissionError"),
        ("Game.ReadText('../page.py')", "outside the game's folder"),
        ("sys.excepthook", "AttributeError"),
        ("sys.setrecursionlimit", "AttributeError"),
        ("sys.orig_argv", "AttributeError"),
        ("[c for c in object.__subclasses__() if c.__name__ == 'BuiltinImporter'][-1].load_module('marshal')", "Error"),
    ]);
}

#[test]
fn a_script_can_send_print_elsewhere() {
    let code = "import sys\nprint('a', 1, end='')\nprint()\nlines = []\nclass Redirect:\n    def write(self, s): lines.append(s)\n\
                sys.stdout = Redirect()\nprint('b')";
    let mut game = Scripted::new("", code);
    game.gives(&[("''.join(lines)", r"'b\n'")]);
    assert_eq!(*game.printed.borrow(), "a 1\n");
}
