//! Layout, by numbers. Sizes are read from properties, and places from where a colour is drawn.

use footlight_markup::Size;
use footlight_scene::builtins::Canvas;
use footlight_scene::{Args, Clock, Element};

use crate::stage::Stage;

fn size(stage: &Stage, name: &str) -> [f64; 2] {
    [Element::ACTUAL_WIDTH, Element::ACTUAL_HEIGHT].map(|side| stage.scene.get(stage.find(name).into(), side).unwrap())
}

fn widths<const N: usize>(stage: &Stage, names: [&str; N]) -> [f64; N] {
    names.map(|name| size(stage, name)[0])
}

/// The left, top, width and height of what is drawn in red.
fn red_box(markup: &str) -> [u32; 4] {
    let picture = Stage::new(markup).picture();
    let red: Vec<_> = picture.enumerate_pixels().filter(|(.., pixel)| pixel.0 == [255, 0, 0, 255]).collect();
    let [(left, top, _), .., (right, bottom, _)] = red[..] else { panic!("nothing is red") };
    [left, top, right + 1 - left, bottom + 1 - top]
}

fn columns(widths: &[&str], children: &str) -> Stage {
    let columns: String = widths.iter().map(|attributes| format!("<ColumnDefinition {attributes}/>")).collect();
    Stage::new(&format!(
        r#"<Grid Width="200" Height="10"><Grid.ColumnDefinitions>{columns}</Grid.ColumnDefinitions>{children}
             <Border Name="a"/><Border Name="b" Grid.Column="1"/><Border Name="c" Grid.Column="2"/>
           </Grid>"#
    ))
}

#[test]
fn stars_share_what_auto_leaves() {
    let stage = columns(&[r#"Width="Auto""#, "", r#"Width="3*""#], r#"<Border Width="30" Margin="5"/>"#);
    assert_eq!(widths(&stage, ["a", "b", "c"]), [40.0, 40.0, 120.0]);
}

#[test]
fn a_star_at_its_limit_leaves_the_rest_to_the_others() {
    let stage = columns(&[r#"MaxWidth="20""#, r#"MinWidth="130""#, ""], "");
    assert_eq!(widths(&stage, ["a", "b", "c"]), [20.0, 130.0, 50.0]);
}

#[test]
fn rounded_stars_leave_no_gap() {
    assert_eq!(widths(&columns(&["", "", ""], ""), ["a", "b", "c"]).iter().sum::<f64>(), 200.0);
}

#[test]
fn a_span_widens_auto_and_not_fixed_columns() {
    let stage = columns(&[r#"Width="25""#, r#"Width="Auto""#, ""], r#"<Border Width="90" Grid.ColumnSpan="2"/>"#);
    assert_eq!(widths(&stage, ["a", "b", "c"]), [25.0, 65.0, 110.0]);
}

#[test]
fn margins_alignments_and_limits_place_a_child() {
    for (attributes, expected) in [
        (r#"Margin="1,2,3,4""#, [1, 2, 96, 44]),
        (r#"Width="20" Height="10""#, [40, 20, 20, 10]),
        (r#"Width="20" Margin="5" HorizontalAlignment="Right""#, [75, 5, 20, 40]),
        (r#"MaxWidth="60" MinHeight="8" VerticalAlignment="Bottom""#, [20, 42, 60, 8]),
        (r#"Width="10" MinWidth="40" MaxWidth="30" HorizontalAlignment="Left""#, [0, 0, 40, 50]),
        (r#"Width="500" Margin="10""#, [10, 10, 80, 30]),
    ] {
        let markup = format!(r#"<Grid Width="100" Height="50"><Border Background="Red" {attributes}/></Grid>"#);
        assert_eq!(red_box(&markup), expected, "{attributes}");
    }
}

#[test]
fn a_stack_keeps_room_for_hidden_children_and_not_for_collapsed_ones() {
    let markup = r#"<StackPanel Width="40" Height="60">
                      <Border Height="10" Visibility="Hidden"/><Border Height="20" Visibility="Collapsed"/>
                      <Border Height="5" Margin="2" Background="Red"/>
                    </StackPanel>"#;
    assert_eq!(red_box(markup), [2, 12, 36, 5]);
}

#[test]
fn the_last_docked_child_takes_what_is_left() {
    let markup = r#"<DockPanel Width="100" Height="60">
                      <Border DockPanel.Dock="Top" Height="10"/><Border Width="20"/>
                      <Border DockPanel.Dock="Right" Width="5"/><Border Background="Red"/>
                    </DockPanel>"#;
    assert_eq!(red_box(markup), [20, 10, 75, 50]);
}

#[test]
fn a_wrapped_line_starts_below_the_tallest_child_before_it() {
    let markup = r#"<WrapPanel Width="100" Height="60">
                      <Border Width="60" Height="10"/><Border Width="40" Height="25"/>
                      <Border Width="10" Height="10" Background="Red"/>
                    </WrapPanel>"#;
    assert_eq!(red_box(markup), [0, 25, 10, 10]);
}

#[test]
fn a_border_adds_its_frame_and_padding_to_its_child() {
    let border = r#"<Border Name="b" BorderThickness="1,2,3,4" Padding="10"><Border Width="5" Height="6"/></Border>"#;
    assert_eq!(size(&Stage::canvas(50, 50, border), "b"), [29.0, 32.0]);
}

#[test]
fn a_viewbox_scales_and_centres_its_child() {
    let markup = r#"<Viewbox Width="100" Height="40"><Border Width="10" Height="10" Background="Red"/></Viewbox>"#;
    assert_eq!(red_box(markup), [30, 0, 40, 40]);
}

#[test]
fn size_changed_is_raised_once_with_both_sizes() {
    let mut stage =
        Stage::new(r#"<DockPanel Width="100" Height="10"><Border Name="a"/><Border Name="b"/></DockPanel>"#);
    stage.scene.listen(stage.find("b").into(), Element::SIZE_CHANGED).unwrap();
    stage.set(stage.find("a"), Element::WIDTH, 30.0);
    let raised: Vec<_> = stage.advance(0.0).into_iter().map(|event| event.args).collect();
    assert_eq!(raised, [Args::Size { previous: Size::new(100.0, 10.0), new: Size::new(70.0, 10.0) }]);
    assert!(stage.advance(0.0).is_empty());
}

#[test]
fn moving_a_canvas_child_runs_no_layout() {
    let mut stage = Stage::canvas(50, 50, r#"<Grid Name="g"><TextBlock Text="Still"/></Grid>"#);
    stage.set(stage.find("g"), Canvas::LEFT, 20.0);
    assert_eq!(stage.scene.idle_for(Clock::World), None);
    stage.set(stage.find("g"), Element::WIDTH, 20.0);
    assert_eq!(stage.scene.idle_for(Clock::World), Some(0));
}

#[test]
fn empty_lines_are_as_tall_as_others() {
    for (inlines, lines) in
        [("a", 1.0), ("a<LineBreak/><LineBreak/>b", 3.0), ("<LineBreak/>a", 2.0), ("a<LineBreak/>", 2.0), ("", 1.0)]
    {
        let stage = Stage::canvas(50, 50, &format!(r#"<TextBlock Name="t" FontSize="10">{inlines}</TextBlock>"#));
        assert_eq!(size(&stage, "t")[1], 12.0 * lines, "{inlines}");
    }
}

#[test]
fn an_auto_row_grows_to_hold_text_that_wraps_in_a_star_column() {
    let stage = Stage::new(
        r#"<Grid Width="100" Height="100">
             <Grid.ColumnDefinitions><ColumnDefinition/><ColumnDefinition Width="Auto"/></Grid.ColumnDefinitions>
             <Grid.RowDefinitions><RowDefinition Height="Auto"/><RowDefinition/></Grid.RowDefinitions>
             <TextBlock Text="three short lines" FontSize="10" TextWrapping="Wrap"/>
             <Border Name="rest" Grid.Row="1" Grid.Column="1" Width="60"/>
           </Grid>"#,
    );
    assert_eq!(size(&stage, "rest"), [60.0, 64.0]);
}
