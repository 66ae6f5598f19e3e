//! `footlight render`: one frame, or many as a GIF or an animated PNG.

mod apng;
mod frame_spool;
mod gif;
mod palette;

use std::path::Path;

use footlight::{Error, Game, Headless, Result};
use frame_spool::FrameSpool;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::arguments::Render;
use crate::with_host;

/// Viewers slow down a GIF whose frames last less than a fiftieth of a second.
const MAX_GIF_FPS: u16 = 50;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Gif,
    Png,
}

impl Format {
    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "gif" => Some(Self::Gif),
            "png" | "apng" => Some(Self::Png),
            _ => None,
        }
    }
}

/// What is wrong with flags that each make sense alone.
pub fn conflicting_flags(render: &Render) -> Option<String> {
    match Format::of(&render.output) {
        None if render.duration.is_some() => Some("with --duration, the output's name ends in .gif or .png".to_owned()),
        Some(Format::Gif) if render.fps > MAX_GIF_FPS => {
            Some(format!("a GIF has at most {MAX_GIF_FPS} frames a second; an animated PNG can have more"))
        }
        _ => None,
    }
}

pub fn run(render: &Render) -> Result<()> {
    let is_gif = Format::of(&render.output) == Some(Format::Gif);
    with_host(render.draw.apply(render.play.app()?).scale(render.scale), |host| {
        if render.duration.is_none() && !is_gif {
            host.run_to(render.time)?;
            return host.picture()?.save(&render.output);
        }
        let unwritable =
            |why: &dyn std::fmt::Display| Error::new(format!("cannot write `{}`: {why}", render.output.display()));
        // Nobody should wait for every frame to learn this.
        if render.output.parent().is_some_and(|folder| !Path::new(".").join(folder).is_dir()) {
            return Err(unwritable(&"there is no such folder"));
        }
        let spool = capture(host, render)?;
        let bar = progress("Encoding", spool.len() as u64);
        let encode = if is_gif { gif::encode } else { apng::encode };
        let bytes = encode(&spool, &bar).map_err(|why| unwritable(&why))?;
        std::fs::write(&render.output, bytes).map_err(|why| unwritable(&why))
    })
}

fn capture(host: &mut Headless<impl Game>, render: &Render) -> Result<FrameSpool> {
    let fps = f64::from(render.fps);
    let count = ((render.duration.unwrap_or(0.0) * fps).round() as u64).max(1);
    let bar = progress("Drawing", count);
    host.run_to(render.time)?;
    let mut spool = FrameSpool::start(&host.picture()?, render.fps)?;
    for number in 1..count {
        bar.inc(1);
        if host.has_exited() {
            break;
        }
        host.run_to(render.time + number as f64 / fps)?;
        spool.add(&host.picture()?)?;
    }
    Ok(spool)
}

/// A bar on standard error, if that is a terminal. It goes when it is dropped.
fn progress(step: &'static str, frames: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix:>9.green.bold} [{bar:40}] {pos}/{len} frames, {eta} left");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
    ProgressBar::new(frames).with_style(style).with_prefix(step).with_finish(ProgressFinish::AndClear)
}
