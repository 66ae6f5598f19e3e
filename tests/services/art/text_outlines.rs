//! Outlines around text.

use footlight::prelude::*;

use super::Studio;

/// The first and last columns and rows that have a colour.
fn extent(picture: &Picture, color: Color) -> [u32; 4] {
    let places = (0..32).flat_map(|x| (0..32).map(move |y| (x, y))).filter(|&(x, y)| picture.pixel(x, y) == color);
    places.fold([32, 32, 0, 0], |[left, top, right, bottom], (x, y)| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    })
}

#[test]
fn an_outline_reaches_its_thickness_beyond_the_letters_and_takes_no_room() -> Result<()> {
    let mut studio =
        Studio::new(r#"<TextBlock Name="it" Text="I" FontSize="24" FontWeight="Bold" Canvas.Left="9"/>"#, &[]);
    let width = studio.get("it", "ActualWidth");
    let [left, top, right, bottom] = extent(&studio.host.picture()?, Color::BLACK);
    studio.set("it", "Stroke", Color::rgb(255, 0, 0));
    studio.set("it", "StrokeThickness", 3.0);
    let picture = studio.host.picture()?;
    assert_eq!(extent(&picture, Color::BLACK), [left, top, right, bottom]);
    assert_eq!(extent(&picture, Color::rgb(255, 0, 0)), [left - 3, top - 3, right + 3, bottom + 3]);
    assert_eq!(studio.get("it", "ActualWidth"), width);
    Ok(())
}

#[test]
fn an_outline_is_inherited_and_lies_behind_the_letters_of_every_run() -> Result<()> {
    let text = r#"<TextBlock FontSize="24" FontWeight="Bold"><Run Text="I"/><Run Text="I"/></TextBlock>"#;
    let plain = Studio::new(text, &[]).host.picture()?;
    let markup = format!(r#"<Canvas TextBlock.Stroke="Red" TextBlock.StrokeThickness="9">{text}</Canvas>"#);
    let outlined = Studio::new(&markup, &[]).host.picture()?;
    assert_eq!(extent(&outlined, Color::BLACK), extent(&plain, Color::BLACK));
    assert_eq!(outlined.pixel(9, 14), Color::rgb(255, 0, 0));
    Ok(())
}
