//! TextBox and PasswordBox.

mod editor;
mod keys;
mod view;

use std::ops::Range;

use footlight_markup::Point;
use footlight_markup::time::ticks;
use footlight_scene::builtins::TextBox;
use footlight_scene::{Args, CharacterCasing, Element, Result, TextLine};

use self::editor::{Editor, TextState, TextUnit};
use self::keys::Modifiers;
use self::view::TextView;
use crate::behaviour::{Behaviour, RoutedEvent, VisualStates};
use crate::context::Cx;
use crate::elements::size_of;
use crate::input::PointerAction;

/// Seconds for which the caret shows, and then hides.
const BLINK_SECS: f64 = 0.53;
/// The most seconds and pixels between the presses of a double or triple click.
const MULTI_CLICK_SECS: f64 = 0.4;
const MULTI_CLICK_PIXELS: f64 = 5.0;

#[derive(Clone, Copy)]
struct Click {
    time: i64,
    position: Point,
    /// 2 for the second press of a double click.
    count: u32,
}

/// A selection that the pointer is making by whole words or paragraphs.
struct UnitDrag {
    unit_at: fn(&TextState, usize) -> Range<usize>,
    /// The one that it began on, which stays selected.
    first: Range<usize>,
}

/// An input method's unfinished text, which is in the box as if it had been typed.
struct Composition {
    range: Range<usize>,
    /// All of the box's text. After any other edit, the range means nothing.
    within: String,
}

/// What the selection and caret were last drawn for.
#[derive(PartialEq)]
struct Drawn {
    state: TextState,
    is_focused: bool,
    width: f64,
}

#[derive(Default)]
pub(crate) struct TextBoxBehaviour {
    editor: Editor,
    view: Option<TextView>,
    /// What the properties were last set from.
    published: Option<TextState>,
    drawn: Option<Drawn>,
    /// The x that Up and Down aim for.
    preferred_x: Option<f64>,
    last_click: Option<Click>,
    is_selecting: bool,
    unit_drag: Option<UnitDrag>,
    composition: Option<Composition>,
}

fn normalize_line_breaks(text: &str) -> String {
    text.replace("\r\n", "\n").replace(['\r', '\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

impl TextBoxBehaviour {
    /// The lines as they are laid out. There is at least one.
    fn lines(&self, cx: &mut Cx<'_>) -> Result<Vec<TextLine>> {
        match self.view {
            Some(view) => view.lines(cx),
            None => Ok(vec![TextLine { stops: vec![(0, 0.0), (self.editor.state.len(), 0.0)], ..TextLine::default() }]),
        }
    }

    /// The position on a line that is nearest to an x.
    fn position_near(&self, line: &TextLine, x: f64) -> usize {
        let boundaries = self.editor.state.boundaries(TextUnit::Grapheme);
        let stops = line.stops.iter().filter(|stop| boundaries.binary_search(&stop.0).is_ok());
        let nearest = stops.min_by(|a, b| (a.1 - x).abs().total_cmp(&(b.1 - x).abs()));
        nearest.map_or(self.editor.state.caret, |stop| stop.0)
    }

    /// The position in the text that is nearest to a point of the viewport.
    fn position_at(&self, cx: &mut Cx<'_>, point: Point) -> Result<usize> {
        let point = cx.scene.point_in(self.view.map_or(cx.me, |view| view.text), point).unwrap_or_default();
        let lines = self.lines(cx)?;
        let line = lines.iter().rfind(|line| line.top <= point.y).unwrap_or(&lines[0]);
        Ok(self.position_near(line, point.x))
    }

    /// 1 for a single click, 2 for a double, and so on.
    fn count_click(&mut self, time: i64, position: Point) -> u32 {
        let follows = |last: &Click| {
            time - last.time <= ticks(MULTI_CLICK_SECS) && position.distance(last.position) <= MULTI_CLICK_PIXELS
        };
        let count = self.last_click.filter(follows).map_or(1, |last| last.count.saturating_add(1));
        self.last_click = Some(Click { time, position, count });
        count
    }

    /// One click places the caret, two select a word, and three a paragraph.
    fn start_selecting(&mut self, cx: &mut Cx<'_>, point: Point, clicks: u32) -> Result<()> {
        // A box that Tab passes over is still there to be typed in.
        if cx.flag(Element::FOCUSABLE) {
            cx.scene.focus(Some(cx.me))?;
        }
        let position = self.position_at(cx, point)?;
        self.preferred_x = None;
        self.is_selecting = true;
        self.unit_drag = None;
        if clicks == 1 {
            self.editor.state.move_caret(position, Modifiers::of(cx).shift);
            return Ok(());
        }
        // The words of a password are as secret as its letters.
        let unit_at = if clicks == 2 && !cx.is("PasswordBox") { TextState::word_at } else { TextState::paragraph_at };
        let first = unit_at(&self.editor.state, position);
        self.editor.state.select(first.clone());
        self.unit_drag = Some(UnitDrag { unit_at, first });
        Ok(())
    }

    fn extend_selection(&mut self, cx: &mut Cx<'_>, point: Point) -> Result<()> {
        let position = self.position_at(cx, point)?;
        let state = &mut self.editor.state;
        match &self.unit_drag {
            Some(drag) if position < drag.first.start => {
                state.move_caret(drag.first.end, false);
                state.move_caret((drag.unit_at)(state, position).start, true);
            }
            Some(drag) if position > drag.first.end => {
                state.select(drag.first.start..(drag.unit_at)(state, position).end);
            }
            Some(drag) => state.select(drag.first.clone()),
            None => state.move_caret(position, true),
        }
        Ok(())
    }

    /// Text as the box takes it: in its casing and, unless it has several lines, on one.
    fn accepted_text(&self, cx: &Cx<'_>, text: &str) -> Result<String> {
        let text = normalize_line_breaks(text);
        let text = match cx.get(TextBox::CHARACTER_CASING)? {
            CharacterCasing::Lower => text.to_lowercase(),
            CharacterCasing::Upper => text.to_uppercase(),
            _ => text,
        };
        Ok(if cx.flag(TextBox::ACCEPTS_RETURN) { text } else { text.trim_end_matches('\n').replace('\n', " ") })
    }

    /// Replaces the selection, unless the box is read-only.
    fn insert(&mut self, cx: &Cx<'_>, text: &str) -> Result<()> {
        if !cx.flag(TextBox::IS_READ_ONLY) {
            let max_length = usize::try_from(cx.get(TextBox::MAX_LENGTH)?).ok().filter(|&max| max > 0);
            self.editor.replace_selection(&self.accepted_text(cx, text)?, max_length);
        }
        Ok(())
    }

    /// Takes the text and selection that code has set since the last refresh.
    fn read_properties(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let published = self.published.clone().unwrap_or_default();
        let text = cx.get(TextBox::TEXT)?;
        if text != published.text {
            self.editor.reset(normalize_line_breaks(&text));
            self.editor.state.select(0..0);
            cx.scene.coerce(cx.me.into(), TextBox::TEXT, self.editor.state.text.clone())?;
        }
        let start = usize::try_from(cx.get(TextBox::SELECTION_START)?).unwrap_or(0);
        let length = usize::try_from(cx.get(TextBox::SELECTION_LENGTH)?).unwrap_or(0);
        if (start..start + length) != published.selection() {
            self.editor.state.select(start..start + length);
        }
        let selected = cx.get(TextBox::SELECTED_TEXT)?;
        if selected != published.selected_text() {
            self.editor.replace_selection(&normalize_line_breaks(&selected), None);
        }
        Ok(())
    }

    /// Sets the properties from the editor, and raises `TextChanged` and `SelectionChanged`.
    fn write_properties(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let state = &self.editor.state;
        cx.set(TextBox::TEXT, state.text.as_str())?;
        cx.set(TextBox::SELECTION_START, state.selection().start as i32)?;
        cx.set(TextBox::SELECTION_LENGTH, state.selection().len() as i32)?;
        cx.set(TextBox::SELECTED_TEXT, state.selected_text())?;
        let Some(old) = self.published.replace(state.clone()) else { return Ok(()) };
        if old.text != state.text {
            cx.raise(TextBox::TEXT_CHANGED)?;
        }
        if old.selection() != state.selection() {
            cx.raise(TextBox::SELECTION_CHANGED)?;
        }
        Ok(())
    }

    fn draw(&mut self, cx: &mut Cx<'_>, view: TextView) -> Result<()> {
        let state = &self.editor.state;
        view.show_text(cx, state)?;
        let width = size_of(cx.scene, view.text).width;
        let drawn = Some(Drawn { state: state.clone(), is_focused: cx.is_focused(), width });
        if self.drawn == drawn {
            return Ok(());
        }
        self.drawn = drawn;
        view.hide_selection(cx)?;
        cx.stop_timer();
        if cx.is_focused() {
            cx.start_timer(BLINK_SECS);
            view.show_selection(cx, state)?;
        }
        Ok(())
    }

    fn pointer(&mut self, cx: &mut Cx<'_>, action: PointerAction) -> Result<()> {
        match action {
            PointerAction::Press(point) | PointerAction::Tap(point) => {
                let clicks = self.count_click(cx.shared.now, point);
                self.start_selecting(cx, point, clicks)?;
                self.is_selecting = cx.scene.capture_pointer(cx.me)?;
            }
            PointerAction::TentativePress(_) => _ = cx.scene.capture_pointer(cx.me)?,
            PointerAction::Move(point) if self.is_selecting => self.extend_selection(cx, point)?,
            PointerAction::Release | PointerAction::Cancel => self.is_selecting = false,
            _ => {}
        }
        Ok(())
    }
}

impl Behaviour for TextBoxBehaviour {
    fn apply_template(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        if !self.view.is_some_and(|view| view.exists(cx)) {
            self.drawn = None;
            self.view = TextView::create(cx)?;
        }
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        self.read_properties(cx)?;
        self.write_properties(cx)?;
        self.composition.take_if(|_| !cx.is_focused());
        self.view = self.view.filter(|view| view.exists(cx));
        match self.view {
            Some(view) => self.draw(cx, view),
            None => Ok(()),
        }
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &RoutedEvent<'_>) -> Result<bool> {
        match (event.kind, event.args) {
            (Element::KEY_DOWN, &Args::Key { key, .. }) => {
                return self.key_down(cx, cx.shared.key_meaning.unwrap_or(key));
            }
            (Element::TEXT_INPUT, Args::Text(text)) => {
                if !Modifiers::of(cx).shortcut {
                    self.insert(cx, text)?;
                }
                return Ok(true);
            }
            _ => {}
        }
        if let Some(action) = event.pointer {
            self.pointer(cx, action)?;
        }
        Ok(event.is_part_of_click())
    }

    fn timer_expired(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let Some(view) = self.view.filter(|view| cx.is_focused() && view.exists(cx)) else { return Ok(()) };
        cx.start_timer(BLINK_SECS);
        view.blink(cx)
    }

    fn long_press(&mut self, cx: &mut Cx<'_>, position: Point) -> Result<()> {
        cx.shared.touches.claim_pointer();
        self.start_selecting(cx, position, 2)
    }

    fn compose(&mut self, cx: &mut Cx<'_>, text: &str) -> Result<()> {
        match self.composition.take().filter(|old| old.within == self.editor.state.text) {
            Some(old) => self.editor.state.select(old.range),
            None if text.is_empty() || cx.flag(TextBox::IS_READ_ONLY) => return Ok(()),
            None => {}
        }
        let start = self.editor.state.selection().start;
        self.insert(cx, text)?;
        if !text.is_empty() {
            let state = &self.editor.state;
            self.composition = Some(Composition { range: start..state.caret, within: state.text.clone() });
        }
        Ok(())
    }

    fn visual_states(&self, cx: &Cx<'_>) -> VisualStates {
        VisualStates { common: cx.flag(TextBox::IS_READ_ONLY).then_some("ReadOnly"), own: None }
    }
}
