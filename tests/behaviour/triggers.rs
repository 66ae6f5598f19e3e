//! Storyboards that markup begins and controls.

use footlight::prelude::*;

use crate::stage::{Stage, slide, storyboard};

fn begin(attributes: &str, animation: &str) -> String {
    format!("<BeginStoryboard {attributes}>{}</BeginStoryboard>", storyboard("", "", animation))
}

/// Loaded begins the slide, and a press on `button`, at 500,500, takes an action.
fn with_action(action: &str) -> Stage {
    Stage::new(&format!(
        r#"<Canvas>
            <Canvas.Triggers>
                <EventTrigger RoutedEvent="Canvas.Loaded">{}</EventTrigger>
                <EventTrigger RoutedEvent="UIElement.MouseLeftButtonDown" SourceName="button">{action}</EventTrigger>
                <EventTrigger RoutedEvent="KeyDown"><ResumeStoryboard BeginStoryboardName="go"/></EventTrigger>
            </Canvas.Triggers>
            <Rectangle x:Name="box" Canvas.Left="10" Width="20" Height="20" Fill="Red"/>
            <Rectangle x:Name="button" Canvas.Left="490" Canvas.Top="490" Width="20" Height="20" Fill="Red"/>
        </Canvas>"#,
        begin(r#"x:Name="go""#, &slide("")),
    ))
}

#[test]
fn a_loaded_trigger_is_at_its_time_zero_on_the_first_frame() {
    let mut stage = with_action("");
    assert_eq!(stage.left(), 0.0);
    stage.expect_left(&[(0.25, 25.0)]);
}

#[test]
fn actions_pause_stop_seek_and_skip_the_storyboard_that_they_name() {
    for (action, left) in [
        ("PauseStoryboard", 25.0),
        ("StopStoryboard", 10.0),
        ("RemoveStoryboard", 10.0),
        ("SkipStoryboardToFill", 100.0),
        (r#"SeekStoryboard Offset="0:0:0.6""#, 70.0),
        (r#"SeekStoryboard Offset="-0:0:0.2" Origin="Duration""#, 90.0),
    ] {
        let mut stage = with_action(&format!(r#"<{action} BeginStoryboardName="go"/>"#));
        stage.step(0.25);
        stage.click(500.0, 500.0);
        stage.expect_left(&[(0.35, left)]);
    }
}

#[test]
fn a_resume_action_carries_on_from_the_pause() {
    let mut stage = with_action(r#"<PauseStoryboard BeginStoryboardName="go"/>"#);
    stage.click(500.0, 500.0);
    stage.step(3.0);
    stage.give([Input::KeyDown(Key::Space)]);
    stage.expect_left(&[(3.5, 50.0)]);
}

#[test]
fn a_trigger_with_a_source_name_ignores_other_elements() {
    let mut stage = with_action(r#"<StopStoryboard BeginStoryboardName="go"/>"#);
    stage.click(5.0, 5.0);
    stage.expect_left(&[(0.5, 50.0)]);
}

#[test]
fn compose_builds_on_the_running_animation_and_the_default_replaces_it() {
    for (behavior, left) in [("Compose", 55.0), ("SnapshotAndReplace", 30.0)] {
        let attribute = format!(r#"HandoffBehavior="{behavior}""#);
        let mut stage = with_action(&begin(&attribute, r#"<DoubleAnimation By="20"/>"#));
        stage.step(0.25);
        stage.click(500.0, 500.0);
        stage.expect_left(&[(0.5, left)]);
    }
}

#[test]
fn loaded_is_raised_after_each_attachment_and_never_by_parsing_alone() {
    let mut stage = Stage::new("<Canvas/>");
    let (root, element) = (stage.cx().root(), stage.load_element(r#"<Canvas Loaded="OnLoaded"/>"#));
    stage.frame();
    for _ in 0..2 {
        stage.cx().add(root, element).unwrap();
        assert_eq!(stage.take_log(), [""; 0]);
        stage.frame();
        assert_eq!(stage.take_log(), ["OnLoaded"]);
        stage.cx().detach(element).unwrap();
    }
}

#[test]
fn a_storyboard_in_resources_never_starts_by_itself() {
    Stage::with_storyboards(&storyboard("s", "", &slide(""))).expect_left(&[(0.5, 10.0)]);
}

#[test]
fn a_path_through_a_transform_that_was_never_set_is_a_located_error_that_names_the_step() {
    let error = Stage::try_new(
        r#"<Canvas><Canvas.Triggers><EventTrigger><BeginStoryboard><Storyboard>
        <DoubleAnimation Storyboard.TargetProperty="(UIElement.RenderTransform).(RotateTransform.Angle)" To="9"/>
        </Storyboard></BeginStoryboard></EventTrigger></Canvas.Triggers></Canvas>"#,
    );
    let error = error.err().expect("it loaded");
    let [only] = error.diagnostics() else { panic!("{error}") };
    assert_eq!(only.line(), 2);
    assert!(only.message().contains("`RenderTransform`"), "{error}");
}

#[test]
fn a_composed_animation_that_has_ended_holds_over_the_one_beneath() {
    for (end, left) in [(r#"To="7""#, 7.0), (r#"By="7""#, 87.0)] {
        let animation = format!(r#"<DoubleAnimation {end} Duration="0:0:0.1"/>"#);
        let mut stage = with_action(&begin(r#"HandoffBehavior="Compose""#, &animation));
        stage.click(500.0, 500.0);
        stage.step(0.5);
        stage.expect_left(&[(0.8, left)]);
    }
}

#[test]
fn blends_data_trigger_acts_when_its_comparison_comes_to_hold() {
    let mut stage = Stage::new(
        r#"<TextBlock Name="t" Text="playing" Tag="3" xmlns:b="http://schemas.microsoft.com/xaml/behaviors">
            <b:Interaction.Triggers>
                <b:DataTrigger Binding="{Binding Tag, ElementName=t}" Comparison="LessThan" Value="1">
                    <b:ChangePropertyAction PropertyName="Text" Value="over"/>
                </b:DataTrigger>
            </b:Interaction.Triggers>
        </TextBlock>"#,
    );
    assert_eq!(stage.show("t:Text"), "playing");
    stage.put("t", "Tag", 0);
    assert_eq!(stage.show("t:Text"), "over");
}

#[test]
fn a_trigger_can_animate_the_object_that_its_own_setter_supplies() {
    let mut stage = Stage::new(
        r#"<Border Name="hero"><Border.Style><Style TargetType="Border"><Style.Triggers>
            <Trigger Property="Tag" Value="hurt">
                <Setter Property="OpacityMask"><Setter.Value><SolidColorBrush Color="Black"/></Setter.Value></Setter>
                <Trigger.EnterActions><BeginStoryboard><Storyboard>
                    <DoubleAnimation Storyboard.TargetProperty="OpacityMask.Opacity" To="0.25" Duration="0"/>
                </Storyboard></BeginStoryboard></Trigger.EnterActions>
            </Trigger>
        </Style.Triggers></Style></Border.Style></Border>"#,
    );
    stage.put("hero", "Tag", "hurt");
    stage.step(0.1);
    assert_eq!(stage.show("hero:OpacityMask.Opacity"), "0.25");
}
