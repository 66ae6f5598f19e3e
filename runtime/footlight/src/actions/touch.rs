//! `<TouchButton>` and `<TouchStick>`: controls on the screen that push actions.

use super::action_set::ActionSet;
use super::binding::Device;
use super::{at_most_one_long, is_in_tree, self_and_ancestors, set_if_changed};
use crate::{
    Border, Brush, Color, Context, Element, Input, Matrix, Panel, Point, PointerButton, Property, Result, Size,
    Template, TextBlock, Thickness, TouchPhase, Types, Value, Vector, Visibility,
};

const BUTTON_SIZE: f64 = 72.0;
const STICK_SIZE: f64 = 132.0;
const BUTTON_FILL: Color = Color::argb(0x60, 0x20, 0x24, 0x30);
const PRESSED_FILL: Color = Color::argb(0x90, 0xFF, 0xFF, 0xFF);
const OUTLINE: Color = Color::argb(0xA0, 0xFF, 0xFF, 0xFF);
const BUTTON_LABEL: &str =
    r#"<TextBlock Foreground="White" FontWeight="Bold" HorizontalAlignment="Center" VerticalAlignment="Center"/>"#;
const STICK_BASE: &str = r##"<Ellipse Fill="#60202430" Stroke="#A0FFFFFF" StrokeThickness="2"/>"##;
const STICK_KNOB: &str = r##"<Ellipse Fill="#A0FFFFFF"/>"##;
/// The knob's diameter, and how far it travels at a full push, as shares of the stick's size.
const KNOB_SHARE: f64 = 0.4;
const TRAVEL_SHARE: f64 = 0.3;

pub(super) struct TouchControls {
    properties: Properties,
    controls: Vec<TouchControl>,
    fingers: Vec<Finger>,
}

#[derive(Clone, Copy)]
struct Properties {
    action: Property<String>,
    is_pressed: Property<bool>,
    /// Left, right, up and down.
    directions: [Property<String>; 4],
    /// Of the button, and of the stick.
    is_always_shown: [Property<bool>; 2],
}

struct TouchControl {
    element: Element,
    is_stick: bool,
    /// Whether it has been given a default for each part of its look that its author has not set.
    has_look: bool,
    has_default_fill: bool,
    default_label: Option<Element>,
}

struct Finger {
    /// `None` is the mouse, so that an author can try the controls without a touch screen.
    id: Option<u64>,
    /// A finger may slide from button to button, and be between two. It stays with a stick.
    control: Option<Element>,
    /// On a stick, at most 1 long.
    deflection: Vector,
    /// The names of the actions that it pushes, and how far.
    pushes: Vec<(String, f64)>,
}

impl TouchControls {
    pub fn register(types: &mut Types) -> Result<Self> {
        let button = types.element(
            &types.free_name("TouchButton"),
            "Border",
            "A button on the screen that holds an action down.",
        )?;
        let stick = types.element(
            &types.free_name("TouchStick"),
            "Grid",
            "A stick on the screen. Its last child is its knob.",
        )?;
        let shown = "Whether it shows even while the player is not using a touch screen.";
        let properties = Properties {
            action: types.property(button, "Action", String::new(), "The name of its action.")?,
            is_pressed: types.property(button, "IsPressed", false, "Whether a finger is on it. To read.")?,
            directions: [
                types.property(stick, "LeftAction", String::new(), "The action of a push to the left.")?,
                types.property(stick, "RightAction", String::new(), "The action of a push to the right.")?,
                types.property(stick, "UpAction", String::new(), "The action of a push upwards.")?,
                types.property(stick, "DownAction", String::new(), "The action of a push downwards.")?,
            ],
            is_always_shown: [
                types.property(button, "IsAlwaysShown", false, shown)?,
                types.property(stick, "IsAlwaysShown", false, shown)?,
            ],
        };
        Ok(Self { properties, controls: Vec::new(), fingers: Vec::new() })
    }

    pub fn created(&mut self, cx: &Context, element: Element) {
        let is_stick = cx.is_a(element, "TouchStick");
        if is_stick || cx.is_a(element, "TouchButton") {
            let control =
                TouchControl { element, is_stick, has_look: false, has_default_fill: false, default_label: None };
            self.controls.push(control);
        }
    }

    /// Whether the property names an action.
    pub fn has_property(&self, property: Property<Value>) -> bool {
        self.properties.action == property || self.properties.directions.iter().any(|&own| own == property)
    }

    /// How far fingers push the action of a name.
    pub fn push(&self, action: &str) -> f64 {
        let pushes = self.fingers.iter().flat_map(|finger| &finger.pushes);
        pushes.filter(|(name, _)| name == action).map(|&(_, push)| push).fold(0.0, f64::max)
    }

    pub fn take(&mut self, cx: &mut Context, input: &Input, device: Device) -> Result<()> {
        match *input {
            _ if self.controls.is_empty() => {}
            Input::Touch(id, TouchPhase::Down, at) => {
                // The first touch of all may land where a control is about to show.
                self.set_visibilities(cx, device)?;
                self.press(cx, Some(id), at)?;
            }
            Input::Touch(id, TouchPhase::Move, at) => self.slide(cx, Some(id), at)?,
            Input::Touch(id, ..) => self.fingers.retain(|finger| finger.id != Some(id)),
            Input::PointerDown(PointerButton::Left) => {
                if let Some(at) = cx.pointer().position() {
                    self.press(cx, None, at)?;
                }
            }
            Input::PointerMove(at) => self.slide(cx, None, at)?,
            Input::PointerUp(PointerButton::Left) => self.fingers.retain(|finger| finger.id.is_some()),
            Input::FocusLost => self.fingers.clear(),
            _ => {}
        }
        Ok(())
    }

    fn control_at(&self, cx: &mut Context, at: Point) -> Option<Element> {
        cx.update_layout();
        let hit = cx.hit_test(at)?;
        let is_control = |element: &Element| self.controls.iter().any(|control| control.element == *element);
        self_and_ancestors(cx, hit).find(is_control).filter(|&control| cx.0.scene.is_enabled(control))
    }

    fn press(&mut self, cx: &mut Context, id: Option<u64>, at: Point) -> Result<()> {
        self.fingers.retain(|finger| finger.id != id);
        if let control @ Some(_) = self.control_at(cx, at) {
            self.fingers.push(Finger { id, control, deflection: Vector::ZERO, pushes: Vec::new() });
            self.slide(cx, id, at)?;
        }
        Ok(())
    }

    fn slide(&mut self, cx: &mut Context, id: Option<u64>, at: Point) -> Result<()> {
        let Some(index) = self.fingers.iter().position(|finger| finger.id == id) else { return Ok(()) };
        let stick = self.fingers[index].control.filter(|&control| cx.is_a(control, "TouchStick"));
        let control = stick.or_else(|| self.control_at(cx, at).filter(|&control| cx.is_a(control, "TouchButton")));
        let finger = &mut self.fingers[index];
        finger.control = control;
        finger.pushes.clear();
        if let Some(stick) = stick {
            finger.deflection = deflection(cx, stick, at)?;
            let Vector { x, y } = finger.deflection;
            for (property, push) in self.properties.directions.into_iter().zip([-x, x, -y, y]) {
                finger.pushes.push((cx.get(stick, property)?, push));
            }
        } else if let Some(button) = control {
            finger.pushes.push((cx.get(button, self.properties.action)?, 1.0));
        }
        Ok(())
    }

    fn set_visibilities(&mut self, cx: &mut Context, device: Device) -> Result<()> {
        self.controls.retain(|control| cx.exists(control.element));
        for control in &self.controls {
            let is_always_shown = self.properties.is_always_shown[usize::from(control.is_stick)];
            let is_shown = device == Device::Touch || cx.get(control.element, is_always_shown)?;
            let visibility = if is_shown { Visibility::Visible } else { Visibility::Collapsed };
            set_if_changed(cx, control.element, Element::VISIBILITY, visibility)?;
        }
        Ok(())
    }

    /// Brings the controls' looks up to date.
    pub fn show(&mut self, cx: &mut Context, actions: &mut ActionSet) -> Result<()> {
        self.set_visibilities(cx, actions.device)?;
        self.fingers.retain(|finger| finger.control.is_none_or(|control| cx.0.scene.is_shown(control)));
        for control in &mut self.controls {
            // Styles have been applied by the time that it is in the tree.
            if !control.has_look && is_in_tree(cx, control.element) {
                control.give_default_look(cx)?;
                actions.needs_relabelling = true;
            }
            let finger = self.fingers.iter().find(|finger| finger.control == Some(control.element));
            if control.is_stick {
                move_knob(cx, control.element, finger.map_or(Vector::ZERO, |finger| finger.deflection))?;
                continue;
            }
            set_if_changed(cx, control.element, self.properties.is_pressed, finger.is_some())?;
            if control.has_default_fill {
                let fill = if finger.is_some() { PRESSED_FILL } else { BUTTON_FILL };
                set_if_changed(cx, control.element, Panel::BACKGROUND, fill.into())?;
            }
        }
        Ok(())
    }

    /// Writes the buttons' default labels, and warns of actions that are not there.
    pub fn relabel(&self, cx: &mut Context, actions: &ActionSet) -> Result<()> {
        for control in self.controls.iter().filter(|control| control.has_look) {
            let properties = if control.is_stick { &self.properties.directions[..] } else { &[self.properties.action] };
            for &property in properties {
                let name = cx.get(control.element, property)?;
                match (actions.find(cx, None, &name), control.default_label) {
                    (Ok(action), Some(label)) if cx.exists(label) => {
                        cx.set(label, TextBlock::TEXT, actions.label_of(cx, action)?)?;
                    }
                    (Err(error), _) if !(control.is_stick && name.is_empty()) => cx.warn(control.element, error),
                    _ => {}
                }
            }
        }
        Ok(())
    }
}

impl TouchControl {
    fn give_default_look(&mut self, cx: &mut Context) -> Result<()> {
        let element = self.element;
        self.has_look = true;
        for side in [Element::WIDTH, Element::HEIGHT] {
            if cx.get(element, side)?.is_nan() {
                cx.set(element, side, if self.is_stick { STICK_SIZE } else { BUTTON_SIZE })?;
            }
        }
        let size = cx.get(element, Element::WIDTH)?.min(cx.get(element, Element::HEIGHT)?);
        let has_fill = cx.get(element, Panel::BACKGROUND)? != Brush::NONE;
        let has_children = cx.children(element)?.next().is_some();
        if !has_fill {
            // All of its box takes touches, as a thumb is not exact.
            cx.set(element, Panel::BACKGROUND, Color::argb(0, 0, 0, 0))?;
        }
        if has_children {
            return Ok(());
        }
        if self.is_stick {
            cx.spawn(&Template::parse(STICK_BASE)?, element)?;
            let knob = cx.spawn(&Template::parse(STICK_KNOB)?, element)?;
            cx.set(knob, Element::WIDTH, size * KNOB_SHARE)?;
            return cx.set(knob, Element::HEIGHT, size * KNOB_SHARE);
        }
        let label = cx.spawn(&Template::parse(BUTTON_LABEL)?, element)?;
        cx.set(label, TextBlock::FONT_SIZE, (size * 0.22).max(1.0))?;
        self.default_label = Some(label);
        if !has_fill {
            self.has_default_fill = true;
            cx.set(element, Border::CORNER_RADIUS, Thickness::uniform(size / 2.0))?;
            cx.set(element, Border::BORDER_THICKNESS, Thickness::uniform(size / 36.0))?;
            cx.set(element, Border::BORDER_BRUSH, OUTLINE)?;
        }
        Ok(())
    }
}

fn actual_size(cx: &Context, element: Element) -> Result<Size> {
    Ok(Size::new(cx.get(element, Element::ACTUAL_WIDTH)?, cx.get(element, Element::ACTUAL_HEIGHT)?))
}

/// How far a point of the viewport pushes a stick.
fn deflection(cx: &mut Context, stick: Element, at: Point) -> Result<Vector> {
    let Size { width, height } = actual_size(cx, stick)?;
    // There is no way into an element that is scaled to nothing.
    let Ok(Point { x, y }) = cx.point_in(stick, at) else { return Ok(Vector::ZERO) };
    let share = |place: f64, length: f64| if length > 0.0 { (place / length - 0.5) / TRAVEL_SHARE } else { 0.0 };
    Ok(at_most_one_long(Vector::new(share(x, width), share(y, height))))
}

fn move_knob(cx: &mut Context, stick: Element, deflection: Vector) -> Result<()> {
    let Some(knob) = cx.children(stick)?.last() else { return Ok(()) };
    let Size { width, height } = actual_size(cx, stick)?;
    let shift = Matrix::translation(deflection.x * width * TRAVEL_SHARE, deflection.y * height * TRAVEL_SHARE);
    if cx.matrix_of(cx.get(knob, Element::RENDER_TRANSFORM)?)? != shift {
        cx.set(knob, Element::RENDER_TRANSFORM, shift)?;
    }
    Ok(())
}
