//! Having cargo build a program.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use footlight::{Error, Result};
use serde_json::Value;

const WEB_TARGET: &str = "wasm32-unknown-unknown";
const WEB_PROFILE: &str = include_str!("web_profile.toml");
/// As much as a native main thread has. The linker's own 1 MiB is too little for deep markup and for Python.
const WEB_STACK_BYTES: usize = 8 << 20;
/// By these the exporter trims the program.
const KEEP_RELOCATIONS: &str = "-Clink-arg=--emit-relocs";
/// Without this, players on Windows would need VCRUNTIME140.dll.
const STATIC_C_RUNTIME: &str = r#"target.'cfg(target_env = "msvc")'.rustflags = ["-Ctarget-feature=+crt-static"]"#;

/// Builds the one program of the package that a folder is in, or the one that `arguments` choose, and gives its path.
pub fn build(folder: &Path, is_for_web: bool, arguments: &[impl AsRef<OsStr>]) -> Result<PathBuf> {
    let has = |flags: &[&str]| {
        let is_one =
            |argument: &OsStr| argument.to_string_lossy().split('=').next().is_some_and(|it| flags.contains(&it));
        arguments.iter().any(|argument| is_one(argument.as_ref()))
    };
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder).args(["rustc", "--message-format=json-render-diagnostics"]).args(arguments);
    let has_profile = has(&["--profile", "--release", "-r"]);
    if !has_profile && is_for_web {
        let settings = WEB_PROFILE.lines().filter(|line| !line.starts_with('#'));
        cargo.args(["--profile", "footlight-web"]).args(settings.flat_map(|setting| ["--config", setting]));
    } else if !has_profile {
        cargo.arg("--release");
    }
    cargo.args((!has(&["--bin", "--bins", "--example"])).then_some("--bins"));
    if is_for_web {
        check_target(folder)?;
        cargo.args([
            "--target",
            WEB_TARGET,
            "--",
            &format!("-Clink-arg=-zstack-size={WEB_STACK_BYTES}"),
            KEEP_RELOCATIONS,
        ]);
    } else {
        cargo.args(["--config", STATIC_C_RUNTIME]);
    }
    let built = cargo.stdin(Stdio::null()).stderr(Stdio::inherit()).output().map_err(|error| {
        Error::new(format!(
            "cannot run cargo ({error}). Install Rust, or name a program that is built already with `--program FILE`"
        ))
    })?;
    if !built.status.success() {
        return Err(Error::new("cargo could not build the program"));
    }
    let messages =
        built.stdout.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice::<Value>(line).ok());
    let program = messages.filter_map(|message| message["executable"].as_str().map(PathBuf::from)).next_back();
    program
        .ok_or_else(|| Error::new("cargo built no program. After `--`, name one with `--bin NAME` or `--example NAME`"))
}

/// Without this, cargo would fail on each of hundreds of crates. If the compiler cannot be asked, cargo may know better.
fn check_target(folder: &Path) -> Result<()> {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    match rustc.current_dir(folder).args(["--print", "target-libdir", "--target", WEB_TARGET]).output() {
        Ok(told) if told.status.success() && !Path::new(String::from_utf8_lossy(&told.stdout).trim()).exists() => {
            Err(Error::new(format!("Rust cannot build for the web yet: run `rustup target add {WEB_TARGET}`")))
        }
        _ => Ok(()),
    }
}
