//! Property paths: `(Shape.Fill).(GradientBrush.GradientStops)[0].Color`.

use crate::ValueError;

/// One step of a path.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The type written inside the parentheses, without a prefix.
    pub owner: Option<String>,
    /// The property. A bare word may also be a type that owns the next step.
    pub name: String,
    /// Whether it was written without parentheses.
    pub bare: bool,
    /// The `[index]` after it.
    pub index: Option<usize>,
}

/// Reads a path of at least one step. Spaces are allowed anywhere.
pub fn parse(text: &str) -> Result<Vec<Step>, ValueError> {
    let mut steps = Vec::new();
    read(text, |owner, name, bare, index| {
        steps.push(Step { owner: owner.map(str::to_owned), name: name.to_owned(), bare, index })
    })?;
    Ok(steps)
}

/// Finds the fault that [`parse`] would, and keeps nothing.
pub fn check(text: &str) -> Result<(), ValueError> {
    read(text, |_, _, _, _| {})
}

/// Calls `step` with the fields of each [`Step`].
fn read(text: &str, mut step: impl FnMut(Option<&str>, &str, bool, Option<usize>)) -> Result<(), ValueError> {
    let error = |rest: &str, what: &str| {
        ValueError::new(format!("expected {what} in the property path `{text}`")).at(text.len() - rest.len())
    };
    let mut rest = text.trim_start();
    loop {
        let bare = !rest.starts_with('(');
        let (inner, after) = if bare {
            rest.split_at(rest.find(['.', '[']).unwrap_or(rest.len()))
        } else {
            rest[1..].split_once(')').ok_or_else(|| error("", "`)`"))?
        };
        let inner = inner.rsplit(':').next().unwrap_or(inner);
        let (owner, name) = inner.split_once('.').map_or((None, inner), |(owner, name)| (Some(owner), name));
        let owner = owner.map(str::trim);
        let name = name.trim();
        let mut index = None;
        let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || c == '_');
        if !is_word(name) || !owner.is_none_or(is_word) {
            return Err(error(rest, "a property name"));
        }
        rest = after.trim_start();
        if let Some(indexed) = rest.strip_prefix('[') {
            let (digits, after) = indexed.split_once(']').ok_or_else(|| error("", "`]`"))?;
            index = Some(digits.trim().parse().map_err(|_| error(indexed, "an index"))?);
            rest = after.trim_start();
        }
        step(owner, name, bare, index);
        if rest.is_empty() {
            return Ok(());
        }
        rest = rest.strip_prefix('.').ok_or_else(|| error(rest, "`.`"))?.trim_start();
    }
}

/// Reads a binding's path, which may be empty or `.`, start with an index, and have words as indices.
/// An index that follows no property gets the step `Item`.
pub fn parse_for_binding(text: &str) -> Result<Vec<Step>, ValueError> {
    if matches!(text.trim(), "" | ".") {
        return Ok(Vec::new());
    }
    let mut pieces = text.split('[');
    let mut plain = pieces.next().unwrap_or_default().trim().to_owned();
    for piece in pieces {
        let Some((index, rest)) = piece.split_once(']') else { return parse(text) };
        let follows_property = !plain.is_empty() && !plain.ends_with([']', '.']);
        let dot = if plain.is_empty() || plain.ends_with('.') { "" } else { "." };
        plain += &match index.trim().parse::<usize>() {
            Ok(number) if follows_property => format!("[{number}]{rest}"),
            Ok(number) => format!("{dot}Item[{number}]{rest}"),
            Err(_) => format!("{dot}{}{rest}", index.trim()),
        };
    }
    parse(&plain).map_err(|error| error.at(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_have_owners_names_and_indices() {
        let steps = parse("(p:UIElement.RenderTransform) . Children[ 2 ].(Angle)").unwrap();
        let parts: Vec<_> = steps.iter().map(|s| (s.owner.as_deref(), s.name.as_str(), s.bare, s.index)).collect();
        assert_eq!(
            parts,
            [
                (Some("UIElement"), "RenderTransform", false, None),
                (None, "Children", true, Some(2)),
                (None, "Angle", false, None)
            ]
        );
    }

    #[test]
    fn a_broken_path_is_located() {
        for (text, offset) in [("", 0), ("(A.B", 4), ("A..B", 2), ("A[x]", 2), ("(A)B", 3)] {
            assert_eq!(parse(text).unwrap_err().offset, offset, "{text}");
        }
    }
}
