//! Fingers on controls: taps, drags and scrolls.

use footlight::prelude::*;

use crate::stage::Stage;

const FRAME: f64 = 1.0 / 60.0;

fn touch(stage: &mut Stage, phase: TouchPhase, x: f64, y: f64) {
    stage.give([Input::Touch(1, phase, Point::new(x, y))]);
    stage.step(FRAME);
}

fn tap(stage: &mut Stage, x: f64, y: f64) {
    touch(stage, TouchPhase::Down, x, y);
    touch(stage, TouchPhase::Up, x, y);
}

/// Puts a finger down, and moves it in ten frames.
fn drag(stage: &mut Stage, from: (f64, f64), to: (f64, f64)) {
    touch(stage, TouchPhase::Down, from.0, from.1);
    for step in 1..=10 {
        let at = Point::new(from.0, from.1).lerp(Point::new(to.0, to.1), f64::from(step) / 10.0);
        touch(stage, TouchPhase::Move, at.x, at.y);
    }
}

/// Drags, and lifts the finger while it still moves.
fn swipe(stage: &mut Stage, from: (f64, f64), to: (f64, f64)) {
    drag(stage, from, to);
    touch(stage, TouchPhase::Up, to.0, to.1);
}

/// `page` is 200 pixels high, and scrolls 3,000 of content.
fn page(content: &str) -> Stage {
    let mut stage = Stage::new(&format!(
        r#"<Canvas><ScrollViewer Name="page" Width="200" Height="200"><Canvas Height="3000">{content}</Canvas></ScrollViewer></Canvas>"#
    ));
    stage.frame();
    stage
}

fn offset(stage: &mut Stage) -> f64 {
    stage.value("page", "VerticalOffset").to().unwrap()
}

fn items(ty: &str) -> String {
    (0..40).map(|number| format!(r#"<{ty} Name="item{number}" Height="20" Content="{number}"/>"#)).collect()
}

fn top_of(stage: &mut Stage, name: &str) -> f64 {
    let element = stage.element(name);
    stage.cx().transform_between(element, None).unwrap().transform_point(Point::ZERO).y
}

#[test]
fn a_swipe_scrolls_a_list_and_keeps_its_selection_and_a_tap_selects() {
    let mut stage = Stage::new(&format!(
        r#"<Canvas><ListBox Name="list" Width="200" Height="200" SelectedIndex="1">{}</ListBox></Canvas>"#,
        items("ListBoxItem")
    ));
    stage.frame();
    let top = top_of(&mut stage, "item0");
    drag(&mut stage, (80.0, 170.0), (80.0, 70.0));
    stage.step(0.5);
    touch(&mut stage, TouchPhase::Up, 80.0, 70.0);
    stage.step(0.5);
    assert_eq!((stage.show("list:SelectedIndex").as_str(), top_of(&mut stage, "item0")), ("1", top - 100.0));
    tap(&mut stage, 80.0, 52.0);
    assert_eq!(stage.show("list:SelectedIndex"), "7");
}

#[test]
fn thrown_content_glides_to_a_stop_and_a_finger_that_catches_it_clicks_nothing() {
    let mut stage = page(r#"<Button Width="150" Height="3000" Click="Clicked"/>"#);
    swipe(&mut stage, (80.0, 170.0), (80.0, 70.0));
    stage.step(0.1);
    assert!(offset(&mut stage) > 130.0);
    tap(&mut stage, 80.0, 70.0);
    let caught_at = offset(&mut stage);
    stage.step(1.0);
    assert_eq!((offset(&mut stage), stage.take_log().len()), (caught_at, 0));

    // 600 pixels a second, eased out over a second, is at most 200 more.
    swipe(&mut stage, (80.0, 170.0), (80.0, 70.0));
    stage.step(2.0);
    assert!((250.0..=300.0).contains(&(offset(&mut stage) - caught_at)), "{}", offset(&mut stage) - caught_at);
    tap(&mut stage, 80.0, 70.0);
    assert_eq!(stage.take_log(), ["Clicked"]);
}

#[test]
fn a_slider_takes_taps_and_drags_along_it_and_leaves_a_swipe_across_it_to_the_page() {
    let slider = r#"<Slider Name="s" Canvas.Top="150" Width="160" Height="24" Maximum="100" Value="20"/>"#;
    let mut stage = page(slider);
    drag(&mut stage, (130.0, 162.0), (130.0, 62.0));
    assert_eq!(stage.show("s:Value page:VerticalOffset"), "20 100");

    let mut stage = page(slider);
    swipe(&mut stage, (80.0, 162.0), (190.0, 142.0));
    assert_eq!(stage.show("s:Value page:VerticalOffset"), "100 0");
    tap(&mut stage, 2.0, 162.0);
    assert_eq!(stage.show("s:Value"), "0");
}

#[test]
fn a_swipe_that_starts_on_a_control_does_not_work_it() {
    for (control, unchanged) in [
        (r#"<ComboBox Name="it" Width="150" Height="190"><ComboBoxItem/></ComboBox>"#, "it:IsDropDownOpen"),
        (r#"<CheckBox Name="it" Width="150" Height="190" Background="Red" ClickMode="Press"/>"#, "it:IsChecked"),
        (r#"<Button Name="it" Width="150" Height="190" Click="Clicked"/>"#, "it:IsPressed"),
    ] {
        let mut stage = page(control);
        swipe(&mut stage, (8.0, 95.0), (8.0, 15.0));
        assert!(offset(&mut stage) >= 80.0, "{control}");
        assert_eq!((stage.show(unchanged).as_str(), stage.take_log().len()), ("False", 0), "{control}");
    }
}

#[test]
fn a_thumb_keeps_its_finger_from_the_page() {
    let mut stage = page(r#"<Thumb Name="t" Width="150" Height="190"/>"#);
    drag(&mut stage, (80.0, 170.0), (80.0, 70.0));
    assert_eq!(stage.show("t:IsDragging page:VerticalOffset"), "True 0");
}

#[test]
fn an_open_combo_box_scrolls_under_a_swipe_picks_by_a_tap_and_closes_on_a_tap_outside() {
    let combo = format!(
        r#"<ComboBox Name="box" Width="140" Height="20" SelectedIndex="0">{}</ComboBox>"#,
        items("ComboBoxItem")
    );
    let mut stage = page(&combo);
    tap(&mut stage, 60.0, 10.0);
    let top = top_of(&mut stage, "item0");
    swipe(&mut stage, (60.0, 150.0), (60.0, 50.0));
    stage.step(2.0);
    assert_eq!(stage.show("box:IsDropDownOpen box:SelectedIndex page:VerticalOffset"), "True 0 0");
    assert!(top_of(&mut stage, "item0") < top - 100.0);
    tap(&mut stage, 500.0, 400.0);
    assert_eq!(stage.show("box:IsDropDownOpen"), "False");

    // It opens at its selected item again.
    tap(&mut stage, 60.0, 10.0);
    let third = top_of(&mut stage, "item2");
    tap(&mut stage, 60.0, third + 10.0);
    assert_eq!(stage.show("box:IsDropDownOpen box:SelectedIndex"), "False 2");
}

#[test]
fn a_tap_outside_closes_a_menu() {
    let mut stage = Stage::new(
        r#"<Canvas><Menu><MenuItem Name="file" Header="File"><MenuItem Header="Open"/></MenuItem></Menu></Canvas>"#,
    );
    stage.frame();
    tap(&mut stage, 10.0, 10.0);
    assert_eq!(stage.show("file:IsSubmenuOpen"), "True");
    tap(&mut stage, 300.0, 300.0);
    assert_eq!(stage.show("file:IsSubmenuOpen"), "False");
}

#[test]
fn a_finger_held_on_a_text_box_selects_a_word() {
    let mut stage = page(r#"<TextBox Name="t" Width="150" FontFamily="monospace" Text="red rock"/>"#);
    touch(&mut stage, TouchPhase::Down, 45.0, 10.0);
    stage.step(0.6);
    touch(&mut stage, TouchPhase::Up, 45.0, 10.0);
    assert_eq!(stage.show("t:SelectedText"), "rock");
}

#[test]
fn an_item_that_is_selected_in_markup_starts_in_view() {
    let mut stage = Stage::new(&format!(
        r#"<Canvas><ListBox Width="200" Height="200" SelectedIndex="39">{}</ListBox></Canvas>"#,
        items("ListBoxItem")
    ));
    stage.frame();
    assert!((170.0..=180.0).contains(&top_of(&mut stage, "item39")));
}
