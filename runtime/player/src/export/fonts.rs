//! Which of the bundled faces a site needs, judged by the words in the game's files.

use std::fs;
use std::path::{Path, PathBuf};

use footlight::exported::bundled_fonts::{Face, Typeface};

/// Files whose values are written out.
const MARKUP: [&str; 2] = ["xaml", "svg"];
/// Files that can compute a value, or that hold markup which they may never load.
const CODE: [&str; 2] = ["py", "rs"];
const BOLD_WORDS: [&str; 7] = ["bold", "black", "heavy", "600", "700", "800", "900"];
const SLANT_WORDS: [&str; 2] = ["italic", "oblique"];

/// When a site's visitor gets a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// The site leaves it out.
    Never,
    /// When text first asks for it.
    OnDemand,
    /// With the program.
    AtStart,
}

/// The text of a game, in lower case and with no underscores, so that `FontStyle` and `FONT_STYLE` are one word.
#[derive(Default)]
pub struct FontUse {
    markup: String,
    code: String,
}

impl FontUse {
    /// A file that cannot be read is left for the packer to report.
    pub fn of(files: &[PathBuf]) -> Self {
        let mut found = Self::default();
        for path in files {
            let text = match path {
                _ if has_extension(path, &MARKUP) => &mut found.markup,
                _ if has_extension(path, &CODE) => &mut found.code,
                _ => continue,
            };
            // The words are ASCII, which in UTF-16 differs only by its zero bytes.
            let bytes = fs::read(path).unwrap_or_default();
            let letters = bytes.iter().filter(|byte| !matches!(byte, b'_' | 0));
            text.extend(letters.map(|byte| char::from(byte.to_ascii_lowercase())));
        }
        found
    }

    pub fn need(&self, face: Face) -> Need {
        let typeface = match face.typeface {
            Typeface::Sans => Need::AtStart,
            Typeface::Condensed => self.need_of("stretch", &["condensed"]),
            other => self.need_of("family", &other.family_names().collect::<Vec<_>>()),
        };
        // The default templates have bold text.
        let bold = self.need_of("weight", &BOLD_WORDS).max(Need::OnDemand);
        let weight = if face.is_bold { bold } else { Need::AtStart };
        let slant = if face.is_slanted { self.need_of("style", &SLANT_WORDS) } else { Need::AtStart };
        let need = typeface.min(weight).min(slant);
        // That a game has two of these says little of whether one text has both.
        let differences = [face.typeface != Typeface::Sans, face.is_bold, face.is_slanted];
        let is_mixture = differences.into_iter().filter(|&differs| differs).count() > 1;
        if is_mixture { need.min(Need::OnDemand) } else { need }
    }

    /// The need for the faces that `Font{property}` chooses when it has one of these values.
    fn need_of(&self, property: &str, values: &[&str]) -> Need {
        let names_value = |text: &str| {
            // Without this, the default family's generic name would be taken for the serif's.
            let text = text.replace("sans-serif", "");
            values.iter().any(|value| text.contains(&value.to_lowercase()))
        };
        let name = format!("font{property}");
        let is_bound = ["=\"{", "='{"].iter().any(|start| self.markup.contains(&format!("{name}{start}binding")));
        if names_value(&self.markup) {
            Need::AtStart
        } else if is_bound || self.code.contains(&name) {
            Need::OnDemand
        } else {
            Need::Never
        }
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The faces that come at the start, and those that come on demand.
    fn faces(markup: &str, code: &str) -> [String; 2] {
        let folder = tempfile::tempdir().unwrap();
        let files = ["main.xaml", "game.py"].map(|name| folder.path().join(name));
        fs::write(&files[0], markup).unwrap();
        fs::write(&files[1], code).unwrap();
        let used = FontUse::of(&files);
        let with = |need| Face::all().filter(|&face| used.need(face) == need).map(Face::file_name).collect::<Vec<_>>();
        [Need::AtStart, Need::OnDemand].map(|need| with(need).join(" ").replace(".ttf", ""))
    }

    #[test]
    fn a_game_that_names_no_font_gets_the_default_and_the_bold_of_the_templates() {
        assert_eq!(faces(r#"<TextBlock FontFamily="sans-serif"/>"#, ""), ["Sans", "Sans-Bold"]);
    }

    #[test]
    fn what_markup_names_comes_at_the_start_and_mixtures_come_on_demand() {
        let markup = r#"<Grid><TextBlock FontFamily="Courier New"/><TextBlock FontWeight="Bold"/></Grid>"#;
        assert_eq!(faces(markup, ""), ["Sans Sans-Bold Mono", "Mono-Bold"]);
    }

    #[test]
    fn a_property_that_code_or_a_binding_sets_can_have_any_value() {
        let slanted = ["Sans", "Sans-Bold Sans-Italic Sans-Bold-Italic"];
        assert_eq!(faces("", "cx.set(label, TextBlock::FONT_STYLE, style)"), slanted);
        assert_eq!(faces(r#"<TextBlock FontStyle="{Binding Mood}"/>"#, ""), slanted);
        assert_eq!(faces("", "label.FontFamily = chosen"), ["Sans", "Sans-Bold Serif Serif-Bold Mono Mono-Bold"]);
    }
}
