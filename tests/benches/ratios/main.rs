//! Footlight's costs, each as a ratio to another that is measured in the same run.
//!
//! `cargo bench --bench ratios [WORD]` runs those whose name holds the word.

mod content;
mod emitter;
mod scripting;
mod tile_map;
mod timing;

use std::process::{Command, ExitCode};
use std::time::Instant;

use content::{Kind, World};
use footlight::prelude::*;
use timing::{FRAME, Report, frame_cost, median};

const DOT: &str = r#"<Ellipse Fill="White" Width="4" Height="4"/>"#;

fn main() -> Result<ExitCode> {
    if let Ok(request) = std::env::var(ALONE) {
        return measure_alone(&request).map(|()| ExitCode::SUCCESS);
    }
    type Benchmark = fn(&mut Report) -> Result<()>;
    let all: [(&str, Benchmark); 8] = [
        ("churn", churn),
        ("setting", setting),
        ("emitter", emitter::run),
        ("mixed", mixed),
        ("scrolling", scrolling),
        ("tile map", tile_map::run),
        ("growth", growth),
        ("scripting", scripting::run),
    ];
    let (word, mut report) =
        (std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default(), Report::default());
    all.iter().filter(|(name, _)| name.contains(&word)).try_for_each(|(_, run)| run(&mut report))?;
    Ok(if report.all_hold() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The nanoseconds that a particle costs from spawn to removal, with its share of the frames that begin and end it.
fn churn_cost(mut spawn: impl FnMut(&mut Context, usize) -> Result<()>) -> Result<f64> {
    const EACH_FRAME: usize = 1000;
    let mut host = World::default().start(|_| Ok(()))?;
    let (mut costs, mut number) = (Vec::new(), 0);
    for _ in 0..60 {
        let start = Instant::now();
        for _ in 0..EACH_FRAME {
            number += 1;
            spawn(host.context(), number)?;
        }
        let spawning = start.elapsed().as_secs_f64() * 1e3;
        host.step(FRAME)?;
        costs.push((spawning + host.draw()?.cpu_ms()) * 1e6 / EACH_FRAME as f64);
        host.wait();
    }
    Ok(median(costs))
}

fn churn(report: &mut Report) -> Result<()> {
    // The floor is another program, measured at another moment, so one round is too much at the mercy of the machine.
    let mut rounds = (0..5).map(|_| churn_round()).collect::<Result<Vec<_>>>()?;
    for (at, (source, limit)) in [("a Template", 150.0), ("strings", 1500.0)].into_iter().enumerate() {
        rounds.sort_by(|(a, a_floor), (b, b_floor)| (a[at] / a_floor).total_cmp(&(b[at] / b_floor)));
        let (costs, floor) = rounds[rounds.len() / 2];
        report.ratio(&format!("churn from {source} / the floor's particle, ns"), costs[at], floor, limit);
    }
    Ok(())
}

/// The costs from a template and from strings, and the floor's.
fn churn_round() -> Result<([f64; 2], f64)> {
    const LIFE: f64 = 0.03;
    let (floor, template) = (timing::floor_nanoseconds_a_particle()?, Template::parse(DOT)?);
    let from_template = churn_cost(|cx, number| {
        let (dot, x) = (cx.spawn(&template, cx.root())?, (number % 1200) as f64);
        let flight = Storyboard::new()
            .animate(dot, Canvas::LEFT, Tween::to(x + 20.0).from(x).secs(LIFE))
            .animate(dot, Canvas::TOP, Tween::to(300.0).from(320.0).secs(LIFE))
            .animate(dot, Element::OPACITY, Tween::to(0.3).secs(LIFE));
        let flight = cx.begin(flight)?;
        cx.on_completed(flight, move |_: &mut (), cx| cx.remove(dot)).map(drop)
    })?;
    let from_strings = churn_cost(|cx, number| {
        let (name, x) = (format!("p{number}"), number % 1200);
        let animation = |path: &str, from: usize, to: f64| {
            format!(
                r#"<DoubleAnimation Storyboard.TargetName="{name}" Storyboard.TargetProperty="{path}" From="{from}" To="{to}" Duration="0:0:{LIFE}"/>"#
            )
        };
        let animations = [
            animation("(Canvas.Left)", x, x as f64 + 20.0),
            animation("(Canvas.Top)", 320, 300.0),
            animation("Opacity", 1, 0.3),
        ];
        let (dot, flight) = (cx.load(DOT)?, cx.load(&format!("<Storyboard>{}</Storyboard>", animations.concat()))?);
        cx.set(dot, DependencyObject::NAME, name.as_str())?;
        cx.add(cx.root(), cx.element(dot)?)?;
        cx.add_resource(cx.root(), &name, flight)?;
        cx.begin(flight)?;
        let clean_up = move |_: &mut (), cx: &mut Context| {
            cx.remove_resource(cx.root(), &name)?;
            cx.remove(dot)
        };
        cx.on_completed(flight, clean_up).map(drop)
    })?;
    Ok(([from_template, from_strings], floor))
}

/// Moves every child of the root from the rendering callback.
struct Mover(Vec<(Element, Point)>);

impl Game for Mover {
    fn rendering(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        let drift = Vector::new(1.0, 1.0) * frame.total_secs();
        self.0.iter().try_for_each(|&(dot, home)| cx.set_position(dot, home + drift))
    }
}

fn setting(report: &mut Report) -> Result<()> {
    let mut animated = World::default().moving(&[Kind::Ellipse], 100_000).on_cpu().start(|_| Ok(()))?;
    let mut set = World::default().still(&[Kind::Ellipse], 100_000, 1.0).start(|cx| {
        let dots = cx.children(cx.find("world")?)?;
        dots.map(|dot| Ok((dot, cx.position(dot)?))).collect::<Result<_>>().map(Mover)
    })?;
    report.ratio(
        "setting 100,000 positions / animating them on the CPU, ms",
        frame_cost(&mut set)?.cpu,
        frame_cost(&mut animated)?.cpu,
        1.0,
    );
    Ok(())
}

fn mixed(report: &mut Report) -> Result<()> {
    const EACH: usize = 1000;
    let cost = |kinds: &[Kind], count| frame_cost(&mut World::default().moving(kinds, count).start(|_| Ok(()))?);
    let parts = Kind::ALL.iter().map(|&kind| cost(&[kind], EACH)).collect::<Result<Vec<_>>>()?;
    let (all, fewer) = (cost(&Kind::ALL, EACH * Kind::ALL.len())?, cost(&Kind::ALL, EACH / 10 * Kind::ALL.len())?);
    report.ratio("mixed content / its parts, CPU ms", all.cpu, parts.iter().map(|part| part.cpu).sum(), 2.0);
    report.ratio(
        "mixed content / its parts, whole frame ms",
        all.whole,
        parts.iter().map(|part| part.whole).sum(),
        2.0,
    );
    report.ratio("mixed content / a tenth of it, draw calls", all.draws, fewer.draws, 1.0);
    Ok(())
}

fn scrolling(report: &mut Report) -> Result<()> {
    let mut costs = Vec::new();
    for (count, screens) in [(100_000, 10.0), (1000, 1.0)] {
        let mut host = World::default()
            .still(&[Kind::Ellipse, Kind::Image, Kind::Path], count, screens)
            .scrolling()
            .start(|_| Ok(()))?;
        let (frame, start) = (frame_cost(&mut host)?, Instant::now());
        (0..1000).for_each(|n| _ = host.context().hit_test(Point::new(f64::from(n), f64::from(n % 700))));
        costs.push([frame.cpu, frame.whole, start.elapsed().as_secs_f64() * 1e3]);
    }
    for (at, measure) in ["CPU ms", "whole frame ms", "a hit test, µs"].into_iter().enumerate() {
        report.ratio(&format!("scrolling 100,000 / the 1,000 in view, {measure}"), costs[0][at], costs[1][at], 3.0);
    }
    Ok(())
}

/// The scenes that are measured at two sizes, with the smaller.
const GROWING: [(Kind, usize); 3] = [(Kind::Ellipse, 30_000), (Kind::Image, 10_000), (Kind::Path, 1000)];
/// Holds `[scene, factor]` for the process that measures one of them.
const ALONE: &str = "FOOTLIGHT_BENCH_ALONE";

fn growth(report: &mut Report) -> Result<()> {
    /// Ten times, and room for the caches that the smaller scene fits in.
    const LINEAR: f64 = 15.0;
    for (scene, (kind, count)) in GROWING.into_iter().enumerate() {
        // Each gets a process of its own: memory that an earlier scene freed would speed up only the smaller.
        let costs = |factor: usize| -> Result<[f64; 2]> {
            let output = Command::new(std::env::current_exe()?).env(ALONE, format!("[{scene},{factor}]")).output()?;
            serde_json::from_slice(&output.stdout).map_err(|_| Error::new(String::from_utf8_lossy(&output.stderr)))
        };
        let (small, large) = (costs(1)?, costs(10)?);
        for (at, measure) in ["load ms", "CPU ms"].into_iter().enumerate() {
            report.ratio(&format!("{} / {count} of {kind:?}, {measure}", 10 * count), large[at], small[at], LINEAR);
        }
    }
    Ok(())
}

/// Prints the load and frame times of one growing scene.
fn measure_alone(request: &str) -> Result<()> {
    let [scene, factor]: [usize; 2] = serde_json::from_str(request).map_err(Error::new)?;
    let (kind, count) = GROWING[scene];
    let (scene, start) = (World::default().moving(&[kind], count * factor), Instant::now());
    let mut host = scene.start(|_| Ok(()))?;
    println!("{:?}", [start.elapsed().as_secs_f64() * 1e3, frame_cost(&mut host)?.cpu]);
    Ok(())
}
