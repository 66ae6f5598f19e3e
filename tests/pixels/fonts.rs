//! Fonts from the game's files and from the machine. Altered copies of DejaVu stand in for both.

use footlight_scene::{Assets, NoAssets};
use image::RgbaImage;

use crate::picture::{assert_alike, compare_with_file};
use crate::stage::Stage;

const FAMILY: &str = "Custom Sans";
/// The last character of DejaVu Sans, and one after it that no bundled font has.
const SMILEY: char = '\u{1F643}';
const UNBUNDLED: char = '\u{1F9FF}';

fn replaced(mut font: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    for at in 0..font.len() {
        if font[at..].starts_with(old) {
            font[at..at + new.len()].copy_from_slice(new);
        }
    }
    font
}

/// A DejaVu Sans face as a family of its own.
fn renamed(font: &[u8]) -> Vec<u8> {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
    replaced(replaced(font.into(), b"DejaVu", b"Custom"), &utf16("DejaVu"), &utf16("Custom"))
}

/// A font with a weight axis from 400 to 700, along which nothing changes. The table takes the place of its hints.
fn with_weight_axis(mut font: Vec<u8>) -> Vec<u8> {
    let entry = font.windows(4).position(|tag| tag == b"fpgm").unwrap();
    font[entry..entry + 4].copy_from_slice(b"fvar");
    let start = u32::from_be_bytes(font[entry + 8..entry + 12].try_into().unwrap()) as usize;
    let words = |words: &[u16]| words.iter().flat_map(|word| word.to_be_bytes()).collect::<Vec<_>>();
    let table = [words(&[1, 0, 16, 2, 1, 20, 0, 8]), b"wght".into(), words(&[400, 0, 400, 0, 700, 0, 0, 2])].concat();
    font[start..start + table.len()].copy_from_slice(&table);
    font
}

struct Machine;

impl Assets for Machine {
    fn read(&self, path: &str) -> std::io::Result<Vec<u8>> {
        match path {
            "fonts/light.ttf" | "Light,Thin.ttf" => Ok(renamed(dejavu::sans::extra_light())),
            "variable.ttf" => Ok(with_weight_axis(renamed(dejavu::sans::regular()))),
            _ => NoAssets.read(path),
        }
    }

    fn list(&self) -> Vec<String> {
        vec!["fonts/light.ttf".to_owned()]
    }

    fn system_font(&self, family: &str) -> Vec<Vec<u8>> {
        (family == FAMILY).then(|| renamed(dejavu::sans::extra_light())).into_iter().collect()
    }

    fn fallback_font(&self, character: char) -> Option<Vec<u8>> {
        // The character map holds ranges, each as its first and last character.
        let range = |only: char| u32::from(only).to_be_bytes().repeat(2);
        (character == UNBUNDLED).then(|| replaced(renamed(dejavu::sans::regular()), &range(SMILEY), &range(UNBUNDLED)))
    }
}

fn stage(family: &str, text: &str, assets: impl Assets + 'static) -> Stage {
    let markup = format!(r#"<TextBlock Width="120" Height="40" FontSize="24" FontFamily="{family}" Text="{text}"/>"#);
    Stage::with_assets(&markup, assets).unwrap()
}

fn from_file(text: &str) -> RgbaImage {
    stage(&format!("fonts/light.ttf#{FAMILY}"), text, Machine).picture()
}

#[test]
fn a_font_file_is_drawn_with() {
    let picture = from_file("Font");
    assert_eq!(compare_with_file(&crate::repository("tests/pixels/scenes/font_file.png"), &picture), Ok(()));
}

#[test]
fn the_first_installed_family_of_a_list_is_used() {
    let picture = stage(&format!("Nonesuch, {FAMILY}, monospace"), "Font", Machine).picture();
    assert_alike("installed_family", &from_file("Font"), &picture, 0);
}

#[test]
fn a_letter_that_no_bundled_font_has_comes_from_the_machine() {
    let [expected, actual] =
        [SMILEY, UNBUNDLED].map(|last| stage("sans-serif", &format!("A{last}"), Machine).picture());
    assert_alike("fallback", &expected, &actual, 0);
}

#[test]
fn a_missing_font_is_a_warning_and_the_default_stands_in() {
    for family in ["Nonesuch", "fonts/none.ttf#Nonesuch", "fonts/light.ttf#Nonesuch"] {
        let mut missing = stage(family, "Font", Machine);
        assert_alike("missing_font", &stage("sans-serif", "Font", NoAssets).picture(), &missing.draw(), 0);
        assert_eq!(missing.scene.take_warnings().iter().map(|it| it.code()).collect::<Vec<_>>(), ["missing-font"]);
    }
}

#[test]
fn a_family_is_found_in_a_folder_and_in_a_file_whose_name_has_a_comma() {
    for place in ["Fonts/", "pack://application:,,,/fonts/", "Light,Thin.ttf", "Nonesuch,Light,Thin.ttf"] {
        let picture = stage(&format!("{place}#{FAMILY}"), "Font", Machine).picture();
        assert_alike("font_place", &from_file("Font"), &picture, 0);
    }
}

#[test]
fn bold_is_made_by_thickening_only_where_the_family_has_no_such_face_or_axis() {
    let ink = |file: &str, size: u32, weight: &str| {
        let markup = format!(
            r#"<TextBlock Width="120" Height="140" FontSize="{size}" FontFamily="{file}#{FAMILY}" FontWeight="{weight}" Text="I"/>"#
        );
        let picture = Stage::with_assets(&markup, Machine).unwrap().picture();
        picture.pixels().map(|pixel| u32::from(255 - pixel.0[0])).sum::<u32>()
    };
    // Small glyphs are bitmaps, and large ones are outlines.
    for size in [24, 120] {
        assert!(ink("fonts/light.ttf", size, "Bold") > ink("fonts/light.ttf", size, "Normal") * 5 / 4);
        assert_eq!(ink("variable.ttf", size, "Bold"), ink("variable.ttf", size, "Normal"));
    }
}
