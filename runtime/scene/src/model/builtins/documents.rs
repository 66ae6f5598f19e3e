//! Rich text: paragraphs, links, and glyphs that are placed one by one.

use super::table::*;

declare! {
    after super::controls::END;

    /// Shows paragraphs and sections, one below another. Markup and scripts also call its items `Blocks`.
    base BlockContainer: ItemsControl [TextBlock::TEXT_WRAPPING = "Wrap", TextBlock::TEXT_ALIGNMENT,
        TextBlock::LINE_HEIGHT, TextBlock::LINE_STACKING_STRATEGY] {
        /// The margin of each paragraph that has none of its own.
        PARAGRAPH_MARGIN "ParagraphMargin": Thickness = "0";
        /// Markup for a `Section` or a `Paragraph`. Setting it replaces the blocks.
        XAML "Xaml": String = "", NOTIFIES;
    }

    /// Text that wraps. It takes the alignment and line height of the container that it is in.
    element Paragraph: TextBlock [TextBlock::TEXT_WRAPPING = "Wrap"] {}

    /// Gives a style to the blocks within it.
    element Section: BlockContainer {}

    /// WPF's section, with room around it and between its paragraphs.
    element FlowDocument: Section {}

    /// Blocks with no frame.
    element RichTextBlock: BlockContainer {}

    /// Blocks in a frame that scrolls. The player cannot edit them.
    element RichTextBox: BlockContainer [ScrollViewer::HORIZONTAL_SCROLL_BAR_VISIBILITY = "Disabled",
        ScrollViewer::VERTICAL_SCROLL_BAR_VISIBILITY = "Auto"] {}

    /// WPF's frame for a `FlowDocument`.
    element FlowDocumentScrollViewer: RichTextBox {}

    /// A span that raises `Click`. It opens nothing itself.
    object Hyperlink: Span [TextBlock::FOREGROUND = "#337CBB", TextBlock::TEXT_DECORATIONS = "Underline",
        HyperlinkButton::NAVIGATE_URI, ButtonBase::COMMAND, ButtonBase::COMMAND_PARAMETER] {
        /// Its `Foreground` while the pointer is over it.
        MOUSE_OVER_FOREGROUND "MouseOverForeground": Brush = "#ED6E00";
        /// Its `TextDecorations` while the pointer is over it.
        MOUSE_OVER_TEXT_DECORATIONS "MouseOverTextDecorations": TextDecorations = "Underline";
    }

    /// The button that lies over the text of each `Hyperlink`, and takes its input. A style can change how it shows the focus.
    element HyperlinkArea: ButtonBase {
        /// The link.
        LINK "Link": Option<Object>, READ_ONLY;
    }

    /// One line of glyphs from one file. Markup and scripts call its `Foreground` `Fill`.
    element Glyphs: Element as Text [TextBlock::FOREGROUND = "Transparent"] {
        /// A font file, or one that XPS has obfuscated (`.odttf`). `#1` after it picks a face of a collection.
        FONT_URI "FontUri": String = "", LAYOUT;
        /// The em size in pixels.
        FONT_RENDERING_EM_SIZE "FontRenderingEmSize": f64 = "0", LAYOUT;
        /// The characters. Each is one glyph, with no shaping.
        UNICODE_STRING "UnicodeString": String = "", LAYOUT;
        /// For each glyph, `number,advance,across,up;`, in hundredths of an em. Any part may be left out.
        /// `(2:1)` before a number makes two characters one glyph.
        INDICES "Indices": String = "", LAYOUT;
        /// Where the first glyph starts.
        ORIGIN_X "OriginX": f64 = "0", LAYOUT;
        /// How far down the baseline is. By default that is the font's ascent.
        ORIGIN_Y "OriginY": f64 [Kind::Length] = "Auto", LAYOUT;
        /// Thickens or slants the glyphs.
        STYLE_SIMULATIONS "StyleSimulations": Value
            [Kind::Keyword(&["None", "BoldSimulation", "ItalicSimulation", "BoldItalicSimulation"])] = "None", LAYOUT;
        /// With an odd number, the glyphs run to the left of the origin.
        BIDI_LEVEL "BidiLevel": i32 = "0", LAYOUT;
    }
}

impl Hyperlink {
    /// It has been clicked.
    pub const CLICK: EventKind = ButtonBase::CLICK;
}

impl Glyphs {
    /// Paints the glyphs.
    pub const FILL: Property<Brush> = TextBlock::FOREGROUND;
}
