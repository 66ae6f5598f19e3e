//! SVG files that are converted to XAML.

use footlight::prelude::*;
use footlight_kit::ConvertedSvg;

use super::Studio;
use super::svg::svg;

/// The conversion of some content, and a game that shows the file itself.
fn converted(content: &str) -> Result<(ConvertedSvg, Studio)> {
    let file = svg(32, 32, content);
    let mut studio = Studio::new(r#"<Image Source="a.svg"/>"#, &[("a.svg", file.as_bytes())]);
    Ok((ConvertedSvg::of(studio.cx(), "a.svg")?, studio))
}

fn showing(converted: &ConvertedSvg) -> Studio {
    let images: Vec<_> = converted.images.iter().map(|(name, bytes)| (name.as_str(), &bytes[..])).collect();
    Studio::new(&converted.xaml, &images)
}

#[test]
fn the_markup_draws_what_the_drawing_does() -> Result<()> {
    let stops = r#"<stop stop-color="red"/><stop offset="1" stop-color="blue" stop-opacity="0.5"/>"#;
    let square = |attributes: &str| format!(r#"<rect x="6" y="6" width="20" height="20" {attributes}/>"#);
    for content in [
        r#"<path d="M2 2H30V30H2zM9 9H22V22H9z" fill-rule="evenodd" opacity="0.5" transform="rotate(10) skewX(9) scale(1 -0.8) translate(0 -32)"/>"#.to_owned(),
        square(r#"fill="gold" stroke="navy" stroke-width="4" stroke-dasharray="6 9" stroke-linecap="round" paint-order="stroke""#),
        r#"<path d="M0 13L16 16L0 19" fill="none" stroke="black" stroke-width="6"/>"#.to_owned(),
        format!(r#"<linearGradient id="p" x2="0.4" y2="0.2" spreadMethod="reflect">{stops}</linearGradient>{}"#, square(r#"fill="url(#p)""#)),
        format!(r#"<radialGradient id="p" fx="0.3">{stops}</radialGradient>{}"#, square(r#"fill="url(#p)" fill-opacity="0.7""#)),
        format!(r#"<pattern id="p" x="1" width="8" height="8" patternUnits="userSpaceOnUse"><rect width="4" height="4"/></pattern>{}"#, square(r#"fill="url(#p)""#)),
        format!(r#"<clipPath id="c"><circle cx="12" cy="12" r="9"/><rect x="12" y="12" width="9" height="30"/></clipPath>{}"#, square(r#"clip-path="url(#c)""#)),
        format!(r#"<mask id="m"><rect x="9" y="9" width="9" height="30" fill="gray"/></mask>{}"#, square(r#"mask="url(#m)""#)),
        format!(r#"<filter id="f" x="-1" y="-1" width="3" height="3"><feDropShadow dx="3" dy="2" stdDeviation="1" flood-color="red"/></filter>{}"#, square(r#"filter="url(#f)""#)),
        format!(r#"<filter id="f" x="-1" y="-1" width="3" height="3"><feGaussianBlur stdDeviation="2"/></filter>{}"#, square(r#"filter="url(#f)""#)),
        r#"<image href="tiles.png" width="32" height="8" image-rendering="optimizeSpeed"/><text y="28" font-size="20">a--&lt;</text>"#.to_owned(),
    ] {
        let (converted, mut original) = converted(&content)?;
        let mut markup = showing(&converted);
        let pictures = [original.host.picture()?, markup.host.picture()?];
        let differs = |at: &u32| {
            let [a, b] = pictures.each_ref().map(|picture| picture.pixel(at % 32, at / 32));
            a.r.abs_diff(b.r).max(a.g.abs_diff(b.g)).max(a.b.abs_diff(b.b)) > 32
        };
        assert!((0..32 * 32).any(|at| pictures[0].pixel(at % 32, at / 32) != Color::WHITE), "{content}");
        assert!((0..32 * 32).filter(differs).count() <= 4, "{content}\n{}", converted.xaml);
        assert_eq!((converted.warnings, markup.warnings()), (Vec::new(), String::new()));
    }
    Ok(())
}

#[test]
fn ids_become_names_that_code_can_use() -> Result<()> {
    let content = r#"<g id="left-arm" transform="rotate(90)"><rect id="2 hand" width="1" height="1"/><rect id="left_arm" width="2" height="2"/></g>
        <rect id="eye" width="1" height="1" opacity="0.5"/>"#;
    let (converted, _) = converted(content)?;
    let mut studio = showing(&converted);
    assert_eq!(studio.get("left_arm", "RenderTransform.Rotation"), 90.0.into());
    assert_eq!(studio.get("eye", "Opacity"), 0.5.into());
    let cx = studio.cx();
    assert!(cx.is_a(cx.find("_2_hand")?, "Path") && cx.is_a(cx.find("eye")?, "Path"));
    Ok(())
}

#[test]
fn what_has_no_markup_gets_a_warning_that_names_the_part() -> Result<()> {
    let content = r#"<filter id="f"><feTurbulence/></filter><rect id="cloud" width="9" height="9" filter="url(#f)"/>
        <rect id="glass" width="9" height="9" style="mix-blend-mode:hue"/>"#;
    let warnings = converted(content)?.0.warnings.join("\n");
    assert!(
        warnings.contains("in `cloud`, a filter is left out") && warnings.contains("in `glass`, the blend mode `hue`")
    );
    Ok(())
}
