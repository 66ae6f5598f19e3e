//! The Glyphs element, against a TextBlock in the same font.

use footlight::Embedded;

use crate::picture::assert_alike;
use crate::stage::Stage;

#[test]
fn glyphs_by_character_and_by_number_look_as_text_in_their_font_does() {
    let picture = |content: &str| {
        let assets = Embedded::new().file("serif.ttf", dejavu::serif::regular());
        Stage::with_assets(&format!(r#"<Canvas Width="80" Height="40">{content}</Canvas>"#), assets).unwrap().picture()
    };
    let text = picture(r#"<TextBlock Canvas.Left="5" FontFamily="serif" FontSize="24" Foreground="Blue" Text="HI"/>"#);
    // DejaVu numbers its glyphs as ASCII does, from 3 for the space.
    for glyphs in [r#"UnicodeString="HI""#, r#"Indices="43;44""#, r#"UnicodeString="xI" Indices="43""#] {
        let run = format!(
            r#"<Glyphs FontUri="serif.ttf" FontRenderingEmSize="24" Fill="Blue" OriginX="5" OriginY="23" {glyphs}/>"#
        );
        assert_alike("glyph_run", &text, &picture(&run), 0);
    }
}
