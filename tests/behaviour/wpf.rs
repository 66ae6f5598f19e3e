//! What WPF and Blend add, and games use.

use footlight::prelude::*;

use crate::stage::{Log, Stage};

fn corner(stage: &mut Stage, name: &str) -> (f64, f64) {
    let element = stage.element(name);
    let [.., x, y] = stage.cx().transform_between(element, None).unwrap().coefficients();
    (x.round(), y.round())
}

#[test]
fn a_uniform_grid_is_as_square_as_it_can_be_and_skips_what_is_collapsed() {
    let cells = r#"<Line/><Line Visibility="Collapsed"/><Line/><Line/><Line/><Border Name="fifth"/>"#;
    let mut stage = Stage::new(&format!(r#"<UniformGrid Width="90" Height="60">{cells}</UniformGrid>"#));
    assert_eq!(
        (corner(&mut stage, "fifth"), stage.show("fifth:ActualWidth fifth:ActualHeight")),
        ((30.0, 20.0), "30 20".into())
    );
}

#[test]
fn layout_makes_room_for_a_layout_transform() {
    let mut stage = Stage::new(
        r#"<Canvas><StackPanel Name="stack">
             <Border Name="turned" Width="40" Height="10" Margin="5"><Border.LayoutTransform><RotateTransform Name="turn" Angle="90"/></Border.LayoutTransform></Border>
             <Border Name="scaled" Height="10"><Border.LayoutTransform><ScaleTransform ScaleX="2" ScaleY="3"/></Border.LayoutTransform></Border>
           </StackPanel></Canvas>"#,
    );
    assert_eq!([corner(&mut stage, "turned"), corner(&mut stage, "scaled")], [(15.0, 5.0), (0.0, 50.0)]);
    assert_eq!(stage.show("stack:ActualWidth stack:ActualHeight scaled:ActualWidth"), "20 80 10");
    stage.put("turn", "Angle", 0.0);
    assert_eq!(corner(&mut stage, "scaled"), (0.0, 20.0));
}

#[test]
fn a_preview_goes_inwards_first_and_handling_it_stops_the_event() -> Result<()> {
    let mut stage =
        Stage::new(r#"<Grid Name="root" PreviewKeyDown="Outer"><Button PreviewKeyDown="Inner" Click="Click"/></Grid>"#);
    stage.click(5.0, 5.0);
    stage.take_log();
    stage.tap(&[Key::Enter]);
    assert_eq!(stage.take_log(), ["Outer", "Inner", "Click"]);
    let root = stage.object("root");
    stage.cx().on(root, Element::PREVIEW_KEY_DOWN, |_: &mut Log, _, event| {
        event.set_handled(true);
        Ok(())
    })?;
    stage.tap(&[Key::Enter]);
    assert_eq!(stage.take_log(), ["Outer"]);
    Ok(())
}

#[test]
fn two_quick_clicks_in_one_place_are_a_double_click() {
    let mut stage = Stage::new(r#"<Grid Background="Red" MouseDoubleClick="Twice"/>"#);
    for (wait, x) in [(0.0, 5.0), (1.0, 5.0), (0.1, 50.0), (0.1, 51.0), (0.1, 51.0)] {
        stage.step(wait);
        stage.click(x, 5.0);
    }
    assert_eq!(stage.take_log(), ["Twice"]);
}

#[test]
fn the_events_of_an_elements_life_come_in_order() -> Result<()> {
    let mut stage = Stage::new(
        r#"<Window Closing="Closing" Closed="Closed"><Image Name="i" Source="none.png" ImageFailed="Failed" Unloaded="Unloaded"/></Window>"#,
    );

    let image = stage.element("i");
    stage.cx().detach(image)?;
    stage.host.game_mut().each_frame = Some(|cx| {
        cx.exit();
        Ok(())
    });
    stage.frame();
    assert_eq!(stage.take_log(), ["Failed", "Unloaded", "Closing", "Closed"]);
    Ok(())
}

#[test]
fn layout_updated_comes_only_in_a_frame_with_layout() {
    let mut stage = Stage::new(r#"<Grid LayoutUpdated="Laid"><Border Name="b"/></Grid>"#);
    stage.take_log();
    stage.frame();
    stage.put("b", "Width", 5.0);
    stage.frame();
    assert_eq!(stage.take_log(), ["Laid"]);
}

#[test]
fn a_null_leaves_a_keyword_or_a_list_unset() {
    let mut stage = Stage::new(r#"<TextBlock Name="t" TextDecorations="{x:Null}" Cursor="{x:Null}"/>"#);
    assert_eq!(stage.show("t:TextDecorations t:Cursor"), "None Default");
}

#[test]
fn blends_actions_make_a_menu_with_no_code() {
    let mut stage = Stage::new(
        r#"<Grid xmlns:i="http://schemas.microsoft.com/expression/2010/interactivity"
                 xmlns:ei="clr-namespace:Microsoft.Expression.Interactivity.Core;assembly=Microsoft.Expression.Interactions">
             <Grid.Resources><Storyboard x:Key="fade"><DoubleAnimation Storyboard.TargetName="b" Storyboard.TargetProperty="Opacity" To="0"/></Storyboard></Grid.Resources>
             <VisualStateManager.VisualStateGroups><VisualStateGroup Name="g"><VisualState Name="Play"/></VisualStateGroup></VisualStateManager.VisualStateGroups>
             <Button Name="b"><i:Interaction.Triggers><i:EventTrigger EventName="Click">
               <ei:GoToStateAction StateName="Play"/><ei:ChangePropertyAction PropertyName="Content" Value="Wait"/>
               <ei:ControlStoryboardAction Storyboard="{StaticResource fade}"/>
             </i:EventTrigger></i:Interaction.Triggers></Button>
           </Grid>"#,
    );
    stage.click(5.0, 5.0);
    stage.step(0.5);
    assert_eq!(
        (stage.show("g:CurrentState.Name b:Content b:Opacity").as_str(), stage.codes().len()),
        ("Play Wait 0.5", 0)
    );
}

#[test]
fn an_expander_opens_and_a_child_window_closes() {
    let mut stage = Stage::new(
        r#"<Canvas><Expander Name="e" Header="More"><Border Height="50"/></Expander><ChildWindow Name="w" Canvas.Top="200" Title="Sure?"/></Canvas>"#,
    );
    stage.tap(&[Key::Escape]);
    stage.click(5.0, 5.0);
    assert_eq!(stage.show("e:IsExpanded w:Visibility"), "True Collapsed");
}

#[test]
fn a_static_member_can_be_of_any_enumeration() {
    let mut stage = Stage::new(
        r#"<Line Name="l" StrokeDashCap="{x:Static PenLineCap.Round}" Tag="{x:Static PenLineJoin.Bevel}"/>"#,
    );
    assert_eq!(stage.show("l:StrokeDashCap l:Tag"), "Round Bevel");
    assert_eq!(stage.codes(), [""; 0]);
}
