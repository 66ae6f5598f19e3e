//! An emitter of a million particles against one of twenty thousand.

use footlight::prelude::*;
use footlight_kit::Kit;

use crate::timing::{Report, frame_cost};

const LIFE_SPAN: usize = 4;

fn cpu_ms(count: usize) -> Result<f64> {
    // The particles are far below a pixel, since a software adapter's time to fill them is not what is measured.
    let markup = format!(
        r#"<Canvas Width="1280" Height="720" Background="Black">
             <ParticleEmitter Canvas.Left="640" Canvas.Top="300" Area="1200,500" Rate="{}" MaxParticles="{count}"
                              LifeSpan="{LIFE_SPAN}" ParticleSize="0.5" Speed="30" Gravity="40" Color="Gold" EndColor="Red"/>
           </Canvas>"#,
        count / LIFE_SPAN
    );
    let mut host = App::from_markup(markup).extension(Kit::register).headless(|_| Ok(()))?;
    host.run_to(LIFE_SPAN as f64 + 1.0)?;
    Ok(frame_cost(&mut host)?.cpu)
}

pub fn run(report: &mut Report) -> Result<()> {
    report.ratio("an emitter of 1,000,000 particles / of 20,000, CPU ms", cpu_ms(1_000_000)?, cpu_ms(20_000)?, 2.0);
    Ok(())
}
