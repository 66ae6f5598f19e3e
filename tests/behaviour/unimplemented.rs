//! Markup that is not implemented gets a warning, and the rest still runs.

use crate::stage::{Stage, slide, storyboard};

fn codes(stage: &mut Stage) -> Vec<&str> {
    stage.host.warnings().iter().map(|warning| warning.code()).collect()
}

#[test]
fn a_storyboard_runs_although_one_of_its_targets_was_left_out() {
    let spin = r#"<DoubleAnimation Storyboard.TargetName="spin" Storyboard.TargetProperty="Angle" To="9"/>"#;
    let storyboard = storyboard("", "", &(slide("") + spin));
    for left_out in [
        r#"<Viewport3D><Viewport3D.Camera><AxisAngleRotation3D x:Name="spin"/></Viewport3D.Camera></Viewport3D>"#,
        r#"<Canvas><Canvas.Wobble><RotateTransform x:Name="spin"/></Canvas.Wobble></Canvas>"#,
        r#"<Canvas><Canvas.Effect><Swirl x:Name="spin"/></Canvas.Effect></Canvas>"#,
    ] {
        let mut stage = Stage::new(&format!(
            r#"<Canvas>{left_out}<Canvas x:Name="box"/>
                <Canvas.Triggers><EventTrigger><BeginStoryboard>{storyboard}</BeginStoryboard></EventTrigger></Canvas.Triggers>
            </Canvas>"#
        ));
        stage.expect_left(&[(0.5, 50.0)]);
        assert_eq!(codes(&mut stage).len(), 1, "{left_out}");
    }
}

#[test]
fn an_unknown_element_may_give_a_known_property_a_value_of_its_own() {
    let mut stage = Stage::new(r#"<Canvas><Figure x:Name="box" Canvas.Left="4" Width="Content"/></Canvas>"#);
    assert_eq!((stage.left(), codes(&mut stage)), (4.0, vec!["unknown-element", "unknown-property"]));
}

#[test]
fn an_element_within_text_is_left_out() {
    let mut stage = Stage::new(r#"<TextBlock x:Name="text">a<Ellipse/>b</TextBlock>"#);
    assert_eq!((stage.value("text", "Text").to_string(), codes(&mut stage)), ("ab".into(), vec!["unknown-element"]));
}
