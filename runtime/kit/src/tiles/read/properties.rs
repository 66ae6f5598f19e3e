//! Reads custom properties.

use footlight::{Error, Result, Value};

use super::node::{Node, parse_color};
use super::resolve;
use crate::tiles::map::Properties;

/// The properties of a node in the file at `path`.
pub(super) fn read(node: &Node, path: &str) -> Result<Properties> {
    let mut properties = Properties::new();
    add(&mut properties, node, "", path)?;
    Ok(properties)
}

fn add(properties: &mut Properties, node: &Node, prefix: &str, path: &str) -> Result<()> {
    for property in node.all("properties").flat_map(|list| list.all("property")) {
        add_value(properties, format!("{prefix}{}", property.text_of("name")), property, path)?;
    }
    Ok(())
}

/// Adds a property or an item of a list. A list's own value is how many items it has.
fn add_value(properties: &mut Properties, name: String, node: &Node, path: &str) -> Result<()> {
    let text = node.get("value").unwrap_or(&node.text);
    let value = match node.text_of("type") {
        "class" => return add(properties, node, &format!("{name}."), path),
        "list" => {
            for (index, item) in node.all("item").enumerate() {
                add_value(properties, format!("{name}.{index}"), item, path)?;
            }
            Some(Value::Int(node.all("item").count() as i32))
        }
        "bool" => text.parse().ok().map(Value::Bool),
        "int" | "object" => text.parse().ok().map(Value::Int),
        "float" => text.parse().ok().map(Value::Number),
        "color" | "file" if text.is_empty() => Some(Value::Null),
        "color" => parse_color(text).map(Value::from),
        "file" => Some(resolve(path, text).into()),
        _ => Some(text.into()),
    };
    let wrong = || Error::new(format!("the property `{name}` is not a valid {}: `{text:.40}`", node.text_of("type")));
    let value = value.ok_or_else(wrong)?;
    properties.insert(name, value);
    Ok(())
}
