//! The syntax tree: XML with XAML's namespaces sorted out and design-time markup dropped.

use crate::{Code, Diagnostic, MAX_DEPTH, MAX_MARKUP_BYTES, MAX_OBJECTS, Source, ValueError};

const XAML: &str = "http://schemas.microsoft.com/winfx/2006/xaml";
const COMPATIBILITY: &str = "http://schemas.openxmlformats.org/markup-compatibility/2006";
const PRESENTATION: [&str; 4] = [
    "http://schemas.microsoft.com/winfx/2006/xaml/presentation",
    "http://schemas.microsoft.com/client/2007",
    "http://schemas.microsoft.com/xps/2005/06",
    "http://schemas.microsoft.com/netfx/2007/xaml/presentation",
];
const DESIGN_TIME: [&str; 3] = [
    COMPATIBILITY,
    "http://schemas.microsoft.com/expression/blend/2008",
    "http://schemas.microsoft.com/winfx/2006/xaml/presentation/options",
];
/// The prefixes that need no declaration. Silverlight 1.0 let `x:` go without one.
const IMPLIED: [(&str, &str); 3] = [("x", XAML), ("local", "clr-namespace:"), ("sys", "clr-namespace:System")];
/// The XML parser compares each attribute of a tag with every other.
const MAX_ATTRIBUTES: usize = 512;

/// What a name's XML namespace means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Namespace {
    /// Silverlight's or WPF's own types, or no namespace.
    Presentation,
    /// `x:`
    Xaml,
    /// .NET's primitive types, such as `sys:Double`.
    System,
    /// An application's or library's own.
    Custom,
}

impl Namespace {
    fn of(uri: Option<&str>) -> Self {
        match uri {
            None | Some("") => Self::Presentation,
            Some(XAML) => Self::Xaml,
            Some(uri) if PRESENTATION.contains(&uri) => Self::Presentation,
            Some(uri) if uri.split(';').next() == Some("clr-namespace:System") => Self::System,
            Some(_) => Self::Custom,
        }
    }
}

/// A parsed file.
pub struct Document<'a> {
    xml: roxmltree::Document<'a>,
    offsets: Offsets,
    ignorable: Vec<String>,
}

/// Maps offsets in the text that was parsed back to the source.
#[derive(Clone, Copy, Default)]
struct Offsets {
    skipped: usize,
    inserted_at: usize,
    inserted: usize,
}

impl Offsets {
    fn original(self, offset: usize) -> usize {
        self.skipped + offset - offset.saturating_sub(self.inserted_at).min(self.inserted)
    }
}

impl Document<'_> {
    /// Parses `source` and hands its root element to `read`.
    pub fn parse<T>(source: &Source, read: impl FnOnce(Tag<'_>) -> T) -> Result<T, Diagnostic> {
        let body = skip_declaration(source.text());
        let mut offsets = Offsets { skipped: source.text().len() - body.len(), ..Offsets::default() };
        let root_name_end = survey(body).map_err(|(code, error)| error.locate(code, source, offsets.skipped))?;

        let patched;
        let mut text = body;
        let mut parsed = roxmltree::Document::parse(body);
        if matches!(&parsed, Err(roxmltree::Error::UnknownNamespace(prefix, _)) if IMPLIED.iter().any(|it| it.0 == prefix))
        {
            let (head, tail) = body.split_at(root_name_end);
            let root_tag = &tail[..measure_tag(tail).0];
            let is_declared = |prefix: &str| {
                root_tag.split("xmlns:").skip(1).filter_map(|rest| rest.split_once('=')).any(|it| it.0.trim() == prefix)
            };
            let lacking = IMPLIED.iter().filter(|(prefix, _)| !is_declared(prefix));
            let declarations: String = lacking.map(|(prefix, uri)| format!(" xmlns:{prefix}='{uri}'")).collect();
            patched = [head, &declarations, tail].concat();
            offsets.inserted_at = root_name_end;
            offsets.inserted = patched.len() - body.len();
            text = &patched;
            parsed = roxmltree::Document::parse(&patched);
        }
        let xml = parsed.map_err(|error| {
            let (offset, message) = explain(&error, text);
            ValueError::new(message).locate(Code::MalformedXml, source, offsets.original(offset))
        })?;
        let mut ignorable = Vec::new();
        if body.contains("Ignorable") {
            for node in xml.descendants() {
                let prefixes = node.attribute((COMPATIBILITY, "Ignorable")).unwrap_or_default().split_whitespace();
                ignorable.extend(prefixes.filter_map(|p| node.lookup_namespace_uri(Some(p))).map(str::to_owned));
            }
            ignorable.sort();
            ignorable.dedup();
        }
        let document = Document { xml, offsets, ignorable };
        Ok(read(Tag { document: &document, node: document.xml.root_element() }))
    }

    fn ignores(&self, uri: Option<&str>) -> bool {
        uri.is_some_and(|uri| DESIGN_TIME.contains(&uri) || self.ignorable.iter().any(|known| known == uri))
    }
}

fn explain(error: &roxmltree::Error, text: &str) -> (usize, String) {
    use roxmltree::Error;
    match error {
        Error::NoRootNode => (0, "the file has no element".to_owned()),
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => {
            (text.trim_end().len(), "the file ends before its elements are closed".to_owned())
        }
        _ => {
            let at = error.pos();
            let message = error.to_string().replace(&format!(" at {at}"), "");
            (Source::offset_in(text, at.row as usize, at.col as usize), message)
        }
    }
}

/// The declaration says nothing that decoding has not used, and people put blank lines before it.
fn skip_declaration(text: &str) -> &str {
    let declared = text.trim_start().strip_prefix("<?xml").and_then(|rest| rest.split_once("?>"));
    declared.map_or(text, |(_, body)| body)
}

/// Checks the limits before the XML parser takes memory or stack. Returns where the root's name ends.
fn survey(text: &str) -> Result<usize, (Code, ValueError)> {
    let refuse = |at, message: String| Err((Code::Limit, ValueError::new(message).at(at)));
    if text.len() > MAX_MARKUP_BYTES {
        return refuse(0, format!("the markup is larger than {} MiB", MAX_MARKUP_BYTES >> 20));
    }
    let mut at = 0;
    let mut depth = 0_usize;
    let mut count = 0;
    let mut root_name_end = 0;
    while let Some(start) = text[at..].find('<').map(|found| at + found) {
        let rest = &text[start..];
        let past = |end: &str| rest.find(end).map_or(text.len(), |found| start + found + end.len());
        at = match rest.as_bytes().get(1) {
            Some(b'!') if rest.starts_with("<!--") => past("-->"),
            Some(b'!') if rest.starts_with("<![CDATA[") => past("]]>"),
            Some(b'!') if rest.starts_with("<!DOCTYPE") => {
                return Err((Code::MalformedXml, ValueError::new("XAML cannot have a DTD").at(start)));
            }
            Some(b'?') => past("?>"),
            Some(b'/') => {
                depth = depth.saturating_sub(1);
                start + 2
            }
            _ => {
                let (length, attributes) = measure_tag(rest);
                if count == 0 {
                    root_name_end = start + rest.find([' ', '\t', '\r', '\n', '/', '>']).unwrap_or(0);
                }
                count += 1;
                if depth >= MAX_DEPTH {
                    return refuse(start, format!("elements are nested more than {MAX_DEPTH} deep"));
                } else if count > MAX_OBJECTS {
                    return refuse(start, format!("the markup has more than {MAX_OBJECTS} elements"));
                } else if attributes > MAX_ATTRIBUTES {
                    return refuse(start, format!("the element has more than {MAX_ATTRIBUTES} attributes"));
                }
                depth += usize::from(!rest[..length].ends_with("/>"));
                start + length
            }
        };
    }
    Ok(root_name_end)
}

/// The length of the start tag that `text` begins with, and its number of attributes.
fn measure_tag(text: &str) -> (usize, usize) {
    let bytes = text.as_bytes();
    let mut at = 0;
    let mut attributes = 0;
    while let Some(mark) = memchr::memchr3(b'>', b'"', b'\'', &bytes[at..]).map(|found| at + found) {
        if bytes[mark] == b'>' {
            return (mark + 1, attributes);
        }
        attributes += 1;
        at = memchr::memchr(bytes[mark], &bytes[mark + 1..]).map_or(bytes.len(), |found| mark + found + 2);
    }
    (text.len(), attributes)
}

/// An XML element: an object such as `<Canvas>`, or a property element such as `<Canvas.Clip>`.
#[derive(Clone, Copy)]
pub struct Tag<'a> {
    document: &'a Document<'a>,
    node: roxmltree::Node<'a, 'a>,
}

/// An XML attribute.
#[derive(Clone, Copy)]
pub struct Attribute<'a> {
    /// The namespace of its name.
    pub namespace: Namespace,
    /// That namespace's URI. Empty if it has none.
    pub uri: &'a str,
    /// Its name, without a prefix.
    pub name: &'a str,
    /// Its text, with entities expanded.
    pub value: &'a str,
    /// Where its name begins in the source.
    pub offset: usize,
    /// Where its text begins in the source.
    pub value_offset: usize,
}

/// What an element holds.
#[derive(Clone, Copy)]
pub enum Content<'a> {
    /// A child element.
    Tag(Tag<'a>),
    /// Text as written, and where it begins in the source.
    Text(&'a str, usize),
}

impl<'a> Tag<'a> {
    /// The namespace of its name.
    pub fn namespace(self) -> Namespace {
        Namespace::of(self.node.tag_name().namespace())
    }

    /// Its name, without a prefix.
    pub fn name(self) -> &'a str {
        self.node.tag_name().name()
    }

    /// The URI of its name's namespace. Empty if it has none.
    pub fn uri(self) -> &'a str {
        self.node.tag_name().namespace().unwrap_or_default()
    }

    /// Splits a name such as `local:Ship`, written within this tag, into its namespace, that one's URI, and the rest.
    pub fn qualify<'n>(self, name: &'n str) -> (Namespace, &'a str, &'n str) {
        let Some((prefix, name)) = name.split_once(':') else { return (Namespace::Presentation, "", name) };
        let implied = || IMPLIED.iter().find(|it| it.0 == prefix).map_or(IMPLIED[1].1, |it| it.1);
        let uri = self.node.lookup_namespace_uri(Some(prefix)).unwrap_or_else(implied);
        (Namespace::of(Some(uri)), uri, name)
    }

    /// The attribute with this name, whatever its prefix.
    pub fn attribute(self, name: &str) -> Option<Attribute<'a>> {
        self.attributes().find(|attribute| attribute.name == name)
    }

    /// Its child elements.
    pub fn tags(self) -> impl Iterator<Item = Tag<'a>> {
        self.content().filter_map(|piece| if let Content::Tag(tag) = piece { Some(tag) } else { None })
    }

    /// Where its `<` is in the source.
    pub fn offset(self) -> usize {
        self.document.offsets.original(self.node.range().start)
    }

    /// Whether `xml:space="preserve"` is in force.
    pub fn preserves_space(self) -> bool {
        self.node.ancestors().find_map(|node| node.attribute((roxmltree::NS_XML_URI, "space"))) == Some("preserve")
    }

    /// Its attributes, without those of XML itself and of design tools.
    pub fn attributes(self) -> impl Iterator<Item = Attribute<'a>> {
        let Document { offsets, .. } = *self.document;
        let wanted = move |uri| uri != Some(roxmltree::NS_XML_URI) && !self.document.ignores(uri);
        self.node.attributes().filter(move |xml| wanted(xml.namespace())).map(move |xml| Attribute {
            namespace: Namespace::of(xml.namespace()),
            uri: xml.namespace().unwrap_or_default(),
            name: xml.name(),
            value: xml.value(),
            offset: offsets.original(xml.range().start),
            value_offset: offsets.original(xml.range_value().start),
        })
    }

    /// Its child elements and text, without comments and design tools' elements.
    pub fn content(self) -> impl Iterator<Item = Content<'a>> {
        let document = self.document;
        self.node.children().filter_map(move |node| match node.node_type() {
            roxmltree::NodeType::Element if !document.ignores(node.tag_name().namespace()) => {
                Some(Content::Tag(Tag { document, node }))
            }
            roxmltree::NodeType::Text => {
                Some(Content::Text(node.text()?, document.offsets.original(node.range().start)))
            }
            _ => None,
        })
    }
}

/// Turns each run of XML white space into one space. The ends are not trimmed.
pub fn collapse_whitespace(text: &str) -> String {
    let mut collapsed = String::with_capacity(text.len());
    for character in text.chars() {
        if !character.is_ascii_whitespace() {
            collapsed.push(character);
        } else if !collapsed.ends_with(' ') {
            collapsed.push(' ');
        }
    }
    collapsed
}

#[cfg(test)]
mod tests {
    use super::*;

    fn failure(text: &str) -> (String, usize, usize) {
        let found = Document::parse(&Source::new("", text), |_| ()).unwrap_err();
        (found.code().to_owned(), found.line(), found.column())
    }

    #[test]
    fn an_undeclared_x_prefix_is_accepted_and_offsets_stay_true() {
        let text = "\n\n<?xml version='1.0'?><a x:Name='n'/>";
        let read = |root: Tag| root.attributes().map(|a| (a.namespace, a.offset, a.value_offset)).collect::<Vec<_>>();
        assert_eq!(Document::parse(&Source::new("", text), read), Ok(vec![(Namespace::Xaml, 26, 34)]));
    }

    #[test]
    fn ignorable_prefixes_drop_attributes_and_elements() {
        let text = format!("<a q:b='1' mc:Ignorable='q' xmlns:q='tool' xmlns:mc='{COMPATIBILITY}'><q:c/></a>");
        let read = |root: Tag| root.attributes().count() + root.content().count();
        assert_eq!(Document::parse(&Source::new("", text), read), Ok(0));
    }

    #[test]
    fn malformed_xml_is_located() {
        assert_eq!(failure("<?xml version='1.0'?>\n<a>\n  <b></c>\n</a>"), ("malformed-xml".into(), 3, 6));
        assert_eq!(failure("<a>\n<b>"), ("malformed-xml".into(), 2, 4));
        assert_eq!(failure("<!DOCTYPE a []><a/>"), ("malformed-xml".into(), 1, 1));
    }

    #[test]
    fn nesting_is_limited_before_the_parser_recurses() {
        assert_eq!(failure(&"<a>".repeat(1_000_000)), ("limit".into(), 1, 3 * MAX_DEPTH + 1));
        let flat = format!("<a>{}</a>", "<b c='>'/><!-- <d> -->".repeat(1000));
        assert_eq!(Document::parse(&Source::new("", flat), |root| root.content().count()), Ok(1000));
    }
}
