//! The words of one line of a replay, and the inputs that they mean.

use std::str::FromStr;

use footlight_markup::{ValueError, nearest};

use crate::{GamepadAxis, GamepadButton, Input, Key, Point, PointerButton, TouchPhase, Vector};

type Parsed<T> = Result<T, ValueError>;

pub(super) struct Line<'a> {
    /// What has not been read, with no space at either end.
    rest: &'a str,
    /// The offset of the line's end in the file.
    end: usize,
}

impl<'a> Line<'a> {
    /// The lines that are neither blank nor comments.
    pub fn split(text: &'a str) -> impl Iterator<Item = Self> {
        let lines = text.split_inclusive(['\r', '\n']).scan(0, |next, line| {
            let start = std::mem::replace(next, *next + line.len());
            Some(Self { rest: line.trim(), end: start + line.trim_end().len() })
        });
        lines.filter(|line| !line.peek().is_empty())
    }

    /// The offset of the next word in the file.
    pub fn offset(&self) -> usize {
        self.end - self.rest.len()
    }

    /// The next word. It is empty at the end of the line and at a comment.
    fn peek(&self) -> &'a str {
        self.rest.split(|c: char| c.is_whitespace() || c == '#').next().unwrap_or_default()
    }

    fn skip(&mut self) {
        self.rest = self.rest[self.peek().len()..].trim_start();
    }

    fn expected(&self, what: &str) -> ValueError {
        let found = if self.peek().is_empty() { String::new() } else { format!(", not `{}`", self.peek()) };
        ValueError::new(format!("expected {what}{found}")).at(self.offset())
    }

    /// Reads the next word if it is `word`.
    pub fn take(&mut self, word: &str) -> bool {
        self.peek().eq_ignore_ascii_case(word).then(|| self.skip()).is_some()
    }

    pub fn end(&self) -> Parsed<()> {
        if self.peek().is_empty() { Ok(()) } else { Err(self.expected("the end of the line")) }
    }

    pub fn value<T: FromStr>(&mut self, what: &str, is_valid: fn(&T) -> bool) -> Parsed<T> {
        let value = self.peek().parse().ok().filter(is_valid).ok_or_else(|| self.expected(what))?;
        self.skip();
        Ok(value)
    }

    fn number(&mut self) -> Parsed<f64> {
        self.value("a number", |number: &f64| number.is_finite())
    }

    fn point(&mut self) -> Parsed<Point> {
        Ok(Point::new(self.number()?, self.number()?))
    }

    fn named<T: Copy>(&mut self, what: &str, all: &[T], name: fn(T) -> &'static str) -> Parsed<T> {
        let found = all.iter().copied().find(|&it| self.take(name(it)));
        found.ok_or_else(|| {
            self.expected(what)
                .suggest(nearest(self.peek(), all.iter().map(|&it| name(it))).filter(|_| !self.peek().is_empty()))
        })
    }

    fn one_of(&mut self, words: &[&'static str]) -> Parsed<&'static str> {
        self.named(&format!("`{}`", words.join("` or `")), words, |word| word)
    }

    /// Reads what follows the time.
    pub fn inputs(&mut self) -> Parsed<Vec<Input>> {
        Ok(match self.one_of(&["key", "text", "pointer", "wheel", "touch", "gamepad", "focus"])? {
            "key" => {
                let (action, key) = (self.one_of(&["down", "up", "press"])?, self.named("a key", Key::ALL, Key::name)?);
                strokes(action, Input::KeyDown(key), Input::KeyUp(key))
            }
            "text" => vec![self.text()?],
            "pointer" => self.pointer()?,
            "wheel" => vec![self.wheel()?],
            "touch" => vec![self.touch()?],
            "gamepad" => self.gamepad()?,
            _ => self.one_of(&["lost"]).map(|_| vec![Input::FocusLost])?,
        })
    }

    fn text(&mut self) -> Parsed<Input> {
        if self.rest.is_empty() {
            return Err(self.expected("some text"));
        }
        let text = std::mem::take(&mut self.rest);
        Ok(Input::Text(text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text).to_owned()))
    }

    fn wheel(&mut self) -> Parsed<Input> {
        let first = self.number()?;
        Ok(Input::Wheel(if self.peek().is_empty() {
            Vector::new(0.0, first)
        } else {
            Vector::new(first, self.number()?)
        }))
    }

    fn pointer(&mut self) -> Parsed<Vec<Input>> {
        let action = match self.one_of(&["move", "down", "up", "click", "wheel", "leave"])? {
            "move" => return Ok(vec![Input::PointerMove(self.point()?)]),
            "wheel" => return Ok(vec![self.wheel()?]),
            "leave" => return Ok(vec![Input::PointerLeave]),
            action => action,
        };
        // The button may come before or after the place.
        let (mut button, mut place) = (None, None);
        while let Some(first) = self.peek().chars().next() {
            match first.is_alphabetic() {
                true if button.is_none() => {
                    button = Some(self.named("a button", PointerButton::ALL, PointerButton::name)?)
                }
                false if place.is_none() => place = Some(Input::PointerMove(self.point()?)),
                _ => break,
            }
        }
        let button = button.unwrap_or(PointerButton::Left);
        Ok(place.into_iter().chain(strokes(action, Input::PointerDown(button), Input::PointerUp(button))).collect())
    }

    fn touch(&mut self) -> Parsed<Input> {
        let finger = self.value("a finger's number", |_| true)?;
        let phase = match self.one_of(&["down", "move", "up"])? {
            "down" => TouchPhase::Down,
            "move" => TouchPhase::Move,
            _ => TouchPhase::Up,
        };
        Ok(Input::Touch(finger, phase, self.point()?))
    }

    fn gamepad(&mut self) -> Parsed<Vec<Input>> {
        let pad = self.value("a gamepad's number", |_| true)?;
        Ok(match self.one_of(&["down", "up", "press", "axis", "gone"])? {
            "gone" => vec![Input::GamepadGone(pad)],
            "axis" => vec![Input::GamepadAxis(
                pad,
                self.named("an axis", GamepadAxis::ALL, GamepadAxis::name)?,
                self.number()?,
            )],
            action => {
                let button = self.named("a button", GamepadButton::ALL, GamepadButton::name)?;
                strokes(action, Input::GamepadButton(pad, button, true), Input::GamepadButton(pad, button, false))
            }
        })
    }
}

fn strokes(action: &str, down: Input, up: Input) -> Vec<Input> {
    match action {
        "down" => vec![down],
        "up" => vec![up],
        _ => vec![down, up],
    }
}
