use std::fs;

use footlight::prelude::*;

use super::{Played, crlf};

const ROCK: &str = "rock = Circle(400, 200, 30)\n";

#[test]
fn saving_rewrites_only_what_changed_and_reloads_to_the_same_world() -> Result<()> {
    let mut played = Played::edited("", "");
    // Windows-1252, with line ends of both kinds, and none at the end.
    let before = b"# caf\xE9\r\n\r\nramp=Line( 100,200.50 ,\t300, 200 )\t# steep\nrock = Circle(400, 200, 30)  # keep\r\nfloor = Rectangle(600, 200, 100, 40)";
    let after = b"# caf\xE9\r\n\r\nramp=Line( 100,200.50 ,\t300, 150 )\t# steep\n# keep\r\nfloor = Rectangle(600, 200, 100, 40)\r\nball1 = Ball(700, 300, 10)\r\n";
    fs::write(played.path(), before)?;
    played
        .wait(0.5)
        .play("click 200 200; drag 300 200 300 150; click 400 200; key press Delete; key press D6; click 700 300");
    assert_eq!((fs::read(played.path())?, played.level.is_saved()), (before.into(), false));
    let world = played.play("ctrl S").world();
    assert_eq!((fs::read(played.path())?, played.level.is_saved()), (after.into(), true));
    assert_eq!(fs::read_dir(played.folder.path().join("one"))?.count(), 2);
    played.level.load(played.host.context(), "one")?;
    assert_eq!(played.world(), world);
    Ok(())
}

#[test]
fn a_save_that_fails_says_so_and_loses_neither_the_file_nor_the_edits() -> Result<()> {
    let mut played = Played::edited(ROCK, "");
    fs::create_dir(played.path().with_extension("py.saving"))?;
    assert!(played.play("drag 400 200 450 200; ctrl S").shows("cannot save"));
    assert_eq!(fs::read_to_string(played.path())?, crlf(ROCK));
    played.level.restart(played.host.context())?;
    played.assert_source("rock = Circle(450, 200, 30)\n");
    Ok(())
}

#[test]
fn a_change_to_the_file_reaches_the_level_and_undo_brings_back_the_edits() -> Result<()> {
    let mut played = Played::edited(ROCK, "");
    fs::write(played.play("drag 400 200 450 200").path(), "slab = Rectangle(1, 2, 3, 4)\n")?;
    played.wait(0.5).assert_source("slab = Rectangle(1, 2, 3, 4)\n");
    played.play("ctrl Z").assert_source("rock = Circle(450, 200, 30)\n");
    Ok(())
}

#[test]
fn a_broken_file_is_reported_and_not_saved_over_unasked() -> Result<()> {
    let mut played = Played::edited(ROCK, "");
    fs::write(played.path(), "\nrock = Circle(")?;
    assert!(played.wait(0.5).shows("one/entities.py:2"));
    played.play("ctrl S").assert_source(ROCK);
    assert_eq!(fs::read_to_string(played.path())?, "\nrock = Circle(");
    assert_eq!(fs::read_to_string(played.play("ctrl S").path())?, crlf(ROCK));
    Ok(())
}

#[test]
fn typing_in_the_source_pane_changes_the_level() {
    let mut played = Played::edited(ROCK, "");
    played.play("key press E; click 900 400; type slab = Rectangle(1, 2, 3, 4)").wait(1.0);
    played.assert_source(&format!("{ROCK}slab = Rectangle(1, 2, 3, 4)\n"));
}

#[test]
fn what_the_console_makes_changes_and_destroys_is_written_to_the_text() {
    let mut played = Played::edited(ROCK, "");
    played.play("key press Enter; type margaret = Circle(185, 155, 35)");
    played.assert_source(&format!("{ROCK}margaret = Circle(185, 155, 35)\n"));
    played.play("type margaret.x += 15; type rock = Line(0, 0, 5, 5); type Circle(1, 2, 3)");
    played.assert_source("rock = Line(0, 0, 5, 5)\nmargaret = Circle(200, 155, 35)\ncircle1 = Circle(1, 2, 3)\n");
    played.play("type rock.Die(); key press Escape; drag 200 155 200 200; ctrl Z");
    played.assert_source("margaret = Circle(200, 155, 35)\ncircle1 = Circle(1, 2, 3)\n");
}

#[test]
fn the_console_shows_values_printing_and_errors_and_keeps_its_keys_to_itself() {
    let mut played = Played::edited(ROCK, "print('from' + 'logic')\n");
    played.play("click 400 200; key press Enter; key press Space; key press Delete; type rock.r * 41; type print('a' + 'bc'); type rok");
    assert!(["fromlogic", "1230.0", "abc", "NameError"].map(|words| played.shows(words)) == [true; 4]);
    assert!(played.host.game().editor.is_open() && played.level.is_saved());
    played.play("type rock.r += 1; key press Up; key press Enter");
    assert_eq!(played.eval("rock.r"), "32.0");
}
