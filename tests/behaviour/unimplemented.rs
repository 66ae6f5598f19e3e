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
fn a_file_that_shows_the_element_that_it_is_named_after_is_no_component() -> footlight::Result<()> {
    let markup = r#"<Grid xmlns="http://schemas.microsoft.com/client/2007"><ToolBar/></Grid>"#;
    assert_eq!(Stage::of_files(&[("ToolBar.xaml", markup)])?.codes(), ["unknown-element 1"]);
    Ok(())
}

#[test]
fn a_component_whose_base_is_unknown_keeps_its_visual_states() -> footlight::Result<()> {
    let bat = r#"<local:Monster><Grid>
        <VisualStateManager.VisualStateGroups>
            <VisualStateGroup><VisualState Name="Dead"/></VisualStateGroup>
        </VisualStateManager.VisualStateGroups>
    </Grid></local:Monster>"#;
    let mut stage =
        Stage::of_files(&[("main.xaml", r#"<Canvas><local:Bat Name="bat"/></Canvas>"#), ("Bat.xaml", bat)])?;
    let bat = stage.element("bat");
    assert!(stage.cx().go_to_state(bat, "Dead", false)?);
    Ok(())
}
