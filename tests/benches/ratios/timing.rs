//! Timing frames, and reporting ratios.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use footlight::Headless;
use footlight::prelude::*;

pub const FRAME: f64 = 1.0 / 60.0;
/// Caches, buffers and spatial indices settle within these.
const WARM_UP: usize = 5;
const FRAMES: usize = 21;

/// Medians over some frames, in milliseconds.
pub struct Cost {
    pub cpu: f64,
    pub whole: f64,
    pub draws: f64,
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

pub fn frame_cost<G: Game>(host: &mut Headless<G>) -> Result<Cost> {
    let mut samples = Vec::new();
    for _ in 0..WARM_UP + FRAMES {
        let start = Instant::now();
        host.step(FRAME)?;
        let stats = host.draw()?;
        host.wait();
        samples.push([stats.cpu_ms(), start.elapsed().as_secs_f64() * 1e3, stats.draw_calls() as f64]);
    }
    let [cpu, whole, draws] = [0, 1, 2].map(|at| median(samples[WARM_UP..].iter().map(|sample| sample[at]).collect()));
    Ok(Cost { cpu, whole, draws })
}

/// Builds and runs the hand-written floor of `tests/peers`, where `compare` does.
pub fn floor_nanoseconds_a_particle() -> Result<f64> {
    let cache = || std::env::home_dir().unwrap_or_default().join(".cache/footlight-peers");
    let (target, scratch) = (std::env::var_os("PEERS_TARGET").map_or_else(cache, Into::into), tempfile::tempdir()?);
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).join("peers/Cargo.toml");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "-q", "--release", "--locked", "--manifest-path"]).arg(manifest).arg("--target-dir").arg(target);
    let output = cargo.args(["--", "floor", "particles-100k"]).current_dir(&scratch).output()?;
    let milliseconds =
        serde_json::from_slice::<serde_json::Value>(&output.stdout).ok().and_then(|row| row["cpu_ms"].as_f64());
    let failure = || Error::new(format!("the floor did not run: {}", String::from_utf8_lossy(&output.stderr)));
    Ok(milliseconds.ok_or_else(failure)? * 1e6 / 100_000.0)
}

#[derive(Default)]
pub struct Report {
    over: usize,
}

impl Report {
    pub fn ratio(&mut self, what: &str, cost: f64, yardstick: f64, limit: f64) {
        let ratio = cost / yardstick;
        self.over += usize::from(ratio > limit);
        println!(
            "{what}: {cost:.2} / {yardstick:.2} = {ratio:.2} (limit {limit}){}",
            if ratio > limit { "  OVER" } else { "" }
        );
    }

    pub fn all_hold(&self) -> bool {
        self.over == 0
    }
}
