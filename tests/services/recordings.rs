//! Recording a run, and repeating it.

use std::fs;

use footlight::prelude::*;

use crate::packs::zip;

/// Writes down all that a frame can know. It loads a pack, and fails at the key Q.
struct Witness {
    seen: Vec<String>,
    pack: Pack,
}

impl Witness {
    fn start(cx: &mut Context) -> Result<Self> {
        let runs: f64 = cx.settings().get("runs")?.unwrap_or(0.1);
        cx.settings().set("runs", runs * 1.1)?;
        cx.settings().save()?;
        Ok(Self { seen: vec![format!("{runs} {:?}", cx.viewport())], pack: cx.load_pack("a.zip") })
    }
}

impl Game for Witness {
    fn rendering(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        let (random, pack) = (cx.random(), cx.pack_progress(self.pack));
        let devices = (cx.keyboard(), cx.pointer(), cx.gamepad(1));
        self.seen.push(format!("{frame:?} {random} {pack} {:?} {devices:?}", cx.viewport()));
        if cx.keyboard().is_down(Key::Q) {
            Err(Error::new(format!("failed in frame {}", frame.number())))
        } else {
            Ok(())
        }
    }

    fn event(&mut self, _: &mut Context, event: &Event) -> Result<()> {
        self.seen.push(event.text().unwrap_or_default().to_owned());
        Ok(())
    }
}

fn app() -> App {
    App::from_markup(r#"<Canvas TextInput="Typed"/>"#)
        .assets(Embedded::new().file("a.zip", zip(&[("a.txt", b"a")]).leak()))
}

fn replaying(text: &str) -> Result<Headless<Witness>> {
    app().replay(Replay::parse(text)?).headless(Witness::start)
}

#[test]
fn a_replay_repeats_the_frames_input_seed_viewport_and_settings_and_saves_nothing() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (file, app) = (folder.path().join("a.replay"), || app().data_folder(folder.path()));
    app().headless(Witness::start)?;
    let mut live = app().seed(u64::MAX).size(301, 200).scale(1.25).record(&file).headless(Witness::start)?;
    let inputs = [
        Input::KeyDown(Key::A),
        Input::Text(" \"a\" # \\n\n\u{2028}é ".into()),
        Input::Text(String::new()),
        Input::PointerMove(Point::new(0.1 + 0.2, -1e-9)),
        Input::PointerDown(PointerButton::Back),
        Input::Wheel(Vector::new(1.0 / 3.0, 0.0)),
        Input::PointerUp(PointerButton::Back),
        Input::Clipboard("two\nlines".into()),
        Input::PointerLeave,
        Input::Touch(7, TouchPhase::Down, Point::new(1.5, 2.0)),
        Input::Touch(7, TouchPhase::Move, Point::new(2.5, 2.0)),
        Input::Touch(7, TouchPhase::Up, Point::new(2.5, 2.0)),
        Input::GamepadButton(1, GamepadButton::South, true),
        Input::GamepadAxis(1, GamepadAxis::LeftX, -0.7),
        Input::GamepadButton(1, GamepadButton::South, false),
        Input::GamepadGone(1),
        Input::KeyUp(Key::A),
        Input::FocusLost,
    ];
    for (number, input) in (0..).zip(inputs) {
        live.send(input);
        live.resize(301 + number / 5, 200, 1.1)?;
        // Every third frame has the time of the one before it.
        live.step(f64::from(number % 3) * 0.0123457)?;
    }
    let (settings, replay) = (fs::read(folder.path().join("settings.json"))?, Replay::read(&file)?);

    let mut again = app().replay(replay.clone()).headless(Witness::start)?;
    again.send(Input::KeyDown(Key::Q));
    again.run_to(replay.duration_secs())?;
    assert_eq!(again.game().seen, live.game().seen);
    assert_eq!(fs::read(folder.path().join("settings.json"))?, settings);
    Ok(())
}

#[test]
fn a_recording_holds_the_frame_that_ended_the_game() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("a.replay");
    let mut live = app().record(&file).headless(Witness::start)?;
    live.step(0.3)?;
    live.send(Input::KeyDown(Key::Q));
    assert!(live.step(0.3).is_err());
    assert_eq!(replaying(&fs::read_to_string(file)?)?.run_to(9.0).unwrap_err().to_string(), "failed in frame 2");
    Ok(())
}

#[test]
fn a_load_ends_on_its_recorded_frame_and_no_sooner() -> Result<()> {
    let mut host =
        replaying("footlight-replay 2\n0 frame\n1 pack 1 at 0.25\n1 frame\n2 frame\n3 pack 1 done\n3 frame")?;
    let pack = host.game().pack;
    for (time, progress) in [(0.5, 0.0), (2.9, 0.25), (3.0, 1.0)] {
        host.run_to(time)?;
        assert_eq!(
            (host.context().pack_progress(pack), host.context().read_asset("a.txt").is_ok()),
            (progress, time == 3.0)
        );
    }
    Ok(())
}

#[test]
fn the_host_takes_over_where_a_recording_ends() -> Result<()> {
    let mut host = replaying("footlight-replay 2\n0 frame\n0.5 frame")?;
    host.run_to(1.0)?;
    assert_eq!(host.context().frame().number(), 31);
    host.send(Input::KeyDown(Key::Q));
    assert!(host.step(0.0).is_err());
    Ok(())
}

#[test]
fn version_1_keeps_its_backslashes_and_lacks_the_words_of_version_2() -> Result<()> {
    assert_eq!(replaying("footlight-replay 1\n0 text \"a\\n\"")?.game().seen[1], "a\\n");
    assert!(Replay::parse("footlight-replay 1\n0 frame").unwrap_err().to_string().contains("needs version 2"));
    Ok(())
}

#[test]
fn each_bad_line_of_a_recording_is_located() {
    let text = "footlight-replay 2\nviewport 0 5\nsettings [1]\n0 viewport 5 5 0\n0 pack 1 at 1\n0 text \"a\n0 frame 2";
    let found: Vec<_> =
        Replay::parse(text).unwrap_err().diagnostics().iter().map(|it| (it.line(), it.column())).collect();
    assert_eq!(found, [(2, 10), (3, 10), (4, 16), (5, 13), (6, 8), (7, 9)]);
}

#[test]
fn recording_replaces_an_earlier_replay_and_no_other_file() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    for (text, is_replaced) in [("footlight-replay 1\n", true), ("footlight-replay 4\n", false), ("<Canvas/>", false)] {
        fs::write(&file, text)?;
        let outcome = app().record(&file).headless(|_| Ok(()));
        assert_eq!((outcome.is_ok(), fs::read_to_string(&file)? != text), (is_replaced, is_replaced), "{text}");
    }
    Ok(())
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_ends_the_recording_and_not_the_game() -> Result<()> {
    let mut host = app().record("/dev/full").headless(Witness::start)?;
    host.run_to(0.1)?;
    assert!(matches!(host.warnings(), [only] if only.code() == "recording-ended"));
    Ok(())
}
