//! `<InputMap>` and `<InputAction>`: every action of a game, and the player's saved bindings.

use footlight_markup::{ValueError, nearest};

use super::action::Action;
use super::binding::{self, Binding, Device};
use super::held_inputs::HeldInputs;
use super::touch::TouchControls;
use super::{is_in_tree, self_and_ancestors, set_if_changed};
use crate::{Context, DependencyObject, Element, Error, EventKind, Property, Result, Types, Value};

/// Starts the name of each setting that holds a player's bindings. The number is the format's version.
const SETTING_PREFIX: &str = "footlight-bindings-1";
/// With more, even a key would give no value.
const MAX_DEAD_ZONE: f64 = 0.95;

pub(super) struct ActionSet {
    pub properties: Properties,
    /// In the order of their creation.
    actions: Vec<Action>,
    maps: Vec<Element>,
    pub device: Device,
    /// Whether a binding, a label or the device has changed, so that texts which name them are out of date.
    pub needs_relabelling: bool,
    was_paused: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Properties {
    device: Property<Value>,
    gamepad_number: Property<i32>,
    keys: Property<String>,
    gamepad: Property<String>,
    label: Property<String>,
    dead_zone: Property<f64>,
    pub can_rebind: Property<bool>,
    is_down: Property<bool>,
    value: Property<f64>,
    prompt: Property<String>,
    pub pressed: EventKind,
    released: EventKind,
}

impl Properties {
    fn register(types: &mut Types) -> Result<Self> {
        let map = types.element(
            &types.free_name("InputMap"),
            "Canvas",
            "Holds `InputAction`s. They are off while it is disabled.",
        )?;
        let action = types.element(
            &types.free_name("InputAction"),
            "Canvas",
            "Something that a player does. Its `Name` names it.",
        )?;
        let text = String::new;
        Ok(Self {
            device: types.choice(map, "Device", Device::NAMES, false, "What the player has used last. To read.")?,
            gamepad_number: types.property(
                map,
                "GamepadNumber",
                -1,
                "The gamepad that it hears, from 0. At -1, any.",
            )?,
            keys: types.property(action, "Keys", text(), "Keys and mouse buttons, such as `Space W MouseLeft`.")?,
            gamepad: types.property(
                action,
                "Gamepad",
                text(),
                "Buttons and directions, such as `South LeftStickUp`.",
            )?,
            label: types.property(action, "Label", text(), "What players read, in place of its name.")?,
            dead_zone: types.property(action, "DeadZone", 0.2, "How far a stick moves before `Value` leaves 0.")?,
            can_rebind: types.property(action, "CanRebind", true, "Whether players can change its bindings.")?,
            is_down: types.property(action, "IsDown", false, "Whether it is held. To read.")?,
            value: types.property(action, "Value", 0.0, "How far it is pushed, from 0 to 1. To read.")?,
            prompt: types.property(action, "Prompt", text(), "What to press on the device in use. To read.")?,
            pressed: types.event(action, "Pressed", "It has gone down.")?,
            released: types.event(action, "Released", "It has come up.")?,
        })
    }
}

impl ActionSet {
    pub fn register(types: &mut Types) -> Result<Self> {
        Ok(Self {
            properties: Properties::register(types)?,
            actions: Vec::new(),
            maps: Vec::new(),
            device: Device::default(),
            needs_relabelling: false,
            was_paused: false,
        })
    }

    pub fn created(&mut self, cx: &mut Context, element: Element) -> Result<()> {
        self.needs_relabelling = true;
        if cx.is_a(element, "InputMap") {
            self.maps.push(element);
        } else if cx.is_a(element, "InputAction") {
            let mut action = Action::new(element);
            load_bindings(cx, &mut action, self.properties)?;
            self.actions.push(action);
        }
        Ok(())
    }

    pub fn changed(&mut self, cx: &mut Context, element: Element, property: Property<Value>) -> Result<()> {
        let Properties { keys, gamepad, label, .. } = self.properties;
        let Some(action) = self.actions.iter_mut().find(|action| action.element == element) else { return Ok(()) };
        if keys == property || gamepad == property {
            load_bindings(cx, action, self.properties)?;
            self.needs_relabelling = true;
        }
        self.needs_relabelling |= label == property;
        Ok(())
    }

    pub fn set_device(&mut self, device: Device) {
        self.needs_relabelling |= self.device != device;
        self.device = device;
    }

    /// The actions that are in the tree.
    pub fn live(&self, cx: &Context) -> impl Iterator<Item = &Action> {
        self.actions.iter().filter(|action| is_in_tree(cx, action.element))
    }

    /// The action of a name. Of several, one in `map` comes first, and then one that is in the tree.
    pub fn find(&self, cx: &Context, map: Option<Element>, name: &str) -> Result<&Action> {
        let named = self.actions.iter().filter(|action| action.name == name && cx.exists(action.element));
        let rank = |action: &&Action| (map.is_some() && map_of(cx, action) != map, !is_in_tree(cx, action.element));
        named.min_by_key(rank).ok_or_else(|| {
            let suggestion = nearest(name, self.actions.iter().map(|action| action.name.as_str()));
            Error::new(ValueError::new(format!("no `InputAction` is named `{name}`")).suggest(suggestion))
        })
    }

    pub fn get(&self, element: Element) -> Option<&Action> {
        self.actions.iter().find(|action| action.element == element)
    }

    pub fn label_of(&self, cx: &Context, action: &Action) -> Result<String> {
        let label = cx.get(action.element, self.properties.label)?;
        Ok(if label.is_empty() { action.name.clone() } else { label })
    }

    /// Brings each action up to date with what is held, and raises its events.
    pub fn evaluate(
        &mut self,
        cx: &mut Context,
        held: &HeldInputs,
        touch: &TouchControls,
        counts_as_press: bool,
    ) -> Result<()> {
        let properties = self.properties;
        self.actions.retain(|action| cx.exists(action.element));
        for action in &mut self.actions {
            let element = action.element;
            if action.name.is_empty() {
                // Code may name an action some time after it has made it.
                load_bindings(cx, action, properties)?;
            }
            let pad = match map_of(cx, action) {
                Some(map) => usize::try_from(cx.get(map, properties.gamepad_number)?).ok(),
                None => None,
            };
            let mut push = 0.0;
            if is_in_tree(cx, element) && cx.0.scene.takes_input(element) {
                let pushes = action.bindings.iter().map(|&binding| held.push(binding, pad));
                push = pushes.fold(touch.push(&action.name), f64::max);
            }
            let dead_zone = cx.get(element, properties.dead_zone)?;
            let dead_zone = if dead_zone > 0.0 { dead_zone.min(MAX_DEAD_ZONE) } else { 0.0 };
            let edges = action.set_push(push, dead_zone, cx.frame().number(), counts_as_press);
            set_if_changed(cx, element, properties.is_down, action.is_down)?;
            set_if_changed(cx, element, properties.value, action.value)?;
            if edges.pressed {
                cx.raise(element, properties.pressed, None)?;
            } else if edges.released {
                cx.raise(element, properties.released, None)?;
            }
        }
        Ok(())
    }

    pub fn begin_update(&mut self) {
        self.actions.iter_mut().for_each(Action::begin_update);
    }

    pub fn before_input(&mut self, cx: &Context) {
        self.was_paused |= cx.is_world_paused();
    }

    /// As with keys, no update sees a press from a pause: the one that ends it would begin another.
    pub fn end_frame(&mut self, cx: &Context) {
        if self.was_paused || cx.is_world_paused() {
            self.actions.iter_mut().for_each(Action::hide_from_updates);
        }
        self.was_paused = cx.is_world_paused();
    }

    /// Writes `Device` and `Prompt`.
    pub fn relabel(&mut self, cx: &mut Context) -> Result<()> {
        self.maps.retain(|&map| cx.exists(map));
        for &map in &self.maps {
            set_if_changed(cx, map, self.properties.device, Value::Keyword(self.device.name()))?;
        }
        for action in &self.actions {
            let prompt = match action.bindings_on(self.device).next() {
                Some(binding) => binding.label(cx),
                None => self.label_of(cx, action)?,
            };
            set_if_changed(cx, action.element, self.properties.prompt, prompt)?;
        }
        Ok(())
    }

    /// Sets and saves the player's bindings for an action on one device.
    pub fn rebind(&mut self, cx: &mut Context, element: Element, device: Device, bindings: Vec<Binding>) -> Result<()> {
        if let Some(action) = self.actions.iter_mut().find(|action| action.element == element) {
            store(cx, action, device, &bindings)?;
        }
        self.save(cx, element);
        Ok(())
    }

    /// Binds an action to one key or button. Another action of its map that has it gives it up and, if it would be
    /// left with none, takes the old one in exchange. Nothing changes if that action cannot be rebound.
    pub fn rebind_exclusively(&mut self, cx: &mut Context, element: Element, binding: Binding) -> Result<bool> {
        let device = binding.device();
        let Some(action) = self.get(element) else { return Ok(true) };
        let map = map_of(cx, action);
        let old = action.bindings_on(device).find(|&old| old != binding);
        let is_rival = |cx: &Context, other: &Action| {
            other.element != element && map_of(cx, other) == map && other.bindings.contains(&binding)
        };
        let is_fixed = |other: &Action| cx.get(other.element, self.properties.can_rebind).is_ok_and(|can| !can);
        if self.actions.iter().any(|other| is_rival(cx, other) && is_fixed(other)) {
            return Ok(false);
        }
        for other in &mut self.actions {
            if is_rival(cx, other) {
                let mut kept: Vec<_> = other.bindings_on(device).filter(|&own| own != binding).collect();
                if kept.is_empty() {
                    kept.extend(old);
                }
                store(cx, other, device, &kept)?;
            }
        }
        self.rebind(cx, element, device, vec![binding])?;
        Ok(true)
    }

    /// Drops the player's bindings: of one map, or of all.
    pub fn reset_bindings(&mut self, cx: &mut Context, map: Option<Element>) -> Result<()> {
        for action in &mut self.actions {
            if map.is_none() || map_of(cx, action) == map {
                action.bindings.clone_from(&action.defaults);
                for device in Device::BINDABLE {
                    cx.settings().remove(&setting_name(action, device));
                }
            }
        }
        self.save(cx, map.unwrap_or(cx.root()));
        Ok(())
    }

    /// A save that fails does not end the game, whose new bindings still work.
    fn save(&mut self, cx: &mut Context, warned: Element) {
        self.needs_relabelling = true;
        if let Err(error) = cx.settings().save() {
            cx.warn(warned, error);
        }
    }
}

fn map_of(cx: &Context, action: &Action) -> Option<Element> {
    self_and_ancestors(cx, action.element).skip(1).find(|&ancestor| cx.is_a(ancestor, "InputMap"))
}

fn setting_name(action: &Action, device: Device) -> String {
    format!("{SETTING_PREFIX}.{}.{}", action.name, device.name())
}

fn store(cx: &mut Context, action: &mut Action, device: Device, bindings: &[Binding]) -> Result<()> {
    action.set_bindings(device, bindings);
    cx.settings().set(&setting_name(action, device), binding::write_list(bindings))
}

/// Reads an action's name and bindings from its markup, and then the player's from the settings.
fn load_bindings(cx: &mut Context, action: &mut Action, properties: Properties) -> Result<()> {
    let element = action.element;
    action.name = cx.get(element, DependencyObject::NAME)?;
    if action.name.is_empty() && is_in_tree(cx, element) {
        cx.warn(element, "an `InputAction` needs a `Name`");
    }
    action.defaults.clear();
    for (device, property) in [(Device::Keyboard, properties.keys), (Device::Gamepad, properties.gamepad)] {
        for word in binding::words(&cx.get(element, property)?) {
            match binding::parse(word, device) {
                Ok(binding) => action.defaults.push(binding),
                Err(error) => cx.warn(element, error),
            }
        }
    }
    action.bindings.clone_from(&action.defaults);
    for device in Device::BINDABLE {
        match saved_bindings(cx, action, device) {
            Ok(Some(saved)) => action.set_bindings(device, &saved),
            Ok(None) => {}
            Err(error) => {
                cx.warn(element, format_args!("the saved bindings of `{}` are not used: {error}", action.name))
            }
        }
    }
    Ok(())
}

fn saved_bindings(cx: &mut Context, action: &Action, device: Device) -> Result<Option<Vec<Binding>>> {
    let list: Option<String> = cx.settings().get(&setting_name(action, device))?;
    list.map(|list| binding::parse_list(&list, device)).transpose()
}
