//! `math`, `random`, `time`, and the services.

use footlight_script::ScriptOptions;
use tempfile::TempDir;

use super::{Scripted, page};

fn folder(code: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("main.xaml"), page("")).unwrap();
    std::fs::write(folder.path().join("page.py"), code).unwrap();
    folder
}

#[test]
fn math_agrees_with_cpython() {
    let mut game = Scripted::new("", "from math import *");
    game.gives(&[
        (
            "sqrt(2), atan2(1, -1), hypot(3, 4), log(8, 2), degrees(pi)",
            "(1.4142135623730951, 2.356194490192345, 5.0, 3.0, 180.0)",
        ),
        ("floor(-1.5), ceil(1.2), trunc(-1.7), floor(3), fmod(-7, 3), modf(1.5)", "(-2, 2, -1, 3, -1.0, (0.5, 1.0))"),
        (
            "gcd(12, 18), lcm(4, 6), comb(5, 2), comb(2, 5), factorial(5), isqrt(99), isqrt(0)",
            "(6, 12, 10, 0, 120, 9, 0)",
        ),
        (
            "isnan(nan), isinf(-inf), isfinite(1), isclose(0.1 + 0.2, 0.3), fsum([0.1] * 10)",
            "(True, True, True, True, 1.0)",
        ),
        ("pow(2, 3), dist((0, 0), (3, 4))", "(8.0, 5.0)"),
    ]);
    game.refuses(&[
        ("sqrt(-1)", "ValueError"),
        ("log(0)", "ValueError"),
        ("exp(1000)", "OverflowError"),
        ("sin('1')", "TypeError"),
    ]);
}

#[test]
fn a_run_depends_only_on_its_seed() {
    let code = "import random\ndeck = list(range(9))\nrandom.shuffle(deck)\nseen = deck, random.random(), hash('a'), list({'x', 'y', 'z'})";
    let seen =
        |seed| Scripted::in_folder(folder(code), ScriptOptions::new(), |app| app.seed(seed)).unwrap().eval("seen");
    let first = seen(7);
    assert_eq!(std::thread::spawn(move || seen(7)).join().unwrap(), first);
    assert_ne!(seen(8), first);
}

#[test]
fn random_keeps_to_its_ranges_and_to_a_seed_of_its_own() {
    Scripted::new("", "import random").gives(&[
        ("sorted({random.randint(1, 3) for _ in range(99)}), sorted({random.randrange(9, 0, -4) for _ in range(99)})", "([1, 2, 3], [1, 5, 9])"),
        ("sorted(random.sample(range(5), 5)), set(random.choices('abc', [0, 1, 0], k=20))", "([0, 1, 2, 3, 4], {'b'})"),
        ("all(2 <= random.uniform(2, 3) < 3 and random.getrandbits(3) < 8 for _ in range(99))", "True"),
        ("round(sum(random.gauss(5, 1) for _ in range(400)) / 400)", "5"),
        // The first output of SplitMix64 from 0, as its authors publish it.
        ("random.Random(0).random() == (0xE220A8397B1DCDAF >> 11) / 2 ** 53", "True"),
        ("[random.seed(4), random.random()] == [random.seed(4), random.random()]", "True"),
    ]);
}

#[test]
fn time_is_the_games() {
    let mut game = Scripted::new("", "import time");
    game.run_to(1.5).gives(&[("time.time(), time.perf_counter(), Game.Time", "(1.5, 1.5, 1.5)")]);
    game.refuses(&[("time.sleep(1)", "Game.After")]);
}

#[test]
fn settings_that_a_script_saves_are_there_in_the_next_run() {
    let data = TempDir::new().unwrap();
    let start =
        |code| Scripted::in_folder(folder(code), ScriptOptions::new(), |app| app.data_folder(data.path())).unwrap();
    start("Settings['save'] = {'best': 9, 'times': (1.5, None), 'won': True}\nSettings.Save()").assert_no_problems();
    let mut game = start("");
    game.gives(&[(
        "Settings['save'], Settings.get('other', 2)",
        "({'best': 9, 'times': [1.5, None], 'won': True}, 2)",
    )]);
    game.gives(&[("Settings['seed'] = 2 ** 64 - 1", "None"), ("Settings['seed']", "18446744073709551615")]);
    game.refuses(&[
        ("Settings['seed'] = 2 ** 64", "64 bits"),
        ("Settings['other']", "KeyError"),
        ("Settings['x'] = root", "TypeError"),
    ]);
}

#[test]
fn a_scripts_sound_is_mixed_at_its_volume() {
    let folder = folder("voice = Sound('hum.wav').Play(volume=0.5, loop=True)");
    std::fs::write(folder.path().join("hum.wav"), crate::wav(0.5, 480)).unwrap();
    let mut game = Scripted::in_folder(folder, ScriptOptions::new(), |app| app.capture_sound()).unwrap();
    crate::assert_levels(&game.run_to(0.1).host.take_samples()[100..], [0.25, 0.25]);
    game.gives(&[("voice.IsPlaying, voice.Stop(), voice.IsPlaying", "(True, None, False)")]);
    game.refuses(&[("Sound('none.wav')", "none.wav")]);
}

#[test]
fn a_script_finds_a_way_round_a_wall() {
    Scripted::new("", "grid = NavGrid(3, 3, 10, lambda x, y: x != 1 or y == 2)\na, b = Point(5, 5), Point(25, 5)")
        .gives(&[
            ("grid.IsClear(a, b), grid.IsOpen((15, 5)), grid.Route(a, b)[-1]", "(False, False, Point(25.0, 5.0))"),
            ("max(corner.Y for corner in grid.Route(a, b)) >= 20", "True"),
            (
                "Circle(a, 10).IntersectsWith(Circle(b, 10)), Circle(a, 11).IntersectsWith(Circle(b, 10))",
                "(False, True)",
            ),
        ]);
}

#[test]
fn a_script_draws_a_bitmap_for_an_image() {
    let code = "b = WriteableBitmap(4, 2)\nb.Fill('Red')\nb.SetPixel(1, 1, Colors.Blue)\npicture.Source = b\nroot.UpdateLayout()";
    Scripted::new(r#"<Image x:Name="picture"/>"#, code).gives(&[(
        "picture.ActualWidth, str(b.GetPixel(0, 0)), b.GetPixel(1, 1) == Colors.Blue",
        "(4.0, '#FFFF0000', True)",
    )]);
}
