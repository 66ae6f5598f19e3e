//! Timed input in a text file, and recordings, which hold all else that a run depends on too.

mod entry;
mod frame_inputs;
mod line;
mod recorder;

use std::collections::VecDeque;
use std::path::Path;

use entry::Entry;
use footlight_markup::time::{seconds, ticks};
use footlight_markup::{Code, Report, Source, ValueError};
pub(crate) use frame_inputs::FrameInputs;
use line::Line;
use serde_json::{Map, Value};

use crate::context::StartDate;
use crate::host::Viewport;
use crate::languages::Preferences;
use crate::{Result, Settings, files};

/// The first word of a replay.
const MAGIC: &str = "footlight-replay";
/// The newest format that this build reads, and the one that it writes.
const VERSION: u32 = 3;

/// Timed input that a person can write, for [`App::replay`](crate::App::replay).
///
/// ```text
/// footlight-replay 1
/// seed 7                       # optional
/// 0.5 key down Up              # or up, or press for both
/// 1   text Hello, world
/// 2   pointer move 10 20
/// 2   pointer click 10 20      # or down, or up; the place is optional
/// 2   pointer down Right       # the button is Left unless it is named
/// 2.5 pointer wheel -1         # notches: y, or x and y
/// 2.6 pointer leave
/// 3   touch 0 down 10 20       # or move, or up
/// 4   gamepad 0 press South    # or down, or up
/// 4   gamepad 0 axis LeftX -1
/// 5   gamepad 0 gone
/// 6   focus lost
/// ```
///
/// Times are real seconds since frame 0, in any order. Each input arrives in the first frame at or after
/// its time. Letter case does not matter. `text` takes the rest of its line, less any quotes around it.
///
/// [`App::record`](crate::App::record) writes version 3, which adds the frames themselves, the viewport, the date, the
/// player's languages, the settings and the progress of packs. While such a recording lasts, its frames are the only ones that run, each
/// when its time has come, and other input is ignored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    seed: Option<u64>,
    viewport: Option<Viewport>,
    date: Option<StartDate>,
    languages: Preferences,
    settings: Option<Map<String, Value>>,
    /// In rising order of their ticks, and then in the order of the file.
    entries: VecDeque<(i64, Entry)>,
    /// The ticks of the frames among them.
    frames: VecDeque<i64>,
}

impl Replay {
    /// Reads a replay's text. The error has every problem in it.
    pub fn parse(text: &str) -> Result<Self> {
        Self::from_source(&Source::new("<replay>", text))
    }

    /// Reads a replay's file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        Self::from_source(&files::read_source(path.as_ref())?)
    }

    /// The time of its last line, in seconds.
    pub fn duration_secs(&self) -> f64 {
        self.entries.back().map_or(0.0, |(time, _)| seconds(*time))
    }

    fn from_source(source: &Source) -> Result<Self> {
        let mut lines = Line::split(source.text());
        let header = lines.next().map_or_else(|| Err(no_header()), read_header);
        // The lines of another format, or of a newer one, would give only noise.
        let version = header.map_err(|error| error.locate(Code::InvalidReplay, source, 0))?;

        let mut replay = Self::default();
        let mut report = Report::default();
        for line in lines {
            if let Err(error) = replay.read_line(line.in_version(version)) {
                report.add(Code::InvalidReplay, source, 0, error);
            }
        }
        replay.entries.make_contiguous().sort_by_key(|(time, _)| *time);
        replay.frames = replay.entries.iter().filter(|(_, it)| *it == Entry::Frame).map(|(time, _)| *time).collect();
        if report.has_errors() { Err(report.take().into()) } else { Ok(replay) }
    }

    fn read_line(&mut self, mut line: Line<'_>) -> Result<(), ValueError> {
        if line.take("seed") {
            self.seed = Some(line.value("a whole number from 0 up", |_| true)?);
        } else if line.take_since(2, "viewport")? {
            self.viewport = Some(line.viewport()?);
        } else if line.take_since(3, "date")? {
            self.date = Some(line.date()?);
        } else if line.take_since(3, "language")? {
            self.languages.forced = Some(line.value("a language's tag, such as `de`", |tag: &String| !tag.is_empty())?);
        } else if line.take_since(3, "system-languages")? {
            self.languages.system = line.json("the tags as a JSON array")?;
        } else if line.take_since(2, "settings")? {
            self.settings = Some(line.json("the settings as a JSON object")?);
        } else {
            let time =
                ticks(line.value("`seed`, or a time in seconds", |secs: &f64| secs.is_finite() && *secs >= 0.0)?);
            self.entries.extend(line.entries()?.into_iter().map(|entry| (time, entry)));
        }
        line.end()
    }

    pub(crate) fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The viewport that the game is set up with.
    pub(crate) fn viewport(&self) -> Option<Viewport> {
        self.viewport
    }

    pub(crate) fn date(&self) -> Option<StartDate> {
        self.date
    }

    pub(crate) fn languages(&self) -> &Preferences {
        &self.languages
    }

    /// The settings that the game starts with.
    pub(crate) fn settings(&self) -> Option<Settings> {
        self.settings.clone().map(Settings::in_memory)
    }

    pub(crate) fn has_frames(&self) -> bool {
        !self.frames.is_empty()
    }

    /// When the next entry is due, in ticks.
    pub(crate) fn next_time(&self) -> Option<i64> {
        self.entries.front().map(|(time, _)| *time)
    }
}

fn no_header() -> ValueError {
    ValueError::new(format!("a replay starts with the line `{MAGIC} {VERSION}`"))
}

/// Gives the version.
fn read_header(mut line: Line<'_>) -> Result<u32, ValueError> {
    if !line.take(MAGIC) {
        return Err(no_header().at(line.offset()));
    }
    let at = line.offset();
    match line.value::<u32>("the format's version", |&version| version > 0)? {
        version @ ..=VERSION => line.end().map(|()| version),
        newer => Err(ValueError::new(format!(
            "this replay has version {newer}, and needs a newer Footlight: this one reads up to {VERSION}"
        ))
        .at(at)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Input, Key, Point, PointerButton};

    fn inputs(text: &str) -> Vec<(i64, Input)> {
        let entries = Replay::parse(text).unwrap().entries.into_iter();
        entries.filter_map(|(time, it)| if let Entry::Input(input) = it { Some((time, input)) } else { None }).collect()
    }

    #[test]
    fn inputs_are_sorted_by_time_whatever_the_line_ends_and_letter_case() {
        let found = inputs(
            "\u{feff}# mine\r\nFootlight-Replay 1\r\n\r\n2 POINTER click right 10 20 # fire\r\n0.5 key press space\r",
        );
        let expected = [
            (5_000_000, Input::KeyDown(Key::Space)),
            (5_000_000, Input::KeyUp(Key::Space)),
            (20_000_000, Input::PointerMove(Point::new(10.0, 20.0))),
            (20_000_000, Input::PointerDown(PointerButton::Right)),
            (20_000_000, Input::PointerUp(PointerButton::Right)),
        ];
        assert_eq!(found, expected);
    }

    #[test]
    fn the_documented_example_parses() {
        let documented = include_str!("mod.rs").lines().filter_map(|line| line.strip_prefix("/// "));
        let example: Vec<_> =
            documented.skip_while(|line| *line != "```text").skip(1).take_while(|line| *line != "```").collect();
        let replay = Replay::parse(&example.join("\n")).unwrap();
        assert_eq!((replay.seed, replay.entries.len()), (Some(7), 15));
    }

    #[test]
    fn the_inputs_of_version_3_read_back_as_they_are_written_and_need_that_version() {
        let cancel = Input::Touch(2, crate::TouchPhase::Cancel, Point::new(1.5, 2.0));
        let compositions = ["", "A\"n #"].map(|text| Input::Composition(text.into()));
        for input in [Input::KeyMeaning(Key::Z), Input::FocusGained, cancel].into_iter().chain(compositions) {
            let line = format!("0 {}", entry::InputText(&input));
            assert_eq!(inputs(&format!("footlight-replay 3\n{line}")), [(0, input)]);
            let error = Replay::parse(&format!("footlight-replay 2\n{line}")).unwrap_err();
            assert!(error.to_string().contains("needs version 3"), "{error}");
        }
    }

    #[test]
    fn text_keeps_its_hashes_and_quoted_spaces() {
        assert_eq!(inputs("footlight-replay 1\n0 text \" #1 \"")[0].1, Input::Text(" #1 ".into()));
    }

    #[test]
    fn every_bad_line_is_reported_at_its_word_with_a_suggestion() {
        let error =
            Replay::parse("footlight-replay 1\n1 key down Spcae\n-1 key up A\n2 pointer move 1 NaN\n3 focus lost now")
                .unwrap_err();
        let found: Vec<_> = error.diagnostics().iter().map(|it| (it.line(), it.column(), it.suggestion())).collect();
        assert_eq!(found, [(2, 12, Some("Space")), (3, 1, None), (4, 18, None), (5, 14, None)]);
    }

    #[test]
    fn a_newer_version_is_refused_and_its_lines_are_not_read() {
        let error = Replay::parse("footlight-replay 4\n1 teleport").unwrap_err();
        assert!(matches!(error.diagnostics(), [only] if only.message().contains("newer")));
    }
}
