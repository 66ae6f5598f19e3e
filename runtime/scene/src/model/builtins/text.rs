//! Text, and the roots that pass fonts down to it.

use super::table::*;

declare! {
    after super::elements::END;

    /// Lines of text.
    element TextBlock: Element as Text [Panel::BACKGROUND, Border::PADDING] {
        /// Plain text. Setting it replaces the inlines.
        TEXT "Text": String = "", LAYOUT;
        /// Text in several styles.
        INLINES "Inlines": Vec<Object> [Kind::List(Inline::ID)], LAYOUT, CONTENT;
        /// Families in order of choice, split by commas. `file.ttf#Family` loads a file, and `file.fnt` a bitmap font.
        FONT_FAMILY "FontFamily": String = "Portable User Interface", LAYOUT, INHERITED, ATTACHED;
        /// The em size in pixels. Where nothing sets it, a bitmap font has its own.
        FONT_SIZE "FontSize": f64 = "11", LAYOUT, INHERITED, ATTACHED;
        /// How heavy the letters are.
        FONT_WEIGHT "FontWeight": FontWeight = "Normal", LAYOUT, INHERITED, ATTACHED;
        /// Whether the letters slant.
        FONT_STYLE "FontStyle": FontStyle = "Normal", LAYOUT, INHERITED, ATTACHED;
        /// How wide the letters are, where the family has a choice.
        FONT_STRETCH "FontStretch": FontStretch = "Normal", LAYOUT, INHERITED, ATTACHED;
        /// Paints the letters.
        FOREGROUND "Foreground": Brush = "Black", PAINT, INHERITED, ATTACHED;
        /// Extra room after each letter, in thousandths of the font size.
        CHARACTER_SPACING "CharacterSpacing": i32 = "0", LAYOUT, INHERITED, ATTACHED;
        /// A line under or through the text.
        TEXT_DECORATIONS "TextDecorations": TextDecorations = "None", LAYOUT, INHERITED;
        /// Where the lines sit in the box.
        TEXT_ALIGNMENT "TextAlignment": TextAlignment = "Left", LAYOUT;
        /// Whether long lines break.
        TEXT_WRAPPING "TextWrapping": TextWrapping = "NoWrap", LAYOUT;
        /// Whether text that does not fit ends in an ellipsis.
        TEXT_TRIMMING "TextTrimming": TextTrimming = "None", LAYOUT;
        /// The distance between lines, or 0 for the font's own.
        LINE_HEIGHT "LineHeight": f64 = "0", LAYOUT;
        /// Whether `LineHeight` is a minimum or exact.
        LINE_STACKING_STRATEGY "LineStackingStrategy": LineStackingStrategy = "MaxHeight", LAYOUT;
        /// Paints an outline around the letters, behind them. It takes no room in layout.
        STROKE "Stroke": Brush, PAINT, INHERITED, ATTACHED;
        /// How far the outline reaches beyond the letters, in pixels.
        STROKE_THICKNESS "StrokeThickness": f64 = "1", PAINT, INHERITED, ATTACHED;
    }

    /// A piece of a `TextBlock`. Markup also calls it `TextElement`.
    base Inline: DependencyObject [TextBlock::FONT_FAMILY, TextBlock::FONT_SIZE, TextBlock::FONT_WEIGHT, TextBlock::FONT_STYLE,
        TextBlock::FONT_STRETCH, TextBlock::FOREGROUND, TextBlock::CHARACTER_SPACING, TextBlock::TEXT_DECORATIONS,
        TextBlock::STROKE, TextBlock::STROKE_THICKNESS, Element::STYLE] {}

    /// Text in one style.
    object Run: Inline {
        /// The text.
        TEXT "Text": String = "", CONTENT;
    }

    /// Starts a new line.
    object LineBreak: Inline {}

    /// Holds an element that stands in a line as a letter does. Markup may leave it out, and write the element alone.
    object InlineUIContainer: Inline {
        /// The element.
        CHILD "Child": Value [Kind::Content], CONTENT, NOTIFIES;
    }

    /// Gives a style to the inlines within it.
    object Span: Inline {
        /// What it holds.
        INLINES "Inlines": Vec<Object> [Kind::List(Inline::ID)], CONTENT;
    }

    /// A span in bold.
    object Bold: Span [TextBlock::FONT_WEIGHT = "Bold"] {}

    /// A span in italics.
    object Italic: Span [TextBlock::FONT_STYLE = "Italic"] {}

    /// An underlined span.
    object Underline: Span [TextBlock::TEXT_DECORATIONS = "Underline"] {}

    /// An element whose looks come from a template. Without one, it draws a frame and a background.
    element Control: Element as Border [Panel::BACKGROUND, Border::BORDER_BRUSH, Border::BORDER_THICKNESS, Border::PADDING,
        TextBlock::FONT_FAMILY, TextBlock::FONT_SIZE, TextBlock::FONT_WEIGHT, TextBlock::FONT_STYLE,
        TextBlock::FONT_STRETCH, TextBlock::FOREGROUND, TextBlock::CHARACTER_SPACING, KeyboardNavigation::TAB_NAVIGATION] {
        /// Its looks.
        TEMPLATE "Template": Option<Object> [Kind::Object(ControlTemplate::ID)];
        /// Where its template puts the content, across.
        HORIZONTAL_CONTENT_ALIGNMENT "HorizontalContentAlignment": HorizontalAlignment = "Center";
        /// Where its template puts the content, down.
        VERTICAL_CONTENT_ALIGNMENT "VerticalContentAlignment": VerticalAlignment = "Center";
        /// Set to false, it never takes the focus. Set to true, it is `Focusable`.
        IS_TAB_STOP "IsTabStop": bool = "True";
        /// The Tab key visits lower numbers first.
        TAB_INDEX "TabIndex": i32 = "2147483647";
    }

    /// The usual root of a Silverlight page.
    element UserControl: Control {
        /// What it holds.
        CONTENT "Content": Value [Kind::Child], CONTENT;
    }

    /// A screen, which a `Frame` shows, or a root with a title.
    element Page: UserControl {
        /// The window's title, when this is the root.
        TITLE "Title": String = "";
        /// The window's title, in place of `Title`.
        WINDOW_TITLE "WindowTitle": String = "";
        /// Whether a frame shows it over the current page, which stays.
        IS_OVERLAY "IsOverlay": bool = "False";
        /// Whether the world's time stops while it is shown as an overlay.
        PAUSES_WORLD "PausesWorld": bool = "True";
        /// Unless this is `Disabled`, a frame keeps it for the next visit.
        NAVIGATION_CACHE_MODE "NavigationCacheMode": Value [Kind::Keyword(&["Disabled", "Required", "Enabled"])] = "Disabled";
    }
    + events {
        /// A frame has come to it.
        NAVIGATED_TO "NavigatedTo";
        /// It is about to be left. A handler can cancel that.
        NAVIGATING_FROM "NavigatingFrom";
        /// It is being left.
        NAVIGATED_FROM "NavigatedFrom";
        /// Its address has a new `#fragment`.
        FRAGMENT_NAVIGATION "FragmentNavigation";
        /// An overlay is being shown over it.
        COVERED "Covered";
        /// The overlay over it has gone back.
        UNCOVERED "Uncovered";
    }

    /// The usual root of a WPF program. It fills the window, which starts at its `Width` and `Height`.
    element Window: UserControl [Page::TITLE, Panel::BACKGROUND = "White"] {
        /// The picture in its title bar, or in the browser's tab.
        ICON "Icon": ImageSource, NOTIFIES;
    }
    + events {
        /// The game is about to end.
        CLOSING "Closing";
        /// The last event of a game.
        CLOSED "Closed";
    }
}
