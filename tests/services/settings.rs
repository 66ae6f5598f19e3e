//! Settings and saves.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use footlight::prelude::*;

fn start(folder: &Path) -> Headless<()> {
    App::from_markup("<Canvas/>").data_folder(folder).headless(|_| Ok(())).unwrap()
}

#[test]
fn only_what_was_saved_comes_back_and_only_as_its_type() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut host = start(&folder.path().join("new"));
    let settings = host.context().settings();
    settings.set("scores", [("Ann", 12)])?;
    settings.save()?;
    settings.set("unsaved", true)?;

    let mut host = start(&folder.path().join("new"));
    let settings = host.context().settings();
    assert_eq!(settings.get("scores")?, Some(vec![("Ann".to_owned(), 12)]));
    assert_eq!(settings.get::<bool>("unsaved")?, None);
    assert!(settings.get::<bool>("scores").unwrap_err().to_string().contains("`scores`"));
    assert!(host.warnings().is_empty());
    Ok(())
}

#[test]
fn a_headless_run_with_no_folder_keeps_nothing() -> Result<()> {
    for _ in 0..2 {
        let mut host = App::from_markup("<Canvas/>").id("footlight-test").headless(|_| Ok(()))?;
        let settings = host.context().settings();
        assert_eq!(settings.get::<u32>("best")?, None);
        settings.set("best", 1)?;
        settings.save()?;
    }
    Ok(())
}

#[test]
fn an_id_that_is_not_a_plain_name_is_refused() {
    for id in ["", "..", "a/b", r"a\b", "c:"] {
        assert!(App::from_markup("<Canvas/>").id(id).headless(|_| Ok(())).is_err(), "{id}");
    }
}

#[test]
fn each_damaged_file_is_reported_and_set_aside() -> Result<()> {
    let (folder, damaged) = (tempfile::tempdir()?, [r#"{"footlight-settings":1,"val"#, "", "[]", "{}"]);
    for text in damaged {
        fs::write(folder.path().join("settings.json"), text)?;
        let mut host = start(folder.path());
        assert!(matches!(host.warnings(), [only] if only.message().contains("set aside")));
        host.context().settings().save()?;
    }
    for (number, text) in (1..).zip(damaged) {
        assert_eq!(fs::read_to_string(folder.path().join(format!("settings.damaged-{number}.json")))?, text);
    }
    Ok(())
}

#[test]
fn a_newer_format_is_refused_and_left_untouched() -> Result<()> {
    let (folder, newer) = (tempfile::tempdir()?, r#"{"footlight-settings":2,"values":{"best":7}}"#);
    fs::write(folder.path().join("settings.json"), newer)?;
    let mut host = start(folder.path());
    assert!(matches!(host.warnings(), [only] if only.code() == "unusable-settings"));
    assert_eq!(host.context().settings().get::<u32>("best")?, None);
    assert!(host.context().settings().save().unwrap_err().to_string().contains("newer"));
    assert_eq!(fs::read_to_string(folder.path().join("settings.json"))?, newer);
    Ok(())
}

#[test]
fn a_run_reads_what_another_has_saved_and_saves_only_what_it_has_set() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let [mut first, mut second] = [(); 2].map(|()| start(folder.path()));
    let (first, second) = (first.context().settings(), second.context().settings());
    second.set("best", 10)?;
    second.set("old", true)?;
    second.save()?;
    first.set("best", 830)?;
    first.remove("old");
    first.save()?;
    second.set("volume", 0.5)?;
    second.save()?;

    let mut third = start(folder.path());
    for settings in [&*first, &*second, &*third.context().settings()] {
        let values = (settings.get("best")?, settings.get("volume")?, settings.get::<bool>("old")?);
        assert_eq!(values, (Some(830), Some(0.5), None));
    }
    Ok(())
}

#[test]
fn an_unsaved_change_outranks_what_another_run_saves() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let [mut first, mut second] = [(); 2].map(|()| start(folder.path()));
    first.context().settings().set("name", "Ann")?;
    second.context().settings().set("name", "Bob")?;
    second.context().settings().save()?;
    assert_eq!(first.context().settings().get("name")?, Some("Ann".to_owned()));
    Ok(())
}

#[test]
fn a_run_that_is_recorded_keeps_others_saves_and_does_not_read_them() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let app = App::from_markup("<Canvas/>").data_folder(folder.path()).record(folder.path().join("a.replay"));
    let mut recorded = app.headless(|_| Ok(()))?;
    let mut other = start(folder.path());
    other.context().settings().set("best", 830)?;
    other.context().settings().save()?;
    recorded.context().settings().save()?;
    assert_eq!(recorded.context().settings().get::<u32>("best")?, None);
    assert_eq!(start(folder.path()).context().settings().get("best")?, Some(830));
    Ok(())
}

#[test]
fn a_newer_file_that_appears_during_a_run_is_not_saved_over() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut host = start(folder.path());
    let newer = r#"{"footlight-settings":2}"#;
    fs::write(folder.path().join("settings.json"), newer)?;
    assert!(host.context().settings().save().unwrap_err().to_string().contains("newer"));
    assert_eq!(fs::read_to_string(folder.path().join("settings.json"))?, newer);
    Ok(())
}

#[test]
fn a_file_that_notepad_has_saved_is_read() -> Result<()> {
    let text = "\u{feff}{\"footlight-settings\": 1,\r\n\"values\": {\"name\": \"Zoë\"}}\r\n";
    for bytes in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("settings.json"), bytes)?;
        assert_eq!(start(folder.path()).context().settings().get("name")?, Some("Zoë".to_owned()));
    }
    Ok(())
}

/// Set in the copy of the test that saves until it is killed.
const VICTIM_FOLDER: &str = "FOOTLIGHT_TEST_VICTIM_FOLDER";
const SAVE_BYTES: usize = 1 << 20;

fn save_letter(host: &mut Headless<()>, letter: char) -> Result<()> {
    host.context().settings().set("world", letter.to_string().repeat(SAVE_BYTES))?;
    host.context().settings().save()
}

#[test]
fn a_kill_during_a_save_leaves_the_old_values_or_the_new() -> Result<()> {
    if let Some(folder) = std::env::var_os(VICTIM_FOLDER) {
        let mut host = start(folder.as_ref());
        return ('b'..='z').cycle().take(500).try_for_each(|letter| save_letter(&mut host, letter));
    }
    let folder = tempfile::tempdir()?;
    let draft = folder.path().join("settings.draft");
    let mut kills_in_a_save = 0;
    for _ in 0..100 {
        save_letter(&mut start(folder.path()), 'a')?;
        let mut victim = Command::new(std::env::current_exe()?)
            .arg("a_kill_during_a_save")
            .env(VICTIM_FOLDER, folder.path())
            .stdout(Stdio::null())
            .spawn()?;
        while !draft.exists() && victim.try_wait()?.is_none() {
            std::thread::yield_now();
        }
        victim.kill()?;
        victim.wait()?;

        let mut host = start(folder.path());
        let world: String = host.context().settings().get("world")?.unwrap();
        assert!(world == world[..1].repeat(SAVE_BYTES) && host.warnings().is_empty());
        // A draft is left only by a save that was cut short.
        kills_in_a_save += u32::from(draft.exists());
        if kills_in_a_save == 3 {
            return Ok(());
        }
    }
    panic!("only {kills_in_a_save} kills fell within a save");
}
