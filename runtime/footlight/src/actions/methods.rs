//! The methods of `<InputMap>`, through which scripts ask for actions.

use super::Actions;
use super::action::Reading;
use super::binding::Device;
use crate::reflection::Signature;
use crate::{Error, Point, Result, Type, Types, Value};

pub(super) fn register(types: &mut Types) -> Result<()> {
    let map = types.find(&types.free_name("InputMap"))?;
    let is_down = Signature::new("IsDown", "Whether an action is held.");
    add_query(types, map, is_down.returns::<bool>(), |reading| reading.is_down.into())?;
    let was_pressed = Signature::new("WasPressed", "Whether an action has gone down since the last frame or update.");
    add_query(types, map, was_pressed.returns::<bool>(), |reading| reading.was_pressed.into())?;
    let was_released = Signature::new("WasReleased", "Whether an action has come up since the last frame or update.");
    add_query(types, map, was_released.returns::<bool>(), |reading| reading.was_released.into())?;
    let value = Signature::new("ValueOf", "How far an action is pushed, from 0 to 1.");
    add_query(types, map, value.returns::<f64>(), |reading| reading.value.into())?;

    let axis = with_texts(Signature::new("Axis", "From -1 to 1: one action's value less another's."), &AXIS);
    types.method(map, axis.returns::<f64>(), |cx, map, arguments| {
        let [negative, positive] = AXIS.map(|name| arguments.get::<String>(name));
        Ok(Actions::axis_in(cx, Some(cx.element(map)?), [&negative?, &positive?])?.into())
    })?;

    let direction = with_texts(Signature::new("Direction", "Two axes, together at most 1 long."), &DIRECTIONS);
    types.method(map, direction.returns::<Point>(), |cx, map, arguments| {
        let [left, right, up, down] = DIRECTIONS.map(|name| arguments.get::<String>(name));
        let direction = Actions::direction_in(cx, Some(cx.element(map)?), [&left?, &right?, &up?, &down?])?;
        Ok((Point::ZERO + direction).into())
    })?;

    let rebind = Signature::new("Rebind", "Sets and saves an action's bindings for `Keyboard` or `Gamepad`.");
    types.method(map, with_texts(rebind, &["action", "device", "bindings"]), |cx, map, arguments| {
        let device = bindable_device(&arguments.get::<String>("device")?)?;
        let action: String = arguments.get("action")?;
        let bindings: String = arguments.get("bindings")?;
        Actions::rebind_in(cx, Some(cx.element(map)?), &action, device, &bindings)?;
        Ok(Value::Null)
    })?;

    let reset = Signature::new("ResetBindings", "Gives its actions the bindings of their markup again.");
    types.method(map, reset, |cx, map, _| {
        let map = cx.element(map)?;
        cx.with_extension(|this: &mut Actions, cx| this.actions.reset_bindings(cx, Some(map)))?;
        Ok(Value::Null)
    })
}

const AXIS: [&str; 2] = ["negative", "positive"];
const DIRECTIONS: [&str; 4] = ["left", "right", "up", "down"];

fn with_texts(signature: Signature, parameters: &[&str]) -> Signature {
    parameters.iter().fold(signature, |signature, name| signature.parameter::<String>(name))
}

fn add_query(types: &mut Types, map: Type, signature: Signature, answer: fn(Reading) -> Value) -> Result<()> {
    types.method(map, signature.parameter::<String>("action"), move |cx, map, arguments| {
        Actions::read(cx, Some(cx.element(map)?), &arguments.get::<String>("action")?).map(answer)
    })
}

fn bindable_device(name: &str) -> Result<Device> {
    let found = Device::BINDABLE.into_iter().find(|device| device.name().eq_ignore_ascii_case(name));
    found.ok_or_else(|| Error::new(format!("a device with bindings is `Keyboard` or `Gamepad`, not `{name}`")))
}
