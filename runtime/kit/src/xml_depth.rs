//! Refuses XML that is nested too deeply, before the parser takes stack for each level.

use footlight::{Error, Result};

const MAX_DEPTH: usize = 100;

/// Counts tags without parsing them. It errs towards deeper: a tag closes itself only if nothing can hide that.
pub(crate) fn check_depth(text: &str) -> Result<()> {
    let (mut depth, mut rest) = (0_usize, text);
    while let Some((_, tag)) = rest.split_once('<') {
        let skipped = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")].into_iter().find(|it| tag.starts_with(it.0));
        rest = skipped.map_or(tag, |(_, end)| tag.split_once(end).map_or("", |(_, after)| after));
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['!', '?']) && !closes_itself(tag) {
            depth += 1;
        }
        if depth > MAX_DEPTH {
            return Err(Error::new(format!("its elements are nested over {MAX_DEPTH} deep")));
        }
    }
    Ok(())
}

fn closes_itself(tag: &str) -> bool {
    let (mut quote, mut previous) = (None, ' ');
    for character in tag.chars().take_while(|&it| it != '<') {
        match (quote, character) {
            (None, '>') => return previous == '/',
            (None, '"' | '\'') => quote = Some(character),
            (Some(open), _) if open == character => quote = None,
            _ => {}
        }
        previous = character;
    }
    false
}
