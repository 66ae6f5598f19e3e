//! The `footlight` command.
//!
//! Its exit status is 0 for success, 1 for a problem in the user's files or machine, and 2 for wrong usage.

mod arguments;
mod bench;
mod check;
mod convert;
mod export;
mod extensions;
mod game;
mod inspect;
mod movie;
mod new;
mod output;
mod pixel_test;
mod port;
mod project;
mod scripts;

use std::process::ExitCode;

use arguments::Command;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use footlight::{App, Headless, Result};
use footlight_script::Script;

/// Scripts allocate for nearly every operation, and this is much faster at it than the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let status = start().unwrap_or_else(|error| {
        output::report_error(&error);
        ExitCode::FAILURE
    });
    let has_raised = scripts::conclude();
    if has_raised { ExitCode::FAILURE } else { status }
}

/// A copy of this program that `export` has given a game plays that, and has no commands.
fn start() -> Result<ExitCode> {
    match footlight::exported::app()? {
        Some(app) => extensions::add_to(app).with_flags().run(scripts::start).map(|()| ExitCode::SUCCESS),
        None => {
            let command = Command::parse();
            if !matches!(command, Command::Run { .. }) {
                silence_wayland();
            }
            execute(command)
        }
    }
}

/// Mesa's Vulkan driver looks for a Wayland display even to draw off screen. With no `XDG_RUNTIME_DIR`, as in a
/// container, libwayland prints an error each time. Given an absolute path, it fails in silence.
#[allow(unsafe_code)]
fn silence_wayland() {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: the process has no other thread yet.
        unsafe { std::env::set_var("WAYLAND_DISPLAY", "/dev/null") };
    }
}

fn execute(command: Command) -> Result<ExitCode> {
    match command {
        Command::New(new) => new::run(&new)?,
        Command::Schema { namespace } => output::print(game::schema(&namespace)?.trim_end())?,
        Command::Run { play, web: true, port, .. } => export::serve::run(&play.file, port)?,
        Command::Run { play, draw, record, watch, .. } => {
            let mut app = draw.apply(play.app()?).inspector();
            if watch {
                app = app.watch();
            }
            if let Some(path) = record {
                app = app.record(path);
            }
            app.run(scripts::start)?
        }
        Command::Render(render) => match movie::conflicting_flags(&render) {
            Some(why) => clap::Error::raw(ErrorKind::ArgumentConflict, why + "\n").exit(),
            None => movie::run(&render)?,
        },
        Command::Inspect { play, get, time } => with_host(play.app()?, |host| inspect::run(host, &get, time))?,
        Command::Check(check) => return check::run(&check),
        Command::Stub { game } => output::print(game::stub(game.as_deref())?.trim_end())?,
        Command::Bench(bench) => bench::run(&bench)?,
        Command::Test(test) => return pixel_test::run(&test),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "footlight", &mut script);
            output::print(String::from_utf8_lossy(&script).trim_end())?
        }
        Command::Port(port) => port::run(&port)?,
        Command::Convert(convert) => convert::run(&convert)?,
        Command::Export(export) => export::run(&export)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Does some work with an app's markup, and then reports its warnings, even if that failed.
fn with_host<T>(app: App, work: impl FnOnce(&mut Headless<Script>) -> Result<T>) -> Result<T> {
    let mut host = app.headless(scripts::start_printing_to_stderr)?;
    let done = work(&mut host);
    host.warnings().iter().for_each(output::report);
    done
}
