//! TextBox and PasswordBox: keys, the pointer and the clipboard, and the view of the text that they put in their template.

use footlight_markup::Point;

use footlight_scene::builtins::*;
use footlight_scene::{
    Args, Brush, CharacterCasing, Element, EventKind, Key, Object, Result, ScrollBarVisibility, Template, TextLine,
    TextWrapping,
};

use crate::behaviour::{Behaviour, Cx, Grip, size_of};
use crate::editor::{Draft, Editor};
use crate::scroll_viewer::reveal;

/// Seconds for which the caret shows, and then hides.
const BLINK: f64 = 0.53;

/// The selection, the text and the caret. The margin keeps room for the caret at the end.
const VIEW: &str = r#"
    <Grid VerticalAlignment="{TemplateBinding VerticalContentAlignment}" Margin="0,0,2,0">
      <Canvas Name="marks"/>
      <TextBlock Name="text" TextWrapping="{TemplateBinding TextWrapping}" TextAlignment="{TemplateBinding TextAlignment}"/>
      <Canvas><Rectangle Name="caret" Width="1.5" Height="0"/></Canvas>
    </Grid>"#;

#[derive(Clone, Copy)]
struct View {
    viewer: Element,
    marks: Element,
    text: Element,
    caret: Element,
}

#[derive(Default)]
pub(crate) struct Field {
    editor: Editor,
    view: Option<View>,
    /// What the properties were last made to say, once they have been.
    told: Option<Draft>,
    /// What was last drawn: the draft, whether it had the focus, and the width of the text.
    drawn: Option<(Draft, bool, f64)>,
    /// The x that Up and Down aim for.
    goal: Option<f64>,
}

fn with_plain_breaks(text: &str) -> String {
    text.replace("\r\n", "\n").replace(['\r', '\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

/// The line that a place is on. Where a line wraps, the place belongs to the next.
fn line_of(lines: &[TextLine], place: usize) -> usize {
    lines.iter().rposition(|line| line.stops[0].0 <= place).unwrap_or(0)
}

fn x_of(line: &TextLine, place: usize) -> f64 {
    line.stops.iter().rfind(|stop| stop.0 <= place).unwrap_or(&line.stops[0]).1
}

impl Field {
    /// The lines as they are laid out, with places in characters.
    fn lines(&self, cx: &mut Cx<'_>) -> Result<Vec<TextLine>> {
        let Some(view) = self.view else {
            return Ok(vec![TextLine { stops: vec![(0, 0.0), (self.editor.now.len(), 0.0)], ..TextLine::default() }]);
        };
        let starts: Vec<_> =
            cx.scene.get(view.text.into(), TextBlock::TEXT)?.char_indices().map(|(at, _)| at).collect();
        let mut lines = cx.scene.text_lines(view.text)?;
        lines
            .iter_mut()
            .flat_map(|line| &mut line.stops)
            .for_each(|stop| stop.0 = starts.partition_point(|&start| start < stop.0));
        Ok(lines)
    }

    fn place_near(&self, line: &TextLine, x: f64) -> usize {
        let boundaries = self.editor.now.boundaries(false);
        let stops = line.stops.iter().filter(|stop| boundaries.binary_search(&stop.0).is_ok());
        stops.min_by(|a, b| (a.1 - x).abs().total_cmp(&(b.1 - x).abs())).map_or(self.editor.now.caret, |stop| stop.0)
    }

    fn move_caret(&mut self, place: usize, extends: bool) {
        let now = &mut self.editor.now;
        now.caret = place.min(now.len());
        now.anchor = if extends { now.anchor } else { now.caret };
    }

    fn point_at(&mut self, cx: &mut Cx<'_>, position: Point, extends: bool) -> Result<()> {
        let point = cx.scene.point_in(self.view.map_or(cx.me, |view| view.text), position).unwrap_or_default();
        let lines = self.lines(cx)?;
        let line = lines.iter().rfind(|line| line.top <= point.y).unwrap_or(&lines[0]);
        self.move_caret(self.place_near(line, point.x), extends);
        self.goal = None;
        Ok(())
    }

    fn insert(&mut self, cx: &Cx<'_>, text: &str) -> Result<()> {
        let text = match cx.get(TextBox::CHARACTER_CASING)? {
            CharacterCasing::Lower => with_plain_breaks(text).to_lowercase(),
            CharacterCasing::Upper => with_plain_breaks(text).to_uppercase(),
            _ => with_plain_breaks(text),
        };
        let text = if cx.flag(TextBox::ACCEPTS_RETURN) { text } else { text.trim_end_matches('\n').replace('\n', " ") };
        if !cx.flag(TextBox::IS_READ_ONLY) {
            self.editor.replace(&text, usize::try_from(cx.get(TextBox::MAX_LENGTH)?).unwrap_or(0));
        }
        Ok(())
    }

    /// Says whether the key is one for text.
    fn key(&mut self, cx: &mut Cx<'_>, key: Key) -> Result<bool> {
        let (shift, command, goal) = (cx.scene.keyboard().is_shift_down(), is_command(cx), self.goal.take());
        let Draft { caret, anchor, .. } = self.editor.now;
        match key {
            Key::Left | Key::Right if anchor != caret && !shift => {
                self.move_caret(if key == Key::Left { caret.min(anchor) } else { caret.max(anchor) }, false)
            }
            Key::Left | Key::Right => self.move_caret(self.editor.now.step(key == Key::Right, command), shift),
            Key::Home | Key::End if command => self.move_caret(if key == Key::Home { 0 } else { usize::MAX }, shift),
            Key::Home | Key::End => {
                let lines = self.lines(cx)?;
                let stops = &lines[line_of(&lines, caret)].stops;
                self.move_caret(stops[if key == Key::Home { 0 } else { stops.len() - 1 }].0, shift);
            }
            Key::Up | Key::Down => {
                let lines = self.lines(cx)?;
                let own = line_of(&lines, caret);
                let Some(next) =
                    own.checked_add_signed(if key == Key::Up { -1 } else { 1 }).and_then(|at| lines.get(at))
                else {
                    return Ok(shift);
                };
                let x = *self.goal.insert(goal.unwrap_or(x_of(&lines[own], caret)));
                self.move_caret(self.place_near(next, x), shift);
            }
            Key::A if command => (self.editor.now.anchor, self.editor.now.caret) = (0, self.editor.now.len()),
            Key::C | Key::X | Key::Insert if command => self.copy(cx, key == Key::X)?,
            Key::Delete if shift => self.copy(cx, true)?,
            Key::V | Key::Insert if if key == Key::V { command } else { shift } => {
                self.insert(cx, &cx.shared.clipboard)?
            }
            Key::Z | Key::Y if command && !cx.flag(TextBox::IS_READ_ONLY) => self.editor.undo(key == Key::Y || shift),
            Key::Back | Key::Delete if !cx.flag(TextBox::IS_READ_ONLY) => {
                if anchor == caret {
                    self.editor.now.anchor = self.editor.now.step(key == Key::Delete, command);
                }
                self.insert(cx, "")?;
            }
            Key::Enter | Key::NumPadEnter if cx.flag(TextBox::ACCEPTS_RETURN) => self.insert(cx, "\n")?,
            Key::Enter | Key::NumPadEnter | Key::Escape | Key::Tab | Key::PageUp | Key::PageDown => return Ok(false),
            other => return Ok(!(other.name().starts_with('F') && other.name().len() > 1)),
        }
        Ok(true)
    }

    fn copy(&mut self, cx: &mut Cx<'_>, cuts: bool) -> Result<()> {
        if self.editor.now.selection().is_empty() || cx.is("PasswordBox") {
            return Ok(());
        }
        (cx.shared.clipboard, cx.shared.has_copied) = (self.editor.now.selected().to_owned(), true);
        if cuts { self.insert(cx, "") } else { Ok(()) }
    }

    /// Takes what code has set since the last call, and then has the properties say what the editor has.
    fn reconcile(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let (text, told) = (cx.get(TextBox::TEXT)?, self.told.clone().unwrap_or_default());
        if text != told.text {
            self.editor.reset(with_plain_breaks(&text));
            cx.scene.coerce(cx.me.into(), TextBox::TEXT, self.editor.now.text.clone())?;
        }
        let [start, length] = [cx.get(TextBox::SELECTION_START)?, cx.get(TextBox::SELECTION_LENGTH)?]
            .map(|it| usize::try_from(it).unwrap_or(0));
        if (start, length) != (told.selection().start, told.selection().len()) {
            self.move_caret(start, false);
            self.move_caret(start + length, true);
        }
        let now = self.editor.now.clone();
        cx.set(TextBox::TEXT, now.text.as_str())?;
        cx.set(TextBox::SELECTION_START, now.selection().start as i32)?;
        cx.set(TextBox::SELECTION_LENGTH, now.selection().len() as i32)?;
        cx.set(TextBox::SELECTED_TEXT, now.selected())?;
        let changes = [
            (now.text != told.text, TextBox::TEXT_CHANGED),
            (now.selection() != told.selection(), TextBox::SELECTION_CHANGED),
        ];
        let is_first = self.told.replace(now).is_none();
        changes
            .into_iter()
            .filter(|(has_changed, _)| *has_changed && !is_first)
            .try_for_each(|(_, kind)| cx.raise(kind))
    }

    fn draw(&mut self, cx: &mut Cx<'_>, view: View) -> Result<()> {
        let (now, is_focused) = (self.editor.now.clone(), cx.is_focused());
        let mask = cx.get(PasswordBox::PASSWORD_CHAR).ok().map(|mask| mask.chars().next().unwrap_or('*').to_string());
        cx.set_part(Some(view.text), TextBlock::TEXT, mask.map_or(now.text.clone(), |mask| mask.repeat(now.len())));
        let wraps = cx.get(TextBlock::TEXT_WRAPPING)? != TextWrapping::NoWrap;
        let across =
            if wraps { ScrollBarVisibility::Disabled } else { cx.get(ScrollViewer::HORIZONTAL_SCROLL_BAR_VISIBILITY)? };
        cx.set_part(Some(view.viewer), ScrollViewer::HORIZONTAL_SCROLL_BAR_VISIBILITY, across);
        cx.set_part(
            Some(view.viewer),
            ScrollViewer::VERTICAL_SCROLL_BAR_VISIBILITY,
            cx.get(ScrollViewer::VERTICAL_SCROLL_BAR_VISIBILITY)?,
        );
        let state = (now.clone(), is_focused, size_of(cx.scene, view.text).width);
        if self.drawn.replace(state.clone()) == Some(state) {
            return Ok(());
        }
        let marks: Vec<_> = cx.scene.children(view.marks)?.collect();
        marks.into_iter().try_for_each(|mark| cx.scene.remove(mark.into()))?;
        cx.set_part(Some(view.caret), Element::OPACITY, f64::from(is_focused));
        cx.set_alarm(is_focused.then_some(BLINK));
        if !is_focused {
            return Ok(());
        }
        let (lines, selection) = (self.lines(cx)?, now.selection());
        let box_at = |cx: &mut Cx<'_>, element: Element, line: &TextLine, x: f64, fill: Brush| {
            cx.scene.set_position(element, Point::new(x.round(), line.top))?;
            cx.scene.set(element.into(), Element::HEIGHT, line.height)?;
            cx.scene.set(element.into(), Shape::FILL, fill)
        };
        for line in lines
            .iter()
            .filter(|line| line.stops[0].0 < selection.end && line.stops[line.stops.len() - 1].0 >= selection.start)
        {
            let ([from, to], mark) =
                ([selection.start, selection.end].map(|place| x_of(line, place)), cx.scene.create::<Rectangle>()?);
            cx.scene.set(
                mark.into(),
                Element::WIDTH,
                (to - from).abs().max(if selection.is_empty() { 0.0 } else { 2.0 }),
            )?;
            box_at(cx, mark, line, from.min(to), cx.get(TextBox::SELECTION_BACKGROUND)?)?;
            cx.scene.insert(view.marks, mark, None)?;
        }
        let line = &lines[line_of(&lines, now.caret)];
        let (x, own) = (x_of(line, now.caret), cx.get(TextBox::CARET_BRUSH)?);
        box_at(cx, view.caret, line, x, if own == Brush::NONE { cx.get(TextBlock::FOREGROUND)? } else { own })?;
        reveal(cx.scene, view.viewer, 0, [x, x + 2.0])?;
        reveal(cx.scene, view.viewer, 1, [line.top, line.top + line.height])
    }
}

/// Whether Ctrl or Command is down. With Alt, Ctrl is how some systems report the key that types `@` and `€`.
fn is_command(cx: &Cx<'_>) -> bool {
    let keys = cx.scene.keyboard();
    keys.is_ctrl_down() && !keys.is_alt_down() || keys.is_down(Key::LeftMeta) || keys.is_down(Key::RightMeta)
}

impl Behaviour for Field {
    fn take_template(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        if self.view.is_some_and(|view| cx.scene.exists(view.text.into())) {
            return Ok(());
        }
        (self.view, self.drawn) = (None, None);
        let Some(host) = cx.part(&["ContentElement", "PART_ContentHost"]) else { return Ok(()) };
        let mut viewer = host;
        if !cx.scene.is_named_type(host.into(), "ScrollViewer") {
            viewer = cx.scene.create::<ScrollViewer>()?;
            cx.scene.insert(host, viewer, None)?;
        }
        cx.scene.set(viewer.into(), Control::IS_TAB_STOP, false)?;
        let root = cx.scene.instantiate(&Template::parse(VIEW)?, None)?;
        cx.scene.set(viewer.into(), ContentControl::CONTENT, root.into())?;
        let part = |name| cx.scene.find_name(root, name).ok().flatten().and_then(|part| cx.scene.as_element(part).ok());
        self.view = (|| Some(View { viewer, marks: part("marks")?, text: part("text")?, caret: part("caret")? }))();
        self.view.map_or(Ok(()), |view| cx.scene.listen(view.text.into(), Element::SIZE_CHANGED))
    }

    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        self.reconcile(cx)?;
        self.view.take_if(|view| [view.text, view.marks, view.caret].iter().any(|&part| !cx.scene.exists(part.into())));
        self.view.map_or(Ok(()), |view| self.draw(cx, view))
    }

    fn event(&mut self, cx: &mut Cx<'_>, _: Object, kind: EventKind, args: &Args) -> Result<bool> {
        let grip = Grip::of(kind, args);
        match (args, grip) {
            (&Args::Key { key, .. }, _) if kind == Element::KEY_DOWN => return self.key(cx, key),
            (Args::Text(text), _) if kind == Element::TEXT_INPUT => {
                return if is_command(cx) { Ok(true) } else { self.insert(cx, text).map(|()| true) };
            }
            (_, Some(Grip::Take(position))) => {
                // One that Tab passes over is still there to be typed in.
                if cx.flag(Element::FOCUSABLE) {
                    cx.scene.focus(Some(cx.me))?;
                }
                self.point_at(cx, position, cx.scene.keyboard().is_shift_down())?;
                cx.scene.capture_pointer(cx.me)?;
            }
            _ if kind == Element::MOUSE_DOUBLE_CLICK => {
                self.editor.now.select_word();
                cx.scene.release_pointer();
            }
            (_, Some(Grip::Move(position))) if cx.scene.captor() == Some(cx.me) => self.point_at(cx, position, true)?,
            _ => {}
        }
        Ok(grip.is_some_and(Grip::is_click))
    }

    fn alarm(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let Some(view) = self.view.filter(|view| cx.is_focused() && cx.scene.exists(view.caret.into())) else {
            return Ok(());
        };
        cx.set_alarm(Some(BLINK));
        cx.scene.set(view.caret.into(), Element::OPACITY, 1.0 - cx.scene.get(view.caret.into(), Element::OPACITY)?)
    }

    fn states(&self, cx: &Cx<'_>) -> [&'static str; 2] {
        [if cx.flag(TextBox::IS_READ_ONLY) { "ReadOnly" } else { "" }, ""]
    }
}
