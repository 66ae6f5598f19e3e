//! Reads Tiled's JSON formats into the shape of its XML ones.

use std::fmt;

use footlight::{Error, Result};
use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::node::Node;

pub(super) fn parse(text: &str) -> Result<Node> {
    let mut document = Node::default();
    let mut parser = serde_json::Deserializer::from_str(text);
    let parsed = Field { parent: &mut document, key: "", is_in_array: false }.deserialize(&mut parser);
    parsed.and_then(|()| parser.end()).map_err(|error| Error::new(format!("its JSON is damaged: {error}")))?;
    let mut root = document.children.pop().unwrap_or_default();
    // Old versions do not say what a file is.
    let guess = if root.get("orientation").is_some() { "map" } else { "tileset" };
    root.tag = root.take("type").unwrap_or_else(|| guess.to_owned());
    reshape(&mut root);
    Ok(root)
}

/// Puts a value in its parent: a scalar as an attribute, an object as a child that is tagged with its key, and an
/// array as its items. A layer's million numbers thus take four bytes each.
struct Field<'a> {
    parent: &'a mut Node,
    key: &'a str,
    is_in_array: bool,
}

impl Field<'_> {
    fn scalar<E: serde::de::Error>(self, value: impl ToString) -> Result<(), E> {
        match (self.is_in_array, self.key) {
            (true, "data") => {
                let text = value.to_string();
                self.parent.numbers.push(text.parse().map_err(|_| E::custom(format!("`{text:.40}` is not a tile")))?);
            }
            (true, _) => {}
            (false, key) => self.parent.attributes.push((key.to_owned(), value.to_string())),
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Field<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Field<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E: serde::de::Error>(self, value: bool) -> Result<(), E> {
        self.scalar(value)
    }

    fn visit_i64<E: serde::de::Error>(self, value: i64) -> Result<(), E> {
        self.scalar(value)
    }

    fn visit_u64<E: serde::de::Error>(self, value: u64) -> Result<(), E> {
        match u32::try_from(value) {
            Ok(gid) if self.is_in_array && self.key == "data" => self.parent.numbers.push(gid),
            _ => self.scalar(value)?,
        }
        Ok(())
    }

    fn visit_f64<E: serde::de::Error>(self, value: f64) -> Result<(), E> {
        self.scalar(value)
    }

    fn visit_str<E: serde::de::Error>(self, value: &str) -> Result<(), E> {
        self.scalar(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(Field { parent: self.parent, key: self.key, is_in_array: true })?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        let mut node = Node { tag: self.key.to_owned(), ..Node::default() };
        while let Some(key) = fields.next_key::<String>()? {
            fields.next_value_seed(Field { parent: &mut node, key: &key, is_in_array: false })?;
        }
        self.parent.children.push(node);
        Ok(())
    }
}

impl Node {
    fn tagged(tag: &str) -> Self {
        Self { tag: tag.to_owned(), ..Self::default() }
    }

    fn take(&mut self, name: &str) -> Option<String> {
        let at = self.attributes.iter().position(|(own, _)| own == name)?;
        Some(self.attributes.remove(at).1)
    }

    /// Takes out the children that have a tag, and gives them another.
    fn take_all(&mut self, tag: &str, new_tag: &str) -> Vec<Self> {
        let taken = self.children.extract_if(.., |child| child.tag == tag);
        taken.map(|child| Self { tag: new_tag.to_owned(), ..child }).collect()
    }

    /// A new node with some of this one's attributes, under new names.
    fn split_off(&mut self, tag: &str, names: &[(&str, &str)]) -> Self {
        let attributes = names.iter().filter_map(|&(old, new)| Some((new.to_owned(), self.take(old)?))).collect();
        Self { attributes, ..Self::tagged(tag) }
    }
}

fn reshape(node: &mut Node) {
    for child in &mut node.children {
        child.tag = match child.tag.as_str() {
            "layers" => child.take("type").map_or("layer".to_owned(), |kind| kind.replace("tilelayer", "layer")),
            "tilesets" | "tiles" | "objects" | "chunks" => child.tag.trim_end_matches('s').to_owned(),
            _ => std::mem::take(&mut child.tag),
        };
        if child.tag != "properties" {
            reshape(child);
        }
    }
    let mut added = Vec::new();
    let properties = node.take_all("properties", "property").into_iter().map(reshape_property).collect();
    added.push(Node { children: properties, ..Node::tagged("properties") });
    added.push(Node { children: node.take_all("animation", "frame"), ..Node::tagged("animation") });
    added.retain(|list| !list.children.is_empty());
    if node.get("image").is_some() {
        added.push(node.split_off("image", &[("image", "source"), ("transparentcolor", "trans")]));
    }
    match node.tag.as_str() {
        "chunk" => node.text = node.take("data").unwrap_or_default(),
        "text" => node.text = node.take("text").unwrap_or_default(),
        "layer" => {
            let data = node.split_off("data", &[("encoding", "encoding"), ("compression", "compression")]);
            let (text, numbers) = (node.take("data").unwrap_or_default(), std::mem::take(&mut node.numbers));
            added.push(Node { text, numbers, children: node.take_all("chunk", "chunk"), ..data });
        }
        "object" => {
            let flagged = ["ellipse", "capsule", "point"].into_iter().filter(|shape| node.get(shape) == Some("true"));
            added.extend(flagged.map(Node::tagged));
            for shape in ["polygon", "polyline"] {
                let points = node.take_all(shape, "");
                let pairs: Vec<_> =
                    points.iter().map(|it| format!("{},{}", it.text_of("x"), it.text_of("y"))).collect();
                if !pairs.is_empty() {
                    added
                        .push(Node { attributes: vec![("points".to_owned(), pairs.join(" "))], ..Node::tagged(shape) });
                }
            }
        }
        _ => {}
    }
    node.children.extend(added);
}

/// The value of a property that is a class is an object, which does not give the types of its members.
fn reshape_property(mut property: Node) -> Node {
    fn members(object: Node) -> Node {
        let named = |name: String, kind: &str| vec![("name".to_owned(), name), ("type".to_owned(), kind.to_owned())];
        let scalars = object.attributes.into_iter().map(|(name, value)| {
            let kind = match value.as_str() {
                "true" | "false" => "bool",
                text if text.parse::<i32>().is_ok() => "int",
                text if text.parse::<f64>().is_ok_and(f64::is_finite) => "float",
                _ => "string",
            };
            Node { attributes: named(name, kind), text: value, ..Node::tagged("property") }
        });
        let classes = object.children.into_iter().map(|child| {
            let attributes = named(child.tag.clone(), "class");
            Node { attributes, children: vec![members(child)], ..Node::tagged("property") }
        });
        Node { children: scalars.chain(classes).collect(), ..Node::tagged("properties") }
    }
    property.children = match property.text_of("type") {
        "list" => property.take_all("value", "item").into_iter().map(reshape_property).collect(),
        _ => property.take_all("value", "").into_iter().map(members).collect(),
    };
    property
}
