//! Storyboards keep their time.

use footlight::prelude::*;

use super::Watched;

const MAIN: &str = "main.xaml";
const BEGIN: &str = r#"<BeginStoryboard><Storyboard>
    <DoubleAnimation Storyboard.TargetName="a" Storyboard.TargetProperty="X2" To="100" Duration="0:0:10"/>
</Storyboard></BeginStoryboard>"#;

fn after_two_seconds() -> Result<Watched> {
    let mut game = Watched::new(&format!(
        r#"<Canvas><Line Name="a" X2="0"/><Canvas.Triggers><EventTrigger>{BEGIN}</EventTrigger></Canvas.Triggers></Canvas>"#
    ));
    game.host.run_to(2.0)?;
    Ok(game)
}

#[test]
fn an_edited_storyboard_goes_on_from_its_time_with_its_new_values() -> Result<()> {
    let mut game = after_two_seconds()?;
    game.edit(MAIN, "<Line ", r#"<Path/><Line Y2="5" "#)?;
    assert_eq!(game.value("a:X2"), "20");
    game.edit(MAIN, "100", "200")?;
    assert_eq!(game.value("a:X2"), "40");
    // With no From, it starts at the element's own value.
    game.edit(MAIN, r#"X2="0""#, r#"X2="100""#)?;
    game.host.run_to(5.0)?;
    assert_eq!(game.value("a:X2"), "150");
    Ok(())
}

#[test]
fn a_trigger_that_is_removed_gives_its_property_back_and_one_that_is_added_begins() -> Result<()> {
    let mut game = after_two_seconds()?;
    game.edit(MAIN, BEGIN, "")?;
    assert_eq!(game.value("a:X2"), "0");
    game.edit(MAIN, "<EventTrigger>", &format!("<EventTrigger>{BEGIN}"))?;
    game.host.run_to(3.0)?;
    assert_eq!(game.value("a:X2"), "10");
    Ok(())
}

#[test]
fn a_storyboard_that_the_game_holds_stays_paused_and_can_still_be_used_once_it_is_edited_out() -> Result<()> {
    let storyboard = r#"<Storyboard Name="s"><DoubleAnimation Storyboard.TargetName="a" Storyboard.TargetProperty="X2" To="100" Duration="0:0:10"/></Storyboard>"#;
    let mut game =
        Watched::new(&format!(r#"<Canvas><Canvas.Resources>{storyboard}</Canvas.Resources><Line Name="a"/></Canvas>"#));
    let handle = game.cx().find_object("s")?;
    game.cx().begin(handle)?;
    game.host.step(0.0)?;
    game.host.run_to(1.0)?;
    game.cx().pause(handle)?;
    game.edit(MAIN, "0:0:10", "0:0:5")?;
    game.host.run_to(3.0)?;
    assert_eq!(game.value("a:X2"), "20");
    game.save(MAIN, r#"<Canvas><Line Name="a"/></Canvas>"#)?;
    assert_eq!(game.value("a:X2"), "0");
    game.cx().begin(handle)?;
    game.host.run_to(4.0)
}
