//! Visual states and their transitions.

use footlight::prelude::*;

use crate::stage::Stage;

fn door(transitions: &str) -> Stage {
    Stage::new(&format!(
        r#"<UserControl Name="door"><Canvas>
             <VisualStateManager.VisualStateGroups><VisualStateGroup Name="group">
               <VisualStateGroup.Transitions>{transitions}</VisualStateGroup.Transitions>
               <VisualState Name="Shut"/>
               <VisualState Name="Open"><Storyboard Storyboard.TargetName="box">
                 <DoubleAnimation Storyboard.TargetProperty="(Canvas.Left)" To="110" Duration="0"/>
                 <ObjectAnimationUsingKeyFrames Storyboard.TargetProperty="Tag">
                   <DiscreteObjectKeyFrame KeyTime="0" Value="open"/>
                 </ObjectAnimationUsingKeyFrames>
               </Storyboard></VisualState>
             </VisualStateGroup></VisualStateManager.VisualStateGroups>
             <Canvas Name="box" Canvas.Left="10" Tag="shut"/>
           </Canvas></UserControl>"#
    ))
}

fn go(stage: &mut Stage, state: &str, use_transitions: bool) -> bool {
    let door = stage.element("door");
    let found = stage.cx().go_to_state(door, state, use_transitions).unwrap();
    stage.frame();
    found
}

#[test]
fn a_state_holds_its_values_until_the_next() {
    let mut stage = door(r#"<VisualTransition GeneratedDuration="0:0:1"/>"#);
    assert!(go(&mut stage, "Open", false) && !go(&mut stage, "Ajar", false));
    assert_eq!(stage.show("box:(Canvas.Left) box:Tag group:CurrentState.Name"), "110 open Open");
    go(&mut stage, "Shut", false);
    assert_eq!(stage.show("box:(Canvas.Left) box:Tag"), "10 shut");
}

#[test]
fn a_transition_eases_numbers_there_and_back_and_the_rest_waits_for_it() {
    let mut stage =
        door(r#"<VisualTransition GeneratedDuration="0:0:1"/><VisualTransition To="Shut" GeneratedDuration="0:0:2"/>"#);
    stage.watch("group", VisualStateGroup::CURRENT_STATE_CHANGED);
    go(&mut stage, "Open", true);
    stage.step(0.5);
    assert_eq!((stage.show("box:(Canvas.Left) box:Tag").as_str(), stage.take_log().len()), ("60 shut", 0));
    stage.step(0.5);
    assert_eq!((stage.show("box:(Canvas.Left) box:Tag").as_str(), stage.take_log().len()), ("110 open", 1));
    go(&mut stage, "Shut", true);
    stage.step(0.5);
    assert_eq!(stage.show("box:(Canvas.Left) box:Tag"), "85 open");
    stage.step(1.5);
    assert_eq!(stage.show("box:(Canvas.Left) box:Tag"), "10 shut");
}

#[test]
fn an_interrupted_transition_turns_back_from_where_it_is() {
    let mut stage = door(r#"<VisualTransition GeneratedDuration="0:0:1"/>"#);
    let objects = stage.cx().object_count();
    go(&mut stage, "Open", true);
    stage.step(0.5);
    go(&mut stage, "Shut", true);
    stage.expect_left(&[(1.0, 35.0), (2.0, 10.0)]);
    assert_eq!(stage.cx().object_count(), objects);
}

#[test]
fn a_transitions_own_storyboard_plays_in_place_of_the_generated_one() {
    let mut stage = door(
        r#"<VisualTransition To="Open" GeneratedDuration="0:0:1"><Storyboard>
             <DoubleAnimation Storyboard.TargetName="box" Storyboard.TargetProperty="(Canvas.Left)" To="-10" Duration="0:0:2"/>
           </Storyboard></VisualTransition>"#,
    );
    go(&mut stage, "Open", true);
    stage.expect_left(&[(1.5, -5.0), (2.0, 110.0)]);
}
