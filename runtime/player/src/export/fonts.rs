//! Which of the bundled faces a site needs, judged by the words in the game's files.

use std::path::PathBuf;

use footlight::exported::bundled_fonts::{Face, Typeface};

use super::contents;

/// Files whose values are written out.
const MARKUP: [&str; 2] = ["xaml", "svg"];
/// Files that can compute a value, or that hold markup which they may never load.
const CODE: [&str; 2] = ["py", "rs"];
const BOLD_WORDS: [&str; 7] = ["bold", "black", "heavy", "600", "700", "800", "900"];
const SLANT_WORDS: [&str; 2] = ["italic", "oblique"];
const BOLD: &str = r#"fontweight="bold""#;
const ITALIC: &str = r#"fontstyle="italic""#;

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

/// The [words](contents::GameFile::words) of a game.
#[derive(Default)]
pub struct FontUse {
    /// Without the slant of the elements that are bold too.
    markup: String,
    code: String,
    has_bold_italic_element: bool,
}

impl FontUse {
    pub fn of(files: &[PathBuf]) -> Self {
        let mut found = Self::default();
        contents::visit(files, &mut |file| {
            if file.has_extension(&MARKUP) {
                found.add_markup(file.words());
            } else if file.has_extension(&CODE) {
                found.code += file.words();
            }
        });
        found
    }

    fn add_markup(&mut self, words: &str) {
        for tag in words.split_inclusive('<') {
            if tag.contains(BOLD) && tag.contains(ITALIC) {
                self.has_bold_italic_element = true;
                self.markup += &tag.replace(ITALIC, "");
            } else {
                self.markup += tag;
            }
        }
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
        let slant = if face.is_slanted { self.need_of_slant(face.is_bold) } else { Need::AtStart };
        let need = typeface.min(weight).min(slant);
        if face.is_bold && face.is_slanted && face.typeface == Typeface::Sans && self.has_bold_italic_element {
            return need;
        }
        // That a game has two of these says little of whether one text has both.
        let differences = [face.typeface != Typeface::Sans, face.is_bold, face.is_slanted];
        let is_mixture = differences.into_iter().filter(|&differs| differs).count() > 1;
        if is_mixture { need.min(Need::OnDemand) } else { need }
    }

    fn need_of_slant(&self, is_bold: bool) -> Need {
        let has_other_weight = self.markup.replace(BOLD, "").contains("fontweight") || self.code.contains("fontweight");
        let of_bold_elements = match self.has_bold_italic_element {
            true if is_bold => Need::AtStart,
            true if has_other_weight => Need::OnDemand,
            _ => Need::Never,
        };
        self.need_of("style", &SLANT_WORDS).max(of_bold_elements)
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

#[cfg(test)]
mod tests {
    use std::fs;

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
    fn text_that_is_bold_and_italic_needs_the_plain_italic_only_if_its_weight_can_differ() {
        let title = r#"<TextBlock FontWeight="Bold" FontStyle="Italic">"#;
        let at_start = "Sans Sans-Bold Sans-Bold-Italic";
        assert_eq!(faces(title, ""), [at_start, ""]);
        assert_eq!(faces(title, "title.FontWeight = weight"), [at_start, "Sans-Italic"]);
        assert_eq!(faces(&format!(r#"{title}<Run FontWeight="Normal"/>"#), ""), [at_start, "Sans-Italic"]);
    }

    #[test]
    fn a_property_that_code_or_a_binding_sets_can_have_any_value() {
        let slanted = ["Sans", "Sans-Bold Sans-Italic Sans-Bold-Italic"];
        assert_eq!(faces("", "cx.set(label, TextBlock::FONT_STYLE, style)"), slanted);
        assert_eq!(faces(r#"<TextBlock FontStyle="{Binding Mood}"/>"#, ""), slanted);
        assert_eq!(faces("", "label.FontFamily = chosen"), ["Sans", "Sans-Bold Serif Serif-Bold Mono Mono-Bold"]);
    }
}
