//! `footlight check`: diagnostics.

use serde_json::Value;

use crate::folder::Folder;

/// The exit status, and each diagnostic as `line severity code`.
fn findings(markup: &str) -> (i32, Vec<String>) {
    let outcome = Folder::with_scene(markup).run("check scene.xaml --json");
    let line = |found: &Value| format!("{} {} {}", found["line"], found["severity"], found["code"]).replace('"', "");
    (outcome.status.expect("it crashed"), outcome.json().iter().map(line).collect())
}

#[test]
fn a_clean_file_passes_even_when_strict() {
    let outcome = Folder::with_scene("<Canvas/>").run("check scene.xaml --strict --json").exits(0);
    assert_eq!(outcome.stdout, "");
}

#[test]
fn a_warning_fails_only_when_strict() {
    let folder = Folder::with_scene(r#"<Canvas Wdith="3"/>"#);
    folder.run("check scene.xaml").exits(0).says("unknown-property");
    folder.run("check scene.xaml --strict").exits(1);
}

#[test]
fn a_diagnostic_shows_the_place_the_source_line_a_caret_and_a_near_miss() {
    let outcome = Folder::with_scene("<Canvas>\n  <Elipse/>\n</Canvas>").run("check scene.xaml");
    let outcome = outcome.says("scene.xaml:2:").says("<Elipse/>").says("^").says("`Ellipse`");
    assert_eq!(outcome.stdout, "");
}

#[test]
fn json_gives_the_file_line_and_column_in_characters() {
    let outcome = Folder::with_scene("<Canvas>\n<Line Tag=\"é\" X1=\"far\"/></Canvas>").run("check scene.xaml --json");
    let [found] = &outcome.exits(1).json()[..] else { panic!("expected one diagnostic") };
    assert_eq!((&found["file"], &found["line"], &found["column"]), (&"scene.xaml".into(), &2.into(), &19.into()));
    assert!(found["message"].as_str().unwrap().contains("far"));
}

#[test]
fn one_run_reports_every_problem_in_order() {
    let markup = r#"<Canvas>
        <Ellipse x:Name="a" Fill="Rde"/>
        <Ellipse Wdith="3"/>
        <Ellipse x:Name="a"/>
    </Canvas>"#;
    let expected = ["2 error invalid-value", "3 warning unknown-property", "4 error duplicate-name"];
    assert_eq!(findings(markup), (1, expected.map(String::from).to_vec()));
}

#[test]
fn what_is_missing_or_not_implemented_is_a_warning() {
    for (element, code) in [
        ("<Hologram/>", "unknown-element"),
        (r#"<Ellipse Glow="1"/>"#, "unknown-property"),
        (r#"<Ellipse Fill="{Conjure x}"/>"#, "unknown-extension"),
        (r#"<my:Ship xmlns:my="clr-namespace:Game"/>"#, "missing-component"),
        (r#"<Ellipse Fill="{StaticResource gone}"/>"#, "missing-resource"),
        (r#"<Image Source="gone.png"/>"#, "missing-asset"),
        (r#"<TextBlock FontFamily="gone.ttf#Gone" Text="a"/>"#, "missing-font"),
        (r#"<Ellipse Loaded="OnLoaded"/>"#, "missing-handler"),
    ] {
        assert_eq!(findings(&format!("<Canvas>\n{element}</Canvas>")), (0, vec![format!("2 warning {code}")]));
    }
}

#[test]
fn a_bad_file_does_not_hide_the_next_one() {
    let folder = Folder::with_scene("<Canvas>").and("other.xaml", r#"<Canvas Width="wide"/>"#);
    let found = folder.run("check scene.xaml other.xaml --json").exits(1).json();
    assert_eq!(found.iter().map(|found| &found["file"]).collect::<Vec<_>>(), ["scene.xaml", "other.xaml"]);
}

#[test]
fn a_triggered_storyboard_with_a_misspelt_target_is_an_error_with_a_suggestion() {
    let markup = r#"<Canvas><Ellipse x:Name="ball"/><Canvas.Triggers><EventTrigger><BeginStoryboard><Storyboard>
        <DoubleAnimation Storyboard.TargetName="bal" Storyboard.TargetProperty="Opacity" To="0"/>
    </Storyboard></BeginStoryboard></EventTrigger></Canvas.Triggers></Canvas>"#;
    Folder::with_scene(markup).run("check scene.xaml").exits(1).says("scene.xaml:2:").says("`ball`");
}

#[test]
fn an_asset_outside_the_folder_is_not_read_unless_assets_names_a_wider_one() {
    let folder = Folder::with_scene(r#"<Canvas Width="2" Height="2"/>"#)
        .and("game/main.xaml", r#"<Canvas><Image Source="../dot.png"/></Canvas>"#);
    folder.run("render scene.xaml -o dot.png").exits(0);
    folder.run("check game/main.xaml --strict").exits(1).says("missing-asset");
    folder.run("check game/main.xaml --strict --assets .").exits(0);
}

#[test]
fn an_empty_or_binary_file_is_a_located_error() {
    for content in [&b""[..], b"\x89PNG\r\n\x1a\n\0\0\xff\xfe"] {
        let found = Folder::with_scene("").and("scene.xaml", content).run("check scene.xaml --json").exits(1).json();
        assert_eq!((found.len(), &found[0]["severity"]), (1, &"error".into()));
    }
}
