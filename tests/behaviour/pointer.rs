//! Where pointer events go: bubbling, hover, capture and touch.

use footlight::prelude::Input::{PointerDown, PointerUp};
use footlight::prelude::PointerButton::{Left, Middle, Right};
use footlight::prelude::*;

use crate::stage::{Log, Stage};

/// `a` at 0..20 and `b` at 20..40, both in `group`. Beyond them is the root.
fn stage(watched: &[(EventKind, &'static str)]) -> Stage {
    let mut stage = Stage::new(
        r#"<Canvas x:Name="root" Background="White">
            <Canvas x:Name="group" Cursor="Hand">
                <Rectangle x:Name="a" Width="20" Height="20" Fill="Red"/>
                <Rectangle x:Name="b" Canvas.Left="20" Width="20" Height="20" Fill="Red" Cursor="Cross"/>
            </Canvas>
        </Canvas>"#,
    );
    for &(kind, word) in watched {
        for name in ["a", "b", "group", "root"] {
            stage.describe(name, kind, move |_| format!("{word} {name}"));
        }
    }
    stage
}

fn to(x: f64) -> Input {
    Input::PointerMove(Point::new(x, 10.0))
}

fn outcome(stage: &mut Stage, inputs: impl IntoIterator<Item = Input>) -> String {
    stage.give(inputs);
    stage.take_log().join(", ")
}

const DOWN: (EventKind, &str) = (Element::MOUSE_LEFT_BUTTON_DOWN, "down");
const UP: (EventKind, &str) = (Element::MOUSE_LEFT_BUTTON_UP, "up");
const ENTER: (EventKind, &str) = (Element::MOUSE_ENTER, "enter");
const LEAVE: (EventKind, &str) = (Element::MOUSE_LEAVE, "leave");
const LOST: (EventKind, &str) = (Element::LOST_MOUSE_CAPTURE, "lost");

#[test]
fn a_press_bubbles_from_what_is_hit_and_the_release_goes_to_what_is_there_then() {
    let log = outcome(&mut stage(&[DOWN, UP]), [to(10.0), PointerDown(Left), to(30.0), PointerUp(Left)]);
    assert_eq!(log, "down a, down group, down root, up b, up group, up root");
}

#[test]
fn a_handler_sees_the_original_source_and_the_position_in_any_space() -> Result<()> {
    let mut stage = stage(&[]);
    let (b, root) = (stage.element("b"), stage.element("root"));
    stage.cx().on(root, DOWN.0, move |log: &mut Log, cx, event| {
        let position = event.position().unwrap();
        assert_eq!((event.source(), event.sender()), (b.into(), root.into()));
        log.push(format!("{} {}", position.x, cx.point_in(b, position)?.x));
        Ok(())
    })?;
    assert_eq!(outcome(&mut stage, [to(33.0), PointerDown(Left)]), "33 13");
    Ok(())
}

#[test]
fn handled_silences_later_handlers() -> Result<()> {
    let mut stage = stage(&[DOWN]);
    let group = stage.element("group");
    stage.cx().on(group, DOWN.0, |_: &mut (), _, event| {
        event.set_handled(true);
        Ok(())
    })?;
    stage.watch("group", DOWN.0);
    assert_eq!(outcome(&mut stage, [to(10.0), PointerDown(Left)]), "down a, down group");
    Ok(())
}

#[test]
fn the_route_is_fixed_before_a_handler_removes_its_own_element() -> Result<()> {
    let mut stage = stage(&[DOWN]);
    let a = stage.element("a");
    stage.cx().on(a, DOWN.0, move |_: &mut (), cx, _| cx.remove(a))?;
    assert_eq!(outcome(&mut stage, [to(10.0), PointerDown(Left)]), "down a, down group, down root");
    Ok(())
}

#[test]
fn enter_and_leave_go_only_to_the_elements_whose_hover_changes() {
    let mut stage = stage(&[ENTER, LEAVE]);
    assert_eq!(outcome(&mut stage, [to(10.0)]), "enter a, enter group, enter root");
    assert_eq!(outcome(&mut stage, [to(30.0)]), "leave a, enter b");
    assert_eq!(outcome(&mut stage, [to(90.0)]), "leave b, leave group");
    assert_eq!(outcome(&mut stage, [Input::PointerLeave]), "leave root");
}

#[test]
fn hover_waits_for_a_pointer_event_and_comes_before_it() -> Result<()> {
    let mut stage = stage(&[ENTER, DOWN]);
    outcome(&mut stage, [to(90.0)]);
    let a = stage.element("a");
    stage.cx().set(a, Canvas::LEFT, 80.0)?;
    assert_eq!(outcome(&mut stage, []), "");
    assert_eq!(outcome(&mut stage, [PointerDown(Left)]), "enter a, enter group, down a, down group, down root");
    Ok(())
}

#[test]
fn capture_needs_the_left_button_and_no_other_captor() -> Result<()> {
    let mut stage = stage(&[]);
    let (a, b) = (stage.element("a"), stage.element("b"));
    stage.give([to(10.0), PointerDown(Right)]);
    assert!(!stage.cx().capture_pointer(a)?);
    stage.give([PointerDown(Left)]);
    assert!(stage.cx().capture_pointer(a)? && !stage.cx().capture_pointer(b)?);
    Ok(())
}

#[test]
fn a_captor_gets_all_events_until_the_button_comes_up() -> Result<()> {
    let mut stage = stage(&[UP, ENTER, LEAVE, LOST]);
    let a = stage.element("a");
    stage.cx().on(a, DOWN.0, move |_: &mut (), cx, _| cx.capture_pointer(a).map(drop))?;
    outcome(&mut stage, [to(10.0), PointerDown(Left)]);
    stage.watch("a", Element::MOUSE_MOVE);
    assert_eq!(outcome(&mut stage, [to(30.0)]), "a");
    let expected = "up a, up group, up root, lost a, lost group, lost root, leave a, enter b";
    assert_eq!(outcome(&mut stage, [PointerUp(Left)]), expected);
    Ok(())
}

#[test]
fn capture_ends_when_the_captor_leaves_the_tree() -> Result<()> {
    let mut stage = stage(&[UP, LOST]);
    let a = stage.element("a");
    stage.give([to(10.0), PointerDown(Left)]);
    stage.cx().capture_pointer(a)?;
    stage.cx().detach(a)?;
    assert_eq!(outcome(&mut stage, []), "lost a");
    assert_eq!(outcome(&mut stage, [PointerUp(Left)]), "up root");
    Ok(())
}

#[test]
fn every_button_and_the_wheel_bubble_with_their_details() {
    let mut stage = stage(&[DOWN]);
    stage.describe("root", Element::MOUSE_DOWN, |event| format!("{:?}", event.button().unwrap()));
    stage.describe("root", Element::MOUSE_WHEEL, |event| event.wheel().y.to_string());
    stage.watch("group", Element::MOUSE_RIGHT_BUTTON_DOWN);
    let inputs = [to(10.0), PointerDown(Right), PointerDown(Middle), Input::Wheel(Vector::new(0.0, -2.0))];
    assert_eq!(outcome(&mut stage, inputs), "group, Right, Middle, -2");
    assert_eq!(stage.cx().pointer().wheel().y, -2.0);
    stage.frame();
    assert_eq!(stage.cx().pointer().wheel().y, 0.0);
}

#[test]
fn each_finger_stays_with_what_it_touched_and_only_the_first_is_the_pointer() {
    let mut stage = stage(&[]);
    let touch = |finger, phase, x| Input::Touch(finger, phase, Point::new(x, 10.0));
    for name in ["a", "b"] {
        stage.describe(name, Element::TOUCH_UP, move |event| format!("{name} {}", event.touch_id().unwrap()));
        stage.watch(name, DOWN.0);
    }
    assert_eq!(outcome(&mut stage, [touch(7, TouchPhase::Down, 10.0), touch(8, TouchPhase::Down, 30.0)]), "a");
    assert_eq!(outcome(&mut stage, [touch(8, TouchPhase::Up, 90.0), touch(7, TouchPhase::Up, 30.0)]), "b 8, a 7");
    assert!(!stage.cx().pointer().is_down(Left));
}

#[test]
fn a_cursor_is_inherited() {
    let mut stage = stage(&[]);
    assert_eq!(["a", "b", "root"].map(|name| stage.value(name, "Cursor").to_string()), ["Hand", "Cross", "Default"]);
}

#[test]
fn a_press_that_stays_in_place_is_a_tap_a_double_tap_or_a_hold() {
    let mut stage =
        Stage::new(r#"<Decorator Tap="tap" DoubleTap="double" Hold="hold"><Rectangle Fill="Red"/></Decorator>"#);
    let left = PointerButton::Left;
    for _ in 0..3 {
        stage.click(10.0, 10.0);
    }
    stage.give([Input::PointerDown(left), Input::PointerMove(Point::new(40.0, 10.0)), Input::PointerUp(left)]);
    stage.give([Input::PointerDown(left), Input::FocusLost]);
    assert_eq!(stage.take_log(), ["tap", "double", "tap"]);

    stage.give([Input::PointerDown(left)]);
    stage.step(1.0);
    stage.give([Input::PointerUp(left)]);
    assert_eq!(stage.take_log(), ["hold"]);
}
