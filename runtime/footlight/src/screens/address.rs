//! The address of a page: its file, its query string and its fragment.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Address {
    /// As the game wrote it.
    pub written: String,
    /// The rest is what the frame's `UriMapper` has made of that.
    pub file: String,
    pub query: BTreeMap<String, String>,
    pub fragment: String,
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

fn split(text: &str, separator: char) -> (&str, &str) {
    text.split_once(separator).unwrap_or((text, ""))
}

impl Address {
    /// Reads an address, through the first of some `(Uri, MappedUri)` pairs that fits it.
    pub fn parse(written: &str, mappings: &[(String, String)]) -> Self {
        let (rest, fragment) = split(written.trim(), '#');
        let (path, query) = split(rest, '?');
        let mapped = mappings.iter().find_map(|(pattern, target)| map(path, pattern, target));
        let (file, mapped_query) = split(mapped.as_deref().unwrap_or(path), '?');
        let pairs = mapped_query.split('&').chain(query.split('&')).filter(|pair| !pair.is_empty());
        Self {
            written: written.to_owned(),
            file: file.to_owned(),
            query: pairs.map(|pair| split(pair, '=')).map(|(name, value)| (decode(name), decode(value))).collect(),
            fragment: decode(fragment),
        }
    }
}

/// Whether an address leads out of the game, as `https://` and `mailto:` do.
pub(super) fn is_external(written: &str) -> bool {
    let path = written.split(['?', '#']).next().unwrap_or_default();
    path.contains(':') && !path.starts_with("pack://")
}

/// What a mapping makes of a path that fits its pattern. Each `{name}` takes the text up to what follows it.
fn map(path: &str, pattern: &str, target: &str) -> Option<String> {
    let mut parts = pattern.split('{');
    let start = parts.next().unwrap_or_default();
    let mut rest = path.strip_prefix(start)?;
    let mut mapped = target.to_owned();
    let mut parts = parts.peekable();
    while let Some(part) = parts.next() {
        let (name, literal) = part.split_once('}')?;
        let (value, after) = match parts.peek() {
            Some(_) => rest.split_once(literal)?,
            None => (rest.strip_suffix(literal)?, ""),
        };
        mapped = mapped.replace(&format!("{{{name}}}"), value);
        rest = after;
    }
    rest.is_empty().then_some(mapped)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_a_file_a_decoded_query_and_a_fragment() {
        let address = Address::parse(" /Views/Level.xaml?n=2&name=Ann%20%26%20Bo&flag#top", &[]);
        assert_eq!((&*address.file, &*address.fragment), ("/Views/Level.xaml", "top"));
        let query: Vec<_> = address.query.iter().map(|(name, value)| (&**name, &**value)).collect();
        assert_eq!(query, [("flag", ""), ("n", "2"), ("name", "Ann & Bo")]);
    }

    #[test]
    fn the_first_mapping_that_fits_is_used_and_the_query_is_kept() {
        let mappings = [("", "/Home.xaml"), ("/level/{w}-{n}", "/{w}.xaml?n={n}"), ("/{page}", "/Views/{page}.xaml")];
        let mappings = mappings.map(|(pattern, target)| (pattern.to_owned(), target.to_owned()));
        assert_eq!(Address::parse("", &mappings).file, "/Home.xaml");
        assert_eq!(Address::parse("/About", &mappings).file, "/Views/About.xaml");
        assert_eq!(Address::parse("About.xaml", &mappings).file, "About.xaml");
        let level = Address::parse("/level/cave-3?hard=1", &mappings);
        assert_eq!((&*level.file, &*level.query["n"], &*level.query["hard"]), ("/cave.xaml", "3", "1"));
    }
}
