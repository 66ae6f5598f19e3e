//! An emitter's particles, as elements and in a layer.

use footlight::Headless;
use footlight::prelude::*;
use footlight_kit::Kit;

use super::{assert_at, assert_within, at};

/// So many that an emitter draws them in a layer.
const MANY: &str = r#"Burst="10001" MaxParticles="20000""#;
const FEW: &str = r#"Burst="40""#;

fn host(children: &str) -> Result<Headless<()>> {
    // Two frames of 2x2: red, then blue.
    let mut sheet = std::io::Cursor::new(Vec::new());
    let pixel = |x, _| image::Rgba(if x < 2 { [255, 0, 0, 255] } else { [0, 0, 255, 255] });
    image::RgbaImage::from_fn(4, 2, pixel).write_to(&mut sheet, image::ImageFormat::Png).map_err(Error::new)?;
    let markup = format!(
        r#"<Canvas Width="200" Height="200" Background="Black">
             <Canvas.Resources><SpriteSheet x:Key="sheet" Source="sheet.png" Columns="2"/></Canvas.Resources>{children}
           </Canvas>"#
    );
    let files = Embedded::new().file("sheet.png", sheet.into_inner().leak());
    App::from_markup(markup).assets(files).extension(Kit::register).headless(|_| Ok(()))
}

/// The middle of what is drawn, and the colour there.
fn blob(host: &mut Headless<()>) -> Result<(Point, Color)> {
    let picture = host.picture()?;
    let pixels = (0..200).flat_map(|y| (0..200).map(move |x| (x, y)));
    let lit: Vec<_> = pixels.filter(|&(x, y)| picture.pixel(x, y) != Color::BLACK).collect();
    let mean = |part: fn(&(u32, u32)) -> u32| f64::from(lit.iter().map(part).sum::<u32>()) / lit.len() as f64;
    let middle = at(mean(|it| it.0) + 0.5, mean(|it| it.1) + 0.5);
    Ok((middle, picture.pixel(middle.x as u32, middle.y as u32)))
}

#[test]
fn particles_fall_against_drag_as_the_law_has_it_in_either_form() -> Result<()> {
    for count in [FEW, MANY] {
        let mut host = host(&format!(
            r#"<ParticleEmitter Canvas.Left="20" Canvas.Top="30" {count} Angle="0" Spread="0" Speed="200" Gravity="300"
                 Drag="2" LifeSpan="2" Color="Lime" EndColor="Red" EndOpacity="1"/>"#
        ))?;
        host.run_to(1.0)?;
        let coasted = (1.0 - (-2.0_f64).exp()) / 2.0;
        let (middle, color) = blob(&mut host)?;
        assert_at(middle, at(20.0 + 200.0 * coasted, 30.0 + 300.0 * (1.0 - coasted) / 2.0), 3.0);
        assert_within(color.r.into(), 127.0, 5.0);
        assert_within(color.g.into(), 127.0, 5.0);
    }
    Ok(())
}

#[test]
fn a_sheet_plays_over_a_particles_life_in_either_form() -> Result<()> {
    for count in [FEW, MANY] {
        let mut host = host(&format!(
            r#"<ParticleEmitter Canvas.Left="50" Canvas.Top="60" {count} Speed="0" Source="{{StaticResource sheet}}"
                 ParticleSize="4" EndOpacity="1"/>"#
        ))?;
        for (time, color) in [(0.25, Color::argb(255, 255, 0, 0)), (0.75, Color::argb(255, 0, 0, 255))] {
            host.run_to(time)?;
            assert_eq!(blob(&mut host)?, (at(50.0, 60.0), color), "{count}");
        }
        assert_eq!(host.warnings(), []);
    }
    Ok(())
}

#[test]
fn added_particles_brighten_each_other_in_either_form() -> Result<()> {
    for count in [FEW, MANY] {
        let look = r##"Speed="0" Color="#FF100000" EndOpacity="1" BlendMode="Add""##;
        let mut host = host(&format!(r#"<ParticleEmitter Canvas.Left="50" Canvas.Top="50" {count} {look}/>"#))?;
        assert_eq!(blob(&mut host)?.1, Color::argb(255, 255, 0, 0));
    }
    Ok(())
}

#[test]
fn a_fast_emitter_leaves_a_line_in_either_form() -> Result<()> {
    for rate in [600, 30_000] {
        let mut host = host(&format!(
            r#"<Canvas.Triggers><EventTrigger><BeginStoryboard><Storyboard>
                 <DoubleAnimation Storyboard.TargetName="it" Storyboard.TargetProperty="(Canvas.Left)" To="1200"/>
               </Storyboard></BeginStoryboard></EventTrigger></Canvas.Triggers>
               <ParticleEmitter Name="it" Canvas.Top="10" Rate="{rate}" MaxParticles="50000" Speed="0" EndOpacity="1"/>"#
        ))?;
        host.run_to(0.2)?;
        let picture = host.picture()?;
        assert!((40..200).all(|x| picture.pixel(x, 10) == Color::WHITE), "{rate}");
    }
    Ok(())
}

#[test]
fn a_layer_is_one_element_that_goes_with_its_last_particle() -> Result<()> {
    let mut host = host(&format!("<ParticleEmitter {MANY}/>"))?;
    let counts = [0.5, 1.1].map(|time| host.run_to(time).map(|()| host.context().stats().elements()).ok());
    assert_eq!(counts, [Some(3), Some(2)]);
    Ok(())
}

#[test]
fn the_limit_of_all_emitters_is_told() -> Result<()> {
    let mut host = host(r#"<ParticleEmitter Burst="9000000" MaxParticles="9000000"/>"#)?;
    assert!(host.warnings()[0].to_string().contains("at most 8000000 particles"), "{:?}", host.warnings());
    Ok(())
}
