//! `footlight test`

mod case;
mod comparison;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use case::Case;
use footlight::{Error, Picture, Replay, Result};

use crate::arguments::{LoadOptions, Test};
use crate::{output, with_host};

const EXTENSION: &str = "test";

enum Verdict {
    Passed,
    Blessed,
    Failed(String),
}

pub fn run(test: &Test) -> Result<ExitCode> {
    let mut files = Vec::new();
    find(&test.path, &mut files).map_err(|why| Error::new(format!("cannot read `{}`: {why}", test.path.display())))?;
    if files.is_empty() {
        return Err(Error::new(format!("there is no `.{EXTENSION}` file in `{}`", test.path.display())));
    }
    files.sort();
    let mut passed = 0;
    let mut blessed = 0;
    let mut failed = 0;
    for file in &files {
        let verdict = run_case(file, test.bless).unwrap_or_else(|error| {
            output::report_error(&error);
            Verdict::Failed("it did not run to its end".to_owned())
        });
        let (count, word, why) = match verdict {
            Verdict::Passed => (&mut passed, "ok", String::new()),
            Verdict::Blessed => (&mut blessed, "blessed", String::new()),
            Verdict::Failed(why) => (&mut failed, "FAILED", format!(": {why}")),
        };
        *count += 1;
        output::print(format_args!("{word:8}{}{why}", file.display()))?;
    }
    let blessed = if test.bless { format!(", {blessed} blessed") } else { String::new() };
    output::print(format_args!("{passed} passed, {failed} failed{blessed}"))?;
    Ok(if failed > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Adds a file, or the tests within a folder. Hidden folders, links to folders and Cargo's output are left out.
fn find(path: &Path, files: &mut Vec<PathBuf>) -> std::io::Result<()> {
    if path.is_file() {
        files.push(path.to_owned());
        return Ok(());
    }
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        let path = entry.path();
        let path = path.strip_prefix(".").unwrap_or(&path);
        let is_wanted = match entry.file_type()?.is_dir() {
            true => !path.join("CACHEDIR.TAG").exists(),
            false => path.extension().is_some_and(|extension| extension == EXTENSION) && path.is_file(),
        };
        if is_wanted && !entry.file_name().to_string_lossy().starts_with('.') {
            find(path, files)?;
        }
    }
    Ok(())
}

fn run_case(file: &Path, should_bless: bool) -> Result<Verdict> {
    let case = Case::read(file)?;
    let reference = file.with_extension("png");
    let strip = file.with_extension("diff.png");
    // One that is left from an earlier run would mislead.
    _ = fs::remove_file(&strip);
    let actual = draw(&case)?;
    let expected = image::open(&reference).map(image::DynamicImage::into_rgba8);
    let difference = expected.as_ref().map(|expected| comparison::difference(expected, &actual, &case));
    match (&expected, difference) {
        (_, Ok(None)) => Ok(Verdict::Passed),
        _ if should_bless => actual.save(reference).map(|()| Verdict::Blessed),
        (Ok(expected), Ok(Some(difference))) => {
            let saved = comparison::strip(expected, &actual, case.tolerance).save(&strip);
            saved.map_err(|why| Error::new(format!("cannot write `{}`: {why}", strip.display())))?;
            Ok(Verdict::Failed(format!("{difference}; see {}", strip.display())))
        }
        (_, Err(why)) | (Err(why), _) => {
            let why = if reference.exists() { format!("cannot be read ({why})") } else { "is missing".to_owned() };
            Ok(Verdict::Failed(format!("{} {why}; --bless writes it", reference.display())))
        }
    }
}

fn draw(case: &Case) -> Result<Picture> {
    let load = LoadOptions { language: None, assets: case.assets.clone(), size: case.size };
    let replay = case.replay.as_ref().map(Replay::read).transpose()?.unwrap_or_default();
    let time = case.time.unwrap_or(replay.duration_secs());
    // With the bundled fonts alone, a test gives the same picture on every machine.
    let mut app = load
        .app(&crate::game::Game::at(&case.scene)?)
        .system_fonts(false)
        .scale(case.scale)
        .background(case.background);
    if let Some(seed) = case.seed {
        app = app.seed(seed);
    }
    with_host(app.replay(replay), |host| {
        host.run_to(time)?;
        if host.warnings().iter().any(|warning| warning.code() == "script-error") {
            return Err(Error::new("a script has raised an exception"));
        }
        host.picture()
    })
}
