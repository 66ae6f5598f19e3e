//! The path mini-language: `F1 M0,0 L10,0 A5,5 0 0 1 0,0 z`.

use kurbo::{Arc, BezPath, Point, SvgArc, Vec2};

use crate::ValueError;
use crate::number::Scanner;

/// An arc becomes curves that stray by at most this fraction of its radius.
const ARC_TOLERANCE: f64 = 1e-6;

/// A parsed path.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PathData {
    /// Its figures. Each begins with a move.
    pub path: BezPath,
    /// Whether it fills by the Nonzero rule, and not EvenOdd.
    pub nonzero: bool,
}

/// Reads a path. An empty text is an empty path.
pub fn parse(text: &str) -> Result<PathData, ValueError> {
    let scanner = Scanner::new(text);
    let origin = Point::ZERO;
    let mut reader = Reader { scanner, path: BezPath::new(), start: origin, current: origin, previous: ('M', origin) };
    let mut nonzero = false;
    if matches!(reader.scanner.peek(), Some('F' | 'f')) {
        reader.scanner.advance();
        nonzero = reader.flag()?;
    }
    let mut command = None;
    while let Some(next) = reader.scanner.peek() {
        if reader.path.elements().is_empty() && !matches!(next, 'M' | 'm') {
            return Err(reader.scanner.expected("a move (`M`)"));
        }
        if "MLHVCSQTAZ".contains(next.to_ascii_uppercase()) {
            reader.scanner.advance();
            command = Some(next);
        }
        let letter = command.ok_or_else(|| reader.scanner.expected("a path command"))?;
        reader.segment(letter)?;
        command = match letter {
            'M' => Some('L'),
            'm' => Some('l'),
            'Z' | 'z' => None,
            repeated => Some(repeated),
        };
    }
    Ok(PathData { path: reader.path, nonzero })
}

/// Adds an elliptical arc from `from` to `to`. Radii that are too small grow, and a zero one gives a line.
pub fn arc_to(path: &mut BezPath, [from, to]: [Point; 2], radii: Vec2, degrees: f64, large: bool, clockwise: bool) {
    let svg = SvgArc { from, to, radii, x_rotation: degrees.to_radians(), large_arc: large, sweep: clockwise };
    let usable = |arc: &Arc| arc.center.is_finite() && arc.radii.is_finite() && arc.sweep_angle.is_finite();
    let finite = from.is_finite() && to.is_finite() && radii.is_finite() && degrees.is_finite();
    match finite.then(|| Arc::from_svg_arc(&svg)).flatten().filter(usable) {
        Some(arc) => {
            arc.to_cubic_beziers(arc.radii.x.max(arc.radii.y) * ARC_TOLERANCE, |a, b, c| path.curve_to(a, b, c))
        }
        None => path.line_to(to),
    }
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    path: BezPath,
    start: Point,
    current: Point,
    /// The last command in upper case, and its last control point.
    previous: (char, Point),
}

impl Reader<'_> {
    fn flag(&mut self) -> Result<bool, ValueError> {
        let flag =
            self.scanner.peek().filter(|c| matches!(c, '0' | '1')).ok_or_else(|| self.scanner.expected("0 or 1"))?;
        self.scanner.advance();
        Ok(flag == '1')
    }

    fn point(&mut self, origin: Point) -> Result<Point, ValueError> {
        Ok(origin + Vec2::new(self.scanner.number()?, self.scanner.number()?))
    }

    fn mirrored(&self, after: [char; 2]) -> Point {
        let (command, control) = self.previous;
        if after.contains(&command) { self.current + (self.current - control) } else { self.current }
    }

    fn segment(&mut self, letter: char) -> Result<(), ValueError> {
        let command = letter.to_ascii_uppercase();
        let origin = if letter == command { Point::ZERO } else { self.current };
        if self.previous.0 == 'Z' && command != 'M' {
            self.path.move_to(self.start);
        }
        let mut control = self.current;
        self.current = match command {
            'M' => {
                self.start = self.point(origin)?;
                self.path.move_to(self.start);
                self.start
            }
            'L' | 'H' | 'V' => {
                let x = if command == 'V' { self.current.x } else { origin.x + self.scanner.number()? };
                let y = if command == 'H' { self.current.y } else { origin.y + self.scanner.number()? };
                self.path.line_to((x, y));
                Point::new(x, y)
            }
            'C' | 'S' => {
                let first = if command == 'C' { self.point(origin)? } else { self.mirrored(['C', 'S']) };
                control = self.point(origin)?;
                let end = self.point(origin)?;
                self.path.curve_to(first, control, end);
                end
            }
            'Q' | 'T' => {
                control = if command == 'Q' { self.point(origin)? } else { self.mirrored(['Q', 'T']) };
                let end = self.point(origin)?;
                self.path.quad_to(control, end);
                end
            }
            'A' => {
                let radii = self.point(Point::ZERO)?.to_vec2();
                let degrees = self.scanner.number()?;
                let large = self.flag()?;
                let clockwise = self.flag()?;
                let end = self.point(origin)?;
                arc_to(&mut self.path, [self.current, end], radii, degrees, large, clockwise);
                end
            }
            _ => {
                self.path.close_path();
                self.start
            }
        };
        self.previous = (command, control);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use kurbo::Shape;

    use super::*;

    fn svg(text: &str) -> String {
        parse(text).unwrap().path.to_svg()
    }

    #[test]
    fn extra_arguments_repeat_the_command_and_a_move_becomes_lines() {
        assert_eq!(svg("m1,1 2,0 0,2h-1-1V0"), "M1,1 L3,1 L3,3 L2,3 L1,3 L1,0");
    }

    #[test]
    fn drawing_after_a_close_opens_a_figure_at_the_same_start() {
        assert_eq!(svg("M1,1L5,5zl1,0"), "M1,1 L5,5 Z M1,1 L2,1");
    }

    #[test]
    fn smooth_curves_mirror_only_their_own_kind() {
        assert_eq!(svg("M0,0Q1,1 2,0T4,0S5,1 6,0"), "M0,0 Q1,1 2,0 Q3,-1 4,0 C4,0 5,1 6,0");
    }

    #[test]
    fn radii_that_are_too_small_grow_to_a_half_circle() {
        let bounds = parse("F1 M0,0 A1,1 0 01 20,0").unwrap().path.bounding_box();
        assert!((bounds.y0 + 10.0).abs() < 1e-3 && bounds.y1.abs() < 1e-3, "{bounds:?}");
    }

    #[test]
    fn errors_point_at_the_character() {
        for (text, offset) in [("L1,1", 0), ("M0,0 L1,x", 8), ("M0,0z 5", 6), ("F2", 1)] {
            assert_eq!(parse(text).unwrap_err().offset, offset, "{text}");
        }
    }
}
