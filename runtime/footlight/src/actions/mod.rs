//! Input actions: a game asks for "Jump", and markup says which keys, gamepad buttons and touch controls do that.
//!
//! ```
//! # use footlight::prelude::*;
//! use footlight::actions::Actions;
//!
//! let markup = r#"<Canvas>
//!     <InputMap>
//!         <InputAction Name="Jump" Keys="Space W" Gamepad="South"/>
//!     </InputMap>
//! </Canvas>"#;
//! let mut host = App::from_markup(markup).extension(Actions::register).headless(|_| Ok(()))?;
//! host.send(Input::KeyDown(Key::W));
//! host.step(0.01)?;
//! assert!(Actions::was_pressed(host.context(), "Jump")?);
//! # Ok::<(), Error>(())
//! ```

mod action;
mod action_set;
mod binding;
mod editor;
mod held_inputs;
mod methods;
mod rebinding;
mod touch;

use std::any::Any;

use action::Reading;
use action_set::ActionSet;
pub use binding::Device;
use editor::Editors;
use held_inputs::HeldInputs;
use rebinding::RebindButtons;
use touch::TouchControls;

use crate::{Context, Element, Extension, Frame, HandlerId, Input, Object, Property, Result, Types, Value, Vector};

/// The extension that gives markup `<InputMap>`, `<InputAction>`, `<TouchButton>`, `<TouchStick>`,
/// `<InputMapEditor>` and the `Rebind` properties.
///
/// It is an error to ask for an action that markup does not declare.
pub struct Actions {
    actions: ActionSet,
    held: HeldInputs,
    touch: TouchControls,
    rebinding: RebindButtons,
    editors: Editors,
    /// That of the languages when the labels were last written.
    language_revision: u64,
}

impl Actions {
    /// Adds the types: pass it to [`App::extension`](crate::App::extension).
    pub fn register(types: &mut Types) -> Result<Self> {
        let actions = ActionSet::register(types)?;
        methods::register(types)?;
        let touch = TouchControls::register(types)?;
        let rebinding = RebindButtons::register(types)?;
        let editors = Editors::register(types)?;
        Ok(Self { actions, held: HeldInputs::default(), touch, rebinding, editors, language_revision: 0 })
    }

    /// Whether an action is held. A tap that came and went since the last frame or update counts for this one.
    pub fn is_down(cx: &mut Context, action: &str) -> Result<bool> {
        Ok(Self::read(cx, None, action)?.is_down)
    }

    /// Whether an action has gone down since the last frame or, within an update, since the last update.
    pub fn was_pressed(cx: &mut Context, action: &str) -> Result<bool> {
        Ok(Self::read(cx, None, action)?.was_pressed)
    }

    /// Whether an action has come up since the last frame or, within an update, since the last update.
    pub fn was_released(cx: &mut Context, action: &str) -> Result<bool> {
        Ok(Self::read(cx, None, action)?.was_released)
    }

    /// How far an action is pushed, from 0 to 1. Only a stick gives what lies between.
    pub fn value(cx: &mut Context, action: &str) -> Result<f64> {
        Ok(Self::read(cx, None, action)?.value)
    }

    /// From -1 to 1: one action's value less another's.
    pub fn axis(cx: &mut Context, negative: &str, positive: &str) -> Result<f64> {
        Self::axis_in(cx, None, [negative, positive])
    }

    /// Two axes as a vector that is at most 1 long, so that a diagonal is no faster.
    pub fn direction(cx: &mut Context, left: &str, right: &str, up: &str, down: &str) -> Result<Vector> {
        Self::direction_in(cx, None, [left, right, up, down])
    }

    /// Calls `handler` whenever an action goes down, while the world is paused too.
    pub fn on_pressed<G: Any>(
        cx: &mut Context,
        action: &str,
        mut handler: impl FnMut(&mut G, &mut Context) -> Result<()> + 'static,
    ) -> Result<HandlerId> {
        let (element, pressed) = cx.with_extension(|this: &mut Self, cx| {
            Ok((this.actions.find(cx, None, action)?.element, this.actions.properties.pressed))
        })?;
        cx.on(element, pressed, move |game, cx, _| handler(game, cx))
    }

    /// The device that the player has used last.
    pub fn device(cx: &mut Context) -> Result<Device> {
        cx.with_extension(|this: &mut Self, _| Ok(this.actions.device))
    }

    /// Gives an action the player's choice of keys or buttons, written as in markup, and saves the settings.
    pub fn rebind(cx: &mut Context, action: &str, device: Device, bindings: &str) -> Result<()> {
        Self::rebind_in(cx, None, action, device, bindings)
    }

    /// Gives every action the bindings of its markup again, and saves the settings.
    pub fn reset_bindings(cx: &mut Context) -> Result<()> {
        cx.with_extension(|this: &mut Self, cx| this.actions.reset_bindings(cx, None))
    }

    fn read(cx: &mut Context, map: Option<Element>, action: &str) -> Result<Reading> {
        cx.with_extension(|this: &mut Self, cx| Ok(this.actions.find(cx, map, action)?.read(cx)))
    }

    fn axis_in(cx: &mut Context, map: Option<Element>, [negative, positive]: [&str; 2]) -> Result<f64> {
        Ok(Self::read(cx, map, positive)?.value - Self::read(cx, map, negative)?.value)
    }

    fn direction_in(cx: &mut Context, map: Option<Element>, [left, right, up, down]: [&str; 4]) -> Result<Vector> {
        let x = Self::axis_in(cx, map, [left, right])?;
        let y = Self::axis_in(cx, map, [up, down])?;
        Ok(at_most_one_long(Vector::new(x, y)))
    }

    fn rebind_in(cx: &mut Context, map: Option<Element>, action: &str, device: Device, bindings: &str) -> Result<()> {
        let bindings = binding::parse_list(bindings, device)?;
        cx.with_extension(|this: &mut Self, cx| {
            let element = this.actions.find(cx, map, action)?.element;
            this.actions.rebind(cx, element, device, bindings)
        })
    }
}

impl Extension for Actions {
    fn created(&mut self, cx: &mut Context, object: Object) -> Result<()> {
        let element = cx.element(object)?;
        self.touch.created(cx, element);
        self.editors.created(cx, element);
        self.actions.created(cx, element)
    }

    fn changed(&mut self, cx: &mut Context, object: Object, property: Property<Value>) -> Result<()> {
        let Ok(element) = cx.element(object) else { return Ok(()) };
        self.actions.needs_relabelling |= self.rebinding.changed(cx, element, property)?;
        self.actions.needs_relabelling |= self.editors.has_property(property) || self.touch.has_property(property);
        self.actions.changed(cx, element, property)?;
        if self.actions.needs_relabelling {
            // This frame may have written its labels already.
            cx.stay_awake();
        }
        Ok(())
    }

    fn preview_input(&mut self, cx: &mut Context, input: &Input) -> Result<bool> {
        self.actions.before_input(cx);
        if let Some(device) = Device::used_by(input) {
            self.actions.set_device(device);
        }
        self.rebinding.capture(cx, input, &self.held, &mut self.actions)
    }

    fn input(&mut self, cx: &mut Context, input: &Input, is_handled: bool) -> Result<()> {
        // An action that has been enabled or rebound under a key that is held does not count as pressed.
        self.actions.evaluate(cx, &self.held, &self.touch, false)?;
        self.held.take(input, is_handled);
        self.touch.take(cx, input, self.actions.device)?;
        self.actions.evaluate(cx, &self.held, &self.touch, true)
    }

    fn update(&mut self, _: &mut Context, _: Frame) -> Result<()> {
        self.actions.begin_update();
        Ok(())
    }

    fn rendering(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        self.actions.evaluate(cx, &self.held, &self.touch, false)?;
        self.actions.end_frame(cx);
        self.rebinding.count_down(cx, frame, &mut self.actions);
        self.touch.show(cx, &mut self.actions)?;
        self.editors.build(cx, &mut self.actions)?;
        let revision = crate::languages::revision(cx);
        self.actions.needs_relabelling |= std::mem::replace(&mut self.language_revision, revision) != revision;
        if std::mem::take(&mut self.actions.needs_relabelling) {
            self.actions.relabel(cx)?;
            self.touch.relabel(cx, &self.actions)?;
            self.editors.relabel(cx, &self.actions, &mut self.rebinding)?;
            self.rebinding.relabel(cx, &self.actions)?;
        }
        Ok(())
    }
}

fn at_most_one_long(vector: Vector) -> Vector {
    let excess = vector.length().max(1.0);
    Vector::new(vector.x / excess, vector.y / excess)
}

fn self_and_ancestors(cx: &Context, element: Element) -> impl Iterator<Item = Element> {
    std::iter::successors(Some(element), |&element| cx.parent(element).ok().flatten())
}

fn is_in_tree(cx: &Context, element: Element) -> bool {
    self_and_ancestors(cx, element).last() == Some(cx.root())
}

/// Sets a property only if that changes it, so that a frame with no input does no work.
fn set_if_changed<T: crate::PropertyType + PartialEq>(
    cx: &mut Context,
    element: Element,
    property: Property<T>,
    value: T,
) -> Result<()> {
    if cx.get(element, property)? != value {
        cx.set(element, property, value)?;
    }
    Ok(())
}
