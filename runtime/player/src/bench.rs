//! `footlight bench`

use std::time::Instant;

use footlight::Result;
use serde_json::json;

use crate::arguments::Bench;
use crate::{output, with_host};

/// The frames that come first and are not measured: they compile shaders and fill caches.
const WARM_UP: u32 = 2;
const FRAMES_PER_SECOND: f64 = 60.0;

pub fn run(bench: &Bench) -> Result<()> {
    let app = bench.draw.apply(bench.play.app()?);
    let start = Instant::now();
    with_host(app, |host| {
        let load_ms = milliseconds_since(start);
        let mut cpu = Vec::new();
        let mut whole = Vec::new();
        let mut draw_calls = 0;
        for frame in 0..WARM_UP + bench.frames {
            let start = Instant::now();
            host.run_to(f64::from(frame) / FRAMES_PER_SECOND)?;
            let stats = host.draw()?;
            let cpu_ms = milliseconds_since(start);
            host.wait();
            if frame >= WARM_UP {
                cpu.push(cpu_ms);
                whole.push(milliseconds_since(start));
                draw_calls = draw_calls.max(stats.draw_calls());
            }
        }
        if let Some(path) = &bench.output {
            host.picture()?.save(path)?;
        }
        let cpu_ms = percentile(&mut cpu, 50);
        let cpu_ms_p99 = percentile(&mut cpu, 99);
        let frame_ms = percentile(&mut whole, 50);
        let elements = host.context().stats().elements();
        let adapter = host.adapter_name()?;
        if bench.json {
            return output::print(json!({
                "load_ms": load_ms,
                "cpu_ms": cpu_ms,
                "frame_ms": frame_ms,
                "cpu_ms_p99": cpu_ms_p99,
                "draw_calls": draw_calls,
                "elements": elements,
                "adapter": adapter,
            }));
        }
        output::print(format_args!(
            "load        {load_ms:.1} ms\n\
             CPU         {cpu_ms:.2} ms a frame (99th percentile: {cpu_ms_p99:.2} ms)\n\
             with GPU    {frame_ms:.2} ms a frame\n\
             draw calls  {draw_calls}\n\
             elements    {elements}\n\
             adapter     {adapter}"
        ))
    })
}

fn milliseconds_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}

/// The least sample that `percent` of them do not exceed. There is at least one.
fn percentile(samples: &mut [f64], percent: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() * percent).div_ceil(100) - 1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_is_the_sample_of_the_nearest_rank() {
        assert_eq!([50, 99].map(|percent| percentile(&mut [9.0, 1.0, 2.0], percent)), [2.0, 9.0]);
        assert_eq!(percentile(&mut [4.0], 50), 4.0);
    }
}
