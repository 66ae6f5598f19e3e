//! Long sounds, which are decoded as they play.

use footlight::prelude::*;

use crate::{RATE, assert_levels, wav};

const LENGTH: usize = 11 * RATE;

/// A level that differs from its neighbours', so that one sample too many or too few shows.
fn level_at(sample: usize) -> f32 {
    (sample % 1009) as f32 / 2048.0
}

fn game(content: &str) -> Headless<()> {
    let mut saw = wav(0.0, LENGTH);
    saw.truncate(44);
    saw.extend((0..LENGTH).flat_map(|at| ((level_at(at) * 32768.0) as i16).to_le_bytes()));
    let files = Embedded::new()
        .file("saw.wav", saw.leak())
        .file("half.wav", wav(0.5, LENGTH).leak())
        .file("quarter.wav", wav(0.25, LENGTH).leak());
    App::from_markup(format!("<Canvas>{content}</Canvas>")).assets(files).capture_sound().headless(|_| Ok(())).unwrap()
}

#[test]
fn music_starts_anywhere_and_loops_from_its_loop_point_exactly() -> Result<()> {
    let mut host =
        game(r#"<MediaElement Source="saw.wav" Volume="1" Position="0:0:10.9" IsLooping="True" LoopStart="10.75"/>"#);
    host.run_to(1.0)?;
    let (start, loop_start) = (RATE * 109 / 10, RATE * 43 / 4);
    let expected = (start..LENGTH).chain((loop_start..LENGTH).cycle()).map(level_at);
    let mix = host.take_samples();
    assert_eq!(mix.len(), RATE);
    assert_eq!(mix.iter().zip(expected).position(|(found, expected)| (found[0] - expected).abs() > 1e-4), None);
    Ok(())
}

#[test]
fn a_cross_fade_keeps_its_power() -> Result<()> {
    let mut host = game(r#"<MediaElement Name="music" Source="half.wav" Volume="1" IsLooping="True" FadeTime="1"/>"#);
    host.run_to(1.5)?;
    let music = host.context().find("music")?;
    host.context().set_by_name(music, "Source", "quarter.wav")?;
    host.run_to(2.03)?;
    let half_way = host.take_samples().last().unwrap()[0];
    assert!((half_way - 0.75 * 0.5_f32.sqrt()).abs() < 0.015, "{half_way}");
    host.run_to(2.7)?;
    host.take_samples();
    host.run_to(2.8)?;
    assert_levels(&host.take_samples(), [0.25; 2]);
    Ok(())
}
