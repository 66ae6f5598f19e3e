//! Buses, fades and loop points, from Rust and from markup.

use footlight::prelude::*;

use crate::{RATE, assert_levels, wav};

const TENTH: usize = RATE / 10;

/// A WAV file of a tenth of a second at each of some levels.
fn steps(levels: &[f32]) -> Vec<u8> {
    let mut file = wav(0.0, TENTH * levels.len());
    file.truncate(44);
    file.extend(levels.iter().flat_map(|&level| wav(level, TENTH).split_off(44)));
    file
}

fn game(content: &str) -> Headless<()> {
    let files = Embedded::new()
        .file("half.wav", steps(&[0.5]).leak())
        .file("quarter.wav", steps(&[0.25]).leak())
        .file("stairs.wav", steps(&[0.125, 0.25, 0.5]).leak());
    App::from_markup(format!("<Canvas>{content}</Canvas>")).assets(files).capture_sound().headless(|_| Ok(())).unwrap()
}

fn play(host: &mut Headless<()>, path: &str, playback: Playback) -> Voice {
    let sound = host.context().sound(path).unwrap();
    host.context().play_with(&sound, playback)
}

/// Asserts the level of the mix at a time. A fade is heard up to two frames late.
#[track_caller]
fn assert_level_at(host: &mut Headless<()>, secs: f64, expected: f32) {
    host.run_to(secs).unwrap();
    let found = host.take_samples().last().unwrap()[0];
    assert!((found - expected).abs() < 0.015, "at {secs} s: found {found}, expected {expected}");
}

fn set(host: &mut Headless<()>, name: &str, path: &str, value: impl Into<Value>) {
    let cx = host.context();
    cx.set_by_name(cx.find(name).unwrap(), path, value).unwrap();
}

#[test]
fn a_bus_scales_only_its_own_sounds_and_the_master_scales_all() {
    let mut host = game("");
    let music = SoundBus::named(host.context(), "Music");
    play(&mut host, "half.wav", Playback::new().looping().bus(music));
    play(&mut host, "quarter.wav", Playback::new().looping());
    music.set_volume(host.context(), 0.5);
    assert_level_at(&mut host, 0.1, 0.5);
    SoundBus::MASTER.set_volume(host.context(), 0.5);
    assert_level_at(&mut host, 0.2, 0.25);
    SoundBus::named(host.context(), "music").set_muted(host.context(), true);
    assert_level_at(&mut host, 0.3, 0.125);
}

#[test]
fn a_slider_sets_a_bus_whose_volume_outlasts_its_element() -> Result<()> {
    let options = r#"<Canvas Name="options"><SoundBus Name="Music"/>
        <Slider Name="slider" Maximum="1" Value="{Binding Volume, ElementName=Music, Mode=TwoWay}"/></Canvas>"#;
    let mut host =
        game(&format!(r#"<MediaElement Source="half.wav" Volume="1" IsLooping="True" Bus="Music"/>{options}"#));
    assert_level_at(&mut host, 0.3, 0.5);
    set(&mut host, "slider", "Value", 0.2);
    assert_level_at(&mut host, 0.4, 0.1);

    let cx = host.context();
    cx.remove(cx.find("options")?)?;
    let again = cx.spawn(&Template::parse(options)?, cx.root())?;
    assert_level_at(&mut host, 0.5, 0.1);
    let cx = host.context();
    assert_eq!(cx.get(cx.find_in(again, "slider")?.unwrap(), RangeBase::VALUE)?, 0.2);
    Ok(())
}

#[test]
fn a_voice_fades_steadily_to_a_volume_and_ends_when_it_has_faded_out() {
    let mut host = game("");
    let voice = play(&mut host, "half.wav", Playback::new().looping());
    host.step(0.0).unwrap();
    voice.fade_to(host.context(), 0.5, 2.0);
    assert_level_at(&mut host, 1.0, 0.375);
    assert_level_at(&mut host, 3.0, 0.25);
    voice.fade_out(host.context(), 1.0);
    host.run_to(3.95).unwrap();
    assert!(host.context().is_playing(voice));
    assert_level_at(&mut host, 4.1, 0.0);
    assert!(!host.context().is_playing(voice));
}

#[test]
fn a_new_source_cross_fades_at_equal_power_and_a_removed_element_fades_out() -> Result<()> {
    let mut host = game(r#"<MediaElement Name="music" Source="half.wav" Volume="1" IsLooping="True" FadeTime="2"/>"#);
    let halfway = 0.5_f32.sqrt();
    assert_level_at(&mut host, 1.0, 0.5 * halfway);
    assert_level_at(&mut host, 3.0, 0.5);
    set(&mut host, "music", "Source", "quarter.wav");
    assert_level_at(&mut host, 4.0, 0.75 * halfway);
    assert_level_at(&mut host, 6.0, 0.25);
    let cx = host.context();
    cx.remove(cx.find("music")?)?;
    assert_level_at(&mut host, 7.0, 0.25 * halfway);
    assert_level_at(&mut host, 8.2, 0.0);
    Ok(())
}

#[test]
fn a_loop_plays_its_opening_once_and_then_only_what_is_between_its_points() -> Result<()> {
    let mut host = game(
        r#"<MediaElement Name="music" Source="stairs.wav" Volume="1" IsLooping="True" LoopStart="0.1" LoopEnd="0.2"/>"#,
    );
    host.run_to(1.05)?;
    let mix = host.take_samples();
    assert_levels(&mix[..TENTH], [0.125; 2]);
    assert_levels(&mix[TENTH..], [0.25; 2]);
    let cx = host.context();
    assert_eq!(cx.get(cx.find("music")?, MediaElement::POSITION)?, Value::Time(0.15));
    Ok(())
}

#[test]
fn loop_points_that_leave_nothing_loop_the_whole_sound() {
    for (start, end) in [(5.0, 9.0), (0.05, 0.01), (f64::NAN, -1.0)] {
        let mut host = game("");
        play(&mut host, "half.wav", Playback::new().loop_between(start, end));
        assert_level_at(&mut host, 0.45, 0.5);
    }
}

#[test]
fn a_wav_file_whose_sizes_are_unknown_or_wrong_plays_whole() -> Result<()> {
    let right = 2 * TENTH as u32;
    for (whole, data) in [(u32::MAX, u32::MAX), (0, 0), (right + 28, right), (right + 36, right + 100)] {
        let mut file = wav(0.5, TENTH);
        file[4..8].copy_from_slice(&whole.to_le_bytes());
        file[40..44].copy_from_slice(&data.to_le_bytes());
        assert_eq!(Sound::from_bytes(&file)?.duration_secs(), 0.1);
    }
    Ok(())
}

#[test]
fn an_mp3_with_large_cover_art_plays() -> Result<()> {
    let (tone, size) = (include_bytes!("tone.mp3"), 2_u32 << 20);
    let mut picture = [&b"APIC"[..], &size.to_be_bytes(), b"\0\0\0image/png\0\x03\0"].concat();
    picture.resize(10 + size as usize, 0);
    // A tag's size has seven bits in each byte.
    let tag_size = [21, 14, 7, 0].map(|shift| (picture.len() >> shift & 0x7F) as u8);
    let file = [&b"ID3\x03\0\0"[..], &tag_size, &picture, tone].concat();
    assert_eq!(Sound::from_bytes(&file)?.duration_secs(), Sound::from_bytes(tone)?.duration_secs());
    Ok(())
}

#[test]
fn a_script_plays_through_a_bus_from_a_loop_point_and_fades_out() -> Result<()> {
    let markup = r#"<Canvas><SoundBus x:Name="Music" Volume="0.5"/><x:Code Type="python">
voice = Sound("stairs.wav").Play(loop=True, loop_start=0.1, bus="Music")
</x:Code></Canvas>"#;
    let files = Embedded::new().file("stairs.wav", steps(&[0.125, 0.5]).leak());
    let mut host = App::from_markup(markup).assets(files).capture_sound().headless(footlight_script::Script::start)?;
    host.run_to(0.5)?;
    assert_levels(&host.take_samples()[TENTH..], [0.25; 2]);
    let (script, cx) = host.game_and_context();
    script.eval(cx, "voice.FadeOut(0.1)")?;
    host.run_to(0.7)?;
    let (script, cx) = host.game_and_context();
    assert_eq!(script.eval(cx, "voice.IsPlaying")?.as_deref(), Some("False"));
    Ok(())
}
