//! Scripted games, as the command starts them.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::folder::{Folder, Outcome};

const PAGE: &str = r#"<Canvas Width="8" Height="8" Loaded="onLoaded">
  <x:Code Source="page.py" Type="text/ironpython"/>
  <Rectangle x:Name="box" Width="4" Height="4" Fill="Red"/>
</Canvas>"#;

fn game(code: &str) -> Folder {
    Folder::with_scene(PAGE).and("page.py", code)
}

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

#[test]
fn inspect_runs_the_script_and_keeps_what_it_prints_out_of_the_results() {
    let code = "def onLoaded(sender, args):\n    print('hello')\n    Game.After(0.5, lambda: Canvas.SetLeft(box, 3))";
    let outcome = game(code).run("inspect scene.xaml --get box:(Canvas.Left) --time 1").exits(0).says("hello");
    assert_eq!(outcome.json(), [json!({"time": 1.0, "values": {"box:(Canvas.Left)": 3.0}})]);
}

#[test]
fn a_folder_means_its_main_markup() {
    let folder = game("").and("rocks/main.xaml", PAGE).and("rocks/page.py", "def onLoaded(s, e): box.Width = 6");
    assert_eq!(folder.run("inspect rocks --get box:Width").exits(0).json()[0]["values"]["box:Width"], 6.0);
    folder.and("empty/notes.txt", "").run("check empty").exits(1).says("main.xaml");
}

#[test]
fn check_reports_syntax_errors_exceptions_and_missing_handlers_at_their_places() {
    for (code, status, expected) in [
        ("\ndef onLoaded(sender, args)\n    pass", 1, json!(["page.py", 2, "invalid-script"])),
        ("def onLoaded(sender, args):\n    sender.Wdith = 1", 1, json!(["page.py", 2, "script-error"])),
        ("def onLoad(sender, args): pass", 0, json!(["scene.xaml", 1, "missing-handler"])),
    ] {
        let [found] = &game(code).run("check scene.xaml --json").exits(status).json()[..] else { panic!("{code}") };
        assert_eq!(json!([found["file"], found["line"], found["code"]]), expected);
    }
}

#[test]
fn render_shows_an_exception_and_still_draws() {
    let folder = game("def onLoaded(sender, args):\n    box.Fill = 'Blue'\n    import clr");
    folder.run("render scene.xaml -o out.png").exits(1).says("page.py:3:5: error[script-error]").says("Traceback");
    let picture = image::load_from_memory(&folder.read("out.png")).unwrap().into_rgba8();
    assert_eq!(picture.get_pixel(1, 1).0, [0, 0, 255, 255]);
}

#[test]
fn the_stub_follows_the_property_table() {
    let (path, stub) = (repository("runtime/script/python/footlight.pyi"), game("").run("stub").exits(0).stdout);
    if std::env::var_os("FOOTLIGHT_BLESS").is_some() {
        std::fs::write(&path, &stub).unwrap();
    }
    let is_current = std::fs::read_to_string(path).unwrap().lines().eq(stub.lines());
    assert!(is_current, "footlight.pyi is stale: run `FOOTLIGHT_BLESS=1 cargo test stub`");
}

#[test]
fn check_plays_to_a_time_or_through_a_replay_to_meet_later_errors() {
    let code =
        "def onLoaded(sender, args):\n    Game.After(3, lambda: late)\n    sender.KeyDown += lambda s, e: pressed";
    let folder = game(code).and("keys.replay", "footlight-replay 1\n1 key down A\n");
    folder.run("check scene.xaml").exits(0);
    folder.run("check scene.xaml --time 4").exits(1).says("page.py:2:").says("'late'");
    folder.run("check scene.xaml --replay keys.replay").exits(1).says("page.py:3:").says("'pressed'");
}

#[test]
fn a_command_whose_script_raised_exits_with_1_and_counts_the_repeats() {
    let folder = game("def onLoaded(sender, args):\n    CompositionTarget.Rendering += lambda s, e: 1 / 0");
    folder.run("inspect scene.xaml --time 1").exits(1).says("page.py:2: note: this line raised 61 times");
}

#[test]
fn profile_names_the_functions_of_the_frames() {
    let folder = game("def spin(s, e): pass\ndef onLoaded(s, e):\n    CompositionTarget.Rendering += spin");
    folder.run("check scene.xaml --time 1 --profile").exits(0).says("1.0  spin (page.py:1)");
}

/// Cargo sets the variable for every build script, and RustPython's once copied them all into the program.
#[test]
fn the_command_holds_none_of_its_builders_environment() {
    let program = std::fs::read(env!("CARGO_BIN_EXE_footlight")).unwrap();
    let program = String::from_utf8_lossy(&program);
    assert!(!program.contains("CARGO_CFG_TARGET_ENDIAN"));
    // .ci/run sets this for the whole build.
    assert!(option_env!("FOOTLIGHT_CANARY").is_none_or(|canary| !program.contains(canary)));
}

#[test]
fn the_stub_of_a_game_has_its_names_with_their_types() {
    let tank =
        r#"<Grid x:Class="Demo.Tank"><x:Code Source="tank.py"/><Ellipse x:Name="hull"/><Line x:Name="for"/></Grid>"#;
    let main = r#"<Canvas><TextBlock x:Name="score"/><local:Tank x:Name="player"/><Line x:Name="Game"/></Canvas>"#;
    let folder = game("").and("main.xaml", main).and("Tank.xaml", tank).and("tank.py", "class Tank(Grid): 1 / 0");
    let stub = folder.run("stub").exits(0).stdout;
    let (_, own) = stub.split_once("# The names in this game's markup.\n").unwrap();
    let expected = "from tank import Tank as _Tank\nplayer: _Tank\nscore: footlight.TextBlock\n\n\
                    class TankMarkup(footlight.Tank):\n    \"\"\"What the markup of `Tank` gives that class.\"\"\"\n    \
                    hull: footlight.Ellipse\n";
    assert_eq!(own, expected);
}

#[test]
fn the_manuals_example_of_actions_plays_by_keys_gamepad_and_touch() {
    let page = include_str!("../../../../docs/input.md");
    let listing = |language: &str| page.split(&format!("```{language}")).nth(1).unwrap().split("```").next().unwrap();
    let replay = "footlight-replay 3\n0 key down D\n1 key up D\n1.1 gamepad 0 press Start\n\
                  1.2 touch 0 down 572 292\n1.3 touch 0 cancel 572 292\n1.4 touch 1 down 0 0\n1.5 key press Space";
    let folder = Folder::with_scene(listing("xml")).and("game.py", listing("python")).and("a.replay", replay);
    let outcome = folder.run("inspect scene.xaml --replay a.replay --time 2 --get hero:(Canvas.Left)").exits(0);
    assert_eq!(outcome.stderr.lines().collect::<Vec<_>>(), ["Pause", "Jump!", "Jump!"]);
    // Frame 0 has no update, and the one at 1 s sees the key up.
    let left = outcome.json()[0]["values"]["hero:(Canvas.Left)"].as_f64().unwrap();
    assert!((left - 118.0).abs() < 0.01, "{left}");
}

#[test]
fn lantern_has_no_warning_and_passes_its_own_tests() {
    let run = |arguments| {
        let examples = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples");
        Outcome::of(Folder::with_scene("").command(arguments).current_dir(examples))
    };
    run("check --strict lantern").exits(0);
    assert!(run("test lantern/tests").exits(0).stdout.ends_with("9 passed, 0 failed\n"));
}
