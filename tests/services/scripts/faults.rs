//! What goes wrong in scripts, and how the game lives through it.

use std::time::Duration;

use footlight::prelude::*;
use footlight_script::{ErrorLog, Profile, ScriptOptions};

use super::{Scripted, page};

const COUNTER: &str = "
frames = 0
def count(sender, args):
    global frames
    frames += 1
CompositionTarget.Rendering += count
";

fn impatient(options: ScriptOptions, code: &str) -> Scripted {
    let options = options.time_limit(Duration::from_millis(200));
    Scripted::with_files(&[("main.xaml", &page("")), ("page.py", code)], options).unwrap()
}

#[test]
fn a_syntax_error_stops_the_start_and_gives_its_place() {
    let files = [("main.xaml", &*page("")), ("page.py", "x = 1\r\n\r\ndef broken(:\r\n\tpass\r\n")];
    let error = Scripted::with_files(&files, ScriptOptions::new()).err().unwrap();
    let [found] = error.diagnostics() else { panic!("{error}") };
    assert!(found.file().ends_with("page.py"));
    assert_eq!((found.code(), found.line(), found.column()), ("invalid-script", 3, 11));
}

#[test]
fn an_exception_in_a_handler_is_told_once_with_its_traceback_and_the_game_goes_on() {
    let code = format!(
        "import helper\ndef tick(sender, args):\n    helper.divide(0)\nCompositionTarget.Rendering += tick\n{COUNTER}"
    );
    let files = [("main.xaml", &*page("")), ("page.py", &code), ("helper.py", "\ndef divide(n):\n    return 1 / n\n")];
    let mut game = Scripted::with_files(&files, ScriptOptions::new()).unwrap();
    let found = game.run_to(0.5).only_problem();
    assert!(found.file().ends_with("helper.py"));
    assert_eq!(
        (found.code(), found.line(), found.message()),
        ("script-error", 3, "ZeroDivisionError: division by zero")
    );
    let shown = found.to_string();
    for words in
        ["page.py\", line 3, in tick\n    helper.divide(0)", "helper.py\", line 3, in divide\n    return 1 / n"]
    {
        assert!(shown.contains(words), "{shown}");
    }
    assert_eq!(game.eval("frames"), "31");
}

#[test]
fn an_exception_at_the_top_level_keeps_what_ran_before_it() {
    let mut game =
        Scripted::new(r#"<Canvas Loaded="later"/>"#, &format!("{COUNTER}\nprint(frmes)\ndef later(s, e): pass"));
    let found = game.run_to(0.5).only_problem();
    assert_eq!((found.line(), found.suggestion()), (8, Some("frames")));
    assert_eq!(game.eval("frames"), "31");
}

#[test]
fn an_endless_loop_is_stopped_whatever_it_catches_and_is_not_called_again() {
    let loops = [
        "while True:\n        pass",
        "while True:\n        try:\n            while True: pass\n        except:\n            pass",
        "while True:\n        try:\n            spin(sender, args)\n        finally:\n            continue",
        "sum(itertools.count())",
    ];
    for options in [ScriptOptions::new, || ScriptOptions::new().without_threads()] {
        let mut game = impatient(options(), COUNTER);
        for (number, body) in loops.into_iter().enumerate() {
            game.eval(&format!("import itertools\ncalls = []\ndef spin(sender, args):\n    {body}"));
            game.eval(
                "CompositionTarget.Rendering += lambda s, e, calls=calls, spin=spin: (calls.append(1), spin(s, e))",
            );
            game.run_to(0.1 * (number + 1) as f64);
            assert_eq!(game.eval("calls"), "[1]", "{body}");
        }
        assert_eq!(game.eval("frames"), "25");
        let problems = game.host.warnings();
        assert!(
            !problems.is_empty() && problems.iter().all(|found| found.message().contains("endless loop")),
            "{problems:?}"
        );
    }
}

#[test]
fn an_endless_loop_is_placed_where_it_was_spinning() {
    let mut game = impatient(ScriptOptions::new(), "try:\n    while True: pass\nexcept BaseException:\n    x = 1\n");
    assert_eq!(game.only_problem().line(), 2);
}

#[test]
fn endless_recursion_is_an_exception_with_a_short_traceback() {
    let code = format!("def down(sender, args):\n    down(sender, args)\n{COUNTER}");
    let mut game = Scripted::new(r#"<Canvas Loaded="down"/>"#, &code);
    let found = game.run_to(0.5).only_problem();
    assert!(found.message().starts_with("RecursionError"), "{found}");
    assert!(found.line() == 2 && found.traceback().lines().count() < 30, "{found}");
    assert_eq!(game.eval("frames"), "31");
    game.eval(
        "class Deep:\n    def __repr__(self): return repr(sorted([self], key=repr))\nloop = []\nloop.append(loop)",
    );
    game.refuses(&[
        ("repr(Deep())", "RecursionError"),
        ("Polygon().SetValue(Polygon.PointsProperty, loop)", "expected a point, not list"),
        ("Settings['loop'] = loop", "cannot hold itself"),
        (&format!("{}1{}", "(".repeat(100_000), ")".repeat(100_000)), "nest"),
    ]);
}

#[test]
fn a_single_huge_operation_is_refused_before_it_takes_the_memory() {
    let mut game = Scripted::new("", "");
    game.refuses(&[
        ("10 ** 10 ** 10", "OverflowError"),
        ("pow(2, 10 ** 30)", "OverflowError"),
        ("1 << 10 ** 12", "OverflowError"),
        ("[0] * 10 ** 11", "MemoryError"),
        ("10 ** 11 * 'ab'", "MemoryError"),
        ("len(range(10 ** 11))", "MemoryError"),
        ("bytes(10 ** 12)", "MemoryError"),
        ("bytearray(source=10 ** 12)", "MemoryError"),
        ("'7'.zfill(10 ** 12)", "MemoryError"),
        ("b'a'.center(10 ** 12)", "MemoryError"),
        ("(1).to_bytes(length=10 ** 12)", "MemoryError"),
        ("('a' * 10 ** 6).replace('a', 'b' * 10 ** 6)", "MemoryError"),
        ("(b'a' * 10 ** 6).join(b'b' for _ in range(1000))", "MemoryError"),
        ("''.join(['a' * 10 ** 6] * 10 ** 6)", "MemoryError"),
        ("__import__('math').factorial(10 ** 9)", "OverflowError"),
        ("round(5, -10 ** 9)", "OverflowError"),
        ("''.join([1])", "TypeError"),
    ]);
    game.gives(&[(
        "len(('a' * 10 ** 4).replace('a', 'b' * 10 ** 4, 1)), '-'.join(c for c in 'ab'), round(1251, -2), round(7)",
        "(19999, 'a-b', 1300, 7)",
    )]);
    game.gives(&[(
        "bytes(1), len(bytearray(3)), '7'.zfill(3), str.ljust('a', 2, '.'), len((10 ** 12).to_bytes(8))",
        r"(b'\x00', 3, '007', 'a.', 8)",
    )]);
    game.gives(&[(
        "2 ** 100, pow(2, 10 ** 30, 7), 1 ** 10 ** 30, 2 ** -1, len([0] * 1000)",
        "(1267650600228229401496703205376, 2, 1, 0.5, 1000)",
    )]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_loop_that_fills_memory_is_stopped() {
    let options = ScriptOptions::new().time_limit(Duration::from_secs(60));
    let code = "def hoard():\n    kept = []\n    while len(kept) < 400:\n        kept.append(b'0123456789' * 1000 * 500)\nhoard()";
    let mut game = Scripted::with_files(&[("main.xaml", &page("")), ("page.py", code)], options).unwrap();
    assert!(game.only_problem().message().starts_with("MemoryError"));
}

#[test]
fn a_handler_that_no_script_has_is_a_warning_before_it_is_needed() {
    let mut game = Scripted::new(r#"<Rectangle MouseEnter="onEntre"/>"#, "def onEnter(sender, args): pass");
    let found = game.only_problem();
    assert_eq!((found.code(), found.suggestion()), ("missing-handler", Some("onEnter")));
}

#[test]
fn a_script_that_cannot_run_is_never_passed_over_in_silence() {
    let mut game = Scripted::with_files(&[("main.xaml", &page(""))], ScriptOptions::new()).unwrap();
    assert_eq!(game.only_problem().code(), "missing-asset");
    let other_language = r#"<Canvas><x:Code>void Click() {}</x:Code></Canvas>"#;
    let mut game = Scripted::with_files(&[("main.xaml", other_language)], ScriptOptions::new()).unwrap();
    assert!(game.only_problem().message().contains("only Python"));
    let mut rust_game = App::from_markup(page("")).headless(|_| Ok(())).unwrap();
    assert!(rust_game.warnings()[0].message().contains("does not run scripts"));
}

#[test]
fn code_within_the_markup_keeps_the_markups_lines() {
    let markup = "<Canvas>\n  <x:Code Type=\"text/python\"><![CDATA[\n    if 1 < 2:\n        print('ran')\n    1 / 0\n  ]]></x:Code>\n</Canvas>";
    let mut game = Scripted::with_files(&[("main.xaml", markup)], ScriptOptions::new()).unwrap();
    let found = game.only_problem();
    assert!(found.file().ends_with("main.xaml") && found.line() == 5, "{found}");
    assert_eq!(*game.printed.borrow(), "ran\n");
}

#[test]
fn an_exception_with_no_caller_or_a_broken_message_is_still_reported() {
    let mut game = Scripted::new("", "class Bad:\n    def __del__(self): raise KeyError('late')\nBad()");
    assert_eq!(game.only_problem().line(), 2);
    game.eval("class Mute(Exception):\n    def __str__(self): raise self");
    game.refuses(&[("raise Mute()", "Mute")]);
}

#[test]
fn source_compiles_up_to_a_depth_and_is_refused_beyond_it() {
    let blocks =
        |count| (0..count).map(|depth| " ".repeat(depth) + "if root:\n").collect::<String>() + &" ".repeat(count);
    let mut game = Scripted::new("", "");
    game.gives(&[
        (&format!("{}1", "-".repeat(990)), "1"),
        (&format!("{}1{}", "(".repeat(95), ")".repeat(95)), "1"),
        (&format!("len([{}'{}'])", "(1, 2), ".repeat(2000), "(".repeat(2000)), "2001"),
        (&(blocks(190) + "pass"), "None"),
    ]);
    for piece in ["1 + ", "not ", "len()", "lambda: "] {
        game.refuses(&[(&(piece.repeat(20_000) + "1"), "nests too deeply")]);
    }
    game.refuses(&[(&(blocks(300) + "pass"), "nests too deeply")]);
}

#[test]
fn python_2s_print_is_told_its_new_form() {
    Scripted::new("", "").refuses(&[("print 'hello'", "did you mean `print(...)`")]);
}

#[test]
fn sys_exit_ends_the_game_with_no_error() {
    let mut game = Scripted::new("", "import sys\nGame.After(0.1, sys.exit)");
    game.run_to(1.0).assert_no_problems();
    assert!(game.host.has_exited());
}

#[test]
fn a_handler_with_the_wrong_parameters_is_placed_at_its_definition() {
    let found = Scripted::new(r#"<Canvas Loaded="onLoaded"/>"#, "\n\ndef onLoaded():\n    pass").only_problem();
    assert!(
        found.file().ends_with("page.py") && found.line() == 3 && found.message().contains("onLoaded()"),
        "{found}"
    );
}

#[test]
fn a_bound_property_that_never_returns_is_stopped_once() {
    let code = "class Hud:\n    @property\n    def slow(self):\n        calls.append(1)\n        while Game.Time: pass\n\
                calls = []\nroot.DataContext = Hud()";
    let mut game = impatient(ScriptOptions::new(), code);
    assert_eq!(game.run_to(0.2).only_problem().line(), 5);
    // At the assignment, in frame 0, and in frame 1.
    assert_eq!(game.eval("len(calls)"), "3");
}

#[test]
fn an_error_that_recurs_with_new_messages_is_shown_three_times_and_then_counted() {
    let log = ErrorLog::new();
    let files = [("main.xaml", &*page("")), ("page.py", "\nCompositionTarget.Rendering += lambda s, e: {}[e.Frame]")];
    let mut game = Scripted::with_files(&files, ScriptOptions::new().error_log(&log)).unwrap();
    assert_eq!(game.run_to(1.0).host.warnings().len(), 3);
    assert_eq!(log.count(), 61);
    assert!(log.to_string().ends_with("page.py:2: note: this line raised 61 times\n"), "{log}");
}

#[test]
fn a_finalizer_can_read_the_list_that_held_its_object() {
    let code = "class Enemy:\n    def __del__(self): seen.append(len(all))\n\
                seen, all = [], [Enemy(), Enemy()]\ndel all[0]\nall[0] = None";
    Scripted::new("", code).gives(&[("seen", "[1, 1]")]);
}

#[test]
fn a_profile_counts_the_calls_of_each_function_in_a_frame() {
    let profile = Profile::new();
    let code = "def once(): pass\nonce()\ndef step(): pass\ndef frame(s, e):\n    for _ in range(5): step()\nCompositionTarget.Rendering += frame";
    let files = [("main.xaml", &*page("")), ("page.py", code)];
    Scripted::with_files(&files, ScriptOptions::new().profile(&profile)).unwrap().run_to(1.0).assert_no_problems();
    let table = profile.to_string();
    for words in ["over 61 frames", " 5.0  step (", "page.py:3)", " 1.0  frame ("] {
        assert!(table.contains(words), "`{words}` is not in:\n{table}");
    }
    assert!(!table.contains("once"), "{table}");
}
