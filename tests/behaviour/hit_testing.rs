//! Which elements lie under a point or meet a rectangle, and the spaces that they are in.

use footlight::prelude::*;

use crate::stage::{Stage, assert_near};

fn stage(children: &str) -> Stage {
    Stage::new(&format!(r#"<Canvas x:Name="root">{children}</Canvas>"#))
}

fn at(stage: &mut Stage, x: f64, y: f64) -> String {
    let hits = stage.cx().elements_at(Point::new(x, y));
    stage.names(hits)
}

fn within(stage: &mut Stage, [x, y, width, height]: [f64; 4]) -> String {
    let hits = stage.cx().elements_in(Rect::new(x, y, width, height));
    stage.names(hits)
}

#[test]
fn any_brush_is_hit_however_invisible_but_a_null_one_is_not() {
    for (attributes, is_hit) in [
        ("", false),
        (r#"Fill="Transparent""#, true),
        (r#"Fill="Red" Opacity="0""#, true),
        (r#"Fill="Red" OpacityMask="Transparent""#, true),
        (r#"Fill="Red" Visibility="Collapsed""#, false),
        (r#"Fill="Red" IsHitTestVisible="False""#, false),
    ] {
        let mut stage = stage(&format!(r#"<Rectangle x:Name="a" Width="20" Height="20" {attributes}/>"#));
        assert_eq!(at(&mut stage, 10.0, 10.0), if is_hit { "a root" } else { "" }, "{attributes}");
    }
}

#[test]
fn a_child_cannot_opt_back_in() {
    let mut stage = stage(
        r#"<Canvas IsHitTestVisible="False"><Ellipse Width="20" Height="20" Fill="Red" IsHitTestVisible="True"/></Canvas>"#,
    );
    assert_eq!(at(&mut stage, 10.0, 10.0), "");
}

#[test]
fn shapes_are_hit_on_their_true_fill_and_stroke() {
    const RING: &str = "M0,0 H100 V100 H0Z M30,30 H70 V70 H30Z";
    for (shape, hit, miss) in [
        (r#"Ellipse Width="100" Height="100" Fill="Red""#, (16.0, 16.0), (14.0, 14.0)),
        (r#"Ellipse Width="100" Height="100" Stroke="Red" StrokeThickness="10""#, (9.0, 50.0), (11.0, 50.0)),
        (r#"Rectangle Width="100" Height="100" RadiusX="40" RadiusY="40" Fill="Red""#, (1.0, 50.0), (9.0, 9.0)),
        (r#"Line X2="100" Y2="100" Stroke="Red" StrokeThickness="4""#, (50.0, 52.0), (50.0, 54.0)),
        (&format!(r#"Path Data="{RING}" Fill="Red""#), (20.0, 50.0), (50.0, 50.0)),
        (&format!(r#"Path Data="F1 {RING}" Fill="Red""#), (50.0, 50.0), (101.0, 50.0)),
    ] {
        let mut stage = stage(&format!(r#"<{shape} x:Name="a"/>"#));
        assert_eq!([hit, miss].map(|(x, y)| at(&mut stage, x, y)), ["a root", ""], "{shape}");
    }
}

#[test]
fn hits_come_topmost_first_and_each_ancestor_after_its_descendants() {
    let mut stage = stage(
        r#"<Rectangle x:Name="raised" Canvas.ZIndex="1" Width="20" Height="20" Fill="Red"/>
        <Rectangle x:Name="back" Width="20" Height="20" Fill="Red"/>
        <Canvas x:Name="group"><Rectangle x:Name="inner" Canvas.ZIndex="9" Width="20" Height="20" Fill="Red"/></Canvas>"#,
    );
    assert_eq!(at(&mut stage, 10.0, 10.0), "raised inner group back root");
}

/// A bar that is turned and doubled, so that it covers 80..100 by 100..200 of the viewport, less a clip at 160.
const TURNED: &str = r#"<Canvas x:Name="arm" Canvas.Left="100" Canvas.Top="100" Clip="M0,0 H60 V99 H0Z">
    <Canvas.RenderTransform><RotateTransform Angle="90"/></Canvas.RenderTransform>
    <Rectangle x:Name="bar" Width="50" Height="10" Fill="Red" RenderTransform="2,0,0,2,0,0"/>
</Canvas>"#;

#[test]
fn a_point_is_tested_through_transforms_and_clips() {
    let mut stage = stage(TURNED);
    let points = [(90.0, 150.0), (110.0, 105.0), (90.0, 170.0)];
    assert_eq!(points.map(|(x, y)| at(&mut stage, x, y)), ["bar arm root", "", ""]);
}

#[test]
fn a_rectangle_is_tested_through_transforms_and_clips() {
    let mut stage = stage(TURNED);
    let areas =
        [[0.0, 120.0, 300.0, 1.0], [0.0, 0.0, 300.0, 300.0], [85.0, 165.0, 9.0, 9.0], [101.0, 90.0, 50.0, 50.0]];
    assert_eq!(areas.map(|area| within(&mut stage, area)), ["bar arm root", "bar arm root", "", ""]);
}

#[test]
fn a_rectangle_meets_the_shape_and_not_its_bounds() {
    let mut stage = stage(r#"<Ellipse x:Name="a" Width="100" Height="100" Stroke="Red" StrokeThickness="5"/>"#);
    let areas = [[0.0, 0.0, 14.0, 14.0], [0.0, 0.0, 16.0, 16.0], [30.0, 30.0, 40.0, 40.0]];
    assert_eq!(areas.map(|area| within(&mut stage, area)), ["", "a root", ""]);
}

#[test]
fn a_hit_test_sees_a_move_made_since_the_last_frame() {
    let mut stage = stage(r#"<Rectangle x:Name="a" Width="20" Height="20" Fill="Red"/>"#);
    let element = stage.element("a");
    stage.cx().set(element, Canvas::LEFT, 100.0).unwrap();
    assert_eq!([10.0, 110.0].map(|x| at(&mut stage, x, 10.0)), ["", "a root"]);
}

#[test]
fn a_point_is_carried_between_any_two_elements() {
    let mut stage = stage(&format!(r#"{TURNED}<Canvas x:Name="other" Canvas.Left="30" Canvas.Top="40"/>"#));
    let (bar, other) = (stage.element("bar"), stage.element("other"));
    let point = stage.cx().transform_between(bar, other).unwrap().transform_point(Point::new(10.0, 5.0));
    assert_near(point.x, 60.0);
    assert_near(point.y, 80.0);
}

#[test]
fn an_element_that_is_scaled_to_nothing_is_never_hit_and_has_no_inside() {
    let mut stage = stage(r#"<Rectangle x:Name="a" Width="20" Height="20" Fill="Red" RenderTransform="0,0,0,0,0,0"/>"#);
    let (root, flat) = (stage.cx().root(), stage.element("a"));
    assert_eq!(at(&mut stage, 0.0, 0.0), "");
    assert!(stage.cx().transform_between(root, flat).is_err());
}

#[test]
fn a_bitmap_gives_its_pixels_and_nothing_outside_them() {
    let bitmap = Bitmap::from_rgba(2, 1, vec![1, 2, 3, 255, 255, 0, 0, 128]).unwrap();
    let pixels = [(0, 0), (1, 0), (2, 0), (0, 1)].map(|(x, y)| bitmap.pixel(x, y));
    assert_eq!(pixels, [Some(Color::argb(255, 1, 2, 3)), Some(Color::argb(128, 255, 0, 0)), None, None]);
}

#[test]
fn a_disabled_control_is_not_hit_and_nor_is_its_content() {
    let mut stage = Stage::new(
        r#"<Grid Name="page" Background="White"><ContentControl IsEnabled="False">
            <Rectangle Name="art" Width="50" Height="50" Fill="Red"/>
        </ContentControl></Grid>"#,
    );
    let hits = stage.cx().elements_at(Point::new(5.0, 5.0));
    assert_eq!(stage.names(hits), "page");
}
