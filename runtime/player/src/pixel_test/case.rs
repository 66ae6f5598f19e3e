//! A `.test` file: what to draw, and how near its reference picture it must be.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use footlight::{Color, Error, Result};
use footlight_markup::{Code, Report, Source, ValueError, nearest};

use crate::arguments;

const MAGIC: &str = "footlight-test";
/// The newest format that this build reads.
const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1 << 20;
const KEYS: [&str; 10] =
    ["scene", "assets", "replay", "time", "seed", "size", "scale", "background", "tolerance", "strays"];
/// Adapters round colours and weigh texels a little differently. This is in levels of 255.
const DEFAULT_TOLERANCE: u8 = 6;

pub struct Case {
    pub scene: PathBuf,
    pub assets: Option<PathBuf>,
    pub replay: Option<PathBuf>,
    pub time: Option<f64>,
    pub seed: Option<u64>,
    pub size: Option<(u32, u32)>,
    pub scale: f64,
    pub background: Color,
    /// How many levels a channel may be off by.
    pub tolerance: u8,
    /// How many pixels may be off by more.
    pub strays: u64,
}

/// A line's first word and the rest of it, with their offsets in the file.
struct Line<'a> {
    key: (&'a str, usize),
    value: (&'a str, usize),
}

impl Case {
    pub fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(|why| Error::new(format!("cannot read `{}`: {why}", path.display())))? as u64 > MAX_BYTES {
            return Err(Error::new(format!("`{}` is over a test's limit of 1 MiB", path.display())));
        }
        let source = Source::decode(&path.to_string_lossy(), &bytes);
        let mut lines = lines(source.text());
        check_header(lines.next()).map_err(|error| error.locate(Code::InvalidTest, &source, 0))?;

        let mut case = Self {
            scene: path.with_extension("xaml"),
            assets: None,
            replay: None,
            time: None,
            seed: None,
            size: None,
            scale: 1.0,
            background: Color::WHITE,
            tolerance: DEFAULT_TOLERANCE,
            strays: 0,
        };
        let mut report = Report::default();
        let mut seen = Vec::new();
        for line in lines {
            if let Err(error) = case.take(&line, path.parent().unwrap_or(path), &mut seen) {
                report.add(Code::InvalidTest, &source, 0, error);
            }
        }
        if report.has_errors() { Err(report.take().into()) } else { Ok(case) }
    }

    fn take(&mut self, line: &Line<'_>, folder: &Path, seen: &mut Vec<&str>) -> Result<(), ValueError> {
        let (word, at) = line.key;
        let (value, value_at) = line.value;
        let key = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word)).ok_or_else(|| {
            ValueError::new(format!("expected one of {}, not `{word}`", KEYS.join(", ")))
                .at(at)
                .suggest(nearest(word, KEYS))
        })?;
        if seen.contains(&key) {
            return Err(ValueError::new(format!("`{key}` is given twice")).at(at));
        }
        seen.push(key);
        self.set(key, value, folder).map_err(|why| ValueError::new(why).at(value_at))
    }

    fn set(&mut self, key: &str, value: &str, folder: &Path) -> Result<(), String> {
        let path = || (!value.is_empty()).then(|| folder.join(value.replace('\\', "/"))).ok_or("expected a path");
        let whole = || value.parse::<u64>().map_err(|_| "expected a whole number from 0 up");
        match key {
            "scene" => self.scene = path()?,
            "assets" => self.assets = Some(path()?),
            "replay" => self.replay = Some(path()?),
            "time" => self.time = Some(arguments::time(value)?),
            "seed" => self.seed = Some(whole()?),
            "size" => self.size = Some(arguments::size(value)?),
            "scale" => self.scale = arguments::scale(value)?,
            "background" => self.background = arguments::color(value)?,
            "tolerance" => self.tolerance = value.parse().map_err(|_| "expected levels from 0 to 255")?,
            _ => self.strays = whole()?,
        }
        Ok(())
    }
}

/// The lines that are neither blank nor comments.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let located = |part: &'_ str| part.as_ptr().addr() - text.as_ptr().addr();
    text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')).map(move |line| {
        let (key, rest) = line.split_at(line.find(char::is_whitespace).unwrap_or(line.len()));
        let rest = rest.trim_start();
        // A colour starts with the sign that starts a comment.
        let starts_comment = |at: usize| match at {
            0 => !key.eq_ignore_ascii_case("background"),
            _ => rest[..at].ends_with(char::is_whitespace),
        };
        let end = rest.match_indices('#').map(|(at, _)| at).find(|&at| starts_comment(at)).unwrap_or(rest.len());
        Line { key: (key, located(key)), value: (rest[..end].trim_end(), located(rest)) }
    })
}

fn check_header(line: Option<Line<'_>>) -> Result<(), ValueError> {
    let wrong = ValueError::new(format!("a test starts with the line `{MAGIC} {VERSION}`"));
    let Some(Line { key: (word, at), value: (version, version_at) }) = line else { return Err(wrong) };
    match version.parse().ok().filter(|_| word.eq_ignore_ascii_case(MAGIC)) {
        Some(1..=VERSION) => Ok(()),
        Some(newer @ 1..) => Err(ValueError::new(format!(
            "this test has version {newer}, and needs a newer Footlight: this one reads up to {VERSION}"
        ))
        .at(version_at)),
        _ => Err(wrong.at(at)),
    }
}
