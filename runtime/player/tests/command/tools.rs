//! `--watch`, the inspector and the clipboard, in a real window. The scenes show their state as red bars.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use crate::display::{Window, eventually};
use crate::folder::Folder;

/// The stripe on the card that shows an error.
const ERROR: u32 = 0xFF_6B7F;
/// The part of a storyboard's bar that is still to be played.
const TRACK: u32 = 0x27_2C45;

fn bar(width: u32) -> String {
    format!(r#"<Canvas Width="400" Height="300"><Rectangle Width="{width}" Height="20" Fill="Red"/></Canvas>"#)
}

#[test]
fn a_watching_window_follows_each_way_of_saving_and_shows_a_broken_save_over_the_last_good_scene() {
    let folder = Folder::with_scene(&bar(10));
    let mut window = Window::run(&folder, "run scene.xaml --watch", 1.0);
    let [file, draft, backup] = ["scene.xaml", ".scene.xaml.swp", "scene.xaml~"].map(|name| folder.path(name));
    let shows_error = || window.display.row(260).contains(&ERROR);

    fs::write(&draft, bar(20)).and_then(|()| fs::rename(&draft, &file)).unwrap();
    eventually("a renamed draft showed", || window.red_in_row(10) == 20);
    fs::rename(&file, &backup).unwrap();
    sleep(Duration::from_millis(100));
    fs::write(&file, bar(30)).unwrap();
    eventually("a save with a backup showed", || window.red_in_row(10) == 30);
    fs::write(&file, "").unwrap();
    sleep(Duration::from_millis(100));
    fs::write(&file, bar(40)).unwrap();
    eventually("a save in place showed", || window.red_in_row(10) == 40);

    fs::write(&file, bar(50).replace("Red", "Rde")).unwrap();
    eventually("the error showed", shows_error);
    assert_eq!(window.red_in_row(10), 40);
    fs::write(&file, bar(450).replace("400", "500")).unwrap();
    eventually("the error went, and the window grew", || window.red_in_row(10) == 450 && !shows_error());
    window.assert_running();
}

#[test]
fn the_inspector_pauses_steps_and_scrubs_the_storyboard_of_what_is_picked() {
    let window = Window::open(
        r#"<Canvas Width="800" Height="380">
            <Rectangle x:Name="bar" Width="100" Height="20" Fill="Red" IsHitTestVisible="False"/>
            <Canvas.Triggers><EventTrigger><BeginStoryboard><Storyboard RepeatBehavior="Forever">
                <DoubleAnimation Storyboard.TargetName="bar" Storyboard.TargetProperty="Width" To="400" Duration="0:0:5"/>
            </Storyboard></BeginStoryboard></EventTrigger></Canvas.Triggers>
        </Canvas>"#,
        1.0,
    );
    // Picking tints it, so this counts all that is not the background.
    let length = || window.display.row(19)[..470].iter().rposition(|&pixel| pixel != 0xFF_FFFF).unwrap_or(0);
    window.act("windowfocus", "");
    window.display.xdotool("key F12 F8 mousemove 50 10 click 1");
    let slider = || (270..300).find(|&y| window.display.row(y)[783] == TRACK);
    eventually("the picked element's storyboard showed", || slider().is_some());

    // Its bar runs from 484 to 786.
    window.display.xdotool(&format!("mousemove 500 {0} mousedown 1 mousemove 635 {0} mouseup 1", slider().unwrap()));
    eventually("it was dragged half way", || length() == 250);
    sleep(Duration::from_millis(200));
    assert_eq!(length(), 250);
    window.display.xdotool("key F10");
    eventually("one frame ran", || length() == 251);
    window.display.xdotool("key F12");
    eventually("the panel went, and the game ran on", || length() > 260 && window.display.row(300)[700] == 0xFF_FFFF);
}

#[test]
fn a_recording_holds_the_clipboard_only_where_it_is_pasted_into_a_text_box() {
    let folder = Folder::with_scene(
        r#"<Canvas Width="200" Height="100"><TextBox x:Name="box" Width="150" Text="ab"/></Canvas>"#,
    );
    let window = Window::run(&folder, "run scene.xaml --record a.replay", 1.0);
    let recording = || String::from_utf8(folder.read("a.replay")).unwrap();
    window.act("windowfocus", "");
    window.display.xdotool("key ctrl+v mousemove 100 10 click 1 key ctrl+a ctrl+c End");
    eventually("the text was copied", || recording().contains("key up End"));
    let frames = recording().matches("frame").count();
    window.display.xdotool("mousemove 100 11");
    eventually("that frame ended", || recording().matches("frame").count() > frames);
    window.display.xdotool("key ctrl+v Home");
    eventually("it was pasted", || recording().contains("key up Home"));
    assert_eq!(recording().matches(r#"clipboard "ab""#).count(), 1);
    let values = folder.run("inspect scene.xaml --replay a.replay --time 100 --get box:Text").json();
    assert_eq!(values[0]["values"]["box:Text"], "abab");
}
