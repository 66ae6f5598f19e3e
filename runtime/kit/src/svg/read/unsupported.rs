//! Warns of what usvg would pass over in silence.

use std::collections::HashSet;

use footlight_markup::Code;
use resvg::usvg::roxmltree::{Attribute, Document, Node};

use super::expansion::references;
use crate::svg::Warnings;

const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// What is lost with an element, if anything is.
fn loss_of(node: Node<'_, '_>) -> Option<&'static str> {
    let has_alternative = || node.parent().is_some_and(|parent| parent.tag_name().name() == "switch");
    let style = || node.children().filter_map(|it| it.text());
    Some(match node.tag_name().name() {
        "animate" | "animateColor" | "animateMotion" | "animateTransform" | "set" => {
            "animations are not played; convert the drawing, and give its parts a Storyboard"
        }
        "style" if style().any(|text| text.contains("@keyframes")) => "CSS animations are not played",
        "style" if style().any(|text| text.contains("@import")) => "imported style sheets are not read",
        "style" if style().any(|text| text.contains("@font-face")) => {
            "`@font-face` is not read; put the font's file in the game's folder"
        }
        "script" => "scripts are not run",
        "foreignObject" if !has_alternative() => "`foreignObject` is not drawn",
        "flowRoot" => "flowed text is not drawn; in Inkscape, choose Text > Convert to Text",
        "meshgradient" | "meshGradient" => "mesh gradients are not drawn",
        "hatch" => "hatches are not drawn",
        "font" => "SVG fonts are not read",
        "audio" | "video" | "iframe" | "canvas" => "media are not played",
        _ => return None,
    })
}

/// What is wrong with an attribute's value, if anything is.
fn fault_of(node: Node<'_, '_>, attribute: Attribute<'_, '_>, ids: &HashSet<&str>) -> Option<(Code, String)> {
    let name = attribute.name();
    let value = attribute.value();
    let tag = node.tag_name().name();
    let invalid = |outcome: &str| Some((Code::SuspiciousValue, format!("`{name}=\"{value:.40}\"` {outcome}")));
    match name {
        _ if tag == "a" || tag.starts_with("animate") || tag == "set" => None,
        "d" if svgtypes::PathParser::from(value).any(|segment| segment.is_err()) => {
            invalid("is damaged, and is drawn only up to the fault")
        }
        "transform" if value != "none" && value.parse::<svgtypes::Transform>().is_err() => {
            invalid("is not a transform")
        }
        "fill" | "stroke" if svgtypes::Paint::from_str(value).is_err() => invalid("is not a colour or a paint"),
        "href" if tag != "image" && tag != "feImage" && !value.trim().starts_with('#') => {
            Some((Code::MissingAsset, format!("a part of another file, `{value:.80}`, is not read")))
        }
        "vector-effect" | "style" if value.contains("non-scaling-stroke") => {
            Some((Code::UnknownProperty, "a `non-scaling-stroke` is scaled as any other".to_owned()))
        }
        _ => references(name, value)
            .find(|id| !ids.contains(id))
            .map(|id| (Code::MissingResource, format!("nothing has the id `{id:.80}`"))),
    }
}

pub(super) fn warn_of(document: &Document<'_>, warnings: &mut Warnings) {
    let ids = document.descendants().filter_map(|node| node.attribute("id")).collect();
    let is_svg =
        |node: &Node<'_, '_>| node.is_element() && node.tag_name().namespace().is_none_or(|it| it == SVG_NAMESPACE);
    let mut said = HashSet::new();
    for node in document.descendants().filter(is_svg) {
        let loss = loss_of(node).map(|loss| (Code::UnknownElement, loss.to_owned()));
        let own = node.attributes().filter(|it| it.namespace().is_none() || it.name() == "href");
        for (code, message) in loss.into_iter().chain(own.filter_map(|it| fault_of(node, it, &ids))) {
            // Finding a line takes a pass over the text, so only the first of each is placed.
            if said.len() < Warnings::MAX && said.insert(message.clone()) {
                warnings.add(code, format!("on line {}, {message}", document.text_pos_at(node.range().start).row));
            }
        }
    }
}
