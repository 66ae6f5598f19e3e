//! A script's access to a property, against the same on a plain Python object.

use std::time::Instant;

use footlight::prelude::*;
use footlight_script::Script;

use crate::timing::{Report, median};

const STEPS: u32 = 200_000;

pub fn run(report: &mut Report) -> Result<()> {
    let mut host = App::from_markup(r#"<Canvas><Ellipse x:Name="element"/></Canvas>"#).headless(Script::start)?;
    let (script, cx) = host.game_and_context();
    script.eval(cx, "class Plain:\n    def __init__(self):\n        self.Opacity = 1.0\nplain = Plain()")?;
    // Each gets a function of its own, since the interpreter specialises code for the types that it meets.
    for target in ["element", "plain"] {
        script
            .eval(cx, &format!("def fade_{target}(it, d):\n    for _ in range({STEPS}):\n        it.Opacity += d"))?;
    }
    let (mut element, mut plain) = (Vec::new(), Vec::new());
    for _ in 0..9 {
        for (target, costs) in [("element", &mut element), ("plain", &mut plain)] {
            let start = Instant::now();
            script.eval(cx, &format!("fade_{target}({target}, -1e-7)"))?;
            costs.push(start.elapsed().as_secs_f64() * 1e9 / f64::from(STEPS));
        }
    }
    report.ratio("a script's `element.Opacity += d` / on a plain object, ns", median(element), median(plain), 3.0);
    Ok(())
}
