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

struct Machine;

impl Assets for Machine {
    fn read(&self, path: &str) -> std::io::Result<Vec<u8>> {
        if path == "fonts/light.ttf" { Ok(renamed(dejavu::sans::extra_light())) } else { NoAssets.read(path) }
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
