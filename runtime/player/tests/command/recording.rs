//! `--record` in a real window, and `--replay` of what it wrote.

use crate::display::{Window, eventually};
use crate::folder::Folder;

/// The bar grows while a key is held, so its length tells the very tick of each frame. The blue box follows the
/// window's corner.
const SCENE: &str = r#"<Grid>
    <Rectangle x:Name="bar" Width="1" Height="20" Fill="Red" HorizontalAlignment="Left" VerticalAlignment="Top"/>
    <Rectangle x:Name="done" Width="0" Height="9" Fill="Blue" HorizontalAlignment="Right" VerticalAlignment="Bottom"/>
    <Grid.Triggers>
        <EventTrigger RoutedEvent="KeyDown"><BeginStoryboard x:Name="grow"><Storyboard>
            <DoubleAnimation Storyboard.TargetName="bar" Storyboard.TargetProperty="Width" To="280" Duration="0:0:20"/>
        </Storyboard></BeginStoryboard></EventTrigger>
        <EventTrigger RoutedEvent="KeyUp">
            <PauseStoryboard BeginStoryboardName="grow"/>
            <BeginStoryboard><Storyboard>
                <DoubleAnimation Storyboard.TargetName="done" Storyboard.TargetProperty="Width" To="9" Duration="0"/>
            </Storyboard></BeginStoryboard>
        </EventTrigger>
    </Grid.Triggers>
</Grid>"#;

#[test]
fn a_recording_of_a_killed_window_replays_to_the_same_values_and_pixels() {
    let folder = Folder::with_scene(SCENE);
    let window = Window::run(&folder, "run scene.xaml --size 200x60 --record a.replay", 1.5);
    window.act("windowfocus", "");
    window.display.xdotool("keydown Shift_L");
    eventually("the bar grew", || window.red_in_row(10) > 5);
    window.act("windowsize", "451 121");
    window.display.xdotool("keyup Shift_L");
    eventually("the bar stopped", || window.display.row(115)[445] == 0xFF);
    window.signal("STOP");

    let recording = String::from_utf8(folder.read("a.replay")).unwrap();
    let time_of = |words: &str| -> f64 {
        recording.lines().rev().find_map(|line| line.strip_suffix(words)).expect(words).parse().unwrap()
    };
    let (held, end) = (time_of(" key up LeftShift") - time_of(" key down LeftShift"), time_of(" frame"));
    folder.run(&format!("render scene.xaml --replay a.replay --time {end} -o end.png")).exits(0);
    let picture = folder.picture("end.png");
    assert_eq!(picture.dimensions(), (451, 121));
    assert!(window.shows(&picture));
    drop(window);

    let values = folder.run(&format!("inspect scene.xaml --replay a.replay --time {end} --get bar:Width")).json();
    let width = values[0]["values"]["bar:Width"].as_f64().unwrap();
    // The storyboard is paused before the clocks move in the frame of the key's release.
    let frames = recording.lines().filter_map(|line| line.strip_suffix(" frame")?.parse::<f64>().ok());
    let last_moving = frames.filter(|&time| time < time_of(" key up LeftShift")).fold(0.0, f64::max);
    let played = held - (time_of(" key up LeftShift") - last_moving);
    assert!((width - (1.0 + 279.0 * played / 20.0)).abs() < 1e-6, "{width} after {played} s");

    let again = Window::run(&folder, "run scene.xaml --replay a.replay --record b.replay", 1.0);
    eventually("another window showed the same", || again.shows(&picture));
    eventually("it recorded the same", || folder.read("b.replay").starts_with(recording.as_bytes()));
}

#[test]
fn a_run_that_cannot_start_leaves_an_earlier_recording() {
    let folder = Folder::with_scene(SCENE).and("a.replay", "footlight-replay 1\nseed 7\n");
    folder.run("run scene.xaml --record a.replay").exits(1).says("display");
    assert_eq!(folder.read("a.replay"), b"footlight-replay 1\nseed 7\n");
}
