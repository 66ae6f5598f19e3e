//! The `footlight` command.
//!
//! Its exit status is 0 for success, 1 for a problem in the user's files or machine, and 2 for wrong usage.

mod arguments;
mod bench;
mod check;
mod game;
mod inspect;
mod output;

use std::process::ExitCode;

use arguments::Command;
use clap::Parser;
use footlight::{App, Headless, Result};
use footlight_script::Script;

fn main() -> ExitCode {
    execute(Command::parse()).unwrap_or_else(|error| {
        output::report_error(&error);
        ExitCode::FAILURE
    })
}

fn execute(command: Command) -> Result<ExitCode> {
    match command {
        Command::Run { play, look } => look.apply(play.app()?).run(Script::start)?,
        Command::Render { play, look, output, time, scale } => {
            with_host(look.apply(play.app()?).scale(scale), |host| {
                host.run_to(time)?;
                host.picture()?.save(output)
            })?
        }
        Command::Inspect { play, get, time } => with_host(play.app()?, |host| inspect::run(host, &get, time))?,
        Command::Check(check) => return check::run(&check),
        Command::Bench(bench) => bench::run(&bench)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Does some work with an app's markup, and then reports its warnings, even if that failed.
fn with_host(app: App, work: impl FnOnce(&mut Headless<Script>) -> Result<()>) -> Result<()> {
    let mut host = app.headless(game::start_aside)?;
    let done = work(&mut host);
    host.warnings().iter().for_each(output::report);
    done
}
