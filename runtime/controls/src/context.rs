//! What a behaviour is given: its control, the scene, and what all controls share.

use footlight_markup::time::ticks;
use footlight_scene::builtins::forms::Validation;
use footlight_scene::{Args, Element, EventKind, Object, Property, PropertyType, Result, Scene, Value};
use rustc_hash::FxHashMap;

use crate::behaviour::VisualStates;
use crate::controls::{ChildWindows, Menus, ToolTips};
use crate::drag::Drags;
use crate::elements::is_a;
use crate::input::Touches;
use crate::settling::Settling;

/// What all controls of a scene share.
#[derive(Default)]
pub(crate) struct Shared {
    /// Real ticks since the start.
    pub now: i64,
    /// The controls that have a timer, and when it expires.
    pub timers: Vec<(Element, i64)>,
    pub clipboard: String,
    pub has_copied: bool,
    /// What the key that is going down means in the player's layout, if that is another key.
    pub key_meaning: Option<footlight_scene::Key>,
    /// Those that were checked as of their last refresh, so that of two which have both been set, the later wins.
    pub checked_radio_buttons: Vec<Element>,
    /// The containers of selected items, each with the list that knows it as selected.
    pub selected_in: FxHashMap<Object, Element>,
    pub settling: Settling,
    pub menus: Menus,
    pub child_windows: ChildWindows,
    pub tool_tips: ToolTips,
    pub drags: Drags,
    pub touches: Touches,
    /// Whether keys and buttons are coming up only because the window lost the focus, or a touch was cancelled.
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

    /// A boolean property, which is false if this kind of control lacks it.
    pub fn flag(&self, property: Property<bool>) -> bool {
        self.get(property).unwrap_or(false)
    }

    /// Changes a property as the player has, so that a two-way binding passes it on.
    pub fn set<T: PropertyType>(&mut self, property: Property<T>, value: impl Into<Value>) -> Result<()> {
        self.scene.set_current(self.me.into(), property, value)
    }

    /// Changes a part's property, if the template has the part and the part has the property.
    pub fn set_part<T: PropertyType>(&mut self, part: Option<Element>, property: Property<T>, value: impl Into<Value>) {
        if let Some(part) = part {
            _ = self.scene.set_current(part.into(), property, value);
        }
    }

    pub fn raise(&mut self, kind: EventKind) -> Result<()> {
        if self.shared.settling.is_being_built(self.me.into()) {
            return Ok(());
        }
        self.scene.raise_event(self.me.into(), kind, Args::None)
    }

    /// Whether the control is of the type that markup calls `name`.
    pub fn is(&self, name: &str) -> bool {
        is_a(self.scene, self.me, name)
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

    /// Has `timer_expired` called after some seconds, in place of any earlier request. 0 is the next frame.
    pub fn start_timer(&mut self, secs: f64) {
        self.stop_timer();
        self.shared.timers.push((self.me, self.shared.now.saturating_add(ticks(secs))));
    }

    pub fn stop_timer(&mut self) {
        self.shared.timers.retain(|&(control, _)| control != self.me);
    }

    pub fn update_visual_states(&mut self, states: VisualStates, use_transitions: bool) -> Result<()> {
        let disabled = (!self.is_enabled()).then_some("Disabled");
        let mouse_over = self.flag(Element::IS_MOUSE_OVER).then_some("MouseOver");
        self.go_to_first_state(&[disabled, states.common, mouse_over, Some("Normal")], use_transitions)?;

        let focus = if self.is_focused() { "Focused" } else { "Unfocused" };
        self.go_to_first_state(&[Some(focus)], use_transitions)?;

        let validity = match (self.flag(Validation::HAS_ERROR), self.is_focused()) {
            (false, _) => "Valid",
            (true, true) => "InvalidFocused",
            (true, false) => "InvalidUnfocused",
        };
        self.go_to_first_state(&[Some(validity)], use_transitions)?;

        let fallback = (states.own == Some("Indeterminate")).then_some("Unchecked");
        self.go_to_first_state(&[states.own, fallback], use_transitions)
    }

    /// A template may lack a state, and then shows the next best.
    fn go_to_first_state(&mut self, states: &[Option<&str>], use_transitions: bool) -> Result<()> {
        for state in states.iter().flatten() {
            if self.scene.go_to_state(self.me, state, use_transitions)? {
                break;
            }
        }
        Ok(())
    }
}
