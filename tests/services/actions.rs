//! Input actions, their touch controls, and rebinding.

use std::path::Path;

use footlight::actions::{Actions, Device};
use footlight::prelude::*;

const MAP: &str = r#"<InputMap Name="map">
    <InputAction Name="Jump" Keys="Space, W MouseRight" Gamepad="South"/>
    <InputAction Name="Left" Keys="Left" Gamepad="LeftStickLeft" Label="Go left"/>
    <InputAction Name="Right" Keys="Right" Gamepad="LeftStickRight"/>
    <InputAction Name="Pause" Keys="Escape P" Gamepad="Start" CanRebind="False"/>
</InputMap>"#;

/// Counts the presses of Jump that updates and frames see.
#[derive(Default)]
struct Counter {
    in_updates: u32,
    in_frames: u32,
}

impl Game for Counter {
    fn update(&mut self, cx: &mut Context, _: Frame) -> Result<()> {
        self.in_updates += u32::from(Actions::was_pressed(cx, "Jump")?);
        Ok(())
    }

    fn rendering(&mut self, cx: &mut Context, _: Frame) -> Result<()> {
        self.in_frames += u32::from(Actions::was_pressed(cx, "Jump")?);
        Ok(())
    }
}

type Host = Headless<Counter>;

fn app(content: &str) -> App {
    App::from_markup(format!(r#"<Canvas Width="400" Height="300">{MAP}{content}</Canvas>"#))
        .extension(Actions::register)
}

fn start(app: App) -> Host {
    app.headless(|_| Ok(Counter::default())).unwrap()
}

fn send<const N: usize>(host: &mut Host, inputs: [Input; N]) {
    for input in inputs {
        host.send(input);
    }
    host.step(1.0 / 60.0).unwrap();
}

fn tap(host: &mut Host, key: Key) {
    send(host, [Input::KeyDown(key), Input::KeyUp(key)]);
}

fn stick(push: f64) -> Input {
    Input::GamepadAxis(0, GamepadAxis::LeftX, push)
}

fn touch(finger: u64, phase: TouchPhase, x: f64, y: f64) -> Input {
    Input::Touch(finger, phase, Point::new(x, y))
}

fn is_down(host: &mut Host, action: &str) -> bool {
    Actions::is_down(host.context(), action).unwrap()
}

fn axis(host: &mut Host) -> f64 {
    Actions::axis(host.context(), "Left", "Right").unwrap()
}

fn text(host: &mut Host, name: &str, path: &str) -> String {
    let element = host.context().find(name).unwrap();
    host.context().get_by_name(element, path).unwrap().to_string()
}

fn focus(host: &mut Host, name: &str) {
    let element = host.context().find(name).unwrap();
    host.context().focus(element).unwrap();
}

#[test]
fn each_of_an_actions_bindings_presses_it() {
    let mut host = start(app(""));
    let strokes = [
        [Input::KeyDown(Key::W), Input::KeyUp(Key::W)],
        [Input::PointerDown(PointerButton::Right), Input::FocusLost],
        [Input::GamepadButton(2, GamepadButton::South, true), Input::GamepadGone(2)],
    ];
    for [down, up] in strokes {
        send(&mut host, [down]);
        assert!(is_down(&mut host, "Jump") && !is_down(&mut host, "Left"));
        send(&mut host, [up]);
        assert!(!is_down(&mut host, "Jump") && Actions::was_released(host.context(), "Jump").unwrap());
    }
    assert_eq!((host.game().in_frames, host.warnings().len()), (3, 0));
}

#[test]
fn an_action_is_down_until_its_last_key_is_up_and_repeats_do_not_press_it() {
    let mut host = start(app(""));
    send(&mut host, [Input::KeyDown(Key::W)]);
    send(&mut host, [Input::KeyDown(Key::W), Input::KeyDown(Key::Space), Input::KeyUp(Key::W)]);
    assert!(is_down(&mut host, "Jump"));
    assert_eq!(host.game().in_frames, 1);
}

#[test]
fn exactly_one_update_sees_each_tap_at_any_frame_rate() -> Result<()> {
    for frame_secs in [1.0 / 240.0, 1.0 / 60.0, 0.1] {
        let mut host = start(app(""));
        for _ in 0..3 {
            host.send(Input::KeyDown(Key::Space));
            host.send(Input::KeyUp(Key::Space));
            (0..8).try_for_each(|_| host.step(frame_secs))?;
        }
        assert_eq!((host.game().in_updates, host.game().in_frames), (3, 3), "at {frame_secs} s a frame");
    }
    Ok(())
}

#[test]
fn no_update_sees_the_press_that_ends_a_pause() -> Result<()> {
    let mut host = start(app(""));
    Actions::on_pressed(host.context(), "Jump", |_: &mut (), cx| {
        cx.resume_world();
        Ok(())
    })?;
    host.context().pause_world();
    tap(&mut host, Key::Space);
    host.run_to(1.0)?;
    assert!(!host.context().is_world_paused());
    assert_eq!((host.game().in_updates, host.game().in_frames), (0, 1));
    Ok(())
}

#[test]
fn a_stick_gives_a_value_beyond_its_dead_zone_and_does_not_chatter() {
    let mut host = start(app(""));
    for (push, value, is_held) in
        [(0.1, 0.0, false), (0.44, 0.3, false), (0.6, 0.5, true), (0.44, 0.3, true), (-1.0, -1.0, false)]
    {
        send(&mut host, [stick(push)]);
        assert!((axis(&mut host) - value).abs() < 1e-9, "at {push}");
        assert_eq!(is_down(&mut host, "Right"), is_held, "at {push}");
    }
}

#[test]
fn a_diagonal_is_no_longer_than_a_straight_push() -> Result<()> {
    let mut host = start(app(""));
    send(&mut host, [Input::KeyDown(Key::Right), Input::KeyDown(Key::W)]);
    let direction = Actions::direction(host.context(), "Left", "Right", "Jump", "Pause")?;
    assert!((direction.x - 0.5_f64.sqrt()).abs() < 1e-9 && direction.y == -direction.x);
    Ok(())
}

#[test]
fn a_map_hears_only_its_own_gamepad_and_nothing_while_it_is_disabled() -> Result<()> {
    let mut host = start(app(""));
    let map = host.context().find("map")?;
    host.context().set_by_name(map, "GamepadNumber", 1)?;
    send(&mut host, [stick(1.0), Input::GamepadButton(1, GamepadButton::South, true)]);
    assert!(is_down(&mut host, "Jump") && !is_down(&mut host, "Right"));
    host.context().set(map, Element::IS_ENABLED, false)?;
    send(&mut host, []);
    assert!(!is_down(&mut host, "Jump"));
    host.context().set(map, Element::IS_ENABLED, true)?;
    send(&mut host, [Input::KeyDown(Key::Q)]);
    assert!(is_down(&mut host, "Jump"));
    assert_eq!(host.game().in_frames, 1);
    Ok(())
}

#[test]
fn a_press_that_a_menu_has_used_does_not_reach_the_game_even_after_the_menu_has_gone() -> Result<()> {
    let presses = [
        (Input::KeyDown(Key::Space), "Jump"),
        (Input::KeyDown(Key::Right), "Right"),
        (Input::KeyDown(Key::Escape), "Pause"),
        (Input::GamepadButton(0, GamepadButton::South, true), "Jump"),
        (stick(0.55), "Right"),
    ];
    for (press, action) in presses {
        let mut host = start(app(r#"<Button Name="resume" IsCancel="True"/>"#));
        focus(&mut host, "resume");
        send(&mut host, [press.clone()]);
        assert!(!is_down(&mut host, action), "{press:?}");
        let menu = host.context().find("resume")?;
        host.context().remove(menu)?;
        // A key repeats, and a stick trembles.
        send(&mut host, [press.clone()]);
        assert!(!is_down(&mut host, action) && axis(&mut host) == 0.0, "{press:?}");
        send(&mut host, [Input::FocusLost, Input::GamepadGone(0), press.clone()]);
        assert!(is_down(&mut host, action), "{press:?}");
    }
    Ok(())
}

#[test]
fn typing_and_a_key_that_a_handler_has_claimed_do_not_reach_the_game() -> Result<()> {
    let mut host = start(app(r#"<TextBox Name="box"/>"#));
    focus(&mut host, "box");
    tap(&mut host, Key::W);
    let cx = host.context();
    cx.focus(None)?;
    cx.on(cx.root(), Element::KEY_DOWN, |_: &mut (), _, event| {
        event.set_handled(true);
        Ok(())
    })?;
    tap(&mut host, Key::Space);
    assert_eq!(host.game().in_frames, 0);
    Ok(())
}

#[test]
fn a_mistyped_key_or_action_is_named_with_a_suggestion() {
    let mut host = start(app(r#"<InputAction Name="Fire" Keys="Spcae X"/><TouchButton Action="Jmup"/>"#));
    let warnings: Vec<_> = host.warnings().iter().map(ToString::to_string).collect();
    assert!(
        matches!(&warnings[..], [key, action] if key.contains("`Space`") && action.contains("`Jump`")),
        "{warnings:?}"
    );
    assert!(Actions::is_down(host.context(), "Fier").unwrap_err().to_string().contains("`Fire`"));
    tap(&mut host, Key::X);
    assert!(is_down(&mut host, "Fire"));
}

#[test]
fn the_prompt_names_what_to_press_on_the_device_in_use() -> Result<()> {
    let mut host = start(app(r#"<TextBlock Name="help" Text="{Binding Prompt, ElementName=Jump}"/>"#));
    assert_eq!(text(&mut host, "help", "Text"), "Space");
    send(&mut host, [stick(0.1)]);
    assert_eq!(Actions::device(host.context())?, Device::Keyboard);
    send(&mut host, [stick(0.9)]);
    assert_eq!([text(&mut host, "help", "Text"), text(&mut host, "map", "Device")], ["A", "Gamepad"]);
    Ok(())
}

const TOUCH_CONTROLS: &str = r#"<TouchButton Name="left" Action="Left" Width="50" Height="50"/>
    <TouchButton Action="Right" Canvas.Left="50" Width="50" Height="50"/>
    <TouchButton Action="Jump" Canvas.Left="300"/>
    <TouchStick LeftAction="Left" RightAction="Right" Canvas.Top="100" Width="100" Height="100"/>"#;

#[test]
fn touch_controls_show_only_for_a_finger_and_take_even_its_first_touch() {
    let mut host = start(app(TOUCH_CONTROLS));
    assert_eq!(text(&mut host, "left", "Visibility"), "Collapsed");
    send(&mut host, [touch(1, TouchPhase::Down, 25.0, 25.0)]);
    assert!(is_down(&mut host, "Left"));
    assert_eq!(text(&mut host, "left", "Visibility"), "Visible");
    tap(&mut host, Key::Q);
    assert_eq!(text(&mut host, "left", "Visibility"), "Collapsed");
}

#[test]
fn a_finger_slides_from_button_to_button_while_another_jumps() {
    let mut host = start(app(TOUCH_CONTROLS));
    send(&mut host, [touch(1, TouchPhase::Down, 25.0, 25.0)]);
    send(&mut host, [touch(2, TouchPhase::Down, 336.0, 36.0), touch(1, TouchPhase::Move, 75.0, 25.0)]);
    assert_eq!((axis(&mut host), is_down(&mut host, "Jump")), (1.0, true));
    send(&mut host, [touch(1, TouchPhase::Up, 75.0, 25.0)]);
    assert_eq!((axis(&mut host), is_down(&mut host, "Jump")), (0.0, true));
}

#[test]
fn a_touch_that_the_system_cancels_lets_go_of_its_button() {
    let mut host = start(app(TOUCH_CONTROLS));
    send(&mut host, [touch(1, TouchPhase::Down, 25.0, 25.0)]);
    send(&mut host, [touch(1, TouchPhase::Cancel, 25.0, 25.0)]);
    assert!(!is_down(&mut host, "Left"));
}

#[test]
fn a_stick_keeps_its_finger_wherever_that_goes() {
    let mut host = start(app(TOUCH_CONTROLS));
    // 18 of the 30 pixels that it travels, of which the dead zone takes 6.
    send(&mut host, [touch(1, TouchPhase::Down, 32.0, 150.0)]);
    assert!((axis(&mut host) + 0.5).abs() < 1e-9);
    send(&mut host, [touch(1, TouchPhase::Move, 390.0, 150.0)]);
    assert_eq!(axis(&mut host), 1.0);
}

#[test]
fn a_touch_control_under_a_menu_is_not_pressed() {
    let mut host = start(app(&format!(r#"{TOUCH_CONTROLS}<Rectangle Width="400" Height="300" Fill="Black"/>"#)));
    send(&mut host, [touch(1, TouchPhase::Down, 25.0, 25.0)]);
    assert!(!is_down(&mut host, "Left"));
}

const REBIND_BUTTONS: &str = r#"<Button Name="key" Rebind.Action="Jump" Width="90" Height="30"/>
    <Button Name="pad" Rebind.Action="Jump" Rebind.Device="Gamepad" Canvas.Left="100" Width="90" Height="30"/>
    <Button Name="left" Rebind.Action="Left" Canvas.Top="50" Width="90" Height="30"/>"#;

fn start_saving_in(folder: &Path) -> Host {
    start(app(REBIND_BUTTONS).data_folder(folder))
}

#[test]
fn a_key_that_the_player_chooses_is_saved_until_a_reset() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut host = start_saving_in(folder.path());
    assert_eq!(text(&mut host, "key", "Content"), "Space, W, Mouse Right");
    focus(&mut host, "key");
    // The Enter that has clicked the button repeats.
    send(&mut host, [Input::KeyDown(Key::Enter), Input::KeyDown(Key::Enter), Input::KeyUp(Key::Enter)]);
    assert_eq!(text(&mut host, "key", "Content"), "Press…");
    send(&mut host, [Input::KeyDown(Key::Down), Input::KeyDown(Key::Down), Input::KeyUp(Key::Down)]);
    assert_eq!(host.context().focused(), Some(host.context().find("key")?));
    assert_eq!((text(&mut host, "key", "Content"), host.game().in_frames), ("Down".to_owned(), 0));

    let mut later = start_saving_in(folder.path());
    tap(&mut later, Key::Space);
    assert_eq!(later.game().in_frames, 0);
    tap(&mut later, Key::Down);
    assert_eq!(later.game().in_frames, 1);
    Actions::reset_bindings(later.context())?;
    assert_eq!(text(&mut start_saving_in(folder.path()), "key", "Content"), "Space, W, Mouse Right");
    Ok(())
}

#[test]
fn a_key_that_another_action_has_is_exchanged_and_one_that_is_fixed_is_refused() {
    let mut host = start(app(REBIND_BUTTONS));
    focus(&mut host, "key");
    for key in [Key::Enter, Key::P] {
        tap(&mut host, key);
    }
    assert_eq!(text(&mut host, "key", "Content"), "Press…");
    tap(&mut host, Key::Left);
    assert_eq!([text(&mut host, "key", "Content"), text(&mut host, "left", "Content")], ["Left", "Space"]);
}

#[test]
fn escape_or_five_seconds_end_the_wait_and_change_nothing() -> Result<()> {
    let mut host = start(app(REBIND_BUTTONS));
    focus(&mut host, "pad");
    tap(&mut host, Key::Enter);
    tap(&mut host, Key::Escape);
    assert_eq!((text(&mut host, "pad", "Content"), is_down(&mut host, "Pause")), ("A".to_owned(), false));
    tap(&mut host, Key::Enter);
    host.run_to(5.2)?;
    assert_eq!(text(&mut host, "pad", "Content"), "A");
    Ok(())
}

#[test]
fn a_gamepad_alone_rebinds_to_a_sticks_direction() {
    let mut host = start(app(REBIND_BUTTONS));
    focus(&mut host, "pad");
    send(&mut host, [true, false].map(|is_down| Input::GamepadButton(0, GamepadButton::South, is_down)));
    send(&mut host, [-0.1, -0.4, -0.9, -1.0, 0.0].map(|push| Input::GamepadAxis(0, GamepadAxis::RightY, push)));
    assert_eq!(text(&mut host, "pad", "Content"), "Right Stick Up");
}

#[test]
fn saved_bindings_that_cannot_be_read_give_a_warning_and_the_defaults() -> Result<()> {
    let settings =
        r#"settings {"footlight-bindings-1.Jump.Keyboard": 7, "footlight-bindings-1.Left.Keyboard": "Nope"}"#;
    let mut host = start(app("").replay(Replay::parse(&format!("footlight-replay 2\n{settings}"))?));
    send(&mut host, [Input::KeyDown(Key::Space), Input::KeyDown(Key::Left)]);
    assert!(is_down(&mut host, "Jump") && is_down(&mut host, "Left"));
    assert_eq!(host.warnings().len(), 2);
    Ok(())
}

#[test]
fn a_recording_repeats_a_run_that_had_the_players_own_bindings() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let recording = folder.path().join("run.replay");
    Actions::rebind(start_saving_in(folder.path()).context(), "Jump", Device::Keyboard, "J")?;
    let mut host = start(app("").data_folder(folder.path()).record(&recording));
    for key in [Key::J, Key::Space, Key::J] {
        tap(&mut host, key);
    }
    let mut again = start(app("").replay(Replay::read(&recording)?));
    again.run_to(host.time())?;
    assert_eq!([host.game().in_updates, again.game().in_updates], [2, 2]);
    Ok(())
}

#[test]
fn the_editor_has_a_row_for_each_action_that_can_be_rebound_and_resets_them() -> Result<()> {
    let mut host = start(app(r#"<InputMapEditor Name="editor" Width="400" ResetText="Zurück"/>"#));
    let cx = host.context();
    let table = cx.children(cx.find("editor")?)?.next().unwrap();
    let cells: Vec<_> = cx.children(table)?.collect();
    let texts = |cx: &mut Context| -> Vec<String> {
        let text =
            |&cell| cx.get_by_name(cell, "Text").or_else(|_| cx.get_by_name(cell, "Content")).unwrap().to_string();
        cells.iter().map(text).collect()
    };
    let before = texts(cx);
    assert_eq!(before[3..], ["Go left", "Left", "Left Stick Left", "Right", "Right", "Left Stick Right", "Zurück"]);

    cx.focus(cells[4])?;
    tap(&mut host, Key::Enter);
    tap(&mut host, Key::A);
    assert_eq!(texts(host.context())[4], "A");
    host.context().focus(cells[9])?;
    tap(&mut host, Key::Enter);
    assert_eq!(texts(host.context()), before);
    assert!(host.warnings().is_empty());
    Ok(())
}

#[test]
fn a_games_own_component_keeps_its_name() -> Result<()> {
    let files = Embedded::new().file("ui/TouchButton.xaml", br#"<Rectangle Width="7"/>"#);
    let mut host = start(app(r#"<local:TouchButton Name="own"/>"#).assets(files));
    assert_eq!((text(&mut host, "own", "Width"), host.warnings().len()), ("7".to_owned(), 0));
    Ok(())
}
