//! `footlight new`, and `footlight schema`, whose result it includes.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::folder::{Folder, Outcome};

fn xmllint(schema: &Path, files: &[PathBuf]) -> Outcome {
    let mut command = Command::new("xmllint");
    command.args(["--noout", "--schema"]).arg(schema).args(files);
    assert!(
        Command::new("xmllint").arg("--version").output().is_ok(),
        "the schema's tests need xmllint: install the package `libxml2-utils`"
    );
    Outcome::of(&mut command)
}

#[test]
#[cfg(unix)]
fn the_command_that_new_prints_leads_a_shell_to_the_game_whatever_its_name() {
    for name in ["bob's-game", "a $game; here", "-dash"] {
        let folder = Folder::with_scene("");
        let made = Outcome::of(folder.command("new --").arg(name)).exits(0);
        let cd = made.stdout.lines().find(|line| line.trim().starts_with("cd ")).unwrap();
        let script = format!("{cd} && test -f main.xaml");
        Outcome::of(Command::new("sh").args(["-c", &script]).current_dir(folder.path(""))).exits(0);
    }
}

#[test]
fn a_new_game_has_no_warning_passes_its_test_and_fits_its_schema() {
    let folder = Folder::with_scene("");
    assert!(folder.run("new games/first").exits(0).stdout.contains("footlight run . --watch"));
    folder.run("check --strict games/first games/first/spark.xaml").exits(0);
    assert!(folder.run("test games/first").exits(0).stdout.contains("1 passed"));
    let caught =
        folder.run("inspect games/first --replay games/first/tests/catch.replay --time 2.6 --get score:Text").json();
    assert_eq!(caught[0]["values"]["score:Text"], "1");
    assert!(String::from_utf8(folder.read("games/first/footlight.pyi")).unwrap().contains("class Canvas"));

    assert!(folder.run("schema").exits(0).stdout.as_bytes() == folder.read("games/first/footlight.xsd"));
    let markup = String::from_utf8(folder.read("games/first/main.xaml")).unwrap();
    let mistakes =
        [("<Ellipse ", "<Elipse "), ("FontSize=", "FontSise="), ("\"Bold\"", "\"Bald\""), ("<GradientStop ", "<Line ")];
    let mut files = ["main.xaml", "spark.xaml"].map(|name| folder.path("games/first").join(name)).to_vec();
    files.push(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/gallery/gallery.xaml"));
    folder.write("wpf.xaml", markup.replace("<Storyboard", "<Storyboard Timeline.DesiredFrameRate='30'"));
    files.push(folder.path("wpf.xaml"));
    for (number, (right, wrong)) in mistakes.into_iter().enumerate() {
        folder.write(
            &format!("{number}.xaml"),
            markup.replacen(right, wrong, 1).replacen(
                "</Ellipse>",
                if number == 0 { "</Elipse>" } else { "</Ellipse>" },
                1,
            ),
        );
        files.push(folder.path(&format!("{number}.xaml")));
    }
    let report = xmllint(&folder.path("games/first/footlight.xsd"), &files).stderr;
    assert_eq!([" validates", " fails to validate"].map(|verdict| report.matches(verdict).count()), [4, 4], "{report}");
}

#[test]
fn on_an_upright_phone_a_new_game_follows_the_newest_finger_pauses_and_says_how() {
    let touches = "footlight-replay 1
        0.1 touch 1 down 50 600
        0.2 touch 2 down 300 400
        0.3 touch 1 move 60 600
        2.5 touch 3 down 362 28
        2.6 touch 3 up 362 28";
    let folder = Folder::with_scene("").and("touches.replay", touches);
    folder.run("new game").exits(0);
    let paths = "--get firefly:(Canvas.Left) --get hint:Text --get paused:Opacity";
    let found = folder.run(&format!("inspect game --size 390x720 --replay touches.replay --time 3 {paths}")).json();
    let values = &found[0]["values"];
    assert_eq!(values["firefly:(Canvas.Left)"].as_f64().map(f64::round), Some(300.0));
    assert_eq!((&values["hint:Text"], &values["paused:Opacity"]), (&"Drag a finger to fly.".into(), &1.0.into()));
}

#[test]
fn a_new_platformer_has_no_warning_fits_its_schema_and_can_be_finished() {
    let folder = Folder::with_scene("");
    folder.run("new game --template platformer").exits(0);
    let play = "game --replay game/tests/finish.replay";
    folder.run(&format!("check --strict {play} --time 11")).exits(0);
    assert!(folder.run("test game").exits(0).stdout.contains("1 passed"));
    let found = folder.run(&format!("inspect {play} --time 7 --time 11 --get banner:Text")).json();
    assert_eq!([&found[0]["values"]["banner:Text"], &found[1]["values"]["banner:Text"]], ["Well done!", ""]);
    xmllint(&folder.path("game/footlight.xsd"), &["game/main.xaml", "game/Hero.xaml"].map(|it| folder.path(it)))
        .exits(0);
    folder.run("new other --template platformer --rust").exits(2).says("--rust");
}

#[test]
fn a_new_game_in_rust_names_its_package_and_has_markup_with_no_script() {
    let folder = Folder::with_scene("");
    folder.run("new 2nd.Game --rust").exits(0);
    folder.run("check --strict 2nd.Game/assets").exits(0);
    let manifest = String::from_utf8(folder.read("2nd.Game/Cargo.toml")).unwrap();
    assert!(manifest.contains(r#"name = "game-2nd-game""#), "{manifest}");
    let library = manifest.split("path = \"").nth(1).and_then(|rest| rest.split('"').next()).unwrap();
    assert!(Path::new(library).join("src/lib.rs").exists());
}

#[test]
fn a_new_game_replaces_no_file() {
    let folder = Folder::with_scene("").and("a/game.py", "mine").and("b/README.md", "mine");
    folder.run("new a").exits(1).says("game.py");
    assert_eq!((folder.read("a/game.py"), folder.path("a/main.xaml").exists()), (b"mine".to_vec(), false));
    folder.run("new b").exits(0);
    assert_eq!((folder.read("b/README.md"), folder.path("b/main.xaml").exists()), (b"mine".to_vec(), true));
    folder.run("new scene.xaml").exits(1).says("scene.xaml");
}
