//! MediaElement.

use footlight::prelude::*;

use crate::{RATE, assert_levels, wav};

/// Each handler that was called, with its time in milliseconds.
#[derive(Default)]
struct Log(Vec<String>);

impl Game for Log {
    fn event(&mut self, cx: &mut Context, event: &Event) -> Result<()> {
        self.0.push(format!("{} {:.0}", event.handler(), cx.frame().total_secs() * 1000.0));
        Ok(())
    }
}

fn app(attributes: &str) -> App {
    let handlers = r#"MediaOpened="opened" MediaEnded="ended" MediaFailed="failed""#;
    App::from_markup(format!(r#"<Canvas><MediaElement Name="m" {handlers} {attributes}/></Canvas>"#))
        .assets(Embedded::new().file("half.wav", wav(0.5, RATE / 2).leak()))
}

fn start(app: App) -> (Headless<Log>, Element) {
    let mut host = app.headless(|_| Ok(Log::default())).unwrap();
    let media = host.context().find("m").unwrap();
    (host, media)
}

#[test]
fn events_come_at_the_same_times_whether_or_not_anything_is_mixed() -> Result<()> {
    for app in [app(r#"Source="half.wav""#), app(r#"Source="half.wav""#).capture_sound()] {
        let (mut host, media) = start(app);
        host.run_to(1.0)?;
        assert_eq!(host.game().0, ["opened 0", "ended 500"]);
        assert_eq!(host.context().get(media, MediaElement::NATURAL_DURATION)?, Value::Time(0.5));
    }
    Ok(())
}

#[test]
fn it_plays_at_half_volume_by_default_and_stops_when_it_is_removed() -> Result<()> {
    let (mut host, media) = start(app(r#"Source="half.wav""#).capture_sound());
    host.run_to(0.1)?;
    assert_levels(&host.take_samples(), [0.25; 2]);
    host.context().remove(media)?;
    host.run_to(0.6)?;
    assert_levels(&host.take_samples()[RATE / 20..], [0.0; 2]);
    assert_eq!(host.game().0, ["opened 0"]);
    Ok(())
}

#[test]
fn pause_keeps_the_position_stop_rewinds_and_setting_it_seeks() -> Result<()> {
    let (mut host, media) = start(app(r#"Source="half.wav" AutoPlay="False" Position="0:0:0.1""#));
    let position_at = |host: &mut Headless<Log>, secs: f64| {
        host.step(0.0)?;
        host.run_to(secs)?;
        host.context().get(media, MediaElement::POSITION)
    };
    assert_eq!(position_at(&mut host, 1.0)?, Value::Time(0.1));
    host.context().play_media(media)?;
    assert_eq!(position_at(&mut host, 1.2)?, Value::Time(0.3));
    host.context().pause_media(media)?;
    assert_eq!(position_at(&mut host, 2.0)?, Value::Time(0.3));
    host.context().stop_media(media)?;
    assert_eq!(position_at(&mut host, 3.0)?, Value::Time(0.0));
    host.context().play_media(media)?;
    host.context().set_by_name(media, "Position", "0:0:0.4")?;
    assert_eq!(position_at(&mut host, 4.0)?, Value::Time(0.5));
    assert_eq!(host.game().0, ["opened 0", "ended 3100"]);
    Ok(())
}

#[test]
fn playing_again_from_media_ended_repeats_it() -> Result<()> {
    let (mut host, media) = start(app(r#"Source="half.wav""#));
    host.context().on(media, MediaElement::MEDIA_ENDED, move |_: &mut Log, cx, _| cx.play_media(media))?;
    host.run_to(1.2)?;
    assert_eq!(host.game().0, ["opened 0", "ended 500", "ended 1000"]);
    Ok(())
}

#[test]
fn a_missing_source_fails_once_with_a_warning() -> Result<()> {
    let (mut host, _) = start(app(r#"Source="gone.mp3""#));
    host.run_to(1.0)?;
    assert_eq!(host.game().0, ["failed 0"]);
    assert!(matches!(host.warnings(), [only] if only.code() == "missing-asset"));
    Ok(())
}

#[test]
fn a_steady_frame_with_sound_and_updates_allocates_nothing() -> Result<()> {
    let (mut host, _) = start(app(r#"Source="half.wav""#));
    let sound = host.context().sound("half.wav")?;
    host.context().play_with(&sound, Playback::new().looping());
    host.run_to(0.1)?;
    assert_eq!(allocation_counter::measure(|| host.run_to(0.4).unwrap()).count_total, 0);
    Ok(())
}

#[test]
fn blends_action_plays_its_sound_each_time() -> Result<()> {
    let markup = r#"<Canvas><Interaction.Triggers>
        <TimerTrigger MillisecondsPerTick="1000"><PlaySoundAction Source="half.wav" Volume="1"/></TimerTrigger>
    </Interaction.Triggers></Canvas>"#;
    let app = App::from_markup(markup).assets(Embedded::new().file("half.wav", wav(0.5, RATE / 2).leak()));
    let mut host = app.capture_sound().headless(|_| Ok(()))?;
    for (time, level) in [(0.8, 0.0), (1.2, 0.5), (1.8, 0.0), (2.2, 0.5)] {
        host.run_to(time)?;
        host.take_samples();
        host.run_to(time + 0.1)?;
        assert_levels(&host.take_samples(), [level; 2]);
    }
    Ok(())
}
