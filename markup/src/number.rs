//! Numbers, lengths and lists of them.

use crate::{Matrix, Point, Rect, Thickness, ValueError};

const UNITS: [(&str, f64); 4] = [("px", 1.0), ("in", 96.0), ("cm", 96.0 / 2.54), ("pt", 96.0 / 72.0)];
const WORDS: [(&str, f64); 2] = [("Infinity", f64::INFINITY), ("NaN", f64::NAN)];

/// Reads numbers that are split by commas, white space, or nothing where that is unambiguous.
pub(crate) struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// The next character after any separators.
    pub(crate) fn peek(&mut self) -> Option<char> {
        let rest = self.text[self.at..].trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        self.at = self.text.len() - rest.len();
        rest.chars().next()
    }

    pub(crate) fn advance(&mut self) {
        self.at += self.peek().map_or(0, char::len_utf8);
    }

    pub(crate) fn expected(&mut self, what: &str) -> ValueError {
        let found = self.peek().map_or("the end".to_owned(), |c| format!("`{c}`"));
        ValueError::new(format!("expected {what}, found {found}")).at(self.at)
    }

    fn eat_word(&mut self, word: &str) -> bool {
        let found = self.text[self.at..].get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
        self.at += if found { word.len() } else { 0 };
        found
    }

    pub(crate) fn number(&mut self) -> Result<f64, ValueError> {
        self.peek();
        let bytes = self.text.as_bytes();
        let start = self.at;
        let sign = |at: usize| at + usize::from(matches!(bytes.get(at), Some(b'+' | b'-')));
        let digits = |at: usize| at + bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let mut end = digits(sign(start));
        if bytes.get(end) == Some(&b'.') {
            end = digits(end + 1);
        }
        if matches!(bytes.get(end), Some(b'e' | b'E')) && digits(sign(end + 1)) > sign(end + 1) {
            end = digits(sign(end + 1));
        }
        if let Ok(number) = self.text[start..end].parse() {
            self.at = end;
            return Ok(number);
        }
        self.at = sign(start);
        if let Some((_, value)) = WORDS.into_iter().find(|(word, _)| self.eat_word(word)) {
            return Ok(if bytes[start] == b'-' { -value } else { value });
        }
        self.at = start;
        Err(self.expected("a number"))
    }

    fn length(&mut self) -> Result<f64, ValueError> {
        let number = self.number()?;
        let rest = self.text[self.at..].trim_start();
        let word = &rest[..rest.bytes().take_while(u8::is_ascii_alphabetic).count()];
        let Some((_, pixels)) = UNITS.into_iter().find(|(unit, _)| word.eq_ignore_ascii_case(unit)) else {
            return Ok(number);
        };
        self.at = self.text.len() - rest.len() + word.len();
        Ok(number * pixels)
    }
}

/// One number, with an optional unit: `px`, `in`, `cm` or `pt`.
pub fn number(text: &str) -> Result<f64, ValueError> {
    let mut scanner = Scanner::new(text);
    match (scanner.length(), scanner.peek()) {
        (Ok(number), None) => Ok(number),
        _ => {
            let with_point = text.trim().replace(',', ".");
            let suggestion = with_point.parse::<f64>().is_ok().then_some(with_point);
            Err(ValueError::new(format!("`{text}` is not a number")).suggest(suggestion))
        }
    }
}

/// A whole number. Silverlight drops a fraction.
pub fn integer(text: &str) -> Result<i32, ValueError> {
    let value = number(text)?.trunc();
    let fits = (f64::from(i32::MIN)..=f64::from(i32::MAX)).contains(&value);
    fits.then_some(value as i32).ok_or_else(|| format!("`{text}` is not a 32-bit integer").into())
}

/// `True` or `False` in any case, or an integer.
pub fn boolean(text: &str) -> Result<bool, ValueError> {
    match text.trim() {
        word if word.eq_ignore_ascii_case("true") => Ok(true),
        word if word.eq_ignore_ascii_case("false") => Ok(false),
        word => integer(word).map(|value| value != 0).map_err(|_| {
            ValueError::new(format!("`{word}` is not True or False")).suggest(crate::nearest(word, ["True", "False"]))
        }),
    }
}

/// Any count of numbers.
pub fn list(text: &str) -> Result<Vec<f64>, ValueError> {
    let mut scanner = Scanner::new(text);
    let mut numbers = Vec::new();
    while scanner.peek().is_some() {
        numbers.push(scanner.length()?);
    }
    Ok(numbers)
}

/// Exactly `N` numbers. `form` shows them in the message.
pub fn array<const N: usize>(text: &str, form: &str) -> Result<[f64; N], ValueError> {
    list(text)?.try_into().map_err(|found: Vec<_>| format!("expected `{form}`, found {} numbers", found.len()).into())
}

/// `x,y`
pub fn point(text: &str) -> Result<Point, ValueError> {
    array(text, "x,y").map(|[x, y]| Point::new(x, y))
}

/// `x,y x,y ...`
pub fn points(text: &str) -> Result<Vec<Point>, ValueError> {
    match list(text)?.as_chunks() {
        (pairs, []) => Ok(pairs.iter().map(|&[x, y]| Point::new(x, y)).collect()),
        _ => Err(ValueError::new("the last point has no y").at(text.trim_end().len())),
    }
}

/// `x,y,width,height`
pub fn rect(text: &str) -> Result<Rect, ValueError> {
    array(text, "x,y,width,height").map(|[x, y, width, height]| Rect::new(x, y, width, height))
}

/// One number for all sides, two for horizontal and vertical, or left, top, right and bottom.
pub fn thickness(text: &str) -> Result<Thickness, ValueError> {
    match list(text)?[..] {
        [all] => Ok(Thickness::uniform(all)),
        [horizontal, vertical] => Ok(Thickness::new(horizontal, vertical, horizontal, vertical)),
        [left, top, right, bottom] => Ok(Thickness::new(left, top, right, bottom)),
        ref other => Err(format!("expected 1, 2 or 4 numbers, found {}", other.len()).into()),
    }
}

/// `M11,M12,M21,M22,OffsetX,OffsetY`, or `Identity`.
pub fn matrix(text: &str) -> Result<Matrix, ValueError> {
    if text.trim().eq_ignore_ascii_case("Identity") {
        return Ok(Matrix::IDENTITY);
    }
    array(text, "M11,M12,M21,M22,OffsetX,OffsetY").map(Matrix::new)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_take_every_spelling() {
        for (text, value) in [("40.", 40.0), (" +.5E2 ", 50.0), ("22.5 pt", 30.0), ("1in", 96.0), ("1E-05", 1e-5)] {
            assert_eq!(number(text), Ok(value), "{text}");
        }
        assert_eq!(number("-Infinity"), Ok(f64::NEG_INFINITY));
        assert_eq!(integer("39.9"), Ok(39));
    }

    #[test]
    fn a_decimal_comma_is_refused_with_the_fix() {
        assert_eq!(number("1,5").unwrap_err().suggestion.as_deref(), Some("1.5"));
    }

    #[test]
    fn a_sign_or_second_point_starts_a_new_number() {
        assert_eq!(list("10-5 1.5.5,"), Ok(vec![10.0, -5.0, 1.5, 0.5]));
        assert_eq!(list("1 Infinity"), Ok(vec![1.0, f64::INFINITY]));
        assert_eq!(list("1, 2, x").unwrap_err().offset, 6);
    }
}
