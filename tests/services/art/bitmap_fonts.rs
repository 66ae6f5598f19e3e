//! Bitmap fonts in BMFont's three forms.

use footlight::prelude::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Studio, png};

/// Each character's id, x, y, width, height, offsets, advance and page. `A` is a box, and `B` a post on the second page.
const CHARACTERS: [[i16; 9]; 3] =
    [[32, 0, 0, 0, 0, 0, 0, 2, 0], [65, 0, 0, 2, 2, 0, 1, 3, 0], [66, 1, 0, 1, 3, 1, 0, 3, 1]];
const FIELDS: [&str; 9] = ["id", "x", "y", "width", "height", "xoffset", "yoffset", "xadvance", "page"];

/// `entry` writes a tag with its attributes, whose values are not quoted.
fn described(entry: impl Fn(&str, &[(&str, String)]) -> String) -> String {
    let numbers = |names: &[&'static str], values: &[i16]| -> Vec<_> {
        names.iter().copied().zip(values.iter().map(i16::to_string)).collect()
    };
    let mut text = entry("info", &[("face", "Tiny Test".into()), ("size", "-3".into())]);
    text += &entry("common", &numbers(&["lineHeight", "base"], &[4, 3]));
    for id in 0..2 {
        text += &entry("page", &[("id", id.to_string()), ("file", format!("tiny {id}.png"))]);
    }
    for character in CHARACTERS {
        text += &entry("char", &numbers(&FIELDS, &character));
    }
    text + &entry("kerning", &numbers(&["first", "second", "amount"], &[65, 66, -2]))
}

fn text_form() -> String {
    described(|tag, attributes| {
        let quote = |value: &str| if value.contains(' ') { format!("\"{value}\"") } else { value.to_owned() };
        let pairs: Vec<_> = attributes.iter().map(|(name, value)| format!("{name}={}", quote(value))).collect();
        format!("{tag} {}\r\n", pairs.join("   "))
    })
}

fn xml_form() -> String {
    let entries = described(|tag, attributes| {
        format!(
            "<{tag}{}/>",
            attributes.iter().map(|(name, value)| format!(r#" {name}="{value}""#)).collect::<String>()
        )
    });
    format!("<?xml version=\"1.0\"?>\n<font>{entries}</font>")
}

fn binary_form() -> Vec<u8> {
    let words = |words: &[i16]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let block =
        |kind: u8, content: Vec<u8>| [vec![kind], (content.len() as u32).to_le_bytes().to_vec(), content].concat();
    let character = |it: [i16; 9]| [words(&[it[0], 0]), words(&it[1..8]), vec![it[8] as u8, 15]].concat();
    [
        b"BMF\x03".to_vec(),
        block(1, [words(&[-3]), vec![0; 12], b"Tiny Test\0".to_vec()].concat()),
        block(2, [words(&[4, 3, 2, 3, 2]), vec![0; 5]].concat()),
        block(3, b"tiny 0.png\0tiny 1.png\0".to_vec()),
        block(4, CHARACTERS.into_iter().flat_map(character).collect()),
        block(5, words(&[65, 0, 66, 0, -2])),
    ]
    .concat()
}

fn with_pages(markup: &str, font: &[u8], [first, second]: [&str; 2]) -> Studio {
    let markup = format!(r#"<Canvas TextBlock.FontFamily="fonts/tiny.fnt">{markup}</Canvas>"#);
    Studio::new(
        &markup,
        &[("fonts/tiny.fnt", font), ("fonts/tiny 0.png", &png(first)), ("fonts/tiny 1.png", &png(second))],
    )
}

fn showing(markup: &str, font: &[u8]) -> Studio {
    with_pages(markup, font, ["kk kk", ".k .k .k"])
}

#[test]
fn each_form_gives_the_same_letters_from_both_pages_with_their_kerning() {
    for font in [text_form().into_bytes(), xml_form().into_bytes(), binary_form()] {
        let mut studio = showing(r#"<TextBlock Name="it" Text="BA AB" Foreground="Red"/>"#, &font);
        studio.shows(".r........r.. .r.rr...rrr.. .r.rr...rrr.. .............");
        assert_eq!([studio.get("it", "ActualWidth"), studio.get("it", "ActualHeight")], [12.0.into(), 4.0.into()]);
    }
}

#[test]
fn a_font_size_scales_it_and_lines_wrap_and_centre_on_whole_pixels() {
    let font = text_form().into_bytes();
    showing(r#"<TextBlock Text="A" FontSize="6"/>"#, &font).shows("..... ..... kkkk. kkkk. kkkk. kkkk. .....");
    let wrapped = r#"<TextBlock Text="AA A" Width="6" TextWrapping="Wrap" TextAlignment="Center" RenderOptions.BitmapScalingMode="Linear"/>"#;
    showing(wrapped, &font).shows("...... kk.kk. kk.kk. ...... ...... .kk... .kk...");
}

#[test]
fn a_font_keeps_its_own_colours_unless_the_foreground_tints_them() {
    let font = text_form().into_bytes();
    with_pages(r#"<TextBlock Text="A"/>"#, &font, ["yb yb", "kk"]).shows("... yb. yb.");
    with_pages(r#"<TextBlock Text="A" Foreground="Red"/>"#, &font, ["yb yb", "kk"]).shows("... rk. rk.");
}

#[test]
fn a_packed_font_takes_each_letter_from_its_own_channel() {
    let font = text_form().replace("base=3", "base=3 packed=1").replace("page=0", "page=0 chnl=4");
    let font = font.replace("page=1", "page=1 chnl=8");
    with_pages(r#"<TextBlock Text="A"/>"#, font.as_bytes(), ["rg by", ".k .k .k"]).shows("... k.. .k.");
}

#[test]
fn an_outline_is_in_the_fonts_own_pixels() {
    let markup = r#"<TextBlock Text="A" Stroke="Red" Canvas.Left="1"/>"#;
    showing(markup, text_form().as_bytes()).shows("rrrr. rkkr. rkkr. rrrr. .....");
}

#[test]
fn a_character_that_it_lacks_comes_from_another_font() {
    let mut studio = showing(r#"<TextBlock Name="it" Text="W" FontSize="30"/>"#, text_form().as_bytes());
    assert!(studio.get("it", "ActualWidth").to::<f64>().is_some_and(|width| width > 20.0));
    assert_eq!(studio.warnings(), "");
}

#[test]
fn text_follows_a_saved_font_or_page_and_a_broken_save_leaves_it() -> Result<()> {
    let mut studio = showing(r#"<TextBlock Text="AA"/>"#, text_form().as_bytes());
    studio.save("fonts/tiny 0.png", png("k. .k"))?;
    studio.shows("...... k..k.. .k..k.");
    studio.save("fonts/tiny.fnt", text_form().replace("xadvance=3", "xadvance=4"))?;
    studio.shows("...... k...k. .k...k");
    assert!(studio.save("fonts/tiny.fnt", "common lineHeight=x").is_err());
    assert_eq!(studio.host.picture()?.pixel(5, 2), Color::BLACK);
    Ok(())
}

#[test]
fn a_component_finds_its_font_beside_itself() {
    let font = text_form();
    let label = r#"<UserControl><TextBlock FontFamily="tiny.fnt" Text="A"/></UserControl>"#;
    let page = png("kk kk");
    let files = [
        ("ui/Sign.xaml", label.as_bytes()),
        ("ui/tiny.fnt", font.as_bytes()),
        ("ui/tiny 0.png", &page),
        ("ui/tiny 1.png", &page),
    ];
    Studio::new("<local:Sign/>", &files).shows("... kk. kk.");
}

#[test]
fn a_font_that_cannot_be_used_gets_a_warning_that_names_it_and_the_cause() {
    let whole = text_form();
    for (font, cause) in [
        (Vec::new(), "not a BMFont file"),
        (whole.replace("width=2", "width=two").into(), "on line 6, `width` must be a number"),
        (whole.replace("tiny 1", "gone").into(), "gone.png"),
        (whole.replace("tiny 1.png", "../../../a b.png").into(), "outside the game's folder"),
        (whole.replace("page=1", "page=7").into(), "the character 66 is on page 7"),
        (whole.replace("x=1 ", "x=9 ").into(), "outside its page"),
        (whole.replace("width=2", "width=5000").into(), "over the limit"),
        (xml_form().replace("</font>", "").into(), "on line 2"),
        (binary_form()[..70].to_vec(), "cut short"),
    ] {
        let warnings = showing(r#"<TextBlock Text="A"/>"#, &font).warnings();
        assert!(warnings.contains("tiny.fnt") && warnings.contains(cause), "{cause}: {warnings}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(2007), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_number_in_a_font_ends_the_game(at: prop::sample::Index, number in "0|-1|-2048|1024|2048|65535|4294967295|-1e300") {
        let mut font = text_form();
        let digit = *at.get(&font.match_indices(char::is_numeric).map(|(at, _)| at).collect::<Vec<_>>());
        font.replace_range(digit..=digit, &number);
        let mut studio = showing(r#"<TextBlock Text="AB A" Stroke="Red" Width="5" TextWrapping="Wrap"/>"#, font.as_bytes());
        prop_assert!(studio.host.draw().is_ok());
    }
}
