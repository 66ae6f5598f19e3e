//! Blend's triggers for timers, storyboards, keys and changes.

use footlight::prelude::*;

use crate::stage::Stage;

/// Each firing of the trigger begins `flash`, whose `Completed` is logged.
fn with_trigger(name: &str, attributes: &str) -> Stage {
    let mut stage = Stage::new(&format!(
        r#"<Canvas Name="root" xmlns:ei="http://schemas.microsoft.com/expression/2010/interactions">
            <Canvas.Resources>
                <Storyboard x:Name="flash" Completed="fired"/><Storyboard x:Name="intro" Duration="0:0:1"/>
            </Canvas.Resources>
            <Button Name="other" Tag="1"/>
            <Rectangle><Interaction.Triggers><ei:{name} {attributes}>
                <ei:ControlStoryboardAction Storyboard="{{StaticResource flash}}"/>
            </ei:{name}></Interaction.Triggers></Rectangle>
        </Canvas>"#
    ));
    stage.frame();
    assert_eq!(stage.warnings(), [""; 0]);
    stage
}

fn firings_in(stage: &mut Stage, secs: f64) -> usize {
    for _ in 0..(secs * 20.0) as u32 {
        stage.step(0.05);
    }
    stage.take_log().len()
}

#[test]
fn a_timer_trigger_fires_as_often_as_it_is_told() {
    let mut stage = with_trigger("TimerTrigger", r#"MillisecondsPerTick="500" TotalTicks="3""#);
    assert_eq!([0.4, 0.8, 3.0].map(|secs| firings_in(&mut stage, secs)), [0, 2, 1]);
}

#[test]
fn a_storyboard_completed_trigger_fires_at_the_end() {
    let mut stage = with_trigger("StoryboardCompletedTrigger", r#"Storyboard="{StaticResource intro}""#);
    stage.start("intro");
    assert_eq!([0.9, 0.5].map(|secs| firings_in(&mut stage, secs)), [0, 1]);
}

#[test]
fn a_key_trigger_needs_just_its_modifiers_and_no_focus() {
    let mut stage = with_trigger("KeyTrigger", r#"Key="P" Modifiers="Control""#);
    stage.tap(&[Key::P]);
    stage.give([Input::KeyDown(Key::LeftCtrl)]);
    stage.tap(&[Key::O]);
    assert_eq!(firings_in(&mut stage, 0.2), 0);
    stage.tap(&[Key::P]);
    assert_eq!(firings_in(&mut stage, 0.2), 1);
}

#[test]
fn a_property_changed_trigger_fires_for_each_new_value() {
    let mut stage = with_trigger("PropertyChangedTrigger", r#"Binding="{Binding Tag, ElementName=other}""#);
    assert_eq!(firings_in(&mut stage, 0.2), 0);
    for tag in ["2", "1"] {
        stage.put("other", "Tag", tag);
        assert_eq!(firings_in(&mut stage, 0.2), 1);
    }
}

#[test]
fn an_event_trigger_listens_to_its_source_object() {
    let mut stage = with_trigger("EventTrigger", r#"EventName="Click" SourceObject="{Binding ElementName=other}""#);
    stage.click(2.0, 2.0);
    assert_eq!(firings_in(&mut stage, 0.2), 1);
}

#[test]
fn an_action_removes_an_element() -> Result<()> {
    let mut stage = Stage::new(
        r#"<Canvas><Button Width="9" Height="9"><Interaction.Triggers>
            <EventTrigger EventName="Click"><RemoveElementAction/></EventTrigger>
        </Interaction.Triggers></Button></Canvas>"#,
    );
    stage.click(2.0, 2.0);
    let root = stage.cx().root();
    assert_eq!(stage.cx().children(root)?.count(), 0);
    Ok(())
}
