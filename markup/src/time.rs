//! Times, as integer ticks of 100 ns.

use crate::{ValueError, number};

/// Ticks in one second.
pub const TICKS_PER_SECOND: i64 = 10_000_000;
/// The largest time, about 28 years. Every tick up to it is exact as an `f64`.
pub const MAX_TICKS: i64 = 1 << 53;

/// The nearest tick to a time in seconds, within the limit. NaN is 0.
pub fn ticks(seconds: f64) -> i64 {
    ((seconds * TICKS_PER_SECOND as f64).round() as i64).clamp(-MAX_TICKS, MAX_TICKS)
}

/// Ticks as seconds.
pub fn seconds(ticks: i64) -> f64 {
    ticks as f64 / TICKS_PER_SECOND as f64
}

/// Reads `[-][days.]hours:minutes[:seconds[.fraction]]`, or a bare number of days, as ticks.
pub fn parse(text: &str) -> Result<i64, ValueError> {
    let text = text.trim();
    let (sign, magnitude) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    match parse_magnitude(magnitude) {
        Some(ticks) if ticks <= MAX_TICKS => Ok(sign * ticks),
        Some(_) => Err(format!("`{text}` is longer than 28 years").into()),
        None => {
            let seconds = number::number(text.trim_end_matches('s')).ok().filter(|value| value.is_finite());
            let error = ValueError::new(format!("`{text}` is not a time of the form hours:minutes:seconds"));
            Err(error.suggest(seconds.map(|seconds| format!("0:0:{seconds}"))))
        }
    }
}

/// Whether `text` is a bare number other than zero, which means days and is rarely meant to.
pub fn is_bare_days(text: &str) -> bool {
    text.trim().parse::<i64>().is_ok_and(|days| days != 0)
}

fn parse_magnitude(text: &str) -> Option<i64> {
    let field = |digits: &str| {
        let digit = |value: i64, c: char| Some(value.saturating_mul(10).saturating_add(c.to_digit(10)?.into()));
        digits.trim().chars().try_fold(0, digit)
    };
    let mut fields = text.split(':');
    let (days, hours, minutes, seconds) = match [fields.next(), fields.next(), fields.next(), fields.next()] {
        [Some(days), None, ..] if !days.is_empty() => (days, "", "", ""),
        [Some(first), Some(minutes), seconds, None] => {
            let (days, hours) = first.split_once('.').unwrap_or(("", first));
            (days, hours, minutes, seconds.unwrap_or_default())
        }
        _ => return None,
    };
    let (seconds, fraction) = seconds.split_once('.').unwrap_or((seconds, ""));
    field(fraction)?;
    let fraction = fraction.trim().bytes().chain([b'0'; 7]).take(7).fold(0, |sum, d| sum * 10 + i64::from(d - b'0'));
    let parts = [(field(days)?, 86_400), (field(hours)?, 3_600), (field(minutes)?, 60), (field(seconds)?, 1)];
    Some(
        parts
            .iter()
            .fold(fraction, |sum, (count, unit)| sum.saturating_add(count.saturating_mul(unit * TICKS_PER_SECOND))),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_read_as_silverlight_reads_them() {
        let cases =
            [("0:0:1", 1.0), ("0::0", 0.0), ("0:0:.5", 0.5), ("0:1", 60.0), ("1.0:0:0", 86_400.0), ("1", 86_400.0)];
        for (text, expected) in cases {
            assert_eq!(parse(text).map(seconds), Ok(expected), "{text}");
        }
        assert_eq!(parse("-0:0:90.00000019"), Ok(-900_000_001));
    }

    #[test]
    fn bare_seconds_are_refused_with_the_fix() {
        assert_eq!(parse("0.5").unwrap_err().suggestion.as_deref(), Some("0:0:0.5"));
        assert!(parse("99999999999999999999:0").is_err());
    }
}
