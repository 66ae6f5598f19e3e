//! What a behaviour implements, and what it is given.

use footlight_markup::time::ticks;
use footlight_markup::{Point, Size};
use footlight_scene::{
    Args, Element, EventKind, Key, Object, PointerButton, Property, PropertyType, Result, Scene, Value,
};

use crate::{button, menu, range, scroll_viewer, selector, text_box};

pub(crate) trait Behaviour {
    /// Finds the parts of a new template.
    fn take_template(&mut self, _cx: &mut Cx<'_>) -> Result<()> {
        Ok(())
    }

    /// Brings all that follows from the control's properties up to date, and raises events for what has changed.
    /// It is called after anything has happened, and must do nothing when nothing has.
    fn refresh(&mut self, _cx: &mut Cx<'_>) -> Result<()> {
        Ok(())
    }

    /// Says whether it has taken the event.
    fn event(&mut self, _cx: &mut Cx<'_>, _source: Object, _kind: EventKind, _args: &Args) -> Result<bool> {
        Ok(false)
    }

    /// Says whether it has obeyed.
    fn command(&mut self, _cx: &mut Cx<'_>, _command: Command) -> Result<bool> {
        Ok(false)
    }

    /// The time that it asked for has come.
    fn alarm(&mut self, _cx: &mut Cx<'_>) -> Result<()> {
        Ok(())
    }

    /// The visual state that outranks `MouseOver` now, and the states of its own groups. Each may be empty.
    fn states(&self, _cx: &Cx<'_>) -> [&'static str; 2] {
        [""; 2]
    }
}

/// A control that has only the common visual states.
struct Plain;

impl Behaviour for Plain {}

/// The behaviour that a new object needs, if it is a control.
pub(crate) fn of(scene: &Scene, object: Object) -> Option<Box<dyn Behaviour>> {
    let is = |name| scene.is_named_type(object, name);
    Some(match () {
        () if is("ButtonBase") => Box::<button::Clickable>::default(),
        () if is("Thumb") => Box::<button::Draggable>::default(),
        () if is("RangeBase") => Box::<range::Range>::default(),
        () if is("ScrollViewer") => Box::<scroll_viewer::Scroller>::default(),
        () if is("TextBox") => Box::<text_box::Field>::default(),
        () if is("Selector") => Box::<selector::Chooser>::default(),
        () if is("MenuItem") => Box::<menu::Entry>::default(),
        () if is("ListBoxItem") => Box::new(selector::Item),
        () if is("Control") && !is("UserControl") => Box::new(Plain),
        () => return None,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction {
    /// 0 across, 1 down.
    pub axis: usize,
    /// 1 to the right or down, and else -1.
    pub sign: i8,
}

impl Direction {
    pub const LEFT: Self = Self { axis: 0, sign: -1 };
    pub const RIGHT: Self = Self { axis: 0, sign: 1 };
    pub const UP: Self = Self { axis: 1, sign: -1 };
    pub const DOWN: Self = Self { axis: 1, sign: 1 };
}

/// What a key or a gamepad asks of a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Move(Direction),
    /// 1 for Page Down.
    Page(i8),
    /// 1 for End.
    Extreme(i8),
    Press,
    Release,
    Enter,
    Cancel,
}

impl Command {
    pub fn of_key(kind: EventKind, args: &Args) -> Option<Self> {
        let &Args::Key { key, repeat } = args else { return None };
        Some(match (key, repeat) {
            _ if kind == Element::KEY_UP => return (key == Key::Space).then_some(Self::Release),
            (Key::Left, _) => Self::Move(Direction::LEFT),
            (Key::Right, _) => Self::Move(Direction::RIGHT),
            (Key::Up, _) => Self::Move(Direction::UP),
            (Key::Down, _) => Self::Move(Direction::DOWN),
            (Key::PageUp, _) => Self::Page(-1),
            (Key::PageDown, _) => Self::Page(1),
            (Key::Home, _) => Self::Extreme(-1),
            (Key::End, _) => Self::Extreme(1),
            (Key::Space, false) => Self::Press,
            (Key::Enter | Key::NumPadEnter, false) => Self::Enter,
            (Key::Escape, false) => Self::Cancel,
            _ => return None,
        })
    }
}

/// What the pointer has done, as far as dragging cares.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Grip {
    Take(Point),
    Move(Point),
    Drop,
    /// The capture has ended.
    Lose,
    /// The `MouseDown` or `MouseUp` that comes with the left button's own event.
    Echo,
}

impl Grip {
    pub fn of(kind: EventKind, args: &Args) -> Option<Self> {
        let &Args::Pointer { position, button, .. } = args else { return None };
        match kind {
            Element::MOUSE_LEFT_BUTTON_DOWN => Some(Self::Take(position)),
            Element::MOUSE_MOVE => Some(Self::Move(position)),
            Element::MOUSE_LEFT_BUTTON_UP => Some(Self::Drop),
            Element::LOST_MOUSE_CAPTURE => Some(Self::Lose),
            _ => (button == Some(PointerButton::Left)).then_some(Self::Echo),
        }
    }

    /// Whether a control that can be held keeps this from its ancestors.
    pub fn is_click(self) -> bool {
        matches!(self, Self::Take(_) | Self::Drop | Self::Echo)
    }
}

/// What all controls of a scene share.
#[derive(Default)]
pub(crate) struct Shared {
    /// Real ticks since the start.
    pub now: i64,
    pub alarms: Vec<(Element, i64)>,
    pub clipboard: String,
    pub has_copied: bool,
    pub radio_buttons: Vec<Element>,
    pub menus: menu::Menus,
    /// Whether keys and buttons are coming up only because the window has lost the focus.
    pub is_cancelling: bool,
}

/// A control and its scene.
pub(crate) struct Cx<'a> {
    pub scene: &'a mut Scene,
    pub me: Element,
    pub shared: &'a mut Shared,
}

impl Cx<'_> {
    pub fn get<T: PropertyType>(&self, property: Property<T>) -> Result<T> {
        self.scene.get(self.me.into(), property)
    }

    /// A flag that only some kinds of the control have.
    pub fn flag(&self, property: Property<bool>) -> bool {
        self.get(property).unwrap_or(false)
    }

    /// Changes a property as the player has, so that a two-way binding passes it on.
    pub fn set<T: PropertyType>(&mut self, property: Property<T>, value: impl Into<Value>) -> Result<()> {
        self.scene.set_current(self.me.into(), property, value)
    }

    /// Changes a part's property, if the template has the part and the part has the property.
    pub fn set_part<T: PropertyType>(&mut self, part: Option<Element>, property: Property<T>, value: impl Into<Value>) {
        part.into_iter()
            .zip([value])
            .for_each(|(part, value)| _ = self.scene.set_current(part.into(), property, value));
    }

    pub fn raise(&mut self, kind: EventKind) -> Result<()> {
        self.scene.raise_event(self.me.into(), kind, Args::None)
    }

    pub fn is(&self, name: &str) -> bool {
        self.scene.is_named_type(self.me.into(), name)
    }

    pub fn is_enabled(&self) -> bool {
        self.scene.is_enabled(self.me)
    }

    pub fn is_focused(&self) -> bool {
        self.scene.focused() == Some(self.me)
    }

    /// The first part of the template that has one of these names. The control is refreshed when its size changes.
    pub fn part(&mut self, names: &[&str]) -> Option<Element> {
        let part = names.iter().find_map(|name| self.scene.template_part(self.me, name))?;
        self.scene.listen(part, Element::SIZE_CHANGED).ok()?;
        self.scene.as_element(part).ok()
    }

    /// The size of a part, with its margin. Zero where there is none.
    pub fn extent_of(&self, part: Option<Element>) -> [f64; 2] {
        let margin = part.and_then(|part| self.scene.get(part.into(), Element::MARGIN).ok()).unwrap_or_default();
        let size = part.map_or(Size::ZERO, |part| size_of(self.scene, part));
        [size.width + margin.left + margin.right, size.height + margin.top + margin.bottom]
    }

    /// Has `alarm` called after some seconds, in place of any earlier request.
    pub fn set_alarm(&mut self, secs: Option<f64>) {
        self.shared.alarms.retain(|&(control, _)| control != self.me);
        self.shared.alarms.extend(secs.map(|secs| (self.me, self.shared.now.saturating_add(ticks(secs)))));
    }

    pub fn show_states(&mut self, behaviour: &dyn Behaviour, use_transitions: bool) -> Result<()> {
        let ([active, own], is_over) = (behaviour.states(self), self.flag(Element::IS_MOUSE_OVER));
        let common =
            [(!self.is_enabled(), "Disabled"), (!active.is_empty(), active), (is_over, "MouseOver"), (true, "Normal")];
        let focus = [(true, if self.is_focused() { "Focused" } else { "Unfocused" })];
        // A template may lack a state, and then shows the next best.
        for choices in [&common[..], &focus, &[(!own.is_empty(), own), (own == "Indeterminate", "Unchecked")]] {
            for (_, state) in choices.iter().filter(|(holds, _)| *holds) {
                if self.scene.go_to_state(self.me, state, use_transitions)? {
                    break;
                }
            }
        }
        Ok(())
    }
}

/// An element and its ancestors.
pub(crate) fn ancestry(scene: &Scene, element: Option<Element>) -> impl Iterator<Item = Element> {
    std::iter::successors(element, |&it| scene.parent(it).ok()?)
}

pub(crate) fn size_of(scene: &Scene, element: Element) -> Size {
    let side = |side| scene.get(element.into(), side).unwrap_or(0.0);
    Size::new(side(Element::ACTUAL_WIDTH), side(Element::ACTUAL_HEIGHT))
}

/// The least and greatest x and y of an element's box, in the space of another or of the viewport.
pub(crate) fn span_of(scene: &mut Scene, element: Element, within: Option<Element>) -> Option<[[f64; 2]; 2]> {
    let ([a, b, c, d, x, y], size) =
        (scene.transform_between(Some(element), within).ok()?.coefficients(), size_of(scene, element));
    let span = |start: f64, steps: [f64; 2]| {
        [start + steps[0].min(0.0) + steps[1].min(0.0), start + steps[0].max(0.0) + steps[1].max(0.0)]
    };
    Some([span(x, [a * size.width, c * size.height]), span(y, [b * size.width, d * size.height])])
}
