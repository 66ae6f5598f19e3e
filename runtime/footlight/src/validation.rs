//! Checking what the player types before, or after, a binding gives it to the game's data.
//!
//! ```no_run
//! use footlight::prelude::*;
//! use footlight::validation;
//!
//! # fn start(cx: &mut Context) {
//! // For `<Binding.ValidationRules><local:NameRule/></Binding.ValidationRules>`.
//! validation::add_rule(cx, "NameRule", |value, _| match value.to_string().trim() {
//!     "" => Err(Error::new("Type a name")),
//!     _ => Ok(()),
//! });
//! # }
//! ```

use std::collections::BTreeMap;
use std::rc::Rc;

pub use footlight_scene::Objection;

use crate::{Context, Data, Event, Result, Value};

/// Defines the rule that markup names as a type. It takes the edited value, and the attributes of the rule's tag.
///
/// Its error is the message that the player sees. A value that it refuses does not reach the source.
pub fn add_rule(
    cx: &mut Context,
    name: &str,
    check: impl Fn(&Value, &BTreeMap<String, Value>) -> Result<()> + 'static,
) {
    cx.0.scene.add_validation_rule(name, Rc::new(check));
}

fn field_of(event: &Event) -> Option<&str> {
    event.text().filter(|_| event.kind() == Data::CHANGED)
}

/// Whether the binding behind a `Data::CHANGED` would make an error of such an objection.
pub fn can_object(cx: &Context, event: &Event, objection: Objection) -> bool {
    field_of(event).is_some_and(|field| cx.0.scene.can_object_to_edit(event.source(), field, objection))
}

/// Makes the edit behind a `Data::CHANGED` a validation error, [if it can](can_object), and says whether it has.
pub fn object(cx: &mut Context, event: &Event, objection: Objection, message: &str) -> bool {
    field_of(event).is_some_and(|field| cx.0.scene.object_to_edit(event.source(), field, objection, message))
}
