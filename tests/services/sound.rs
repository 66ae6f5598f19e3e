//! What the mixer gives out.

use footlight::prelude::*;

use crate::{RATE, assert_levels, wav};

/// A tenth of a second, which is the length of each test sound.
const TENTH: usize = RATE / 10;

/// A game in which `sound` has been started, at time 0, in each of these ways.
fn playing(level: f32, ways: &[Playback]) -> (Headless<()>, Vec<Voice>) {
    let files = Embedded::new().file("level.wav", wav(level, TENTH).leak());
    let mut voices = Vec::new();
    let host = App::from_markup("<Canvas/>").assets(files).capture_sound().headless(|cx| {
        let sound = cx.sound("level.wav")?;
        voices.extend(ways.iter().map(|&way| cx.play_with(&sound, way)));
        Ok(())
    });
    (host.unwrap(), voices)
}

fn mix_to(host: &mut Headless<()>, secs: f64) -> Vec<[f32; 2]> {
    host.run_to(secs).unwrap();
    host.take_samples()
}

#[test]
fn a_sound_is_heard_from_its_frame_for_its_length() -> Result<()> {
    let (mut host, _) = playing(0.5, &[]);
    host.step(0.05)?;
    let sound = host.context().sound("level.wav")?;
    let voice = host.context().play(&sound);
    host.step(0.05)?;
    host.run_to(0.19)?;
    assert!(host.context().is_playing(voice));
    host.run_to(0.2)?;
    assert!(!host.context().is_playing(voice));
    let mix = mix_to(&mut host, 0.3);
    assert_eq!(mix.len(), 3 * TENTH);
    assert_levels(&mix[..TENTH], [0.0; 2]);
    assert_levels(&mix[TENTH..2 * TENTH], [0.5; 2]);
    assert_levels(&mix[2 * TENTH..], [0.0; 2]);
    Ok(())
}

#[test]
fn a_loop_has_no_gap_and_lasts_until_it_is_stopped() {
    let (mut host, voices) = playing(0.5, &[Playback::new().looping()]);
    assert_levels(&mix_to(&mut host, 1.0), [0.5; 2]);
    host.context().stop_voice(voices[0]);
    assert_levels(&mix_to(&mut host, 1.2)[TENTH / 5..], [0.0; 2]);
}

#[test]
fn panning_moves_all_the_power_to_one_side() {
    let (mut host, voices) = playing(0.5, &[Playback::new().looping().pan(-1.0)]);
    assert_levels(&mix_to(&mut host, 0.1), [0.5_f32.hypot(0.5), 0.0]);
    host.context().set_pan(voices[0], 7.0);
    assert_levels(&mix_to(&mut host, 0.3)[TENTH..], [0.0, 0.5_f32.hypot(0.5)]);
}

#[test]
fn volume_scales_the_amplitude_and_pitch_the_length() {
    let (mut host, voices) = playing(0.5, &[Playback::new().volume(0.5).pitch(2.0).pan(f64::NAN)]);
    assert_levels(&mix_to(&mut host, 0.051)[..TENTH / 2], [0.25; 2]);
    assert!(!host.context().is_playing(voices[0]));
    assert_levels(&mix_to(&mut host, 0.1), [0.0; 2]);
}

#[test]
fn a_muted_sound_plays_on_unheard() {
    let (mut host, _) = playing(0.5, &[Playback::new().looping()]);
    host.context().set_muted(true);
    assert_levels(&mix_to(&mut host, 0.2)[TENTH..], [0.0; 2]);
    host.context().set_muted(false);
    assert_levels(&mix_to(&mut host, 0.4)[TENTH..], [0.5; 2]);
}

#[test]
fn beyond_32_voices_the_oldest_that_does_not_loop_gives_way() {
    let ways = [vec![Playback::new().looping()], vec![Playback::new(); 1000]].concat();
    let (mut host, voices) = playing(1.0 / 64.0, &ways);
    let kept: Vec<_> = (0..voices.len()).filter(|&index| host.context().is_playing(voices[index])).collect();
    assert_eq!(kept, [0].into_iter().chain(970..=1000).collect::<Vec<_>>());
    let mix = mix_to(&mut host, 0.2);
    assert_levels(&mix[..TENTH], [32.0 / 64.0; 2]);
    assert_levels(&mix[TENTH..], [1.0 / 64.0; 2]);
}

const TONES: [&[u8]; 2] = [include_bytes!("tone.mp3"), include_bytes!("tone.ogg")];

fn with_file(bytes: &'static [u8]) -> Headless<()> {
    App::from_markup("<Canvas/>").assets(Embedded::new().file("a", bytes)).capture_sound().headless(|_| Ok(())).unwrap()
}

#[test]
fn mp3_and_ogg_are_decoded_once_and_keep_their_note() -> Result<()> {
    for tone in TONES {
        let mut host = with_file(tone);
        let sound = host.context().sound("a")?;
        assert_eq!(host.context().sound("./A")?, sound);
        host.context().play(&sound);
        let mix = mix_to(&mut host, 0.4);
        let rises = mix[2 * TENTH..].windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count();
        assert!(rises.abs_diff(440 / 5) <= 1, "{rises}");
    }
    Ok(())
}

#[test]
fn a_file_that_is_no_sound_gives_an_error_that_names_it() {
    let mut no_rate = wav(0.5, 10);
    no_rate[24..28].fill(0);
    for bytes in [Vec::new(), b"not a sound".to_vec(), wav(0.5, 0), no_rate, TONES[1][..100].to_vec()] {
        let error = with_file(bytes.leak()).context().sound("a").unwrap_err();
        assert!(error.to_string().starts_with("cannot use `a`"), "{error}");
    }
}
