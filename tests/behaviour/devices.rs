//! The keyboard, its focus, gamepads and the display.

use footlight::prelude::Input::{FocusLost, KeyDown, KeyUp};
use footlight::prelude::*;

use crate::stage::Stage;

fn stage() -> Stage {
    Stage::new(
        r#"<Canvas x:Name="root">
            <Rectangle x:Name="a" Focusable="True"/>
            <Rectangle x:Name="hidden" Focusable="True" Visibility="Collapsed"/>
            <Canvas x:Name="b" Focusable="True"><Rectangle Width="20" Height="20" Fill="Red"/></Canvas>
        </Canvas>"#,
    )
}

/// Whether the key is down, was pressed and was released.
fn state(stage: &mut Stage, key: Key) -> [bool; 3] {
    let keyboard = stage.cx().keyboard();
    [keyboard.is_down(key), keyboard.was_pressed(key), keyboard.was_released(key)]
}

fn focused(stage: &mut Stage) -> String {
    let element = stage.cx().focused();
    stage.names(Vec::from_iter(element))
}

#[test]
fn losing_the_focus_gives_one_key_up_and_leaves_no_key_stuck() {
    let mut stage = stage();
    stage.describe("root", Element::KEY_UP, |event| format!("{:?}", event.key().unwrap()));
    stage.give([KeyDown(Key::Right)]);
    stage.give([FocusLost]);
    assert_eq!(state(&mut stage, Key::Right), [false, false, true]);
    stage.give([KeyUp(Key::Right), FocusLost]);
    assert_eq!((state(&mut stage, Key::Right), stage.take_log()), ([false; 3], vec!["Right".to_owned()]));
}

#[test]
fn a_key_that_comes_and_goes_between_two_frames_is_down_for_one() {
    let mut stage = stage();
    stage.give([KeyDown(Key::Space), KeyUp(Key::Space)]);
    assert_eq!(state(&mut stage, Key::Space), [true; 3]);
    stage.frame();
    assert_eq!(state(&mut stage, Key::Space), [false; 3]);
}

#[test]
fn several_keys_are_down_at_once_and_a_repeat_is_no_new_press() {
    let mut stage = stage();
    stage.describe("root", Element::KEY_DOWN, |event| event.is_repeat().to_string());
    stage.give([KeyDown(Key::Up), KeyDown(Key::Left)]);
    stage.give([KeyDown(Key::Left)]);
    assert_eq!([Key::Up, Key::Left].map(|key| state(&mut stage, key)), [[true, false, false]; 2]);
    assert_eq!(stage.take_log(), ["false", "false", "true"]);
}

#[test]
fn keys_and_text_bubble_from_the_focused_element() -> Result<()> {
    let mut stage = stage();
    for name in ["a", "b", "root"] {
        stage.watch(name, Element::KEY_DOWN);
        stage.describe(name, Element::TEXT_INPUT, move |event| format!("{name} {}", event.text().unwrap()));
    }
    let b = stage.element("b");
    stage.cx().focus(b)?;
    stage.give([KeyDown(Key::E), Input::Text("é".into())]);
    assert_eq!(stage.take_log(), ["b", "root", "b é", "root é"]);
    Ok(())
}

#[test]
fn a_click_gives_the_focus_to_the_nearest_focusable_ancestor() -> Result<()> {
    let mut stage = stage();
    let a = stage.element("a");
    stage.cx().focus(a)?;
    stage.watch("b", Element::GOT_FOCUS);
    stage.watch("a", Element::LOST_FOCUS);
    stage.click(10.0, 10.0);
    assert_eq!(stage.take_log(), ["a", "b"]);
    Ok(())
}

#[test]
fn tab_goes_round_the_visible_focusable_elements() {
    let mut stage = stage();
    let stops = [(); 3].map(|()| {
        stage.give([KeyDown(Key::Tab), KeyUp(Key::Tab)]);
        focused(&mut stage)
    });
    assert_eq!(stops, ["a", "b", "a"]);
}

#[test]
fn keys_go_to_the_root_once_the_focused_element_is_removed() -> Result<()> {
    let mut stage = stage();
    let a = stage.element("a");
    stage.watch("root", Element::KEY_DOWN);
    stage.cx().focus(a)?;
    stage.cx().remove(a)?;
    stage.give([KeyDown(Key::A)]);
    assert_eq!((focused(&mut stage), stage.take_log().len()), (String::new(), 1));
    Ok(())
}

#[test]
fn gamepads_are_separate_and_unplugging_one_lets_go_of_everything() {
    let mut stage = stage();
    let pad = |stage: &mut Stage, number| {
        let pad = stage.cx().gamepad(number);
        (pad.is_connected(), pad.is_down(GamepadButton::South), pad.axis(GamepadAxis::LeftX))
    };
    stage.give([Input::GamepadButton(1, GamepadButton::South, true), Input::GamepadAxis(1, GamepadAxis::LeftX, -7.0)]);
    assert_eq!([0, 1].map(|number| pad(&mut stage, number)), [(false, false, 0.0), (true, true, -1.0)]);
    stage.give([Input::GamepadGone(1), Input::GamepadGone(usize::MAX)]);
    assert_eq!(pad(&mut stage, 1), (false, false, 0.0));
    assert!(stage.cx().gamepad(1).was_released(GamepadButton::South));
}

#[test]
fn a_viewport_with_no_height_is_refused_and_the_game_goes_on() {
    let mut stage = stage();
    assert!(stage.host.resize(800, 0, 1.0).is_err());
    stage.click(10.0, 10.0);
    assert_eq!((stage.cx().viewport(), focused(&mut stage)), (Size::new(800.0, 600.0), "b".to_owned()));
}

#[test]
fn at_display_scale_1_5_text_is_as_sharp_as_text_of_that_size() -> Result<()> {
    let picture = |font_size: u32, side: u32, scale: f64| {
        let markup = format!(r#"<Canvas><TextBlock Text="Sharp" FontSize="{font_size}"/></Canvas>"#);
        App::from_markup(markup).size(side, side).scale(scale).headless(|_| Ok(()))?.picture()
    };
    // Enlarging a picture of small text would blur its stems, and leave far fewer pixels black.
    let black = |picture: Picture| picture.rgba().chunks(4).filter(|pixel| pixel[0] < 16).count() as f64;
    let (scaled, native) = (black(picture(16, 60, 1.5)?), black(picture(24, 90, 1.0)?));
    assert!(native > 100.0 && (scaled / native - 1.0).abs() < 0.05, "{scaled} black pixels against {native}");
    Ok(())
}

#[test]
fn the_window_is_active_but_between_the_loss_and_the_return_of_the_focus() -> Result<()> {
    let mut host = App::from_markup("<Canvas/>").headless(|_| Ok(()))?;
    assert!(host.context().is_window_active());
    for (input, is_active) in [(Input::FocusLost, false), (Input::FocusGained, true)] {
        host.send(input);
        host.step(0.1)?;
        assert_eq!(host.context().is_window_active(), is_active);
    }
    Ok(())
}
