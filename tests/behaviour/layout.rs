//! Grids, sizes that do not wait for layout, and right-to-left flow.

use footlight::prelude::*;

use crate::stage::Stage;

/// A grid in a Canvas, whose rows are `a`, `b` and so on.
fn grid(attributes: &str, rows: &[&str], children: &str) -> Stage {
    let rows: String =
        ('a'..).zip(rows).map(|(name, row)| format!(r#"<RowDefinition Name="{name}" {row}/>"#)).collect();
    Stage::new(&format!(
        "<Canvas><Grid {attributes}><Grid.RowDefinitions>{rows}</Grid.RowDefinitions>{children}</Grid></Canvas>"
    ))
}

const HEIGHTS: &str = "a:ActualHeight b:ActualHeight";
const ONE_AND_THREE: [&str; 2] = [r#"Height="*""#, r#"Height="3*""#];

#[test]
fn stars_share_a_given_size_and_hug_their_content_in_a_grid_that_has_none() {
    let child = r#"<Border Height="20"/>"#;
    assert_eq!(grid(r#"Height="200""#, &ONE_AND_THREE, child).show(HEIGHTS), "50 150");
    assert_eq!(grid("", &ONE_AND_THREE, child).show(HEIGHTS), "20 0");
}

#[test]
fn a_child_that_spans_stars_is_spread_by_their_shares_and_within_their_limits() {
    let child = r#"<Border Height="80" Grid.RowSpan="2"/>"#;
    assert_eq!(grid("", &ONE_AND_THREE, child).show(HEIGHTS), "20 60");
    assert_eq!(grid("", &[r#"MaxHeight="10""#, ""], child).show(HEIGHTS), "10 70");
    assert_eq!(grid("", &[r#"Height="Auto""#, ""], child).show(HEIGHTS), "0 80");
}

#[test]
fn what_sizes_itself_has_its_size_as_soon_as_that_is_set() {
    let mut stage = Stage::new(
        r#"<Canvas><Ellipse Name="ball" Width="5" Height="5"/><Canvas Name="area"/><TextBlock Name="label"/></Canvas>"#,
    );
    stage.put("ball", "Width", 30.0);
    stage.put("area", "MinHeight", 60.0);
    stage.put("label", "Text", "Score");
    let at_once = stage.show("ball:ActualWidth area:ActualHeight label:RenderSize");
    stage.frame();
    assert!(at_once.starts_with("30 60 ") && stage.show("label:ActualWidth") != "0");
    assert_eq!(stage.show("ball:ActualWidth area:ActualHeight label:RenderSize"), at_once);
}

#[test]
fn code_can_measure_and_arrange_an_element_that_has_no_parent() -> Result<()> {
    let mut stage = Stage::new("<Canvas/>");
    let pile = stage
        .load_element(r#"<StackPanel Margin="1"><Border Width="50" Height="25"/><Border Height="30"/></StackPanel>"#);
    let cx = stage.cx();
    assert_eq!(cx.measure(pile, Size::new(f64::INFINITY, f64::INFINITY))?, Size::new(52.0, 57.0));
    assert_eq!(cx.measure(pile, Size::new(40.0, 100.0))?, Size::new(40.0, 57.0));
    cx.arrange(pile, Rect::new(0.0, 0.0, 102.0, 202.0))?;
    assert_eq!(cx.get(pile, Element::RENDER_SIZE)?, Size::new(100.0, 200.0));
    Ok(())
}

#[test]
fn a_parent_lays_out_again_what_code_has_measured() -> Result<()> {
    let mut stage = Stage::new(r#"<StackPanel Width="80"><Border Name="box" Height="10"/></StackPanel>"#);
    let child = stage.element("box");
    stage.cx().arrange(child, Rect::new(0.0, 0.0, 5.0, 10.0))?;
    assert_eq!(stage.show("box:ActualWidth"), "5");
    stage.frame();
    assert_eq!(stage.show("box:ActualWidth"), "80");
    Ok(())
}

#[test]
fn an_image_is_as_large_as_its_picture_and_a_viewers_extent_as_its_content() -> Result<()> {
    let mut stage = Stage::new(
        r#"<StackPanel>
            <Border Width="128" Height="300"><Image Name="picture"/></Border>
            <ScrollViewer Name="viewer" Width="100" Height="100"><Canvas Width="60" Height="400"/></ScrollViewer>
        </StackPanel>"#,
    );
    stage.put("picture", "Source", Bitmap::from_rgba(2, 3, vec![255; 24])?);
    stage.frame();
    assert_eq!(stage.show("picture:ActualWidth picture:ActualHeight"), "128 192");
    assert_eq!(stage.show("viewer:ExtentWidth viewer:ExtentHeight viewer:ScrollableWidth"), "60 400 0");
    Ok(())
}

#[test]
fn right_to_left_mirrors_all_but_text_images_and_what_flows_the_other_way() -> Result<()> {
    let mut stage = Stage::new(
        r#"<Canvas><StackPanel Name="row" Width="100" Orientation="Horizontal" FlowDirection="RightToLeft">
            <Border Name="box" Width="20"/>
            <Border Name="other" Width="20" FlowDirection="LeftToRight"/>
            <TextBlock Name="text" Width="20"/>
            <Image Name="picture" Width="20"/>
            <Image Name="arrow" Width="20" FlowDirection="RightToLeft"/>
        </StackPanel></Canvas>"#,
    );
    // Which way the element's x axis runs, and where its origin is.
    let axis = |stage: &mut Stage, name| {
        let element = stage.element(name);
        let [across, .., x, _] = stage.cx().transform_between(element, None).unwrap().coefficients();
        (across, x)
    };
    let found = ["box", "other", "text", "picture", "arrow"].map(|name| axis(&mut stage, name));
    assert_eq!(found, [(-1.0, 100.0), (1.0, 60.0), (1.0, 40.0), (1.0, 20.0), (-1.0, 20.0)]);
    stage.put("row", "FlowDirection", "LeftToRight");
    assert_eq!([axis(&mut stage, "box"), axis(&mut stage, "text")], [(1.0, 0.0), (1.0, 40.0)]);
    Ok(())
}

#[test]
fn code_reads_a_geometrys_bounds_and_a_transforms_matrix_and_inverse() -> Result<()> {
    let mut stage = Stage::new("<Canvas/>");
    let cx = stage.cx();
    let disc = cx.load(r#"<EllipseGeometry Center="10,20" RadiusX="5" RadiusY="2"/>"#)?;
    let bounds = cx.get(disc, Geometry::BOUNDS)?;
    assert_eq!([bounds.x, bounds.y, bounds.width, bounds.height].map(f64::round), [5.0, 18.0, 10.0, 4.0]);
    let group =
        cx.load(r#"<TransformGroup><ScaleTransform ScaleX="2"/><TranslateTransform X="6"/></TransformGroup>"#)?;
    assert_eq!(cx.get(group, Transform::VALUE)?.coefficients(), [2.0, 0.0, 0.0, 1.0, 6.0, 0.0]);
    assert_eq!(cx.get_by_name(group, "Inverse")?, Matrix::new([0.5, 0.0, 0.0, 1.0, -3.0, 0.0]).into());
    let flat = cx.load(r#"<ScaleTransform ScaleX="0"/>"#)?;
    assert_eq!(cx.get_by_name(flat, "Inverse")?, Value::Null);
    Ok(())
}

#[test]
fn the_left_arrow_raises_a_slider_that_flows_from_the_right() {
    let mut stage = Stage::new(r#"<Slider Name="s" FlowDirection="RightToLeft" SmallChange="2"/>"#);
    stage.tap(&[Key::Tab, Key::Left]);
    assert_eq!(stage.show("s:Value"), "2");
}
