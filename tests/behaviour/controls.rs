//! Buttons, sliders and scroll viewers, by pointer, keyboard and gamepad.

use footlight::prelude::*;

use crate::stage::Stage;

const LEFT: PointerButton = PointerButton::Left;

fn to(x: f64, y: f64) -> Input {
    Input::PointerMove(Point::new(x, y))
}

/// Rows of 100 by 20 pixels, from the top left.
fn rows(content: &str) -> Stage {
    Stage::new(&format!(
        r#"<WrapPanel Name="root" Orientation="Vertical" ItemWidth="100" ItemHeight="20" MouseLeftButtonDown="Behind">{content}</WrapPanel>"#
    ))
}

fn pad(stage: &mut Stage, buttons: &[GamepadButton]) {
    buttons.iter().for_each(|&button| stage.give([true, false].map(|down| Input::GamepadButton(0, button, down))));
}

#[test]
fn a_click_is_a_press_and_a_release_on_the_button() {
    let mut stage = rows(r#"<Button Name="b" Click="Go"/>"#);
    stage.give([to(5.0, 5.0), Input::PointerDown(LEFT)]);
    assert_eq!((stage.show("b:IsPressed b:IsFocused").as_str(), stage.take_log().len()), ("True True", 0));
    stage.give([to(300.0, 5.0), Input::PointerUp(LEFT)]);
    stage.give([to(5.0, 5.0), Input::PointerDown(LEFT), Input::FocusLost]);
    assert_eq!((stage.show("b:IsPressed").as_str(), stage.take_log().len()), ("False", 0));
    stage.click(5.0, 5.0);
    stage.tap(&[Key::Space, Key::Enter]);
    pad(&mut stage, &[GamepadButton::South]);
    assert_eq!(stage.take_log(), ["Go"; 4]);
}

#[test]
fn what_is_disabled_takes_neither_clicks_nor_the_focus() {
    let mut stage = rows(r#"<Border IsEnabled="False"><Button Name="off" Click="Off"/></Border><Button Name="on"/>"#);
    stage.click(5.0, 5.0);
    stage.tap(&[Key::Tab]);
    assert_eq!(
        (stage.show("off:IsEnabled on:IsFocused").as_str(), stage.take_log()),
        ("False True", vec!["Behind".into()])
    );
    stage.put("on", "Visibility", "Collapsed");
    stage.frame();
    assert_eq!(stage.cx().focused(), None);
}

#[test]
fn a_repeat_button_clicks_until_it_is_let_go() {
    let mut stage = rows(r#"<RepeatButton Click="More" Delay="300" Interval="100"/>"#);
    stage.give([to(5.0, 5.0), Input::PointerDown(LEFT)]);
    (0..11).for_each(|_| stage.step(0.05));
    stage.give([Input::PointerUp(LEFT)]);
    stage.step(1.0);
    assert_eq!(stage.take_log().len(), 4);
}

#[test]
fn toggles_go_round_their_states_and_radio_buttons_exclude_their_group() {
    let mut stage = rows(
        r#"<CheckBox Name="c" IsThreeState="True" Checked="On" Unchecked="Off" Indeterminate="Neither"/>
           <RadioButton Name="a" IsChecked="True"/><RadioButton Name="b"/><RadioButton Name="other" GroupName="g" IsChecked="True"/>"#,
    );
    (0..3).for_each(|_| stage.click(5.0, 5.0));
    assert_eq!(stage.take_log(), ["On", "Neither", "Off"]);
    (0..2).for_each(|_| stage.click(5.0, 45.0));
    assert_eq!(stage.show("a:IsChecked b:IsChecked other:IsChecked"), "False True True");
}

#[test]
fn a_slider_follows_the_pointer_and_keys_within_its_range() {
    let mut stage = rows(r#"<Slider Name="s" Value="500" Maximum="100" ValueChanged="Moved"/>"#);
    assert_eq!(stage.show("s:Value"), "100");
    stage.give([to(50.0, 10.0), Input::PointerDown(LEFT)]);
    assert_eq!(stage.show("s:Value"), "50");
    stage.give([to(-90.0, 300.0), Input::PointerUp(LEFT)]);
    stage.tap(&[Key::Right, Key::PageUp]);
    pad(&mut stage, &[GamepadButton::Left]);
    assert_eq!((stage.show("s:Value").as_str(), stage.take_log().len()), ("20", 5));
}

#[test]
fn a_progress_bar_fills_its_share_of_the_track() -> Result<()> {
    let mut stage = rows(r#"<ProgressBar Name="p" Value="25"/>"#);
    let bar = stage.element("p");
    let indicator = stage.cx().template_part(bar, "ProgressBarIndicator").unwrap();
    assert_eq!(stage.cx().get(indicator, Element::ACTUAL_WIDTH)?, 25.0);
    Ok(())
}

#[test]
fn arrows_and_a_gamepad_move_to_the_nearest_control_that_way() {
    let mut stage = Stage::new(
        r#"<UniformGrid Columns="2" FocusManager.FocusedElement="{Binding ElementName=a}">
             <Button Name="a"/><Button Name="b"/><Button Name="c" IsCancel="True" Click="Back"/><Button Name="d"/>
           </UniformGrid>"#,
    );
    let mut visited = Vec::new();
    for input in [
        Input::KeyDown(Key::Right),
        Input::GamepadButton(0, GamepadButton::Down, true),
        Input::GamepadAxis(0, GamepadAxis::LeftX, -1.0),
    ] {
        stage.give([input]);
        visited.extend(stage.cx().focused());
    }
    assert_eq!(stage.names(visited), "b d c");
    stage.tap(&[Key::Escape]);
    pad(&mut stage, &[GamepadButton::East]);
    assert_eq!(stage.take_log(), ["Back"; 2]);
}

#[test]
fn arrows_are_left_to_the_game_while_no_control_has_the_focus() {
    let mut stage = rows(r#"<Button Click="Go"/>"#);
    stage.tap(&[Key::Down, Key::Space]);
    pad(&mut stage, &[GamepadButton::Down, GamepadButton::South]);
    assert_eq!((stage.cx().focused(), stage.take_log().len()), (None, 0));
}

#[test]
fn a_scroll_viewer_scrolls_by_wheel_bar_finger_and_focus_and_clips() {
    let mut stage = Stage::new(
        r#"<Canvas><ScrollViewer Name="v" Width="100" Height="100" VerticalScrollBarVisibility="Auto">
             <StackPanel><Rectangle Height="380" Fill="Red"/><Button Name="last" Height="20"/></StackPanel>
           </ScrollViewer></Canvas>"#,
    );
    assert_eq!(stage.cx().hit_test(Point::new(20.0, 150.0)), None);
    stage.give([to(20.0, 20.0), Input::Wheel(Vector::new(0.0, -1.0))]);
    assert_eq!(stage.show("v:VerticalOffset v:ScrollableHeight v:ViewportWidth"), "48 300 90");
    stage.give([to(95.0, 20.0), Input::PointerDown(LEFT), to(95.0, 30.0), Input::PointerUp(LEFT)]);
    assert_eq!(stage.show("v:VerticalOffset"), "88");
    stage.give(
        [(TouchPhase::Down, 50.0), (TouchPhase::Move, 30.0), (TouchPhase::Up, 30.0)]
            .map(|(phase, y)| Input::Touch(1, phase, Point::new(9.0, y))),
    );
    assert_eq!(stage.show("v:VerticalOffset"), "108");
    stage.tap(&[Key::Tab]);
    assert_eq!(stage.show("last:IsFocused v:VerticalOffset"), "True 300");
}

#[test]
fn a_thumb_reports_how_far_it_is_dragged() {
    let mut stage = rows(r#"<Thumb Name="t"/>"#);
    stage.describe("t", Thumb::DRAG_DELTA, |event| format!("{:?}", event.change().map(|by| (by.x, by.y))));
    stage.give([to(5.0, 5.0), Input::PointerDown(LEFT), to(205.0, 8.0), Input::PointerUp(LEFT), to(6.0, 6.0)]);
    assert_eq!(stage.take_log(), ["Some((200.0, 3.0))"]);
}

#[test]
fn default_paddings_are_silverlights() {
    let sizes = [
        ("Button", 46.0, 16.0),
        ("ListBoxItem", 46.0, 16.0),
        ("CheckBox", 60.0, 16.0),
        ("HyperlinkButton", 44.0, 10.0),
    ];
    for (control, width, height) in sizes {
        let mut stage = Stage::new(&format!(
            r#"<Canvas><{control} Name="it"><Rectangle Width="40" Height="10"/></{control}></Canvas>"#
        ));
        stage.frame();
        assert_eq!(stage.bounds("it").size(), Size::new(width, height), "{control}");
    }
}

#[test]
fn a_slider_marks_its_ticks_where_the_middle_of_its_thumb_goes() -> Result<()> {
    let mut stage =
        Stage::new(r#"<Canvas><Slider Name="it" Width="122" TickFrequency="4" TickPlacement="BottomRight"/></Canvas>"#);
    stage.frame();
    let slider = stage.element("it");
    let ticks = stage.cx().template_part(slider, "HorizontalTicks").unwrap();
    let data = stage.cx().get(ticks, Path::DATA)?.value().to_string();
    assert!(["M8.5,12", "M48.5,12", "M88.5,12", "M108.5,12"].iter().all(|mark| data.contains(mark)), "{data}");
    assert_eq!(data.matches('M').count(), 4);
    Ok(())
}

#[test]
fn a_sliders_step_counts_even_if_it_is_written_as_the_default() {
    for (attributes, expected) in [("", "0.5"), (r#"SmallChange="0.1""#, "0.1")] {
        let mut stage = Stage::new(&format!(r#"<Slider Name="it" Maximum="10" {attributes}/>"#));
        stage.tap(&[Key::Tab, Key::Right]);
        assert_eq!(stage.show("it:Value"), expected);
    }
}
