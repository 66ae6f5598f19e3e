//! Colours and their spellings.

use std::fmt;

use crate::{ValueError, nearest, number};

/// An sRGB colour with straight alpha. It displays as `#AARRGGBB`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename = "footlight::Color")]
pub struct Color {
    /// Opacity: 0 is invisible.
    pub a: u8,
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
}

impl Color {
    /// `#FF000000`
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    /// `#FFFFFFFF`
    pub const WHITE: Self = Self::rgb(255, 255, 255);
    /// `#00FFFFFF`
    pub const TRANSPARENT: Self = Self::argb(0, 255, 255, 255);

    /// An opaque colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self::argb(255, r, g, b)
    }

    /// A colour with alpha first, as markup has it.
    pub const fn argb(a: u8, r: u8, g: u8, b: u8) -> Self {
        Self { a, r, g, b }
    }

    /// Reads a colour as markup spells it: `Gold`, `#F80`, `#80FF8800` or `sc#1,0.5,0`.
    pub fn parse(text: &str) -> Option<Self> {
        parse(text).ok()
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02X}{:02X}{:02X}{:02X}", self.a, self.r, self.g, self.b)
    }
}

/// The names of colours.
pub fn names() -> impl Iterator<Item = &'static str> {
    NAMES.iter().map(|(name, _)| *name).chain(["Transparent"])
}

/// Reads a colour, or says why it is none.
pub fn parse(text: &str) -> Result<Color, ValueError> {
    let text = text.trim();
    if let Some(digits) = text.strip_prefix('#') {
        return from_hex(digits).ok_or_else(|| format!("`{text}` is not #RGB, #ARGB, #RRGGBB or #AARRGGBB").into());
    }
    if let Some(channels) = text.strip_prefix("sc#") {
        return match number::list(channels).map_err(|error| error.at(0))?[..] {
            [r, g, b] => Ok(from_linear([1.0, r, g, b])),
            [a, r, g, b] => Ok(from_linear([a, r, g, b])),
            _ => Err("expected `sc#r,g,b` or `sc#a,r,g,b`".into()),
        };
    }
    if text.eq_ignore_ascii_case("Transparent") {
        return Ok(Color::TRANSPARENT);
    }
    match NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
        Some((_, rgb)) => Ok(unpack(0xFF00_0000 | rgb)),
        None => {
            let near = nearest(text, NAMES.iter().map(|(name, _)| *name)).map(str::to_owned);
            let suggestion = near.or_else(|| from_hex(text).map(|_| format!("#{text}")));
            Err(ValueError::new(format!("`{text}` is not a colour")).suggest(suggestion))
        }
    }
}

/// The colour with these linear-light channels, alpha first, each from 0 to 1.
pub fn from_linear([a, r, g, b]: [f64; 4]) -> Color {
    let byte = |value: f64| (value * 255.0).round() as u8;
    let encode = |v: f64| byte(if v <= 0.003_130_8 { 12.92 * v } else { 1.055 * v.powf(1.0 / 2.4) - 0.055 });
    Color::argb(byte(a), encode(r), encode(g), encode(b))
}

fn unpack(argb: u32) -> Color {
    let [a, r, g, b] = argb.to_be_bytes();
    Color { a, r, g, b }
}

fn from_hex(digits: &str) -> Option<Color> {
    let (bits, spread) = if digits.len() <= 4 { (8, 0x11) } else { (4, 1) };
    let value = digits.chars().try_fold(0_u32, |value, digit| Some(value << bits | (digit.to_digit(16)? * spread)))?;
    match digits.len() {
        3 | 6 => Some(unpack(0xFF00_0000 | value)),
        4 | 8 => Some(unpack(value)),
        _ => None,
    }
}

#[rustfmt::skip]
const NAMES: [(&str, u32); 140] = [
    ("AliceBlue", 0xF0F8FF), ("AntiqueWhite", 0xFAEBD7), ("Aqua", 0x00FFFF), ("Aquamarine", 0x7FFFD4),
    ("Azure", 0xF0FFFF), ("Beige", 0xF5F5DC), ("Bisque", 0xFFE4C4), ("Black", 0x000000),
    ("BlanchedAlmond", 0xFFEBCD), ("Blue", 0x0000FF), ("BlueViolet", 0x8A2BE2), ("Brown", 0xA52A2A),
    ("BurlyWood", 0xDEB887), ("CadetBlue", 0x5F9EA0), ("Chartreuse", 0x7FFF00), ("Chocolate", 0xD2691E),
    ("Coral", 0xFF7F50), ("CornflowerBlue", 0x6495ED), ("Cornsilk", 0xFFF8DC), ("Crimson", 0xDC143C),
    ("Cyan", 0x00FFFF), ("DarkBlue", 0x00008B), ("DarkCyan", 0x008B8B), ("DarkGoldenrod", 0xB8860B),
    ("DarkGray", 0xA9A9A9), ("DarkGreen", 0x006400), ("DarkKhaki", 0xBDB76B), ("DarkMagenta", 0x8B008B),
    ("DarkOliveGreen", 0x556B2F), ("DarkOrange", 0xFF8C00), ("DarkOrchid", 0x9932CC), ("DarkRed", 0x8B0000),
    ("DarkSalmon", 0xE9967A), ("DarkSeaGreen", 0x8FBC8F), ("DarkSlateBlue", 0x483D8B), ("DarkSlateGray", 0x2F4F4F),
    ("DarkTurquoise", 0x00CED1), ("DarkViolet", 0x9400D3), ("DeepPink", 0xFF1493), ("DeepSkyBlue", 0x00BFFF),
    ("DimGray", 0x696969), ("DodgerBlue", 0x1E90FF), ("Firebrick", 0xB22222), ("FloralWhite", 0xFFFAF0),
    ("ForestGreen", 0x228B22), ("Fuchsia", 0xFF00FF), ("Gainsboro", 0xDCDCDC), ("GhostWhite", 0xF8F8FF),
    ("Gold", 0xFFD700), ("Goldenrod", 0xDAA520), ("Gray", 0x808080), ("Green", 0x008000),
    ("GreenYellow", 0xADFF2F), ("Honeydew", 0xF0FFF0), ("HotPink", 0xFF69B4), ("IndianRed", 0xCD5C5C),
    ("Indigo", 0x4B0082), ("Ivory", 0xFFFFF0), ("Khaki", 0xF0E68C), ("Lavender", 0xE6E6FA),
    ("LavenderBlush", 0xFFF0F5), ("LawnGreen", 0x7CFC00), ("LemonChiffon", 0xFFFACD), ("LightBlue", 0xADD8E6),
    ("LightCoral", 0xF08080), ("LightCyan", 0xE0FFFF), ("LightGoldenrodYellow", 0xFAFAD2), ("LightGray", 0xD3D3D3),
    ("LightGreen", 0x90EE90), ("LightPink", 0xFFB6C1), ("LightSalmon", 0xFFA07A), ("LightSeaGreen", 0x20B2AA),
    ("LightSkyBlue", 0x87CEFA), ("LightSlateGray", 0x778899), ("LightSteelBlue", 0xB0C4DE), ("LightYellow", 0xFFFFE0),
    ("Lime", 0x00FF00), ("LimeGreen", 0x32CD32), ("Linen", 0xFAF0E6), ("Magenta", 0xFF00FF),
    ("Maroon", 0x800000), ("MediumAquamarine", 0x66CDAA), ("MediumBlue", 0x0000CD), ("MediumOrchid", 0xBA55D3),
    ("MediumPurple", 0x9370DB), ("MediumSeaGreen", 0x3CB371), ("MediumSlateBlue", 0x7B68EE), ("MediumSpringGreen", 0x00FA9A),
    ("MediumTurquoise", 0x48D1CC), ("MediumVioletRed", 0xC71585), ("MidnightBlue", 0x191970), ("MintCream", 0xF5FFFA),
    ("MistyRose", 0xFFE4E1), ("Moccasin", 0xFFE4B5), ("NavajoWhite", 0xFFDEAD), ("Navy", 0x000080),
    ("OldLace", 0xFDF5E6), ("Olive", 0x808000), ("OliveDrab", 0x6B8E23), ("Orange", 0xFFA500),
    ("OrangeRed", 0xFF4500), ("Orchid", 0xDA70D6), ("PaleGoldenrod", 0xEEE8AA), ("PaleGreen", 0x98FB98),
    ("PaleTurquoise", 0xAFEEEE), ("PaleVioletRed", 0xDB7093), ("PapayaWhip", 0xFFEFD5), ("PeachPuff", 0xFFDAB9),
    ("Peru", 0xCD853F), ("Pink", 0xFFC0CB), ("Plum", 0xDDA0DD), ("PowderBlue", 0xB0E0E6),
    ("Purple", 0x800080), ("Red", 0xFF0000), ("RosyBrown", 0xBC8F8F), ("RoyalBlue", 0x4169E1),
    ("SaddleBrown", 0x8B4513), ("Salmon", 0xFA8072), ("SandyBrown", 0xF4A460), ("SeaGreen", 0x2E8B57),
    ("SeaShell", 0xFFF5EE), ("Sienna", 0xA0522D), ("Silver", 0xC0C0C0), ("SkyBlue", 0x87CEEB),
    ("SlateBlue", 0x6A5ACD), ("SlateGray", 0x708090), ("Snow", 0xFFFAFA), ("SpringGreen", 0x00FF7F),
    ("SteelBlue", 0x4682B4), ("Tan", 0xD2B48C), ("Teal", 0x008080), ("Thistle", 0xD8BFD8),
    ("Tomato", 0xFF6347), ("Turquoise", 0x40E0D0), ("Violet", 0xEE82EE), ("Wheat", 0xF5DEB3),
    ("White", 0xFFFFFF), ("WhiteSmoke", 0xF5F5F5), ("Yellow", 0xFFFF00), ("YellowGreen", 0x9ACD32),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_gives_its_bytes() {
        let forms = [
            ("#8F00", "#88FF0000"),
            ("#123", "#FF112233"),
            (" #80102030 ", "#80102030"),
            ("green", "#FF008000"),
            ("TRANSPARENT", "#00FFFFFF"),
            ("sc#0.5, 1, 0.5, 0", "#80FFBC00"),
        ];
        for (text, bytes) in forms {
            assert_eq!(parse(text).unwrap().to_string(), bytes);
        }
    }

    #[test]
    fn near_misses_get_a_suggestion() {
        assert_eq!(parse("Grey").unwrap_err().suggestion.as_deref(), Some("Gray"));
        assert_eq!(parse("FF8800").unwrap_err().suggestion.as_deref(), Some("#FF8800"));
        assert!(parse("#12345").is_err());
    }
}
