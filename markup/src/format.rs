//! .NET's format strings, as `StringFormat` takes them. The output is the same in every locale.

use crate::ValueError;

/// The most digits or padding that a format can ask for.
const MAX_WIDTH: usize = 200;

/// A format that repeats its own output would otherwise double without end.
const MAX_TEXT: usize = 1 << 16;

/// A value to be formatted.
#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    /// Takes formats such as `N0`, `D5`, `P1` and `#,##0.00`.
    Number(f64),
    /// A time in seconds. Takes formats such as `mm\:ss\.ff`.
    Time(f64),
    /// Takes no format.
    Text(String),
}

/// Formats values. A pattern with no braces is the format of the first value alone.
pub fn format(pattern: &str, operands: &[Operand]) -> Result<String, ValueError> {
    if !pattern.contains('{') {
        return Ok(operands.first().map(|operand| one(operand, pattern)).unwrap_or_default());
    }
    let mut text = String::new();
    let mut rest = pattern;
    while let Some(at) = rest.find(['{', '}']) {
        let brace = &rest[at..=at];
        let after = &rest[at + 1..];
        text.push_str(&rest[..at]);
        if brace == "}" || after.starts_with('{') {
            text.push_str(brace);
            rest = after.strip_prefix(brace).unwrap_or(after);
            continue;
        }
        let (hole, after) = after.split_once('}').ok_or_else(|| format!("a `{{` in `{pattern}` is not closed"))?;
        let (place, format) = hole.split_once(':').unwrap_or((hole, ""));
        let (number, width) = place.split_once(',').unwrap_or((place, "0"));
        let operand = number.trim().parse().ok().and_then(|number: usize| operands.get(number));
        let (Some(operand), Ok(width)) = (operand, width.trim().parse::<isize>()) else {
            return Err(format!("`{{{hole}}}` names no value; the first is `{{0}}`").into());
        };
        let shown = one(operand, format);
        let room = width.unsigned_abs().min(MAX_WIDTH);
        text += &if width < 0 { format!("{shown:<room$}") } else { format!("{shown:>room$}") };
        rest = after;
        if text.len() > MAX_TEXT {
            return Err(format!("the formatted text would be longer than {MAX_TEXT} bytes").into());
        }
    }
    Ok(text + rest)
}

/// One value in one format, which may be empty.
pub fn one(operand: &Operand, format: &str) -> String {
    match *operand {
        Operand::Text(ref text) => text.clone(),
        Operand::Number(number) | Operand::Time(number) if !number.is_finite() => {
            number.to_string().replace("inf", "Infinity")
        }
        Operand::Number(number) => standard(number, format).unwrap_or_else(|| custom(number, format)),
        Operand::Time(seconds) => time(seconds, format),
    }
}

/// The digits before and after the point. Halves round away from zero.
fn digits(number: f64, decimals: usize) -> (String, String) {
    let scale = 10_f64.powi(decimals as i32);
    let rounded = Some((number.abs() * scale).round() / scale).filter(|it| it.is_finite()).unwrap_or(number.abs());
    let text = format!("{rounded:.decimals$}");
    text.split_once('.').map_or((text.clone(), String::new()), |(whole, part)| (whole.to_owned(), part.to_owned()))
}

fn grouped(whole: &str) -> String {
    let commas = whole.chars().enumerate().map(|(at, digit)| (at > 0 && (whole.len() - at).is_multiple_of(3), digit));
    commas.flat_map(|(comma, digit)| comma.then_some(',').into_iter().chain([digit])).collect()
}

/// What rounds to zero has no sign.
fn signed(number: f64, text: String) -> String {
    if number < 0.0 && text.contains(|c| matches!(c, '1'..='9')) { format!("-{text}") } else { text }
}

/// A letter and an optional count, such as `F2`.
fn standard(number: f64, format: &str) -> Option<String> {
    let mut characters = format.chars();
    let letter = characters.next().unwrap_or('G');
    let count = match characters.as_str() {
        "" => None,
        count => Some(count.parse::<usize>().ok()?.min(MAX_WIDTH)),
    };
    let fixed = |number: f64, groups: bool| {
        let (whole, part) = digits(number, count.unwrap_or(2));
        [if groups { grouped(&whole) } else { whole }, part].join(".").trim_end_matches('.').to_owned()
    };
    let width = count.unwrap_or(0);
    let text = match letter {
        'F' | 'f' => fixed(number, false),
        'N' | 'n' => fixed(number, true),
        'C' | 'c' => format!("${}", fixed(number, true)),
        'P' | 'p' => format!("{} %", fixed(number * 100.0, true)),
        'D' | 'd' => format!("{:0>width$}", digits(number, 0).0),
        'X' => return Some(format!("{:0width$X}", number as i64)),
        'x' => return Some(format!("{:0width$x}", number as i64)),
        'E' | 'e' => {
            let text = format!("{:.*e}", count.unwrap_or(6), number.abs());
            let (mantissa, power) = text.split_once('e')?;
            format!("{mantissa}{letter}{:+04}", power.parse::<i32>().ok()?)
        }
        'G' | 'g' | 'R' | 'r' => {
            let significant = count.filter(|&count| count > 0).unwrap_or(15);
            format!("{:.*e}", significant - 1, number.abs()).parse::<f64>().ok()?.to_string()
        }
        _ => return None,
    };
    Some(signed(number, text))
}

/// Each character of a format, and whether quotes or a backslash make it literal.
fn characters(format: &str) -> Vec<(char, bool)> {
    let mut all = Vec::new();
    let mut quote = None;
    let mut rest = format.chars();
    while let Some(character) = rest.next() {
        match character {
            '\\' => all.extend(rest.next().map(|next| (next, true))),
            '\'' | '"' if quote.is_none_or(|open| open == character) => quote = quote.xor(Some(character)),
            _ => all.push((character, quote.is_some())),
        }
    }
    all
}

/// A picture of the number, such as `#,##0.0 m`, with up to three sections: positive, negative and zero.
fn custom(number: f64, format: &str) -> String {
    let all = characters(format);
    let sections: Vec<_> = all.split(|&it| it == (';', false)).collect();
    let chosen = if number < 0.0 { 1 } else { 2 * usize::from(number == 0.0) };
    let own = sections.get(chosen).filter(|section| !section.is_empty());
    let picture = *own.unwrap_or(&sections[0]);

    let is_place = |&(character, literal): &(char, bool)| !literal && matches!(character, '0' | '#');
    let (before, after) = picture.split_at(picture.iter().position(|&it| it == ('.', false)).unwrap_or(picture.len()));
    let places = |side: &[(char, bool)]| side.iter().filter(|it| is_place(it)).map(|it| it.0).collect::<String>();
    let whole_places = places(before);
    let part_places = places(after);
    let scaled = number * if picture.contains(&('%', false)) { 100.0 } else { 1.0 };
    let (whole, part) = digits(scaled, part_places.len().min(MAX_WIDTH));
    let width = whole_places.trim_start_matches('#').len().min(MAX_WIDTH);
    let whole = format!("{:0>width$}", whole.trim_start_matches('0'));
    let kept = part.trim_end_matches('0').len().max(part_places.trim_end_matches('#').len()).min(part.len());
    let has_groups = before.contains(&(',', false)) && !whole_places.is_empty();

    // Places are filled from the point outwards, and the first takes all the digits that are left.
    let mut waiting = if has_groups { grouped(&whole) } else { whole };
    let mut pieces = Vec::new();
    let mut places_left = whole_places.len();
    if places_left == 0 && !part_places.is_empty() {
        pieces.push(std::mem::take(&mut waiting));
    }
    for item in before.iter().rev() {
        if is_place(item) {
            places_left -= 1;
            pieces.push(waiting.split_off(if places_left == 0 { 0 } else { waiting.len().saturating_sub(1) }));
        } else if *item != (',', false) || !has_groups {
            pieces.push(item.0.to_string());
        }
    }
    let mut text = pieces.into_iter().rev().collect::<String>();
    let mut part = part[..kept].chars();
    for item in after {
        text.extend(match item {
            ('.', false) if !part_places.is_empty() => (kept > 0).then_some('.'),
            _ if is_place(item) => part.next(),
            _ => Some(item.0),
        });
    }
    if own.is_some() && chosen == 1 { text } else { signed(number, text) }
}

fn time(seconds: f64, format: &str) -> String {
    let ticks = (seconds.abs() * 1e7).round() as u64;
    let whole = ticks / 10_000_000;
    let fraction = format!("{:07}", ticks % 10_000_000);
    let general =
        [if whole >= 86_400 { "d." } else { "" }, "hh:mm:ss", if whole * 10_000_000 < ticks { ".fffffff" } else { "" }];
    let all = characters(&if matches!(format, "" | "c" | "g" | "G" | "t" | "T") {
        general.concat()
    } else {
        format.to_owned()
    });
    let runs = all.chunk_by(|a, b| a == b).map(|run| {
        let width = run.len().min(MAX_WIDTH);
        let number = match run[0] {
            ('d', false) => whole / 86_400,
            ('h' | 'H', false) => whole / 3600 % 24,
            ('m', false) => whole / 60 % 60,
            ('s', false) => whole % 60,
            ('f', false) => return fraction[..width.min(7)].to_owned(),
            ('F', false) => return fraction[..width.min(7)].trim_end_matches('0').to_owned(),
            ('%', false) => return String::new(),
            (other, _) => return other.to_string().repeat(run.len()),
        };
        format!("{number:0width$}")
    });
    signed(seconds, runs.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_formatted_as_dotnet_does() {
        let cases = [
            ("N0", 1234567.5, "1,234,568"),
            ("F1", -0.04, "0.0"),
            ("D5", -42.0, "-00042"),
            ("P0", 0.256, "26 %"),
            ("X4", 255.0, "00FF"),
            ("E2", 12345.0, "1.23E+004"),
            ("", 0.1 + 0.2, "0.3"),
            ("000000", 1250.0, "001250"),
            ("#,##0.0# m", 1234.5, "1,234.5 m"),
            ("0.##", 3.0, "3"),
            ("0%", 0.5, "50%"),
            ("00:00", 905.0, "09:05"),
            ("+0;-0;even", -3.0, "-3"),
            ("+0;-0;even", 0.0, "even"),
            ("Score: {0,6:N0}!", 1200.0, "Score:  1,200!"),
            ("{{{0,-3}}}", 7.0, "{7  }"),
        ];
        for (pattern, number, expected) in cases {
            assert_eq!(format(pattern, &[Operand::Number(number)]).as_deref(), Ok(expected), "{pattern}");
        }
    }

    #[test]
    fn times_take_their_own_letters() {
        assert_eq!(one(&Operand::Time(83.456), r"mm\:ss\.ff"), "01:23.45");
        assert_eq!(one(&Operand::Time(3723.0), ""), "01:02:03");
    }

    #[test]
    fn a_hole_must_be_closed_and_name_a_value() {
        for pattern in ["{0", "{1}", "{x}"] {
            assert!(format(pattern, &[Operand::Number(1.0)]).is_err(), "{pattern}");
        }
    }
}
