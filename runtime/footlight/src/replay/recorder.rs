//! Writing a run down as it is played.

use std::fmt::{Display, Write as _};
use std::fs::File;
use std::io::{Read, Write as _};
use std::path::{Path, PathBuf};

use footlight_markup::time::TICKS_PER_SECOND;
use footlight_markup::{Code, Source};

use super::entry::Entry;
use super::line::Line;
use super::{MAGIC, VERSION, read_header};
use crate::context::{StartDate, State};
use crate::host::Viewport;
use crate::{Diagnostic, Error, Result, files};

/// How much of an existing file is read to tell whether it is a replay.
const HEAD_BYTES: u64 = 64 << 10;

pub(super) struct Recorder {
    path: PathBuf,
    /// Made on the first frame, so that a run that never starts leaves an earlier recording alone.
    file: Option<File>,
    /// The lines of the frame that is starting.
    lines: String,
    has_unwritable_input: bool,
    viewport: Viewport,
    pub is_full_screen: bool,
}

impl Recorder {
    pub fn new(path: PathBuf, seed: u64, state: &State) -> Result<Self> {
        check_replaceable(&path)?;
        let viewport = Viewport::of(&state.scene);
        let settings = state.settings.to_line();
        let StartDate { unix_secs, utc_offset_secs } = state.start_date;
        let mut lines = format!(
            "{MAGIC} {VERSION}\nseed {seed}\n{viewport}\nsettings {settings}\ndate {unix_secs} {utc_offset_secs}\n"
        );
        lines += &state.languages.preferences.replay_lines();
        Ok(Self { path, file: None, lines, has_unwritable_input: false, viewport, is_full_screen: false })
    }

    pub fn add(&mut self, time: i64, words: impl Display) {
        let whole = time / TICKS_PER_SECOND;
        let fraction = time % TICKS_PER_SECOND;
        self.has_unwritable_input |= writeln!(self.lines, "{whole}.{fraction:07} {words}").is_err();
    }

    /// Adds what the host has done to the window since the last frame.
    pub fn add_window(&mut self, time: i64, viewport: Viewport, is_full_screen: bool) {
        if std::mem::replace(&mut self.viewport, viewport) != viewport {
            self.add(time, viewport);
        }
        if std::mem::replace(&mut self.is_full_screen, is_full_screen) != is_full_screen {
            self.add(time, Entry::FullScreen(is_full_screen));
        }
    }

    /// Hands a frame to the system before it runs, so that the frame that ends the game is in the file.
    ///
    /// It is an error not to be able to start. A later failure gives a warning, and the recording ends there.
    pub fn write_frame(&mut self, time: i64) -> Result<Option<Diagnostic>> {
        self.add(time, Entry::Frame);
        let file = match &mut self.file {
            Some(file) => file,
            None => self.file.insert(File::create(&self.path).map_err(|error| cannot_record(&self.path, error))?),
        };
        let failure = match self.has_unwritable_input {
            true => Some("an input cannot be written".to_owned()),
            false => file.write_all(self.lines.as_bytes()).err().map(|error| error.to_string()),
        };
        self.lines.clear();
        let name = self.path.to_string_lossy();
        Ok(failure.map(|why| files::problem(Code::RecordingEnded, &name, format!("the recording ends here: {why}"))))
    }
}

fn cannot_record(path: &Path, why: impl Display) -> Error {
    Error::new(format!("cannot record to `{}`: {why}", path.display()))
}

/// A recording replaces only a replay that this build can read, so that a mistyped path loses no other file.
fn check_replaceable(path: &Path) -> Result<()> {
    let mut head = Vec::new();
    if path.is_file() {
        let read = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
        read.map_err(|error| cannot_record(path, error))?;
    }
    let source = Source::decode("", &head);
    match Line::split(source.text()).next().map(read_header) {
        Some(Err(why)) => Err(cannot_record(path, format_args!("another file is there, and is left as it is ({why})"))),
        _ => Ok(()),
    }
}
