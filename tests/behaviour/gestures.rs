//! Manipulation events, and drag and drop.

use footlight::gestures::{self, Drag};
use footlight::interactivity::DragDrop;
use footlight::prelude::*;

use crate::stage::{Log, Stage};

const DOWN: Input = Input::PointerDown(PointerButton::Left);
const UP: Input = Input::PointerUp(PointerButton::Left);

fn to(x: f64, y: f64) -> Input {
    Input::PointerMove(Point::new(x, y))
}

fn finger(id: u64, phase: TouchPhase, x: f64, y: f64) -> Input {
    Input::Touch(id, phase, Point::new(x, y))
}

/// A card in a canvas that is shown at twice its size. Each event is logged with its total.
fn table() -> Stage {
    let mut stage = Stage::new(
        r#"<Canvas Name="root"><Canvas RenderTransform="2,0,0,2,0,0">
            <Rectangle Name="card" Canvas.Left="10" Width="100" Height="100" Fill="Red"/>
        </Canvas></Canvas>"#,
    );
    let kinds = [
        ("started", Element::MANIPULATION_STARTED),
        ("delta", Element::MANIPULATION_DELTA),
        ("completed", Element::MANIPULATION_COMPLETED),
    ];
    for (name, kind) in kinds {
        stage.describe("root", kind, move |event| {
            let total = event.manipulation().unwrap().total;
            format!("{name} {},{} x{:.1} {:.0}°", total.translation.x, total.translation.y, total.scale, total.rotation)
        });
    }
    stage
}

#[test]
fn the_mouse_and_a_finger_manipulate_alike_in_the_parents_space() {
    let by_mouse = vec![to(40.0, 40.0), DOWN, to(60.0, 40.0), to(400.0, 50.0), UP, to(9.0, 9.0)];
    let by_finger = vec![
        finger(1, TouchPhase::Down, 40.0, 40.0),
        finger(1, TouchPhase::Move, 60.0, 40.0),
        finger(1, TouchPhase::Up, 400.0, 50.0),
    ];
    for inputs in [by_mouse, by_finger] {
        let mut stage = table();
        stage.give(inputs);
        let expected = ["started 0,0 x1.0 0°", "delta 10,0 x1.0 0°", "delta 180,5 x1.0 0°", "completed 180,5 x1.0 0°"];
        assert_eq!(stage.take_log(), expected);
    }
}

#[test]
fn a_second_finger_pinches_and_turns_with_no_jump_as_it_comes_and_goes() {
    let mut stage = table();
    stage.give([
        finger(1, TouchPhase::Down, 40.0, 40.0),
        finger(2, TouchPhase::Down, 80.0, 40.0),
        finger(2, TouchPhase::Move, 40.0, 120.0),
        finger(1, TouchPhase::Up, 40.0, 40.0),
        finger(2, TouchPhase::Up, 40.0, 120.0),
    ]);
    assert_eq!(stage.take_log(), ["started 0,0 x1.0 0°", "delta -10,20 x2.0 90°", "completed -10,20 x2.0 90°"]);
}

#[test]
fn a_flick_ends_with_its_velocity_and_a_rest_with_none() {
    for (rest, expected) in [(0.0, "250 at 35,20"), (0.5, "0 at 35,20")] {
        let mut stage = table();
        stage.describe("card", Element::MANIPULATION_COMPLETED, |event| {
            let end = event.manipulation().unwrap();
            format!("{:.0} at {},{}", end.velocity.x, end.origin.x, end.origin.y)
        });
        for step in 0..=5 {
            let phase = if step == 0 { TouchPhase::Down } else { TouchPhase::Move };
            stage.step(0.02);
            stage.give([finger(1, phase, 40.0 + 10.0 * f64::from(step), 40.0)]);
        }
        stage.step(rest);
        stage.take_log();
        stage.give([finger(1, TouchPhase::Up, 90.0, 40.0)]);
        assert_eq!(stage.take_log()[0], expected);
    }
}

#[test]
fn a_handler_can_complete_a_manipulation() -> Result<()> {
    let mut stage = table();
    let card = stage.element("card");
    stage.cx().on(card, Element::MANIPULATION_DELTA, |_: &mut Log, cx, _| {
        gestures::complete_manipulation(cx);
        Ok(())
    })?;
    stage.give([to(40.0, 40.0), DOWN, to(60.0, 40.0), to(80.0, 40.0), UP]);
    assert_eq!(stage.take_log(), ["started 0,0 x1.0 0°", "delta 10,0 x1.0 0°", "completed 10,0 x1.0 0°"]);
    Ok(())
}

/// A sword at the left, and two slots to the right of it.
fn inventory() -> Stage {
    let mut stage = Stage::new(
        r#"<StackPanel Name="root" Orientation="Horizontal" Height="50" VerticalAlignment="Top">
            <Button Name="sword" Width="50" DragDrop.Data="sword" Click="click"/>
            <Border Name="hand" Width="50" AllowDrop="True" DragEnter="enter" DragLeave="leave"><Rectangle Fill="Gray"/></Border>
            <Border Name="belt" Width="50" AllowDrop="True" Background="Gray"/>
        </StackPanel>"#,
    );
    for slot in ["hand", "belt"] {
        stage.describe(slot, Element::DROP, move |event| format!("{} in {slot}", Drag::of(event).unwrap().data()));
    }
    stage.describe("sword", DragDrop::FINISHED, |event| {
        format!("dropped: {}", Drag::of(event).unwrap().target().is_some())
    });
    stage.frame();
    stage
}

#[test]
fn every_device_drags_and_drops() {
    let pad = |button| [true, false].map(|is_down| Input::GamepadButton(0, button, is_down));
    let keys = |keys: &[Key]| keys.iter().flat_map(|&key| [Input::KeyDown(key), Input::KeyUp(key)]).collect::<Vec<_>>();
    let by_pad = [GamepadButton::South, GamepadButton::Right, GamepadButton::Right, GamepadButton::South].map(pad);
    let ways = [
        vec![to(20.0, 20.0), DOWN, to(70.0, 20.0), to(120.0, 20.0), UP],
        vec![
            finger(1, TouchPhase::Down, 20.0, 20.0),
            finger(1, TouchPhase::Move, 70.0, 20.0),
            finger(1, TouchPhase::Up, 120.0, 20.0),
        ],
        keys(&[Key::Tab, Key::Space, Key::Right, Key::Right, Key::Space]),
        keys(&[Key::Tab, Key::Space, Key::Tab, Key::Tab, Key::Enter]),
        [keys(&[Key::Tab]), by_pad.concat()].concat(),
    ];
    for (number, inputs) in ways.into_iter().enumerate() {
        let mut stage = inventory();
        stage.give(inputs);
        assert_eq!(stage.take_log(), ["enter", "leave", "sword in belt", "dropped: true"], "way {number}");
    }
}

#[test]
fn a_drag_leaves_nothing_behind() {
    let mut stage = inventory();
    let counts = [(); 3].map(|()| {
        stage.give([to(20.0, 20.0), DOWN, to(70.0, 20.0), to(120.0, 20.0), UP]);
        stage.frame();
        stage.cx().object_count()
    });
    assert_eq!(counts, [counts[0]; 3]);
}

#[test]
fn a_click_is_no_drag_and_escape_gives_one_up() {
    let mut stage = inventory();
    stage.give([to(20.0, 20.0), DOWN, to(22.0, 20.0), UP]);
    assert_eq!(stage.take_log(), ["click"]);
    stage.give([DOWN, to(70.0, 20.0)]);
    assert_eq!(stage.show("sword:(DragDrop.IsDragging) hand:(DragDrop.IsDragOver)"), "True True");
    stage.give([Input::KeyDown(Key::Escape), to(20.0, 20.0), UP]);
    assert_eq!(stage.take_log(), ["enter", "leave", "dropped: false"]);
    assert_eq!(stage.show("sword:(DragDrop.IsDragging) hand:(DragDrop.IsDragOver)"), "False False");
}

#[test]
fn a_drag_from_code_with_no_button_down_ends_at_the_next_press() -> Result<()> {
    let mut stage = inventory();
    let sword = stage.element("sword");
    Drag::start(stage.cx(), sword, 3)?;
    stage.click(120.0, 20.0);
    assert_eq!(stage.take_log(), ["3 in belt", "dropped: true"]);
    Ok(())
}

#[test]
fn a_drag_whose_source_is_removed_is_given_up() -> Result<()> {
    let mut stage = inventory();
    stage.give([to(20.0, 20.0), DOWN, to(70.0, 20.0)]);
    let sword = stage.element("sword");
    stage.cx().remove(sword)?;
    stage.frame();
    stage.give([UP]);
    assert_eq!(stage.take_log(), ["enter", "leave"]);
    Ok(())
}

#[test]
fn blends_behavior_moves_an_element_whatever_its_transform() {
    let transforms =
        ["<MatrixTransform/>", "<CompositeTransform/>", "<TransformGroup><RotateTransform/></TransformGroup>"];
    let transforms = transforms.map(|it| format!("<Rectangle.RenderTransform>{it}</Rectangle.RenderTransform>"));
    for transform in transforms.into_iter().chain([String::new()]) {
        let mut stage = Stage::new(&format!(
            r#"<Canvas Width="100" Height="100"><Rectangle Name="piece" Width="20" Height="20" Fill="Red">{transform}
                <Interaction.Behaviors><MouseDragElementBehavior ConstrainToParentBounds="True" DragFinished="done"/></Interaction.Behaviors>
            </Rectangle></Canvas>"#
        ));
        stage.give([to(5.0, 5.0), DOWN, to(500.0, 20.0), to(300.0, 35.0), UP, to(0.0, 0.0)]);
        assert_eq!(
            (stage.bounds("piece"), stage.take_log()),
            (Rect::new(80.0, 30.0, 20.0, 20.0), vec!["done".to_owned()])
        );
    }
}
