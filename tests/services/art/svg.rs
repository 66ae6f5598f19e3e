//! SVG files as the sources of images.

use std::io::Read;

use base64::Engine;
use footlight::prelude::*;

use super::{Studio, png};

pub fn svg(width: u32, height: u32, content: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{content}</svg>"#)
}

fn showing(attributes: &str, file: &str) -> Studio {
    Studio::new(&format!(r#"<Image Name="it" Source="art/a.svg" {attributes}/>"#), &[("art/a.svg", file.as_bytes())])
}

/// Red on the left and blue on the right, with more attributes for the group that holds them.
fn flag(attributes: &str, definitions: &str) -> String {
    let halves = r#"<rect width="1" height="1" fill="red"/><rect x="1" width="1" height="1" fill="blue"/>"#;
    svg(2, 1, &format!("{definitions}<g {attributes}>{halves}</g>"))
}

/// A filter that changes nothing, but which the renderer does not have.
const FILTER: &str = r#"<filter id="f"><feOffset/></filter>"#;

#[test]
fn it_has_the_size_of_its_view_box_and_is_cut_to_that() {
    let mut studio = showing("", &svg(4, 2, r#"<rect x="1" y="1" width="9" height="9" fill="lime"/>"#));
    studio.shows("..... .ggg. .....");
    assert_eq!([studio.get("it", "ActualWidth"), studio.get("it", "ActualHeight")], [4.0.into(), 2.0.into()]);
}

#[test]
fn a_rectangular_clip_cuts_a_group_a_symbol_a_marker_and_an_inner_drawing() {
    let wide = r#"<rect x="-9" width="18" height="1" fill="lime"/>"#;
    let size = r#"x="1" width="2" height="1""#;
    let marker = r#"<marker id="m" markerWidth="2" markerHeight="1">"#;
    for content in [
        format!(r#"<clipPath id="c"><rect {size}/></clipPath><g clip-path="url(#c)">{wide}</g>"#),
        format!(r##"<symbol id="s">{wide}</symbol><use href="#s" {size}/>"##),
        format!(r#"{marker}{wide}</marker><path d="M1 0H3" marker-start="url(#m)"/>"#),
        format!("<svg {size}>{wide}</svg>"),
    ] {
        showing("", &svg(4, 1, &content)).shows(".gg.");
    }
}

#[test]
fn it_is_sharp_at_any_scale_whoever_draws_it() {
    let masked = r#"<mask id="m"><rect width="2" height="1" fill="white"/></mask>"#;
    for (file, width) in [
        (flag("", ""), 200_000),
        (flag(r#"mask="url(#m)""#, masked), 20_000),
        (flag(r#"filter="url(#f)""#, FILTER), 600),
    ] {
        let place =
            format!(r#"Width="{width}" Height="{}" Canvas.Left="{}" Canvas.Top="-9""#, width / 2, 3 - width / 2);
        showing(&place, &file).shows("rrrbbb");
        let brush = format!(
            r#"<Rectangle {place}><Rectangle.Fill><ImageBrush ImageSource="a.svg"/></Rectangle.Fill></Rectangle>"#
        );
        Studio::new(&brush, &[("a.svg", file.as_bytes())]).shows("rrrbbb");
    }
}

#[test]
fn a_rasterised_part_is_drawn_again_when_it_grows() {
    let mut studio = showing(r#"Width="2""#, &flag(r#"filter="url(#f)""#, FILTER));
    studio.shows("rb.");
    studio.set("it", "Width", 12.0);
    studio.shows("rrrrrrbbbbbb.");
}

#[test]
fn a_blend_mode_mixes_with_the_drawing_and_not_with_the_page() {
    let content = r#"<rect width="1" height="1" fill="yellow"/><rect width="2" height="1" fill="red" style="mix-blend-mode:difference"/>"#;
    showing("", &svg(2, 1, content)).shows("gr.");
}

#[test]
fn a_miter_over_its_limit_is_a_bevel() -> Result<()> {
    let tip = |join: &str| {
        let path = format!(
            r#"<path d="M0 13L16 16L0 19" fill="none" stroke="black" stroke-width="6" stroke-linejoin="{join}"/>"#
        );
        showing("", &svg(32, 32, &path)).host.picture().map(|picture| picture.pixel(20, 16))
    };
    assert_eq!([tip("miter")?, tip("miter-clip")?], [Color::WHITE, Color::BLACK]);
    Ok(())
}

#[test]
fn it_can_be_flipped_tinted_cut_and_used_for_its_pixels() -> Result<()> {
    for file in [flag("", ""), flag(r#"filter="url(#f)""#, FILTER)] {
        showing(r#"Width="4" FlipX="True" Tint="Yellow""#, &file).shows("kkrr.");
        showing(r#"Width="3" SourceRect="1,0,1,1""#, &file).shows("bbb. bbb. bbb. ....");
        assert_eq!(showing("", &file).cx().bitmap("art/a.svg")?.pixel(1, 0), Some(Color::rgb(0, 0, 255)));
        let sheet =
            r#"<Image Frame="1"><Image.Source><SpriteSheet Source="a.svg" Columns="2"/></Image.Source></Image>"#;
        Studio::new(sheet, &[("a.svg", file.as_bytes())]).shows("b.");
    }
    Ok(())
}

#[test]
fn files_as_the_tools_save_them_are_read() {
    let illustrator = r#"<?xml version="1.0" encoding="iso-8859-1"?>
        <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns_svg "http://www.w3.org/2000/svg">]>
        <svg xmlns="&ns_svg;" width="1px" height="1px"><style>.st0{fill:#F00;}</style>
        <switch><foreignObject requiredExtensions="x"/><rect class="st0" width="1" height="1"/></switch></svg>"#;
    let figma = svg(
        1,
        1,
        r##"<path d="M0 0H1V1H0Z" fill="#F00" style="fill:#F00;fill:color(display-p3 0.9 0.2 0.1);fill-opacity:1;"/>"##,
    );
    let utf16: Vec<_> = format!("\u{feff}{figma}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut zipped = Vec::new();
    flate2::read::GzEncoder::new(figma.as_bytes(), flate2::Compression::fast()).read_to_end(&mut zipped).unwrap();
    let bare = br#"<svg width="1" height="1"><rect width="1" height="1" fill="red"/></svg>"#;
    for file in [illustrator.as_bytes(), figma.as_bytes(), &utf16, &zipped, bare] {
        Studio::new(r#"<Image Source="a.SVGZ"/>"#, &[("a.SVGZ", file)]).shows("r.");
    }
}

#[test]
fn it_follows_its_saved_file_and_images_and_a_broken_save_leaves_it() -> Result<()> {
    let embedded = base64::prelude::BASE64_STANDARD.encode(png("y"));
    let content = format!(
        r#"<image href="red%20dot.png"/><image x="1" href="data:image/png;base64,{embedded}"/><image x="2" href="b.svg"/>"#
    );
    let inner = svg(1, 1, r#"<rect width="1" height="1"/>"#);
    let outer = svg(3, 1, &content);
    let files = [("art/a.svg", outer.as_bytes()), ("art/red dot.png", &png("r")), ("art/b.svg", inner.as_bytes())];
    let mut studio = Studio::new(r#"<Image Source="art/a.svg"/>"#, &files);
    studio.shows("ryk.");
    studio.save("art/red dot.png", png("g"))?;
    studio.shows("gyk.");
    studio.save("art/a.svg", flag("", ""))?;
    studio.shows("rb..");
    assert!(studio.save("art/a.svg", "<svg").is_err());
    assert_eq!(studio.host.picture()?.pixel(1, 0), Color::rgb(0, 0, 255));
    Ok(())
}

#[test]
fn text_is_drawn_in_a_bundled_font_or_one_of_the_games() -> Result<()> {
    let ink = |family: &str| -> Result<(usize, String)> {
        let file = svg(32, 32, &format!(r#"<text y="28" font-size="30" font-family="{family}">H</text>"#));
        let files = [("a.svg", file.as_bytes()), ("fonts/light.ttf", dejavu::sans::extra_light())];
        let mut studio = Studio::new(r#"<Image Source="a.svg"/>"#, &files);
        let picture = studio.host.picture()?;
        Ok(((0..32 * 32).filter(|at| picture.pixel(at % 32, at / 32).r < 128).count(), studio.warnings()))
    };
    let (regular, warnings) = ink("sans-serif")?;
    assert!(regular > 100 && warnings.is_empty(), "{regular} {warnings}");
    let (light, warnings) = ink("DejaVuSans-ExtraLight")?;
    assert!(light > 20 && light < regular * 3 / 4 && warnings.is_empty(), "{light} {warnings}");
    let (stand_in, warnings) = ink("No Such Face")?;
    assert!(stand_in == regular && warnings.contains("No Such Face"), "{stand_in} {warnings}");
    Ok(())
}

#[test]
fn it_reads_nothing_outside_the_game() -> Result<()> {
    let outside = tempfile::tempdir()?;
    let secret = outside.path().join("secret.png");
    std::fs::write(&secret, png("r"))?;
    let beside = format!("../../{}/secret.png", outside.path().file_name().unwrap().to_string_lossy());
    for uri in [secret.to_string_lossy().into_owned(), format!("file://{}", secret.display()), beside] {
        let mut studio = showing("", &svg(1, 1, &format!(r#"<image href="{uri}"/>"#)));
        assert_eq!(studio.host.picture()?.pixel(0, 0), Color::WHITE);
        assert!(studio.warnings().contains("secret.png` is not drawn"), "{}", studio.warnings());
    }
    Ok(())
}

#[test]
fn what_is_not_drawn_gets_a_warning_and_the_rest_is_drawn() -> Result<()> {
    for (content, said) in [
        (r#"<animate attributeName="x" to="1" dur="1s"/>"#, "on line 2, animations are not played"),
        ("<foreignObject/>", "`foreignObject` is not drawn"),
        ("<flowRoot/>", "flowed text"),
        (r##"<use href="#gone"/>"##, "nothing has the id `gone`"),
        (r##"<use href="other.svg#part"/>"##, "another file"),
        (r#"<path d="M0 0 L1 x"/>"#, "is damaged"),
        (r#"<image href="a.svg"/>"#, "reads no files"),
    ] {
        let mut studio = showing("", &svg(1, 1, &format!("<rect width=\"1\" height=\"1\"/>\n{content}")));
        assert_eq!(studio.host.picture()?.pixel(0, 0), Color::BLACK);
        assert!(studio.warnings().contains("art/a.svg") && studio.warnings().contains(said), "{}", studio.warnings());
    }
    Ok(())
}

#[test]
fn a_file_that_cannot_be_used_gets_a_warning_that_names_it_and_the_cause() {
    let doubling = (1..40).map(|at| format!(r##"<g id="g{at}"><use href="#g{0}"/><use href="#g{0}"/></g>"##, at - 1));
    let chain = (1..2000).map(|at| format!(r##"<use id="g{at}" href="#g{}"/>"##, at - 1));
    let corners = "l1 1".repeat(100);
    let markers = (1..9)
        .map(|at| format!(r#"<marker id="g{at}"><path d="M0 0{corners}" marker-mid="url(#g{})"/></marker>"#, at - 1));
    let entities =
        format!(r#"<!DOCTYPE svg [<!ENTITY a "{}">]><svg>{}</svg>"#, "x".repeat(100_000), "&a;".repeat(9000));
    let with_first = |rest: String| svg(1, 1, &format!(r#"<g id="g0"/>{rest}"#));
    for (file, cause) in [
        (String::new(), "empty"),
        (flag("", "").replace("</g>", ""), "XML is damaged"),
        ("<html/>".to_owned(), "its root is `html`"),
        (r#"<svg width="0" height="1"/>"#.to_owned(), "no size"),
        (svg(1, 1, &"<g>".repeat(100_000)), "nested"),
        (with_first(chain.collect()), "nested"),
        (with_first(doubling.collect()), "over the limit"),
        (with_first(markers.collect()), "over the limit"),
        (entities, "entities expand"),
    ] {
        let warnings = showing("", &file).warnings();
        assert!(warnings.contains("a.svg") && warnings.contains(cause), "{cause}: {warnings}");
    }
}
