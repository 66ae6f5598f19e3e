//! Pairs of scenes that must look alike, which need no stored picture.

use crate::picture::{assert_alike, assert_pixel};
use crate::stage::Stage;

#[track_caller]
fn assert_same(name: &str, expected: &str, actual: &str) {
    let [expected, actual] = [expected, actual].map(|children| Stage::canvas(120, 60, children).picture());
    assert_alike(name, &expected, &actual, 2);
}

#[test]
fn scaled_text_is_as_sharp_as_text_of_that_size() {
    assert_same(
        "scaled_text",
        r#"<TextBlock Text="Sharp" FontSize="40"/>"#,
        r#"<TextBlock Text="Sharp" FontSize="10" RenderTransform="4,0,0,4,0,0"/>"#,
    );
}

#[test]
fn font_properties_are_inherited_through_panels() {
    assert_same(
        "inherited_font",
        r#"<TextBlock Text="Heir" FontSize="30" FontWeight="Bold" FontFamily="serif" Foreground="Teal"/>"#,
        r#"<UserControl FontSize="30" FontFamily="serif" Foreground="Teal">
             <Grid><TextBlock><Bold>Heir</Bold></TextBlock></Grid>
           </UserControl>"#,
    );
}

#[test]
fn word_ellipsis_cuts_after_a_whole_word() {
    assert_same(
        "word_ellipsis",
        r#"<TextBlock Text="One two…&#10;Three…" FontSize="16"/>"#,
        r#"<TextBlock Text="One two seventeen&#10;Three seventeen" FontSize="16" Width="120" TextTrimming="WordEllipsis"/>"#,
    );
}

#[test]
fn hebrew_is_drawn_from_the_right() {
    assert_same(
        "hebrew",
        r#"<TextBlock Text="&#x202D;גבא&#x202C;" FontSize="30"/>"#,
        r#"<TextBlock Text="אבג" FontSize="30"/>"#,
    );
}

#[test]
fn dashes_are_measured_in_thicknesses() {
    assert_same(
        "dash_lengths",
        r#"<Path Data="M0,20 H10 M20,20 H40 M50,20 H60" Stroke="Navy" StrokeThickness="10"/>"#,
        r#"<Path Data="M0,20 H60" Stroke="Navy" StrokeThickness="10" StrokeDashArray="2 1" StrokeDashOffset="1"/>"#,
    );
}

#[test]
fn stretch_scales_the_geometry_and_not_the_pen() {
    assert_same(
        "stretched_pen",
        r#"<Path Data="M2,2 H98 V48 H2 Z" Stroke="Navy" StrokeThickness="4"/>"#,
        r#"<Path Data="M7,7 h1 v1 h-1 Z" Stroke="Navy" StrokeThickness="4" Stretch="Fill" Width="100" Height="50"/>"#,
    );
}

#[test]
fn a_faded_group_hides_what_its_children_cover() {
    assert_same(
        "faded_group",
        r##"<Rectangle Width="50" Height="50" Fill="#800000FF"/>"##,
        r#"<Canvas Opacity="0.5">
             <Ellipse Width="40" Height="40" Fill="Red"/>
             <Rectangle Width="50" Height="50" Fill="Blue"/>
           </Canvas>"#,
    );
}

#[test]
fn a_clipped_fill_is_the_filled_clip() {
    assert_same(
        "clipped_fill",
        r#"<Path Data="M10,50 C10,-10 100,0 110,55 Z" Fill="Teal"/>"#,
        r#"<Rectangle Width="120" Height="60" Fill="Teal" Clip="M10,50 C10,-10 100,0 110,55 Z"/>"#,
    );
}

#[test]
fn each_lossless_format_gives_the_same_pixels() {
    let image = |file: &str| format!(r#"<Image Source="assets/{file}" Width="96"/>"#);
    for file in ["flag.gif", "flag.bmp", "gif-named-as.png"] {
        assert_same("lossless_format", &image("flag.png"), &image(file));
    }
}

#[test]
fn blend_modes_follow_their_formulas() {
    // #336699 is 0.2, 0.4 and 0.6, and #999999 is 0.6.
    for (mode, expected) in [("Add", [204, 255, 255]), ("Multiply", [31, 61, 92]), ("Screen", [173, 194, 214])] {
        let children = format!(
            r##"<Rectangle Width="8" Height="8" Fill="#999999"/>
                <Rectangle Width="8" Height="8" Fill="#336699" BlendMode="{mode}"/>"##
        );
        assert_pixel(&Stage::canvas(8, 8, &children).picture(), [4, 4], expected);
    }
}

#[test]
fn wrapped_text_is_trimmed_at_the_last_line_that_fits() {
    for (attributes, text, shown) in [
        (r#"TextTrimming="WordEllipsis""#, "One two three four five six seven", "One two three&#10;four five six…"),
        (r#"TextTrimming="WordEllipsis""#, "Zero&#10;One two three four", "Zero&#10;One two…"),
        (r#"TextTrimming="CharacterEllipsis""#, "Zero&#10;One two three four", "Zero&#10;One two thr…"),
        (r#"TextTrimming="WordEllipsis""#, "a&#10;&#10;b", "a&#10;…"),
        (r#"TextTrimming="WordEllipsis" LineHeight="30""#, "a&#10;b", "a…"),
    ] {
        let block = |text: &str, more: &str| {
            format!(r#"<TextBlock Width="116" FontSize="16" Text="{text}" {attributes} {more}/>"#)
        };
        assert_same("trimmed_lines", &block(shown, ""), &block(text, r#"Height="45" TextWrapping="Wrap""#));
    }
}

#[test]
fn a_mask_on_a_canvas_with_no_size_is_mapped_to_its_children() {
    let masked = |size: &str| {
        format!(
            r##"<Canvas {size}>
                 <Canvas.OpacityMask>
                   <LinearGradientBrush><GradientStop Color="Black"/><GradientStop Offset="1" Color="#0000"/></LinearGradientBrush>
                 </Canvas.OpacityMask>
                 <Rectangle Width="80" Height="40" Fill="Red"/>
               </Canvas>"##
        )
    };
    assert_same("unsized_mask", &masked(r#"Width="80" Height="40""#), &masked(""));
}

#[test]
fn a_stretched_shape_with_no_size_moves_to_its_corner() {
    assert_same(
        "unsized_stretch",
        r#"<Polygon Points="0,0 40,0 0,30" Fill="Red"/>"#,
        r#"<Polygon Points="50,20 90,20 50,50" Fill="Red" Stretch="Fill"/>"#,
    );
}

#[test]
fn a_rectangle_thinner_than_its_stroke_spills_out_all_round() {
    assert_same(
        "blob",
        r#"<Rectangle Canvas.Left="10" Canvas.Top="10" Width="30" Height="45" Fill="Red"/>"#,
        r#"<Rectangle Canvas.Left="20" Canvas.Top="20" Width="10" Height="25" Stroke="Red" StrokeThickness="20"/>"#,
    );
}

#[test]
fn an_element_that_has_been_turned_looks_like_one_that_was_made_so() {
    use footlight_scene::builtins::RotateTransform;
    let turned = |angle: f64, center: f64| {
        format!(
            r#"<Rectangle Name="bar" Canvas.Left="40" Canvas.Top="20" Margin="3" Width="40" Height="10" Fill="Red" RenderTransformOrigin="0.5,0.5">
                 <Rectangle.RenderTransform><RotateTransform Angle="{angle}" CenterX="{center}"/></Rectangle.RenderTransform>
               </Rectangle>"#
        )
    };
    let mut stage = Stage::canvas(120, 60, &turned(0.0, 0.0));
    let transform = stage.scene.get(stage.find("bar").into(), footlight_scene::Element::RENDER_TRANSFORM).unwrap();
    let transform = transform.object().unwrap();
    for (angle, center) in [(0.0, 0.0), (30.0, 0.0), (-200.0, 0.0), (-200.0, 8.0), (1000.0, 8.0)] {
        stage.scene.set(transform, RotateTransform::ANGLE, angle).unwrap();
        stage.scene.set(transform, RotateTransform::CENTER_X, center).unwrap();
        assert_alike("turned", &Stage::canvas(120, 60, &turned(angle, center)).picture(), &stage.draw(), 2);
    }
}

#[test]
fn a_paragraph_runs_as_its_flow_direction_says_whatever_its_first_word() {
    assert_same(
        "first_word",
        r#"<TextBlock Text="&#x202D;גבא&#x202C; wins" FontSize="20"/>"#,
        r#"<TextBlock Text="אבג wins" FontSize="20"/>"#,
    );
}

#[test]
fn a_corner_may_take_more_than_half_of_a_side_whose_other_corner_is_square() {
    let mut stage =
        Stage::canvas(120, 60, r#"<Border Width="120" Height="60" CornerRadius="60,60,0,0" Background="Red"/>"#);
    let picture = stage.picture();
    let greens = [(14, 14), (105, 14), (22, 22), (2, 58)].map(|(x, y)| picture.get_pixel(x, y).0[1]);
    assert_eq!(greens, [255, 255, 0, 0]);
}

#[test]
fn a_segment_that_is_not_stroked_still_bounds_the_fill() {
    assert_same(
        "unstroked_segment",
        r#"<Path Fill="Gold" Data="M10,10 H50 V50 H10"/><Path Stroke="Black" StrokeThickness="4" Data="M10,10 H50 M50,50 H10 V10"/>"#,
        r#"<Path Fill="Gold" Stroke="Black" StrokeThickness="4"><Path.Data><PathGeometry>
             <PathFigure StartPoint="10,10" IsClosed="True">
               <LineSegment Point="50,10"/><LineSegment Point="50,50" IsStroked="False"/><LineSegment Point="10,50"/>
             </PathFigure>
           </PathGeometry></Path.Data></Path>"#,
    );
}

#[test]
fn figures_of_one_point_give_a_drawing_its_margin() {
    assert_same(
        "drawing_margin",
        r#"<Rectangle Canvas.Left="20" Canvas.Top="20" Width="10" Height="10" Fill="Red"/>"#,
        r#"<Image Width="40"><Image.Source><DrawingImage>
             <GeometryDrawing Brush="Red" Geometry="M40,40z M0,0z M20,20 h10 v10 h-10z"/>
           </DrawingImage></Image.Source></Image>"#,
    );
}

#[test]
fn a_visual_brush_paints_with_an_element_of_its_own() {
    assert_same(
        "visual_brush",
        r#"<Rectangle Width="20" Height="40" Fill="Red"/><Rectangle Canvas.Left="20" Width="20" Height="40" Fill="Blue"/>"#,
        r#"<Rectangle Width="40" Height="40"><Rectangle.Fill><VisualBrush Stretch="None"><VisualBrush.Visual>
             <StackPanel Orientation="Horizontal" Height="40"><Rectangle Width="20" Fill="Red"/><Rectangle Width="20" Fill="Blue"/></StackPanel>
           </VisualBrush.Visual></VisualBrush></Rectangle.Fill></Rectangle>"#,
    );
}

#[test]
fn a_visual_brush_follows_an_element_of_the_page_even_one_that_it_is_in() {
    let mut stage = Stage::canvas(
        120,
        60,
        r#"<Canvas Name="all" Width="60" Height="60">
             <Rectangle Name="lamp" Width="60" Height="30" Fill="Red"/>
             <Rectangle Canvas.Top="30" Width="60" Height="30">
               <Rectangle.Fill><VisualBrush Visual="{Binding ElementName=all}"/></Rectangle.Fill>
             </Rectangle>
           </Canvas>"#,
    );
    assert_eq!(stage.picture().get_pixel(30, 37).0, [255, 0, 0, 255]);
    stage.set(stage.find("lamp"), footlight::Shape::FILL, footlight::Color::argb(255, 0, 0, 255));
    assert_eq!(stage.draw().get_pixel(30, 37).0, [0, 0, 255, 255]);
}
