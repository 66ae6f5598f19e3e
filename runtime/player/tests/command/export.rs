//! `footlight export`. `tests/web/check` plays its sites in a browser.

use std::fs;
use std::io::Cursor;
use std::process::Command;

use crate::folder::{Folder, Outcome};

const MARKUP: &str = r#"<Canvas xmlns:x="http://schemas.microsoft.com/winfx/2006/xaml" Width="8" Height="8" Loaded="paint">
  <x:Code Source="code/page.py" Type="text/ironpython"/>
</Canvas>"#;
const SCRIPT: &str = "def paint(sender, args):\n    sender.Background = 'Lime'\n";
/// Exports with a stand-in for the program, which is quicker to copy than the real one.
const QUICKLY: &str = "export rocks -o out --program tiny";

fn game() -> Folder {
    Folder::with_scene("").and("rocks/main.xaml", MARKUP).and("rocks/code/page.py", SCRIPT).and("tiny", "\x7fELF")
}

fn packed(folder: &Folder, program: &str) -> Vec<String> {
    let mut zip = zip::ZipArchive::new(Cursor::new(folder.read(program))).unwrap();
    (1..zip.len()).map(|index| zip.by_index(index).unwrap().name().unwrap().into_owned()).collect()
}

fn listed(folder: &Folder, name: &str) -> Vec<String> {
    let entries = fs::read_dir(folder.path(name)).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    names
}

#[test]
fn the_program_plays_its_game_with_no_other_file_and_refuses_a_newer_one() {
    let folder = game();
    folder.run("export rocks").exits(0);
    let name = format!("rocks{}", std::env::consts::EXE_SUFFIX);
    let made = format!("rocks/dist/{}", std::env::consts::OS);
    assert_eq!(listed(&folder, &made), ["LICENSES.txt", &name]);
    let notices = String::from_utf8(folder.read(&format!("{made}/LICENSES.txt"))).unwrap();
    assert!(
        [
            "Bitstream Vera",
            "GNU LESSER GENERAL PUBLIC LICENSE",
            "Mozilla Public",
            "PYTHON SOFTWARE FOUNDATION",
            "Sam Lantinga"
        ]
        .iter()
        .all(|it| notices.contains(it))
    );

    let program = folder.path(&format!("moved-{name}"));
    fs::rename(folder.path(&format!("{made}/{name}")), &program).unwrap();
    fs::remove_dir_all(folder.path("rocks")).unwrap();
    let render = |program| Outcome::of(Command::new(program).arg("--render").arg(folder.path("frame.png")));
    render(&program).exits(0);
    assert_eq!(image::load_from_memory(&folder.read("frame.png")).unwrap().to_rgba8()[(4, 4)].0, [0, 255, 0, 255]);

    // A program's last pack is its game.
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(".footlight-game.json", zip::write::SimpleFileOptions::default()).unwrap();
    std::io::Write::write_all(&mut zip, br#"{"footlight-game": 2}"#).unwrap();
    let zip = zip.finish().unwrap().into_inner();
    let ending = [&zip[..], &(zip.len() as u64).to_le_bytes(), b"\0FOOTLIGHT-GAME\0"].concat();
    fs::write(folder.path("ending"), ending).unwrap();
    // Another process writes it: a file that this one holds open as another test forks cannot be run.
    #[cfg(unix)]
    {
        Outcome::of(Command::new("sh").args(["-c", "cat ending >> moved-rocks"]).current_dir(folder.path(""))).exits(0);
        render(&program).exits(1).says("has version 2 and needs a newer Footlight");
    }
}

#[test]
fn a_program_finds_a_pack_that_is_beside_it() {
    let folder = game();
    folder.run("export rocks -o out --separate-pack").exits(0);
    let program = folder.path(&format!("out/rocks{}", std::env::consts::EXE_SUFFIX));
    Outcome::of(Command::new(program).arg("--render").arg(folder.path("frame.png"))).exits(0);
    assert_eq!(folder.picture("frame.png")[(4, 4)].0, [0, 255, 0, 255]);
}

/// A zip with one file, as a release's archive has its command.
fn release(name: &str, program: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name.replace("VERSION", env!("CARGO_PKG_VERSION")), zip::write::SimpleFileOptions::default())
        .unwrap();
    std::io::Write::write_all(&mut zip, program).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_game_for_windows_is_made_from_its_archive_and_opens_no_console() {
    // The fields are those of Microsoft's PE format: the header's offset, its signature, and the subsystem.
    const SUBSYSTEM: usize = 0x80 + 4 + 20 + 68;
    let mut program = vec![0; 0x200];
    program[..2].copy_from_slice(b"MZ");
    program[0x3C] = 0x80;
    program[0x80..0x84].copy_from_slice(b"PE\0\0");
    program[SUBSYSTEM] = 3;
    let folder = game().and("windows.zip", release("footlight-VERSION-windows-x86_64/footlight.exe", &program));
    folder.run("export rocks --target windows.zip").exits(0);
    program[SUBSYSTEM] = 2;
    assert!(folder.read("rocks/dist/windows/rocks.exe").starts_with(&program));
    assert_eq!(packed(&folder, "rocks/dist/windows/rocks.exe"), ["code/page.py", "main.xaml"]);
}

#[test]
fn a_game_for_macos_is_an_application_whose_program_is_unchanged() {
    let program = b"\xcf\xfa\xed\xfe";
    let folder = game().and("mac.whl", release("footlight-VERSION.data/scripts/footlight", program));
    folder.run("export rocks --target mac.whl --name R&D").exits(0);
    let contents = "rocks/dist/macos/R-D.app/Contents";
    assert_eq!(folder.read(&format!("{contents}/MacOS/R-D")), program);
    assert_eq!(packed(&folder, &format!("{contents}/Resources/R-D.footlight")), ["code/page.py", "main.xaml"]);
    let plist = String::from_utf8(folder.read(&format!("{contents}/Info.plist"))).unwrap();
    assert!(plist.contains("<string>R&amp;D</string>") && plist.contains("<string>R-D</string>"), "{plist}");
}

#[test]
fn a_target_that_is_not_this_versions_archive_is_refused_with_the_reason() {
    let folder = game()
        .and("old.zip", release("footlight-0.0.1-linux-x86_64/footlight", b"\x7fELF"))
        .and("art.zip", release("ship.png", b""));
    folder.run("export rocks --target old.zip").exits(1).says("has Footlight 0.0.1");
    folder.run("export rocks --target art.zip").exits(1).says("no `footlight` command");
    folder.run("export rocks --target tiny").exits(1).says("not an archive or a wheel");
    folder.run("export rocks --target windows").exits(1).says("cannot open `windows`");
    folder.run("export rocks --zip").exits(2).says("--web");
}

#[test]
fn what_only_the_author_needs_is_left_out_and_the_same_files_give_the_same_bytes() {
    let private =
        [".git/config", ".env", "target/a", "tests/a.png", "footlight.pyi", "code/__pycache__/a", "art/a.psd"];
    let folder = private.iter().fold(game(), |folder, name| folder.and(&format!("rocks/{name}"), "private"));
    let export = "export rocks -o rocks/elsewhere --program tiny --exclude art";
    folder.run(export).exits(0);
    let first = folder.read("rocks/elsewhere/rocks");
    assert_eq!(packed(&folder, "rocks/elsewhere/rocks"), ["code/page.py", "main.xaml"]);
    folder.run(export).exits(0);
    assert!(folder.read("rocks/elsewhere/rocks") == first);
}

#[test]
#[cfg(unix)]
fn a_link_is_packed_only_if_it_stays_within_the_game() {
    let folder = game();
    for (link, target) in [("out", "../scene.xaml"), ("round", "."), ("alias.py", "code/page.py"), ("gone", "nothing")]
    {
        std::os::unix::fs::symlink(target, folder.path("rocks").join(link)).unwrap();
    }
    folder.run(QUICKLY).exits(0).says("`out` is left out").says("`round` is left out").says("`gone` is left out");
    assert_eq!(packed(&folder, "out/rocks"), ["alias.py", "code/page.py", "main.xaml"]);
}

#[test]
fn a_folder_with_other_files_is_not_exported_to() {
    let folder = game().and("out/rocks", "mine");
    folder.run(QUICKLY).exits(1).says("did not make");
    assert_eq!((listed(&folder, "out"), folder.read("out/rocks")), (vec!["rocks".to_owned()], b"mine".to_vec()));
}

#[test]
fn exporting_again_replaces_only_what_is_as_the_exporter_left_it() {
    let folder = game();
    folder.run(QUICKLY).exits(0);
    let folder = folder.and("out/notes.txt", "mine").and("out/taken", "mine");
    folder.run(&format!("{QUICKLY} --name taken")).exits(1).says("cannot replace");
    folder.run(&format!("{QUICKLY} --name stones")).exits(0);
    assert_eq!(listed(&folder, "out"), ["LICENSES.txt", "notes.txt", "stones", "taken"]);
    let folder = folder.and("out/LICENSES.txt", "edited");
    folder.run(QUICKLY).exits(1).says("LICENSES.txt").says("changed");
    assert_eq!([folder.read("out/LICENSES.txt"), folder.read("out/taken")], [&b"edited"[..], b"mine"]);
}

#[test]
fn an_export_from_a_newer_footlight_is_left_untouched() {
    let folder = game().and("out/.footlight-export.json", r#"{"footlight-export": 2}"#);
    folder.run(QUICKLY).exits(1).says("needs a newer Footlight");
    assert!(listed(&folder, "out").is_empty());
}

#[test]
fn components_and_the_applications_resources_are_found_in_the_pack() {
    let names = r#"xmlns:x="http://schemas.microsoft.com/winfx/2006/xaml" xmlns:local="clr-namespace:Rocks""#;
    let app = format!(
        r#"<Application {names}><Application.Resources><Color x:Key="Ink">Red</Color></Application.Resources></Application>"#
    );
    let main = format!(
        r#"<Canvas {names}><local:BigShip/><Border><Border.Background><SolidColorBrush Color="{{StaticResource Ink}}"/></Border.Background></Border></Canvas>"#
    );
    let folder =
        game().and("rocks/App.xaml", app).and("rocks/Parts/BigShip.xaml", "<Canvas/>").and("rocks/main.xaml", main);
    assert_eq!(folder.run(QUICKLY).exits(0).stderr, "");
}

#[test]
fn a_game_that_cannot_load_is_not_exported() {
    let folder = game().and("rocks/main.xaml", "<Canvas>\n<Ellipse Width='wide'/></Canvas>");
    folder.run(QUICKLY).exits(1).says("main.xaml:2:");
    assert!(!folder.path("out").exists());
}

#[test]
fn an_asset_that_is_left_out_is_reported_as_missing() {
    let folder = game().and("rocks/main.xaml", r#"<Image Source="ship.png"/>"#).and("rocks/ship.png", "");
    folder.run(&format!("{QUICKLY} --exclude ship.png")).exits(0).says("missing-asset").says("no such file");
}

#[test]
fn what_cannot_be_exported_is_refused_with_the_reason() {
    let folder = game().and("empty/a.txt", "").and("bare.wasm", b"\0asm\x01\0\0\0");
    folder.run("export nowhere").exits(1).says("cannot open `nowhere`");
    folder.run("export empty").exits(1).says("no main.xaml and no Cargo.toml");
    folder.run("export rocks --program scene.xaml").exits(1).says("not a program");
    folder.run("export rocks --program bare.wasm").exits(1).says("needs `--web`");
    folder.run("export rocks --web --program tiny").exits(1).says("not WebAssembly");
    folder.run("export rocks --web --program bare.wasm").exits(1).says("cannot use `bare.wasm`");
    let folder = folder.and("rocks/huge.bin", "");
    folder.grow("rocks/huge.bin", 300 << 20);
    folder.run(QUICKLY).exits(1).says("`huge.bin`: it is over the limit");
}
