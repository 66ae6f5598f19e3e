//! `footlight run`, in a real window. The scenes show their state as red bars, which are measured on the screen.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::display::{Display, Window, eventually};
use crate::folder::{Folder, Outcome, without_adapter};

const STILL: &str = r#"<Canvas Width="200" Height="100"><Rectangle Width="50" Height="50" Fill="Red"/></Canvas>"#;

/// A bar that grows by 10 pixels a second.
const GROWING: &str = r#"<Canvas Width="800" Height="40">
    <Rectangle x:Name="bar" Width="1" Height="20" Fill="Red"/>
    <Canvas.Triggers><EventTrigger><BeginStoryboard><Storyboard>
        <DoubleAnimation Storyboard.TargetName="bar" Storyboard.TargetProperty="Width" By="790" Duration="0:1:19"/>
    </Storyboard></BeginStoryboard></EventTrigger></Canvas.Triggers>
</Canvas>"#;

/// A trigger that makes a bar 10 pixels longer for each event.
fn counter(event: &str, bar: &str) -> String {
    format!(
        r#"<EventTrigger RoutedEvent="{event}"><BeginStoryboard><Storyboard>
            <DoubleAnimation Storyboard.TargetName="{bar}" Storyboard.TargetProperty="Width" By="10" Duration="0"/>
        </Storyboard></BeginStoryboard></EventTrigger>"#
    )
}

#[test]
fn a_still_scene_draws_no_frame_after_the_first_and_uses_no_cpu() {
    let window = Window::open(STILL, 1.0);
    eventually("the scene showed", || window.red_in_row(10) == 50);
    let share = window.cpu_share(5);
    assert_eq!(window.frames(), 1);
    assert!(share < 0.02, "it used {share} of a core");
}

#[test]
fn drawing_resumes_after_a_resize_to_the_least_height_and_back() {
    let mut window = Window::open(STILL, 1.0);
    window.act("windowsize", "800 1");
    eventually("the window shrank", || window.red_in_row(10) == 0);
    sleep(Duration::from_secs(1));
    let share = window.cpu_share(1);
    assert!(share < 0.05, "it used {share} of a core");
    window.act("windowsize", "800 300");
    eventually("the scene showed again", || window.red_in_row(10) == 150);
    window.assert_running();
}

#[test]
fn a_game_of_fixed_size_is_scaled_to_fit_between_black_bars_and_the_pointer_follows() {
    let markup = format!(
        r#"<Canvas Width="200" Height="100">
            <Rectangle x:Name="hits" Width="0" Height="20" Fill="Red"/>
            <Rectangle Canvas.Left="190" Width="10" Height="100" Fill="Blue">
                <Rectangle.Triggers>{}</Rectangle.Triggers>
            </Rectangle>
        </Canvas>"#,
        counter("MouseLeftButtonDown", "hits"),
    );
    let window = Window::open(&markup, 1.0);
    window.act("windowsize", "800 300");
    let edges = || [99, 100, 669, 670, 699, 700].map(|x| window.display.row(299)[x]);
    eventually("the game was centred", || edges() == [0, 0xFF_FFFF, 0xFF_FFFF, 0xFF, 0xFF, 0]);
    window.display.xdotool("mousemove 675 200 click 1");
    eventually("a click hit", || window.red_in_row(10) == 30);
}

#[test]
fn a_still_scene_is_shown_again_after_its_window_was_hidden() {
    let window = Window::open(STILL, 1.0);
    window.act("windowunmap", "");
    eventually("the window went", || window.red_in_row(10) == 0);
    window.act("windowmap", "");
    eventually("the scene showed again", || window.red_in_row(10) == 50);
}

#[test]
fn a_hidden_window_does_not_spin_and_its_animation_resumes() {
    let mut window = Window::open(GROWING, 1.0);
    window.act("windowunmap", "");
    let (before, start) = (window.frames(), Instant::now());
    sleep(Duration::from_secs(2));
    let rate = (window.frames() - before) as f64 / start.elapsed().as_secs_f64();
    assert!(rate < 70.0, "it drew {rate} frames a second");
    window.act("windowmap", "");
    eventually("the bar showed again", || window.red_in_row(10) > 0);
    let length = window.red_in_row(10);
    eventually("the bar grew", || window.red_in_row(10) > length);
    window.assert_running();
}

#[test]
fn a_game_that_is_suspended_for_10_seconds_neither_leaps_nor_races() {
    let window = Window::open(GROWING, 1.0);
    eventually("the bar grew", || window.red_in_row(10) > 3);
    window.signal("STOP");
    sleep(Duration::from_secs(10));
    let (before, start) = (window.red_in_row(10), Instant::now());
    window.signal("CONT");
    eventually("the bar grew again", || window.red_in_row(10) > before + 10);
    sleep(Duration::from_secs(1));
    let played = (window.red_in_row(10) - before) as f64 / 10.0;
    let passed = start.elapsed().as_secs_f64();
    assert!(played < passed + 1.0, "{played} s of the game passed in {passed} s");
}

#[test]
fn with_no_adapter_run_says_what_to_install() {
    let (display, folder) = (Display::start(), Folder::with_scene(STILL));
    Outcome::of(without_adapter(folder.command("run scene.xaml").env("DISPLAY", &display.name)))
        .exits(1)
        .says("nstall");
}

#[test]
fn losing_the_focus_releases_a_held_key_once_and_regaining_it_presses_nothing() {
    let markup = format!(
        r#"<Canvas Width="400" Height="100">
            <Rectangle x:Name="downs" Width="0" Height="20" Fill="Red"/>
            <Rectangle x:Name="ups" Canvas.Top="20" Width="0" Height="20" Fill="Red"/>
            <Canvas.Triggers>{}{}</Canvas.Triggers>
        </Canvas>"#,
        counter("KeyDown", "downs"),
        counter("KeyUp", "ups"),
    );
    let window = Window::open(&markup, 1.0);
    let counts = || [10, 30].map(|y| window.red_in_row(y) / 10);
    // With the pointer over the window, X would send it keys while the root has the focus.
    window.display.xdotool("mousemove 890 390");
    window.act("windowfocus", "");
    // X does not repeat a Shift key, so every press that is counted is a new one.
    window.display.xdotool("keydown Shift_L");
    eventually("the key went down", || counts() == [1, 0]);
    let root = window.display.xdotool("search --maxdepth 0 --name .*");
    window.display.xdotool(&format!("windowfocus {root}"));
    eventually("the key came up", || counts() == [1, 1]);
    window.act("windowfocus", "");
    sleep(Duration::from_millis(500));
    window.display.xdotool("keyup Shift_L");
    sleep(Duration::from_millis(500));
    assert_eq!(counts(), [1, 1]);
    window.display.xdotool("key Right");
    eventually("a tap was seen", || counts() == [2, 2]);
}

#[test]
fn at_display_scale_1_5_the_pointer_hits_what_it_is_over() {
    let markup = format!(
        r#"<Canvas Width="200" Height="100">
            <Rectangle x:Name="hits" Width="0" Height="20" Fill="Red"/>
            <Rectangle x:Name="clicks" Canvas.Top="20" Width="0" Height="20" Fill="Red"/>
            <Canvas Width="200" Height="50" Canvas.Top="50" Background="White">
                <Rectangle Canvas.Left="100" Width="10" Height="50" Fill="Blue">
                    <Rectangle.Triggers>{}</Rectangle.Triggers>
                </Rectangle>
                <Canvas.Triggers>{}</Canvas.Triggers>
            </Canvas>
        </Canvas>"#,
        counter("MouseLeftButtonDown", "hits"),
        counter("MouseLeftButtonDown", "clicks"),
    );
    let window = Window::open(&markup, 1.5);
    let counts = || [15, 45].map(|y| window.red_in_row(y) / 15);
    eventually("the box showed at 150..165", || window.display.row(100)[149..166].starts_with(&[0xFF_FFFF, 0xFF]));
    window.display.xdotool("mousemove 105 100 click 1");
    eventually("a click missed", || counts() == [0, 1]);
    window.display.xdotool("mousemove 157 100 click 1");
    eventually("a click hit", || counts() == [1, 2]);
}

#[test]
fn on_a_german_layout_with_caps_lock_as_ctrl_the_key_that_says_z_undoes() {
    let markup = r#"<Grid Width="200" Height="50"><TextBox x:Name="box"/></Grid>"#;
    let folder = Folder::with_scene(markup);
    let window = Window::run(&folder, "run scene.xaml --record a.replay", 1.0);
    let mut layout = std::process::Command::new("setxkbmap");
    Outcome::of(layout.args(["-display", &window.display.name, "de", "-option", "ctrl:nocaps"])).exits(0);
    window.act("windowfocus", "");
    // X's codes for the places of Tab, A, Caps Lock, Y and B.
    window.display.xdotool("key 23 38 keydown 66 key 29 keyup 66 key 56");
    let recording = || String::from_utf8(folder.read("a.replay")).unwrap();
    eventually("the keys were recorded", || recording().contains("key up B"));
    window.signal("STOP");
    assert!(recording().contains("key down Y"), "{}", recording());
    let values = folder.run("inspect scene.xaml --replay a.replay --time 120 --get box:Text").json();
    assert_eq!(values[0]["values"]["box:Text"], "b", "{}", recording());
}
