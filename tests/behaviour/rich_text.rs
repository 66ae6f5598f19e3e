//! Paragraphs, links and Glyphs.

use footlight::documents::{Hyperlink, Paragraph};
use footlight::prelude::*;

use crate::stage::Stage;

/// In DejaVu Sans Mono at 20 pixels, a letter is 12 pixels wide and a line is 24 high.
const MONO: &str = r#"FontFamily="monospace" FontSize="20""#;

fn shown(markup: &str) -> Stage {
    let mut stage = Stage::new(&format!("<Canvas>{markup}</Canvas>"));
    stage.frame();
    assert_eq!(stage.warnings(), [""; 0]);
    stage
}

#[test]
fn paragraphs_wrap_and_stack_and_take_the_settings_of_their_container() {
    let mut stage = shown(&format!(
        r#"<RichTextBlock Name="text" Width="100" TextAlignment="Right" {MONO}>
            <Paragraph Name="first">aaaa <Bold>bbbb</Bold></Paragraph>
            <Section LineHeight="30"><Paragraph Name="second" TextAlignment="Center">cc</Paragraph></Section>
        </RichTextBlock>"#
    ));
    assert_eq!(stage.show("first:ActualHeight first:TextAlignment second:TextAlignment"), "48 Right Center");
    assert_eq!(stage.bounds("second"), Rect::new(0.0, 48.0, 100.0, 30.0));
    stage.put("text", "TextWrapping", "NoWrap");
    stage.frame();
    assert_eq!(stage.show("first:ActualHeight"), "24");
}

#[test]
fn the_keys_scroll_a_rich_text_box() {
    let mut stage = shown(&format!(
        r#"<RichTextBox Name="box" IsReadOnly="True" Width="100" Height="54" {MONO}>
            <Paragraph Name="first">aaaa bbbb cccc dddd</Paragraph>
        </RichTextBox>"#
    ));
    let top = stage.bounds("first").y;
    stage.tap(&[Key::Tab, Key::End]);
    assert_eq!(top - stage.bounds("first").y, 4.0 * 24.0 - 48.0);
}

#[test]
fn xaml_replaces_the_blocks_unless_it_is_broken() {
    let mut stage = shown(r#"<RichTextBox Name="box"><Paragraph>old</Paragraph></RichTextBox>"#);
    stage.put("box", "Xaml", "<Section><Paragraph>one</Paragraph><Paragraph>two</Paragraph></Section>");
    stage.frame();
    stage.put("box", "Xaml", "<Section>");
    stage.frame();
    assert_eq!(stage.texts("box"), "one|two");
    assert!(stage.warnings()[0].contains("`Xaml` cannot be shown"));
}

/// The link is the end of the first line, and the start of the second.
fn link_over_two_lines() -> Stage {
    shown(&format!(
        r#"<TextBlock Name="text" Width="100" TextWrapping="Wrap" {MONO}>aaaa <Hyperlink Name="link" Click="link"
            MouseOverForeground="Red">bb cc</Hyperlink> dddd</TextBlock>"#
    ))
}

#[test]
fn a_link_is_clicked_on_its_own_text_alone() {
    let mut stage = link_over_two_lines();
    for (x, y, clicks) in [(70.0, 12.0, 1), (10.0, 36.0, 1), (10.0, 12.0, 0), (70.0, 36.0, 0)] {
        stage.step(1.0);
        stage.click(x, y);
        assert_eq!(stage.take_log().len(), clicks, "at {x},{y}");
    }
    stage.give([TouchPhase::Down, TouchPhase::Up].map(|phase| Input::Touch(1, phase, Point::new(70.0, 12.0))));
    assert_eq!(stage.take_log(), ["link"]);
}

#[test]
fn a_link_takes_the_focus_and_enter_and_its_click_bubbles() {
    let mut stage = link_over_two_lines();
    stage.watch("text", Hyperlink::CLICK);
    stage.tap(&[Key::Tab, Key::Enter]);
    assert_eq!(stage.take_log(), ["link", "text"]);
}

#[test]
fn a_link_has_another_colour_under_the_pointer() {
    let mut stage = link_over_two_lines();
    let plain = stage.value("link", "Foreground");
    stage.give([Input::PointerMove(Point::new(70.0, 12.0))]);
    assert_eq!(stage.value("link", "Foreground"), Color::parse("Red").unwrap().into());
    stage.give([Input::PointerMove(Point::new(10.0, 12.0))]);
    assert_eq!(stage.value("link", "Foreground"), plain);
}

#[test]
fn links_that_code_adds_and_takes_away_work_and_leave_nothing_behind() -> Result<()> {
    let mut stage = shown(&format!(r#"<RichTextBlock Name="text" {MONO}/>"#));
    let text = stage.element("text");
    let cx = stage.cx();
    let paragraph = cx.create(Paragraph)?;
    cx.add(text, paragraph)?;
    stage.frame();
    let count = stage.cx().object_count();

    let link = stage.cx().load(r#"<Hyperlink Command="go">go</Hyperlink>"#)?;
    stage.cx().push(paragraph, TextBlock::INLINES, link)?;
    stage.click(5.0, 12.0);
    stage.cx().set(paragraph, TextBlock::TEXT, "go")?;
    stage.click(5.0, 12.0);
    assert_eq!((stage.take_log(), stage.cx().object_count()), (vec!["go".to_owned()], count));
    Ok(())
}

#[test]
fn glyphs_take_their_advances_from_indices() {
    let mut stage = shown(
        r#"<Glyphs Name="run" Fill="Black" FontRenderingEmSize="20" OriginX="5" OriginY="30" UnicodeString="abc"
                   Indices=",100;,50;,200"/>"#,
    );
    assert_eq!(stage.show("run:ActualWidth"), "75");
    let run = stage.element("run");
    assert_eq!(stage.cx().hit_test(Point::new(40.0, 25.0)), Some(run));
}

#[test]
fn glyphs_warn_of_a_missing_font_and_of_bad_indices() {
    let mut stage = Stage::new(
        r#"<Glyphs FontUri="gone.ttf" Fill="Black" FontRenderingEmSize="9" UnicodeString="a" Indices="1;x"/>"#,
    );
    stage.frame();
    assert_eq!(stage.codes(), ["missing-font 1", "suspicious-value 1"]);
}

#[test]
fn a_game_keeps_its_own_type_of_the_same_name() -> Result<()> {
    let main = r#"<Canvas><Paragraph Name="own"/><RichTextBox/></Canvas>"#;
    let mut stage = Stage::of_files(&[("main.xaml", main), ("Paragraph.xaml", r#"<Ellipse Width="7"/>"#)])?;
    assert_eq!((stage.show("own:Width").as_str(), stage.warnings()), ("7", Vec::new()));

    let app = App::from_markup(r#"<Canvas><TreeView Name="own"/><Button/></Canvas>"#);
    let mut host =
        app.component("TreeView", "Canvas", |cx, own| cx.set(own, Element::WIDTH, 9.0)).headless(|_| Ok(()))?;
    host.step(0.0)?;
    let own = host.context().find("own")?;
    assert_eq!((host.context().get(own, Element::WIDTH)?, host.warnings().len()), (9.0, 0));
    Ok(())
}
