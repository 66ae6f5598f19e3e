//! `footlight test`

use crate::folder::Folder;

/// A key has the box move 10 pixels in half a second.
fn scene(fill: &str) -> String {
    format!(
        r#"<Canvas Width="40" Height="20">
            <Rectangle x:Name="box" Width="10" Height="10" Fill="{fill}"/>
            <Canvas.Triggers><EventTrigger RoutedEvent="KeyDown"><BeginStoryboard><Storyboard>
                <DoubleAnimation Storyboard.TargetName="box" Storyboard.TargetProperty="(Canvas.Left)" To="10" Duration="0:0:0.5"/>
            </Storyboard></BeginStoryboard></EventTrigger></Canvas.Triggers>
        </Canvas>"#
    )
}

const TEST: &str =
    "# It moves.\r\nfootlight-test 1\r\nscene ../scene.xaml # the game\r\nreplay my keys.replay\r\nbackground #00F\r\n";

#[test]
fn a_test_fails_until_it_is_blessed_and_again_when_the_picture_changes() {
    let folder = Folder::with_scene(&scene("#F00000"))
        .and("tests/move.test", TEST)
        .and("tests/my keys.replay", "footlight-replay 1\n0.1 key down A\n1 key up A");
    assert!(folder.run("test").exits(1).stdout.contains("--bless"));
    assert!(folder.run("test tests --bless").exits(0).stdout.contains("1 blessed"));
    // With no time of its own, it is drawn at the replay's end.
    assert_eq!([5, 19].map(|x| folder.picture("tests/move.png")[(x, 5)].0), [[0, 0, 255, 255], [240, 0, 0, 255]]);

    folder.write("scene.xaml", scene("#F70000"));
    assert!(folder.run("test").exits(1).stdout.contains("100 pixels differ by up to 7 levels"));
    let strip = folder.picture("tests/move.diff.png");
    assert_eq!([15, 55, 95].map(|x| strip[(x, 5)].0), [[240, 0, 0, 255], [247, 0, 0, 255], [255, 0, 255, 255]]);

    for allowance in ["tolerance 7", "strays 100"] {
        folder.write("tests/move.test", format!("{TEST}{allowance}"));
        assert!(folder.run("test tests/move.test").exits(0).stdout.ends_with("1 passed, 0 failed\n"));
    }
    assert!(!folder.path("tests/move.diff.png").exists());
}

#[test]
fn each_bad_line_of_a_test_is_located_and_the_other_tests_still_run() {
    let folder = Folder::with_scene(&scene("Red"))
        .and("bad.test", "footlight-test 1\ntolerence 3\ntime soon\nseed 1\nseed 2")
        .and("scene.test", "footlight-test 1\nsize 8x6\nscale 2");
    let outcome = folder.run("test --bless").exits(1);
    outcome.says("bad.test:2:1").says("`tolerance`?").says("bad.test:3:6").says("bad.test:5:1");
    assert_eq!(folder.picture("scene.png").dimensions(), (16, 12));
}

#[test]
fn a_test_of_a_newer_format_is_refused_and_its_picture_is_kept() {
    let folder = Folder::with_scene(&scene("Red")).and("scene.test", "footlight-test 2").and("scene.png", "theirs");
    folder.run("test --bless").exits(1).says("newer Footlight");
    assert_eq!(folder.read("scene.png"), b"theirs");
}

#[test]
fn a_folder_with_no_tests_does_not_pass() {
    Folder::with_scene("<Canvas/>").run("test").exits(1).says("no `.test` file");
}
