//! The grammar of a Glyphs element's `Indices`.

/// One glyph of a run. Lengths are in ems.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Entry {
    /// The character to look up, if there is no number.
    pub character: Option<char>,
    pub number: Option<u16>,
    pub advance: Option<f64>,
    /// Along the run, and upwards.
    pub offset: [f64; 2],
}

/// The counts of characters and of glyphs in `(2:1)`, and what follows that.
fn split_cluster(text: &str) -> Option<([usize; 2], &str)> {
    let (counts, rest) = text.strip_prefix('(')?.split_once(')')?;
    let (characters, glyphs) = counts.split_once(':').unwrap_or((counts, "1"));
    let count = |text: &str| text.trim().parse().ok().filter(|&count| count > 0);
    Some(([count(characters)?, count(glyphs)?], rest))
}

/// Reads `number,advance,across,up`.
fn parse_metrics(text: &str) -> Option<Entry> {
    let mut parts = text.split(',').map(str::trim);
    let number = match parts.next() {
        None | Some("") => None,
        Some(digits) => Some(digits.parse().ok()?),
    };
    let mut lengths = [None; 3];
    for (length, part) in lengths.iter_mut().zip(&mut parts) {
        if !part.is_empty() {
            *length = Some(part.parse::<f64>().ok().filter(|it| it.abs() < 1e9)? / 100.0);
        }
    }
    let [advance, across, up] = lengths;
    let offset = [across.unwrap_or(0.0), up.unwrap_or(0.0)];
    parts.next().is_none().then_some(Entry { character: None, number, advance, offset })
}

/// Pairs the entries of `indices` with the characters of `text`. The error is the entry that cannot be read.
pub(super) fn parse<'a>(indices: &'a str, text: &str) -> Result<Vec<Entry>, &'a str> {
    let mut characters = text.chars();
    let mut entries = Vec::new();
    let mut left_in_cluster = 0;
    for written in indices.split(';').map(str::trim) {
        let (counts, metrics) =
            if written.starts_with('(') { split_cluster(written).ok_or(written)? } else { ([1, 1], written) };
        let mut entry = parse_metrics(metrics).ok_or(written)?;
        if left_in_cluster == 0 {
            entry.character = characters.next();
            characters.by_ref().take(counts[0] - 1).for_each(drop);
            left_in_cluster = counts[1];
        }
        left_in_cluster -= 1;
        if entry.number.is_some() || entry.character.is_some() {
            entries.push(entry);
        }
    }
    entries.extend(characters.map(|character| Entry { character: Some(character), ..Entry::default() }));
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_overrule_the_characters_that_they_stand_for() {
        let entries = parse(",80; (2:1)191,,10,-5;;", "affix").unwrap();
        assert_eq!(entries.iter().filter_map(|entry| entry.character).collect::<String>(), "afix");
        assert_eq!((entries[0].number, entries[0].advance), (None, Some(0.8)));
        assert_eq!((entries[1].number, entries[1].advance, entries[1].offset), (Some(191), None, [0.1, -0.05]));
    }

    #[test]
    fn one_character_may_have_several_glyphs() {
        let entries = parse("(1:2)5;6", "éa").unwrap();
        assert_eq!(entries.iter().map(|entry| entry.character).collect::<Vec<_>>(), [Some('é'), None, Some('a')]);
    }

    #[test]
    fn the_error_is_the_bad_entry() {
        for bad in ["x", "1,2,3,4,5", "(0:1)4", "(2", "70000", "1,NaN"] {
            assert_eq!(parse(&format!("3;{bad};4"), ""), Err(bad));
        }
    }
}
