//! How text is measured, broken and warned of.

use footlight::prelude::*;

use crate::stage::Stage;

fn size(attributes: &str, text: &str) -> Size {
    let mut stage =
        Stage::new(&format!(r#"<Canvas><TextBlock Name="t" FontSize="20" {attributes} Text="{text}"/></Canvas>"#));
    stage.value("t", "RenderSize").to().unwrap()
}

#[test]
fn character_spacing_follows_each_letter_and_not_its_accents_or_marks_of_direction() {
    for (text, letters) in [("office", 6.0), ("\u{438}\u{301}", 1.0), ("\u{5D0}\u{5D1}", 2.0)] {
        let added = size(r#"CharacterSpacing="500""#, text).width - size("", text).width;
        assert!((added - 10.0 * letters).abs() <= 2.0, "{text}: {added}");
    }
}

#[test]
fn a_soft_hyphen_shows_only_where_its_line_breaks() {
    let wrapped = r#"MaxWidth="100" TextWrapping="Wrap""#;
    assert_eq!(size(wrapped, "Schatten\u{AD}reich"), size(wrapped, "Schatten-reich"));
    assert_eq!(size("", "Schatten\u{AD}reich"), size("", "Schattenreich"));
}

#[test]
fn a_word_that_overflows_its_wrapped_line_is_trimmed() {
    let trimmed =
        size(r#"MaxWidth="90" TextWrapping="WrapWithOverflow" TextTrimming="CharacterEllipsis""#, "an unbreakable one");
    assert_eq!(trimmed, size(r#"MaxWidth="90""#, "an&#10;unbre…&#10;one"));
}

#[test]
fn a_character_that_no_font_has_gets_a_warning() {
    let mut stage = Stage::new(r#"<TextBlock Text="a&#9;b&#x10FFF0;"/>"#);
    assert!(matches!(&stage.warnings()[..], [only] if only.contains("U+10FFF0")));
}

#[test]
fn an_inline_is_added_after_the_plain_text() -> Result<()> {
    let mut stage = Stage::new(r#"<TextBlock Name="t" Text="Score: "/>"#);
    let block = stage.object("t");
    let run = stage.cx().load(r#"<Run Text="10"/>"#)?;
    stage.cx().push(block, TextBlock::INLINES, run)?;
    assert_eq!(stage.show("t:Text"), "Score: 10");
    Ok(())
}

#[test]
fn an_element_within_text_takes_room_in_its_line_until_the_text_is_replaced() -> Result<()> {
    let mut stage = Stage::new(
        r#"<Canvas><TextBlock Name="t" FontSize="20">A<Rectangle Name="coin" Width="30" Height="50"/>A</TextBlock></Canvas>"#,
    );
    let letter = size("", "A");
    let [block, coin] = ["t", "coin"].map(|name| stage.element(name));
    let corner = stage.cx().transform_between(coin, block)?.transform_point(Point::ZERO);
    let whole = stage.cx().get(block, Element::RENDER_SIZE)?;
    assert!((corner.x - letter.width).abs() <= 1.0 && corner.y == 0.0, "{corner:?}");
    assert!((whole.width - 2.0 * letter.width - 30.0).abs() <= 1.0 && whole.height > 50.0, "{whole:?}");

    stage.put("t", "Text", "A");
    stage.frame();
    assert_eq!(stage.cx().children(block)?.count(), 0);
    assert_eq!(stage.cx().get(block, Element::RENDER_SIZE)?, letter);
    Ok(())
}
