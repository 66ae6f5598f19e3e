//! The words of one line of a replay, and what they mean.

use std::str::FromStr;

use footlight_markup::{ValueError, nearest};
use serde::de::DeserializeOwned;

use super::entry::Entry;
use crate::context::StartDate;
use crate::host::Viewport;
use crate::{GamepadAxis, GamepadButton, Input, Key, MAX_IMAGE_SIDE, Point, PointerButton, TouchPhase, Vector};

type Parsed<T> = Result<T, ValueError>;

pub(super) struct Line<'a> {
    /// What has not been read, with no space at either end.
    rest: &'a str,
    /// The offset of the line's end in the file.
    end: usize,
    /// The format of the file.
    version: u32,
}

impl<'a> Line<'a> {
    /// The lines that are neither blank nor comments.
    pub fn split(text: &'a str) -> impl Iterator<Item = Self> {
        let lines = text.split_inclusive(['\r', '\n']).scan(0, |next, line| {
            let start = std::mem::replace(next, *next + line.len());
            Some(Self { rest: line.trim(), end: start + line.trim_end().len(), version: 1 })
        });
        lines.filter(|line| !line.peek().is_empty())
    }

    pub fn in_version(self, version: u32) -> Self {
        Self { version, ..self }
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

    /// As [`take`](Self::take), for a word that came with a version of the format.
    pub fn take_since(&mut self, version: u32, word: &str) -> Parsed<bool> {
        let at = self.offset();
        match self.take(word) {
            true if self.version < version => {
                Err(ValueError::new(format!("`{word}` needs version {version} in the replay's first line")).at(at))
            }
            found => Ok(found),
        }
    }

    /// Reads one JSON value.
    pub fn json<T: DeserializeOwned>(&mut self, what: &str) -> Parsed<T> {
        let mut values = serde_json::Deserializer::from_str(self.rest).into_iter();
        let value = values.next().and_then(Result::ok).ok_or_else(|| self.expected(what))?;
        self.rest = self.rest[values.byte_offset()..].trim_start();
        Ok(value)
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

    pub fn viewport(&mut self) -> Parsed<Viewport> {
        let mut side = || self.value("a side from 1 to 16384 pixels", |side| (1..=MAX_IMAGE_SIDE).contains(side));
        let pixels = [side()?, side()?];
        let is_scale: fn(&f64) -> bool = |scale| (0.001..=1000.0).contains(scale);
        let scale = if self.peek().is_empty() { 1.0 } else { self.value("a scale from 0.001 to 1000", is_scale)? };
        Ok(Viewport { pixels, scale })
    }

    pub fn date(&mut self) -> Parsed<StartDate> {
        // The years 1 to 9999, which is what Python's dates have.
        let unix_secs = self.value("the seconds since 1970", |secs| (-6.2e10..2.5e11).contains(secs))?;
        let is_offset: fn(&i32) -> bool = |secs| secs.unsigned_abs() < 86_400;
        let utc_offset_secs =
            if self.peek().is_empty() { 0 } else { self.value("the seconds ahead of UTC", is_offset)? };
        Ok(StartDate { unix_secs, utc_offset_secs })
    }

    /// Reads what follows the time.
    pub fn entries(&mut self) -> Parsed<Vec<Entry>> {
        Ok(vec![if self.take_since(2, "frame")? {
            Entry::Frame
        } else if self.take_since(2, "viewport")? {
            Entry::Viewport(self.viewport()?)
        } else if self.take_since(2, "full-screen")? {
            Entry::FullScreen(self.one_of(&["on", "off"])? == "on")
        } else if self.take_since(2, "pack")? {
            self.pack()?
        } else if self.take_since(2, "clipboard")? {
            Entry::Input(Input::Clipboard(self.text()?))
        } else if self.take_since(3, "composition")? {
            Entry::Input(Input::Composition(self.text()?))
        } else {
            return Ok(self.inputs()?.into_iter().map(Entry::Input).collect());
        }])
    }

    fn pack(&mut self) -> Parsed<Entry> {
        let pack = self.value("a pack's number", |_| true)?;
        Ok(Entry::Pack(
            pack,
            match self.one_of(&["at", "done"])? {
                "at" => self.value("a fraction below 1", |progress| (0.0..1.0).contains(progress))?,
                _ => 1.0,
            },
        ))
    }

    fn inputs(&mut self) -> Parsed<Vec<Input>> {
        Ok(match self.one_of(&["key", "text", "pointer", "wheel", "touch", "gamepad", "focus"])? {
            "key" if self.take_since(3, "means")? => {
                vec![Input::KeyMeaning(self.named("a key", Key::ALL, Key::name)?)]
            }
            "key" => {
                let action = self.one_of(&["down", "up", "press"])?;
                let key = self.named("a key", Key::ALL, Key::name)?;
                strokes(action, Input::KeyDown(key), Input::KeyUp(key))
            }
            "text" => vec![Input::Text(self.text()?)],
            "pointer" => self.pointer()?,
            "wheel" => vec![self.wheel()?],
            "touch" => vec![self.touch()?],
            "gamepad" => self.gamepad()?,
            _ if self.take_since(3, "gained")? => vec![Input::FocusGained],
            _ => self.one_of(&["lost"]).map(|_| vec![Input::FocusLost])?,
        })
    }

    fn text(&mut self) -> Parsed<String> {
        if self.rest.is_empty() {
            return Err(self.expected("some text"));
        }
        if self.version >= 2 && self.rest.starts_with('"') {
            return self.json("text in quotes, with JSON's escapes");
        }
        let text = std::mem::take(&mut self.rest);
        Ok(text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text).to_owned())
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
        let mut button = None;
        let mut place = None;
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
        if self.take_since(3, "cancel")? {
            return Ok(Input::Touch(finger, TouchPhase::Cancel, self.point()?));
        }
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
