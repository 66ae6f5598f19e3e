//! Refuses a file that its entities and references would blow up, before that happens.

use std::collections::HashMap;

use footlight::{Error, Result};
use resvg::usvg::roxmltree::{Document, Node, NodeId};

/// These three count each `use`, marker, pattern, mask and clip as a copy.
pub(super) const MAX_DEPTH: usize = 128;
const MAX_ELEMENTS: u64 = 500_000;
const MAX_BYTES: u64 = 256 << 20;
/// How many references the XML parser follows for one that is in the text.
const MAX_NESTED_ENTITIES: usize = 255;

/// How much there is of something, with all that it refers to copied in.
#[derive(Clone, Copy, Default)]
pub(super) struct Weight {
    elements: u64,
    bytes: u64,
    depth: usize,
}

impl Weight {
    pub fn plus(self, other: Self, copies: u64) -> Self {
        Self {
            elements: self.elements.saturating_add(other.elements.saturating_mul(copies)),
            bytes: self.bytes.saturating_add(other.bytes.saturating_mul(copies)),
            depth: self.depth.max(other.depth),
        }
    }

    pub fn is_within_limits(self) -> bool {
        self.elements <= MAX_ELEMENTS && self.bytes <= MAX_BYTES
    }
}

/// What a drawing and those within it have taken so far.
#[derive(Default)]
pub(super) struct Budget(Weight);

impl Budget {
    pub fn spend(&mut self, weight: Weight) -> Result<()> {
        self.0 = self.0.plus(weight, 1);
        self.0.is_within_limits().then_some(()).ok_or_else(|| {
            let mebibytes = MAX_BYTES >> 20;
            Error::new(format!(
                "with its copies of parts, it is over the limit of {MAX_ELEMENTS} elements or {mebibytes} MiB"
            ))
        })
    }
}

/// Illustrator declares entities for namespaces and styles. This errs towards more: each reference may be the longest.
pub(super) fn check_entities(text: &str) -> Result<()> {
    let mut longest = 0;
    for declaration in text.split("<!ENTITY").skip(1) {
        let Some(quoted) = declaration.find(['"', '\'']).map(|at| &declaration[at..]) else { continue };
        let value = quoted[1..].split(&quoted[..1]).next().unwrap_or_default();
        longest = longest.max(value.len().saturating_mul(if value.contains('&') { MAX_NESTED_ENTITIES } else { 1 }));
    }
    if (longest as u64).saturating_mul(text.matches('&').count() as u64) > MAX_BYTES {
        return Err(Error::new(format!("its entities expand to over the limit of {} MiB", MAX_BYTES >> 20)));
    }
    Ok(())
}

pub(super) fn weigh(document: &Document<'_>) -> Result<Weight> {
    let mut by_id = HashMap::new();
    for node in document.descendants() {
        if let Some(id) = node.attribute("id") {
            by_id.entry(id).or_insert(node);
        }
    }
    let weight = Scales { by_id, known: HashMap::new() }.weigh(document.root_element(), 0);
    let weight = weight.filter(|weight| weight.depth <= MAX_DEPTH);
    weight.ok_or_else(|| Error::new(format!("with its copies of parts, it is nested over {MAX_DEPTH} deep")))
}

/// The ids that an attribute names, as in `href="#a"` and `style="fill:url(#b)"`.
pub(super) fn references<'a>(name: &str, value: &'a str) -> impl Iterator<Item = &'a str> {
    let is_link = name == "href";
    let linked = value.trim().strip_prefix('#').filter(|_| is_link);
    let urls = (if is_link { "" } else { value }).split("url(").skip(1);
    let urls = urls.filter_map(|rest| rest.split_once(')')?.0.trim_matches([' ', '"', '\'']).strip_prefix('#'));
    linked.into_iter().chain(urls)
}

struct Scales<'a> {
    by_id: HashMap<&'a str, Node<'a, 'a>>,
    /// Of the elements that have been referred to. One that is being weighed has none, so a cycle adds nothing.
    known: HashMap<NodeId, Weight>,
}

impl<'a> Scales<'a> {
    /// `None` if it is nested too deeply to go on.
    fn weigh(&mut self, node: Node<'a, 'a>, depth: usize) -> Option<Weight> {
        (depth <= MAX_DEPTH).then_some(())?;
        let attribute_bytes: usize = node.attributes().map(|it| it.value().len()).sum();
        let text_bytes: usize = node.children().filter(Node::is_text).filter_map(|it| it.text()).map(str::len).sum();
        // Each letter of text is shaped, and becomes a figure.
        let letters = if matches!(node.tag_name().name(), "text" | "tspan" | "textPath") { text_bytes } else { 0 };
        let mut weight =
            Weight { elements: 1 + letters as u64, bytes: (attribute_bytes + text_bytes) as u64, depth: 0 };
        for child in node.children().filter(Node::is_element) {
            weight = weight.plus(self.weigh(child, depth + 1)?, 1);
        }
        for attribute in node.attributes() {
            for id in references(attribute.name(), attribute.value()) {
                // A gradient is shared, and a link is not followed.
                let is_copied =
                    |it: &Node<'_, '_>| !it.tag_name().name().ends_with("Gradient") && !node.has_tag_name("a");
                let Some(target) = self.by_id.get(id).copied().filter(is_copied) else { continue };
                let is_at_each_corner = target.tag_name().name() == "marker"
                    && (attribute.name() == "marker-mid"
                        || ["marker-mid:url", "marker:url"].iter().any(|it| attribute.value().contains(it)));
                let copies = if is_at_each_corner { most_corners(node) } else { 1 };
                weight = weight.plus(self.weigh_once(target, depth + 1)?, copies);
            }
        }
        Some(Weight { depth: weight.depth + 1, ..weight })
    }

    fn weigh_once(&mut self, node: Node<'a, 'a>, depth: usize) -> Option<Weight> {
        if let Some(&known) = self.known.get(&node.id()) {
            return Some(known);
        }
        self.known.insert(node.id(), Weight::default());
        let weight = self.weigh(node, depth)?;
        self.known.insert(node.id(), weight);
        Some(weight)
    }
}

/// How many corners the paths and polygons within an element have.
fn most_corners(node: Node<'_, '_>) -> u64 {
    let of_path = |data| svgtypes::PathParser::from(data).take_while(Result::is_ok).count();
    let of_polygon = |points| svgtypes::PointsParser::from(points).count();
    let corners = node
        .descendants()
        .map(|it| it.attribute("d").map_or(0, of_path) + it.attribute("points").map_or(0, of_polygon));
    corners.sum::<usize>().max(1) as u64
}
