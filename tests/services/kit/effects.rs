//! `<ParticleEmitter>` and `<Camera>`.

use footlight::prelude::*;

use super::fixture::{Fixture, animate};
use super::{assert_at, assert_within, at};

#[test]
fn an_emitter_keeps_its_rate_and_its_particles_end() {
    let mut scene = Fixture::new(r#"<ParticleEmitter Name="it" Rate="50" LifeSpan="2"/>"#);
    assert_eq!(scene.run_to(1.0).particles().len(), 50);
    scene.set("it", "IsEmitting", false);
    assert_eq!(scene.run_to(3.1).particles().len(), 0);
}

#[test]
fn a_burst_comes_at_the_start_and_with_each_rise_up_to_the_limit() {
    let mut scene = Fixture::new(r#"<ParticleEmitter Name="it" Burst="7" MaxParticles="20"/>"#);
    assert_eq!(scene.run_to(0.1).particles().len(), 7);
    scene.set("it", "Burst", 10.0);
    assert_eq!(scene.run_to(0.2).particles().len(), 10);
    scene.set("it", "Burst", f64::INFINITY);
    assert_eq!(scene.run_to(0.3).particles().len(), 20);
}

#[test]
fn particles_are_the_template_and_fly_within_the_spread_under_gravity() -> Result<()> {
    let mut scene = Fixture::new(
        r#"<ParticleEmitter Canvas.Left="100" Burst="30" Angle="0" Spread="40" Speed="200" Gravity="100" LifeSpan="2"
            Color="Red" EndColor="Blue"><ParticleEmitter.Template>
            <DataTemplate><Rectangle/></DataTemplate></ParticleEmitter.Template></ParticleEmitter>"#,
    );
    assert_eq!(scene.particles().len(), 30);
    // Their storyboards start with the next frame.
    let (particles, cx) = (scene.run_to(61.0 / 60.0).particles(), scene.0.context());
    let mut widest = 0.0f64;
    for particle in particles {
        let flight = cx.position(particle)? - at(100.0, 50.0);
        assert_within(flight.length(), 200.0, 0.1);
        widest = widest.max(flight.angle().abs());
        let color: Color = cx.get_by_name(particle, "Fill.Color")?.to().unwrap();
        assert_eq!((cx.type_name(particle)?, color.r.abs_diff(color.b) <= 1), ("Rectangle", true));
    }
    assert_within(widest, 17.5, 2.5);
    Ok(())
}

#[test]
fn a_camera_follows_its_target_and_a_storyboard_zooms_it() {
    let mut scene = Fixture::new(&format!(
        r#"{}<Camera Name="camera" Width="200" Height="100" Target="hero">
            <Canvas Name="hills" Camera.Parallax="0.5"/><Rectangle Name="hero" Canvas.Left="490" Canvas.Top="40" Width="20" Height="20"/>
        </Camera>"#,
        animate("camera", "Zoom", 3.0)
    ));
    assert_at(scene.place("hills", 0.0, 0.0), at(-200.0, 0.0), 1e-3);
    assert_eq!(scene.get("camera", "X"), Value::Number(500.0));
    assert_at(scene.run_to(0.5).place("hero", 20.0, 10.0), at(120.0, 50.0), 1e-3);
}

#[test]
fn a_storyboard_pans_a_camera_whose_background_stays_in_view() {
    let camera = r#"<Camera Name="camera" Width="200" Height="100" X="100" Background="Red"/>"#;
    let mut scene = Fixture::new(&format!("{}{camera}", animate("camera", "X", 1100.0)));
    assert_at(scene.run_to(0.5).place("camera", 600.0, 50.0), at(100.0, 50.0), 1e-3);
    let cx = scene.0.context();
    assert_eq!([199.0, 201.0].map(|x| cx.hit_test(at(x, 50.0)).is_some()), [true, false]);
}
